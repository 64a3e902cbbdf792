import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { idOf } from '../../../src/exercises/sliding-puzzle/case-id.js';
import { boardsBeside, isSlide } from '../../../src/exercises/sliding-puzzle/rules.js';
import {
  CASE,
  codesOf,
  judgeBoards,
  print,
  problem,
  SOLVED,
  searchTrace,
  shortest,
  solutions,
  walk,
} from './support.js';

const numRuns = 30;
const shallow = solutions([3]).filter((boards) => boards.length < 13);
const captioned = (boards) =>
  boards.map((board, node) => `node ${node}, bound 7\n${print([board])}`).join('\n');

/** How programs arrange a path, given its boards, the start and the goal. */
const ARRANGEMENTS = {
  'start first': (boards) => print(boards),
  'start left out': (boards) => print(boards.slice(1)),
  'goal first': (boards) => print(boards.toReversed()),
  'goal first, start left out': (boards) => print(boards.slice(1).toReversed()),
  'start twice': (boards) => print([boards[0], ...boards]),
  'start, then goal first': (boards) => print([boards[0], ...boards.toReversed()]),
  'start and goal above': (boards, goal) => `${print([boards[0], goal])}\nPath:\n${print(boards)}`,
  'start and goal above, start left out': (boards, goal) => print([boards[0], goal, ...boards.slice(1)]),
  'start below': (boards) => `${print(boards)}\nIt began at:\n${print([boards[0]])}`,
  'each move as a pair': (boards) => print(boards.slice(1).flatMap((board, move) => [boards[move], board])),
  'an example in the prompt, before and after': (boards) => {
    const prompt = `Type a board, for example:\n${print([boards[0].map((_, cell) => cell)])}`;
    return `${prompt}\n${print(boards)}\n${prompt}`;
  },
  'the goal beside every step': (boards, goal) => print(boards.flatMap((board) => [board, goal])),
  'printed twice': (boards) => `${print(boards)}\nAgain:\n${print(boards)}`,
};

describe('the arrangement does not change the verdict', () => {
  test.for(Object.entries(ARRANGEMENTS))('%s', ([, arrange]) => {
    fc.assert(
      fc.property(solutions(), (boards) => {
        const judge = (shown) => problem.judge(arrange(shown, boards.at(-1)), idOf(boards[0]));
        expect(judge(boards)).toMatchObject({ verdict: 'accepted', details: { moves: boards.length - 1 } });
        expect(judge(boards.toSpliced(2, 1)).verdict).toBe('illegal');
        expect(judge(boards.slice(0, -1)).verdict).toBe('incomplete');
        const longer = boards.toSpliced(2, 0, boards[2], boards[1]);
        expect(judge(longer)).toMatchObject({
          verdict: 'not-optimal',
          details: { moves: boards.length + 1 },
        });
      }),
      { numRuns },
    );
  });
});

const TRACES = {
  expanded: (start) => searchTrace(start).expanded,
  'expanded, without the goal': (start) => searchTrace(start).expanded.slice(0, -1),
  generated: (start) => searchTrace(start).generated,
  'going straight to the goal': (start) => shortest(start),
};

describe.for(Object.entries(TRACES))('a trace of boards %s', ([name, traceOf]) => {
  const joins = {
    'under a heading': (trace, path) => `${print(trace)}\nSolution:\n${print(path)}`,
    'with captions': (trace, path) => `${captioned(trace)}\n${print(path)}`,
    'with nothing between': (trace, path) => print([...trace, ...path]),
    'before a path without its start': (trace, path) => `${print(trace)}\nSolution:\n${print(path.slice(1))}`,
    'before a path that is goal first': (trace, path) =>
      `${print(trace)}\nSolution:\n${print(path.toReversed())}`,
  };
  test.for(Object.entries(joins))('%s makes nothing right or wrong', ([, join]) => {
    fc.assert(
      fc.property(shallow, (boards) => {
        const judge = (path) => problem.judge(join(traceOf(boards[0]), path), idOf(boards[0])).verdict;
        expect(judge(boards), name).toBe('accepted');
        expect(judge(boards.toSpliced(2, 1))).toBe('illegal');
        expect(['incomplete', 'illegal']).toContain(judge(boards.slice(0, -1)));
        expect(judge(boards.toSpliced(2, 0, boards[2], boards[1]))).toBe('not-optimal');
      }),
      { numRuns },
    );
  });
});

