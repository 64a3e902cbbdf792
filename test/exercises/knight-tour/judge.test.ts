import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../../src/reader/decode.js';
import { fixture } from '../../support/cli.js';
import { codesOf, play, print, problemWith, reachOf, startsOf, unworded } from './players.js';

const standard = problemWith();
const tour = play('1,1');

function judge(text, start = '1,1', problem = standard, habits = undefined) {
  const judgement = problem.judge(text, start, habits);
  expect(unworded(judgement.findings)).toEqual([]);
  return judgement;
}

const asList = (path) => path.map((square, n) => `Move ${n + 1}: (${square})`).join('\n');

test('every sample output gets its verdict and its count of departures', () => {
  const expectations = JSON.parse(readFileSync(fixture('outputs/tour/expected.json'), 'utf8'));
  for (const [file, expected] of Object.entries(expectations)) {
    const { verdict, details } = judge(
      decodeText(readFileSync(fixture('outputs/tour', file))),
      expected.case,
    );
    expect(verdict, file).toBe(expected.verdict);
    if (expected.board) expect(details.departures, file).toBe(expected.departures);
  }
});

describe('an illegal answer', () => {
  const renumbered = (changes) => print(tour, { numberOf: (move) => changes[move] ?? move });

  test.each([
    ['not-a-jump', { 30: 41, 41: 30 }, { move: 30, from: tour[28], square: tour[40] }, 29],
    ['number-repeated', { 21: 20 }, { move: 20, count: 2 }, 19],
    ['number-skipped', { 40: 0 }, { move: 40, from: tour[38] }, 39],
    ['number-one-too-many', { 64: 65 }, { number: 65, square: tour[63] }, 63],
    ['number-out-of-range', { 50: 99 }, { number: 99, square: tour[49] }, 49],
  ])('%s is named, with its place, and the legal beginning earns a part', (code, changes, values, legal) => {
    const { verdict, credit, findings } = judge(renumbered(changes));
    expect(verdict).toBe('illegal');
    expect(findings[0]).toMatchObject({ code, values });
    expect(credit).toBeCloseTo(0.8 * (legal / 64) ** 2, 3);
  });

  test('only the earliest fault is named', () => {
    expect(codesOf(judge(renumbered({ 11: 10, 64: 65 })))).toEqual(['number-repeated']);
  });

  test('a jump that wraps around the edge is told apart', () => {
    const jumpTo = (square) => codesOf(judge(print([...tour.slice(0, 7), square])))[0];
    expect(tour[6]).toBe('2,8');
    expect(['4,1', '4,2', '5,5'].map(jumpTo)).toEqual(['jump-wraps', 'jump-wraps', 'not-a-jump']);
  });

  test('a list may not come back to a square, or leave the board', () => {
    expect(judge(asList([...tour.slice(0, 40), tour[38]])).findings[0]).toMatchObject({
      code: 'square-revisited',
      values: { move: 41, earlier: 39 },
    });
    expect(codesOf(judge(asList([...tour.slice(0, 7), '3,10', ...tour.slice(8)])))[0]).toBe(
      'lands-off-board',
    );
  });

  test('goes before a wrong start', () => {
    expect(judge(renumbered({ 21: 20 }), '4,4').verdict).toBe('illegal');
  });

  test('no tour with two numbers swapped is accepted, unless it is still a tour', () => {
    const move = fc.integer({ min: 0, max: 63 });
    fc.assert(
      fc.property(move, move, (a, b) => {
        const path = tour.with(a, tour[b]).with(b, tour[a]);
        const isTour = path[0] === '1,1' && path.slice(1).every((to, n) => reachOf(path[n]).includes(to));
        expect(judge(print(path)).verdict === 'accepted').toBe(isTour);
      }),
    );
  });
});

