import type { Square } from '../../input/square.js';
import type { PathGrid } from './grid.js';

/** A number or a name in a text, and what stands between it and the one before. */
export interface Token {
  match: RegExpExecArray;
  /** The letters alone. */
  words: string;
  /** Letters and punctuation. */
  signs: string;
}

/** A text, read as if it wrote places in one way. */
export interface Notation {
  /** A `pair` is two tokens, a `name` is like `e4`, and a `number` is the square's own or its two digits. */
  kind: 'pair' | 'name' | 'number';
  tokens: Token[];
  /** For each token, the place that begins there, if one could. It is as written: it may count from 0. */
  places: (Square | undefined)[];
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
export function notationsOf(text: string, grid: PathGrid): Notation[] {
  const names = NAMES.map((pattern): Notation => {
    const tokens = tokensOf(text, pattern);
    const places = tokens.map(({ match: { groups = {} } }) =>
      placeNear(Number(groups.digits), ordinalOf(groups.letter ?? ''), grid),
    );
    return { kind: 'name', tokens, places };
  });
  const tokens = numbersIn(text);
  const values = tokens.map(({ match }) => Number(match[0]));
  const pairs = values.map((row, index) => placeNear(row, values[index + 1] ?? Number.NaN, grid));
  const singles = singleNumberPlaces(values, grid).map(
    (places): Notation => ({ kind: 'number', tokens, places }),
  );
  return [...names, { kind: 'pair', tokens, places: pairs }, ...singles];
}

export function numbersIn(text: string): Token[] {
  return tokensOf(text, NUMBER);
}

/** Numbers as squares counted from 1, as squares counted from 0, and with `35` for row 3, column 5. */
export function singleNumberPlaces(values: readonly number[], grid: PathGrid): (Square | undefined)[][] {
  const size = grid.rows * grid.columns;
  const counted = (square: number): Square | undefined =>
    square >= 0 && square < size ? grid.placeOf(square) : undefined;
  const twoDigits = (value: number): Square | undefined =>
    /^\d\d?$/.test(String(value)) ? placeNear(Math.floor(value / 10), value % 10, grid) : undefined;
  return [values.map((value) => counted(value - 1)), values.map(counted), values.map(twoDigits)];
}

function tokensOf(text: string, pattern: RegExp): Token[] {
  // A flood repeats a few gaps many times.
  const gaps = new Map<string, Omit<Token, 'match'>>();
  let end = 0;
  return Array.from(text.matchAll(pattern), (match) => {
    const gap = text.slice(end, match.index);
    const known = gaps.get(gap) ?? {
      words: gap.replace(/\P{L}+/gu, ''),
      signs: gap.replace(/[\s\d-]+/g, ''),
    };
    gaps.set(gap, known);
    end = match.index + match[0].length;
    return { match, words: known.words, signs: known.signs };
  });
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
