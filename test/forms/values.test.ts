import { expect, test } from 'vitest';
import { choose } from '../../src/forms/answer/choose.js';
import { values } from '../../src/forms/answer/values.js';

const choice = (text, options, fits = () => 1) => choose(values(options).read(text).candidates, fits);

test.each([
  ['Sum: 12\nMean: -3.5.', [12, -3.5]],
  ['Área: 3,14 y 2,5, nada más', [3.14, 2.5]],
  ['1,2,3 and 4, 5', [1, 2, 3, 4, 5]],
  ['1.5,2.5', [1.5, 2.5]],
  ['at (3,4), then [5,6]', [3, 4, 5, 6]],
  ['rows 3-4, x=-1, --> 2, −7', [3, 4, -1, 2, -7]],
  ['1e3 2.5E-2 .5 wait...6', [1000, 0.025, 0.5, 6]],
  ['1,234.50 or 1.234,50', [1234.5, 1234.5]],
  ['25.12.2026', [25, 12, 2026]],
  ['\u001b[31m7\u001b[0m\r\n', [7]],
])('the numbers of %j', (text, answer) => {
  expect(choice(text)).toMatchObject({ chosen: { answer }, rivals: [] });
});

test('only the last may be wanted', () => {
  expect(choice('Enter 2 numbers: 7 and 0,5', { last: 2 }).chosen.answer).toEqual([7, 0.5]);
});

test('a comma before three digits may part thousands', () => {
  expect(choice('1,250')).toMatchObject({ chosen: { answer: [1.25] }, rivals: [{ answer: [1250] }] });
});

test('a comma parts two numbers where one is too few or does not fit', () => {
  expect(choice('3,4', { last: 2 }).chosen.answer).toEqual([3, 4]);
  expect(choice('3,4', {}, (answer) => Number(answer.length === 2)).chosen.answer).toEqual([3, 4]);
});

test.each([
  [' \n', { code: 'nothing-printed' }],
  ['None', { code: 'no-values' }],
  ['Only 1', { code: 'too-few-values', values: { count: 1, wanted: 2 } }],
])('what was seen instead in %j', (text, instead) => {
  expect(values({ last: 2 }).read(text)).toMatchObject({ candidates: [], instead });
});

test('what it prints, it reads', () => {
  expect(choice(values().print([1, -2.5, 1e21])).chosen.answer).toEqual([1, -2.5, 1e21]);
});
