import type { Service } from './contract.js';
import { Gate } from './gate.js';
import type { Job } from './isolation/isolation.js';
import type { Child } from './process/child.js';
import type { Launcher } from './process/launcher.js';
import { Stopwatch } from './stopwatch.js';
import { awaitTurn } from './turn.js';

export function openService(launcher: Launcher, job: Job): Service {
  const oneAtATime = new Gate(1);
  let running: { child: Child; stopwatch: Stopwatch } | undefined;

  async function serve(line: string): ReturnType<Service['ask']> {
    if (!running || running.child.ending) {
      await running?.child.stop();
      const child = await launcher.start(job);
      running = { child, stopwatch: new Stopwatch(child, job, true) };
    }
    const { child, stopwatch } = running;
    stopwatch.restart();
    child.startTurn(line);
    const ending = await awaitTurn(child, stopwatch, { kind: 'line' });
    const printed = child.output.bytes().toString();
    if (ending.kind === 'waiting') return { answer: printed.replace(/\r?\n$/, '') };
    await child.stop();
    return { ending, stderr: child.stderr.text() };
  }

  return {
    ask: (line: string): ReturnType<Service['ask']> => oneAtATime.alone(() => serve(line)),
    stop: (): Promise<void> => oneAtATime.alone(async () => running?.child.stop()),
  };
}
