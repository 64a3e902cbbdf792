import type { Tokeniser } from './by-character.js';
import { LineReader } from './lines.js';
import type { GridShape, Line, Proposal, Shape } from './model.js';
import { type Findings, readPassage } from './passage.js';

/** Is told what a text holds, in order. */
export interface Observer {
  grid(proposal: Proposal): void;
  /** Lines of cells, with no prose between them, that make no grid of the shape. */
  rest?(lines: Line[]): void;
}

/** A passage is read in parts of about this many cells, which bounds the memory. */
const PASSAGE_CELLS = 30_000;

/** Goes once through plain text: lines are cut into tokens, tokens make rows, and rows make blocks. */
export function scanText(
  text: string,
  { rows, columns, holes, alphabet }: GridShape,
  observer: Observer,
  tokeniser?: Tokeniser,
): void {
  if (!Number.isInteger(rows) || !Number.isInteger(columns) || rows < 1 || columns < 1) {
    throw new RangeError(`A grid has a whole number of rows and columns, not ${rows}×${columns}`);
  }
  const shape: Shape = { rows, columns, holes: new Set(holes), alphabet };
  const reader = new LineReader(shape);
  const passage = new Passage(shape, observer);
  for (let start = 0, number = 1; start < text.length; number++) {
    const lineFeed = text.indexOf('\n', start);
    const raw = text.slice(start, lineFeed === -1 ? text.length : lineFeed);
    start += raw.length + 1;
    if (raw === '') continue;
    const line = tokeniser?.(raw, number) ?? reader.read(raw, number);
    if (line === 'prose') passage.meetProse(raw);
    else if (line !== 'empty') passage.add(line);
    else if (raw.includes(']')) passage.closeList();
  }
  passage.end();
}

/** Gathers lines of cells until prose ends them. */
class Passage {
  private lines: Line[] = [];
  private cells = 0;
  private heading = '';
  private headings = 0;
  private readonly shape: Shape;
  private readonly observer: Observer;

  constructor(shape: Shape, observer: Observer) {
    this.shape = shape;
    this.observer = observer;
  }

  add(line: Line): void {
    const { rows, columns } = this.shape;
    const budget = Math.max(PASSAGE_CELLS, 8 * rows * columns);
    if (this.cells > budget && (this.lines.length % rows === 0 || this.cells > 2 * budget)) this.readPart();
    this.lines.push(line);
    this.cells += line.tokens.length + 1;
  }

  /** The same words over every single line, as in `Row 1:`, are its heading and end nothing. */
  meetProse(text: string): void {
    const headsRows =
      this.lines.length === this.headings && this.lines.at(-1)?.tokens.length === this.shape.columns;
    if (headsRows && text.replace(/\d+/g, '') === this.heading.replace(/\d+/g, '')) this.headings++;
    else {
      this.end();
      this.headings = 1;
    }
    this.heading = text;
  }

  closeList(): void {
    const last = this.lines.at(-1);
    if (last) last.isOpen = false;
  }

  end(): void {
    if (this.lines.length === 0) return;
    this.report(readPassage(this.lines, this.shape), Infinity);
    this.lines = [];
    this.cells = 0;
  }

  /** The last lines may be half a grid, so they are read again with what follows. */
  private readPart(): void {
    const found = readPassage(this.lines, this.shape);
    const safeLine = this.lines.at(-1 - 4 * this.shape.rows)?.last ?? Infinity;
    const straddling = found.grids.find((grid) => grid.lastLine > safeLine);
    const doneLine = Math.min(safeLine, (straddling?.firstLine ?? Infinity) - 1);
    this.report(found, doneLine);
    this.lines = this.lines.filter((line) => line.first > doneLine);
    this.cells = 0;
  }

  private report({ grids, rest }: Findings, lastLine: number): void {
    const { observer } = this;
    const done = grids.filter((grid) => grid.lastLine <= lastLine);
    let next = 0;
    for (const stretch of observer.rest ? rest : []) {
      const lines = stretch.filter((line) => line.first <= lastLine);
      const top = lines[0]?.first ?? 0;
      for (; (done[next]?.firstLine ?? top) < top; next++) observer.grid(done[next] as Proposal);
      if (lines.length > 0) observer.rest?.(lines);
    }
    for (const grid of done.slice(next)) observer.grid(grid);
  }
}
