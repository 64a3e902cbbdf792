import { setImmediate } from 'node:timers/promises';

const neverSet = new Int32Array(new SharedArrayBuffer(4));

/** One wait at a time, which ends early when something happens. */
export class Pauses {
  interrupt = (): void => {};

  wait(ms: number): Promise<void> {
    if (ms < 1) return blockBriefly(ms);
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.interrupt = (): void => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

/** A timer cannot wait less than a millisecond. Other work goes first, and what is left is slept. */
async function blockBriefly(ms: number): Promise<void> {
  const until = performance.now() + ms;
  await setImmediate();
  const left = until - performance.now();
  if (left > 0) Atomics.wait(neverSet, 0, 0, left);
}
