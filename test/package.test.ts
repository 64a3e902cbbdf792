import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { beforeAll, describe, expect, test } from 'vitest';
import { fixture, root, scratch } from './support/cli.js';
import { has, needs, sandboxFlags } from './support/needs.js';
import { plainEnvironment } from './support/npm.js';

const run = (cwd, file, ...args) =>
  execa(file, args, { cwd, env: plainEnvironment(), extendEnv: false, input: '' });
const npm = (cwd, ...args) => run(cwd, 'npm', ...args);

/** A copy of the project as a clone would have it: packing builds again, and other tests are using dist/. */
function copyOfProject() {
  const folder = scratch();
  const generated = ['.git', 'node_modules', 'dist', '.compiled', 'reports'].map((name) => join(root, name));
  cpSync(root, folder, { recursive: true, filter: (path) => !generated.includes(path) });
  return folder;
}

async function expectToGrade(knightmark) {
  const cwd = scratch();
  for (const name of ['javascript-colours-and-readline', 'javascript-numbered-from-zero']) {
    cpSync(fixture('classes/sample', name), join(cwd, 'class', name), { recursive: true });
  }
  await run(cwd, knightmark, 'grade', 'class', '--out', 'out', ...sandboxFlags());
  const { submissions } = JSON.parse(readFileSync(join(cwd, 'out/results.json'), 'utf8'));
  expect(submissions.map(({ score }) => score)).toEqual([100, 97]);
  expect(existsSync(join(cwd, 'out/index.html'))).toBe(true);
}

describe('installed from npm pack', () => {
  const prefix = scratch();
  const knightmark = join(prefix, 'bin/knightmark');
  const installed = join(prefix, 'lib/node_modules/knightmark');

  beforeAll(async () => {
    const project = copyOfProject();
    symlinkSync(join(root, 'node_modules'), join(project, 'node_modules'));
    await npm(project, 'pack');
    const tarball = readdirSync(project).find((name) => name.endsWith('.tgz'));
    await npm(prefix, 'install', '--global', '--prefix', prefix, join(project, tarball));
  });

  test('it grades a class', () => expectToGrade(knightmark));

  test('its notices cover the libraries that come bundled inside another', () => {
    const notices = readFileSync(join(installed, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
    const { dependencies } = JSON.parse(readFileSync(join(root, 'node_modules/tar/package.json'), 'utf8'));
    for (const name of ['tar', ...Object.keys(dependencies)])
      expect(notices).toMatch(new RegExp(`^${name} [\\d.]+ \\(.+\\)\\n\\n.`, 'm'));
  });

  test("a student's path: init, a check that fails helpfully, the solution put in, a check that passes", async (context) => {
    needs(context, 'gcc');
    const cwd = scratch();
    await run(cwd, knightmark, 'init');
    const failed = await run(cwd, knightmark, 'check').catch((error) => error);
    expect(failed.exitCode).toBe(1);
    expect(failed.stdout).toMatch(
      /0 \/ 100[\s\S]*The first thing to fix\n.*board[\s\S]*knightmark check --case 1,1/,
    );

    cpSync(join(root, 'reference/knight-tour/models/knight-tour/tour.c'), join(cwd, 'main.c'));
    expect((await run(cwd, knightmark, 'check')).stdout).toContain('100 / 100');
  });

  test('it holds no fixture and no model submission', () => {
    const paths = readdirSync(installed, { recursive: true }).filter(
      (path) => !path.startsWith('node_modules'),
    );
    expect(paths).toContain('dist/cli.js');
    expect(paths.filter((path) => /(^|\/)(fixtures|models|test)(\/|$)/.test(path))).toEqual([]);
  });

  test("it grades an instructor's own exercise from a folder with no node_modules", async () => {
    const cwd = scratch();
    cpSync(join(root, 'fixtures/exercises/plain-queens'), cwd, { recursive: true });
    cpSync(fixture('classes/queens'), join(cwd, 'class'), { recursive: true });
    await run(cwd, knightmark, 'grade', 'class', '--out', 'out', '--no-small-fix', ...sandboxFlags()).catch(
      (error) => {
        if (has('python3')) throw error;
      },
    );
    const result = (id) => JSON.parse(readFileSync(join(cwd, 'out', id, 'result.json'), 'utf8'));
    expect(result('one-diagonal').cases.map(({ verdict }) => verdict)).toEqual([
      'illegal',
      'illegal',
      'illegal',
    ]);
    expect(result('backtracking').score).toBe(has('python3') ? 100 : null);
  });

  test('a typed program grades from code, and sees nothing but the public exports', async () => {
    const program = `import * as knightmark from 'knightmark';
      const queens: knightmark.Exercise = { id: 'q', rubric: { answers: 1 }, messages: { en: {} }, configure: () => { throw 1; } };
      const one: knightmark.CaseResult = await knightmark.verify('nothing here', { case: '1,1' });
      const whole = await knightmark.check(${JSON.stringify(fixture('classes/sample/javascript-numbered-from-zero'))}, { case: '3,5', sandbox: 'auto' });
      const refusal = await knightmark.verify('', { case: '9,9' }).catch((error: unknown) => error instanceof knightmark.InputError && error.message);
      console.log(JSON.stringify([Object.keys(knightmark), queens.id, one.verdict, whole.score, refusal]));`;
    const cwd = scratch({ 'use.mts': program });
    symlinkSync(join(prefix, 'lib/node_modules'), join(cwd, 'node_modules'));
    await run(cwd, join(root, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'use.mts');
    expect(JSON.parse((await run(cwd, process.execPath, 'use.mjs')).stdout)).toEqual([
      'InputError accepted answer check defineExercise illegal incomplete input readGrids verify'.split(' '),
      'q',
      'no-answer',
      97,
      expect.stringContaining('off the board'),
    ]);
  });
});

test('installed from a git URL, it builds itself and grades a class', async (context) => {
  needs(context, 'git');
  const repository = copyOfProject();
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'test']])
    await run(repository, 'git', ...args);
  const prefix = scratch();
  await npm(
    prefix,
    'install',
    '--global',
    '--install-links',
    '--prefix',
    prefix,
    `git+${pathToFileURL(repository)}`,
  );
  await expectToGrade(join(prefix, 'bin/knightmark'));
}, 600_000);
