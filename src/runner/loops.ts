import type { Output } from './process/output.js';

/** A program that prints this much in a loop is taken never to stop. */
const LOOP_BYTES = 128 * 1024;

/** The detector gives the length at which the output was found to be going round in circles. */
export function loopDetector(output: Output): () => number | undefined {
  let checkAt = output.length + LOOP_BYTES;
  return (): number | undefined => {
    for (; output.length >= checkAt; checkAt *= 2) {
      if (repeatsItself(output.bytes().subarray(checkAt - LOOP_BYTES / 2, checkAt))) return checkAt;
    }
    return undefined;
  };
}

/** Whether the bytes are one stretch, at least twice over. */
function repeatsItself(bytes: Buffer): boolean {
  const period = bytes.indexOf(bytes.subarray(0, bytes.length / 2), 1);
  return period > 0 && bytes.subarray(period).equals(bytes.subarray(0, -period));
}
