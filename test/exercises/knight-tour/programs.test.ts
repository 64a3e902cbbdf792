import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { knightTour } from '../../../src/exercises/knight-tour/index.js';
import { wordsFor } from '../../../src/messages/index.js';
import { assignmentFile } from '../../support/assignments.js';
import { fixture, scratch } from '../../support/cli.js';
import { knightmark } from '../../support/in-process.js';
import { needs, sandboxFlags } from '../../support/needs.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const EXPECTED = readJson(fixture('classes', 'tour.expected.json'));
const words = wordsFor('en', knightTour.messages);

/** These run into the time limit, so they get a short one and few starts. */
const SLOW = ['hangs-after-board', 'search-snapshot', 'slow-search'];
const SHORT =
  'cases: ["1,1", "2,5", "6,3"]\nlimits: { cpuSeconds: 0.25, wallSeconds: 10, stuckSeconds: 1.5 }';

/** The result, and the code of the finding that the terminal shows as the first thing to fix. */
async function check(program) {
  const out = scratch();
  const assignment = assignmentFile(SLOW.includes(program) ? SHORT : '');
  const flags = ['--assignment', assignment, '--out', out, ...sandboxFlags()];
  const { stdout } = await knightmark(['check', fixture('classes', 'tour', program), ...flags]);
  const result = readJson(join(out, 'result.json'));
  const advice = stdout.split(words.say('report.first-fix'))[1]?.trim();
  const first = result.findings.find(({ code, values }) => advice?.startsWith(words.say(code, values)));
  return { ...result, first: first?.code, stdout };
}

test('every program has an expected result', () => {
  expect(readdirSync(fixture('classes', 'tour')).sort()).toEqual(Object.keys(EXPECTED).sort());
});

test.for(Object.keys(EXPECTED))('check %s', async (program, context) => {
  needs(context, 'gcc', 'python3');
  const expected = EXPECTED[program];
  const { status, score, findings, first, stdout } = await check(program);
  const codes = findings.map(({ code }) => code);

  if (expected.status) expect(status, stdout).toBe(expected.status);
  const range = expected.score ?? (status === 'graded' && expected.scoreIfGraded);
  if (range) {
    expect(score, stdout).toBeGreaterThanOrEqual(range[0]);
    expect(score, stdout).toBeLessThanOrEqual(range[1]);
  }
  if (expected.first) expect(expected.first, stdout).toContain(first);
  for (const code of expected.has ?? []) expect(codes, stdout).toContain(code);
  for (const code of expected.lacks ?? []) expect(codes, stdout).not.toContain(code);
});
