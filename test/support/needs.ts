import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const COMPILERS = {
  c: 'gcc',
  cpp: 'g++',
  java: 'javac',
  python: 'python3',
  javascript: 'node',
  pascal: 'fpc',
};

/** Debian's build with no window takes half the time. */
export const BROWSER = ['chromium-headless-shell', 'chromium'].find(findProgram) ?? 'chromium';

export function findProgram(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

let sandboxWorks = null;

export function has(name) {
  if (name !== 'bwrap') return findProgram(name) !== undefined;
  // Installed is not enough: an unprivileged container refuses the namespaces.
  sandboxWorks ??=
    spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc', 'true']).status === 0;
  return sandboxWorks;
}

/** Skips a test, naming the programs that it lacks. In CI a skip is a failure. */
export function needs(context, ...programs) {
  const missing = programs.filter((name) => !has(name));
  if (missing.length === 0) return;
  const reason = `needs ${missing.join(', ')}`;
  if (process.env.KNIGHTMARK_NO_SKIPS) throw new Error(reason);
  process.stderr.write(`skipped, ${reason}: ${context.task.name}\n`);
  context.skip(reason);
}

/** Lets `grade` run on a machine without the sandbox; CI always has it. */
export function sandboxFlags() {
  return ['--sandbox', process.env.KNIGHTMARK_NO_SKIPS ? 'required' : 'auto'];
}
