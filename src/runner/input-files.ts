import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import type { Isolation, Job } from './isolation/isolation.js';
import { openToAll } from './scratch.js';

const MAX_NAME_BYTES = 255;
const MAX_NAME_PARTS = 16;
const MAX_OUTSIDE_FILES = 32;

/**
 * Writes a run's input files under `store`, and says where the job finds them. The names come from students'
 * source text, so one that cannot be provided is left out. Of two that clash, the first is kept.
 */
export function storeInputFiles(
  files: Record<string, string>,
  store: string,
  { folder, command }: Job,
  isolation: Isolation,
): Pick<Job, 'extras' | 'outside'> {
  const work = isolation.innerPath(folder);
  const ownFiles = [command.file, ...command.args].map((name) => resolve(work, name));
  const extras = join(store, 'inside');
  const outside: Record<string, string> = {};
  mkdirSync(extras);
  for (const [name, text] of Object.entries(files)) {
    const path = resolve(work, name);
    if (!isFileName(name) || ownFiles.includes(path)) continue;
    if (path.startsWith(work + sep)) {
      const relative = path.slice(work.length);
      if (hasRoomFor(join(folder, relative))) writeNew(join(extras, relative), text);
    } else if (Object.keys(outside).length < MAX_OUTSIDE_FILES && isolation.canMount(path, command)) {
      const source = join(store, 'outside', path);
      if (writeNew(source, text)) outside[path] = source;
    }
  }
  openToAll(store);
  return { extras, outside };
}

function isFileName(name: string): boolean {
  if (name.includes('\0') || name.endsWith('/')) return false;
  return Buffer.byteLength(name) <= MAX_NAME_BYTES && name.split('/').length <= MAX_NAME_PARTS;
}

/** Only a regular file may be replaced, and only real folders may lead to it. */
function hasRoomFor(path: string): boolean {
  try {
    for (let parent = dirname(path); parent !== dirname(parent); parent = dirname(parent)) {
      if (lstatSync(parent, { throwIfNoEntry: false })?.isDirectory() === false) return false;
    }
    return lstatSync(path, { throwIfNoEntry: false })?.isFile() ?? true;
  } catch {
    return false;
  }
}

function writeNew(path: string, text: string): boolean {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: 'wx' });
    return true;
  } catch {
    return false;
  }
}
