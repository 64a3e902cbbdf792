import { accessSync, constants, existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import { attempt } from '../runner/attempt.js';
import { namesIn } from '../runner/names-in.js';
import { capture } from '../runner/process/spawn.js';
import { executable } from './job.js';

/** What a toolchain keeps under its prefix. The rest stays unseen: a prefix may be a home or a course's folder. */
const TOOLCHAIN_PARTS = /^(bin|lib\w*|include|conf|jre|release|pyvenv\.cfg|.+-linux-.+)$/;

/**
 * The installed programs of these names, the best first: those on PATH, then those in `places`.
 * A place is a folder, in which `*` stands for any text and `%NAME%` for an environment variable.
 */
export function* installed(names: readonly string[], places: readonly string[]): Generator<string> {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => folder.replaceAll('"', ''));
  yield* programsIn(onPath.filter(isAbsolute), names);
  for (const place of places) yield* programsIn(expand(place), names);
}

/** The first program that `probe` accepts. One that is broken, such as a shim with nothing behind it, is passed. */
export async function firstWorking<Found>(
  programs: Iterable<string>,
  probe: (program: string) => Promise<Found | undefined>,
): Promise<Found | null> {
  for (const program of programs) {
    const found = await probe(program);
    if (found !== undefined) return found;
  }
  return null;
}

/** Asks a toolchain about itself. No student's code is involved, so it runs outside the sandbox. */
export async function ask(program: string, args: readonly string[]): Promise<string | undefined> {
  const { failed, stdout, stderr } = await capture(program, args, {
    signal: AbortSignal.timeout(60_000),
    // Python's install manager would answer the question by downloading a Python.
    env: { ...process.env, LC_ALL: 'C', PYTHON_MANAGER_AUTOMATIC_INSTALL: 'false' },
  });
  return failed ? undefined : `${stdout}\n${stderr}`.trim();
}

/** What the sandbox must show for a program installed as `<prefix>/bin/<name>`, or linked to from anywhere. */
export function mountsFor(program: string): string[] {
  const real = realPathOf(program);
  if (!real) return [program];
  const inPrefix = basename(dirname(program)) === 'bin' ? [program, real] : [real];
  const parts = inPrefix.flatMap((path) => partsOfPrefix(dirname(dirname(path))));
  return [...new Set([...parts, ...linksFrom(program), real])];
}

/** Nothing for an app execution alias, by which Windows starts what the Store installed: it cannot be followed. */
export function realPathOf(program: string): string | undefined {
  return attempt(() => realpathSync(program));
}

export function partsOfPrefix(prefix: string): string[] {
  if (/^\/(usr(\/|$)|$)/.test(prefix)) return [];
  return namesIn(prefix)
    .filter((name) => TOOLCHAIN_PARTS.test(name))
    .map((name) => join(prefix, name))
    .filter((path) => existsSync(path));
}

/** The paths that a place stands for, the newest version first. */
export function expand(place: string): string[] {
  const variables: NodeJS.ProcessEnv = { HOME: homedir(), ...process.env };
  const [, variable, rest = place] = /^%(.+?)%(.*)$/.exec(place) ?? [];
  const root = variable === undefined ? '/' : (process.env[variable] ?? variables[variable]);
  if (!root) return [];
  let paths = [root.endsWith(':') ? `${root}/` : root];
  for (const part of rest.split('/').filter(Boolean)) {
    paths = paths.flatMap((path) => matching(path, part).map((name) => join(path, name)));
  }
  return paths.filter((path) => existsSync(path));
}

/** Every link on the way from `path` to its file. */
function linksFrom(path: string): string[] {
  const links: string[] = [];
  let next = path;
  while (!links.includes(next) && lstatSync(next, { throwIfNoEntry: false })?.isSymbolicLink()) {
    links.push(next);
    next = resolve(dirname(next), readlinkSync(next));
  }
  return links;
}

function matching(folder: string, pattern: string): string[] {
  if (!pattern.includes('*')) return [pattern];
  const [before = '', after = ''] = pattern.toLowerCase().split('*');
  return namesIn(folder)
    .filter((name) => name.toLowerCase().startsWith(before) && name.toLowerCase().endsWith(after))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
}

function* programsIn(folders: readonly string[], names: readonly string[]): Generator<string> {
  for (const name of names) {
    for (const folder of folders) {
      const path = join(folder, executable(name));
      if (isProgram(path)) yield path;
    }
  }
}

/** Without `stat`, which fails on an app execution alias. Whatever only looks like a program fails its probe. */
function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
