import { createRequire } from 'node:module';
import { isIP } from 'node:net';
import type { Redis } from 'ioredis';
import { assetText } from '../../assets.js';
import { InputError, MachineError, type Reason } from '../../messages/errors.js';
import { type Address, detailOf, readAddress } from './address.js';

const CONNECT_SECONDS = 5;
const RECONNECT_MS = 500;

/** Tells the user the queue's news. */
export type Notify = (notice: Reason) => void;

export interface Connection {
  address: Address;
  /** Once connected, it reconnects for ever, and its commands wait for that. */
  redis: Redis;
  bullmq: typeof import('bullmq');
}

/** Fails within seconds if Redis is not there or refuses the password. */
export async function connect(url: string): Promise<Connection> {
  const address = readAddress(url);
  const [bullmq, { Redis }] = loadPackages();
  const { host, port, db, username, password, isTls } = address;
  const servername = isIP(host) ? undefined : host;
  let hasConnected = false;
  const redis = new Redis({
    ...{ host, port, db, username, password },
    tls: isTls ? { servername } : undefined,
    maxRetriesPerRequest: null,
    disconnectTimeout: 100,
    retryStrategy: () => (hasConnected ? RECONNECT_MS : null),
  });
  // Each of BullMQ's queues listens too. It adds to this limit, so 0 would not mean none.
  redis.setMaxListeners(1000).on('error', () => {});
  try {
    await untilReady(redis);
  } catch (error) {
    redis.disconnect();
    const detail = detailOf(error, address);
    if (/^(WRONGPASS|NOAUTH)/.test(detail)) throw new InputError('queue.refused', { address: address.shown });
    throw new MachineError('queue.unreachable', { address: address.shown, detail });
  }
  hasConnected = true;
  return { address, redis, bullmq };
}

function loadPackages(): [Connection['bullmq'], { Redis: typeof Redis }] {
  // With this set, ioredis would log every command, the one with the password included.
  delete process.env.DEBUG;
  try {
    // Both are CommonJS, which `import` loads at twice the cost.
    const load = createRequire(import.meta.url);
    return [load('bullmq'), load('ioredis')];
  } catch (error) {
    if (!/MODULE_NOT_FOUND$/.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
    const peers: Record<string, string> = JSON.parse(assetText('package.json')).peerDependencies;
    const packages = Object.entries(peers).map(([name, range]) => `${name}@${/\d+/.exec(range)?.[0]}`);
    throw new MachineError('queue.no-packages', { packages: packages.join(' ') });
  }
}

function untilReady(redis: Redis): Promise<void> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('ETIMEDOUT')), CONNECT_SECONDS * 1000).unref();
    redis.once('ready', resolve).once('error', reject);
    redis.once('end', () => reject(new Error('ECONNRESET')));
  });
}
