import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { knightmarkJson, scratch } from '../support/cli.js';

const MODULE = `
import { accepted, answer, defineExercise, illegal, incomplete, input } from 'knightmark';

const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const UNITS = NINE.flatMap((unit) => [
  NINE.map((at) => 9 * unit + at),
  NINE.map((at) => 9 * at + unit),
  NINE.map((at) => 27 * Math.floor(unit / 3) + 3 * (unit % 3) + 9 * Math.floor(at / 3) + (at % 3)),
]);

function shareOfCluesKept(grid, puzzle) {
  const kept = puzzle.flat().flatMap((clue, at) => (clue ? [clue === grid.flat()[at]] : []));
  return kept.length === 0 ? 1 : kept.filter(Boolean).length / kept.length;
}

function check(grid, puzzle) {
  const cells = grid.flat();
  const units = UNITS.map((unit) => unit.map((at) => cells[at]).filter(Boolean));
  if (shareOfCluesKept(grid, puzzle) < 1) return illegal('changed-clue');
  if (units.some((unit) => new Set(unit).size < unit.length)) return illegal('repeat');
  return cells.includes(0) ? incomplete('empty-cells') : accepted();
}

export default defineExercise({
  id: 'sudoku',
  input: input.grid({ rows: 9, columns: 9, blank: 0 }),
  answer: () => answer.numberGrid({ rows: 9, columns: 9, values: [1, 9] }),
  cases: () => [NINE.map((row) => NINE.map((column) => Number(row === 0 && column === 0)))],
  fits: shareOfCluesKept,
  check,
  messages: {
    en: { 'changed-clue': 'A clue was changed.', repeat: 'A number repeats.', 'empty-cells': 'Cells are empty.' },
  },
});
`;
const folder = scratch({
  'sudoku.mjs': MODULE,
  'knightmark.yaml': 'formatVersion: 1\nexercise: ./sudoku.mjs\n',
});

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
const LABELS = '1 2 3 4 5 6 7 8 9';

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
  const assignment = join(folder, 'knightmark.yaml');
  const args = ['verify', '--assignment', assignment, '--case', puzzle.flat().join(' ')];
  const { verdict, findings, details } = (await knightmarkJson(args, { input: text })).json;
  const doubts = findings.filter(({ review }) => review).map(({ code }) => code);
  return { verdict, doubts, answer: details.answer };
}

describe('a Sudoku exercise', () => {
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
    const text = `${plain(COUNTING)}\n${LABELS}\n`;

    test('takes the reading that keeps the clues', async () => {
      const puzzle = keeping(COUNTING, (top, left) => PUZZLE[top][left] > 0);
      expect(await verify(text, puzzle)).toEqual({ verdict: 'accepted', doubts: [], answer: COUNTING });
    });

    test('asks a person where both readings fit, and their verdicts differ', async () => {
      const empty = keeping(COUNTING, () => false);
      expect(await verify(text, empty)).toMatchObject({ doubts: ['two-readings'] });
    });
  });
});
