import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { attempt } from '../attempt.js';

const SYSTEM_FOLDERS = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];

/** What the loader and the toolchains read in /etc. */
const SETTINGS = /^(ld\.so\.cache|ld-musl.*|alternatives|java.*|fpc.*\.cfg|crypto-policies)$/;

/** Hiding one of these would hide the toolchains. */
const NEEDED = /^\/usr(\/local)?(\/share|\/(s?bin|lib\w*|include)(\/.*)?)?$/;

/** The parts of a prefix that a toolchain runs from. */
const PREFIX_PARTS = ['bin', 'lib', 'lib64', 'libexec', 'include'];

/** Decides what of the host a sandbox sees, as arguments for bubblewrap. */
export class Mounts {
  private readonly system: string[];
  private readonly secret: string[];
  private readonly masked: string[];

  constructor(hide: string[]) {
    const home = homedir();
    this.secret = [home, join(home, '.local'), tmpdir(), process.cwd(), ...hide].flatMap(realPaths);
    this.masked = [...new Set([...realPaths('/usr/src'), ...this.secret])]
      .filter((path) => isWithin(path, '/usr') && !NEEDED.test(path) && lstatSync(path).isDirectory())
      .filter((path, _index, all) => !all.some((other) => other !== path && isWithin(path, other)));
    const settings = readdirSync('/etc').filter((name) => SETTINGS.test(name));
    this.system = [
      ...SYSTEM_FOLDERS.filter(existsSync).flatMap((path) =>
        lstatSync(path).isSymbolicLink() ? ['--symlink', readlinkSync(path), path] : readOnly(path),
      ),
      ...settings.flatMap((name) => readOnly(join('/etc', name))),
    ];
  }

  arguments(wanted: readonly string[]): string[] {
    return [
      ...this.system,
      ...this.masked.flatMap((path) => ['--tmpfs', path]),
      ...this.paths(wanted).flatMap((path) => asLink(path, wanted) ?? readOnly(path)),
      ...this.masked.flatMap((path) => ['--remount-ro', path]),
    ];
  }

  /** Whether a file there would lie in a system folder, or in or over one of `wanted` or `taken`. */
  clashes(path: string, wanted: readonly string[], taken: readonly string[]): boolean {
    const folders = [...SYSTEM_FOLDERS, '/etc', '/sys', ...this.paths(wanted), ...taken];
    return folders.some((folder) => isWithin(path, folder) || isWithin(folder, path));
  }

  private paths(wanted: readonly string[]): string[] {
    return [...new Set(wanted.map((path) => resolve(path)))]
      .flatMap((path) => this.withoutSecrets(path))
      .filter((path) => !this.isVisible(path))
      .filter((path, _index, all) => !all.some((other) => other !== path && isWithin(path, other)));
  }

  /** The prefix of `~/bin/node` is the whole home folder: only the toolchain's parts of it are shown. */
  private withoutSecrets(path: string): string[] {
    const holdsSecret = realPaths(path).some((real) => this.secret.some((secret) => isWithin(secret, real)));
    return holdsSecret ? PREFIX_PARTS.map((part) => join(path, part)) : [path];
  }

  private isVisible(path: string): boolean {
    if (this.masked.some((folder) => isWithin(path, folder))) return false;
    const [, top, name = ''] = path.split('/');
    return top === 'etc' ? SETTINGS.test(name) : SYSTEM_FOLDERS.includes(`/${top}`);
  }
}

/** The parents that bubblewrap makes by itself are closed to other users. */
export function readOnly(path: string, source: string = path): string[] {
  return ['--dir', dirname(path), '--ro-bind-try', source, path];
}

/** A link to a program stays a link, since a toolchain finds its other files by following it. */
function asLink(path: string, wanted: readonly string[]): string[] | undefined {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return undefined;
  const target = realPaths(path).find((real) => wanted.includes(real) && lstatSync(real).isFile());
  return target === undefined ? undefined : ['--dir', dirname(path), '--symlink', target, path];
}

function isWithin(path: string, folder: string): boolean {
  return folder === '/' || path === folder || path.startsWith(`${folder}/`);
}

function realPaths(path: string): string[] {
  return attempt(() => [realpathSync.native(path)]) ?? [];
}
