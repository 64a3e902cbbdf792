import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findMissing } from '../../src/intake/required.js';
import { openSubmission } from '../../src/intake/submission.js';
import { gradeClass } from '../support/classes.js';
import { scratch } from '../support/cli.js';
import { knightmarkJson } from '../support/in-process.js';
import { needs, sandboxFlags } from '../support/needs.js';
import { classOf, codesOf, course } from './support.js';

const PROGRAM = { 'main.py': 'print(3 * int(input()))\n' };

async function missing(name, folder) {
  const handIn = await (await openSubmission(folder, { exclude: [] })).read();
  return findMissing([name], handIn).map(({ code }) => code);
}

test.for([
  ['informe.pdf', 'Tarea/docs/INFORME.PDF'],
  ['análisis.pdf', 'Analisis.pdf'],
  ['analisis.pdf', 'ana\u0301lisis.pdf'],
  ['informe.pdf', 'informe (1).pdf'],
  ['informe.pdf', 'informe-2.pdf'],
  ['informe.pdf', 'informe.pdf.pdf'],
  ['docs\\informe.pdf', 'informe.pdf'],
  ['*.md', 'a/b/Léeme.MD'],
  ['tests/**/*.in', 'p/tests/one.in'],
  ['parte?.c++', 'parte1.c++'],
  ['docs/', 'docs/a.txt'],
  ['.gitignore', 'p/.gitignore'],
])('%s is met by %s', async ([name, path]) => {
  expect(await missing(name, scratch({ ...PROGRAM, [path]: 'x' }))).toEqual([]);
});

test.for([
  ['informe.pdf', 'informe.docx'],
  ['informe.pdf', 'informe_pdf'],
  ['*.pdf', '._informe.pdf'],
  ['*.docx', '~$informe.docx'],
  ['*.md', 'node_modules/chalk/readme.md'],
  ['tests/*.in', 'one.in'],
])('%s is not met by %s', async ([name, path]) => {
  expect(await missing(name, scratch({ ...PROGRAM, [path]: 'x' }))).toEqual(['file-missing']);
});

test('a file that was refused is not missing, nor one that a damaged archive may hold', async () => {
  const folder = scratch({ ...PROGRAM, 'demo.mp4': '' });
  truncateSync(join(folder, 'demo.mp4'), 33 * 2 ** 20);
  symlinkSync('main.py', join(folder, 'informe.pdf'));
  expect([await missing('*.mp4', folder), await missing('informe.pdf', folder)]).toEqual([[], []]);
  expect(await missing('informe.pdf', scratch({ 'all.zip': 'PK damaged' }))).toEqual(['file-not-seen']);
});

test('each missing file is named, and a person decides what it costs', async (context) => {
  needs(context, 'python3');
  const folder = classOf({
    complete: { ...PROGRAM, 'Informe.pdf': '', 'README.md': '' },
    bare: PROGRAM,
    broken: { 'main.py': 'print(3 * int(input())\n', 'README.md': '' },
  });
  const { results } = await gradeClass(folder, course({ required: ['informe.pdf', '*.md'] }).flags);
  expect(results.complete).toMatchObject({ score: 100, status: 'graded', findings: [] });
  expect(results.bare).toMatchObject({
    score: 100,
    status: 'needs-review',
    findings: ['informe.pdf', '*.md'].map((name) => ({ code: 'file-missing', values: { name } })),
  });
  expect(codesOf(results.broken)).toEqual(['build-failed', 'file-missing']);
});

test('a deduction is charged once, and leaves nothing to decide', async (context) => {
  needs(context, 'python3');
  const { cwd } = course({ required: ['informe.pdf', '*.md'], deductions: { 'file-missing': 15 } }, PROGRAM);
  const { json } = await knightmarkJson(['check', ...sandboxFlags()], { cwd });
  expect(json).toMatchObject({ score: 85, status: 'graded', criteria: [{ score: 100 }] });
});
