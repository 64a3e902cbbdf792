import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { testClass } from '../../support/classes.js';
import { fixture, root, scratch } from '../../support/cli.js';
import { knightmark, knightmarkJson } from '../../support/in-process.js';
import { needs } from '../../support/needs.js';
import { CASE, UNSOLVABLE } from './support.js';

const PUZZLE = ['--assignment', 'sliding-puzzle'];
const expected = JSON.parse(readFileSync(fixture('outputs/puzzle/expected.json'), 'utf8'));

describe('verify', () => {
  test('every sample output has an expected verdict', () => {
    const samples = readdirSync(fixture('outputs/puzzle')).filter((name) => name.endsWith('.txt'));
    expect(Object.keys(expected).sort()).toEqual(samples.sort());
  });

  test.for(Object.entries(expected))('%s', async ([file, { case: id, verdict, ...details }]) => {
    const run = await knightmarkJson(['verify', fixture('outputs/puzzle', file), ...PUZZLE, '--case', id]);
    expect(run.json).toMatchObject({ id, verdict, details });
    expect(run.exitCode).toBe(verdict === 'accepted' ? 0 : 1);
  });
});

describe('solve', () => {
  test('prints what verify accepts, with no case named', async () => {
    const solved = await knightmark(['solve', CASE, ...PUZZLE]);
    const { json } = await knightmarkJson(['verify', ...PUZZLE], { input: solved.stdout });
    expect(json).toMatchObject({ id: CASE, verdict: 'accepted', details: { moves: 8 } });
  });

  test('says why a board has no solution', async () => {
    const { exitCode, stdout } = await knightmark(['solve', UNSOLVABLE, ...PUZZLE]);
    expect([exitCode, stdout]).toEqual([1, expect.stringContaining('1 pair of tiles is out of order')]);
  });

  test('refuses a malformed board in one line', async () => {
    const { exitCode, stderr } = await knightmark([
      'solve',
      '1 2 3/4 5 5/7 8 0',
      ...PUZZLE,
      '--locale',
      'es',
    ]);
    expect([exitCode, stderr]).toEqual([
      2,
      expect.stringMatching(/^.*el 5 más de una vez, y le falta el 6\.$/),
    ]);
  });
});

describe('check', () => {
  const model = join(root, 'reference/sliding-puzzle/models/sliding-puzzle');

  test('gives the model submission full marks', async (context) => {
    needs(context, 'javac');
    const { json, exitCode } = await knightmarkJson(['check', model, ...PUZZLE]);
    expect([exitCode, json.status, json.score, json.findings]).toEqual([0, 'graded', 100, []]);
  });

  test('leaves the method and the written report to a person, on the boards of a private seed', async (context) => {
    needs(context, 'python3');
    const yaml =
      'formatVersion: 1\nextends: sliding-puzzle-manual\nlanguages: [python]\noptions: { seed: 2025 }\n';
    const program = fixture('classes/puzzle/reads-to-the-end-goal-first');
    const { json } = await knightmarkJson(['check', program], { cwd: scratch({ 'knightmark.yaml': yaml }) });
    expect(json.status).toBe('needs-review');
    expect(json.criteria.map(({ id, score }) => [id, score])).toEqual([
      ['answers', 50],
      ['comments', 10],
      ['branch-and-bound', null],
      ['report', null],
    ]);
  });
});

testClass('puzzle', { args: ['--assignment', fixture('classes/puzzle.yaml')] });
