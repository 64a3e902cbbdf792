import type { Square } from '../../input/square.js';
import type { PathGrid } from './grid.js';

/** The numbers or the names of a text, in order. A flood has too many to make an object of each. */
export interface Tokens<Value> {
  values: Value[];
  offsets: number[];
  /** The letters between each and the one before. */
  words: string[];
  /** The letters and the punctuation there. */
  signs: string[];
}

/** A text, read as if it wrote places in one way. A value is the place that begins at a token, as written. */
export interface Notation extends Tokens<Square | undefined> {
  /** A `pair` is two tokens, a `name` is like `e4`, and a `number` is the square's own or its two digits. */
  kind: 'pair' | 'name' | 'number';
}

const NUMBER = /(?:(?<=^|[\s(,[=])-)?\d+/g;
/** `e4`, `Nf3` and `B1C3`; `d 4` and `('d', 4)`; `4d`. */
const NAMES = [
  /(?<!\p{L})[NKC]?(?<letter>[a-zA-Z])(?<digits>\d{1,2})(?!\d)/gu,
  /(?<!\p{L})(?<letter>[a-zA-Z])[^\p{L}\d\n]{1,4}(?<digits>\d{1,2})(?!\d)/gu,
  /(?<!\d)(?<digits>\d{1,2})[^\p{L}\d\n]{0,3}(?<letter>[a-zA-Z])(?!\p{L})/gu,
];
/** A wrong step may land this far before the first row or column. */
const MIN_COORDINATE = -2;
/** A list may be on a grid this many times as wide as the one asked for. */
const MAX_SCALE = 2;

/** The likeliest first. */
export function notationsOf(text: string, numbers: Tokens<number>, grid: PathGrid): Notation[] {
  const placeNamed = ({ groups = {} }: RegExpExecArray): Square | undefined =>
    placeNear(Number(groups.digits), ordinalOf(groups.letter ?? ''), grid);
  const pairs = numbers.values.map((row, at, all) => placeNear(row, all[at + 1] ?? Number.NaN, grid));
  return [
    ...NAMES.map((pattern): Notation => ({ ...tokensOf(text, pattern, placeNamed), kind: 'name' })),
    { ...numbers, values: pairs, kind: 'pair' },
    ...singleNumberPlaces(numbers.values, grid).map(
      (values): Notation => ({ ...numbers, values, kind: 'number' }),
    ),
  ];
}

export function numbersIn(text: string): Tokens<number> {
  return tokensOf(text, NUMBER, ([digits]) => Number(digits));
}

/** Numbers as squares counted from 1, as squares counted from 0, and with `35` for row 3, column 5. */
export function singleNumberPlaces(values: readonly number[], grid: PathGrid): (Square | undefined)[][] {
  const twoDigits = (value: number): Square | undefined =>
    value >= 0 ? placeNear(Math.floor(value / 10), value % 10, grid) : undefined;
  const counted = (from: number): (Square | undefined)[] => values.map((value) => grid.places[value - from]);
  return [counted(1), counted(0), values.map(twoDigits)];
}

function tokensOf<Value>(
  text: string,
  pattern: RegExp,
  read: (match: RegExpExecArray) => Value,
): Tokens<Value> {
  const tokens: Tokens<Value> = { values: [], offsets: [], words: [], signs: [] };
  let end = 0;
  for (const match of text.matchAll(pattern)) {
    const signs = text.slice(end, match.index).replace(/[\s\d-]+/g, '');
    tokens.values.push(read(match));
    tokens.offsets.push(match.index);
    tokens.signs.push(signs);
    tokens.words.push(signs.replace(/\P{L}+/gu, ''));
    end = match.index + match[0].length;
  }
  return tokens;
}

function placeNear(row: number, column: number, { rows, columns }: PathGrid): Square | undefined {
  const limit = MAX_SCALE * Math.max(rows, columns);
  return Math.min(row, column) >= MIN_COORDINATE && Math.max(row, column) <= limit
    ? { row, column }
    : undefined;
}

function ordinalOf(letter: string): number {
  return letter.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0) + 1;
}
