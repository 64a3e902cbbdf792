import { COST } from './costs.js';
import type { Cell, Line, Shape, Token } from './model.js';
import { type TokenListener, tokenize } from './tokens.js';

/** Of a line with more cells than this, the earlier ones are dropped. */
const MOST_TOKENS = 200_000;
const LONGEST_TABBED_LINE = 20_000;

/** Tells the cells of each line from the words around them. Brackets carry on from one line to the next. */
export class LineReader implements TokenListener {
  private readonly columns: number;
  /** The fewest cells that make a row of a line that also has words. */
  private readonly enough: number;
  private squareDepth = 0;
  private depth = 0;

  private text = '';
  /** The cells since the last word, and the best such stretch so far. */
  private span: Token[] = [];
  private best: Token[] = [];
  private words = 0;
  private lastWord: Token | undefined;
  private captionEndsAt = -1;
  private bestCaption: Token | undefined;
  private bestCaptionEnd = -1;
  private cells: Token[] = [];
  private isOpen = false;
  private isSparseRow = false;

  constructor({ rows, columns, holes }: Shape) {
    this.columns = columns;
    const firstRow = columns - [...holes].filter((hole) => hole < columns).length;
    this.enough = Math.min(firstRow, rows > 1 ? Math.max(2, Math.ceil(columns / 2)) : columns);
  }

  /** `prose` ends a grid; `empty` may lie between its rows. */
  read(raw: string, number: number): Line | 'prose' | 'empty' {
    // No piece is an accented letter, though one that stands alone would pass for a mark.
    if (/[À-ÖØ-öø-ÿ]/.test(raw) && isLetteredRule(raw)) return 'empty';
    this.begin(withoutShading(expandTabs(raw)));
    tokenize(this.text, this.columns, this);
    this.isSparseRow = this.endsInSparseRow();
    if (this.isSparseRow) this.best = [];
    this.endSpan();

    const hasWordCell = this.words === 1 && this.best.length < this.columns && this.wordCompletesRow();
    const tokens = hasWordCell ? this.cells : this.withoutBorder(this.best);
    if (this.words > 0 && !hasWordCell && !this.couldBeRow(tokens))
      return isLetteredRule(this.text) ? 'empty' : 'prose';
    if (tokens.length === 0 && !this.couldBeBlankRow()) return 'empty';
    const isCaptioned = !hasWordCell && this.bestCaptionEnd >= 0;
    const { bestCaption, lastWord, text } = this;
    return {
      first: number,
      last: number,
      text,
      tokens,
      caption: isCaptioned ? text.slice(bestCaption?.start ?? 0, bestCaption?.end ?? 0) : undefined,
      captionEnd: isCaptioned ? this.bestCaptionEnd : 0,
      hasTail: !hasWordCell && lastWord !== undefined && lastWord !== bestCaption,
      hasWordCell,
      isFaint: !tokens.some(({ value }) => typeof value === 'number' || isPiece(value)),
      isOpen: this.isOpen,
      cost: COST.delimited,
    };
  }

  cell(value: Cell, start: number, end: number): void {
    const token = { value, start, end, inBrackets: this.depth > 0 };
    if (this.span.push(token) > MOST_TOKENS) this.span = [];
    if (this.cells.length <= this.columns + 2) this.cells.push(token);
    this.isOpen = this.squareDepth > 0;
  }

  word(start: number, end: number): void {
    this.captionEnd(end);
    this.words++;
    this.lastWord = { value: '', start, end, inBrackets: false };
    if (this.words === 1) this.cells.push(this.lastWord);
  }

  captionEnd(end: number): void {
    this.endSpan();
    this.captionEndsAt = end;
  }

  bracket(character: string, opens: boolean): void {
    const step = opens ? 1 : -1;
    if (character !== '<' && character !== '>') this.depth = Math.max(0, this.depth + step);
    if (character === '[' || character === ']') this.squareDepth = Math.max(0, this.squareDepth + step);
    if (character === ']') this.isOpen = false;
  }

