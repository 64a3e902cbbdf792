import { existsSync } from 'node:fs';
import { release } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import { MachineError } from '../../messages/errors.js';
import { MEGABYTE } from '../../numbers.js';
import type { Command } from '../contract.js';
import { installHint } from '../install-hint.js';
import { capture } from '../process/spawn.js';
import { folderBytes } from '../scratch.js';
import { followSandbox } from './follow.js';
import type { Follower, Isolation, Job, Plan, Started } from './isolation.js';
import { type MemoryFolders, mountMemoryFolders } from './memory-folders.js';
import { Mounts, readOnly } from './mounts.js';
import { cleanEnvironment, throughPreamble } from './preamble.js';
import { seccompFilter } from './seccomp.js';
import { pickUser, spareUsers } from './users.js';

const WORK = '/submission';
const ORIGINALS = '/.originals';
const EXTRAS = '/.extras';
const OWN_MOUNTS = ['/proc', '/dev', WORK, ORIGINALS, EXTRAS];

/** What is the same for every run on this machine. */
interface Installation {
  path: string;
  mounts: Mounts;
  filter: Uint8Array | undefined;
  canSetSize: boolean;
}

/** Throws a `MachineError` that says what to do, unless bubblewrap is there and works. */
export async function openBubblewrap(hide: string[]): Promise<Isolation> {
  if (process.platform !== 'linux') throw new MachineError('sandbox.not-linux');
  const users = spareUsers();
  const found = {
    path: findBubblewrap(),
    mounts: new Mounts(hide),
    filter: seccompFilter(),
    canSetSize: true,
  };
  const installation = await tryOut(found, pickUser(users));
  return {
    name: 'bubblewrap',
    users,
    namedPipes: true,
    innerPath: (): string => WORK,
    canReach: (): boolean => true,
    canMount: (path: string, { mounts = [] }: Command): boolean =>
      path !== '/tmp' && !installation.mounts.clashes(path, mounts, OWN_MOUNTS),
    plan: (job: Job, uid: number | undefined): Plan => plan(installation, job, uid),
  };
}

function findBubblewrap(): string {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  const path = folders.map((folder) => join(folder, 'bwrap')).find(existsSync);
  if (!path) throw new MachineError('sandbox.missing', installHint('sandbox'));
  return path;
}

/** Being installed is not enough: a container or a security policy may refuse the namespaces. */
async function tryOut(installation: Installation, uid: number | undefined): Promise<Installation> {
  const { path, mounts, canSetSize } = installation;
  const args = [...walls(installation, uid, { '/tmp': MEGABYTE }), ...mounts.arguments([]), ...seal(uid)];
  args.push('/bin/sh', '-c', ':');
  const options = { cwd: '/', env: cleanEnvironment('/tmp', '/tmp') };
  const { failed, stderr, exit } = await capture(path, args, options, furtherPipes(installation));
  if (!failed) return installation;
  const reason = String(stderr || exit.startError || exit.signal || exit.code).split('\n')[0] ?? '';
  if (canSetSize && reason.includes('--size')) return tryOut({ ...installation, canSetSize: false }, uid);
  throw new MachineError(reason.includes('--perms') ? 'sandbox.too-old' : 'sandbox.refused', { reason });
}

function plan(installation: Installation, job: Job, uid: number | undefined): Plan {
  const { role, command, limits, folder, extras, outside = {} } = job;
  const isProgram = role === 'program';
  const scratchBytes = Math.ceil(limits.scratchMb * MEGABYTE);
  const maxBytes = scratchBytes + folderBytes(folder) + (extras ? folderBytes(extras) : 0);
  // Python's multiprocessing keeps its locks in /dev/shm.
  const inMemory = { '/tmp': scratchBytes, '/dev/shm': MEGABYTE, ...(isProgram ? { [WORK]: maxBytes } : {}) };
  const hasOwnProcess = isProgram && command.ownStarter !== 'reloads';
  const processes = limits.processes + Number(hasOwnProcess);
  const environment = { ...cleanEnvironment('/tmp', '/tmp'), ...command.env };
  return {
    file: installation.path,
    args: [
      ...walls(installation, uid, inMemory),
      ...installation.mounts.arguments(command.mounts ?? []),
      ...(isProgram ? ['--ro-bind', folder, ORIGINALS] : ['--bind', folder, WORK]),
      ...(extras ? ['--ro-bind', extras, EXTRAS] : []),
      ...Object.entries(outside).flatMap(([path, source]) => readOnly(path, source)),
      ...['--chdir', WORK, '--info-fd', '3'],
      ...Object.entries(environment).flatMap(([name, value]) => ['--setenv', name, value]),
      ...seal(uid),
      ...throughPreamble(job, {
        steps: isProgram ? [`/bin/cp -RP ${ORIGINALS}/. ${extras ? `${EXTRAS}/. ` : ''}.`] : [],
        hasStarter: isProgram,
        maxFileBytes: maxBytes,
        processes: uid !== undefined || countsProcessesByNamespace() ? processes : undefined,
      }),
    ],
    options: { cwd: '/', env: {} },
    preamble: true,
    foldsSignals: true,
    hasStarter: isProgram,
    furtherPipes: furtherPipes(installation),
    diskFolder: isProgram ? undefined : { path: folder, maxBytes },
    follow: (started: Started): Follower | undefined =>
      followSandbox(started, inMemory, isProgram ? { folder: WORK, hasOwnProcess } : undefined),
  };
}

/** Descriptor 3 tells us the sandbox's first process, 4 is for its starter, and 5 gives it the filter. */
function furtherPipes({ filter }: Installation): Plan['furtherPipes'] {
  return filter ? ['pipe', 'pipe', filter] : ['pipe', 'pipe'];
}

function walls(
  { filter, canSetSize }: Installation,
  uid: number | undefined,
  inMemory: MemoryFolders,
): string[] {
  return [
    ...['--unshare-pid', '--unshare-net', '--unshare-ipc', '--unshare-uts', '--unshare-cgroup-try'],
    ...['--hostname', 'sandbox', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
    // Root mounts first, since a toolchain may lie under its home folder, and keeps only what it takes to drop.
    ...(uid === undefined ? ['--unshare-user-try'] : ['--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID']),
    ...(filter ? ['--seccomp', '5'] : []),
    ...['--proc', '/proc', '--dev', '/dev'],
    ...mountMemoryFolders(inMemory, canSetSize),
  ];
}

function seal(uid: number | undefined): string[] {
  const drop = ['setpriv', `--reuid=${uid}`, `--regid=${uid}`, '--clear-groups', '--inh-caps=-all', '--'];
  return ['--remount-ro', '/dev', '--remount-ro', '/', '--', ...(uid === undefined ? [] : drop)];
}

/** Before Linux 5.14, an ordinary user's limit would count the processes of their whole desktop. */
function countsProcessesByNamespace(): boolean {
  const [major = 0, minor = 0] = release().split('.').map(Number);
  return major > 5 || (major === 5 && minor >= 14);
}
