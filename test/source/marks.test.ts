import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testClass } from '../support/classes.js';
import { fixture, root, scratch } from '../support/cli.js';
import { knightmarkJson } from '../support/in-process.js';
import { needs } from '../support/needs.js';

const graded = testClass('source', { programs: ['gcc', 'python3'] });

test('the report lists each routine with its lines and its callers', async (context) => {
  needs(context, 'gcc', 'python3');
  const { out } = await graded();
  const { submissions } = JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'));
  const { result } = submissions.find(({ id }) => id === 'loops-by-macros');
  const text = readFileSync(join(out, result, '../report.html'), 'utf8').replace(/(<[^>]+>|\s)+/g, ' ');
  expect(text).toContain('salta 5–8 salidas, mejor');
});

test('a ban is for review, until the assignment says what it costs', async (context) => {
  needs(context, 'python3');
  const bans =
    'formatVersion: 1\ncases: ["1,1"]\nsource:\n  bans: { arrays: true, recursion: true, imports: [itertools] }\n';
  const check = async (yaml) => {
    const cwd = scratch({ 'knightmark.yaml': yaml });
    const program = fixture('classes', 'similarity', 'python-sets.py');
    return (await knightmarkJson(['check', program], { cwd })).json;
  };

  const open = await check(bans);
  expect(open).toMatchObject({ status: 'needs-review', score: 100 });
  expect(open.findings.map(({ code, values }) => `${code} ${values.line}`)).toEqual([
    'banned-array 6',
    'banned-array 7',
    'banned-array 11',
    'banned-import 4',
  ]);
  const settled = await check(`${bans}deductions: { banned-array: 5, banned-import: 2 }\n`);
  expect(settled).toMatchObject({ status: 'graded', score: 93 });
});

test("the puzzle's comments criterion is full for the model, and empty without its comments", async (context) => {
  needs(context, 'javac');
  const model = join(root, 'reference/sliding-puzzle/models/sliding-puzzle');
  const stripped = readdirSync(model).map((name) => [
    name,
    readFileSync(join(model, name), 'utf8').replace(
      /\/\*[\s\S]*?\*\/|\/\/.*/g,
      '// TODO Auto-generated method stub\n',
    ),
  ]);
  const commentsOf = async (folder) => {
    const { json } = await knightmarkJson([
      'check',
      folder,
      '--assignment',
      'sliding-puzzle',
      '--case',
      '1 2 3/4 5 6/7 0 8',
    ]);
    const { score, max } = json.criteria.find(({ id }) => id === 'comments');
    return score / max;
  };
  expect(await commentsOf(model)).toBe(1);
  expect(await commentsOf(scratch(Object.fromEntries(stripped)))).toBe(0);
});
