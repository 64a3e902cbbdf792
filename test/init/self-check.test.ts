import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as everything from '../../src/index.js';
import * as inPage from '../../src/init/self-check/library.js';
import { modulesForPage } from '../../src/init/self-check/module.js';
import { openPage, overflows } from '../support/browser.js';
import { fixture, scratch } from '../support/cli.js';
import { knightmark } from '../support/in-process.js';
import { SUMS } from './support.js';

const output = (path) => readFileSync(fixture('outputs', path), 'utf8');

async function openSelfCheck(context, flags = [], options = {}) {
  const cwd = scratch();
  await knightmark(['init', '--platform', 'none', '--source', 'x', ...flags], { cwd });
  const { page, problems } = await openPage(context, join(cwd, 'self-check.html'), options);
  await page.waitForFunction(() => document.querySelector('#case').placeholder !== '');
  return { page, problems, verdicts: () => page.locator('.result .badge').allTextContents() };
}

test('it gives the verdict, the drawn tour and the hint, in either language, on a phone', async (context) => {
  const { page, problems, verdicts } = await openSelfCheck(context, [], {
    viewport: { width: 360, height: 700 },
  });
  await page.fill('#output', output('tour/most-onward-moves.txt'));
  expect(await verdicts()).toEqual(['Incomplete']);
  expect(await page.locator('.result .fitted svg').isVisible()).toBe(true);
  expect(await page.textContent('.result')).toMatch(/Case 2,3[\s\S]*Likely cause:.*most[\s\S]*Hint:/);

  await page.selectOption('#locale', 'es');
  expect(await verdicts()).toEqual(['Incompleto']);
  expect(await page.textContent('label[for=output]')).toContain('Pega');
  expect(await page.title()).toBe('El recorrido del caballo');
  expect([await overflows(page), problems]).toEqual([false, []]);
});

test('it judges many starts at once, or the one that is typed, and pasted text stays text', async (context) => {
  const { page, problems, verdicts } = await openSelfCheck(context);
  const boards = ['tabs', 'dead-end', 'number-repeated'].map((name) => output(`tour/${name}.txt`));
  await page.fill('#output', boards.join('Start (i, j): \n'));
  expect(await verdicts()).toEqual(['Illegal', 'Accepted', 'Dead end']);

  await page.fill('#output', output('tour/handout.txt'));
  await page.fill('#case', '2, 2');
  expect(await verdicts()).toEqual(['Wrong start']);
  await page.fill('#case', '<img src=x>');
  expect(await page.textContent('.complaint')).toContain('<img src=x>');
  await page.fill('#case', '');
  await page.fill('#output', '<img src=x onerror=alert(1)> 1 2 3');
  expect([await verdicts(), await page.locator('img').count(), problems]).toEqual([['No answer'], 0, []]);
});

test('it judges the sliding puzzle too, and a phone shows every board whole', async (context) => {
  const { page, problems, verdicts } = await openSelfCheck(context, ['--assignment', 'sliding-puzzle'], {
    viewport: { width: 360, height: 700 },
  });
  await page.fill('#output', output('puzzle/detour.txt'));
  expect([await verdicts(), problems]).toEqual([['Not the shortest'], []]);
  const boards = await page
    .locator('.frames svg')
    .evaluateAll((all) => all.map((svg) => svg.getBoundingClientRect()));
  expect(boards.filter(({ right, width }) => right <= 360 && width >= 120)).toHaveLength(11);
});

test("it runs an instructor's module with the files that it imports, and finds the case", async (context) => {
  const course = scratch({
    'knightmark.yaml': 'formatVersion: 1\nexercise: ./lib/square.mjs\ncases: [2, 3]',
    'words.json': '{ "en": { "title": "Squares", "not-all": "Fill it with {n}. </script><img src=x>" } }',
    'lib/rules.mjs': `import { accepted, illegal } from "knightmark";
      // import nothing from 'node:fs'
      export const check = (grid, n) => (grid.flat().every((v) => v === n) ? accepted() : illegal('not-all', { n }));`,
    'lib/square.mjs': `import { answer, defineExercise, input } from 'knightmark';
      import messages from '../words.json' with { type: 'json' };
      import { check } from './rules.mjs';
      export default defineExercise({
        id: 'square', messages, check, cases: () => [2], input: input.integer({ minimum: 2, maximum: 9 }),
        answer: (n) => answer.numberGrid({ rows: n, columns: n, values: [1, 9] }),
        fits: (grid, n) => grid[0][0] === n,
      });`,
  });
  const { page, problems, verdicts } = await openSelfCheck(context, [
    '--assignment',
    join(course, 'knightmark.yaml'),
  ]);
  await page.fill('#output', '3 3 3\n3 3 3\n3 3 4\n');
  expect(await page.textContent('.result')).toMatch(/Case 3 Illegal[\s\S]*Fill it with 3\. <\/script>/);
  await page.fill('#output', '2 2\n2 2\n');
  const outside = problems.filter((problem) => !problem.startsWith('blob:'));
  expect([await verdicts(), outside]).toEqual([['Accepted'], []]);
  expect(await page.getAttribute('meta[http-equiv]', 'content')).toMatch(/script-src 'sha256-[^' ]+' blob:;/);
});

test('it shows expected beside printed for an input-output exercise, on a phone', async (context) => {
  const flags = ['--assignment', join(scratch(SUMS), 'knightmark.yaml')];
  const { page, problems, verdicts } = await openSelfCheck(context, flags, {
    viewport: { width: 360, height: 700 },
  });
  await page.fill('#output', 'Total: 35\n');
  expect(await page.textContent('.result summary')).toBe('Case b Accepted');
  await page.fill('#output', 'Total: 36\n');
  await page.click('.inputs summary');
  await page.click('.inputs button[value=b]');
  expect(await verdicts()).not.toEqual(['Accepted']);
  expect(await page.locator('.comparison mark').allTextContents()).toEqual(['35', '36']);
  expect([await overflows(page), problems]).toEqual([false, []]);
});

test('the page has every export of the package but those that grade', () => {
  expect([...Object.keys(inPage), 'check', 'verify'].sort()).toEqual(Object.keys(everything).sort());
});

test.for([
  ["import { check as grade } from 'knightmark';", 'node', 'check'],
  ['export const seed = process.env.SEED;', 'node', 'process.env'],
  ["export * from 'left-pad';", 'node', 'left-pad'],
  ['await import(name);', 'unclear', undefined],
  ["import './a.mjs';", 'circle', undefined],
])('there is no page for a module with %s', async ([code, reason, name]) => {
  const error = await modulesForPage([{ path: 'a.mjs', bytes: Buffer.from(code) }]).catch((thrown) => thrown);
  expect([error.code, error.values.name]).toEqual([`init.no-self-check.${reason}`, name]);
});
