import { expect, test } from 'vitest';
import { fixture } from '../../support/cli.js';
import { knightmark, knightmarkJson } from '../../support/in-process.js';

test("solve prints the handout's three rows", async () => {
  const { stdout, exitCode } = await knightmark(['solve', '1,1', '--tie-break', 'handout']);
  expect(exitCode).toBe(0);
  expect(stdout.split('\n').slice(0, 3)).toEqual([
    ' 1  4 23 20 57  6 51 44',
    '22 19  2  5 50 43 58  7',
    ' 3 24 21 56 27 60 45 52',
  ]);
});

test('solve reports the dead end of that order, typed out as a flag', async () => {
  const order = '(2,-1) (1,-2) (-1,-2) (-2,-1) (-2,1) (-1,2) (1,2) (2,1)';
  const { stdout } = await knightmark(['solve', '3,4', '--tie-break', order]);
  expect(stdout).toContain('dead end at move 60');
});

test.each([
  [['--method', 'roget']],
  [['--method', 'de-moivre', '--board', '7x9']],
  [['--board', '100x100', '--closed']],
  [['--board', '.xx./xxxx/xxxx/.xx.', '--method', 'euler']],
])('what solve %j prints passes verify', async (flags) => {
  const { stdout } = await knightmark(['solve', '2,2', ...flags]);
  const { json, exitCode } = await knightmarkJson(['verify', '--case', '2,2', ...flags], { input: stdout });
  expect({ exitCode, verdict: json.verdict }).toEqual({ exitCode: 0, verdict: 'accepted' });
  expect(json.details.departures).toBe(json.details.excused);
});

test("solve finishes a student's dead end by Euler's method, and explains it in Spanish", async () => {
  const from = fixture('outputs/tour/dead-end.txt');
  const args = ['solve', '3,4', '--method', 'euler', '--from', from, '--explain', '--locale', 'es'];
  const { stdout, exitCode } = await knightmark(args);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/invertir.*el camino ya tiene 64.*el recorrido es cerrado/s);
});

test('solve draws a picture', async () => {
  const { stdout } = await knightmark(['solve', '1,1', '--board', '5x6', '--format', 'svg']);
  expect(stdout).toMatch(/^<svg.*>30<.*<\/svg>$/s);
});

test.each([
  [['1,1', '--board', '5x5', '--closed'], 1, /Schwenk/],
  [['1,2', '--board', '5x5'], 1, /colour/],
  [['1,1', '--board', '4x4'], 1, /exhaustive search/],
  [['1,1', '--board', '6x6', '--method', 'roget'], 2, /does not apply/],
  [['9,1'], 2, /off the board/],
])('solve %j exits with %i and says why', async (args, code, reason) => {
  const { stdout, stderr, exitCode } = await knightmark(['solve', ...args]);
  expect(exitCode).toBe(code);
  expect((stdout + stderr).split('\n')).toEqual([expect.stringMatching(reason)]);
});
