import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { wordsFor } from '../../src/messages/index.js';
import { installHint } from '../../src/runner/install-hint.js';
import { isOpenToAll } from '../../src/runner/scratch.js';
import { findInterpreter } from '../../src/toolchains/python/interpreter.js';
import { isRoot } from '../runner/settings.js';
import { fixture, knightmark, scratch } from '../support/cli.js';
import { COMPILERS, needs } from '../support/needs.js';

test('doctor tries the sandbox and all six languages', async (context) => {
  needs(context, 'bwrap', ...Object.values(COMPILERS));
  const { stdout, exitCode } = await knightmark(['doctor']);
  expect(stdout.match(/^✓/gm), stdout).toHaveLength(7);
  expect(exitCode).toBe(0);
});

test('doctor says what to install, for the languages of the assignment', async () => {
  const cwd = scratch({
    'knightmark.yaml': 'formatVersion: 1\nexercise: knight-tour\nlanguages: [c, javascript]\n',
  });
  const { stdout, exitCode } = await knightmark(['doctor', '--sandbox', 'none'], {
    cwd,
    env: { PATH: scratch() },
  });
  expect(stdout).toMatch(
    /^✗ C +Not installed\. .*(gcc|xcode|MinGW).*\n✓ JavaScript +Node .*\n\n1 thing needs/,
  );
  expect(exitCode).toBe(3);
});

test.for([
  ['win32', '', 'Install Code::Blocks with MinGW, or Dev-C++.'],
  ['darwin', '', 'In a terminal: xcode-select --install'],
  ['linux', 'ID=linuxmint\nID_LIKE="ubuntu debian"', 'On Debian or Ubuntu: sudo apt install g++'],
  ['linux', 'ID="rocky"\nID_LIKE="rhel centos fedora"', 'In a terminal: sudo dnf install gcc-c++'],
  ['linux', 'ID="opensuse-leap"\nID_LIKE="suse opensuse"', 'In a terminal: sudo zypper install gcc-c++'],
  ['linux', 'NAME="Not debian"\nID=arch', 'In a terminal: sudo pacman -S gcc'],
  ['linux', 'ID=alpine', 'Install g++ with your system’s package manager.'],
])('the way to install follows the system: %s %j', ([platform, osRelease, hint]) => {
  const values = installHint('cpp', platform, osRelease);
  expect(wordsFor('en').say('doctor.missing', values)).toBe(`Not installed. ${hint}`);
  expect(wordsFor('es').say('doctor.missing', values)).not.toMatch(/[{}]|Install|In a/);
});

test('Python behind an app execution alias is found, and the stub that only offers it is passed', async (context) => {
  needs(context, 'python3');
  const { file } = await findInterpreter((path) => !isRoot || isOpenToAll(path));
  const aliases = {
    'WindowsApps/python3':
      '#!/bin/sh\necho "Python was not found; install it from the Store." >&2\nexit 49\n',
    'WindowsApps/python': `#!/bin/sh\nexec '${file}' "$@"\n`,
  };
  const cwd = scratch({
    ...aliases,
    'knightmark.yaml': 'formatVersion: 1\nexercise: knight-tour\nlanguages: [python]\n',
  });
  for (const path of Object.keys(aliases)) chmodSync(join(cwd, path), 0o755);
  const env = {
    PATH: join(cwd, 'WindowsApps'),
    NODE_OPTIONS: `--require ${JSON.stringify(fixture('runner', 'app-aliases.cjs'))}`,
  };
  const { stdout } = await knightmark(['doctor', '--sandbox', 'none'], { cwd, env });
  expect(stdout).toMatch(/^✓ Python/);
});

test('a compiler that cannot even start is passed, and does not keep the command from ending', async () => {
  const cwd = scratch({
    'bin/gcc': '#!/nowhere/sh\n',
    'knightmark.yaml': 'formatVersion: 1\nexercise: knight-tour\nlanguages: [c]\n',
  });
  // A root grader does not try what its programs could not reach.
  for (const path of ['.', 'bin', 'bin/gcc']) chmodSync(join(cwd, path), 0o755);
  // Short of the minute that a toolchain has to answer.
  const options = { cwd, env: { PATH: join(cwd, 'bin') }, timeout: 45_000 };
  const { stdout, exitCode } = await knightmark(['doctor', '--sandbox', 'none'], options);
  expect([stdout, exitCode]).toEqual([expect.stringMatching(/^✗ C +Not installed/), 3]);
});
