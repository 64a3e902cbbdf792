import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { keyboardOf, openDesk } from '../../desk/support.js';
import { openPage, overflows } from '../../support/browser.js';
import { knightmark } from '../../support/cli.js';
import { needs } from '../../support/needs.js';
import { marksIn } from '../batch/course.js';
import { ONE_SHORT, PYTHON, sumCourse } from './support.js';

const EDIT = 'n + 1';

test('check gives its result first, then the line, and never the edit', async (context) => {
  needs(context, 'python3');
  const course = sumCourse({ 'main.py': ONE_SHORT });
  const checking = knightmark(['check', 'class', '--out', 'out'], { cwd: course.cwd, searches: true });
  const chunks = [];
  checking.stdout.on('data', (chunk) => chunks.push(String(chunk)));
  const { stdout, exitCode } = await checking;
  expect(chunks[0]).toMatch(/: 0 \/ 100/);
  expect(chunks[0]).not.toContain('Look at');
  expect(stdout).toMatch(/Look at line 3 of main\.py.*: 85 \/ 100$/s);
  expect(exitCode).toBe(1);

  const github = (await course.check('class', '--format', 'github')).stdout;
  expect(JSON.parse(course.read('result.json')).smallFix.edits).toEqual([
    { file: 'main.py', line: 3, before: 'for i in range(1, n):' },
  ]);
  expect(github).toContain('file=class/main.py,line=3::Look at line 3');
  const shown = [stdout, github, course.read('result.json'), course.read('report.html')];
  for (const text of shown) expect(text).toMatch(/Look at line 3|"small-fix"/);
  expect(shown.join()).not.toContain(EDIT);
  expect(course.read('report.html')).not.toContain('<ins>');
});

test.for([
  ['a right program', PYTHON, [], ''],
  ['one case', ONE_SHORT, ['--case', 't1'], ''],
  ['--no-small-fix', ONE_SHORT, ['--no-small-fix'], ''],
  ['search: false', ONE_SHORT, [], 'smallFix: { search: false, charge: 15 }'],
])('there is no search with %s', async ([, program, flags, rest], context) => {
  needs(context, 'python3');
  const course = sumCourse({ 'main.py': program }, { inputs: ['3', '5'], rest });
  const { stderr } = await course.check('class', ...flags);
  expect(stderr).not.toContain('small fix');
  expect(JSON.parse(course.read('result.json'))).not.toHaveProperty('smallFix');
});

test('the returned report shows the edit as text, the arithmetic, and what went wrong', async (context) => {
  needs(context, 'python3');
  const course = sumCourse({ 'ana.py': ONE_SHORT.replace('n):', 'n):  # <b>&') });
  await course.grade();
  const { page, problems } = await openPage(context, join(course.out, 'ana/report.html'), {
    viewport: { width: 380, height: 800 },
  });
  expect(await page.locator('.diff code').allTextContents()).toEqual([
    'for i in range(1, n):  # <b>&',
    'for i in range(1, n + 1):  # <b>&',
  ]);
  expect(await page.locator('#first-fix').innerText()).toMatch(
    /Look at line 3.*earns 100, and the slip costs 15, which leaves 85.*it earns 0.*because of it.*\b6\b/s,
  );
  expect(await page.locator('#criteria .number b').allTextContents()).toEqual(['100', '−15', '85']);
  expect([await overflows(page), problems]).toEqual([false, []]);
});

test('a fix is kept with the evidence, so a new charge runs nothing', async (context) => {
  needs(context, 'python3');
  const course = sumCourse({ 'ana.py': ONE_SHORT }, { rest: '' });
  await course.grade('--no-small-fix');
  expect((await course.grade()).stdout).toContain('A small fix could raise 1 mark');
  expect(marksIn(course.out)).toEqual({ ana: [0, 'graded'] });
  appendFileSync(join(course.cwd, 'knightmark.yaml'), 'smallFix: { charge: 40 }\n');
  expect((await course.grade()).stdout).toMatch(/^0 .*1 /m);
  expect(marksIn(course.out)).toEqual({ ana: [60, 'graded'] });
});

test('at the desk the fixes are a group, and one key accepts one', async (context) => {
  needs(context, 'python3');
  const course = sumCourse(
    { 'ana.py': ONE_SHORT, 'bo.py': PYTHON.replace('1):', '1)'), 'cy.py': PYTHON },
    { inputs: ['3', '5', '9'], rest: '' },
  );
  await course.grade();
  const desk = await openDesk(context, course.out);
  const { page, problems } = await openPage(context, desk.address);
  const { go } = keyboardOf(page);
  expect(await page.locator('.groups li').first().innerText()).toMatch(/One wrong line\s+ana; bo\s+2 of 2/);
  await go('n');
  expect(await page.locator('#fix').innerText()).toMatch(
    /range\(1, n\).*range\(1, n \+ 1\).*earn 100.*earns 0/s,
  );
  expect(await go('y')).toBe('Saved. ana: 85');
  await page.fill('#fix [name=charge]', '5');
  expect(await go('Enter')).toBe('Saved. bo: 95');
  await knightmark(['report', course.out]);
  expect(marksIn(course.out)).toEqual({ ana: [85, 'graded'], bo: [95, 'graded'], cy: [100, 'graded'] });
  expect(course.read('ana/report.html')).toContain('the slip costs 15, which leaves 85');
  expect(problems).toEqual([]);

  // What was accepted is no longer there.
  await course.grade('--no-small-fix');
  expect(course.resultOf('ana')).toMatchObject({
    score: 0,
    status: 'needs-review',
    decision: { stale: true },
  });
});
