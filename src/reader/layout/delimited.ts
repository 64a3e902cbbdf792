import { endOfChunk, isDelimiter, type Kind, kindAt } from './characters.js';
import type { Cell, Token } from './model.js';

/** Cells with no word or colon between them, and the caption that comes before them. */
export interface Span {
  tokens: Token[];
  word?: Token;
  captionEnd?: number;
}

/** Bounds the memory that one line takes: a longer span loses its beginning. */
export const MAX_TOKENS = 200_000;
/** Fewer colons than this in a line end captions, and more may part cells. */
const MIN_PARTING_COLONS = 3;
/** A shorter run of two letters is a word, even if it is as long as a row. */
const MIN_LETTERED_ROW = 4;
/** A row of marks has no more different letters than this. */
const MAX_MARK_LETTERS = 2;
const DECIMAL = /^[-+]?\d{1,20}(?:\.\d{0,20})?(?:e[-+]\d{1,4})?$/i;
/** What languages print for an empty element or a flag. */
const LITERAL = /^(?:none|null|nil|nan|undefined|true|false|empty|vac[ií]o)$/i;
/** NumPy wraps each number of a list in its type. */
const WRAPPER = /^np\.\w+$/;

/** The delimited tokeniser: one line, cut at its spaces and punctuation into cells and words. */
export class DelimitedLine {
  /** The spans that a word or a colon has ended. `last` is the one after them, which may be empty. */
  readonly spans: Span[] = [];
  last: Span = { tokens: [] };
  words = 0;
  /** It ends inside square brackets. */
  isOpen = false;
  private depth: number;

  constructor(
    readonly text: string,
    private readonly columns: number,
    /** Square brackets carry on from one line to the next. */
    public squareDepth: number,
  ) {
    this.depth = squareDepth;
    let delimiter: Kind | undefined;
    let delimiterEnd = 0;
    let parentheses = 0;
    let colonsPartCells: boolean | undefined;
    for (let index = 0; index < text.length; index++) {
      const kind = kindAt(text, index);
      if (kind === 'space') continue;
      if (!isDelimiter(kind)) {
        const end = endOfChunk(text, index);
        this.readChunk(index, end);
        index = end - 1;
        delimiter = undefined;
        continue;
      }
      if (enclosesBlank(delimiter, kind)) this.addCell('', delimiterEnd, index);
      delimiter = kind;
      delimiterEnd = index + 1;
      const character = text.charAt(index);
      if (character === ':') colonsPartCells ??= hasColons(text, Math.max(MIN_PARTING_COLONS, columns - 1));
      if (character === '(') parentheses++;
      if (character === ')') parentheses--;
      const endsNumbering = character === ')' && parentheses < 0;
      if (endsNumbering || character === '=' || (character === ':' && !colonsPartCells))
        this.endCaption(index + 1);
      else if (kind === 'open' || kind === 'close') this.nest(character, kind === 'open' ? 1 : -1);
    }
  }

  private readChunk(start: number, end: number): void {
    const chunk = this.text.slice(start, end);
    if (DECIMAL.test(chunk)) {
      if (Number.isInteger(Number(chunk))) this.addCell(numberOf(chunk), start, end);
      else this.addWord(start, end);
    } else if (!/\d/.test(chunk)) {
      const isArrow = chunk[0] === '-' && (this.text[end] === '>') !== (this.text[start - 1] === '<');
      if (isWord(chunk, this.columns, this.text[end])) this.addWord(start, end);
      else if (!isArrow) this.addCell(chunk, start, end);
    } else if (!WRAPPER.test(chunk)) this.readMixed(chunk, start);
  }

  /** Numbers with a word stuck to them (`Fila1`), a decoration (`*64*`), or symbols between them (`1-4-23`). */
  private readMixed(chunk: string, start: number): void {
    const parts = chunk.split(/(\d+)/);
    const decoration = (end = ''): number => (isWord(end, this.columns) ? 0 : end.length);
    let from = start;
    for (const [index, part] of parts.entries()) {
      const to = from + part.length;
      const lead = index === 1 ? decoration(parts[0]) : 0;
      const trail = index + 1 === parts.length - 1 ? decoration(parts.at(-1)) : 0;
      if (/\d/.test(part)) this.addCell(numberOf(part), from - lead, to + trail);
      else if (isWord(part, this.columns)) this.addWord(from, to);
      from = to;
    }
  }

  private addCell(value: Cell, start: number, end: number): void {
    if (this.last.tokens.length >= MAX_TOKENS) this.last.tokens = [];
    this.last.tokens.push({ value, start, end, inBrackets: this.depth > 0 });
    this.isOpen = this.squareDepth > 0;
  }

  private addWord(start: number, end: number): void {
    this.endCaption(end);
    this.last.word = { value: this.text.slice(start, end), start, end, inBrackets: false };
    this.words++;
  }

  private endCaption(captionEnd: number): void {
    if (this.last.tokens.length > 0) this.spans.push(this.last);
    this.last = { tokens: [], word: this.last.word, captionEnd };
  }

  private nest(bracket: string, step: 1 | -1): void {
    if (!'<>'.includes(bracket)) this.depth = Math.max(0, this.depth + step);
    if ('[]'.includes(bracket)) this.squareDepth = Math.max(0, this.squareDepth + step);
    if (bracket === ']') this.isOpen = false;
  }
}

/** `-0` is 0. */
function numberOf(digits: string): number {
  return Math.min(Number(digits), Number.MAX_SAFE_INTEGER) || 0;
}

function enclosesBlank(left: Kind | undefined, right: Kind): boolean {
  if (left === 'bar') return right === 'bar';
  return (left === 'open' || left === 'comma') && (right === 'comma' || right === 'close');
}

function hasColons(text: string, count: number): boolean {
  return text.split(':', count + 1).length > count;
}

/** One letter is a mark, and so are `XX`, `None` and a whole row such as `OQOO`. */
function isWord(chunk: string, columns: number, next?: string): boolean {
  let letters = '';
  for (let index = 0; index < chunk.length; index++) {
    if (kindAt(chunk, index) !== 'letter' || letters.includes(chunk.charAt(index))) continue;
    letters += chunk[index];
    if (letters.length > MAX_MARK_LETTERS) return !LITERAL.test(chunk);
  }
  if (letters === '') return false;
  if (next === ':' || next === '=' || chunk.endsWith('?')) return true;
  return letters.length > 1 && (chunk.length !== columns || columns < MIN_LETTERED_ROW);
}
