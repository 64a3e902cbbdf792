import type { AnswerForm } from '../../forms/answer/form.js';
import type { PathOptions } from '../../forms/answer/path/grid.js';
import { type Path, path } from '../../forms/answer/path/index.js';
import type { Square } from '../../forms/input/square.js';
import { type Board, isJump, isKnightMove } from './board.js';
import { firstNumber } from './details.js';

/** Knight, caballo, cavalo, horse, Springer, and the marks for an end; but not `nil` or `NaN`. */
const KNIGHT = /^(?!nil$|nan$)\W?(?:[KNCHSEF]\p{L}{0,2}|@)\W?$|[♞♘🐴🐎]/iu;
/** Enough to show that the program read the start, and no more. */
const LOOSE_FIT = 0.5;

export function tourForm(board: Board, start?: Square): AnswerForm<Path> {
  return path({ ...knightOn(board), start });
}

export function knightOn({ rows, columns, holes }: Board): PathOptions {
  return { rows, columns, holes, isStep: isKnightMove, piece: KNIGHT, wantsNumberedBoard: true };
}

/** Whether a tour belongs to the start. One that mishandles its first square still shows where it set out. */
export function fitOf({ numbers }: Path, start: number, board: Board): number {
  if (numbers[start] === 1) return numbers.some((number) => number > 1) ? 1 : LOOSE_FIT;
  return isJump(board, start, numbers.indexOf(firstNumber(numbers))) ? LOOSE_FIT : 0;
}
