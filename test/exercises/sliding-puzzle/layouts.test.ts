import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { idOf } from '../../../src/exercises/sliding-puzzle/case-id.js';
import { PRINTERS, SMALL_PRINTERS } from './printers.js';
import { problem, solutions } from './support.js';

const layouts = [
  ...Object.entries(PRINTERS).map(([name, print]) => ({ name, print, sides: [3, 4] })),
  ...Object.entries(SMALL_PRINTERS).map(([name, print]) => ({ name, print, sides: [3] })),
];

describe('layout is free', () => {
  test.for(layouts)('$name', ({ print, sides }) => {
    fc.assert(
      fc.property(solutions(sides), (boards) => {
        const judge = (shown) => problem.judge(print(shown), idOf(boards[0]));
        expect(judge(boards), print(boards)).toMatchObject({
          verdict: 'accepted',
          details: { moves: boards.length - 1 },
        });
        expect(judge(boards.toSpliced(2, 1)).verdict).toBe('illegal');
        expect(judge(boards.slice(0, -1)).verdict).toBe('incomplete');
        expect(problem.findCases(print(boards)).map(({ id }) => id)).toEqual([idOf(boards[0])]);
      }),
      { numRuns: 8 },
    );
  });
});
