// Evidence holds each case's judgement, so whatever can change a judgement must run the programs again.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { knightmark, scratch } from '../../support/cli.js';
import { knightmark as inProcess } from '../../support/in-process.js';
import { needs, sandboxFlags } from '../../support/needs.js';
import { assignmentFile, marksIn, RIGHT } from './course.js';

const EXERCISE = `import { offset } from './rules/offset.mjs';
export default {
  id: 'multiply',
  rubric: { answers: 1 },
  messages: { en: { title: 'Multiply' } },
  options: { factor: { type: 'integer', default: 2 } },
  dialogue: { suffix: { type: 'string', default: '' } },
  configure: ({ factor }, { suffix }) => ({
    cases: () => ['2', '3'],
    input: (id) => ({ lines: [id + suffix] }),
    judge(text, id) {
      const isRight = Number(text) === id * factor + offset;
      return { verdict: isRight ? 'accepted' : 'illegal', credit: Number(isRight), findings: [], details: {} };
    },
  }),
};`;

const FILES = {
  'knightmark.yaml': assignmentFile(),
  'double.mjs': EXERCISE,
  'rules/offset.mjs': `import { readFileSync } from 'node:fs';
    import '../double.mjs';
    export const offset = Number(readFileSync(new URL('./offset.txt', import.meta.url)));`,
  'rules/offset.txt': '0',
  'class/ana.py': RIGHT,
};

test.for([
  ['an option in the file', { 'knightmark.yaml': assignmentFile('options: { factor: 3 }') }],
  ['an option as a flag', {}, ['--factor', '3']],
  ['the dialogue', { 'knightmark.yaml': assignmentFile('dialogue: { suffix: "0" }') }],
  ['the module', { 'double.mjs': EXERCISE.replace('+ offset', '- 1') }],
  ['a module that it imports', { 'rules/offset.mjs': 'export const offset = 1;' }],
  ['a file that it reads', { 'rules/offset.txt': '1' }],
])('after a change of %s, no earlier judgement is reused', async ([, changes, flags = []], context) => {
  needs(context, 'python3');
  const cwd = scratch(FILES);
  // A process imports a module only once.
  const later = Object.keys(changes).some((name) => name !== 'knightmark.yaml') ? knightmark : inProcess;
  async function grade(command, ...more) {
    const run = await command(['grade', 'class', '--out', 'out', ...sandboxFlags(), ...more], { cwd });
    expect(run.exitCode, run.stderr).toBe(0);
    return { score: marksIn(join(cwd, 'out')).ana[0], isReused: run.stdout.includes('1 kept') };
  }
  expect(await grade(inProcess)).toEqual({ score: 100, isReused: false });
  for (const [name, text] of Object.entries(changes)) writeFileSync(join(cwd, name), text);
  expect(await grade(later, ...flags)).toEqual({ score: 0, isReused: false });
  expect(await grade(later, ...flags)).toEqual({ score: 0, isReused: true });
});
