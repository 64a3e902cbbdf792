import { randomUUID } from 'node:crypto';
import { closeSync, constants, fstatSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../attempt.js';
import type { Output } from './output.js';
import type { Pipes } from './pipes.js';
import { capture } from './spawn.js';

const { O_RDONLY, O_WRONLY, O_RDWR, O_NONBLOCK } = constants;
const PIPES_PER_BATCH = 24;
const READS_PER_DRAIN = 16;
const buffer: Buffer = Buffer.allocUnsafe(64 * 1024);

/** Makes named pipes in batches, since Node cannot make one without starting a process. None is used twice. */
export class PipeMaker {
  private readonly spare: string[] = [];
  private making: Promise<boolean> | undefined;

  constructor(private readonly folder: string) {}

  /** Resolves when no batch is being made. */
  async settled(): Promise<void> {
    await this.making;
  }

  /** Nothing, if the system or its temporary folder has no named pipes. */
  async take(): Promise<[string, string] | undefined> {
    while (this.spare.length < 2) {
      this.making ??= this.makeBatch();
      if (!(await this.making)) return undefined;
    }
    return this.spare.splice(0, 2) as [string, string];
  }

  private async makeBatch(): Promise<boolean> {
    const paths = Array.from({ length: PIPES_PER_BATCH }, () => join(this.folder, `pipe-${randomUUID()}`));
    const env = { PATH: `/usr/bin:/bin:${process.env.PATH}` };
    // The user that a program runs as must be able to open them again, as /dev/stdin.
    const { failed } = await capture('mkfifo', ['-m', '666', ...paths], { env });
    if (failed) return false;
    this.spare.push(...paths);
    this.making = undefined;
    return true;
  }
}

/**
 * Real pipes. Node's are sockets, on which opening `/dev/stdin` fails; and these can be read to the last byte
 * at the moment when the program is seen to wait, so no output slips into the next turn.
 */
export class NamedPipes implements Pipes {
  readonly wakesOnOutput = false;
  readonly inputInode: number;
  /** For the process. */
  readonly farEnds: [number, number];
  private input: number | undefined;
  private source: number | undefined;
  private untyped: Buffer = Buffer.alloc(0);
  private closing = false;

  constructor(
    private readonly paths: [string, string],
    private readonly output: Output,
  ) {
    this.input = openSync(paths[0], O_RDWR | O_NONBLOCK);
    this.source = openSync(paths[1], O_RDONLY | O_NONBLOCK);
    this.farEnds = [openSync(paths[0], O_RDONLY), openSync(paths[1], O_WRONLY)];
    this.inputInode = fstatSync(this.input).ino;
  }

  type(text: string): void {
    this.untyped = Buffer.concat([this.untyped, Buffer.from(text)]);
    this.feed();
  }

  isTyping(): boolean {
    return this.untyped.length > 0;
  }

  closeInput(): void {
    this.closing = true;
    this.feed();
  }

  drain(): number {
    this.feed();
    const { source, output } = this;
    const before = output.length;
    for (let reads = 0; source !== undefined && reads < READS_PER_DRAIN; reads++) {
      const count = attempt(() => readSync(source, buffer, 0, buffer.length, null)) ?? 0;
      if (count > 0) output.add(Buffer.from(buffer.subarray(0, count)));
      if (count < buffer.length) break;
    }
    return output.length - before;
  }

  reset(): void {
    this.input ??= openSync(this.paths[0], O_RDWR | O_NONBLOCK);
    this.untyped = Buffer.alloc(0);
    this.closing = false;
    for (const end of [this.input, this.source]) {
      while (end !== undefined && attempt(() => readSync(end, buffer, 0, buffer.length, null)));
    }
  }

  close(): void {
    for (const end of [this.input, this.source]) if (end !== undefined) closeSync(end);
    this.input = undefined;
    this.source = undefined;
    for (const path of this.paths) rmSync(path, { force: true });
  }

  private feed(): void {
    const { input } = this;
    if (input === undefined) {
      // Opening a named pipe waits for a writer, so a late open of /dev/stdin needs one to come and go.
      const writer = attempt(() => openSync(this.paths[0], O_WRONLY | O_NONBLOCK));
      if (writer !== undefined) closeSync(writer);
      return;
    }
    if (this.isTyping())
      this.untyped = this.untyped.subarray(attempt(() => writeSync(input, this.untyped)) ?? 0);
    if (this.closing && !this.isTyping()) {
      closeSync(input);
      this.input = undefined;
    }
  }
}
