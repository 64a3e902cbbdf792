import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { cleanUps } from './clean-up.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const cliPath = join(root, 'dist/cli.js');

/** Node would spend a third of a short command's CPU time on optimising code that is about to end. */
export const QUICK_START = [
  '--liftoff-only',
  '--no-turbo-inlining',
  '--interrupt-budget=1500000',
  '--single-threaded-gc',
];

export const ENVIRONMENT = {
  LC_ALL: 'C.UTF-8',
  LANGUAGE: '',
  NODE_EXTRA_CA_CERTS: undefined,
  KNIGHTMARK_QUEUE: undefined,
};

const scratchFolders = [];
cleanUps.push(() => {
  for (const folder of scratchFolders.splice(0)) rmSync(folder, { recursive: true, force: true });
});

/** A new folder holding the given files, removed when the test file ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'knightmark-test-'));
  scratchFolders.push(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function fixture(...parts) {
  return join(root, 'fixtures', ...parts);
}

/** A failing program costs seconds to search for a small fix, so that is off unless the test `searches`. */
export function commandLine([command, ...rest], searches = false) {
  const isOff = !searches && (command === 'check' || command === 'grade');
  return command === undefined ? [] : [command, ...(isOff ? ['--no-small-fix'] : []), ...rest];
}

/** Runs the built command, in English, in an empty folder unless `cwd` is given. Other options are execa's. */
export function knightmark(args, { env, searches, ...options } = {}) {
  return execa(process.execPath, [...QUICK_START, cliPath, ...commandLine(args, searches)], {
    cwd: options.cwd ?? scratch(),
    reject: false,
    input: '',
    ...options,
    env: { ...ENVIRONMENT, ...env },
  });
}

export const knightmarkJson = withJson(knightmark);

/** The same way to run a command, with `--format json`. The parsed output is in `json`. */
export function withJson(run) {
  return async (args, options) => {
    const result = await run([...args, '--format', 'json'], options);
    if (result.stdout === '') throw new Error(`exit code ${result.exitCode}: ${result.stderr}`);
    return { ...result, json: JSON.parse(result.stdout) };
  };
}
