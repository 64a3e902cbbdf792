import type { Duplex } from 'node:stream';
import type { Job, Plan } from '../isolation/isolation.js';
import { FileWatch } from '../watch/files.js';
import { Child } from './child.js';
import { endingOf } from './exit.js';
import { Pace } from './pace.js';

/** A starter that has not reported a kill by then is given up. */
const REPORT_WITHIN_MS = 1000;

/**
 * A sandbox in which a small process starts a program again and again, which costs far less than a sandbox
 * for each run. We send it a line, it runs the program, and it answers with the exit status.
 *
 * Nothing is ever cleaned up. The sandbox serves another run only if the last one left it exactly as it was.
 */
export class Starter extends Child {
  private readonly channel: Duplex | undefined;
  private isAsItWas = (): boolean => false;
  private isClean = false;

  constructor(plan: Plan, job: Job, pipePaths: [string, string] | undefined, onClosed: () => void) {
    super(plan, job, pipePaths, onClosed);
    this.channel = this.descriptor(4);
    this.channel?.on('data', (status: Buffer) => this.noteExit(Number(String(status))));
  }

  get isReady(): boolean {
    return this.isClean && !this.killing;
  }

  override async started(): Promise<void> {
    await super.started();
    this.startProgram();
  }

  startProgram(): void {
    const view = this.follower?.starter;
    if (!view || this.killing) return;
    this.isClean = false;
    this.hasExited = false;
    this.status = undefined;
    this.ending = undefined;
    this.pace = new Pace();
    this.output.clear();
    this.stderr.clear();
    this.pipes.reset?.();
    this.files?.close();
    if (this.job.watchesFiles) this.files = new FileWatch(view.folder);
    this.isAsItWas = view.beginRun();
    this.channel?.write('\n');
  }

  override async stop(): Promise<void> {
    if (!this.hasExited && !this.killing && this.follower?.starter?.killProgram()) {
      const deadline = performance.now() + REPORT_WITHIN_MS;
      while (!this.hasExited && performance.now() < deadline) await this.pause(REPORT_WITHIN_MS);
      // Its last words must not turn up in the next run.
      await this.stderr.catchUp();
    }
    if (!this.isReady) await this.close();
  }

  private noteExit(status: number): void {
    this.hasExited = true;
    this.status = endingOf(status, null, true);
    this.isClean = this.pipes.reset !== undefined && this.isAsItWas();
    // What it left behind may still print: its ending waits for the sandbox's.
    if (this.isClean) this.ending = this.status;
    else this.killing ??= this.kill();
    this.pauses.interrupt();
  }
}
