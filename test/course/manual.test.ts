import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { knightmark } from '../support/in-process.js';
import { sandboxFlags } from '../support/needs.js';
import { course } from './support.js';

test('check shows what a manual criterion asks, and the mark out of the rest', async () => {
  const description = 'Explain why n < 3n.';
  const { cwd } = course(
    { rubric: { answers: 80, report: { points: 20, manual: true, description } } },
    { 'main.js': "console.log(3 * require('fs').readFileSync(0, 'utf8'));\n" },
  );
  const env = { GITHUB_STEP_SUMMARY: join(cwd, '.summary') };
  const run = await knightmark(['check', '--format', 'github', ...sandboxFlags()], { cwd, env });
  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  expect(run.exitCode).toBe(0);
  expect(run.stdout).toContain('Triple: 80 of 80, with 20 pending');
  expect(run.stdout).toContain(description);
  expect(read('.summary')).toContain('## knightmark: 80 of 80, with 20 pending');
  expect(read('reports/check/report.html')).toContain('<b>80</b> of 80, with 20 pending');
  expect(read('reports/check/report.html')).toContain('Explain why n &lt; 3n.');
  expect(JSON.parse(read('reports/check/result.json'))).toMatchObject({
    score: 80,
    criteria: [{ score: 80 }, { score: null, max: 20, description }],
  });
});
