import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test, vi } from 'vitest';
import { cliPath, knightmark } from '../../support/cli.js';
import { knightmark as inProcess } from '../../support/in-process.js';
import { needs, sandboxFlags } from '../../support/needs.js';
import { contentsOf, course, HALF_RIGHT, marksIn, RIGHT } from './course.js';

/** Keeps a run going for about a second, however fast the machine is. */
const SLOW = `import time\nend = time.time() + 0.5\nwhile time.time() < end: pass\n${RIGHT}`;

describe('a run that is stopped', () => {
  const cwd = course({ 'class/ana.py': RIGHT, 'class/bo.py': SLOW, 'class/cy.py': HALF_RIGHT });
  const command = (out) => ['grade', 'class', '--out', out, '--jobs', '1', ...sandboxFlags()];
  const grade = (out, options) => knightmark(command(out), { cwd, ...options });
  const untilAnaIsGraded = (out) =>
    vi.waitUntil(() => existsSync(join(cwd, out, 'ana/source.html')), { timeout: 120_000, interval: 5 });
  let undisturbed = null;

  async function expectToResume(out) {
    undisturbed ??= inProcess(command('undisturbed'), { cwd });
    await undisturbed;
    const resumed = await grade(out);
    expect(resumed.exitCode, resumed.stderr).toBe(0);
    expect(marksIn(join(cwd, out))).toEqual({
      ana: [100, 'graded'],
      bo: [100, 'graded'],
      cy: [50, 'graded'],
    });
    expect(contentsOf(join(cwd, out))).toEqual(contentsOf(join(cwd, 'undisturbed')));
    return resumed;
  }

  test('by kill -9 keeps others out while it lives, and then goes on where it stopped', async (context) => {
    needs(context, 'python3');
    const first = grade('killed', { env: { TMPDIR: course({}) } });
    await untilAnaIsGraded('killed');
    first.kill('SIGSTOP');
    const second = await grade('killed');
    first.kill('SIGKILL');
    await first;
    expect(second).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('Another run') });
    expect(await knightmark(['report', 'killed'], { cwd })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('was stopped'),
    });
    expect((await expectToResume('killed')).stdout).toContain('2 run now; 1 kept');
  });

  test('by Ctrl-C remembers no half-run program', async (context) => {
    needs(context, 'python3');
    const first = grade('interrupted', { detached: true });
    await untilAnaIsGraded('interrupted');
    await new Promise((resolve) => setTimeout(resolve, 150));
    process.kill(-first.pid, 'SIGINT');
    expect(await first).toMatchObject({
      exitCode: 130,
      stderr: expect.stringContaining('Run the same command'),
    });
    await expectToResume('interrupted');
  });

  test('by a lack of room says so, and leaves nothing half-written', async (context) => {
    needs(context, 'python3');
    // A cap of 8 KB on each file stands in for a full disk: a report is larger.
    const capped = [
      '-c',
      'ulimit -S -f 16 && exec "$@"',
      'sh',
      process.execPath,
      cliPath,
      ...command('full'),
    ];
    const first = await execa('sh', capped, { cwd, reject: false, env: { LC_ALL: 'C.UTF-8' } });
    expect(first).toMatchObject({
      exitCode: 3,
      stderr: expect.stringMatching(/no room to write full\/ana\/report.html/),
    });
    expect(Object.keys(contentsOf(join(cwd, 'full')))).toEqual(['ana/result.json']);
    await expectToResume('full');
  });
});

test('the default output folder is never read back, nor shared by two classes', async () => {
  const cwd = course({ 'ana.pdf': '', 'a/class/bo.pdf': '', 'b/class/cy.pdf': '' });
  const grade = (path) => inProcess(['grade', path, ...sandboxFlags()], { cwd });
  for (const path of ['a/class', 'b/class', '.', 'b/class/']) await grade(path);
  const graded = readdirSync(join(cwd, 'reports')).map((name) =>
    Object.keys(marksIn(join(cwd, 'reports', name))),
  );
  expect(graded).toEqual([['bo'], ['cy'], ['a', 'ana', 'b']]);
});

test('a missing compiler is exit code 3, with no score', async () => {
  const cwd = course({ 'class/ana.c': 'int main(void) { return 0; }' });
  const run = await knightmark(['grade', 'class', '--out', 'out', '--sandbox', 'none'], {
    cwd,
    env: { PATH: '' },
  });
  expect(run).toMatchObject({ exitCode: 3, stdout: expect.stringMatching(/Not graded.*\n {2}ana: /) });
  expect(marksIn(join(cwd, 'out'))).toEqual({ ana: [null, 'not-graded'] });
});

test.each([
  [['grade', 'nowhere'], 'no file or folder at nowhere'],
  [['grade', 'empty'], 'holds no submissions'],
  [['grade', 'class', '--out', 'double.mjs/out'], 'cannot be written'],
  [['grade', 'class', '--out', '/proc/knightmark/out'], 'cannot be written'],
  [['grade', 'class', '--gradebook', 'nowhere.csv'], 'no file or folder at nowhere.csv'],
  [['grade', 'class', '--assignment', 'class/ana/knightmark.yaml'], 'submission'],
  [['report', 'class'], 'not an output folder'],
])('%s gets one line and exit code 2', async (args, words) => {
  const cwd = course({
    'class/ana/a.py': RIGHT,
    'class/ana/knightmark.yaml': 'formatVersion: 1',
    'empty/.keep': '',
  });
  const run = await knightmark([...args, ...(args[0] === 'grade' ? ['--sandbox', 'none'] : [])], { cwd });
  expect(run).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringMatching(/^knightmark: [^\n]*$/),
  });
  expect(run.stderr).toContain(words);
  expect(readdirSync(join(cwd, 'class'))).toEqual(['ana']);
});

test('--only keeps the language that the class was graded in', async (context) => {
  needs(context, 'python3');
  const cwd = course({ 'class/ana.py': RIGHT, 'class/bo.py': RIGHT });
  const grade = (...flags) =>
    inProcess(['grade', 'class', '--out', 'out', ...sandboxFlags(), ...flags], { cwd });
  await grade('--locale', 'es');
  const before = contentsOf(join(cwd, 'out'));
  expect((await grade('--only', 'ana')).exitCode).toBe(0);
  expect(contentsOf(join(cwd, 'out'))).toEqual(before);
});
