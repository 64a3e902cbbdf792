// What `numberGrid` and `markGrid` share: candidates from the reader's proposals, and what was seen instead.

import { readableText } from '../../reader/abridge.js';
import { type Printing, proposeGrids } from '../../reader/grids.js';
import { isCounting } from '../../reader/layout/labels.js';
import { type Cell, commonest, type GridShape, type Line, splitWhere } from '../../reader/layout/model.js';
import { type Finding, fault, forReview, note } from '../../results/finding.js';
import type { Candidate, Reading, Shape } from './form.js';

/** What one form makes of cells. */
export interface GridKind<Answer> {
  shape: GridShape;
  /** The answers that the cells may stand for, the likeliest first. They may be of any shape. */
  answersOf(cells: Cell[][]): Answer[];
  /** Whether it may be the case printed back, and not an answer. */
  mayBeEcho?(answer: Answer): boolean;
  /** Grids that only the form can make of lines that are too few. */
  complete?(lines: Line[], textLines: readonly string[]): Printing | undefined;
}

/** Lines of cells that are no grid of the shape, without their labels. */
interface Block {
  lines: Line[];
  rows: Cell[][];
}

const MAX_QUOTE_LENGTH = 120;
/** Two short lines of numbers are as likely to be anything else. */
const MIN_BLOCK_ROWS = 3;

export function readGridAnswers<Answer>(output: string, kind: GridKind<Answer>): Reading<Answer> {
  const text = readableText(output);
  const stretches: Line[][] = [];
  const proposed = proposeGrids(text, kind.shape, (lines) => stretches.push(lines));
  const textLines = text.split('\n');
  const whole = proposed.filter(isWhole);
  const isTaken = takenLines(whole);
  const unread = stretches.map((lines) => lines.filter((line) => !isTaken.has(line.first)));
  const completed = unread.map((lines) => kind.complete?.(lines, textLines)).filter((each) => !!each);
  const printings = [...whole, ...completed].sort(([a], [b]) => a.firstLine - b.firstLine);
  const candidates = candidatesOf(printings, kind);

  const blocks = [
    ...unread.flatMap((lines) => blocksOf(lines, kind.shape)),
    ...proposed.filter((printing) => !isWhole(printing)).map(blockWithShortLine),
  ].filter(({ rows }) => kind.answersOf(rows).length > 0);
  const last = candidates.at(-1);
  if (!last) return describe(likeliest(blocks, kind.shape), kind.shape, text, whole.at(-1));
  const answerEnd = printings.findLast(([{ firstLine }]) => firstLine <= last.line)?.[0].lastLine ?? 0;
  const later = blocks.filter((block) => firstLineOf(block) > answerEnd && isNearly(block, kind.shape));
  const broken = likeliest(later, kind.shape);
  if (!broken) return { candidates };
  if (kind.mayBeEcho?.(last.answer)) return describe(broken, kind.shape, text);
  const doubt = forReview(note('broken-grid-follows', { outputLine: firstLineOf(broken) }));
  return { candidates: candidates.map((candidate) => ({ ...candidate, findings: [doubt] })) };
}

/** A line that ends early lacks a cell: only a mark or the spacing shows a blank. */
function isWhole(printing: Printing): boolean {
  return printing.some(({ shortLine }) => !shortLine);
}

function takenLines(printings: Printing[]): Set<number> {
  const lines = new Set<number>();
  for (const [{ firstLine, lastLine }] of printings)
    for (let line = firstLine; line <= lastLine; line++) lines.add(line);
  return lines;
}

function candidatesOf<Answer>(printings: Printing[], kind: GridKind<Answer>): Candidate<Answer>[] {
  const candidates: Candidate<Answer>[] = [];
  let hasAnswerInRows = false;
  for (const together of splitWhere(printings, ([a], [b]) => a.firstLine !== b.firstLine)) {
    together.forEach((printing, index) => {
      const [{ firstLine, lastLine }] = printing;
      // After an answer in rows, a line with as many cells is a count or a list of something else.
      if (firstLine === lastLine && hasAnswerInRows) return;
      // Grids side by side are not readings of each other, so each gets a part of the line.
      const line = firstLine + index / together.length;
      const seen = new Set<string>();
      for (const { cells, cost, shortLine } of printing) {
        for (const answer of shortLine ? [] : kind.answersOf(cells)) {
          const key = printing.length > 1 ? JSON.stringify(answer) : undefined;
          if (key && seen.has(key)) continue;
          if (key) seen.add(key);
          candidates.push({ answer, line, cost });
          hasAnswerInRows ||= lastLine > firstLine && !kind.mayBeEcho?.(answer);
        }
      }
    });
  }
  return candidates;
}

function blockWithShortLine([{ cells, firstLine, shortLine }]: Printing): Block {
  const rows = cells.map((row) => row.filter((cell) => cell !== ''));
  const lines = rows.map((row, index) => {
    const line = shortLine as Line;
    return row.length < (cells[index]?.length ?? 0) || index > 0 ? line : { ...line, first: firstLine };
  });
  return { lines, rows };
}

