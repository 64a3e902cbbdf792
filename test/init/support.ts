import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { scratch } from '../support/cli.js';
import { knightmark } from '../support/in-process.js';

export const SOURCE = 'git+https://git.example.invalid/course/knightmark.git#v1';

/** An `input-output` course with one hidden test. */
export const SUMS = {
  'knightmark.yaml': 'formatVersion: 1\nextends: input-output\noptions: { tests: t, hidden: [secret] }\n',
  't/a.in': '1 2\n',
  't/a.out': 'The sum is 3\n',
  't/b.in': '10 25\n',
  't/b.out': 'The sum is 35\n',
  't/c.in': '7 -9\n',
  't/c.out': 'The sum is -2\n',
  't/secret.in': '987654 3\n',
  't/secret.out': 'The sum is 987657\n',
};

export async function init(flags, cwd = scratch()) {
  const run = await knightmark(['init', '--source', SOURCE, ...flags], { cwd });
  expect([run.exitCode, run.stderr]).toEqual([0, '']);
  return { ...run, cwd, read: (path) => readFileSync(join(cwd, path), 'utf8') };
}

/** A course whose module takes its cases from the names of the files in `folder`, an expression. */
export function courseWithModule(folder) {
  return {
    'knightmark.yaml': 'formatVersion: 1\nexercise: ./echo.mjs\n',
    'cases/a.txt': '1',
    'echo.mjs': `import { readdirSync } from 'node:fs';
      export default {
        id: 'echo', rubric: { answers: 100 }, messages: { en: {} },
        configure: () => ({
          cases: () => readdirSync(${folder}).map((name) => name.replace('.txt', '')),
          input: (id) => ({ lines: [id] }),
          judge: () => ({ verdict: 'accepted', credit: 1 }),
        }),
      };`,
  };
}
