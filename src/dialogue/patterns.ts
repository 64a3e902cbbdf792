import type { Question, Spelling } from '../forms/input/form.js';
import type { Prompt } from './prompt.js';
import type { SourceHints } from './source-hints.js';
import type { Case } from './task.js';

/** A way of writing that the program itself shows, and how unlikely it is to be the one that it wants. */
interface Pattern {
  text: string;
  cost: number;
}

const COSTS = { format: -1.5, example: -1.25, withWords: 1, mention: 2.5, range: 5, brackets: 0.75 };
/** So many numbers in a row are an example, whether or not the prompt says so. */
const MANY_NUMBERS = 4;
const NUMBER = /\d+/g;
const RANGE = /^\d+\s*(?:-|\.\.+|to|a|al|and|y|e|or|o|ou)\s*\d+$/;

/** Spellings copied from the examples in a prompt, such as `8x8` or `row 2 col 7`, and from `scanf` formats. */
export function spellingsShown(
  question: Question,
  item: Case,
  prompt: Prompt,
  { formats }: SourceHints,
): Spelling[] {
  const count = question.numbers(item).length;
  if (count < 2) return [];
  const isExample = prompt.mentions('example') || count >= MANY_NUMBERS;
  const patterns = [
    ...formats.filter((text) => !text.includes('%')).map((text) => ({ text, cost: COSTS.format })),
    ...prompt.text.split(/[:"'`\n]|e\.g\.?|ej\./).flatMap((part) => examplesIn(part, count, isExample)),
  ];
  return patterns
    .filter(({ text }) => text.match(NUMBER)?.length === count)
    .map(({ text, cost }) => ({
      name: text.replace(NUMBER, '#'),
      cost: () => cost,
      lines: (other) =>
        (renumber(text, question.numbers(other)) ?? resize(text, question.numbers(other)))?.split('\n'),
    }));
}

/** A text with its numbers replaced in order. Nothing, unless it has just as many. */
export function renumber(text: string, numbers: readonly (number | string)[]): string | undefined {
  if (text.match(NUMBER)?.length !== numbers.length) return undefined;
  let next = 0;
  return text.replace(NUMBER, () => String(numbers[next++]));
}

/** An example of a square grid, such as `[[1, 2], [3, 0]]`, written again for a grid of another size. */
function resize(text: string, numbers: readonly number[]): string | undefined {
  const between = text.split(NUMBER);
  const [shownSide, side] = [Math.sqrt(between.length - 1), Math.sqrt(numbers.length)];
  if (!Number.isInteger(shownSide) || !Number.isInteger(side)) return undefined;
  const rows = Array.from({ length: side }, (_, row) =>
    numbers.slice(row * side, (row + 1) * side).join(between[1]),
  );
  return `${between[0]}${rows.join(between[shownSide])}${between.at(-1)}`;
}

function examplesIn(part: string, count: number, isExample: boolean): Pattern[] {
  const [, word = '', opening = '', core, closing = ''] =
    new RegExp(`(\\p{L}+ ?)?([[({ ]*)(\\d+(?:\\D{1,8}\\d+){${count - 1}})([\\])} ]*)\\D*$`, 'u').exec(part) ??
    [];
  if (core === undefined) return [];
  if (RANGE.test(core)) return [{ text: core, cost: COSTS.range }];
  if (/\p{L}{2}/u.test(core)) return [{ text: word + core, cost: isExample ? COSTS.withWords : COSTS.range }];
  const cost = isExample ? COSTS.example : COSTS.mention;
  const depth = Math.min(opening.trim().length, closing.trim().length);
  // Brackets around an example may be part of it, or of the sentence.
  return Array.from({ length: depth + 1 }, (_, kept) => ({
    text: opening.trim().slice(opening.trim().length - kept) + core + closing.trim().slice(0, kept),
    cost: cost + kept * COSTS.brackets,
  })).filter(({ text }) => !/^[^[({]*[\])}]/.test(text));
}
