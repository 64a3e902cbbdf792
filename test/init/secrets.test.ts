import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { loadAssignment } from '../../src/assignment/load.js';
import { assignmentFile } from '../support/assignments.js';
import { scratch } from '../support/cli.js';
import { knightmark, knightmarkJson } from '../support/in-process.js';
import { needs } from '../support/needs.js';
import { courseWithModule, init, SOURCE, SUMS } from './support.js';

const MODEL = `// the model itself
const [a, b] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number);
console.log('The sum is', a + b);`;
const WITH_MODEL = {
  ...Object.fromEntries(Object.entries(SUMS).filter(([path]) => !path.endsWith('.out'))),
  'knightmark.yaml': SUMS['knightmark.yaml'].replace('tests: t', 'tests: t, model: solved.js'),
  'solved.js': MODEL,
};

function filesThatHold(pattern, folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath ?? entry.path, entry.name)))
    .filter((path) => pattern.test(path + readFileSync(join(folder, path), 'latin1')));
}

test('neither the model nor a hidden test is published, and a student can check the rest', async () => {
  const flags = ['--assignment', join(scratch(WITH_MODEL), 'knightmark.yaml'), '--language', 'javascript'];
  const { cwd, read, stdout } = await init([...flags, '--platform', 'classroom50']);
  expect(filesThatHold(/secret\.(in|out)|- secret|"secret"|98765|solved\.js|the model itself/, cwd)).toEqual(
    [],
  );
  expect(stdout).toContain('.classroom50/ has the visible cases only');
  expect(read('README.md')).toMatch(/run on 4 cases.*\n.*1 is hidden/);

  writeFileSync(join(cwd, 'main.js'), MODEL);
  const { json } = await knightmarkJson(['check'], { cwd });
  expect([json.score, json.cases.map(({ id }) => id)]).toEqual([100, ['a', 'b', 'c']]);
});

test("git takes no bundle with a hidden case, even under the instructor's own .gitignore", async (context) => {
  needs(context, 'git');
  const file = assignmentFile('cases: [{ id: "7,2", hidden: true }, { id: "1,1", weight: 2 }]');
  const { cwd, stdout } = await init(
    ['--assignment', file, '--platform', 'vpl'],
    scratch({ '.gitignore': '*.o' }),
  );
  expect(stdout).toContain("a student's program can read them unless");
  expect(filesThatHold(/["' ]7,2["'\n]/, cwd)).toEqual([]);
  await execa('git', ['init'], { cwd });
  const { stdout: untracked } = await execa('git', ['status', '--short'], { cwd });
  expect(untracked).toContain('README.md');
  expect(untracked).not.toContain('.vpl');
});

test('the seed that would give a hidden case away is not published', async () => {
  const { problem } = await loadAssignment('sudoku', { options: { seed: 'private-seed' } });
  const [open, hidden] = problem.cases();
  const text = `formatVersion: 1\nextends: sudoku\noptions: { seed: private-seed }\ncases: [${open}, { id: ${hidden}, hidden: true }]`;
  const { cwd } = await init(['--assignment', join(scratch({ 'a.yaml': text }), 'a.yaml')]);
  expect(filesThatHold(new RegExp(`private-seed|${hidden}`), cwd)).toEqual([]);
});

const echo = courseWithModule("new URL('./cases/', import.meta.url)");
const hiding = (id) => `${echo['knightmark.yaml']}cases: [a, { id: ${id}, hidden: true }]`;

test("a module's file that is named after a hidden case stays behind", async () => {
  const course = scratch({ ...echo, 'knightmark.yaml': hiding('b'), 'cases/b.txt': '2' });
  const { cwd } = await init(['--assignment', join(course, 'knightmark.yaml')]);
  expect(readdirSync(join(cwd, 'cases'))).toEqual(['a.txt']);
});

test.for([
  ['the folder holds the model', WITH_MODEL, '.', /This folder holds the model solution \(solved\.js\)/],
  ['the folder holds hidden tests', SUMS, '.', /This folder holds hidden cases \(t\)/],
  [
    'hidden tests are provided',
    { ...SUMS, 'knightmark.yaml': `${SUMS['knightmark.yaml']}provided: [t]` },
    'out',
    /students would get hidden cases \(t\)/,
  ],
  [
    "a module's data holds a hidden case",
    { ...echo, 'knightmark.yaml': hiding('b.x'), 'cases/b.txt.x': '2' },
    'out',
    /hold the hidden case b\.x/,
  ],
])('nothing is written when %s', async ([, files, folder, reason]) => {
  const cwd = scratch(files);
  const { exitCode, stderr } = await knightmark(['init', folder, '--source', SOURCE], { cwd });
  expect([exitCode, existsSync(join(cwd, folder, 'README.md'))]).toEqual([2, false]);
  expect(stderr).toMatch(reason);
});
