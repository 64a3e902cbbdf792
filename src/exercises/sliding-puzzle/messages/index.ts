import { grading as coreEn } from '../../../messages/en/grading.js';
import { grading as coreEs } from '../../../messages/es/grading.js';
import type { Catalog } from '../../../messages/words.js';
import { en } from './en.js';
import { es } from './es.js';

/** Stored results hold these reasons under the puzzle's own codes. */
const RENAMED = { all: 'mean-credit', 'solved-alone': 'trivial-alone' };
const KEPT = ['ordinary', 'hard', 'unsolvable-alone', 'too-little'];

export const messages = { en: { ...storedReasons(coreEn), ...en }, es: { ...storedReasons(coreEs), ...es } };

function storedReasons(core: Catalog): Catalog {
  const names = [...Object.entries(RENAMED), ...KEPT.map((name) => [name, name])];
  return Object.fromEntries(
    names.map(([old, name]) => [`puzzle.reason.${old}`, core[`reason.${name}`] ?? '']),
  );
}
