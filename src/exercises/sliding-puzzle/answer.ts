import { sizeOf } from '../../../reference/sliding-puzzle/board.js';
import type { AnswerForm } from '../../forms/answer/form.js';
import { type Board, boardsIn, frames, isSame, reachesGoal } from '../../forms/answer/frames/index.js';
import {
  type Direction,
  directionLists,
  moves,
  numberLists,
  OPPOSITES,
  type Route,
} from '../../forms/answer/moves/index.js';
import { MAX_SIDE, MIN_SIDE } from './case-id.js';
import type { Puzzle } from './puzzle.js';
import { isSlide, layoutOf, moveGap, slideTile, transposed } from './rules.js';

export type Answer = Route<Board>;

const TILE_WORD = /\b(?:tiles?|pieces?|fichas?|piezas?|pecas?|tuiles?|slide|desliza\w*|mover|mueve|muevo)\b/;
/** The moves for another board are often legal on this one for a while. */
const MIN_FITTING_MOVES = 6;
const FIT = { sure: 1, likely: 0.5, none: 0 };

/** The boards, or else the moves. A direction may be the gap's or the tile's, and at most one reaches the goal. */
export function answerForm(start: Board, puzzle: Puzzle): AnswerForm<Answer> {
  const goal = puzzle.goalOf(sizeOf(start));
  const moveTile = (board: Board, direction: Direction): Board | undefined =>
    moveGap(board, OPPOSITES[direction]);
  const otherwise = moves<Board>({
    start,
    isGoal: (board) => isSame(board, goal),
    notations: [
      { name: 'gap-moves', findLists: directionLists, play: moveGap },
      { name: 'tile-moves', findLists: directionLists, play: moveTile },
      { name: 'tile-numbers', findLists: (lines) => numberLists(lines, TILE_WORD), play: slideTile },
    ],
  });
  return frames({ ...layoutOf(sizeOf(start)), start, goal, follows: isSlide, otherwise });
}

export function fits(answer: Answer, start: Board, puzzle: Puzzle): number {
  const [first = [], second, third] = answer.states;
  if (answer.moves) {
    const solves = answer.isBackwards || reachesGoal(answer, puzzle.goalOf(sizeOf(start)));
    return solves || answer.states.length > MIN_FITTING_MOVES ? FIT.sure : FIT.none;
  }
  if (!isSame(start, first)) return isSame(transposed(start), first) ? FIT.likely : FIT.none;
  // The start may have been left out, so this may as well be the path of a board that is one slide from it.
  if (isSame(start, third)) return FIT.likely;
  return !second || isSlide(first, second) ? FIT.sure : FIT.likely;
}

/** The board that a text's path begins with, whatever was asked. */
export function findStart(text: string, puzzle: Puzzle): Board | undefined {
  const numbers = (text.match(/\d+/g) ?? []).length;
  // Nine digits together are one number, and a board.
  for (let side = Math.min(MAX_SIDE, Math.floor(Math.sqrt(numbers + 9))); side >= MIN_SIDE; side--) {
    const goal = puzzle.goalOf(side);
    const start =
      sizeOf(goal) === side && startOf(boardsIn(text, { ...layoutOf(side), follows: isSlide }), goal);
    if (start) return start;
  }
  return undefined;
}

/** The first board other than the goal, unless the path is printed goal first. */
function startOf(boards: readonly Board[], goal: Board): Board | undefined {
  const [first, second] = boards;
  if (!first || !second) return first;
  const last = boards.at(-1) as Board;
  if (isSame(first, goal) && isSlide(goal, second) && !isSame(last, goal)) return last;
  const head = boards.findLast((board, index) => index === 0 || !isSlide(boards[index - 1] as Board, board));
  // A trace that leaves out the start opens with its children. The path after it begins with the start.
  if (head && !isSame(head, goal) && isSlide(head, first) && isSlide(head, second)) return head;
  return boards.find((board) => !isSame(board, goal)) ?? goal;
}
