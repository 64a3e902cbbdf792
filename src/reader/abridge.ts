import { Kind, kindAt } from './layout/characters.js';
import { plainText } from './terminal.js';

const MAX_CHARACTERS = 750_000;
/** Stands where the middle was, and parts the lines around it as any prose does. */
const CUT = 'left unread';

/** What an answer is looked for in: the output as a terminal shows it, without the middle of a flood. */
export function readableText(output: string): string {
  return abridge(plainText(output), MAX_CHARACTERS);
}

/**
 * Plain text without the middle of a flood, its lines keeping their numbers. Of the characters that take time
 * to read, which is all but letters and spaces, `most` are kept: a third at the beginning and the rest at the end.
 */
export function abridge(text: string, most: number): string {
  if (text.length <= most) return text;
  const from = reach(text, 0, 1, most / 3);
  const to = reach(text, text.length - 1, -1, (2 * most) / 3);
  if (to <= from) return text;
  let lineFeeds = 0;
  for (let index = from; index < to; index++) if (text[index] === '\n') lineFeeds++;
  const gap = lineFeeds < 2 ? ` ${CUT} ${'\n'.repeat(lineFeeds)}` : `\n${CUT}${'\n'.repeat(lineFeeds - 1)}`;
  return text.slice(0, from) + gap + text.slice(to);
}

function reach(text: string, start: number, step: 1 | -1, count: number): number {
  let index = start;
  for (let left = count; left > 0 && index >= 0 && index < text.length; index += step) {
    if (kindAt(text, index) !== Kind.letter && text[index] !== ' ') left--;
  }
  return index;
}
