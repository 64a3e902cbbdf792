import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { wordsFor } from '../../src/messages/index.js';
import { explain } from '../../src/results/finding.js';
import { installed, partsOfPrefix } from '../../src/toolchains/locate.js';
import { scratch } from '../support/cli.js';
import { findProgram, needs } from '../support/needs.js';
import { CLEAR, runWith, testHabits, useBuilder } from './harness.js';

afterEach(() => vi.unstubAllEnvs());

describe('several mains', () => {
  const build = useBuilder();
  const long = 'console.log("the fuller program", 1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9 + 10 + 11 + 12);';

  test('each is built, the likeliest first', async () => {
    const { programs, findings } = await build({ 'a.js': 'console.log(1);', 'b.js': long });
    const runs = await Promise.all(programs.map((program) => runWith(program)));
    expect(runs.map(({ turns }) => turns[0].printed)).toEqual(['the fuller program 78\n', '1\n']);
    expect(findings).toEqual([]);
  });

  test('one that does not build is named', async () => {
    const { programs, findings } = await build({ 'a.js': 'console.log(1);', 'b.js': `${long} }` });
    expect(programs.map(({ entry }) => entry)).toEqual(['a.js']);
    expect(findings).toMatchObject([{ code: 'main-not-built', values: { file: 'b.js' } }]);
  });
});

describe('a missing toolchain', () => {
  const build = useBuilder({ mode: 'none' });

  test('is the machine’s fault, and comes with how to install it', async () => {
    await build({});
    vi.stubEnv('PATH', scratch());
    const { outcome, language, findings } = await build({
      'a.c': 'int main() { int n; scanf("%d", &n); printf("%d", n); }',
      'b.js': 'console.log(1)',
    });
    expect({ outcome, language }).toEqual({ outcome: 'unavailable', language: 'c' });
    expect(explain(findings[0], wordsFor('es')).hint).toMatch(/gcc|xcode|MinGW/);
  });
});

describe('looking for compilers', () => {
  test('goes on from PATH to where installers put them, the newest first', () => {
    const paths = ['path/javac', 'Java/jdk-21/bin/javac', 'Java/jdk-9/bin/javac'];
    const folder = scratch(Object.fromEntries([...paths, 'Java/jre/bin/java'].map((path) => [path, ''])));
    for (const path of paths) chmodSync(join(folder, path), 0o755);
    vi.stubEnv('PATH', join(folder, 'path'));
    vi.stubEnv('ProgramFiles', folder);
    const found = [...installed(['javac'], ['%Unset%/bin', '%ProgramFiles%/Java/*/bin'])];
    expect(found).toEqual(paths.map((path) => join(folder, path)));
  });

  const build = useBuilder();
  test('finds the one that Code::Blocks brings', async (context) => {
    needs(context, 'gcc');
    const folder = scratch({ 'CodeBlocks/MinGW/bin/README': '' });
    chmodSync(folder, 0o755);
    symlinkSync(findProgram('gcc'), join(folder, 'CodeBlocks/MinGW/bin/gcc'));
    await build({});
    vi.stubEnv('PATH', '');
    vi.stubEnv('ProgramFiles', folder);
    const { programs, findings } = await build({ 'a.c': 'int main() { puts("found"); }' });
    expect(findings).toEqual([]);
    expect((await runWith(programs[0])).turns[0].printed).toBe('found\n');
  });

  const buildLinked = useBuilder();
  test('runs one that PATH reaches through links in folders of any name', async (context) => {
    needs(context, 'gcc');
    const folder = scratch({ 'first/README': '', 'second/README': '' });
    chmodSync(folder, 0o755);
    symlinkSync(findProgram('gcc'), join(folder, 'second/gcc'));
    symlinkSync('../second/gcc', join(folder, 'first/gcc'));
    await buildLinked({});
    vi.stubEnv('PATH', join(folder, 'first'));
    const { programs, findings } = await buildLinked({ 'a.c': 'int main() { puts("linked"); }' });
    expect(findings).toEqual([]);
    expect((await runWith(programs[0])).turns[0].printed).toBe('linked\n');
  });

  test('shows the sandbox a toolchain’s folders, and not their neighbours', () => {
    const folder = scratch({ 'bin/python3': '', 'lib/os.py': '', 'class/ana/main.py': '' });
    expect(partsOfPrefix(folder)).toEqual([join(folder, 'bin'), join(folder, 'lib')]);
  });
});

describe('without the sandbox, waits cost nothing and prompts appear', () => {
  const build = useBuilder({ mode: 'none', many: true });
  const habit = (files, repairs = ['clear-screen', 'sleep']) => ({
    files,
    type: ['4'],
    prints: [`${CLEAR}n? `, '4'],
    repairs,
  });
  testHabits(build, ['gcc'], {
    C: habit({
      'a.c':
        '#include <stdio.h>\nint main() { int n; sleep(60); system("cls"); printf("n? "); scanf("%d", &n); printf("%d", n); }',
    }),
  });
  testHabits(build, ['python3'], {
    Python: habit({
      'a.py': 'import os, time\ntime.sleep(60)\nos.system("cls")\nprint(input("n? "), end="")',
    }),
  });
  testHabits(build, ['fpc'], {
    Pascal: habit(
      {
        'a.pas':
          "uses crt; var n: integer; begin Delay(60000); write(#27'[2J'#27'[Hn? '); readln(n); write(n); ReadKey end.",
      },
      ['pause', 'stand-in'],
    ),
  });
});
