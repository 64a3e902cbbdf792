// The one place that starts the runner's processes. It does without execa, which is slow to load and to call.
import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';

/** What a process gets as one of its descriptors. Bytes are fed to it through a pipe. */
export type Descriptor = 'pipe' | 'ignore' | number | Uint8Array;

/** Give a `signal` for a time limit: after a failed start, Node's `timeout` keeps us alive until it has run out. */
export type StartOptions = Omit<SpawnOptions, 'stdio' | 'timeout'>;

export interface Exit {
  code: number | null;
  signal: string | null;
  /** Why it never started, such as `ENOENT`. */
  startError?: string;
}

export interface Spawned {
  /** Nothing, if it never started. */
  subprocess?: ChildProcess;
  /** Comes when it has exited and its streams are closed. It never rejects. */
  closed: Promise<Exit>;
}

export interface Captured {
  failed: boolean;
  stdout: string;
  stderr: string;
  exit: Exit;
}

export function startProcess(
  file: string,
  args: readonly string[],
  descriptors: readonly Descriptor[],
  options: StartOptions,
): Spawned {
  const stdio = descriptors.map((each) => (each instanceof Uint8Array ? 'pipe' : each));
  try {
    const subprocess = spawn(file, args, { ...options, stdio, windowsHide: true });
    const closed = new Promise<Exit>((resolve) => {
      subprocess.on('close', (code, signal) => resolve({ code, signal }));
      subprocess.on('error', (error) => subprocess.pid === undefined && resolve(failedStart(error)));
    });
    if (subprocess.pid === undefined) return { closed };
    for (const [number, descriptor] of descriptors.entries()) {
      // It may exit without reading what it was sent.
      const stream = (subprocess.stdio[number] as Duplex | null)?.on('error', () => {});
      if (descriptor instanceof Uint8Array) stream?.end(descriptor);
    }
    return { subprocess, closed };
  } catch (error) {
    return { closed: Promise.resolve(failedStart(error)) };
  }
}

/** Runs a program of the system's to its end, outside the sandbox. `further` are descriptors 3 and up. */
export async function capture(
  file: string,
  args: readonly string[],
  options: StartOptions = {},
  further: readonly Descriptor[] = [],
): Promise<Captured> {
  const { subprocess, closed } = startProcess(file, args, ['ignore', 'pipe', 'pipe', ...further], options);
  const printed = [subprocess?.stdout, subprocess?.stderr].map((stream) => (stream ? text(stream) : ''));
  const [stdout = '', stderr = ''] = await Promise.all(printed);
  const exit = await closed;
  return { failed: exit.code !== 0, stdout, stderr, exit };
}

function failedStart(error: unknown): Exit {
  return { code: null, signal: null, startError: (error as NodeJS.ErrnoException).code ?? String(error) };
}
