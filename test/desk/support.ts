import { once } from 'node:events';
import { join } from 'node:path';
import { course, marksIn } from '../grading/batch/course.js';
import { knightmark as startCommand } from '../support/cli.js';
import { knightmark } from '../support/in-process.js';
import { needs, sandboxFlags } from '../support/needs.js';
import { clientOf } from './client.js';

export const BROKEN = 'n = int(input())\nprint(2 * n\n';

/** A graded class of the doubling exercise. */
export async function gradedClass(context, files, more) {
  needs(context, 'python3');
  const cwd = course(files, more);
  const grade = () => knightmark(['grade', 'class', '--out', 'out', ...sandboxFlags()], { cwd });
  await grade();
  async function marks() {
    await knightmark(['report', 'out'], { cwd });
    return marksIn(join(cwd, 'out'));
  }
  return { cwd, out: join(cwd, 'out'), grade, marks };
}

/** Starts the real command until the test ends. */
export async function openDesk(context, out, by = 'Inés', flags = []) {
  const server = startCommand(['review', out, '--no-open', '--by', by, ...sandboxFlags(), ...flags]);
  context.onTestFinished(() => server.kill('SIGKILL'));
  const failure = server.then(({ stderr }) => [`ended: ${stderr}`]);
  const address = new URL(String((await Promise.race([once(server.stdout, 'data'), failure]))[0]).trim());
  return { ...clientOf(address), kill: () => server.kill('SIGKILL') };
}

/** The keyboard of a page. `go` presses a key that loads another page, and gives what that page announces. */
export function keyboardOf(page) {
  return {
    async type(...steps) {
      for (const step of steps)
        await (Array.isArray(step) ? page.keyboard.type(step[0]) : page.keyboard.press(step));
    },
    async go(key) {
      await Promise.all([page.waitForEvent('load', { timeout: 120_000 }), page.keyboard.press(key)]);
      return (await page.locator('.news').innerText()).trim();
    },
  };
}
