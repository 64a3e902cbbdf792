import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createBoard, placeOf } from '../../../src/exercises/knight-tour/board.js';
import { CHESSBOARD, fullTour, numbersOf, plainBoard, readTour } from './tours.js';

const PROMPT = 'Escriba la posición inicial del caballo (i, j) 0, 0 para parar: ';
const pair = (square, base = 1) => `(${(square >> 3) + base}, ${(square % 8) + base})`;
const chess = (square) => `${'abcdefgh'[square % 8]}${8 - (square >> 3)}`;
const each =
  (format, joint = '\n') =>
  (path) =>
    path.map(format).join(joint);
const moves = (format) => (path) =>
  path
    .slice(1)
    .map((to, index) => format(path[index], to, index + 1))
    .join('\n');

const NOTATIONS = {
  pairs: each((square) => pair(square), ' -> '),
  'pairs from 0': (path) => `[${each((square) => pair(square, 0), ', ')(path)}]`,
  'bare pairs': each((square) => `${(square >> 3) + 1} ${(square % 8) + 1}`),
  'bare steps and pairs': each((square, step) => `${step + 1} ${(square >> 3) + 1} ${(square % 8) + 1}`),
  'steps on one line': each((square, step) => `${step + 1}:${pair(square)}`, ' '),
  'four pairs to a line': each((square, step) => pair(square) + (step % 4 === 3 ? '\n' : ', '), ''),
  words: each(
    (square, step) =>
      `Salto ${step}: fila ${(square >> 3) + 1}, columna ${(square % 8) + 1}, quedan ${63 - step}`,
  ),
  'from and to': moves((from, to, step) => `${step}. ${pair(from)} → ${pair(to)}`),
  'the start apart': (path) =>
    `Inicio: ${pair(path[0])}\n${moves((_, to, step) => `Movimiento ${step}: ${pair(to)}`)(path)}`,
  'the start left out': moves((_, to) => `El caballo salta a ${pair(to)}`),
  'chess names': each(chess),
  'chess names from the top': each((square) => chess(square ^ 56).toUpperCase(), ', '),
  'chess moves': moves((from, to, step) => `${step}. N${chess(from)}-${chess(to)}`),
  'a letter, a space and a number': each((square) => [...chess(square)].join(' ')),
  'tuples of a letter and a number': each((square) => `('${chess(square)[0]}', ${chess(square)[1]})`, ', '),
  'a number and then a letter': each((square) => chess(square)[1] + chess(square)[0], ' '),
  'square numbers under a caption with a number': (path) =>
    `Squares in order, numbered 1 to 64:\n${each((square) => square + 1, ' ')(path)}`,
  'pairs under a caption with a pair': (path) =>
    `Board (8, 8):\n${each((square) => pair(square), ' ')(path)}`,
  'pairs after a board with the start alone': (path) =>
    `${plainBoard(CHESSBOARD, numbersOf(CHESSBOARD, path.slice(0, 1)))}\n${each((square) => pair(square))(path)}`,
  'two digits from 0': each((square) => `${square >> 3}${square % 8}`, ' '),
  'square numbers': each((square) => square + 1, ' '),
  'square numbers from 0, eight to a line': (path) => plainBoard(CHESSBOARD, path),
};

describe('a list of moves', () => {
  it.each(Object.keys(NOTATIONS))('is read as %s', (name) => {
    for (const start of [0, 7, 9, 20, 35, 46, 63]) {
      const path = fullTour(CHESSBOARD, start);
      const reading = readTour(`${PROMPT}\n${NOTATIONS[name](path)}\n${PROMPT}`, CHESSBOARD, start);
      expect(reading.answer?.numbers, `from ${start}`).toEqual(numbersOf(CHESSBOARD, path));
      expect(reading.answer.moves).toHaveLength(64);
      expect(reading.findings).toMatchObject([{ code: 'move-list', level: 'fault' }]);
    }
  });

  it('keeps a wrong move, wherever it is', () => {
    const names = fc.constantFrom('pairs', 'bare steps and pairs', 'words', 'from and to', 'chess names');
    fc.assert(
      fc.property(
        names,
        fc.nat(63),
        fc.integer({ min: 2, max: 64 }),
        fc.nat(63),
        (name, start, step, square) => {
          const path = fullTour(CHESSBOARD, start).toSpliced(step, 1, square);
          fc.pre(step < 64 || square !== start);
          const { answer } = readTour(NOTATIONS[name](path), CHESSBOARD, start);
          expect(answer.moves).toEqual(path.map((visited) => placeOf(CHESSBOARD, visited)));
        },
      ),
      { numRuns: 200 },
    );
  });

  it('may have a letter for the row, if the start shows it', () => {
    const path = fullTour(CHESSBOARD, 20);
    const text = each((square) => 'ABCDEFGH'[square >> 3] + ((square % 8) + 1), ' ')(path);
    expect(readTour(text, CHESSBOARD, 20).answer.numbers).toEqual(numbersOf(CHESSBOARD, path));
  });

  it('does not go on into the 0, 0 of the next prompt', () => {
    const path = fullTour(CHESSBOARD, 1).toReversed();
    const { answer } = readTour(`${NOTATIONS.pairs(path)}\n${PROMPT}`, CHESSBOARD, path[0]);
    expect(answer.moves).toEqual(path.map((square) => placeOf(CHESSBOARD, square)));
  });

  it('keeps a move off the board', () => {
    const text = `${NOTATIONS.pairs(fullTour(CHESSBOARD, 0).slice(0, 40))} -> (9, -1)`;
    expect(readTour(text, CHESSBOARD, 0).answer.moves.at(-1)).toEqual({ row: 9, column: -1 });
  });

  it.each([
    [5, 5],
    [5, 6],
    [12, 12],
  ])('shows that its board is %i×%i', (rows, columns) => {
    const board = createBoard(rows, columns);
    const places = fullTour(board, 0).map((square) => placeOf(board, square));
    for (const write of [
      ({ row, column }) => `(${row - 1}, ${column - 1})`,
      ({ row, column }) => `${'abcdefghijkl'[column - 1]}${row}`,
    ]) {
      expect(readTour(`Tour:\n${places.map(write).join(' ')}`, CHESSBOARD, 0)).toEqual({
        otherShape: { rows, columns },
        findings: [expect.objectContaining({ code: 'other-board-size' })],
      });
    }
  });

  it('does not rescue a broken board', () => {
    const path = fullTour(CHESSBOARD, 0);
    const broken = numbersOf(CHESSBOARD, path).with(path[63], 65);
    const text = `${plainBoard(CHESSBOARD, broken)}\n${NOTATIONS.pairs(path)}`;
    expect(readTour(text, CHESSBOARD, 0).answer.numbers).toEqual(broken);
  });
});
