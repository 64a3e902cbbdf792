import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findTours } from '../../../src/exercises/knight-tour/find-tours.js';
import { decodeText } from '../../../src/reader/decode.js';
import { readGrids } from '../../../src/reader/grids.js';
import { isLegible, layout, print } from './layouts.js';
import { CHESSBOARD, fullTour, isFullTour, legalTour, numbersOf, plainBoard, readTour } from './tours.js';

const BREAKAGES = {
  swap: (numbers, a, b) => numbers.with(a, numbers[b]).with(b, numbers[a]),
  repeat: (numbers, a, b) => numbers.with(a, numbers[b]),
  erase: (numbers, a) => numbers.with(a, 0),
  overshoot: (numbers, a, b) => numbers.with(a, 65 + (b % 30)),
  rotate: (numbers) => [...numbers.slice(1), numbers[0]],
};

const brokenTour = fc
  .tuple(fc.nat(63), fc.constantFrom(...Object.keys(BREAKAGES)), fc.nat(63), fc.nat(63))
  .map(([start, breakage, a, b]) => {
    const whole = numbersOf(CHESSBOARD, fullTour(CHESSBOARD, start));
    return { start, whole, broken: BREAKAGES[breakage](whole, a, b) };
  })
  .filter(({ broken }) => !isFullTour(CHESSBOARD, broken));

describe('reading a tour', () => {
  it('reads any legal tour back exactly, in any layout', () => {
    fc.assert(
      fc.property(legalTour, layout, ({ board, path, numbers }, style) => {
        fc.pre(isLegible(style, board, numbers));
        const text = decodeText(print(board, numbers, style));
        const { answer, alternative } = readTour(text, board, path[0]);
        // One X on an otherwise full board has two readings.
        expect((alternative ?? answer)?.numbers, text).toEqual(numbers);
      }),
      { numRuns: 2000 },
    );
  });

  it('never reads a broken tour as a whole one, in any layout', () => {
    fc.assert(
      fc.property(brokenTour, layout, ({ start, broken }, style) => {
        // A letter on the last square is the knight.
        fc.pre(style.unvisited !== 'X');
        const text = decodeText(print(CHESSBOARD, broken, style));
        expect(isFullTour(CHESSBOARD, readTour(text, CHESSBOARD, start).answer?.numbers ?? []), text).toBe(
          false,
        );
      }),
      { numRuns: 600 },
    );
  });

  it('never lets a legal board rescue a later broken one', () => {
    fc.assert(
      fc.property(brokenTour, ({ start, whole, broken }) => {
        const text = `${plainBoard(CHESSBOARD, whole)}\n${plainBoard(CHESSBOARD, broken)}`;
        fc.pre(broken[start] === 1 || broken.filter((step, square) => step !== whole[square]).length <= 2);
        expect(readTour(text, CHESSBOARD, start).answer.numbers).toEqual(broken);
      }),
      { numRuns: 300 },
    );
  });

  it('takes any bytes', () => {
    const fragment = fc.oneof(
      fc.uint8Array({ maxLength: 6 }),
      fc
        .constantFrom(
          '\n',
          '\r',
          '\t',
          '\b',
          ' ',
          '|',
          '[',
          ']',
          ', ',
          ':',
          '-1',
          '.',
          'e4',
          '1 2 3\n',
          '\u001b[',
          'H',
          'J',
          'A',
          ';',
        )
        .map((text) => Buffer.from(text)),
      fc.nat(70).map((number) => Buffer.from(String(number).padStart(3))),
    );
    fc.assert(
      fc.property(
        fc.array(fragment, { maxLength: 300, size: 'max' }),
        fc.integer({ min: 1, max: 4 }),
        (fragments, size) => {
          const text = decodeText(Buffer.concat(fragments));
          const { answer, findings } = readTour(text, CHESSBOARD, 0);
          expect(answer ? answer.numbers.length : findings.length).toBe(answer ? 64 : 1);
          for (const { start } of findTours(text, CHESSBOARD)) expect(CHESSBOARD.squares).toContain(start);
          for (const { cells } of readGrids(text, { rows: size, columns: 3 })) {
            expect(cells.map((row) => row.length)).toEqual(new Array(size).fill(3));
          }
        },
      ),
      { numRuns: 500 },
    );
  });
});
