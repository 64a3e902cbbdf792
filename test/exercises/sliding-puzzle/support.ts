import fc from 'fast-check';
import { goalOf, sizeOf } from '../../../reference/sliding-puzzle/board.js';
import { boardOf, idOf } from '../../../src/exercises/sliding-puzzle/case-id.js';
import { slidingPuzzle } from '../../../src/exercises/sliding-puzzle/index.js';
import { boardsBeside, slideTile } from '../../../src/exercises/sliding-puzzle/rules.js';
import { isSame } from '../../../src/forms/answer/frames/index.js';
import { PRINTERS } from './printers.js';

export const problem = slidingPuzzle.configure({}, {});
export const CASE = '4 1 3/7 2 6/5 8 0';
export const SOLVED = '1 2 3/4 5 6/7 8 0';
export const UNSOLVABLE = '1 2 3/4 5 6/8 7 0';
export const print = PRINTERS.plain;

export const codesOf = ({ findings }) => findings.map(({ code }) => code);
export const judgeBoards = (boards, start = boards[0]) => problem.judge(print(boards), idOf(start));

/** The boards of a shortest solution. */
export function shortest(start) {
  const boards = [typeof start === 'string' ? boardOf(start) : start];
  for (const tile of problem.solve(idOf(boards[0])).judgement.details.slides) {
    boards.push(slideTile(boards.at(-1), tile));
  }
  return boards;
}

/** The boards along a walk that never undoes its last slide. */
export function walk(from, choices) {
  const boards = [from];
  for (const choice of choices) {
    const onward = boardsBeside(boards.at(-1)).filter(
      (board) => !boards.at(-2) || !isSame(board, boards.at(-2)),
    );
    boards.push(onward[choice % onward.length]);
  }
  return boards;
}

/** Shortest solutions of at least three moves. */
export const solutions = (sides = [3, 4]) =>
  fc
    .tuple(fc.constantFrom(...sides), fc.array(fc.nat(5), { minLength: 3, maxLength: 18, size: 'max' }))
    .map(([side, choices]) => shortest(walk(goalOf(side), choices).at(-1)))
    .filter((boards) => boards.length > 3);

/** The boards that a best-first search on misplaced tiles takes from its queue, and those that it generates. */
export function searchTrace(start) {
  const goal = goalOf(sizeOf(start));
  const cost = ({ board, moves }) => moves + board.filter((tile, cell) => tile && tile !== goal[cell]).length;
  const live = [{ board: start, moves: 0 }];
  const seen = new Set([String(start)]);
  const trace = { expanded: [], generated: [] };
  for (;;) {
    const { board, moves } = live.sort((a, b) => cost(a) - cost(b)).shift();
    trace.expanded.push(board);
    if (isSame(board, goal)) return trace;
    for (const child of boardsBeside(board).filter((each) => !seen.has(String(each)))) {
      seen.add(String(child));
      trace.generated.push(child);
      live.push({ board: child, moves: moves + 1 });
    }
  }
}
