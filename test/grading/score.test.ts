import { expect, test } from 'vitest';
import { score } from '../../src/grading/score.js';
import { reachesPassMark } from '../../src/results/pass.js';
import { assignmentWith } from '../support/assignments.js';

const CASES = 'cases: ["1,1", "3,5"]';
const NO_SOURCE = 'rubric: { answers: 60, method: 30, conventions: 10 }';
const assignment = await assignmentWith(`${CASES}\n${NO_SOURCE}`);
const tour = (id) => assignment.problem.solve(id).text;
const runOf = (id, printed = tour(id), ending = { kind: 'waiting' }) => ({
  id,
  turns: [{ typed: id, printed }],
  ending,
  stderr: '',
});

function scoreOf(evidence, against = assignment) {
  const runs = [runOf('1,1'), runOf('3,5')];
  const base = {
    outcome: 'built',
    language: 'c',
    toolchain: 'gcc',
    isolation: 'none',
    sourceHash: '',
    findings: [],
    runs,
  };
  return score({ id: 'a', name: 'a' }, { ...base, ...evidence }, against);
}

const withSecondRun = (...run) => scoreOf({ runs: [runOf('1,1'), runOf('3,5', ...run)] });
const codesOf = ({ findings }) => findings.map(({ code }) => code);
const CRASH = { kind: 'crash', cause: 'SIGSEGV' };

test.for([
  [CRASH, 'crash'],
  [{ kind: 'exited', code: 1 }, 'crash'],
  [{ kind: 'exited', code: 0 }, 'no-answer'],
  [{ kind: 'timeout', clock: 'cpu' }, 'timeout'],
  [{ kind: 'memory-limit' }, 'memory-limit'],
  [{ kind: 'output-limit' }, 'output-limit'],
  [{ kind: 'not-run' }, 'not-run'],
])('a run that ends %j with no board is %s', ([ending, verdict]) => {
  expect(withSecondRun('Done!', ending).cases[1]).toMatchObject({ verdict, credit: 0 });
});

test('a good answer stands whatever ends the run, and the fault is a finding', () => {
  const result = withSecondRun(tour('3,5'), CRASH);
  expect(result).toMatchObject({ score: 100, status: 'graded', cases: [{}, { verdict: 'accepted' }] });
  expect(codesOf(result)).toEqual(['crash']);
  expect(codesOf(withSecondRun(tour('3,5'), { kind: 'exited', code: 7 }))).toEqual([]);
});

test('a legal beginning printed before a crash keeps its part of the credit', () => {
  const half = tour('3,5').replace(/\d+/g, (number) => (number > 32 ? ' 0' : number));
  expect(withSecondRun(half, CRASH).cases[1]).toMatchObject({
    verdict: 'crash',
    credit: expect.closeTo(0.2),
  });
});

test('full tours found without the rule earn nothing for agreeing with it by chance', async () => {
  const everyStart = await assignmentWith(NO_SOURCE);
  const cycle = (await assignmentWith('options: { closed: true }')).problem.solve('1,1').judgement.details
    .board;
  const runs = everyStart.settings.cases.map((id) => {
    const [row, column] = id.split(',');
    const first = cycle[row - 1][column - 1];
    return runOf(
      id,
      cycle.map((moves) => moves.map((move) => ((move - first + 64) % 64) + 1).join(' ')).join('\n'),
    );
  });
  const result = scoreOf({ runs }, everyStart);
  expect(result).toMatchObject({ status: 'needs-review', score: 70 });
  expect(codesOf(result)).toContain('method-ignored');
});

test('a time-out among good cases goes to a person', () => {
  const result = withSecondRun('', { kind: 'timeout', clock: 'cpu' });
  expect(result).toMatchObject({ status: 'needs-review', score: 70 });
  expect(codesOf(result)).toEqual(['timeout', 'some-timeouts']);
});

test('ending without a tour where none exists is right only after a normal end', async () => {
  const odd = await assignmentWith(
    `options: { board: 5x5 }\ncases: ["1,1", "1,2"]\nallowUnsolvable: true\n${NO_SOURCE}`,
  );
  const first = runOf('1,1', odd.problem.solve('1,1').text);
  const scoreWith = (...runs) => scoreOf({ runs }, odd);
  expect(scoreWith(first, runOf('1,2', 'No tour.')).score).toBe(100);
  expect(scoreWith(first, runOf('1,2', '', CRASH)).cases[1]).toMatchObject({ verdict: 'crash', credit: 0 });
  expect(scoreWith(runOf('1,1', ''), runOf('1,2', ''))).toMatchObject({ score: 0, status: 'needs-review' });
});

test.for([
  ['failed', 'needs-review', 0],
  ['no-code', 'needs-review', null],
  ['unavailable', 'not-graded', null],
  ['grader-error', 'not-graded', null],
])('a build that is %s is %s, with the score %s', ([outcome, status, points]) => {
  const result = scoreOf({ outcome, runs: [], findings: [{ code: 'why', values: {} }] });
  expect(result).toMatchObject({ status, score: points, findings: [{ code: 'why' }] });
  expect(result.cases.map(({ id }) => id)).toEqual(['1,1', '3,5']);
});

test('a deduction is charged once however often it is found, on a line of its own', async () => {
  const strict = await assignmentWith(`${CASES}\n${NO_SOURCE}\ndeductions: { build-repaired: 2.5 }`);
  const findings = [1, 2].map((line) => ({ code: 'build-repaired', values: { line }, level: 'note' }));
  expect(scoreOf({ findings }).score).toBe(100);
  expect(scoreOf({ findings }, strict)).toMatchObject({ score: 97.5, adjustments: [{ points: -2.5 }] });
});

test('conventions never cost more than their criterion', () => {
  const findings = ['no-loop', 'asks-size', 'column-first', 'zero-based-input'].map((code) => ({
    code,
    values: {},
  }));
  expect(scoreOf({ dialogueFindings: findings })).toMatchObject({ score: 90, adjustments: [] });
});

test('a manual criterion stays pending, and does not keep a check from passing', async () => {
  const manual = await assignmentWith(
    `${CASES}\nrubric: { answers: 80, essay: { points: 20, manual: true } }`,
  );
  const result = scoreOf({}, manual);
  expect(result).toMatchObject({
    status: 'needs-review',
    score: 80,
    criteria: [{ score: 80 }, { score: null, max: 20 }],
  });
  expect(reachesPassMark(result, 100)).toBe(true);
  expect(reachesPassMark({ ...result, score: 79 }, 100)).toBe(false);
});

test('a long output is cut in the middle, and keeps the answer at its end', () => {
  const { dialogue } = withSecondRun(`first\n${'debug\n'.repeat(100_000)}${tour('3,5')}`).cases[1];
  const shown = dialogue.map(({ printed }) => printed).join('');
  expect(shown.length).toBeLessThan(60_000);
  expect([shown.startsWith('first'), shown.includes('[…]'), shown.endsWith(tour('3,5'))]).toEqual([
    true,
    true,
    true,
  ]);
  expect(dialogue.flatMap(({ typed }) => typed ?? [])).toEqual(['3,5']);
});
