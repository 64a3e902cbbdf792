import { goalOf, sizeOf } from '../../../reference/sliding-puzzle/board.js';
import { type Board, isSame } from '../../forms/answer/frames/index.js';
import { type Finding, fault, hint } from '../../results/finding.js';
import type { Answer } from './answer.js';
import { idOf } from './case-id.js';
import { boardsBeside, changedCells, isSlide, movedTile, transposed } from './rules.js';

/** Textbooks also put the tiles of a 3×3 board in a ring. */
const RING: Board = [1, 2, 3, 8, 0, 4, 7, 6, 5];

/** Says what is wrong with the move, counted from 1, that comes after the legal ones. Move 0 is the first board. */
export function describeBadMove(answer: Answer, move: number): Finding {
  const { states, form } = answer;
  const [before = [], after] = [states[move - 1], states[move]];
  if (form === 'endpoints' || (states.length === 2 && after && isUsualGoal(after)))
    return fault('only-start-and-goal');
  if (after) return describeBadBoard(before, after, move);
  const values = { move, from: idOf(before) };
  const named = answer.impossibleMove;
  if (typeof named === 'number') return fault('tile-not-beside-gap', { ...values, tile: named });
  return fault(form === 'tile-moves' ? 'no-tile-to-slide' : 'off-the-board', {
    ...values,
    direction: String(named),
  });
}

/** The likely cause of a wrong answer, where the output shows one. */
export function findSlips(answer: Answer, start: Board, goal: Board): Finding[] {
  const [first, last = start] = [answer.states[0], answer.states.at(-1)];
  if (answer.isBackwards) return [hint('moves-backwards')];
  if (!isSame(start, first) && isSame(transposed(start), first)) return [hint('board-transposed')];
  if (isSame(last, goal) || answer.form === 'trace') return [];
  if (isUsualGoal(last)) return [hint('other-goal', { board: idOf(last) })];
  return answer.impossibleMove === undefined && isSlide(last, goal) ? [hint('goal-left-out')] : [];
}

function isUsualGoal(board: Board): boolean {
  return [goalOf(sizeOf(board)), [...board.keys()], RING].some((goal) => isSame(board, goal));
}

function describeBadBoard(before: Board, after: Board, move: number): Finding {
  const tile = after.findIndex((_, each) => !after.includes(each));
  if (tile >= 0)
    return fault(tile === 0 ? 'gap-missing' : 'tile-missing', { move, board: idOf(after), tile });
  const values = { move, from: idOf(before), to: idOf(after) };
  const changed = changedCells(before, after);
  const [first = 0, second = 0, ...others] = changed;
  if (others.length === 0 && changed.includes(before.indexOf(0))) {
    const wraps = second === first + 1 && second % sizeOf(before) === 0;
    return fault(wraps ? 'slide-wraps' : 'slide-too-far', { ...values, tile: movedTile(before, after) });
  }
  if (boardsBeside(before).some((between) => isSlide(between, after))) return fault('board-skipped', values);
  return fault('not-a-slide', { ...values, squares: changed.length });
}
