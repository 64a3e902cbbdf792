import { describe, expect, test } from 'vitest';
import { gatherCaseFindings } from '../../../src/grading/findings.js';
import { codesOf, HANDOUT_ORDER, play, print, problemWith, startsOf, unworded } from './players.js';

const problem = problemWith();
const judgeAll = (textFrom) => startsOf(8).map((id) => ({ id, ...problem.judge(textFrom(id), id) }));

function mark(cases) {
  const marking = problem.mark(cases, undefined, { share: 0.5, reasons: [] });
  const reasons = Object.values(marking.criteria).flatMap((criterion) => criterion.reasons);
  expect(unworded([...marking.findings, ...reasons])).toEqual([]);
  return marking;
}

test('a mistyped offset is an illegal move, and not a method ignored', () => {
  const cases = judgeAll((start) => print(play(start, { offsets: HANDOUT_ORDER.with(7, [2, 2]) })));
  expect(mark(cases).findings).toMatchObject([
    { code: 'wrong-offset', level: 'hint', review: true, values: { count: 52, rows: 2, columns: 2 } },
  ]);
  expect(gatherCaseFindings(cases)[0].code).toBe('not-a-jump');
});

test('no slip is inferred from boards that a limit cut off', () => {
  const cases = judgeAll((start) => print(play(start, { rank: () => 0 })));
  expect(codesOf(mark(cases))).toEqual(['takes-first-free']);
  expect(mark(cases.map((each) => ({ ...each, verdict: 'timeout' }))).findings).toEqual([]);
});

test('a board that a limit cut off can show that the method is kept, and is never a departure', () => {
  const cutOff = (player) =>
    judgeAll((start) => print(play(start, player).slice(0, 40))).map((each) => ({
      ...each,
      verdict: 'timeout',
    }));
  expect(mark(cutOff()).criteria.method.share).toBe(1);

  const searches = cutOff({ rank: ({ onward }) => -onward });
  const reasons = mark(searches).criteria.method.reasons.map(({ code }) => code);
  expect(reasons).toEqual(['tour.reason.method-cut-off', 'tour.reason.method-short']);
  expect(problem.draw(searches[0]).marks).toEqual([]);
  const finished = judgeAll((start) => print(play(start))).with(0, searches[0]);
  expect(mark(finished).criteria.method.share).toBe(1);
});

test('a tour that stands for every case counts once', () => {
  const judgement = problem.judge(print(play('1,1')), '1,1');
  const { criteria } = mark(startsOf(8).map((id) => ({ id, ...judgement, judgedAs: { id: '1,1' } })));
  expect(criteria.method.reasons).toMatchObject([{ values: { choices: judgement.details.choices } }]);
});

test('full tours or nothing suggests that dead ends are not printed', () => {
  const cases = judgeAll((start) => (play(start).length === 64 ? print(play(start)) : 'No tour.'));
  expect(codesOf(mark(cases))).toEqual(['no-board-when-stuck']);
});

test('starts that are refused along an edge are not called dead ends', () => {
  const full = (start) => print(play(start, { goal: ({ length }) => length === 64 }));
  const cases = judgeAll((start) => (start.includes('8') ? 'Out of range.' : full(start)));
  expect(mark(cases).findings).toMatchObject([{ code: 'refuses-edge', review: true }]);
});

test('missing boards are not offered as the cause of a stored tour', () => {
  const cycle = problemWith({ closed: true }).solve('1,1').judgement.details.board.flat();
  const path = startsOf(8).map((_, n) => startsOf(8)[cycle.indexOf(n + 1)]);
  const from = (at) => print([...path.slice(at), ...path.slice(0, at)]);
  const codes = codesOf(mark(judgeAll((start) => (start === '4,4' ? 'No.' : from(path.indexOf(start))))));
  expect(codes).toContain('stored-answers');
  expect(codes).not.toContain('no-board-when-stuck');
});

describe('what the dialogue is told', () => {
  const start = { row: 1, column: 1 };

  test.each([
    ['from the start', play('1,1'), 1],
    ['from the start, and illegal', play('1,1').with(5, '8,1').slice(0, 20), 1],
    ['from a jump later', play('2,3'), 0.5],
    ['whose start is written over', ['', ...play('1,1', { marksStart: false })], 0.5],
    ['of the start alone', ['1,1'], 0.5],
    ['from elsewhere', play('4,4'), 0],
  ])('the fit of a tour %s', (_, path, fit) => {
    expect(problem.task.read(print(path), start).fit).toBe(fit);
  });

  test.each(['8x8', '5x5', '6x9'])('on %s the first probes suit a 5×5 board, from 0 or from 1', (board) => {
    const small = problemWith({ board: '5x5' }).cases();
    const probes = problemWith({ board }).task.probes();
    expect(probes).toHaveLength(5);
    for (const { row, column } of probes.slice(0, 2)) {
      expect(row).not.toBe(column);
      expect(small).toEqual(expect.arrayContaining([`${row},${column}`, `${row + 1},${column + 1}`]));
    }
  });

  test('the task moves to another board only where its method applies', () => {
    const resized = (options, rows, columns) => problemWith(options).task.resized({ rows, columns })?.options;
    expect(resized({ closed: true }, 5, 6)).toEqual({ closed: true, board: '5x6' });
    expect(resized({}, 3, 8)).toBeUndefined();
    expect(resized({ method: 'roget' }, 6, 6)).toBeUndefined();
  });
});
