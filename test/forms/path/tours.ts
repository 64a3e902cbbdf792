import fc from 'fast-check';
import { tourForm } from '../../../src/exercises/knight-tour/answer.js';
import { createBoard, placeOf } from '../../../src/exercises/knight-tour/board.js';

export const CHESSBOARD = createBoard(8, 8);

/** What the form makes of a text, with a knight's steps. */
export function readTour(text, board, start, habits = undefined) {
  const form = tourForm(board, start === undefined ? undefined : placeOf(board, start));
  const { candidates, instead, otherShape } = form.read(text, habits);
  const [first, second] = candidates;
  return {
    answer: first?.answer,
    alternative: second?.answer,
    findings: first?.findings ?? [instead],
    otherShape,
  };
}

/** Warnsdorff's rule, with ties broken by `salt`: a full tour or a dead end. */
export function walk(board, start, salt = 0) {
  const path = [start];
  const visited = new Set(path);
  const free = (square) => board.jumps[square].filter((next) => !visited.has(next));
  const cost = (square) => free(square).length * 1000 + (((square + 1) * (salt + 37)) % 997);
  for (let options = free(start); options.length > 0; options = free(path.at(-1))) {
    const best = options.reduce((a, b) => (cost(b) < cost(a) ? b : a));
    path.push(best);
    visited.add(best);
  }
  return path;
}

export function fullTour(board, start) {
  for (let salt = 0; salt < 200; salt++) {
    const path = walk(board, start, salt);
    if (path.length === board.squares.length) return path;
  }
  throw new Error(`no tour from ${start}`);
}

export function numbersOf(board, path) {
  const numbers = new Array(board.rows * board.columns).fill(0);
  for (const [step, square] of path.entries()) numbers[square] = step + 1;
  return numbers;
}

export function rowsOf(board, cells) {
  return Array.from({ length: board.rows }, (_, row) =>
    cells.slice(row * board.columns, (row + 1) * board.columns),
  );
}

/** In columns three wide. */
export function plainBoard(board, cells) {
  return rowsOf(board, cells)
    .map((row) => `${row.map((cell) => String(cell).padStart(3)).join('')}\n`)
    .join('');
}

export function isFullTour(board, numbers) {
  return board.squares.every((_, step) => {
    const square = numbers.indexOf(step + 1);
    return square >= 0 && (step === 0 || board.jumps[square].includes(numbers.indexOf(step)));
  });
}

const BOARDS = [CHESSBOARD, CHESSBOARD, CHESSBOARD].concat(
  [
    [5, 5],
    [6, 6],
    [5, 6],
    [7, 5],
    [3, 10],
    [4, 7],
    [10, 10],
    [12, 12],
  ].map(([rows, columns]) => createBoard(rows, columns)),
);

/** A legal tour: as far as the rule goes, or cut short. */
export const legalTour = fc
  .record({
    board: fc.constantFrom(...BOARDS),
    start: fc.nat(1000),
    salt: fc.nat(1000),
    share: fc.oneof(fc.constant(100), fc.integer({ min: 1, max: 100 })),
  })
  .map(({ board, start, salt, share }) => {
    const whole = walk(board, start % board.squares.length, salt);
    const path = whole.slice(0, Math.ceil((whole.length * share) / 100));
    return {
      board,
      path,
      numbers: numbersOf(board, path),
      [fc.toStringMethod]: () => `${board.rows}x${board.columns} ${path}`,
    };
  });
