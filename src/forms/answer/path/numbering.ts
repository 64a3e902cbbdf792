import type { Cell } from '../../../reader/layout/model.js';
import type { PathGrid } from './grid.js';

/** What is known, apart from the board itself, that bears on how to read it. */
export interface Clues {
  /** Whether this program counts its steps from 0, if that is known. */
  isFromZero?: boolean;
  /** The cells of the board printed before this one. */
  previous?: readonly Cell[];
}

export interface Numbering {
  /** Counting from 1, however they were printed. */
  numbers: number[];
  /** Another way to read the board that is just as likely. */
  alternative?: number[];
  /** How the start was printed, if the first step from it has the number 1. */
  convention?: 'numbered-from-zero' | 'start-as-mark';
}

/** A start, an end and a piece. More marks than that, each printed once, mean something else. */
const MAX_LONE_MARKS = 3;

/** The numbers of the steps that a board's cells stand for. Whatever is wrong with them stays wrong. */
export function numberCells(printed: readonly Cell[], grid: PathGrid, clues: Clues = {}): Numbering {
  const cells = withoutFillers(printed, grid);
  const marks = loneMarks(cells);
  const zero = zeroOnStart(cells, grid, clues);
  const first = zero ?? markOnStart(cells, marks, grid);
  const others = marks.filter((square) => square !== first);
  const asPrinted = cells.map((cell) => (typeof cell === 'number' ? cell : 0));
  if (first === undefined) return withPiece(asPrinted, cells, others, grid, clues);
  if (zero === undefined && !cells.includes(1))
    return withPiece(asPrinted.with(first, 1), cells, others, grid, clues);

  const shifted = asPrinted.map((number) => (number > 0 ? number + 1 : number)).with(first, 1);
  const convention = zero === undefined ? 'start-as-mark' : 'numbered-from-zero';
  return { ...withPiece(shifted, cells, others, grid, clues), convention };
}

export function highest(cells: readonly (Cell | undefined)[]): number {
  let most = 0;
  for (const cell of cells) if (typeof cell === 'number' && cell > most) most = cell;
  return most;
}

/** Blanks what stands for a hole or, like `-1`, for a square not visited. */
function withoutFillers(printed: readonly Cell[], grid: PathGrid): Cell[] {
  const { holes, squares } = grid;
  const negative = printed.find((cell, square) => Number(cell) < 0 && !holes.has(square));
  const cells = printed.map((cell) => (cell === negative ? '' : cell));
  if (holes.size === 0) return cells;

  const onSquares = new Set(squares.map((square) => cells[square]));
  const last = highest([...onSquares]);
  const isFull = onSquares.size === squares.length && last === squares.length;
  const holesAreAlike = holes.size > 1 && new Set([...holes].map((hole) => cells[hole])).size === 1;
  const isStepInto = (hole: number, cell: Cell): boolean => {
    if (holesAreAlike || typeof cell !== 'number' || onSquares.has(cell)) return false;
    if (cell < 1 || cell > Math.min(last + holes.size, cells.length)) return false;
    return !isFull || grid.joins(cells.indexOf(cell - 1), hole);
  };
  return cells.map((cell, square) => (holes.has(square) && !isStepInto(square, cell) ? '' : cell));
}

function loneMarks(cells: readonly Cell[]): number[] {
  const marks = [...new Set(cells)].filter((cell) => typeof cell === 'string' && cell !== '');
  const lone = marks.filter((mark) => cells.indexOf(mark) === cells.lastIndexOf(mark));
  return lone.length > MAX_LONE_MARKS ? [] : lone.map((mark) => cells.indexOf(mark));
}

/** The square that a board counting from 0 starts on. */
function zeroOnStart(cells: readonly Cell[], grid: PathGrid, { isFromZero }: Clues): number | undefined {
  if (isFromZero === false) return undefined;
  const zeros = grid.squares.filter((square) => cells[square] === 0);
  const one = cells.indexOf(1);
  const beforeOne = zeros.find((square) => grid.joins(square, one));
  if (isFromZero) return zeros.find((square) => square === grid.start) ?? beforeOne ?? zeros[0];
  return zeros.length === 1 && one !== grid.start ? beforeOne : undefined;
}

/** The square of a mark that stands for the start, a step before the lowest number. */
function markOnStart(cells: readonly Cell[], marks: number[], grid: PathGrid): number | undefined {
  const one = cells.indexOf(1);
  if (one === grid.start) return undefined;
  const before = marks.filter((square) => grid.joins(square, one === -1 ? cells.indexOf(2) : one));
  if (before.some((square) => square === grid.start)) return grid.start;
  const end = one === -1 ? -1 : cells.indexOf(highest(cells));
  return before.find((square) => mayBePiece(cells[square], grid) && !grid.joins(end, square));
}

/** A mark that appears once may be the piece, on the square after the highest number. */
function withPiece(
  numbers: number[],
  cells: readonly Cell[],
  marks: number[],
  grid: PathGrid,
  { previous = [] }: Clues,
): Numbering {
  const last = highest(numbers);
  const reachable = marks.filter((square) => grid.joins(numbers.indexOf(last), square));
  const piece = [...reachable, ...marks].find((square) => isPiece(cells[square], grid));
  const square = piece ?? reachable[0];
  if (square === undefined) return { numbers };

  const mark = cells[square];
  const landed = numbers.with(square, last + 1);
  const timesBefore = previous.filter((cell) => cell === mark).length;
  if (timesBefore > 1) return { numbers };
  const hasMoved = timesBefore === 1 && previous[square] !== mark;
  const isOnlyEmptySquare = grid.squares.every((other) => other === square || numbers[other] !== 0);
  if (piece !== undefined || hasMoved || !isOnlyEmptySquare) return { numbers: landed };
  // An `X` on the one square without a number is the piece in some programs, and an empty square in others.
  return mayBePiece(mark, grid) ? { numbers: landed, alternative: numbers } : { numbers };
}

function isPiece(mark: Cell | undefined, { options }: PathGrid): boolean {
  return options.piece?.test(String(mark)) ?? false;
}

function mayBePiece(mark: Cell | undefined, grid: PathGrid): boolean {
  return isPiece(mark, grid) || /^\p{L}$/u.test(String(mark));
}
