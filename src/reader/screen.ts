/** The furthest row and column that the cursor can be sent to. Printing may pass the column. */
const MAX_POSITION = 1000;
/** Then the screen scrolls. */
const MAX_ROWS = 2 * MAX_POSITION;
/** A longer line wraps. */
const MAX_LINE_LENGTH = 100_000;
/** Cells that may be filled, erased or copied for each character of output. */
const WORK_PER_CHARACTER = 3;
const FREE_WORK = 2_000_000;
export const TAB_WIDTH = 8;

/**
 * As much of a terminal as a board drawn with cursor moves needs. Output that makes it do far more work
 * than its length warrants has its later moves shown as line ends.
 */
export class Screen {
  row = 0;
  column = 0;
  saved: [row: number, column: number] = [0, 0];

  private rows: string[][] = [];
  private readonly shown: string[] = [];
  private work: number;
  /** The first row that belongs to the frame being drawn. */
  private frameTop = 0;
  private lineFeedsSinceMove = 0;
  /** The row that the cursor went back to after printing several lines: a new frame, if it writes over them. */
  private redrawFrom: number | undefined;

  constructor(outputLength: number) {
    this.work = FREE_WORK + WORK_PER_CHARACTER * outputLength;
  }

  print(text: string): void {
    for (const character of text) {
      if (character >= ' ') this.put(character);
      else if (character === '\n') this.lineFeed();
      else if (character === '\r') this.column = 0;
      else if (character === '\b') this.column = Math.max(0, this.column - 1);
      else if (character === '\t') this.column += this.work > 0 ? TAB_WIDTH - (this.column % TAB_WIDTH) : 1;
    }
  }

  moveTo(row: number, column: number): void {
    if (this.work <= 0) {
      this.row = Math.max(0, this.rows.length - 1);
      this.lineFeed();
      return;
    }
    const target = Math.max(0, Math.min(row, Math.max(MAX_POSITION, this.row)));
    if (target < this.row) {
      const redraws = this.lineFeedsSinceMove > 1;
      if (redraws || this.redrawFrom !== undefined) this.redrawFrom = target;
      else this.frameTop = 0;
      this.lineFeedsSinceMove = 0;
    }
    this.row = target;
    this.column = Math.max(0, Math.min(column, Math.max(MAX_POSITION, this.column)));
  }

  erase(what: 'screen' | 'below'): void {
    if (what === 'screen' || this.work <= 0) {
      this.showFrame();
      this.rows = [];
      this.frameTop = this.row = this.column = this.lineFeedsSinceMove = 0;
    } else if (this.rows.length > this.row + 1) {
      this.showFrame();
      this.rows.length = this.row + 1;
      this.frameTop = this.row;
    }
    this.redrawFrom = undefined;
    this.eraseInLine(this.column, Infinity);
  }

  eraseInLine(from: number, to: number): void {
    const cells = this.rows[this.row];
    if (!cells || from >= cells.length || this.work <= 0) return;
    this.beforeOverwriting();
    this.work -= Math.min(to, cells.length) - from;
    if (to >= cells.length) cells.length = from;
    else cells.fill(' ', from, to);
  }

  finish(): string {
    this.show(this.rows.slice(this.frameTop));
    const text = this.shown.join('');
    return this.row >= this.rows.length ? text : text.slice(0, -1);
  }

  private put(character: string): void {
    if (this.column >= MAX_LINE_LENGTH) this.lineFeed();
    for (; this.rows.length <= this.row; this.work--) this.rows.push([]);
    const cells = this.rows[this.row] ?? [];
    if (this.column < cells.length && cells[this.column] !== ' ') this.beforeOverwriting();
    for (; cells.length < this.column; this.work--) cells.push(' ');
    cells[this.column++] = character;
    this.frameTop = Math.min(this.frameTop, this.row);
  }

  private lineFeed(): void {
    this.row++;
    this.column = 0;
    this.lineFeedsSinceMove++;
    if (this.row < MAX_ROWS) return;
    this.show(this.rows.splice(0, MAX_POSITION).slice(this.frameTop));
    this.row -= MAX_POSITION;
    this.frameTop = Math.max(0, this.frameTop - MAX_POSITION);
    this.redrawFrom = undefined;
  }

  private beforeOverwriting(): void {
    if (this.redrawFrom === undefined) return;
    if (this.work > 0) {
      this.showFrame();
      this.frameTop = this.redrawFrom;
    }
    this.redrawFrom = undefined;
  }

  private showFrame(): void {
    if (this.rows.length <= this.frameTop) return;
    this.show(this.rows.slice(this.frameTop));
    this.shown.push('\n');
  }

  private show(rows: string[][]): void {
    const text = rows.map((cells) => `${cells.join('')}\n`).join('');
    this.work -= text.length;
    this.shown.push(text);
  }
}
