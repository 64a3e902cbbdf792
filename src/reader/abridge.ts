import { kindAt } from './layout/characters.js';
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
 * to read, which is all but letters and spaces, `limit` are kept: a third at the beginning and the rest at the end.
 */
export function abridge(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const from = reach(text, 0, 1, limit / 3);
  const to = reach(text, text.length - 1, -1, (2 * limit) / 3);
  if (to <= from) return text;
  const lineFeeds = text.slice(from, to).replace(/[^\n]+/g, '');
  const gap = lineFeeds.startsWith('\n\n') ? `\n${CUT}${lineFeeds.slice(1)}` : ` ${CUT} ${lineFeeds}`;
  return text.slice(0, from) + gap + text.slice(to);
}

function reach(text: string, start: number, step: 1 | -1, count: number): number {
  let index = start;
  for (let left = count; left > 0 && index >= 0 && index < text.length; index += step) {
    if (kindAt(text, index) !== 'letter' && text[index] !== ' ') left--;
  }
  return index;
}
