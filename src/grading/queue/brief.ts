import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, isAbsolute, join } from 'node:path';
import type { Assignment, Settings } from '../../assignment/assignment.js';
import { openAssignment } from '../../assignment/open.js';
import { MEGABYTE } from '../../intake/limits.js';
import { InputError } from '../../messages/errors.js';
import { hashOf } from '../batch/records.js';

const MAX_MODULE_MB = 4;
const MAX_OPEN_BRIEFS = 8;

/** All that a worker needs to rebuild an assignment. */
export interface Brief {
  settings: Settings;
  /** An instructor's own exercise. */
  module?: { extension: string; code: string };
}

export function briefOf({ settings }: Assignment): Brief {
  const { exercise: path } = settings;
  if (!isAbsolute(path)) return { settings };
  const code = readFileSync(path, 'utf8');
  if (Buffer.byteLength(code) > MAX_MODULE_MB * MEGABYTE) {
    throw new InputError('queue.module-too-large', { path, megabytes: MAX_MODULE_MB });
  }
  // What `.js` means is said by a package.json, which stays behind.
  const isCommonJs = /\bmodule\.exports\b/.test(code) && !/\bexport\s*(default\b|\{)/.test(code);
  const extension = extname(path) === '.js' ? (isCommonJs ? '.cjs' : '.mjs') : extname(path);
  return { settings, module: { extension, code } };
}

/** The briefs that a worker has been sent lately, each opened once. */
export class OpenBriefs {
  private readonly opened = new Map<string, Promise<Assignment>>();
  /** Only its owner may enter it: an instructor's module may hold the answers. */
  private folder?: string;

  open(brief: Brief): Promise<Assignment> {
    const key = hashOf(brief);
    const assignment = this.opened.get(key) ?? this.rebuild(brief, key);
    this.opened.set(key, assignment);
    for (const old of [...this.opened.keys()].slice(0, -MAX_OPEN_BRIEFS)) this.opened.delete(old);
    return assignment;
  }

  close(): void {
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
  }

  private rebuild({ settings, module }: Brief, key: string): Promise<Assignment> {
    if (!module) return openAssignment(settings);
    this.folder ??= mkdtempSync(join(tmpdir(), 'knightmark-modules-'));
    const exercise = join(this.folder, `${key}${extname(`module${module.extension}`)}`);
    writeFileSync(exercise, module.code);
    return openAssignment({ ...settings, exercise });
  }
}
