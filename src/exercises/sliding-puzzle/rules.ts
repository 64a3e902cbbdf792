import { sizeOf, slide, stepsBetween } from '../../../reference/sliding-puzzle/board.js';
import type { Board, BoardLayout } from '../../forms/answer/frames/index.js';
import type { Direction } from '../../forms/answer/moves/index.js';

export function layoutOf(side: number): BoardLayout {
  const alphabet = Array.from({ length: side * side - 1 }, (_, index) => index + 1);
  return { shape: { rows: side, columns: side }, alphabet };
}

/** Whether `after` is `before` with one tile slid into the gap beside it. */
export function isSlide(before: Board, after: Board): boolean {
  const [gap, cell] = [before.indexOf(0), after.indexOf(0)];
  if (gap < 0 || cell < 0 || stepsBetween(gap, cell, sizeOf(before)) !== 1) return false;
  return before.every((tile, other) => other === gap || tile === after[other === cell ? gap : other]);
}

/** Every board that is one slide away. */
export function boardsBeside(board: Board): Board[] {
  return board.map((tile) => slideTile(board, tile)).filter((next) => next !== undefined);
}

/** Nothing when the gap would leave the board. */
export function moveGap(board: Board, direction: Direction): Board | undefined {
  const side = sizeOf(board);
  const cell = board.indexOf(0) + { up: -side, down: side, left: -1, right: 1 }[direction];
  return slideTile(board, board[cell] ?? 0);
}

/** Nothing when the tile is not beside the gap. */
export function slideTile(board: Board, tile: number): Board | undefined {
  const cell = board.indexOf(tile);
  return cell >= 0 && stepsBetween(cell, board.indexOf(0), sizeOf(board)) === 1
    ? slide(board, cell)
    : undefined;
}

export function movedTile(before: Board, after: Board): number {
  return after[before.indexOf(0)] ?? 0;
}

/** The way that the tile goes in a slide. */
export function directionOf(before: Board, after: Board): Direction {
  const step = before.indexOf(0) - after.indexOf(0);
  if (Math.abs(step) === 1) return step > 0 ? 'right' : 'left';
  return step > 0 ? 'down' : 'up';
}

export function changedCells(a: Board, b: Board): number[] {
  return [...a.keys()].filter((cell) => a[cell] !== b[cell]);
}

export function rowsOf(board: Board): number[][] {
  const side = sizeOf(board);
  return Array.from({ length: side }, (_, row) => board.slice(row * side, (row + 1) * side));
}

export function transposed(board: Board): Board {
  return rowsOf(board).flatMap((_, column, rows) => rows.map((row) => row[column] as number));
}
