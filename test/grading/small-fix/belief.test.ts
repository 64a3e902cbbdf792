import { expect, test } from 'vitest';
import { freshInputs } from '../../../src/exercises/input-output/fresh-inputs.js';
import { needs } from '../../support/needs.js';
import { ONE_SHORT, PYTHON, sumCourse } from './support.js';

async function resultOf(context, program, settings) {
  needs(context, 'python3');
  const course = sumCourse({ 'ana/main.py': program }, settings);
  await course.grade();
  return course.resultOf('ana');
}

const inputs = ['3', '5', '9'];
const WITH_MODEL = { options: 'model: model.py', files: { 'model.py': PYTHON } };

test('with too few cases, a fix goes to a person although there is a charge', async (context) => {
  const result = await resultOf(context, ONE_SHORT, { inputs });
  expect(result).toMatchObject({
    status: 'needs-review',
    score: 0,
    smallFix: { score: 100, isProven: false },
  });
  expect(result.findings[0]).toMatchObject({ code: 'small-fix', review: true });
});

test('a model makes up for too few cases', async (context) => {
  const result = await resultOf(context, ONE_SHORT, { inputs, ...WITH_MODEL });
  expect(result).toMatchObject({ status: 'graded', score: 85, smallFix: { edits: [{ line: 3 }] } });
});

test('a change that fits only the cases is refuted by fresh ones', async (context) => {
  // 2n is the sum for 3, and 3n for 5.
  const program = 'n = int(input())\nprint(2 * n if n < 3 else 3 * n)\n';
  const [trusting, testing] = await Promise.all(
    [{}, WITH_MODEL].map((settings) => resultOf(context, program, { inputs: ['3', '5'], ...settings })),
  );
  expect(trusting.smallFix).toMatchObject({ isProven: false });
  expect(testing.smallFix).toBeUndefined();
});

test.for([
  ['a test that it makes false', 'if n > 0:'],
  ['a flag', 'debug = True\nif debug:'],
])('no fix switches code off by %s', async ([, guard], context) => {
  const program = `n = int(input())\n${guard}\n    print(n * n)\nprint(sum(range(n), n))\n`;
  const result = await resultOf(context, program, { inputs });
  expect([result.score, result.smallFix]).toEqual([0, undefined]);
});

test.for([
  ['changing', 'print(n + n)', (n) => n * n],
  ['adding', 'print(n)', (n) => n + 1],
])('no fix supplies the one operation of the exercise by %s it', async ([, line, solve], context) => {
  const result = await resultOf(context, `n = int(input())\n${line}\n`, { inputs, solve });
  expect([result.score, result.smallFix]).toEqual([0, undefined]);
});

test('no fix corrects a stored answer', async (context) => {
  const program = 'if input() == "3":\n    print(6)\nelse:\n    print(14)\n';
  const result = await resultOf(context, program, { inputs: ['3', '5'] });
  expect([result.score, result.smallFix]).toEqual([50, undefined]);
});

test('a file that the course provides is never changed', async (context) => {
  const files = { 'tools.py': 'def total(n):\n    return sum(range(n + 1)) + 1\n' };
  const program = 'import tools\nprint(tools.total(int(input())))\n';
  const result = await resultOf(context, program, { inputs, files, rest: 'provided: [tools.py]' });
  expect([result.score, result.smallFix]).toEqual([0, undefined]);
});

test('the mark is the program’s own where that is higher', async (context) => {
  const result = await resultOf(context, PYTHON.replace('print(total)', 'print(total if n > 3 else 1)'));
  expect(result).toMatchObject({
    status: 'graded',
    score: 90,
    adjustments: [],
    smallFix: { score: 100, ownScore: 90 },
  });
});

test('a program that is wrong besides is graded once a terminator makes it build', async (context) => {
  const program = 'n = int(input())\nif n < 9\n    print(sum(range(n), n))\n';
  const result = await resultOf(context, program);
  expect(result).toMatchObject({
    status: 'graded',
    score: 45,
    smallFix: { score: 60, edits: [{ line: 2 }] },
  });
  expect(result.findings[0].values.effect).toBe('builds');
  expect(result.cases.filter(({ verdict }) => verdict === 'accepted')).toHaveLength(6);
});

test('fresh inputs keep their counts, their decimals and their palindromes', () => {
  const lists = freshInputs(['3\n1.5 2.5 9.0\n', '2\n-4.0 7.5\n'], 12);
  expect(lists).toHaveLength(12);
  for (const list of lists) expect(list).toMatch(/^(3\n(-?\d+\.\d\s){3}|2\n(-?\d+\.\d\s){2})$/);
  const words = freshInputs(['abba', 'hello'], 12);
  const palindromes = words.filter((word) => word === [...word].reverse().join(''));
  expect(palindromes.length).toBeGreaterThan(2);
  expect(palindromes.length).toBeLessThan(words.length);
});
