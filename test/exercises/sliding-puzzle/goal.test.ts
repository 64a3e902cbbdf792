import { describe, expect, test } from 'vitest';
import { boardOf } from '../../../src/exercises/sliding-puzzle/case-id.js';
import { slidingPuzzle } from '../../../src/exercises/sliding-puzzle/index.js';
import { knightmark, knightmarkJson } from '../../support/in-process.js';
import { codesOf, print, shortest } from './support.js';

const RING = '1 2 3/8 0 4/7 6 5';
const withGoal = (goal) => slidingPuzzle.configure({ goal }, {});

describe('the option goal', () => {
  test.for([
    ['gap-first', '0 1 2/3 4 5/6 7 8', [0, 2, 5, 8, 11, 12, 14, 17, 20, 24, 27, 31, 32, 34, null]],
    [RING, RING, [0, 2, 5, 8, 11, 14, 17, 20, 24, 27, null]],
    ['1 0 2/3 4 5/6 7 8', '1 0 2/3 4 5/6 7 8', [0, 2, 5, 8, 11, 14, 17, 20, 24, 27, null]],
    ['0 1/2 3', '0 1/2 3', [0, 2, 5, null]],
  ])('%s has boards of its own, which the reference solves', ([goal, solved, depths]) => {
    const problem = withGoal(goal);
    const cases = problem.cases();
    const judgements = cases.map((id) => problem.judge(problem.solve(id).text, id));
    expect(cases[0]).toBe(solved);
    expect(judgements.map(({ details }) => details.optimalMoves)).toEqual(depths);
    expect(judgements.filter(({ verdict }) => verdict !== 'accepted')).toEqual([]);
  });

  test('makes a path to the usual goal a slip', () => {
    const start = '1 2 3/4 0 6/7 5 8';
    expect(codesOf(withGoal('gap-first').judge(print(shortest(start)), start))).toEqual([
      'stops-short',
      'other-goal',
    ]);
  });

  test('decides which boards have a solution', () => {
    expect(withGoal(RING).whyUnsolvable('1 2 3/4 5 6/7 8 0')).toMatchObject({ code: 'other-parity' });
  });

  test('refuses a board of another size', () => {
    expect(() => withGoal(RING).readCase('1 2/3 0')).toThrow('puzzle.case.other-size');
  });

  test('is also a flag', async () => {
    const flags = ['--assignment', 'sliding-puzzle', '--goal'];
    const input = print(['1 0 3/8 2 4/7 6 5', RING].map(boardOf));
    const { json } = await knightmarkJson(['verify', ...flags, RING], { input });
    expect(json).toMatchObject({ verdict: 'accepted', details: { moves: 1 } });
    const refused = await knightmark(['verify', ...flags, 'spiral'], { input });
    expect([refused.exitCode, refused.stderr]).toEqual([
      2,
      expect.stringContaining('"spiral" is not a board'),
    ]);
  });
});
