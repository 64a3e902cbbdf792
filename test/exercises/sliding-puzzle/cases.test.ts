import { describe, expect, test } from 'vitest';
import { manhattan } from '../../../reference/sliding-puzzle/bounds.js';
import { branchAndBound } from '../../../reference/sliding-puzzle/branch-and-bound.js';
import { worstCaseNodes } from '../../../reference/sliding-puzzle/effort.js';
import { Solver } from '../../../reference/sliding-puzzle/solver.js';
import { boardOf } from '../../../src/exercises/sliding-puzzle/case-id.js';
import { slidingPuzzle } from '../../../src/exercises/sliding-puzzle/index.js';
import { DEFAULT_OPTIONS, Puzzle } from '../../../src/exercises/sliding-puzzle/puzzle.js';
import { CASE, problem } from './support.js';

const casesOf = (seed) => slidingPuzzle.configure({ seed }, {}).cases();

describe('the default cases', () => {
  const puzzle = new Puzzle(DEFAULT_OPTIONS, new Solver());

  test.for(['public', 'otoño', 2025, '', 7])('of seed %j have the promised depths and costs', (seed) => {
    const boards = casesOf(seed).map(boardOf);
    const depths = boards.map((board) => puzzle.optimalMoves(board));
    expect(depths).toEqual([0, 2, 5, 8, 11, 12, 14, 17, 20, 24, 27, 31, 32, 34, null]);
    expect(depths.filter((_, index) => puzzle.isHard(boards[index]))).toEqual([24, 27, 31, 32, 34]);
    const large = boards.filter((board) => board.length === 16);
    expect(large.map((board) => puzzle.optimalMoves(board))).toEqual([12, 32, 34]);
    for (const board of large) {
      const { outcome, nodes } = branchAndBound(board, 50_000);
      expect(outcome).toBe('solved');
      expect(nodes).toBeLessThanOrEqual(worstCaseNodes(board, puzzle.optimalMoves(board), manhattan, 50_000));
    }
  });

  test('depend on the seed alone', () => {
    expect(casesOf('public')).toEqual(problem.cases());
    expect(casesOf(2025)).toEqual(casesOf('2025'));
    expect(casesOf('private').filter((id) => problem.cases().includes(id)).length).toBeLessThan(5);
  });

  test('never change for a seed, or students and appeals would see other boards', () => {
    expect(problem.cases()).toMatchInlineSnapshot(`
      [
        "1 2 3/4 5 6/7 8 0",
        "1 2 3/4 0 6/7 5 8",
        "1 5 2/4 3 0/7 8 6",
        "2 5 0/1 6 3/4 7 8",
        "1 3 5/8 7 2/4 0 6",
        "5 1 2 4/6 0 3 8/10 11 7 12/9 13 14 15",
        "5 3 4/1 8 2/7 6 0",
        "7 0 4/5 2 1/8 6 3",
        "0 7 1/5 3 6/2 4 8",
        "0 6 2/3 4 7/5 8 1",
        "4 0 7/2 8 5/6 3 1",
        "8 6 7/2 5 4/3 0 1",
        "9 5 6 2/14 1 10 3/15 8 0 4/13 12 7 11",
        "3 8 12 10/1 2 4 15/6 13 0 7/5 14 9 11",
        "6 7 8/3 2 0/1 5 4",
      ]
    `);
  });
});

describe('a typed board', () => {
  test.for([
    '4 1 3 7 2 6 5 8 0',
    ' 4 1 3 / 7 2 6 / 5 8 _ ',
    '4,1,3;7,2,6;5,8,-1',
    '[[4, 1, 3], [7, 2, 6], [5, 8, 0]]',
    '3\r\n4 1 3\r\n7 2 6\r\n5 8 0\r\n',
    '413/726/580',
    '413726580',
  ])('%j is read', (typed) => {
    expect(problem.readCase(typed)).toBe(CASE);
  });

  test.for([
    ['', 'not-square'],
    ['3,5', 'not-square'],
    ['1 2 3/4 5/6 7 8 0', 'row'],
    ['1 2 3/4 5 0', 'row'],
    ['1 2 3/4 five 6/7 8 0', 'not-a-tile'],
    ['1 2 3/4 5 6/7 -8 0', 'not-a-tile'],
    ['1 2 3/4 5 6/7 8 9', 'no-gap'],
    ['1 2 3/4 5 6/7 9 0', 'range'],
    ['1 2 3/4 5 5/7 8 0', 'repeated'],
    ['1 2 3/4 5 6/7 0 0', 'repeated'],
    ['0', 'size'],
    [Array.from({ length: 121 }, (_, tile) => tile).join(' '), 'size'],
  ])('%j is refused: %s', ([typed, reason]) => {
    expect(() => problem.readCase(typed)).toThrow(expect.objectContaining({ code: `puzzle.case.${reason}` }));
  });

  test('beyond the budget is refused', () => {
    const puzzle = new Puzzle(DEFAULT_OPTIONS, new Solver(undefined, { manhattan: 100 }));
    expect(() => puzzle.optimalMoves(boardOf('8 6 7/2 5 4/3 0 1'))).toThrow('puzzle.case.too-hard');
  });
});

describe('the input', () => {
  test('is the size and the rows, typed and in a file', () => {
    expect(problem.input(CASE)).toEqual({
      lines: ['3', '4 1 3', '7 2 6', '5 8 0'],
      args: ['puzzle.txt'],
      files: { 'puzzle.txt': '3\n4 1 3\n7 2 6\n5 8 0\n' },
    });
  });

  test('follows the assignment file', () => {
    const dialogue = { sizeLine: false, layout: 'one-line', separator: ',', gap: '*', source: 'stdin' };
    expect(slidingPuzzle.configure({}, dialogue).input(CASE)).toEqual({ lines: ['4,1,3,7,2,6,5,8,*'] });
  });
});
