import { createHash } from 'node:crypto';
import { WinnowFilter } from '@dodona/dolos-core';
import type { Language } from '../../results/result.js';
import type { Fingerprints } from '../contract.js';
import { enclosing, type Outline, placeOf, type Token } from '../outline.js';
import { normalize } from './normalize.js';

/** The hash of a short run of tokens, and where the run is. `file` is an index into `paths`. */
export interface Print {
  hash: number;
  file: number;
  firstLine: number;
  lastLine: number;
}

/** Tokens in a run, and runs in a window: any shared stretch of RUN + WINDOW - 1 tokens is found. */
const RUN = 10;
const WINDOW = 3;
const MAX_PRINTS = 8_000;
const BYTES_EACH = 8;

export function fingerprint(language: Language, outlines: readonly Outline[]): Fingerprints {
  const hash = createHash('sha256');
  for (const { text } of outlines) hash.update(text);
  return {
    language,
    paths: outlines.map(({ file }) => file),
    textHash: hash.digest('hex').slice(0, 16),
    packed: pack(printsOf(outlines, WINDOW).slice(0, MAX_PRINTS)),
  };
}

/** Every run, not one to a window: which ones a window picks depends on what a student writes around them. */
export function everyHash(outline: Outline): number[] {
  return printsOf([outline], 1).map(({ hash }) => hash);
}

export function unpack({ packed }: Fingerprints): Print[] {
  const bytes = Buffer.from(packed, 'base64');
  return Array.from({ length: Math.floor(bytes.length / BYTES_EACH) }, (_, index) => {
    const at = index * BYTES_EACH;
    const firstLine = bytes.readUInt16LE(at + 4);
    const lastLine = firstLine + bytes.readUInt8(at + 6);
    return { hash: bytes.readUInt32LE(at), firstLine, lastLine, file: bytes.readUInt8(at + 7) };
  });
}

function pack(prints: readonly Print[]): string {
  const bytes = Buffer.alloc(prints.length * BYTES_EACH);
  prints.forEach(({ hash, file, firstLine, lastLine }, index) => {
    const at = index * BYTES_EACH;
    bytes.writeUInt32LE(hash, at);
    bytes.writeUInt16LE(Math.min(firstLine, 0xffff), at + 4);
    bytes.writeUInt8(Math.min(lastLine - firstLine, 0xff), at + 6);
    bytes.writeUInt8(Math.min(file, 0xff), at + 7);
  });
  return bytes.toString('base64');
}

function printsOf(outlines: readonly Outline[], window: number): Print[] {
  const filter = new WinnowFilter(RUN, window);
  return outlines.flatMap((outline, file) =>
    splitAtRoutines(outline).flatMap((tokens) => {
      const words = normalize(tokens);
      const lineOf = (index: number): number => placeOf(outline, words[index]?.start ?? 0).line;
      return filter
        .fingerprints(words.map(({ text }) => text))
        .map(({ hash, start, stop }) => ({ hash, file, firstLine: lineOf(start), lastLine: lineOf(stop) }));
    }),
  );
}

/** No run crosses the edge of a routine, so the order of the routines makes no difference. */
function splitAtRoutines({ tokens, definitions }: Outline): Token[][] {
  const routines = enclosing(tokens, definitions);
  const stretches: Token[][] = [];
  tokens.forEach((token, index) => {
    if (index === 0 || routines[index] !== routines[index - 1]) stretches.push([]);
    stretches.at(-1)?.push(token);
  });
  return stretches;
}
