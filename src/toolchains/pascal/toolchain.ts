import { dirname, join } from 'node:path';
import type { Ending, Run } from '../../results/run.js';
import type { Command } from '../../runner/contract.js';
import { type Draft, originalOf, repaired, repairsOf } from '../draft.js';
import { crash } from '../endings.js';
import { buildFailed, compile, type Diagnostic, executable, place, standIn, toolFailed } from '../job.js';
import { ask, expand, firstWorking, installed, mountsFor } from '../locate.js';
import { extensionOf } from '../survey/paths.js';
import {
  type Attempt,
  type CodeFile,
  type Job,
  succeeded,
  type Toolchain,
  type ToolchainSettings,
} from '../toolchain.js';
import { unitsUsedBy } from './layout.js';
import { draftOf, STAND_INS } from './repairs.js';

const PLACES = [
  '%SystemDrive%/lazarus/fpc/*/bin/*',
  '%SystemDrive%/FPC/*/bin/*',
  '%SystemDrive%/fpcupdeluxe/fpc/bin/*',
  '%HOME%/fpcupdeluxe/fpc/bin/*',
  '/usr/local/bin',
];

const ERROR = /^(?:.*[/\\])?([^\s/\\(]+)\((\d+)(?:,\d+)?\) (?:Error|Fatal): (.*)/m;

/** Free Pascal's run-time errors, by the names that its own exceptions give them. */
const RUNTIME_ERRORS: Record<string, string> = {
  2: 'EInOutError',
  106: 'EInOutError',
  200: 'EDivByZero',
  201: 'ERangeError',
  202: 'EStackOverflow',
  203: 'EOutOfMemory',
  207: 'EInvalidOp',
  215: 'EIntOverflow',
  216: 'EAccessViolation',
};

export function openPascal({ sandbox }: ToolchainSettings): Promise<Toolchain | null> {
  return firstWorking(installed(['fpc'], PLACES), async (file) => {
    const version = sandbox.canReach(file) ? await ask(file, ['-iV']) : undefined;
    if (!version) return undefined;
    const mounts = [...mountsFor(file), ...expand('/etc/fpc*')];
    const env = { PATH: process.platform === 'win32' ? dirname(file) : `${dirname(file)}:/usr/bin:/bin` };
    return { title: `fpc ${version}`, file, build: (job: Job) => build(job, { file, mounts, env }) };
  });
}

async function build(job: Job, fpc: Omit<Command, 'args'>): Promise<Attempt> {
  const drafts = job.parts.map((file) => draftOf(file, job.parts));
  const wanted = drafts.flatMap(unitsUsedBy).filter((unit) => STAND_INS.includes(unit));
  for (const unit of ['knightmark', ...wanted]) {
    const text = standIn('pascal', `${unit === 'wincrt' ? 'crt' : unit}.pas`);
    place(job, `${unit}.pas`, text.replace(/^unit \w+/m, `unit ${unit}`));
  }
  const [entry = ''] = drafts.map(({ name, text }) => place(job, name, text));

  const program = executable(`${job.folder}/program`);
  const findings = repairsOf(drafts);
  let farthest: Diagnostic | undefined;
  for (const mode of modesFor(job.entry)) {
    const options = [`-M${mode}`, '-B', '-l-', '-v0', '-ve', '-gl', '-Xs-', '-Faknightmark', `-o${program}`];
    const result = await compile(job, { ...fpc, args: [...options, entry] });
    if (succeeded(result)) {
      if (farthest) findings.push(repaired('standard', farthest.file, farthest.line, `-M${mode}`));
      const command = { file: join(job.workspace.innerPath, program), args: [] };
      return { outcome: 'built', findings, command, endingOf: (run) => endingOf(run, drafts) };
    }
    const [, copy = '', line, message = ''] = ERROR.exec(result.output) ?? [];
    const file = originalOf(drafts, copy);
    if (file === undefined) return toolFailed(job, result);
    // The mode in which the compiler gets farthest is the one that the program was written for.
    if (Number(line) > (farthest?.line ?? 0)) farthest = { file, line: Number(line), message };
  }
  return buildFailed(job, farthest as Diagnostic);
}

/** Free Pascal's own dialect, Lazarus's, Delphi's and Turbo Pascal's. */
function modesFor({ path, text }: CodeFile): string[] {
  if (/\{\$mode\s/i.test(text)) return [extensionOf(path) === 'lpr' ? 'objfpc' : 'fpc'];
  const first = { lpr: 'objfpc', dpr: 'delphi' }[extensionOf(path)] ?? 'fpc';
  return [...new Set([first, 'objfpc', 'delphi', 'tp'])];
}

function endingOf({ stderr, ending }: Run, drafts: readonly Draft[]): Ending | undefined {
  const number = /^Runtime error (\d+) at /m.exec(stderr)?.[1];
  const thrown = /^An unhandled exception occurred.*\n(\w+):/m.exec(stderr)?.[1];
  const cause = thrown ?? (number && (RUNTIME_ERRORS[number] ?? `Runtime error ${number}`));
  if (!cause) return ending;
  const frames = [...stderr.matchAll(/line (\d+) of (\S+)/g)];
  const [, line, copy = ''] = frames.find(([, , file = '']) => originalOf(drafts, file)) ?? [];
  return crash(cause, originalOf(drafts, copy), Number(line));
}
