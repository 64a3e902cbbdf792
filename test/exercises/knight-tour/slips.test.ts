import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../reference/knight-tour/random.js';
import { resolveOptions } from '../../../src/exercises/knight-tour/options.js';
import { explainSlip } from '../../../src/exercises/knight-tour/slips/explain-slip.js';
import { codesOf, HANDOUT_ORDER, play, print, problemWith, startsOf, unworded } from './players.js';

const problem = problemWith();

/** The slip named for the whole submission, and those named for its tours one by one. */
function slipsOf(pathFrom) {
  const judgements = startsOf(8).map((start) => problem.judge(print(pathFrom(start)), start));
  const tours = judgements.map(({ details }, start) => ({ start, details }));
  const each = judgements.flatMap(({ findings }) => findings.filter(({ level }) => level === 'hint'));
  return { whole: explainSlip(tours, resolveOptions()), each };
}

describe('the slip that fits is named, and no other', () => {
  test.each([
    ['picks-most-onward', { rank: ({ onward }) => -onward }, {}],
    ['takes-first-free', { rank: () => 0 }, {}],
    [
      'takes-first-free',
      { rank: () => 0, offsets: [3, 0, 6, 1, 7, 4, 2, 5].map((n) => HANDOUT_ORDER[n]) },
      {},
    ],
    ['counts-on-empty-board', { rank: ({ all }) => all }, {}],
    ['lacks-offset', { offsets: HANDOUT_ORDER.slice(0, 7) }, { offset: '(2,1)' }],
    ['lacks-offset', { offsets: HANDOUT_ORDER.with(2, [-1, 2]) }, { offset: '(-1,-2)' }],
    ['skips-dead-square', { rank: ({ onward }) => onward || Infinity }, {}],
    ['start-not-marked', { marksStart: false }, {}],
  ])('%s', (code, player, values) => {
    const { whole, each } = slipsOf((start) => play(start, player));
    expect(whole).toEqual({ code, values, level: 'hint' });
    expect(unworded([whole])).toEqual([]);
    expect(each.length).toBeGreaterThan(40);
    expect(each.filter((finding) => JSON.stringify(finding) !== JSON.stringify(whole))).toEqual([]);
  });
});

test('a start that is written over is not called unmarked', () => {
  const { whole, each } = slipsOf((start) => ['', ...play(start, { marksStart: false }).slice(0, 63)]);
  expect(whole.code).toBe('start-overwritten');
  expect(unworded([whole])).toEqual([]);
  expect(each.filter(({ code }) => code === 'start-overwritten').length).toBeGreaterThan(40);
});

test('a list that comes back to its start has the same slip', () => {
  const list = ['1,1', ...play('1,1', { marksStart: false })].map((square) => `(${square})`).join(' ');
  expect(codesOf(problem.judge(list, '1,1')).slice(0, 2)).toEqual(['square-revisited', 'start-overwritten']);
});

test('a way of choosing is noted, and not given as the cause of an illegal move', () => {
  const path = play('1,1', { rank: () => 0 });
  const elsewhere = startsOf(8).find((square) => !path.includes(square));
  const { verdict, findings } = problem.judge(print([...path, elsewhere]), '1,1');
  expect(verdict).toBe('illegal');
  expect(findings.find(({ code }) => code === 'takes-first-free').level).toBe('note');
});

test('a loop that ends early is told from a skipped square by a dead end that the knight did enter', () => {
  expect(slipsOf((start) => play(start).slice(0, 63)).whole.code).toBe('ends-one-short');
});

test('with no counts to blame, a tour that lacks only its last move ends one short', () => {
  const { findings } = problemWith({ method: 'any' }).judge(print(play('1,1').slice(0, 63)), '1,1');
  expect(codesOf({ findings })).toEqual(['stops-early', 'ends-one-short']);
});

test('eight moves are enough to show the first free move of a usual order', () => {
  const path = play('2,3', { rank: () => 0 });
  expect(path).toHaveLength(8);
  expect(codesOf(problem.judge(print(path), '2,3'))).toContain('takes-first-free');
});

describe('no slip is named', () => {
  const random = seededRandom(7);

  test.each([
    ['for a right program', (start) => play(start)],
    ['for one that stops halfway', (start) => play(start).slice(0, 30)],
    ['for random moves', (start) => play(start, { rank: random })],
    ['for a rule with some noise', (start) => play(start, { rank: ({ onward }) => onward + 1.5 * random() })],
    [
      'for a handful of moves',
      (start) => play(start, { rank: () => 0 }).slice(0, 1 + (start === '4,4' ? 3 : 0)),
    ],
  ])('%s', (_, pathFrom) => {
    expect(slipsOf(pathFrom)).toEqual({ whole: undefined, each: [] });
  });

  test("for a fixed start that is a knight's move from the asked one by chance", () => {
    expect(slipsOf(() => play('1,1')).whole).toBeUndefined();
  });
});
