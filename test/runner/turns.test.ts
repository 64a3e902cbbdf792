import { describe, expect, test } from 'vitest';
import { GUESSING, openFolder, PORTABLE, run, shell, WALLED } from './settings.js';

const KEPT_BYTES = 256 * 1024;
const numbers = (count) => Array.from({ length: count }, (_, index) => String(index + 1));

describe.each([WALLED[0], PORTABLE[0], GUESSING[2]])('$name', (setting) => {
  test('a slow reply uses no wall time', async (context) => {
    const job = { args: ['echo', 'read'], lines: ['1'], replyMs: 1000, limits: { wallSeconds: 0.9 } };
    const expected = { printed: ['> ', 'got 1\n> '], ending: { kind: 'waiting' } };
    expect(await run(context, setting, job)).toMatchObject(expected);
  });

  test('standard error is tied to its turn', async (context) => {
    const lines = numbers(setting.hints ? 4 : 300);
    const script = 'while printf "> "; read n; do [ $((n % 2)) = 0 ] && echo $n >&2; done; echo end >&2';
    const { turns, stderr } = await run(context, setting, shell(script, { lines, closeInput: true }));
    const expected = lines.map((line) => (Number(line) % 2 === 0 ? `${line}\n` : undefined));
    expected[lines.length - 1] += 'end\n';
    expect(turns.map((turn) => turn.stderr)).toEqual([undefined, ...expected]);
    expect(stderr).toBe(expected.join(''));
  });

  test('a turn keeps the end of a long standard error, in whole characters', async (context) => {
    const script = 'yes ñ | head -n 200000 | tr -d "\\n" >&2; printf . >&2; read l';
    const { turns, stderr } = await run(context, setting, shell(script));
    expect(turns[0].stderr).toBe(`${'ñ'.repeat(KEPT_BYTES / 2 - 1)}.`);
    expect(stderr).toBe(`${'ñ'.repeat(8 * 1024 - 1)}.`);
  });

  test('a loop is cut in any turn, but only on request, and a trace is not', async (context) => {
    const script = 'read l; seq 60000; read l; yes Row? | head -n 100000';
    const job = shell(script, { lines: ['a', 'b'], limits: { wallSeconds: 3 } });
    const { printed, ending } = await run(context, setting, { ...job, cutsLoops: true });
    expect(ending).toEqual({ kind: 'output-limit' });
    expect(printed[1]).toBe(`${numbers(60_000).join('\n')}\n`);
    expect(printed[2]).toHaveLength(128 * 1024);
    expect((await run(context, setting, job)).ending).toEqual({ kind: 'exited', code: 0 });
  });
});

test.for([WALLED[0], PORTABLE[0]])('$name: a slow reply uses no CPU time', async (setting, context) => {
  const job = { args: ['compute-while-waiting'], lines: ['1'], replyMs: 2500, limits: { cpuSeconds: 0.25 } };
  const { ending, cpuMs } = await run(context, setting, job);
  expect(ending).toEqual({ kind: 'waiting' });
  expect(cpuMs).toBeLessThan(250);
});

describe.each([...WALLED, ...PORTABLE])('written files in $name', (setting) => {
  async function written(context, script, job = {}) {
    const { turns } = await run(context, setting, shell(script, { watchesFiles: true, ...job }));
    return turns.map((turn) => turn.files);
  }

  test('each turn has its own, the last included, and given ones count only when rewritten', async (context) => {
    const script = `read l; mkdir -p a/b; printf "$l\\363" > a/b/out; read l; read l; printf same > old; printf x >> in`;
    const job = { lines: ['x', 'y', 'z'], given: { old: 'same', kept: 'k' }, files: { in: 'i', other: 'o' } };
    const expected = [undefined, { 'a/b/out': 'xó' }, undefined, { old: 'same', in: 'ix' }];
    expect(await written(context, script, job)).toEqual(expected);
  });

  test('they are found after an exit at once, and only on request', async (context) => {
    expect(await written(context, 'echo a > out')).toEqual([{ out: 'a\n' }]);
    expect(await written(context, 'echo a > out', { watchesFiles: false })).toEqual([undefined]);
  });

  test('the same text, written in quick turns, counts each time', async (context) => {
    const files = await written(context, 'while echo a > out; read l; do :; done', { lines: numbers(50) });
    expect(files).toEqual(Array(51).fill({ out: 'a\n' }));
  });

  test('closing the input adds to the last turn', async (context) => {
    const files = await written(context, 'echo a > one; read l; echo b > two', { closeInput: true });
    expect(files).toEqual([{ one: 'a\n', two: 'b\n' }]);
  });

  test('links, pipes, binary and deep files are passed over', async (context) => {
    const host = openFolder({ note: 'host' });
    const script = `ln -s ${host}/note link; ln -s ${host} folder; mkfifo pipe; printf 'a\\000b' > binary
      mkdir -p 1/2/3/4/5; echo a > 1/2/3/4/near; echo b > 1/2/3/4/5/far`;
    expect(await written(context, script)).toEqual([{ '1/2/3/4/near': 'a\n' }]);
  });

  test('a folder that keeps turning into a link is never followed', async (context) => {
    const host = openFolder({ note: 'host' });
    const swap = 'for i in $(seq 50); do mv d e; mv link d; mv d link; mv e d; done';
    const script = `mkdir d; echo own > d/note; ln -s ${host} link; (${swap}) & while read l; do :; done`;
    const files = await written(context, script, { lines: numbers(20) });
    expect(new Set(files.flatMap((turn) => Object.values(turn ?? {})))).toEqual(new Set(['own\n']));
  });

  test('their number and size are bounded', async (context) => {
    const [files] = await written(context, 'seq 100000 > big; for n in $(seq 40); do : > small$n; done');
    expect(Object.keys(files)).toHaveLength(32);
    expect(files.big).toBe(`${numbers(100_000).join('\n')}\n`.slice(-KEPT_BYTES));
  });
});
