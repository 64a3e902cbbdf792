import {
  type Dirent,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { InputError } from '../messages/errors.js';
import { isClutterName } from './clutter.js';
import { decodeName } from './names.js';
import type { FileItem, FolderItem, Item } from './tree.js';

/** The file or folder that the user named. Only this path may be a link; links below it are never followed. */
export function openPath(path: string, exclude: readonly string[]): FileItem | FolderItem {
  const stats = readingPath(path, () => statSync(path));
  if (stats.isDirectory()) readingPath(path, () => readdirSync(path));
  const real = Buffer.from(realpathSync(path));
  const name = basename(resolve(path)).normalize('NFC');
  if (stats.isDirectory()) return folderAt(real, name, exclude.map(realPathOf));
  if (stats.isFile()) return fileAt(real, name);
  throw new InputError('intake.not-a-file', { path });
}

/** With links resolved, even if the end of the path does not exist yet. */
export function realPathOf(path: string): string {
  const absolute = resolve(path);
  try {
    return realpathSync(absolute);
  } catch {
    return dirname(absolute) === absolute
      ? absolute
      : join(realPathOf(dirname(absolute)), basename(absolute));
  }
}

/** With its parents. Node's own recursive `mkdir` never returns where a folder cannot exist, as under `/proc`. */
export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    if (causeOf(error) !== 'EEXIST') throw error;
  }
}

/** An error's short name, such as `EACCES`, which names no path of the grading machine. */
export function causeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? (error instanceof Error ? error.message : String(error));
}

/** Turns a failure to read a path that the user named into an `InputError`. */
export function readingPath<Value>(path: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    const cause = causeOf(error);
    const missing = cause === 'ENOENT' || cause === 'ENOTDIR';
    throw new InputError(missing ? 'intake.no-such-path' : 'intake.unreadable-path', { path, cause });
  }
}

// Paths are bytes, because a zip unpacked by hand can leave names that are not UTF-8.
function fileAt(path: Buffer, name: string): FileItem {
  return { kind: 'file', name, size: () => lstatSync(path).size, read: async () => readFileSync(path) };
}

function folderAt(path: Buffer, name: string, exclude: readonly string[]): FolderItem {
  const toItem = (entry: Dirent<Buffer>): Item[] => {
    const child = Buffer.concat([path, Buffer.from(sep), entry.name]);
    const name = decodeName(entry.name);
    if (isExcluded(child.toString(), entry.isDirectory(), exclude)) return [];
    if (entry.isDirectory()) return [folderAt(child, name, exclude)];
    if (entry.isFile()) return [fileAt(child, name)];
    return [{ kind: entry.isSymbolicLink() ? 'link' : 'special', name }];
  };
  const items = (): Item[] => readdirSync(path, { withFileTypes: true, encoding: 'buffer' }).flatMap(toItem);
  return { kind: 'folder', name, items };
}

/** A folder that is there only to hold an excluded one is excluded with it. */
function isExcluded(path: string, isFolder: boolean, exclude: readonly string[]): boolean {
  if (exclude.includes(path)) return true;
  if (!isFolder || !exclude.some((excluded) => excluded.startsWith(path + sep))) return false;
  return readdirSync(path, { withFileTypes: true }).every(
    (entry) => isClutterName(entry.name) || isExcluded(join(path, entry.name), entry.isDirectory(), exclude),
  );
}
