import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openPage, overflows } from '../../support/browser.js';
import { testClass } from '../../support/classes.js';
import { fixture, root, scratch } from '../../support/cli.js';
import { knightmark, knightmarkJson } from '../../support/in-process.js';
import { needs, sandboxFlags } from '../../support/needs.js';
import { courseWith, load } from './support.js';

const example = join(root, 'examples/average/knightmark.yaml');
const graded = testClass('average', { args: ['--assignment', example], programs: ['python3'] });
const DOUBLE = 'print(2 * int(input()))\n';

test('the report marks the first difference, and keeps what was printed as text', async (context) => {
  needs(context, 'python3', 'g++');
  const report = join((await graded()).out, 'divides-whole/report.html');
  const { page, problems } = await openPage(context, report, { viewport: { width: 380, height: 800 } });
  expect(await page.locator('.comparison pre').allTextContents()).toEqual([
    '4\n10 2 3 8',
    'Average of 4 numbers: 5.75\nLargest: 10',
    'The average is 5\n<The largest> is 10',
  ]);
  expect(await page.locator('.comparison mark').allTextContents()).toEqual(['5.75', '5']);
  expect(await overflows(page)).toBe(false);
  expect(problems).toEqual([]);
});

test('a hidden case shows its student only the verdict, and the instructor everything', async (context) => {
  needs(context, 'python3', 'fpc');
  const { out, results } = await graded();
  const secrets = /secret|-41|-14\.00/;
  expect(JSON.stringify(results['starts-at-zero'])).toMatch(secrets);
  expect(readFileSync(join(out, 'starts-at-zero/report.html'), 'utf8')).not.toMatch(secrets);

  const cwd = scratch();
  const program = fixture('classes/average/starts-at-zero.pas');
  const { stdout } = await knightmark(['check', program, '--assignment', example, '--format', 'junit'], {
    cwd,
  });
  expect(stdout).toContain('name="hidden-1"><failure message="Wrong answer">');
  const written = ['result.json', 'report.html'].map((name) =>
    readFileSync(join(cwd, 'reports/check', name), 'utf8'),
  );
  expect([stdout, ...written].join().replace(/[0-9a-f]{64}/g, '')).not.toMatch(secrets);
});

test('one case alone gets the verdict that it has among the others', async (context) => {
  needs(context, 'python3');
  const cwd = courseWith(['2', '5', '9'], (n) => 2 * n, {
    files: { 'main.py': 'print("Times 2:", 2 * int(input()))\n' },
  });
  expect((await knightmarkJson(['check', '--case', 't3'], { cwd })).json.cases).toMatchObject([
    { id: 't3', credit: 1 },
  ]);
});

test('solve prints the expected output, and verify finds the case of a pasted session', async () => {
  const cwd = courseWith(['2', '5', '9'], (n) => `Double: ${2 * n}`);
  expect((await knightmark(['solve', 't2'], { cwd })).stdout).toBe('Double: 10');
  const pasted = await knightmarkJson(['verify'], { cwd, input: 'Type 1 number: 9\r\nIts double is 18\r\n' });
  expect(pasted.json).toMatchObject({ id: 't3', verdict: 'accepted' });
  const wrong = await knightmark(['verify'], { cwd, input: 'Number: 9\nIt is 17\n' });
  expect(wrong.exitCode).toBe(1);
  expect(wrong.stdout).toContain('  Printed\n  | It is 17\n  |       ^^');
});

test('weights count, an edited test regrades, and the reports outlive the tests', async (context) => {
  needs(context, 'python3');
  const rest = 'cases: [t1, { id: t2, weight: 3 }]';
  const cwd = courseWith(['2', '5'], (n) => 2 * n, {
    rest,
    files: { 'class/ana.py': DOUBLE, 'class/bo.py': '' },
  });
  async function scoreAfter(...command) {
    await knightmark(command, { cwd });
    return JSON.parse(readFileSync(join(cwd, 'out/ana/result.json'), 'utf8')).score;
  }
  const grade = ['grade', 'class', '--out', 'out', ...sandboxFlags()];
  expect(await scoreAfter(...grade)).toBe(100);
  writeFileSync(join(cwd, 'tests/t2.out'), '11\n');
  expect(await scoreAfter(...grade)).toBe(25);
  rmSync(join(cwd, 'tests'), { recursive: true });
  rmSync(join(cwd, 'out/ana/result.json'));
  expect(await scoreAfter('report', 'out')).toBe(25);
});

