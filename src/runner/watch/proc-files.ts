import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { attempt } from '../attempt.js';
import { namesIn } from '../names-in.js';

/** The clock tick that /proc counts in, on every architecture that Node runs on. */
const TICK_MS = 10;
const buffer: Buffer = Buffer.allocUnsafe(16 * 1024);

export interface Stat {
  name: string;
  state: string;
  parent: number;
  session: number;
  /** With that of the children that it has waited for. */
  cpuMs: number;
  threads: number;
  startTime: number;
}

/** Keeps files of /proc open, since reading one again costs a fraction of opening it. */
export class ProcFiles {
  private readonly open = new Map<string, number>();

  /** Nothing, if the process is gone or hidden from us. */
  read(path: string): string | undefined {
    try {
      if (this.open.size > 256) this.close();
      const file = this.open.get(path) ?? openSync(path, 'r');
      this.open.set(path, file);
      return buffer.toString('latin1', 0, readSync(file, buffer, 0, buffer.length, 0));
    } catch {
      this.forget(path);
      return undefined;
    }
  }

  close(): void {
    for (const path of this.open.keys()) this.forget(path);
  }

  private forget(path: string): void {
    const file = this.open.get(path);
    if (file !== undefined) closeSync(file);
    this.open.delete(path);
  }
}

export function readOnce(path: string): string | undefined {
  return attempt(() => readFileSync(path, 'latin1'));
}

export function readStat(folder: string): Stat | undefined {
  return parseStat(readOnce(`${folder}/stat`));
}

export function parseStat(text: string | undefined): Stat | undefined {
  if (!text) return undefined;
  const nameEnd = text.lastIndexOf(')');
  const fields = text.slice(nameEnd + 2).split(' ', 20);
  // Numbered as in proc(5).
  const field = (number: number): number => Number(fields[number - 3]);
  return {
    name: text.slice(text.indexOf('(') + 1, nameEnd),
    state: fields[0] ?? '',
    parent: field(4),
    session: field(6),
    cpuMs: (field(14) + field(15) + field(16) + field(17)) * TICK_MS,
    threads: field(20),
    startTime: field(22),
  };
}

/** The processes in a /proc, or the threads in a `task` folder. */
export function listIds(folder: string): number[] {
  return namesIn(folder).map(Number).filter(Number.isInteger);
}
