import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Job } from 'bullmq';
import { buildId } from '../../assets.js';
import { LANGUAGES } from '../../results/result.js';
import type { SandboxMode } from '../../runner/contract.js';
import { hashOf } from '../batch/records.js';
import { openCollector } from '../collect.js';
import type { Collector } from '../evidence.js';
import { inEnglish } from '../in-english.js';
import { detailOf } from './address.js';
import { OpenBriefs } from './brief.js';
import { type Connection, connect, type Notify } from './connection.js';
import { KEEP_SECONDS, keysOf, PREFIX } from './keys.js';
import { handInOf, type Order, pack, unpack } from './parcel.js';
import { announce, HEARTBEAT_MS, type Offer, SILENCE_MS, stayOnRoster } from './roster.js';

/** A job that has outlived this many workers may be what kills them. */
const MAX_WORKERS_LOST = 3;
const FAREWELL_MS = 2000;

export interface WorkerOptions {
  sandbox: SandboxMode;
  jobs: number;
  notify: Notify;
}

export interface QueueWorker {
  isolation: string;
  /** Hands its jobs back unfinished: the signal that stops a worker often ends the students' programs too. */
  stop(): Promise<void>;
}

/** Starts taking jobs. Throws within seconds if Redis is not there; later, it waits for Redis to return. */
export async function startWorker(
  url: string,
  { sandbox, jobs, notify }: WorkerOptions,
): Promise<QueueWorker> {
  const connection = await connect(url);
  let collector: Collector | undefined;
  try {
    collector = await openCollector(sandbox, { jobs, many: true });
    const offer = await offerOf(collector, jobs);
    await announce(connection.redis, offer);
    return serve(connection, collector, offer, notify);
  } catch (error) {
    connection.redis.disconnect();
    await collector?.close();
    throw error;
  }
}

function serve(connection: Connection, collector: Collector, offer: Offer, notify: Notify): QueueWorker {
  const { bullmq, redis, address } = connection;
  const briefs = new OpenBriefs();
  const underWay = new Set<Job>();
  let isStopping = false;

  async function collect(id: string): Promise<void> {
    const keys = keysOf(offer.kind, id);
    const parcel = await redis.getBuffer(keys.order);
    // The grader has taken it back.
    if (!parcel) return;
    const started = performance.now();
    const order = await unpack<Order>(parcel);
    const evidence = await collector.collect(handInOf(order), await briefs.open(order.brief));
    const packed = await pack(evidence);
    if (isStopping) return;
    await redis.set(keys.evidence, packed, 'EX', KEEP_SECONDS);
    const seconds = (performance.now() - started) / 1000;
    const values = { id: id.slice(0, 8), toolchain: evidence.toolchain ?? '–', seconds };
    notify({ code: 'queue.worker.collected', values });
  }

  async function take(job: Job): Promise<void> {
    underWay.add(job);
    try {
      await collect(job.id ?? '');
    } catch (error) {
      if (!isStopping) throw inEnglish(error);
    } finally {
      underWay.delete(job);
    }
    if (isStopping) throw new bullmq.WaitingError();
  }

  const worker = new bullmq.Worker(offer.kind, take, {
    connection: redis,
    prefix: PREFIX,
    concurrency: offer.jobs,
    lockDuration: SILENCE_MS,
    lockRenewTime: HEARTBEAT_MS,
    stalledInterval: HEARTBEAT_MS,
    runRetryDelay: HEARTBEAT_MS,
    maxStalledCount: MAX_WORKERS_LOST,
  });
  worker.on('failed', (_job, error) => {
    notify({ code: 'queue.worker.job-failed', values: { detail: detailOf(error, address) } });
  });
  // Lost connections and lost locks mend themselves: the grader sends again whatever goes missing.
  worker.on('error', () => {});
  const leaveRoster = stayOnRoster(connection, offer, notify);
  const toolchains = Object.values(offer.toolchains).join(', ');
  notify({ code: 'queue.worker.ready', values: { address: address.shown, jobs: offer.jobs, toolchains } });

  return {
    isolation: offer.isolation,
    async stop(): Promise<void> {
      isStopping = true;
      const farewell = Promise.allSettled([
        worker.pause(true),
        leaveRoster(),
        ...[...underWay].map((job) => job.moveToWait(job.token)),
      ]);
      await Promise.race([farewell, sleep(FAREWELL_MS)]);
      briefs.close();
      await collector.close();
    },
  };
}

async function offerOf(collector: Collector, jobs: number): Promise<Offer> {
  const titles = await Promise.all(LANGUAGES.map((language) => collector.toolchain(language)));
  const toolchains = Object.fromEntries(
    LANGUAGES.flatMap((language, index) => (titles[index] ? [[language, titles[index]]] : [])),
  );
  const abilities = { build: buildId(), isolation: collector.isolation, toolchains };
  return { id: randomUUID(), ...abilities, kind: hashOf(abilities), jobs };
}
