import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openPage, overflows } from '../../support/browser.js';
import { gradeClass } from '../../support/classes.js';
import { fixture, root, scratch } from '../../support/cli.js';
import { knightmark } from '../../support/in-process.js';
import { needs, sandboxFlags } from '../../support/needs.js';

const solution = (name) => readFileSync(fixture('classes', 'similarity', name), 'utf8');
const pairsIn = (out) => JSON.parse(readFileSync(join(out, 'similarity.json'), 'utf8')).pairs;
const closeIn = (out) =>
  pairsIn(out).flatMap(({ a, b, similarity }) => (similarity >= 0.5 ? `${a} ${b}` : []));
const LOOPS = solution('python-loops.py');

/** Grades `class/` among the files, by `knightmark.yaml` if there is one. */
async function grade(cwd, ...args) {
  const run = await knightmark(['grade', 'class', '--out', 'out', ...sandboxFlags(), ...args], { cwd });
  return { ...run, out: join(cwd, 'out') };
}

describe('in a class of independent solutions and disguised copies', () => {
  let grading = null;
  function graded(context) {
    needs(context, 'gcc', 'javac', 'python3', 'fpc');
    grading ??= gradeClass(fixture('classes', 'similarity'));
    return grading;
  }

  test('every copy ranks above every honest pair, by the margin that the docs give', async (context) => {
    const pairs = pairsIn((await graded(context)).out);
    // A copy is named `<original>.<disguise>`.
    const isCopy = ({ a, b }) => a.split('.')[0] === b.split('.')[0];
    const copies = pairs.filter(isCopy);
    expect(copies).toHaveLength(8);
    expect(pairs.slice(0, copies.length)).toEqual(copies);
    expect(pairs).toEqual(pairs.toSorted((left, right) => right.similarity - left.similarity));

    const docs = readFileSync(join(root, 'docs/accuracy.md'), 'utf8');
    const honest = pairs.filter((pair) => !isCopy(pair) && !pair.b.startsWith('model:'));
    expect(docs).toContain(
      `| ${copies.at(-1).similarity.toFixed(2)} to ${copies[0].similarity.toFixed(2)} |`,
    );
    expect(docs).toContain(`| at most ${honest[0].similarity.toFixed(2)} |`);
  });

  test('no mark changes, and no program is flagged', async (context) => {
    for (const result of Object.values((await graded(context)).results)) {
      expect(result).toMatchObject({ status: 'graded', score: 100, findings: [] });
    }
  });

  test('the page shows the clusters, and each pair side by side with its matches marked', async (context) => {
    const { page, problems } = await openPage(context, join((await graded(context)).out, 'similarity.html'));
    const cluster = page.locator('#clusters tbody tr', { hasText: 'c-structs.reordered' });
    expect(await page.locator('#clusters tbody tr').count()).toBe(6);
    await cluster.locator('.number a').click();

    const sides = page.locator(`${await cluster.locator('.number a').getAttribute('href')} .side`);
    const [left, right] = [0, 1].map((side) =>
      sides.nth(side).locator('[class^="match-"]', { hasText: 'abs(' }),
    );
    await left.waitFor();
    expect(await left.getAttribute('class')).toBe(await right.getAttribute('class'));
    expect((await right.boundingBox()).x).toBeGreaterThan((await left.boundingBox()).x);

    await page.setViewportSize({ width: 375, height: 700 });
    expect(await overflows(page)).toBe(false);
    expect(await page.innerText('#common')).toMatch(/set aside as common/);

    await cluster.getByRole('link', { name: 'c-structs.reordered' }).click();
    await page.getByRole('link', { name: 'Class results' }).click();
    await page.getByRole('link', { name: '8 pairs are at least 50% alike' }).click();
    await page.getByRole('link', { name: 'Class results' }).click();
    await page.waitForURL(/index.html$/);
    expect(problems).toEqual([]);
  });
});