/** An empty line parts two blocks, unless they are bands that together are no taller than the grid. */
function blocksOf(stretch: Line[], shape: Shape): Block[] {
  const width = commonest(stretch.filter((line) => !line.isFaint).map((line) => line.tokens.length));
  const lines = stretch.filter(
    ({ isFaint, hasTail, tokens }) =>
      !hasTail && tokens.length > 1 && (!isFaint || width === 0 || tokens.length === width),
  );
  const isApart = (line: Line, above: Line): boolean =>
    Math.abs(line.tokens.length - above.tokens.length) > Math.min(line.tokens.length, above.tokens.length);
  return splitWhere(lines, isApart)
    .flatMap((group) => {
      if (group.length <= shape.rows + 1 && width >= shape.columns) return [group];
      const gap = commonest(group.slice(1).map((line, index) => line.first - (group[index]?.last ?? 0)));
      const parts = splitWhere(group, (line, above) => line.first - above.last > gap);
      return parts.every((part) => part.length ** 2 <= width) ? [group] : parts;
    })
    .filter((group) => group.slice(1).every((line) => line.caption === undefined))
    .map((group) => withoutLabels(group, shape))
    .filter(({ rows }) => rows.length >= Math.min(MIN_BLOCK_ROWS, Math.max(2, shape.rows - 1)))
    .filter(({ rows }) => rows.length !== shape.rows || rows.some((row) => row.length !== shape.columns));
}

/** A row or a column that counts may well be cells, unless both do, or the rows are a cell too long. */
function withoutLabels(lines: Line[], { columns }: Shape): Block {
  const rows = lines.map((line) => line.tokens.map((token) => token.value));
  const [top = [], ...others] = rows;
  const countsDown = (table: Cell[][]): boolean => isCounting(table.map((row) => row[0] ?? ''));
  if (others.length > 1 && countsDown(others) && isCounting(top.filter((cell) => cell !== '')))
    return { lines: lines.slice(1), rows: others.map((row) => row.slice(1)) };
  if (countsDown(rows) && top.length === columns + 1) return { lines, rows: rows.map((row) => row.slice(1)) };
  return { lines, rows };
}

function firstLineOf({ lines }: Block): number {
  return lines[0]?.first ?? 0;
}

function isNearly({ rows }: Block, shape: Shape): boolean {
  const close = rows.filter((row) => Math.abs(row.length - shape.columns) <= 1);
  return Math.abs(rows.length - shape.rows) <= 1 && 2 * close.length > rows.length;
}

/** The last block that is nearly the grid, or else the last of the largest. */
function likeliest(blocks: Block[], shape: Shape): Block | undefined {
  const size = (block: Block): number => (isNearly(block, shape) ? 0 : block.rows.flat().length);
  const fullRows = ({ rows }: Block): number => rows.filter((row) => row.length === shape.columns).length;
  return blocks
    .toSorted(
      (a, b) =>
        Number(isNearly(a, shape)) - Number(isNearly(b, shape)) ||
        size(a) - size(b) ||
        firstLineOf(a) - firstLineOf(b) ||
        fullRows(a) - fullRows(b),
    )
    .at(-1);
}

function describe(block: Block | undefined, shape: Shape, text: string, other?: Printing): Reading<never> {
  const { rows, columns } = shape;
  const only = (instead: Finding): Reading<never> => ({ candidates: [], instead });
  if (text.trim() === '') return only(fault('nothing-printed', { rows, columns }));
  if (other) return only(fault('other-cells', { rows, columns, outputLine: other[0].firstLine }));
  if (!block) return only(fault('no-grid', { rows, columns }));

  const where = { rows, columns, outputLine: firstLineOf(block) };
  const seen = { rows: block.rows.length, columns: block.rows[0]?.length ?? 0 };
  const isRectangle = block.rows.every((row) => row.length === seen.columns);
  if (isRectangle && seen.columns === columns)
    return only(fault('wrong-row-count', { ...where, count: seen.rows }));
  if (isRectangle) {
    const instead = fault('other-board-size', { ...where, seenRows: seen.rows, seenColumns: seen.columns });
    return { candidates: [], instead, otherShape: seen };
  }
  if (!isNearly(block, shape)) return only(fault('no-grid', { rows, columns }));
  const odd = block.rows.findIndex((row) => row.length !== columns);
  return only(oddRow(block.lines[odd] as Line, block.rows[odd]?.length ?? 0, columns));
}

function oddRow(line: Line, count: number, columns: number): Finding {
  const row = line.text.slice(line.captionEnd).trim();
  const text = row.length > MAX_QUOTE_LENGTH ? `${row.slice(0, MAX_QUOTE_LENGTH)}…` : row;
  return fault(count < columns ? 'short-row' : 'long-row', { outputLine: line.first, count, columns, text });
}
