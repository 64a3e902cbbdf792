import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { attempt } from '../runner/attempt.js';

const QUOTED_RELATIVE_PATH = /(?<=['"`])\.\.?\/[^'"`\n]+(?=['"`])/g;

/** The text of a module and of each file that it names as `./…` or `../…`, such as a solver that it imports. */
export function codeOfModule(path: string, seen: Set<string> = new Set()): string {
  if (seen.has(path) || !attempt(() => statSync(path).isFile())) return '';
  seen.add(path);
  // Git may check a file out with either line end.
  const code = readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
  const named = (code.match(QUOTED_RELATIVE_PATH) ?? []).map((name) => resolve(dirname(path), name));
  return code + named.map((other) => codeOfModule(other, seen)).join('');
}
