import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { cleanUps } from './clean-up.js';
import { scratch } from './cli.js';
import { BROWSER, findProgram, needs } from './needs.js';

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
];

let launching = null;
cleanUps.push(async () => {
  await (await launching)?.close();
  launching = null;
});

/**
 * Opens a file in Chromium, offline, or the `URL` of a desk that the test has started, until the test ends. Options are those of Playwright's `newPage`.
 * `problems` gathers what a page must never cause: errors, policy violations, dialogs and requests.
 */
export async function openPage(context, file, options = {}) {
  needs(context, BROWSER);
  const { origin } = file;
  launching ??= chromium.launch({ executablePath: findProgram(BROWSER), args: QUIET });
  const page = await (await launching).newPage({ offline: origin === undefined, ...options });
  context.onTestFinished(() => page.close());
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on(
    'request',
    (request) => !new RegExp(`^(file:|data:|${origin}/)`).test(request.url()) && problems.push(request.url()),
  );
  page.on('dialog', (dialog) => {
    problems.push(`dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  await page.goto((origin ? file : pathToFileURL(file)).href);
  return { page, problems };
}

/** The same for a page held in a string. */
export function openHtml(context, html, options) {
  return openPage(context, join(scratch({ 'page.html': html }), 'page.html'), options);
}

/** Whether the page is wider than its window, so that a phone would scroll sideways. */
export function overflows(page) {
  return page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
}
