import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadAssignment } from '../../src/assignment/load.js';
import { assignmentFile } from '../support/assignments.js';
import { root, scratch } from '../support/cli.js';
import { knightmark, knightmarkJson } from '../support/in-process.js';
import { COMPILERS, needs } from '../support/needs.js';
import { courseWithModule, init, SOURCE } from './support.js';

test.for(Object.entries(COMPILERS))(
  'the %s starter builds and does not pass',
  async ([language, compiler], context) => {
    needs(context, compiler);
    const { cwd } = await init(['--language', language, '--locale', 'es', '--platform', 'none']);
    const { json, exitCode } = await knightmarkJson(['check', '--case', '3,5'], { cwd });
    expect([exitCode, json.language, json.score, json.cases[0].verdict]).toEqual([
      1,
      language,
      0,
      'no-answer',
    ]);
  },
);

test('the statement is made from the real settings, in the language asked for', async () => {
  const lines = 'options: { board: 6x6, closed: true }\npassMark: 70\nsource: { bans: { recursion: true } }';
  const dialogue =
    'dialogue: { start: "{column};{row}" }\nrubric: { answers: 80, informe: { points: 20, manual: true } }';
  const { read } = await init(['--assignment', assignmentFile(`${lines}\n${dialogue}`), '--locale', 'es']);
  const statement = read('README.md');
  for (const words of [
    '6 filas y 6 columnas',
    '6;1',
    'No uses recursión',
    '| Respuestas | 80 |',
    '70 sobre 100',
    SOURCE,
  ]) {
    expect(statement).toContain(words);
  }
  expect(statement).not.toMatch(/rutinas|\{\w+\}|init\./);
});

test.for([
  'knight-tour',
  'sliding-puzzle-manual',
  join(root, 'fixtures/exercises/plain-queens/knightmark.yaml'),
])(
  'the file written for assignment %# grades as the original does, and so do its comments once uncommented',
  async (name) => {
    const { cwd, read } = await init(['--assignment', name]);
    const hashIn = async (flags) =>
      (await knightmarkJson(['check', scratch({ 'notes.txt': 'none' }), ...flags], { cwd })).json.provenance
        .assignmentHash;
    expect(await hashIn([])).toBe(await hashIn(['--assignment', name]));
    expect(read('knightmark.yaml')).toMatch(/^passMark: 100$/m);

    const uncommented = read('knightmark.yaml').replace(/^# (\w+:(\n# {2,}.*)+)/gm, (_, block) =>
      block.replace(/^# /gm, ''),
    );
    writeFileSync(join(cwd, 'knightmark.yaml'), uncommented);
    expect(uncommented).toMatch(/^late:/m);
    expect(await hashIn([])).toMatch(/^[\da-f]{64}$/);
  },
);

test("the exercise's flags go into the file, and a language is added to those allowed", async () => {
  const { cwd } = await init(['--assignment', 'sliding-puzzle', '--seed', 'term-2', '--language', 'python']);
  const { settings } = await loadAssignment(join(cwd, 'knightmark.yaml'));
  expect(settings).toMatchObject({ options: { seed: 'term-2' }, languages: ['java', 'python'] });
});

test('no file is overwritten, and an assignment file that is there is the one used', async () => {
  const mine = { 'knightmark.yaml': 'formatVersion: 1\noptions: { board: 5x6 }\n', 'main.c': 'mine' };
  const { read, stdout, cwd } = await init(['--board', '7x7'], scratch(mine));
  expect([read('knightmark.yaml'), read('main.c')]).toEqual(Object.values(mine));
  expect(read('README.md')).toContain('5 rows and 6 columns');
  expect(stdout).toMatch(/kept +main\.c[\s\S]*not from the assignment that the flags describe/);
  expect((await init([], cwd)).stdout).not.toContain('wrote');
  expect(readdirSync(cwd)).not.toContain('.tools');
});

test('a folder that cannot be made is one line and exit 2', async () => {
  const { exitCode, stderr } = await knightmark(['init', 'taken/repo'], { cwd: scratch({ taken: '' }) });
  expect([exitCode, stderr]).toEqual([
    2,
    expect.stringMatching(/^knightmark: Nothing can be written in taken.repo: .*$/),
  ]);
});

test("the instructor's statement, files and descriptions are in the repository", async () => {
  const lines = [
    'statement: README.md',
    'provided: [main.c, data]',
    'required: [informe.pdf]',
    'rubric: { answers: 80, informe: { points: 20, manual: true, description: Explain the method. } }',
  ];
  const statement = Buffer.from('\ufeff# La peña\r\n\r\nRecorre el tablero.\r\n', 'utf16le');
  const files = { 'README.md': statement, 'main.c': '/* given */', 'data/a.txt': 'a', 'data/b.txt': 'b' };
  const { read, cwd } = await init(['--assignment', assignmentFile(lines.join('\n'), files)]);
  expect(read('README.md')).toMatch(/^# La peña\n\nRecorre el tablero\.\n\n## Example/);
  expect(read('README.md')).toMatch(/`main\.c`, `data\/`[\s\S]*`informe\.pdf`[\s\S]*Explain the method\./);
  expect([read('main.c'), read('data/b.txt')]).toEqual(['/* given */', 'b']);
  expect((await loadAssignment(join(cwd, 'knightmark.yaml'))).settings).toMatchObject({
    required: ['informe.pdf'],
    statement: join(cwd, 'statement.md'),
  });
});

test('a module comes with the folder that it reads; if its copy cannot work, nothing is left', async () => {
  const good = scratch(courseWithModule("new URL('./cases/', import.meta.url)"));
  const { read, stdout } = await init(['--assignment', join(good, 'knightmark.yaml')]);
  expect(read('cases/a.txt')).toBe('1');
  expect(stdout).toContain('There is no self-check.html: echo.mjs uses node:fs, which needs Node.');
  expect(read('README.md')).not.toContain('self-check');

  const cwd = scratch(courseWithModule("['ca', 'ses'].join('')"));
  const { exitCode, stderr } = await knightmark(['init', 'new/students', '--source', SOURCE], { cwd });
  expect([exitCode, existsSync(join(cwd, 'new'))]).toEqual([2, false]);
  expect(stderr).toMatch(/^knightmark: Nothing was written, .*no such file.*'cases'$/);
});

test('when one file cannot be put in place, the folder is left as it was', async () => {
  const cwd = scratch({ '.github': 'a file' });
  const { exitCode, stderr } = await knightmark(['init', '--source', SOURCE], { cwd });
  expect([exitCode, readdirSync(cwd)]).toEqual([2, ['.github']]);
  expect(stderr).toContain('.github');
});
