import { Kind, kindAt } from './characters.js';
import { COST } from './costs.js';
import { type Alphabet, type Cell, type GridShape, type Line, splitWhere, type Token } from './model.js';

/** Cuts one line into cells, or leaves it to the delimited tokeniser. */
export type Tokeniser = (text: string, number: number) => Line | undefined;

const MAX_DIGIT = 9;
/** A prompt or a caption before a row, with the space that follows it. */
const CAPTION = /^.*\p{L}.*?(?:[:?=]|\s>+) ?/u;

/** The ways to read a character a cell that the alphabet allows. A space may be a cell, or part two. */
export function characterTokenisers(shape: GridShape): Tokeniser[] {
  const { alphabet } = shape;
  if (!alphabet || (alphabet.numbers?.[1] ?? 0) > MAX_DIGIT) return [];
  const pitches = alphabet.marks?.includes(' ') ? [1, 2] : [undefined];
  return pitches.map((pitch) => (text, number) => lineOf(text, number, shape, pitch));
}

export function isOfAlphabet(cell: Cell, { numbers, marks = '' }: Alphabet): boolean {
  if (cell === '') return numbers !== undefined || marks.includes(' ');
  if (typeof cell === 'string') return marks.includes(cell);
  return numbers ? cell >= numbers[0] && cell <= numbers[1] : marks.includes(String(cell));
}

function lineOf(text: string, number: number, shape: GridShape, pitch?: number): Line | undefined {
  const { alphabet = {}, columns } = shape;
  const from = text.search(/[:?=>]/) === -1 ? 0 : (CAPTION.exec(text.slice(0, 200))?.[0].length ?? 0);
  const printed = pitch ? atPitch(text, from, pitch, columns) : withoutSeparators(text, from, shape);
  if (!printed || !isMostlyOf(alphabet, printed)) return undefined;
  const tokens = [...printed];
  while (pitch && tokens.length < columns) tokens.push(tokenOf(' ', text.length));
  return {
    first: number,
    last: number,
    text,
    tokens,
    caption: from > 0 ? text.slice(0, from) : undefined,
    captionEnd: from,
    hasTail: false,
    isFaint: alphabet.numbers !== undefined && printed.every(({ value }) => typeof value === 'string'),
    cost: COST.characterPerCell + (printed.length < tokens.length ? COST.shortLine : 0),
  };
}

/** Separators must leave equal groups after a label, as in `534|678|912`: in `5 3 12` the 12 is one number. */
function withoutSeparators(text: string, from: number, shape: GridShape): Token[] | undefined {
  const { numbers, marks = '' } = shape.alphabet ?? {};
  const inked = charactersOf(text, from).filter(({ value }) => value !== ' ' && value !== '\t');
  // In a row of marks that is just long enough, even `>` or `|` is a cell.
  if (!numbers && inked.length === shape.columns) return inked;
  const tokens = inked.filter(
    ({ value, start }) => kindAt(text, start) <= Kind.symbol || marks.includes(String(value)),
  );
  const groups = splitWhere(tokens, (token, previous) => token.start > previous.end);
  const sizes = groups.map((group) => group.length).filter((size, index) => index > 0 || size > 1);
  return new Set(sizes).size <= 1 ? tokens : undefined;
}

/** Every character, or every second one. A frame of bars is left out, and so is the indent of a full row. */
function atPitch(text: string, from: number, pitch: number, columns: number): Token[] | undefined {
  let all = charactersOf(text, from);
  const inked = all.filter(({ value }) => value !== ' ');
  const [first, last] = [inked[0], inked.at(-1)];
  if (first && last) {
    const span = all.slice(all.indexOf(first), all.indexOf(last) + 1);
    if ([first, last].every(({ start }) => kindAt(text, start) === Kind.bar)) all = span.slice(1, -1);
    else if (span.length > (columns - 1) * pitch) all = span;
  }
  const phase = Math.max(0, all.indexOf(all.find(({ value }) => value !== ' ') as Token)) % pitch;
  if (all.some(({ value }, index) => value !== ' ' && index % pitch !== phase)) return undefined;
  const cells = all.filter((_, index) => index % pitch === phase);
  return all.length === columns * pitch + 1 && pitch > 1 && cells[columns]?.value === ' '
    ? cells.slice(0, columns)
    : cells;
}

/** A program may draw with a mark or two of its own, but a word is no row. */
function isMostlyOf(alphabet: Alphabet, tokens: Token[]): boolean {
  const isKnown = (value: Cell): boolean =>
    isOfAlphabet(value, alphabet) || (typeof value === 'number' && alphabet.numbers !== undefined);
  const foreign = tokens.map(({ value }) => value).filter((value) => !isKnown(value));
  const inked = tokens.filter(({ value }) => value !== ' ').length;
  if (foreign.length === 0) return tokens.length > 0;
  if (alphabet.numbers || foreign.length === inked) return false;
  return new Set(foreign).size === 1 || 2 * foreign.length < inked;
}

function charactersOf(text: string, from: number): Token[] {
  return [...text.slice(from).matchAll(/./gu)].map((match) => tokenOf(match[0], from + match.index));
}

function tokenOf(character: string, start: number): Token {
  const value = /\d/.test(character) ? Number(character) : character;
  return { value, start, end: start + character.length, inBrackets: false };
}
