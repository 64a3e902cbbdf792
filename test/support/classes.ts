import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture, knightmark, scratch } from './cli.js';
import { knightmark as inProcess } from './in-process.js';
import { COMPILERS, needs, sandboxFlags } from './needs.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Runs `grade`, and gives its output folder and each submission's full result by id. `command` is how to run it. */
export async function gradeClass(folder, args = [], { command = inProcess, ...options } = {}) {
  const out = join(scratch(), 'out');
  const run = await command(['grade', folder, '--out', out, ...sandboxFlags(), ...args], options);
  if (run.exitCode === 2) throw new Error(run.stderr);
  const { submissions } = readJson(join(out, 'results.json'));
  const results = Object.fromEntries(submissions.map(({ id, result }) => [id, readJson(join(out, result))]));
  return { ...run, out, results };
}

/**
 * Grades `fixtures/classes/<name>/` once, with the built command, and makes a test of each entry of `<name>.expected.json`:
 * `{ language, status, score (a number, null or [low, high]), findings?, without?, verdicts? }`.
 * Returns a function that gives the graded class, for further tests.
 */
export function testClass(name, { args = [], programs = [] } = {}) {
  const expectations = readJson(fixture('classes', `${name}.expected.json`));
  let grading = null;
  const graded = () => {
    grading ??= gradeClass(fixture('classes', name), args, { command: knightmark });
    return grading;
  };

  test(`every submission in ${name} has an expected result`, async (context) => {
    needs(context, ...programs);
    expect(Object.keys((await graded()).results).sort()).toEqual(Object.keys(expectations).sort());
  });
  for (const [id, expected] of Object.entries(expectations)) {
    test(`${name}: ${id}`, async (context) => {
      needs(context, ...programs, COMPILERS[expected.language] ?? 'node');
      const { results, out } = await graded();
      expectResult(results[id], expected);
      const page = readJson(join(out, 'results.json')).submissions.find((row) => row.id === id).result;
      expect(readFileSync(join(out, page, '../report.html'), 'utf8')).toContain('</html>');
    });
  }
  return graded;
}

export function expectResult(result, { language, status, score, findings = [], without = [], verdicts }) {
  const codes = result.findings.map((finding) => finding.code);
  const seen = JSON.stringify({ score: result.score, findings: result.findings });
  expect({ language: result.language, status: result.status }, seen).toEqual({ language, status });
  if (Array.isArray(score)) {
    expect(result.score, seen).toBeGreaterThanOrEqual(score[0]);
    expect(result.score, seen).toBeLessThanOrEqual(score[1]);
  } else {
    expect(result.score, seen).toBe(score);
  }
  expect(codes).toEqual(expect.arrayContaining(findings));
  expect(codes.filter((code) => without.includes(code))).toEqual([]);
  if (verdicts) {
    expect([...new Set(result.cases.map(({ verdict }) => verdict))].sort()).toEqual([...verdicts].sort());
  }
}
