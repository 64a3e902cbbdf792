import { existsSync } from 'node:fs';
import type { Command } from '../../runner/contract.js';
import { ask, firstWorking, installed, mountsFor, partsOfPrefix } from '../locate.js';

const PLACES = [
  '%LOCALAPPDATA%/Python/pythoncore-3*',
  '%LOCALAPPDATA%/Programs/Python/Python3*',
  '%ProgramFiles%/Python3*',
  '%SystemDrive%/Python3*',
  '%HOME%/*conda3',
  '%LOCALAPPDATA%/Programs/Thonny',
  '%LOCALAPPDATA%/Microsoft/WindowsApps',
];

/** A line each: the version, the real executable, its two prefixes, and where `pip install --user` puts modules. */
const ABOUT = [
  'import sys, site',
  'assert sys.version_info >= (3, 7)',
  'print(sys.version.split()[0], sys.executable, sys.prefix, sys.base_prefix, sep="\\n")',
  'print(site.ENABLE_USER_SITE and site.getusersitepackages() or "")',
].join('; ');

/** A warning quotes the source, and would be taken for a prompt or an answer. */
const FLAGS = ['-B', '-W', 'ignore', '-X', 'utf8'];

export interface Interpreter {
  version: string;
  file: string;
  command(args: readonly string[]): Command;
}

/** Asked once, so that no run pays for a shim such as pyenv's. The stub that offers the Store's Python gives no answer. */
export function findInterpreter(canReach: (path: string) => boolean): Promise<Interpreter | null> {
  return firstWorking(installed(['python3', 'python', 'py'], PLACES), async (program) => {
    const about = await ask(program, ['-E', '-X', 'utf8', '-c', `import sys; sys.path.pop(0); ${ABOUT}`]);
    const [version, file, prefix = '', base = '', userSite = ''] = about?.split(/\r?\n/) ?? [];
    if (!version || !file || !canReach(file)) return undefined;
    const modules = userSite && existsSync(userSite) ? [userSite] : [];
    const mounts = [
      ...new Set([...mountsFor(file), ...partsOfPrefix(prefix), ...partsOfPrefix(base), ...modules]),
    ];
    const env = {
      ...(modules.length > 0 ? { PYTHONPATH: userSite } : {}),
      // The order of a set must not change from one run to the next.
      PYTHONHASHSEED: '0',
      MPLBACKEND: 'Agg',
      OPENBLAS_NUM_THREADS: '1',
    };
    const command = (args: readonly string[]): Command => ({
      file,
      args: [...FLAGS, ...args],
      env,
      mounts,
      runtimeMemoryMb: 32,
    });
    return { version, file, command };
  });
}
