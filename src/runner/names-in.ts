import { readdirSync } from 'node:fs';
import { attempt } from './attempt.js';

/** A folder that is missing or closed to us holds nothing. */
export function namesIn(folder: string): string[] {
  return attempt(() => readdirSync(folder)) ?? [];
}
