import {
  boardsAlong,
  countInversions,
  isSolvable,
  parityCount,
  sizeOf,
} from '../../../reference/sliding-puzzle/board.js';
import { manhattan, totalCost } from '../../../reference/sliding-puzzle/bounds.js';
import { type Board, isSame } from '../../forms/answer/frames/index.js';
import { InputError } from '../../messages/errors.js';
import type { Phrase } from '../../messages/words.js';
import { note } from '../../results/finding.js';
import type { Solution } from '../contract.js';
import { answerForm } from './answer.js';
import { idOf } from './case-id.js';
import { check, legalBeginning, type PuzzleDetails } from './check.js';
import type { Puzzle } from './puzzle.js';
import { directionOf, movedTile } from './rules.js';

/** The reference answer. It keeps the legal beginning of an answer in `from`. */
export function solve(start: Board, puzzle: Puzzle, from = ''): Solution<PuzzleDetails> {
  const why = whyUnsolvable(start, puzzle);
  if (why) {
    const details = { moves: 0, optimalMoves: null };
    const findings = [note(why.code, why.values)];
    return { text: '', judgement: { verdict: 'no-answer', credit: 0, findings, details } };
  }
  const form = answerForm(start, puzzle);
  const given = legalBeginning(form.read(from).candidates.at(-1)?.answer.states ?? []);
  const kept = isSame(start, given[0]) ? given : [start];
  const reached = kept.at(-1) as Board;
  const { outcome, gapPath, nodes, method } = puzzle.solver.solve(reached, puzzle.goalOf(sizeOf(start)));
  if (outcome !== 'solved') throw new InputError('puzzle.case.too-hard', { case: idOf(reached) });

  const found = boardsAlong(reached, gapPath);
  const answer = { form: 'boards', states: [...kept.slice(0, -1), ...found] };
  const distanceOf = (board: Board): number => totalCost(puzzle.standard(board), manhattan);
  const slides = found.slice(1).map((after, index): Phrase => {
    const [before, move, distance] = [found[index] as Board, index + 1, distanceOf(after)];
    const slide = { tile: movedTile(before, after), direction: directionOf(before, after) };
    return { code: 'puzzle.step.move', values: { move, ...slide, distance, bound: move + distance } };
  });
  const steps: Phrase[] = [
    { code: 'puzzle.step.start', values: { board: idOf(reached), bound: distanceOf(reached) } },
    ...slides,
    { code: 'puzzle.step.search', values: { method, nodes, moves: gapPath.length } },
  ];
  return { text: form.print(answer), judgement: check(answer, start, puzzle), steps };
}

export function whyUnsolvable(board: Board, puzzle: Puzzle): Phrase | undefined {
  const goal = puzzle.goalOf(sizeOf(board));
  if (isSolvable(board, goal)) return undefined;
  const [inversions, count, goalCount] = [countInversions(board), parityCount(board), parityCount(goal)];
  if (goalCount > 0) return { code: 'other-parity', values: { count, goalCount } };
  if (sizeOf(board) % 2 === 1) return { code: 'odd-inversions', values: { inversions } };
  return { code: 'odd-inversions-and-rows', values: { inversions, rows: count - inversions } };
}
