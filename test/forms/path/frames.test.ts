import { describe, expect, it } from 'vitest';
import { placeOf } from '../../../src/exercises/knight-tour/board.js';
import { CHESSBOARD, fullTour, plainBoard, readTour } from './tours.js';

const START = 20;
const PATH = fullTour(CHESSBOARD, START);
const beginnings = (path) => path.map((_, step) => path.slice(0, step + 1));
const placesOf = (path) => path.map((square) => placeOf(CHESSBOARD, square));

function frames(walks, { piece = 'K', visited = 'x', free = () => '.' } = {}) {
  const cellOf = (walk, square) => {
    if (square === walk.at(-1)) return piece;
    return (walk.includes(square) && visited) || free(square);
  };
  return walks
    .map((walk) =>
      plainBoard(
        CHESSBOARD,
        CHESSBOARD.squares.map((square) => cellOf(walk, square)),
      ),
    )
    .join('\n');
}

const STYLES = {
  'a piece and its trail': {},
  'a DOS block in the wrong code page': { visited: 'Û', free: () => 'O' },
  'a piece alone': { visited: '' },
  'a trail alone': { piece: '*', visited: '*' },
  'ones and zeros': { piece: 1, visited: 1, free: () => 0 },
  'a 2 that leaves ones': { piece: 2, visited: 1, free: () => 0 },
  'an 8 that leaves -1': { piece: 8, visited: -1, free: () => 0 },
  'a 1 that moves': { piece: 1, visited: '', free: () => 0 },
  'a chequered board': { free: (square) => ((square + (square >> 3)) % 2 ? '#' : '.') },
};

describe.each(Object.entries(STYLES))('frames with %s', (_, style) => {
  it.each([
    ['from the start', beginnings(PATH)],
    ['from an empty board', [[], ...beginnings(PATH)]],
    ['from the first jump', beginnings(PATH).slice(1)],
    ['with the last one printed twice', [...beginnings(PATH), PATH]],
  ])('are read %s', (_, walks) => {
    expect(readTour(frames(walks, style), CHESSBOARD, START)).toMatchObject({
      answer: { moves: placesOf(PATH) },
      findings: [{ code: 'only-marks' }],
    });
  });

  it('keep a wrong move', () => {
    const wrong = PATH.with(29, PATH[40]).with(40, PATH[29]);
    expect(readTour(frames(beginnings(wrong), style), CHESSBOARD, START).answer.moves).toEqual(
      placesOf(wrong),
    );
  });
});

it.each(['a piece and its trail', 'a trail alone'])(
  'moves that are taken back do not count, with %s',
  (name) => {
    const aside = CHESSBOARD.jumps[PATH[9]].find((square) => PATH.indexOf(square) > 10);
    for (const shown of [[], [PATH.slice(0, 10)]]) {
      const walks = beginnings(PATH).toSpliced(10, 0, [...PATH.slice(0, 10), aside], ...shown);
      expect(readTour(frames(walks, STYLES[name]), CHESSBOARD, START).answer.moves).toEqual(placesOf(PATH));
    }
  },
);

it('a table of counts beside each frame is passed over, even once it has only zeros and ones', () => {
  const countsAfter = (walk) =>
    CHESSBOARD.jumps.map((jumps) => jumps.filter((square) => !walk.includes(square)).length);
  const text = beginnings(PATH).map(
    (walk) =>
      `${frames([walk], STYLES['ones and zeros'])}\nCounts\n${plainBoard(CHESSBOARD, countsAfter(walk))}`,
  );
  expect(readTour(text.join('\nBoard\n'), CHESSBOARD, START).answer.moves).toEqual(placesOf(PATH));
});

it('a piece that goes back to a visited square is not taking a move back', () => {
  const wrong = [...PATH.slice(0, 20), PATH[18]];
  expect(readTour(frames(beginnings(wrong)), CHESSBOARD, START).answer.moves).toEqual(placesOf(wrong));
});

it.each(['a piece and its trail', 'a trail alone'])('a missing frame is no wrong move, with %s', (name) => {
  const text = frames(beginnings(PATH).toSpliced(30, 1), STYLES[name]);
  expect(readTour(text, CHESSBOARD, START)).toEqual({
    findings: [expect.objectContaining({ code: 'only-marks' })],
  });
});
