import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openSandbox } from '../../src/runner/sandbox.js';
import { scratch } from '../support/cli.js';
import { needs } from '../support/needs.js';
import { LIMITS } from './perform.js';
import {
  GUESSING,
  isRoot,
  needsSetting,
  openFolder,
  PORTABLE,
  shell,
  startGrader,
  WALLED,
} from './settings.js';

const silent = { reply: () => undefined, closeInput: true };

async function open(context, setting) {
  needsSetting(context, setting);
  const sandbox = await openSandbox(setting.mode, { jobs: 2, hints: setting.hints });
  context.onTestFinished(() => sandbox.close());
  return { sandbox, workspace: await sandbox.createWorkspace() };
}

describe.each([WALLED[0], PORTABLE[0], GUESSING[2]])('$name', (setting) => {
  test('what a tool writes stays, and what a program writes does not', async (context) => {
    const { workspace } = await open(context, setting);
    mkdirSync(join(workspace.hostPath, 'my src'), { mode: 0o700 });
    writeFileSync(join(workspace.hostPath, 'my src/a'), 'source\n', { mode: 0o600 });
    const tool = await workspace.runTool(shell('cp "my src/a" "my src/b"; echo out; echo err >&2'), LIMITS);
    expect(tool).toEqual({ ending: { kind: 'exited', code: 0 }, output: 'out\nerr\n' });

    const command = shell('echo "$0" >> "my src/b"; echo x >> new; cat "my src/b" new in/case.txt');
    const request = { ...silent, args: ['$(argument)'], files: { 'in/case.txt': 'case\n' } };
    for (const _round of [1, 2]) {
      const { turns } = await workspace.runProgram(command, request, LIMITS);
      expect(turns).toEqual([{ typed: null, printed: 'source\n$(argument)\nx\ncase\n' }]);
    }
    expect(readFileSync(join(workspace.hostPath, 'my src/b'), 'utf8')).toBe('source\n');
    await workspace.remove();
    expect(existsSync(workspace.hostPath)).toBe(false);
  });

  test('a cache can be read', async (context) => {
    const { sandbox, workspace } = await open(context, setting);
    const cache = await sandbox.createCache();
    writeFileSync(join(cache, 'header'), 'precompiled', { mode: 0o644 });
    const { output } = await workspace.runTool(shell(`cat ${cache}/header`, { mounts: [cache] }), LIMITS);
    expect(output).toBe('precompiled');
  });

  test('a service answers in order, and starts again after it breaks a limit', async (context) => {
    const { workspace } = await open(context, setting);
    const script = 'n=0; while read l; do [ $l = hang ] && sleep 20; n=$((n+1)); echo $l$n; done';
    const service = workspace.openService(shell(script), { ...LIMITS, wallSeconds: 1 });
    expect(await Promise.all(['a', 'b', 'hang', 'c'].map(service.ask))).toEqual([
      { answer: 'a1' },
      { answer: 'b2' },
      { ending: { kind: 'timeout', clock: 'wall' }, stderr: '' },
      { answer: 'c1' },
    ]);
  });

  test('a command that cannot start is the machine’s fault', async (context) => {
    const { workspace } = await open(context, setting);
    await expect(
      workspace.runProgram({ file: '/usr/bin/absent', args: [] }, silent, LIMITS),
    ).rejects.toMatchObject({
      name: 'MachineError',
      code: 'sandbox.cannot-start',
      values: { reason: 'ENOENT' },
    });
  });

  test('a run that closing cuts short is not the student’s crash', async (context) => {
    const { sandbox, workspace } = await open(context, setting);
    const reply = () => void sandbox.close() ?? 'line';
    const running = workspace.runProgram(shell('printf "> "; read l; sleep 20'), { reply }, LIMITS);
    await expect(running).rejects.toMatchObject({ code: 'sandbox.closed' });
  });
});

test('a toolchain in a closed folder is out of reach only for root without the sandbox', async (context) => {
  const closed = join(scratch({ python3: '' }), 'python3');
  const { sandbox } = await open(context, PORTABLE[0]);
  expect([sandbox.canReach('/bin/sh'), sandbox.canReach(closed)]).toEqual([true, !isRoot]);
  expect((await open(context, WALLED[0])).sandbox.canReach(closed)).toBe(true);
});

test('where load cannot be measured, a timeout in company is tried again alone, once', async (context) => {
  const { sandbox, workspace } = await open(context, GUESSING[2]);
  const log = join(openFolder({ log: '' }), 'log');
  chmodSync(log, 0o666);
  const other = await sandbox.createWorkspace();
  const hangBeside = async () => {
    const [{ ending }] = await Promise.all([
      workspace.runTool(shell(`echo hang >> ${log}; sleep 20`), { ...LIMITS, wallSeconds: 1 }),
      other.runTool(shell(`sleep 1.5; echo other >> ${log}`), LIMITS),
    ]);
    expect(ending).toEqual({ kind: 'timeout', clock: 'wall' });
  };
  await hangBeside();
  await hangBeside();
  expect(readFileSync(log, 'utf8')).toBe('hang\nother\nhang\nhang\nother\n');
});

describe('without a working bubblewrap', () => {
  const outcome = async (mode, options) =>
    JSON.parse((await startGrader({ mode }, shell('echo ok'), options)).stdout);

  test('`required` stops and `auto` falls back when it is not installed', async () => {
    const env = { PATH: scratch() };
    expect(await outcome('required', { env })).toMatchObject({ error: 'sandbox.missing' });
    expect(await outcome('auto', { env })).toMatchObject({ isolation: 'none', printed: ['ok\n'] });
  });

  test('the reason is given when it is refused', async () => {
    const env = { PATH: scratch({ bwrap: '#!/bin/sh\necho "bwrap: No permissions" >&2; exit 1' }) };
    chmodSync(join(env.PATH, 'bwrap'), 0o755);
    const values = { reason: 'bwrap: No permissions' };
    expect(await outcome('required', { env })).toEqual({ error: 'sandbox.refused', values });
  });

  test.runIf(isRoot)(
    'root with a container’s few capabilities can still hold a dialogue',
    async (context) => {
      needs(context, 'setpriv');
      const through = ['setpriv', '--bounding-set=-sys_admin,-sys_ptrace,-net_admin,-sys_resource'];
      const job = shell('while read l; do echo "$l $(id -u)"; done', { lines: ['a', 'b'] });
      const { printed, ending } = JSON.parse((await startGrader({ mode: 'none' }, job, { through })).stdout);
      expect(printed.join('|')).toMatch(/^\|a [1-9]\d*\n\|b [1-9]\d*\n$/);
      expect(ending).toEqual({ kind: 'waiting' });
    },
  );
});
