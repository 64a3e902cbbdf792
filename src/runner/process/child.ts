import { closeSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { execa, type Options, type ResultPromise } from 'execa';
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
import { Stderr } from './stderr.js';

const START_TIMEOUT_MS = 60_000;

/** How long the streams may stay open after a kill: only a process that escaped could hold them. */
const LINGER_MS = 2000;

/** A started process, with all that it starts. */
export class Child {
  readonly output: Output = new Output();
  readonly stderr: Stderr = new Stderr();
  readonly pace: Pace = new Pace();
  readonly pipes: Pipes;
  observer: Observer = BLIND;
  files: FileWatch | undefined;
  hasExited = false;
  /** Set once it has exited and all of its output can be drained. */
  ending: Ending | undefined;

  private readonly subprocess: ResultPromise;
  private readonly pauses = new Pauses();
  private follower: Follower | undefined;
  private report = '';
  private spawnError: string | undefined;

  private killing: Promise<void> | undefined;
  private stopping: Promise<void> | undefined;

  constructor(
    private readonly plan: Plan,
    private readonly job: Job,
    pipePaths: [string, string] | undefined,
    private readonly onStopped: () => void,
  ) {
    const named = pipePaths && new NamedPipes(pipePaths, this.output);
    if (job.watchesFiles && plan.diskFolder) this.files = new FileWatch(plan.diskFolder.path);
    this.subprocess = spawn(plan, named?.farEnds);
    const [stdin, stdout, stderr, fourth] = this.subprocess.stdio as unknown as [Writable, ...Readable[]];
    // The preamble joins a tool's two outputs by itself.
    const sources = [stdout, job.role === 'tool' && !plan.preamble ? stderr : undefined];
    this.pipes = named ?? streamPipes(stdin, sources, this.output, () => this.pauses.interrupt());
    this.listen(stderr, fourth);
  }

  /** Resolves when the command itself is about to run. A failure before that is not the student's. */
  async started(): Promise<void> {
    const deadline = performance.now() + START_TIMEOUT_MS;
    const isReady = (): boolean => this.stderr.preambleIsDone && this.follow() !== undefined;
    while (!isReady() && !this.ending && performance.now() < deadline) await this.pause(1000);
    if (!isReady()) {
      await this.stop();
      const reason = this.spawnError ?? this.stderr.text().trim().split('\n')[0] ?? '';
      throw new MachineError('sandbox.cannot-start', { program: this.job.command.file, reason });
    }
    this.observer = this.follow()?.observer ?? BLIND;
    const heldIn = this.follow()?.heldIn;
    if (heldIn && !this.stopping) {
      this.files = new FileWatch(heldIn);
      this.pipes.type('\n');
    }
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

  stop(): Promise<void> {
    this.stopping ??= this.killAndCleanUp();
    return this.stopping;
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
    this.subprocess.once('exit', () => {
      this.hasExited = true;
      // What it left behind may be holding its streams open.
      this.killing ??= this.kill();
    });
    void this.subprocess.then(({ exitCode, signal, code }) => {
      this.hasExited = true;
      this.spawnError = code;
      this.ending = endingOf(exitCode ?? null, signal ?? null, this.plan.foldsSignals);
      this.pauses.interrupt();
    });
  }

  private async killAndCleanUp(): Promise<void> {
    this.killing ??= this.kill();
    await this.killing;
    await this.subprocess;
    this.observer.close();
    this.pipes.close();
    this.files?.close();
    this.plan.cleanUp?.();
    this.onStopped();
  }

  private async kill(): Promise<void> {
    await this.follow()?.kill(this.hasExited);
    if (!this.hasExited) this.subprocess.kill('SIGKILL');
    const release = setTimeout(() => {
      for (const stream of this.subprocess.stdio) stream?.destroy();
    }, LINGER_MS);
    void this.subprocess.then(() => clearTimeout(release));
  }

  private follow(): Follower | undefined {
    const { pid } = this.subprocess;
    if (pid === undefined) return undefined;
    this.follower ??= this.plan.follow({ pid, report: this.report, inputInode: this.pipes.inputInode });
    return this.follower;
  }
}

function spawn(plan: Plan, farEnds: [number, number] | undefined): ResultPromise {
  const stdio = [...(farEnds ?? ['pipe', 'pipe']), 'pipe', ...plan.furtherPipes];
  // Detached, it leads a process group that can be killed as one. execa's types lack descriptors above 9.
  const options = { ...plan.options, stdio, detached: plan.preamble } as unknown as Options;
  try {
    return execa(plan.file, plan.args, { ...options, extendEnv: false, buffer: false, reject: false });
  } finally {
    for (const end of farEnds ?? []) closeSync(end);
  }
}
