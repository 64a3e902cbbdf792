import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { knightmarkJson, root } from '../support/cli.js';

const ASSIGNMENT = join(root, 'examples/sudoku/knightmark.yaml');

const toGrid = (text) => text.split(' ').map((row) => [...row].map(Number));
const PUZZLE = toGrid(
  '530070000 600195000 098000060 800060003 400803001 700020006 060000280 000419005 000080079',
);
const SOLVED = toGrid(
  '534678912 672195348 198342567 859761423 426853791 713924856 961537284 287419635 345286179',
);
const COUNTING = toGrid(
  '123456789 456789123 789123456 214365897 365897214 897214365 531642978 642978531 978531642',
);

const plain = (grid) => grid.map((row) => row.join(' ')).join('\n');
const boxed = (grid) =>
  grid
    .map((row) => row.map((cell) => cell || '.').join(' '))
    .map((row) => row.replace(/^(.{6})(.{6})/, '$1| $2| '))
    .map((row, at) => (at === 3 || at === 6 ? `------+-------+------\n${row}` : row))
    .join('\n');
const keeping = (grid, isClue) =>
  grid.map((row, top) => row.map((cell, left) => (isClue(top, left) ? cell : 0)));

async function verify(text, puzzle = PUZZLE) {
  const args = ['verify', '--assignment', ASSIGNMENT, '--case', puzzle.flat().join(' ')];
  const { verdict, findings, details } = (await knightmarkJson(args, { input: text })).json;
  const doubts = findings.filter(({ review }) => review).map(({ code }) => code);
  return { verdict, doubts, answer: details.answer };
}

describe('the Sudoku example', () => {
  test.each([
    ['rows', plain],
    ['boxes', boxed],
    ['a NumPy array', (grid) => `[${grid.map((row) => `[${row.join(' ')}]`).join('\n ')}]`],
    ['one line of digits', (grid) => grid.flat().join('')],
  ])('accepts the solution after the puzzle, as %s', async (_, layout) => {
    const text = `Puzzle:\n${layout(PUZZLE)}\nSolution:\n${layout(SOLVED)}\nSolved in 4209 steps\n`;
    expect(await verify(text)).toEqual({ verdict: 'accepted', doubts: [], answer: SOLVED });
  });

  test('judges the board that fits the case, though another comes after it', async () => {
    const text = `${plain(SOLVED)}\nAnother example:\n${plain(COUNTING)}`;
    expect(await verify(text)).toEqual({ verdict: 'accepted', doubts: [], answer: SOLVED });
  });

  test('does not pass over a wrong board that fits for a right one', async () => {
    const wrong = SOLVED.with(0, SOLVED[0].with(2, 5));
    const text = `${plain(SOLVED)}\n\n${plain(wrong)}`;
    expect(await verify(text)).toEqual({ verdict: 'illegal', doubts: [], answer: wrong });
  });

  describe('whose first and last lines may both be labels', () => {
    const text = `${plain(COUNTING)}\n0 1 2 3 4 5 6 7 8\n`;

    test('takes the reading that keeps the clues', async () => {
      const puzzle = keeping(COUNTING, (top, left) => PUZZLE[top][left] > 0);
      expect(await verify(text, puzzle)).toEqual({ verdict: 'accepted', doubts: [], answer: COUNTING });
    });

    test('asks a person where both readings fit, and their verdicts differ', async () => {
      // The last row has a 6 just above the label 6.
      const puzzle = keeping(COUNTING, (top, left) => top === 8 && left === 6);
      expect(await verify(text, puzzle)).toMatchObject({ doubts: ['two-readings'] });
    });
  });
});
