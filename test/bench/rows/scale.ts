import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { BROWSER, findProgram } from '../../support/needs.js';
import { duration, median } from '../measure.js';

const PAGE_ROUNDS = 5;

export async function scaleRow(bench) {
  const { size, large } = bench;
  const few = await bench.firstGrading('looping', size);
  const many = await bench.firstGrading('looping', large);
  return [
    {
      measure: `${large} submissions against ${size}: time`,
      measured: `${duration(many.ms)} against ${duration(few.ms)}`,
      ratio: many.ms / few.ms,
      target: (1.1 * large) / size,
    },
    {
      measure: `${large} submissions against ${size}: the grader's peak memory`,
      measured: `${Math.round(many.peakMb)} MB against ${Math.round(few.peakMb)} MB`,
      ratio: many.peakMb / few.peakMb,
      target: 1.5,
    },
    { measure: `the class page of ${size}, in Chromium`, measured: await timePage(few.out) },
    { measure: `the class page of ${large}, in Chromium`, measured: await timePage(many.out) },
  ];
}

async function timePage(out) {
  const browser = await chromium.launch({
    executablePath: findProgram(BROWSER),
    args: ['--disable-background-networking', '--disable-component-update'],
  });
  try {
    const [opens, sorts] = [[], []];
    for (let round = 0; round < PAGE_ROUNDS; round++) {
      const page = await browser.newPage({ offline: true });
      await page.goto(pathToFileURL(join(out, 'index.html')).href);
      const { openMs, sortMs, hasMoved } = await page.evaluate(openAndSort);
      assert.ok(hasMoved, 'sorting by name, both ways, did not move the first row');
      opens.push(openMs);
      sorts.push(sortMs);
      await page.close();
    }
    return `opens in ${duration(median(opens))}, sorts in ${duration(median(sorts))}, medians of ${PAGE_ROUNDS}`;
  } finally {
    await browser.close();
  }
}

/** Runs in the page. Each time ends when the next frame has been drawn. */
async function openAndSort() {
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const firstRow = () => document.querySelector('#students tbody tr').textContent;
  const button = document.querySelector('#students thead button');
  await drawn();
  const openMs = performance.now();
  button.click();
  await drawn();
  const before = firstRow();
  const started = performance.now();
  button.click();
  await drawn();
  return { openMs, sortMs: performance.now() - started, hasMoved: firstRow() !== before };
}
