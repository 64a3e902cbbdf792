import type { Square } from '../../forms/input/square.js';

/** A board as a graph. A square is its index, row by row from 0; holes have an index too. */
export interface Board {
  rows: number;
  columns: number;
  /** Every square that is not a hole. */
  squares: number[];
  holes: ReadonlySet<number>;
  /** For each index, the squares a knight's move away. */
  jumps: number[][];
}

/** Row and column steps, in the order that reproduces the handout's tour. */
export const KNIGHT_OFFSETS: readonly (readonly [number, number])[] = [
  [2, -1],
  [1, -2],
  [-1, -2],
  [-2, -1],
  [-2, 1],
  [-1, 2],
  [1, 2],
  [2, 1],
];

export function createBoard(rows: number, columns: number, holes: ReadonlySet<number> = new Set()): Board {
  const indexes = Array.from({ length: rows * columns }, (_, index) => index);
  const board: Board = { rows, columns, holes, squares: indexes.filter((i) => !holes.has(i)), jumps: [] };
  board.jumps = indexes.map((square) => {
    if (holes.has(square)) return [];
    const { row, column } = placeOf(board, square);
    return KNIGHT_OFFSETS.flatMap(([down, right]) => squareAt(board, row + down, column + right) ?? []);
  });
  return board;
}

/** Rows and columns count from 1. Nothing for a hole or a place off the board. */
export function squareAt(board: Board, row: number, column: number): number | undefined {
  if (row < 1 || row > board.rows || column < 1 || column > board.columns) return undefined;
  const square = (row - 1) * board.columns + column - 1;
  return board.holes.has(square) ? undefined : square;
}

export function indexOf(board: Board, { row, column }: Square): number {
  return (row - 1) * board.columns + column - 1;
}

export function placeOf(board: Board, square: number): Square {
  return { row: Math.floor(square / board.columns) + 1, column: (square % board.columns) + 1 };
}

/** `3,5`: also the id of the case that starts there. */
export function nameOf(board: Board, square: number): string {
  const { row, column } = placeOf(board, square);
  return `${row},${column}`;
}

export function isJump(board: Board, from: number, to: number): boolean {
  return board.jumps[from]?.includes(to) ?? false;
}

/** Whether or not the places are on a board. */
export function isKnightMove(from: Square, to: Square): boolean {
  return Math.abs((from.row - to.row) * (from.column - to.column)) === 2;
}