test('the class page asks about other words once for all who print them', async (context) => {
  needs(context, 'python3');
  const says = (yes, no) => `print("${yes}" if int(input()) % 2 else "${no}")\n`;
  const files = {
    'class/ana.py': says('impar', 'par'),
    'class/bo.py': says('IMPAR', 'Par.'),
    'class/cy.py': says('odd', 'even'),
  };
  const cwd = courseWith(['2', '5', '8'], (n) => (n % 2 ? 'odd' : 'even'), { files });
  await knightmark(['grade', 'class', '--out', 'out', ...sandboxFlags()], { cwd });
  const { page } = await openPage(context, join(cwd, 'out/index.html'));
  expect(await page.locator('.question').allTextContents()).toEqual([
    expect.stringMatching(/add "impar": "odd", "par": "even" to options.meanings.* ana, bo$/),
  ]);
});

test('a program that reads to the end gets the input as the file has it, however long', async (context) => {
  needs(context, 'python3');
  const files = {
    'tests/short.in': 'abc',
    'tests/short.out': '3',
    'tests/long.in': 'ab\n'.repeat(50_000),
    'tests/long.out': '150000',
    'main.py': 'import sys\nprint(len(sys.stdin.read()))\n',
  };
  expect((await knightmarkJson(['check'], { cwd: courseWith([], null, { files }) })).json.score).toBe(100);
});

describe('a model', () => {
  test.for([
    [
      'does not build',
      'model.c',
      'int main(void) { return 0 }\n',
      /model\.c does not build: .*error: expected/,
    ],
    [
      'crashes',
      'model.py',
      'print(1 // (int(input()) - 5))\n',
      /test t2, the model crashed: .*Zero|crashed: .*zero/,
    ],
    [
      'varies',
      'model.py',
      'import os\ninput()\nprint(os.urandom(8).hex())\n',
      /test t1, the model gave two different outputs/,
    ],
    ['wants more', 'model.py', 'input()\nprint(input("More: "))\n', /test t1, the model wanted more input/],
    ['is silent', 'model.py', 'input()\n', /the model printed no answer/],
  ])('that %s stops the command with one line', async ([, name, code, message], context) => {
    needs(context, 'python3', 'gcc');
    const cwd = courseWith(['2', '5'], null, { options: `model: ${name}`, files: { [name]: code } });
    const { exitCode, stderr } = await knightmark(['check', scratch({ 'main.py': DOUBLE })], { cwd });
    expect(exitCode).toBe(2);
    expect(stderr).toMatch(/^knightmark: knightmark.yaml, line 3, options.model: [^\n]*$/);
    expect(stderr).toMatch(message);
  });
});

describe('the folder of tests', () => {
  test.each([
    ['no test', { 'tests/notes.txt': '' }, '', 'io.no-tests'],
    ['no output and no model', { 'tests/a.in': '1' }, '', 'io.no-output'],
    [
      'an output with no input',
      { 'tests/a.in': '1', 'tests/a.out': '1', 'tests/b.out': '1' },
      '',
      'io.no-input',
    ],
    [
      'a hidden name that no test has',
      { 'tests/a.in': '1', 'tests/a.out': '1' },
      'hidden: [secert]',
      'io.hides-nothing',
    ],
    ['another name', { 'tests/a.in': '1' }, 'tests: pruebas', 'cli.no-such-path'],
  ])('with %s is refused', async (_, files, options, code) => {
    await expect(load(courseWith([], null, { options, files }))).rejects.toMatchObject({ because: { code } });
  });

  test('may be saved by Notepad, and have folders', async () => {
    const clean = courseWith([], null, {
      options: 'hidden: [secret]',
      files: {
        'tests/2.in': '1\n2\n',
        'tests/2.out': 'sí\n',
        'tests/10.in': '3\n',
        'tests/10.out': 'no\n',
        'tests/secret/1.in': '',
        'tests/secret/1.out': 'no\n',
      },
    });
    const saved = scratch();
    cpSync(clean, saved, { recursive: true });
    rmSync(join(saved, 'tests/2.in'));
    writeFileSync(join(saved, 'tests/2.IN.txt'), '\ufeff1\r\n2\r\n');
    writeFileSync(join(saved, 'tests/2.out'), Buffer.from('\ufeffsí\r\n', 'utf16le'));
    const [one, other] = [await load(clean), await load(saved)];
    expect(one.settings).toMatchObject({ cases: ['2', '10', 'secret/1'], hidden: ['secret/1'] });
    expect(other.runHash).toBe(one.runHash);
  });
});
