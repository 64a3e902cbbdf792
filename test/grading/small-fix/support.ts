import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { courseWith } from '../../exercises/input-output/support.js';
import { knightmark } from '../../support/in-process.js';
import { sandboxFlags } from '../../support/needs.js';

export const CHARGE = 'smallFix: { charge: 15 }';
export const TEN_INPUTS = ['3', '4', '5', '6', '7', '8', '9', '10', '11', '12'];
export const sumUpTo = (n) => (n * (n + 1)) / 2;

export const PYTHON =
  'n = int(input())\ntotal = 0\nfor i in range(1, n + 1):\n    total += i\nprint(total)\n';
export const ONE_SHORT = PYTHON.replace('n + 1', 'n');

/** A course that asks for the sum of the numbers up to n, with these programs in `class/`. */
export function sumCourse(
  programs,
  { inputs = TEN_INPUTS, rest = CHARGE, options, files, solve = sumUpTo } = {},
) {
  const handedIn = Object.entries(programs).map(([path, text]) => [`class/${path}`, text]);
  const cwd = courseWith(inputs, solve, {
    options,
    rest,
    files: { ...files, ...Object.fromEntries(handedIn) },
  });
  const read = (path) => readFileSync(join(cwd, 'out', path), 'utf8');
  return {
    cwd,
    out: join(cwd, 'out'),
    read,
    resultOf: (id) => JSON.parse(read(`${id}/result.json`)),
    grade: (...flags) =>
      knightmark(['grade', 'class', '--out', 'out', ...sandboxFlags(), ...flags], { cwd, searches: true }),
    check: (...args) => knightmark(['check', ...args, '--out', 'out'], { cwd, searches: true }),
  };
}
