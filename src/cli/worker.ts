import { startWorker } from '../grading/queue/worker.js';
import { InputError } from '../messages/errors.js';
import type { SandboxMode } from '../runner/contract.js';
import type { Invocation } from './invocation.js';
import { takeQueueUrl } from './queue-url.js';

interface WorkerFlags {
  queue?: string;
  jobs: number;
  sandbox: SandboxMode;
}

export async function work({ queue, jobs, sandbox }: WorkerFlags, invocation: Invocation): Promise<void> {
  const url = takeQueueUrl(queue, 'worker');
  if (url === undefined) throw new InputError('queue.needs-url');
  const worker = await startWorker(url, { jobs, sandbox, notify: invocation.notify });
  invocation.warnIfUnprotected(sandbox, worker.isolation);
  await new Promise((resolve) => {
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, resolve);
  });
  await worker.stop();
  invocation.warn(invocation.words.say('queue.worker.stopped'));
  // BullMQ's own close would wait for a Redis that is away.
  process.exit();
}
