import { posix } from 'node:path';
import { usesGui } from '../gui.js';
import { intendedStem, nearestFirst, perFile, reachable, stemOf } from '../survey/paths.js';
import type { CodeFile, Layout } from '../toolchain.js';

const GUARD = /^if\b.{0,30}__name__/m;
const STATEMENT =
  /^(?!(?:def|class|import|from|async)\b)(?:(?:for|while|try|with|if|print)\b|[\p{L}_].*\()/mu;
/** A statement that does more than set a name up. */
const ACTION = /^(?:(?:for|while|try)\b|[\p{L}_][\p{L}\w.]*[ \t]*\(|print\b)/mu;
const IMPORT = /^[ \t]*(?:from[ \t]+([^\s;]+)[ \t]+import[ \t]*(\([^()]*\)|[^\n;]*)|import[ \t]+([^\n;]+))/gm;
const NOT_A_PROGRAM = /(^|\/)(setup|conftest|__init__|activate_this)\.py$/;

export const pythonLayout: Layout = {
  hasMain,
  partsOf: (entry, files) => reachable(entry, (file) => linksOf(file, files).map(({ target }) => target)),
  reads: /\b((raw_)?input|stdin|argv|fileinput|read(lines?)?)\b/,
  prints: /\b(p?print|stdout|stderr|write|logging)\b/,
};

export interface Link {
  /** As imported, without its leading dots: `tour/board` for `tour.board`. */
  module: string;
  target: CodeFile;
}

/** The student's own files that a file imports. */
export const linksOf: (file: CodeFile, files: readonly CodeFile[]) => Link[] = perFile((file, files) =>
  modulesOf(file).flatMap((module) => {
    const name = posix.basename(module);
    const named = files.filter((other) => other !== file && stemFor(other) === name.toLowerCase());
    const others = nearestFirst(named, file.path);
    const exact = others.find(({ path }) =>
      [`/${module}.py`, `/${module}/__init__.py`].some((tail) => `/${path}`.endsWith(tail)),
    );
    const target =
      exact ?? (module === name ? others.find(({ path }) => stemOf(path) !== '__init__') : undefined);
    return target ? [{ module, target }] : [];
  }),
);

/** The last part of the name by which a file is imported, in lower case. */
const stemFor: (file: CodeFile) => string = perFile(({ path }) =>
  stemOf(path) === '__init__' ? posix.basename(posix.dirname(path)).toLowerCase() : intendedStem(path),
);

/** A module that another imports is a program only if it says so, or sets to work and reads. */
function hasMain(file: CodeFile, files: readonly CodeFile[]): boolean {
  if (NOT_A_PROGRAM.test(file.path)) return false;
  if (GUARD.test(file.code)) return true;
  if (!STATEMENT.test(file.code)) return false;
  if (ACTION.test(file.code) && pythonLayout.reads.test(file.code)) return true;
  const isMerelyALauncher = (other: CodeFile): boolean =>
    !STATEMENT.test(other.code) && !/^(def|class)\b/m.test(other.code);
  const owners = files.filter((other) => other !== file && imports(other, file) && !imports(file, other));
  const draws = (other: CodeFile): boolean =>
    ACTION.test(file.code) && usesGui({ language: 'python', parts: [other] });
  return owners.every(
    (other) => /test|prueba/i.test(stemOf(other.path)) || isMerelyALauncher(other) || draws(other),
  );
}

function imports(file: CodeFile, other: CodeFile): boolean {
  return importedNames(file).has(stemFor(other));
}

const importedNames: (file: CodeFile) => Set<string> = perFile(
  (file) => new Set(modulesOf(file).map((module) => posix.basename(module).toLowerCase())),
);

/** Every path that an import may load: `from a.b import c` may load `a`, `a/b` and `a/b/c`. */
const modulesOf: (file: CodeFile) => string[] = perFile(({ code }) => {
  const modules = new Set<string>();
  for (const [, from = '', names, plain = ''] of code.matchAll(IMPORT)) {
    for (const item of (names ?? plain).replace(/[()\\]/g, '').split(',')) {
      const parts = `${from}.${item.trim().split(/\s/)[0]}`.split('.').filter(Boolean).slice(0, 8);
      for (const index of parts.keys()) modules.add(parts.slice(0, index + 1).join('/'));
    }
  }
  return [...modules].slice(0, 200);
});
