import type { Shape } from '../form.js';

/** The cells of a board, row by row, with 0 for a blank. */
export type Board = readonly number[];

/** What a board looks like. */
export interface BoardLayout {
  shape: Shape;
  /** The numbers that a board shows, each once. Whatever else is printed in a cell is a blank. */
  alphabet: readonly number[];
}

/** Where the boards should lead, and how. */
export interface PathRules {
  start: Board;
  goal: Board;
  /** Whether one move makes `after` of `before`. */
  follows(before: Board, after: Board): boolean;
}

/** A board in the output, with the indexes of its lines. It may have lost a number or repeat one. */
export interface Frame {
  board: Board;
  firstLine: number;
  lastLine: number;
}

export function isSame(a: Board, b: Board | undefined): boolean {
  return a.every((value, cell) => value === b?.[cell]);
}

/** Whether it has every cell, each number of the alphabet once, and otherwise only blanks. */
export function isComplete(board: Board, { shape, alphabet }: BoardLayout): boolean {
  if (board.length !== shape.rows * shape.columns) return false;
  return alphabet.every((value) => board.includes(value)) && board.filter(Boolean).length === alphabet.length;
}

/** Whether each board follows the one before. */
export function isChain(boards: readonly Board[], { follows }: PathRules): boolean {
  return boards.every((board, index) => index === 0 || follows(boards[index - 1] as Board, board));
}

export function shows(frames: readonly Frame[], board: Board): boolean {
  return frames.some((frame) => isSame(board, frame.board));
}

export function boardsOf(frames: readonly Frame[]): Board[] {
  return frames.map(({ board }) => board);
}
