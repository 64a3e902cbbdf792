import { describe, expect, it } from 'vitest';
import { findTours } from '../../../src/exercises/knight-tour/find-tours.js';
import { CHESSBOARD, fullTour, numbersOf, plainBoard, readTour } from '../../forms/path/tours.js';

const PROMPT = 'Escriba la posición inicial del caballo (i, j) 0, 0 para parar: ';
const tourFrom = (start) => numbersOf(CHESSBOARD, fullTour(CHESSBOARD, start));
const board = (start) => plainBoard(CHESSBOARD, tourFrom(start));
const startsIn = (text) => findTours(text, CHESSBOARD).map(({ start }) => start);

describe('findTours', () => {
  it.each([
    ['an echo', (row, column) => `${PROMPT}${row}, ${column}\n`],
    ['an echo on the next line', (row, column) => `Enter the start:\n${row} ${column}\n`],
    ['two prompts', (row, column) => `Fila (1-8): ${row}\nColumna (1-8): ${column}\n`],
    ['no echo', () => PROMPT],
  ])('splits a session with %s', (_, ask) => {
    const tours = findTours(
      `${ask(1, 1)}${board(0)}\n${ask(3, 5)}${board(20)}Posición final: 2, 2\n${ask(0, 0)}`,
      CHESSBOARD,
    );
    expect(tours.map(({ start }) => start)).toEqual([0, 20]);
    for (const { start, text } of tours) {
      expect(readTour(text, CHESSBOARD, undefined).answer.numbers).toEqual(tourFrom(start));
    }
  });

  it('believes the echo over the board', () => {
    expect(startsIn(`${PROMPT}3, 5\n${board(0)}`)).toEqual([20]);
  });

  it('keeps a start that got no board', () => {
    expect(startsIn(`${PROMPT}3, 5\nSin solución\n${PROMPT}1, 1\n${board(0)}`)).toEqual([20, 0]);
  });

  it('takes a list of moves for one tour', () => {
    const list = fullTour(CHESSBOARD, 9).map(
      (square) => `Casilla: ${(square >> 3) + 1}, ${(square % 8) + 1}`,
    );
    expect(startsIn(list.join('\n'))).toEqual([9]);
  });

  it('finds nothing in prose', () => {
    expect(startsIn('Recorrido completo: 64 casillas.')).toEqual([]);
  });
});