describe('a trace', () => {
  const wandering = shallow.filter(([start]) =>
    searchTrace(start).expanded.some((board, node, all) => node > 0 && !isSlide(all[node - 1], board)),
  );

  test('alone is no path', () => {
    fc.assert(
      fc.property(wandering, ([start]) => {
        const judgement = judgeBoards(searchTrace(start).expanded);
        expect(judgement.verdict).toBe('illegal');
        expect(codesOf(judgement)).toContain('trace-only');
      }),
      { numRuns },
    );
  });

  test('may go on past the goal', () => {
    const boards = shortest('1 3 6/4 0 8/7 2 5');
    expect(judgeBoards([...boards, boards[0], ...searchTrace(boards[0]).generated]).verdict).toBe('accepted');
  });

  test('after the answer leaves it standing', () => {
    fc.assert(
      fc.property(shallow, fc.constantFrom(...Object.values(TRACES)), (boards, traceOf) => {
        const text = `${print(boards)}\nVisited:\n${print(traceOf(boards[0]))}`;
        expect(problem.judge(text, idOf(boards[0])).verdict).toBe('accepted');
      }),
      { numRuns },
    );
  });
});

describe('named moves', () => {
  const start = '1 2 3/4 0 6/7 5 8';
  test.for([
    ['an example', 'Tablero (ej. 1 2 3 4 0 5 6 7 8):'],
    ['a search that went straight to the goal', print(shortest(start).slice(0, -1))],
  ])('count after %s', ([, before]) => {
    const judge = (moves) => problem.judge(`${before}\nMoves: ${moves}`, start).verdict;
    expect([judge('down right'), judge('up down down right')]).toEqual(['accepted', 'not-optimal']);
  });
});

test('a path is found at either end of a flood', () => {
  const [flood, path] = ['cost 10203040506070 so far\n'.repeat(45_000), print(shortest(CASE))];
  for (const text of [flood + path, path + flood]) expect(problem.judge(text, CASE).verdict).toBe('accepted');
});

describe('a longer path', () => {
  test('names the first move that leaves every shortest solution', () => {
    fc.assert(
      fc.property(
        solutions(),
        fc.nat(),
        fc.array(fc.nat(5), { minLength: 1, maxLength: 6 }),
        (best, at, choices) => {
          const turn = at % best.length;
          const away = walk(best[turn], choices);
          const boards = [...best.slice(0, turn), ...away, ...shortest(away.at(-1)).slice(1)];
          // All the way there, back and there again reads as a path that is printed more than once.
          const visits = (board) => boards.filter((each) => String(each) === String(board)).length;
          fc.pre(boards.length > best.length && (visits(best[0]) === 1 || visits(best.at(-1)) === 1));
          const wastedMove = boards.findIndex((board, move) => move + shortest(board).length > best.length);
          expect(judgeBoards(boards)).toMatchObject({
            verdict: 'not-optimal',
            details: { moves: boards.length - 1, optimalMoves: best.length - 1, wastedMove },
          });
        },
      ),
      { numRuns: 150 },
    );
  });

  test('may come back through the start', () => {
    const boards = shortest(CASE);
    for (const beside of boardsBeside(boards[0])) {
      expect(judgeBoards([boards[0], beside, ...boards])).toMatchObject({
        verdict: 'not-optimal',
        credit: 0.65,
      });
    }
  });

  test('counts when it is the last of several, and not when a shorter one follows', () => {
    const boards = shortest(CASE);
    const longer = boards.toSpliced(2, 0, boards[2], boards[1]);
    expect(judgeBoards([...longer, ...boards]).verdict).toBe('accepted');
    expect(judgeBoards([...boards, ...longer]).verdict).toBe('not-optimal');
  });

  test('of many thousand moves is judged, and only its beginning is kept', () => {
    const wandering = walk(shortest(CASE)[0], fc.sample(fc.nat(5), 20_000));
    const arrival = wandering.findIndex((board) => idOf(board) === SOLVED);
    const away = arrival < 0 ? wandering : wandering.slice(0, arrival);
    const boards = [...away, ...shortest(away.at(-1)).slice(1)];
    const { verdict, details, findings } = judgeBoards(boards);
    expect([verdict, details.moves, details.slides.length]).toEqual(['not-optimal', boards.length - 1, 1000]);
    expect(problem.draw({ id: CASE, findings, details }).movesInAll).toBe(details.moves);
  });

  test('of 212 moves is replayed whole', () => {
    const path = shortest(CASE);
    const toAndFro = Array((212 - (path.length - 1)) / 2).fill(path.slice(0, 2));
    const { frames, movesInAll } = problem.draw({ id: CASE, ...judgeBoards([...toAndFro.flat(), ...path]) });
    expect([frames.length - 1, movesInAll]).toEqual([212, undefined]);
  });
});
