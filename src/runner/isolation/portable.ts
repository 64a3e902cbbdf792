import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { MEGABYTE } from '../../numbers.js';
import { copyTree } from '../copy-tree.js';
import { capture } from '../process/spawn.js';
import { folderBytes, isOpenToAll, openToAll, removeFolder } from '../scratch.js';
import { Family } from '../watch/family.js';
import { BLIND } from '../watch/observer.js';
import { ProcObserver } from '../watch/proc.js';
import { PsObserver } from '../watch/ps.js';
import {
  type Follower,
  type Isolation,
  type Job,
  killProcess,
  type Plan,
  type Started,
} from './isolation.js';
import { cleanEnvironment, throughPreamble } from './preamble.js';
import { spareUsers } from './users.js';

/** Linux shows what a process waits for, or at least whether it sleeps; macOS has `ps`; Windows, nothing. */
export type Hints = 'syscalls' | 'states' | 'ps' | 'none';

const WINDOWS: boolean = process.platform === 'win32';

/** Kills the process group when the grader's end of the fourth pipe closes, however the grader died. */
const WATCHDOG = "( (trap '' TERM; read -r _ <&3; kill -9 0) >/dev/null 2>&1 </dev/null & )";

/** No walls: a clean environment, a copy of the folder, the system's limits and, for root, another user. */
export function openPortable(hints: Hints = bestHints()): Isolation {
  const users = spareUsers();
  return {
    name: 'none',
    users,
    namedPipes: hints === 'syscalls' || hints === 'states',
    innerPath: (folder: string): string => folder,
    canReach: (path: string): boolean => users === undefined || isOpenToAll(path),
    canMount: (): boolean => false,
    plan: (job: Job, uid: number | undefined): Plan => plan(job, uid, hints),
  };
}

function bestHints(): Hints {
  if (WINDOWS) return 'none';
  if (process.platform === 'linux' && existsSync('/proc/self/stat')) return 'syscalls';
  return existsSync('/bin/ps') ? 'ps' : 'none';
}

function plan(original: Job, uid: number | undefined, hints: Hints): Plan {
  const job = original.role === 'program' ? inCopy(original) : original;
  const { command, limits, folder } = job;
  if (uid !== undefined) openToAll(folder);
  const maxBytes = Math.ceil(limits.scratchMb * MEGABYTE) + folderBytes(folder);
  const mark = randomUUID();
  const processes = uid === undefined ? undefined : limits.processes;
  const [file = '', ...args] = WINDOWS
    ? [command.file, ...command.args]
    : throughPreamble(job, { steps: [WATCHDOG], maxFileBytes: maxBytes, processes });
  const base = WINDOWS ? windowsEnvironment(job) : cleanEnvironment(folder, folder);
  return {
    file,
    args,
    options: { cwd: folder, env: { ...base, ...command.env, KNIGHTMARK_RUN: mark }, uid, gid: uid },
    preamble: !WINDOWS,
    foldsSignals: false,
    furtherPipes: WINDOWS ? [] : ['pipe'],
    diskFolder: { path: folder, maxBytes },
    follow: (started: Started): Follower => follow(started, hints, mark),
    cleanUp: job === original ? undefined : (): void => removeFolder(folder),
  };
}

/** The command's paths into the workspace are pointed at the copy. */
function inCopy(job: Job): Job {
  const folder = mkdtempSync(join(dirname(job.folder), 'copy-'));
  for (const source of [job.folder, job.extras]) {
    if (source) copyTree(source, folder);
  }
  const move = (text: string): string => text.split(job.folder).join(folder);
  const { file, args, env = {} } = job.command;
  const moved = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, move(value)]));
  return { ...job, folder, command: { ...job.command, file: move(file), args: args.map(move), env: moved } };
}

/** A program built by MinGW finds its libraries on the PATH. */
function windowsEnvironment({ command, folder }: Job): Record<string, string> {
  const system = process.env.SystemRoot ?? 'C:\\Windows';
  const prefixes = (command.mounts ?? []).flatMap((prefix) => [join(prefix, 'bin'), prefix]);
  return {
    PATH: [dirname(command.file), ...prefixes, join(system, 'System32')].join(delimiter),
    SystemRoot: system,
    ComSpec: join(system, 'System32', 'cmd.exe'),
    USERPROFILE: folder,
    TEMP: folder,
    TMP: folder,
  };
}

function follow({ pid, inputInode }: Started, hints: Hints, mark: string): Follower {
  if (hints === 'ps' || hints === 'none') {
    return {
      group: WINDOWS ? undefined : pid,
      observer: hints === 'ps' ? new PsObserver(pid) : BLIND,
      async kill(hasExited: boolean): Promise<void> {
        if (!WINDOWS) killProcess(-pid);
        else if (!hasExited) await capture('taskkill', ['/pid', String(pid), '/t', '/f']);
      },
    };
  }
  const family = new Family(pid, mark);
  const table = { proc: '/proc', list: (): number[] => family.members(), leader: pid };
  return {
    group: pid,
    observer: new ProcObserver(table, hints === 'syscalls' ? inputInode : undefined),
    async kill(): Promise<void> {
      killProcess(-pid);
      await family.kill();
    },
  };
}