describe('a legal answer', () => {
  test('from another start keeps its departures and a part of the credit', () => {
    const judgement = judge(print(tour), '4,4');
    expect(judgement).toMatchObject({ verdict: 'wrong-start', credit: 0.35, details: { departures: 0 } });
    expect(judgement.details.choices).toBeGreaterThan(40);
    expect(judge(print(tour.slice(0, 32)), '4,4')).toMatchObject({ verdict: 'wrong-start', credit: 0.07 });
  });

  test('that stops with a move left is incomplete', () => {
    const { verdict, credit, findings } = judge(print(tour.slice(0, 32)));
    expect({ verdict, credit }).toEqual({ verdict: 'incomplete', credit: 0.2 });
    expect(findings).toMatchObject([{ code: 'stops-early', values: { move: 32, left: 32 } }]);
  });

  test('that is open where a closed tour is asked earns more than any unfinished one', () => {
    const closed = problemWith({ closed: true, method: 'any' });
    const open = judge(print(tour), '1,1', closed);
    expect(open).toMatchObject({ verdict: 'not-closed', credit: 0.5 });
    expect(judge(print(tour.slice(0, 63)), '1,1', closed).credit).toBeLessThan(open.credit);
  });

  test('as a list may name its first square again, if it is closed', () => {
    const closed = problemWith({ closed: true });
    const numbers = closed.solve('1,1').judgement.details.board.flat();
    const path = numbers.map((_, n) => startsOf(8)[numbers.indexOf(n + 1)]);
    expect(judge(asList([...path, '1,1']), '1,1', closed).verdict).toBe('accepted');
    expect(judge(asList([...tour, '1,1']), '1,1', closed).verdict).toBe('illegal');
  });

  test('whose 1 was never written is illegal, but its moves are still judged', () => {
    const path = play('1,1', { marksStart: false }).slice(0, 63);
    const judgement = judge(print(path, { numberOf: (move) => move && move + 1 }));
    expect(judgement).toMatchObject({ verdict: 'illegal', details: { departures: 0, legalSquares: 63 } });
    expect(codesOf(judgement)).toEqual(['no-first-move', 'start-overwritten']);
  });
});

describe('a dead end', () => {
  const stuck = play('3,4');

  test('that kept the rule earns full credit, and the tie that it shows really finishes', () => {
    const { verdict, credit, findings } = judge(print(stuck), '3,4');
    expect({ verdict, credit }).toEqual({ verdict: 'dead-end', credit: 1 });
    expect(findings).toMatchObject([
      { code: 'fair-dead-end', values: { move: 60 } },
      { code: 'deciding-tie' },
    ]);
    const { move, square, other } = findings[1].values;
    expect(square).toBe(stuck[move - 1]);
    const forced = [...stuck.slice(0, move - 1), other];
    const rank = ({ to, path, onward }) =>
      path.length >= move || forced[path.length] === to ? onward : Infinity;
    const finished = play('3,4', { rank, goal: (path) => path.length === 64 });
    expect(judge(print(finished), '3,4')).toMatchObject({ verdict: 'accepted', details: { departures: 0 } });
  });

  test('earns what the assignment sets, and stopping sooner earns no more', () => {
    const strict = problemWith({ deadEndCredit: 0.25 });
    expect(judge(print(stuck), '3,4', strict)).toMatchObject({ verdict: 'dead-end', credit: 0.25 });
    expect(judge(print(stuck.slice(0, 59)), '3,4', strict).credit).toBe(0.25);
  });

  test.each([{ method: 'any' }, { method: 'euler' }, { closed: true }])(
    'is incomplete under %j',
    (options) => {
      expect(judge(print(stuck), '3,4', problemWith(options)).verdict).toBe('incomplete');
    },
  );
});

describe('where no tour exists', () => {
  const small = problemWith({ board: '5x5' });

  test.each([
    ['a message', 'There is no tour.\n'],
    ['an empty board', print([], { rows: 5 })],
    ['a legal attempt', print(play('1,2', { rows: 5 }), { rows: 5 })],
  ])('%s is accepted, if the program ended well', (_, text) => {
    expect(judge(text, '1,2', small)).toMatchObject({ verdict: 'accepted', credit: 1, byAbsence: true });
  });

  test('a claim of a tour is not', () => {
    const full = print(play('1,1', { rows: 5, goal: (path) => path.length === 25 }), { rows: 5 });
    expect(judge(full, '1,2', small).verdict).toBe('wrong-start');
    expect(judge(full, '1,1', problemWith({ board: '5x5', closed: true })).verdict).toBe('not-closed');
    expect(judge('There is no tour.', '1,1', small).verdict).toBe('no-answer');
  });

  test('nothing is excused', () => {
    const path = play('1,2', { rows: 5, rank: ({ onward }) => -onward });
    const { details } = judge(print(path, { rows: 5 }), '1,2', small);
    expect(details.departures).toBeGreaterThan(0);
    expect(details.excused).toBe(0);
  });
});

test('a tour may not land in a hole', () => {
  const path = play('1,1', { rows: 5, goal: ({ length }) => length === 25 });
  const ring = problemWith({ board: 'xxxxx/xxxxx/xx.xx/xxxxx/xxxxx', method: 'any' });
  expect(judge(asList(path), '1,1', ring).verdict).toBe('illegal');
});
