import { isCounting } from '../../../reader/layout/labels.js';
import { type Cell, commonest, type Line, splitWhere } from '../../../reader/layout/model.js';
import { type Finding, fault } from '../../../results/finding.js';
import type { Square } from '../../input/square.js';
import type { Reading, Shape } from '../form.js';
import type { PathGrid } from './grid.js';
import { highest } from './numbering.js';

/** Lines of numbers that make no board of the right shape, without their labels. */
export interface Block {
  rows: Cell[][];
  firstLine: number;
  lastLine: number;
  /** The first line that has more or fewer cells than it should. */
  oddLine?: Line;
}

const MIN_NUMBERS = 4;
const MAX_EXTRA_ROWS = 100;
/** Of a board's numbers, this share at least are different; and of its squares, filled if it has a margin. */
const MOSTLY = 0.75;
/** A damaged board still shows this share of its steps. */
const MIN_INTACT_SHARE = 1 / 3;
/** Its 1 may be this far from the start, besides the cells that are missing: the start may be numbered 0. */
const MAX_DRIFT = 2;
const MAX_COUNT = 8;
/** A longer number is several run together. */
const MAX_DIGITS = 4;
const MAX_QUOTED_LINE = 120;
const MAX_QUOTED_NUMBER = 40;

export function blocksOf(lines: readonly Line[], grid: PathGrid): Block[] {
  const rows = lines.filter((line) => mayBeRow(line, grid));
  const usualGap = commonest(rows.slice(1).map((line, index) => line.first - (rows[index]?.last ?? 0)));
  return splitWhere(
    rows,
    (line, previous) => line.first - previous.last > usualGap || areUnlike(line, previous),
  )
    .filter((block) => block.length > 1 && block.length <= grid.rows + MAX_EXTRA_ROWS)
    .map((block) => withoutLabels(block, grid));
}

/** The board inside a larger block, where what surrounds it cannot be part of any walk. */
export function boardInside({ rows, oddLine }: Block, grid: PathGrid): Cell[] | undefined {
  if (rows.length < grid.rows) return undefined;
  const inner = oddLine ? withoutMargin(rows) : trimmed(rows, isCounts);
  const fits = inner.length === grid.rows && inner.every((row) => row.length === grid.columns);
  return fits ? inner.flat() : undefined;
}

/** Its numbers are those of steps: mostly different and about as high as they are many, or else run together. */
export function looksNumbered({ rows }: Block, grid: PathGrid): boolean {
  const numbers = rows.flat().filter((cell) => Number(cell) > 0);
  const steps = new Set(numbers.filter((step) => Number(step) <= 2 * (numbers.length + 1)));
  if (numbers.length >= MIN_NUMBERS && steps.size >= MOSTLY * numbers.length) return true;
  const maxDigits = String(grid.squares.length).length;
  const joined = rows.filter((row) => row.length < grid.columns && String(highest(row)).length > maxDigits);
  return rows.length === grid.rows && 2 * joined.length > rows.length;
}

/** Whether it was meant as the board from the start, and comes after the one that could be read, if any. */
export function isDamagedBoard(
  { rows, firstLine }: Block,
  board: { numbers: number[]; lastLine: number } | undefined,
  grid: PathGrid,
): boolean {
  if (board && firstLine < board.lastLine) return false;
  const fitting = rows.filter((row) => Math.abs(row.length - grid.columns) <= 1).length;
  if (2 * fitting <= Math.max(grid.rows, rows.length) || rows.length > 2 * grid.rows) return false;
  const places = placesOf(rows);
  if (grid.countNumberedSteps(places) < MIN_INTACT_SHARE * places.size) return false;

  const [one, start] = [places.get(1), grid.options.start];
  if (!one || !start || board?.numbers[grid.start ?? -1] !== 1) return true;
  const drift = places.has(grid.squares.length) ? 0 : MAX_DRIFT;
  return (
    Math.abs(one.row - start.row) <= drift + Math.abs(grid.rows - rows.length) &&
    Math.abs(one.column - start.column) <= drift + Math.abs(grid.columns - (rows[one.row - 1]?.length ?? 0))
  );
}

/** The last of the tallest. */
export function likeliestBlock(blocks: readonly Block[]): Block | undefined {
  return blocks.toSorted((a, b) => a.rows.length - b.rows.length).at(-1);
}

export function describeBlock({ rows, firstLine, oddLine }: Block, grid: PathGrid): Reading<never> {
  const shape = { rows: rows.length, columns: rows[0]?.length ?? 0 };
  const isRectangle =
    rows.every((row) => row.length === shape.columns) && !(oddLine && isRunTogether(oddLine));
  if (oddLine && !isRectangle) return { candidates: [], instead: describeLine(oddLine, rows, grid) };

  const reading = otherSize(shape, firstLine, grid);
  const rowCount = { rows: grid.rows, columns: grid.columns, outputLine: firstLine, count: rows.length };
  const instead = oddLine ? reading.instead : fault('wrong-row-count', rowCount);
  // A part of the right board has numbers too high for its size.
  const places = placesOf(rows);
  const isWalk =
    highest([...places.keys()]) <= shape.rows * shape.columns &&
    2 * grid.countNumberedSteps(places) >= places.size;
  return isWalk ? { ...reading, instead } : { candidates: [], instead };
}