  private begin(text: string): void {
    this.text = text;
    this.span = [];
    this.best = [];
    this.cells = [];
    this.words = 0;
    this.lastWord = this.bestCaption = undefined;
    this.captionEndsAt = this.bestCaptionEnd = -1;
    this.depth = this.squareDepth;
    this.isOpen = false;
  }

  /** Stretches that are each a row long add up, as tables side by side do; otherwise the longest wins. */
  private endSpan(): void {
    const { span, best, columns } = this;
    if (span.length === 0) return;
    if (span.length >= columns && best.length >= columns && best.length < MOST_TOKENS) {
      for (const token of span) best.push(token);
    } else if (this.weight(span) >= this.weight(best)) {
      this.best = span;
      this.bestCaption = this.lastWord;
      this.bestCaptionEnd = this.captionEndsAt;
    }
    this.span = [];
  }

  /** Cells that run together count by their length. */
  private weight(tokens: Token[]): number {
    if (tokens.length >= this.columns) return tokens.length;
    const length = tokens.reduce((sum, { start, end, value }) => sum + (value === '' ? 1 : end - start), 0);
    return length >= this.columns ? this.columns - 0.5 : tokens.length;
  }

  /** In `* 3*18*37*` the first star stands apart only because the number after it is short. */
  private withoutBorder(tokens: Token[]): Token[] {
    const mark = tokens[0]?.value;
    if (tokens.length !== this.columns + 1 || typeof mark !== 'string' || mark.length !== 1) return tokens;
    return tokens
      .slice(1, -1)
      .every(({ value, end }) => value !== mark && this.text.slice(end - 1, end + 1).includes(mark))
      ? tokens.slice(1)
      : tokens;
  }

  private couldBeRow(tokens: Token[]): boolean {
    return tokens.length > 0 && (this.weight(tokens) >= this.enough || this.isSparseRow);
  }

  /** After a prompt, a row of mostly blanks is still as long as a row. */
  private endsInSparseRow(): boolean {
    if (this.captionEndsAt < 0 || this.span.length === 0 || this.best.length >= this.columns) return false;
    const rest = this.text.slice(this.captionEndsAt);
    return rest.length >= 2 * this.columns && rest.includes('   ');
  }

  private couldBeBlankRow(): boolean {
    return this.text.length >= 2 * this.columns - 1 && this.text !== '' && /^[\s|│║]+$/.test(this.text);
  }

  /** A short word such as `Kn` or `FIN` in the place of one cell. */
  private wordCompletesRow(): boolean {
    const word = this.lastWord;
    const extra = this.cells.length - this.columns;
    if (!word || word.end - word.start > 3 || extra < 0 || extra > 1 || this.columns < 3) return false;
    if (/[:=]/.test(this.text)) return false;
    word.value = this.text.slice(word.start, word.end);
    return true;
  }
}

/** A rule drawn with letters, as box drawing is once its encoding is lost: a few characters, over and over. */
function isLetteredRule(line: string): boolean {
  if (line.length < 10 || /\d/.test(line)) return false;
  const drawn = line.replaceAll(' ', '');
  const different = new Set<string>();
  const most = Math.min(10, drawn.length / 3);
  for (const character of drawn) if (different.add(character).size > most) return false;
  return true;
}

function isPiece(mark: string): boolean {
  return /[\p{L}♔-♟]/u.test(mark);
}

/** Blocks that touch a number paint its square. Standing apart, they are marks. */
function withoutShading(line: string): string {
  return /\d[░▒▓█]|[░▒▓█]\d/.test(line) ? line.replace(/[░▒▓█]/g, ' ') : line;
}

function expandTabs(line: string): string {
  if (line.length > LONGEST_TABBED_LINE || !line.includes('\t')) return line;
  return line.split('\t').reduce((done, part) => done + ' '.repeat(8 - (done.length % 8)) + part);
}
