import { accepted, answer, defineExercise, illegal, incomplete, input } from 'knightmark';

const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const CELLS = NINE.flatMap((row) => NINE.map((column) => ({ row, column })));
const boxOf = ({ row, column }) => `${Math.floor(row / 3)},${Math.floor(column / 3)}`;
const sees = (a, b) => a.row === b.row || a.column === b.column || boxOf(a) === boxOf(b);
const at = (grid, { row, column }) => grid[row][column];
const place = ({ row, column }) => ({ row: row + 1, column: column + 1 });

function shuffled(items, random) {
  const left = [...items];
  return items.map(() => left.splice(random(left.length), 1)[0]);
}

function makePuzzle(clues, random) {
  const digits = shuffled(NINE, random);
  const kept = shuffled(CELLS, random).slice(0, clues);
  const puzzle = NINE.map(() => Array(9).fill(0));
  for (const { row, column } of kept)
    puzzle[row][column] = 1 + digits[(row * 3 + Math.floor(row / 3) + column) % 9];
  return puzzle;
}

function shareOfCluesKept(grid, puzzle) {
  const clues = CELLS.filter((cell) => at(puzzle, cell) !== 0);
  return clues.filter((cell) => at(grid, cell) === at(puzzle, cell)).length / clues.length;
}

function check(grid, puzzle) {
  const changed = CELLS.find((cell) => at(puzzle, cell) !== 0 && at(grid, cell) !== at(puzzle, cell));
  if (changed) return illegal('clue-changed', place(changed));
  const filled = CELLS.filter((cell) => at(grid, cell) !== 0);
  const repeat = filled.find((cell, index) =>
    filled.slice(0, index).some((other) => sees(cell, other) && at(grid, cell) === at(grid, other)),
  );
  if (repeat) return illegal('digit-repeated', place(repeat));
  return filled.length < 81 ? incomplete('cells-empty', { count: 81 - filled.length }) : accepted();
}

export default defineExercise({
  id: 'sudoku',
  input: input.grid({ rows: 9, columns: 9, blank: 0 }),
  answer: () => answer.numberGrid({ rows: 9, columns: 9, values: [1, 9] }),
  cases: (_options, random) => [50, 45, 40, 36].map((clues) => makePuzzle(clues, random)),
  fits: shareOfCluesKept,
  check,
  messages: {
    en: {
      title: 'Sudoku',
      statement: 'Write a program that reads a Sudoku, with 0 for each empty cell, and prints it solved.',
      'clue-changed': 'The clue on row {row}, column {column} was changed.',
      'digit-repeated': 'The digit on row {row}, column {column} is repeated.',
      'digit-repeated.rule': 'Each row, column and box holds each digit once.',
      'cells-empty': '{count} {count|cell is|cells are} still empty.',
    },
  },
});