export function otherSize(seen: Shape, outputLine: number, { rows, columns }: Shape): Reading<never> {
  const values = { rows, columns, outputLine, seenRows: seen.rows, seenColumns: seen.columns };
  return { candidates: [], instead: fault('other-board-size', values), otherShape: seen };
}

function describeLine(line: Line, rows: Cell[][], { columns, squares }: PathGrid): Finding {
  const count = rows.find((row) => row.length !== columns)?.length ?? 0;
  const whole = line.text.slice(line.tokens[0]?.start).trim();
  const text = whole.length > MAX_QUOTED_LINE ? `${whole.slice(0, MAX_QUOTED_LINE)}…` : whole;
  const values = { outputLine: line.first, count, columns, text };
  if (count > columns) return fault('long-row', values);
  const token = line.tokens.find(({ value }) => Number(value) > squares.length + 1);
  if (!token) return fault('short-row', values);
  const joined = line.text.slice(token.start, token.end).slice(0, MAX_QUOTED_NUMBER);
  return fault('joined-numbers', { ...values, joined });
}

function placesOf(rows: Cell[][]): Map<number, Square> {
  const places = new Map<number, Square>();
  for (const [row, cells] of rows.entries()) {
    for (const [column, cell] of cells.entries()) {
      if (Number(cell) > 0) places.set(Number(cell), { row: row + 1, column: column + 1 });
    }
  }
  return places;
}

function mayBeRow({ tokens, hasTail, isFaint }: Line, { columns }: PathGrid): boolean {
  if (isFaint) return tokens.length === columns;
  const isPrompt = hasTail && tokens.length < columns - 1;
  return tokens.length > 0 && !isPrompt;
}

/** One has far more cells than the other, and not because its numbers are run together. */
function areUnlike(a: Line, b: Line): boolean {
  if (a.text.length === b.text.length || isRunTogether(a) || isRunTogether(b)) return false;
  return Math.max(a.tokens.length, b.tokens.length) > 2 * Math.min(a.tokens.length, b.tokens.length);
}

function isRunTogether({ tokens }: Line): boolean {
  return tokens.some(({ start, end }) => end - start > MAX_DIGITS);
}

function withoutLabels(block: Line[], { columns }: PathGrid): Block {
  const cellsOf = (line: Line): Cell[] => line.tokens.map(({ value }) => value);
  const isEdge = (line: Line): boolean => line === block[0] || line === block.at(-1);
  const lines = block.filter(
    (line) => !isEdge(line) || !isCounting(cellsOf(line).filter((cell) => cell !== '')),
  );
  const all = lines.map(cellsOf);
  const isLabelled = (at: number): boolean =>
    all.length > 2 && isCounting(all.map((row) => row.at(at) ?? ''));
  const [from, to] = [isLabelled(0) ? 1 : 0, isLabelled(-1) ? -1 : undefined];
  const rows = all.map((row) => row.slice(from, to));
  const oddLine = lines[rows.findIndex((row) => row.length !== columns)];
  return { rows, firstLine: block[0]?.first ?? 0, lastLine: block.at(-1)?.last ?? 0, oddLine };
}

/** Counts or offsets, printed right above or below the board. */
function isCounts(row: Cell[]): boolean {
  const isSmall = row.every((cell) => typeof cell === 'number' && cell <= MAX_COUNT);
  return isSmall && highest(row) > 0 && new Set(row).size < row.length;
}

/** A matrix may have an unused row and column 0, or a border of sentinels. */
function withoutMargin(rows: Cell[][]): Cell[][] {
  if (rows.some((row) => row.length !== rows[0]?.length)) return [];
  const isUnused = (cells: Cell[]): boolean => new Set(cells).size === 1 && highest(cells) === 0;
  const inner = transposed(trimmed(transposed(trimmed(rows, isUnused)), isUnused));
  const cells = inner.flat();
  return cells.filter((cell) => Number(cell) > 0).length > MOSTLY * cells.length ? inner : [];
}

function transposed(rows: Cell[][]): Cell[][] {
  return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] ?? ''));
}

function trimmed(rows: Cell[][], isExtra: (row: Cell[]) => boolean): Cell[][] {
  const isKept = (row: Cell[]): boolean => !isExtra(row);
  return rows.slice(rows.findIndex(isKept), rows.findLastIndex(isKept) + 1);
}
