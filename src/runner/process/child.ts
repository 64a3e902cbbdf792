import { closeSync } from 'node:fs';
import type { Duplex, Readable } from 'node:stream';
import { MachineError } from '../../messages/errors.js';
import type { Ending } from '../../results/run.js';
import { type Follower, type Job, killProcess, type Plan } from '../isolation/isolation.js';
import { folderBytes } from '../scratch.js';
import { FileWatch } from '../watch/files.js';
import { BLIND, type Observer } from '../watch/observer.js';
import { endingOf } from './exit.js';
import { NamedPipes } from './named-pipes.js';
import { Output } from './output.js';
import { Pace } from './pace.js';
import { Pauses } from './pauses.js';
import { type Pipes, streamPipes } from './pipes.js';
import { type Spawned, startProcess } from './spawn.js';
import { Stderr } from './stderr.js';

const START_TIMEOUT_MS = 60_000;

/** How long the streams may stay open after a kill: only a process that escaped could hold them. */
const LINGER_MS = 2000;

/** A started process, with all that it starts. */
export class Child {
  readonly output: Output = new Output();
  readonly stderr: Stderr = new Stderr();
  pace: Pace = new Pace();
  readonly pipes: Pipes;
  observer: Observer = BLIND;
  files: FileWatch | undefined;
  hasExited = false;
  /** Set once it has exited and all of its output can be drained. */
  ending: Ending | undefined;

  protected readonly pauses: Pauses = new Pauses();
  protected follower: Follower | undefined;
  protected killing: Promise<void> | undefined;
  /** How the command ended, where the process that we started is not the command. */
  protected status: Ending | undefined;

  private readonly spawned: Spawned;
  private report = '';
  private spawnError: string | undefined;
  private isGone = false;
  private closing: Promise<void> | undefined;

  constructor(
    private readonly plan: Plan,
    protected readonly job: Job,
    pipePaths: [string, string] | undefined,
    private readonly onClosed: () => void,
  ) {
    const named = pipePaths && new NamedPipes(pipePaths, this.output);
    if (job.watchesFiles && plan.diskFolder) this.files = new FileWatch(plan.diskFolder.path);
    this.spawned = spawn(plan, named?.farEnds);
    const stderr = this.descriptor(2);
    // The preamble joins a tool's two outputs by itself.
    const sources = [this.descriptor(1), job.role === 'tool' && !plan.preamble ? stderr : undefined];
    this.pipes =
      named ?? streamPipes(this.descriptor(0), sources, this.output, () => this.pauses.interrupt());
    this.listen(stderr, this.descriptor(3));
  }

  /** Resolves when the command itself is about to run. A failure before that is not the student's. */
  async started(): Promise<void> {
    const deadline = performance.now() + START_TIMEOUT_MS;
    const isReady = (): boolean => this.stderr.preambleIsDone && this.follow() !== undefined;
    while (!isReady() && !this.ending && performance.now() < deadline) await this.pause(1000);
    if (!isReady()) {
      await this.close();
      const reason =
        this.spawnError ?? (this.stderr.text().trim().split('\n')[0] || JSON.stringify(this.ending));
      throw new MachineError('sandbox.cannot-start', { program: this.job.command.file, reason });
    }
    this.observer = this.follow()?.observer ?? BLIND;
  }

  startTurn(line: string): void {
    this.output.clear();
    this.stderr.startTurn();
    this.pipes.type(`${line}\n`);
  }

  /** Ends early when it exits or, where the pipes can tell, prints. */
  async pause(ms: number): Promise<void> {
    if (!this.ending) await this.pauses.wait(ms);
  }

  askToEnd(): void {
    if (this.follower?.group) killProcess(-this.follower.group, 'SIGTERM');
    else this.killing ??= this.kill();
  }

  overfillsScratch(): boolean {
    const { diskFolder } = this.plan;
    if (diskFolder && folderBytes(diskFolder.path, diskFolder.maxBytes) > diskFolder.maxBytes) return true;
    return !this.hasExited && (this.follower?.overfillsMemory?.() ?? false);
  }

  /** Ends the run. */
  stop(): Promise<void> {
    return this.close();
  }

  close(): Promise<void> {
    this.closing ??= this.killAndCleanUp();
    return this.closing;
  }

  protected descriptor(number: number): Duplex | undefined {
    return (this.spawned.subprocess?.stdio[number] ?? undefined) as Duplex | undefined;
  }

  private listen(stderr: Readable | undefined, fourth: Readable | undefined): void {
    this.stderr.preambleIsDone = !this.plan.preamble;
    stderr?.on('data', (chunk: Buffer) => {
      const wasDone = this.stderr.preambleIsDone;
      this.stderr.add(chunk);
      if (!wasDone) this.pauses.interrupt();
    });
    fourth?.on('data', (chunk: Buffer) => {
      this.report += chunk;
      this.pauses.interrupt();
    });
    this.spawned.subprocess?.once('exit', () => {
      this.hasExited = true;
      this.isGone = true;
      // What it left behind may be holding its streams open.
      this.killing ??= this.kill();
    });
    void this.spawned.closed.then(({ code, signal, startError }) => {
      this.hasExited = true;
      this.isGone = true;
      this.spawnError = startError;
      this.ending = this.status ?? endingOf(code, signal, this.plan.foldsSignals);
      this.pauses.interrupt();
    });
  }

  private async killAndCleanUp(): Promise<void> {
    this.killing ??= this.kill();
    await this.killing;
    await this.spawned.closed;
    this.observer.close();
    this.pipes.close();
    this.files?.close();
    this.plan.cleanUp?.();
    this.onClosed();
  }

  protected async kill(): Promise<void> {
    const { subprocess, closed } = this.spawned;
    await this.follow()?.kill(this.isGone);
    if (!this.isGone) subprocess?.kill('SIGKILL');
    const release = setTimeout(() => {
      for (const stream of subprocess?.stdio ?? []) stream?.destroy();
    }, LINGER_MS);
    void closed.then(() => clearTimeout(release));
  }

  private follow(): Follower | undefined {
    const pid = this.spawned.subprocess?.pid;
    if (pid === undefined) return undefined;
    this.follower ??= this.plan.follow({ pid, report: this.report, inputInode: this.pipes.inputInode });
    return this.follower;
  }
}

function spawn(plan: Plan, farEnds: [number, number] | undefined): Spawned {
  const [input = 'pipe', output = 'pipe'] = farEnds ?? [];
  // Detached, it leads a process group that can be killed as one.
  const options = { ...plan.options, detached: plan.preamble };
  const spawned = startProcess(plan.file, plan.args, [input, output, 'pipe', ...plan.furtherPipes], options);
  for (const end of farEnds ?? []) closeSync(end);
  return spawned;
}
