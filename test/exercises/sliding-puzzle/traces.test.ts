import { describe, expect, test } from 'vitest';
import { directionOf } from '../../../src/exercises/sliding-puzzle/rules.js';
import { SEARCHES } from './searches.js';
import { codesOf, print, problem, shortest } from './support.js';

const BAD_MOVES = [
  'board-skipped',
  'not-a-slide',
  'slide-too-far',
  'slide-wraps',
  'no-tile-to-slide',
  'off-the-board',
];
const starts = [
  ...problem.cases().slice(1, 7),
  '1 2 3/4 5 0/7 8 6',
  '1 2 3/0 4 6/7 5 8',
  '1 2 3/0 5 6/4 7 8',
];

const moveOf = (board, parent) => (parent ? directionOf(board, parent) : 'none');
const STYLES = {
  'the boards taken': ({ board }) => print([board]),
  'the boards made': ({ children }) => print(children),
  'each board and its children': ({ board, children }) =>
    `Node:\n${print([board])}\nChildren:\n${print(children)}`,
  'boards under their moves': ({ board, parent, moves }) =>
    `Move: ${moveOf(board, parent)}, depth ${moves}\n${print([board])}`,
  'children under their moves': ({ board, children }) =>
    children.map((child) => `Moving ${moveOf(child, board)}\n${print([child])}`).join('\n'),
  'the moves alone': ({ board, parent, moves }) =>
    `Expanding a node of depth ${moves}: ${moveOf(board, parent)}`,
};

describe.for(Object.entries(SEARCHES))('a search %s', ([, search]) => {
  describe.for(Object.entries(STYLES))('that prints %s', ([, show]) => {
    const traces = starts.map((id) => ({ id, trace: search(shortest(id)[0]).map(show).join('\n') }));

    test('is told of no bad move', () => {
      const told = traces.flatMap(({ id, trace }) =>
        codesOf(problem.judge(trace, id)).flatMap((code) =>
          BAD_MOVES.includes(code) ? `${id}: ${code}` : [],
        ),
      );
      expect(told).toEqual([]);
    });

    test.for([
      ['its boards', (boards) => print(boards)],
      ['its boards, goal first', (boards) => print(boards.toReversed())],
      ['its boards after the start', (boards) => print(boards.slice(1))],
      [
        'its moves',
        (boards) =>
          boards
            .slice(1)
            .map((board, move) => moveOf(board, boards[move]))
            .join(' '),
      ],
    ])('and then %s is accepted', ([, answer]) => {
      const refused = traces.filter(
        ({ id, trace }) =>
          problem.judge(`${trace}\nSolution:\n${answer(shortest(id))}`, id).verdict !== 'accepted',
      );
      expect(refused.map(({ id }) => id)).toEqual([]);
    });
  });
});
