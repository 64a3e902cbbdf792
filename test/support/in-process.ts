import { Readable } from 'node:stream';
import pLimit from 'p-limit';
import { vi } from 'vitest';
import { main } from '../../src/cli/main.js';
import { commandLine, ENVIRONMENT, scratch, withJson } from './cli.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** A process has one working folder. */
const oneAtATime = pLimit(1);

/**
 * Runs the command's `main` in the test's own process, with real compilers and the real sandbox. That spares the half
 * second in which a new Node loads and warms up. It takes `cwd`, `env`, `input` and `searches`. A test of signals, of
 * the bundle, or of a module that changes needs a process of its own, from `cli.ts`.
 */
export function knightmark(args, { cwd = scratch(), env, input = '', searches } = {}) {
  return oneAtATime(async () => {
    const before = { cwd: process.cwd(), env: { ...process.env }, listeners: listenersOf() };
    const printed = { stdout: '', stderr: '' };
    const spies = Object.keys(printed).map((stream) =>
      vi.spyOn(process[stream], 'write').mockImplementation((text) => {
        printed[stream] += text;
        return true;
      }),
    );
    spies.push(vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)])));
    try {
      process.chdir(cwd);
      setEnvironment({ ...before.env, ...ENVIRONMENT, ...env });
      await main(commandLine(args, searches));
      const [stdout, stderr] = Object.values(printed).map((text) => text.replace(/\n$/, ''));
      return { stdout, stderr, exitCode: process.exitCode ?? 0 };
    } finally {
      for (const spy of spies) spy.mockRestore();
      for (const [emitter, event, listener] of listenersOf())
        if (!before.listeners.some((old) => old[2] === listener)) emitter.off(event, listener);
      process.exitCode = undefined;
      setEnvironment(before.env);
      process.chdir(before.cwd);
    }
  });
}

export const knightmarkJson = withJson(knightmark);

/** Of the events for which a command listens until its process ends. */
function listenersOf() {
  return [[process.stdout, 'error'], ...SIGNALS.map((name) => [process, name])].flatMap(([emitter, event]) =>
    emitter.listeners(event).map((listener) => [emitter, event, listener]),
  );
}

function setEnvironment(variables) {
  for (const name of Object.keys({ ...process.env, ...variables })) {
    if (variables[name] === undefined) delete process.env[name];
    else process.env[name] = variables[name];
  }
}