test('starter code is ignored; earlier terms and our models are compared; a rerun follows each change', async (context) => {
  needs(context, 'python3');
  const starter = `${solution('python-class.py').split('\ni, j = ask()')[0]}\n${solution('python-sets.py').split('print("Start')[0]}`;
  const cwd = scratch({
    'knightmark.yaml': 'formatVersion: 1\ncases: ["1,1"]\n',
    'starter/helpers.py': starter,
    'last-term/old.py': solution('python-loops.edited.py'),
    'class/loops.py': starter.repeat(2) + LOOPS,
    'class/little.py': `${starter}print(1)\n`,
    'class/littler.py': `${starter}print(2)\n`,
    'class/plain.py': LOOPS,
    'class/model.py': readFileSync(join(root, 'reference/knight-tour/models/euler/tour.py'), 'utf8'),
    'class/essay/report.txt': 'No code.',
  });
  const { out } = await grade(cwd);
  expect(closeIn(out)).toEqual(expect.arrayContaining(['little littler', 'model model:knight-tour/euler']));

  const written = statSync(join(out, 'similarity.html')).mtimeMs;
  await grade(cwd);
  expect(statSync(join(out, 'similarity.html')).mtimeMs).toBe(written);

  writeFileSync(
    join(cwd, 'knightmark.yaml'),
    'formatVersion: 1\ncases: ["1,1"]\nsimilarity: { starter: [starter], earlier: [last-term] }\n',
  );
  await grade(cwd);
  expect(closeIn(out).sort()).toEqual([
    'loops earlier:last-term/old',
    'loops plain',
    'model model:knight-tour/euler',
    'plain earlier:last-term/old',
  ]);
  expect(readFileSync(join(out, 'similarity.html'), 'utf8')).toContain('opciones_desde');

  const report = (locale) => knightmark(['report', 'out', '--locale', locale], { cwd });
  const pairs = pairsIn(out);
  rmSync(join(cwd, 'class'), { recursive: true });
  await report('es');
  const spanish = readFileSync(join(out, 'similarity.html'), 'utf8');
  expect(spanish).toMatch(/Entregas parecidas.*loops\.py.*opciones_desde/s);
  expect(pairsIn(out)).toEqual(pairs);
  rmSync(join(cwd, 'starter'), { recursive: true });
  expect((await report('en')).stdout).toMatch(/similarity page was left as it was.*starter/);
  expect(readFileSync(join(out, 'similarity.html'), 'utf8')).toBe(spanish);
  expect(readFileSync(join(out, 'index.html'), 'utf8')).toContain('4 pairs are at least 50% alike');

  writeFileSync(
    join(cwd, 'knightmark.yaml'),
    'formatVersion: 1\ncases: ["1,1"]\nsimilarity: { enabled: false }\n',
  );
  mkdirSync(join(cwd, 'class'));
  writeFileSync(join(cwd, 'class/plain.py'), LOOPS);
  await grade(cwd);
  expect(['html', 'json'].filter((type) => existsSync(join(out, `similarity.${type}`)))).toEqual([]);
});

test('what a student wrote stays text, and a program that does not run is still compared', async (context) => {
  needs(context, 'python3');
  const markup = '</pre><img src=x onerror=alert(1)>{{name}}';
  const cwd = scratch({ 'class/<b>ana.py': `# ${markup}\n${LOOPS}`, 'class/luis.py': `${LOOPS}\n)\n` });
  const { out } = await grade(cwd, '--locale', 'es');
  const { page, problems } = await openPage(context, join(out, 'similarity.html'));
  const text = await page.locator('main').innerText();
  expect(text).toContain('1 par se parece en un 50 % o más');
  expect(text).toContain(markup);
  expect(await page.locator('main img, main b').count()).toBe(0);
  expect(problems).toEqual([]);
});

test('short twins are named without a charge, and were not kept from an earlier run', async (context) => {
  needs(context, 'python3');
  const short = 'text = input()\nfor n in range(3):\n    print(n * 2 + 1, text[n], len(text) - n)\n)\n';
  const cwd = scratch({
    'knightmark.yaml': 'formatVersion: 1\ncases: ["1,1"]\n',
    'class/ana/tour.py': short,
    'class/bo/tour.py': short,
  });
  const { out, stdout } = await grade(cwd, '--jobs', '1');
  expect(stdout).toContain('1 group of programs is nearly the same');
  expect(stdout).not.toMatch(/earlier run|alike enough/);
  expect(JSON.parse(readFileSync(join(out, 'similarity.json'))).lookAlikes).toEqual([['ana', 'bo']]);
  expect(readFileSync(join(out, 'similarity.html'), 'utf8')).toContain('The very same text: ana; bo');
});

test('starter code that holds no source is refused by name, and the marks are kept', async (context) => {
  needs(context, 'python3');
  const cwd = scratch({
    'knightmark.yaml': 'formatVersion: 1\nsimilarity: { starter: [handout.pdf] }\n',
    'handout.pdf': '%PDF',
    'class/a.py': LOOPS,
  });
  const { exitCode, stderr, out } = await grade(cwd);
  expect(exitCode).toBe(2);
  expect(stderr).toContain('handout.pdf has no source file');
  expect(existsSync(join(out, 'grades.csv'))).toBe(true);
});
