import { posix } from 'node:path';
import { fault, forReview, note } from '../../results/finding.js';
import type { Command } from '../../runner/contract.js';
import { mentionShellCalls } from '../common-repairs.js';
import { Draft, repaired, repairsOf } from '../draft.js';
import { GUI_LIBRARIES, needsWindow } from '../gui.js';
import { buildFailed, compile, type Diagnostic, lastJsonLine, standIn, toolFailed, writeIn } from '../job.js';
import { stemOf } from '../survey/paths.js';
import type { Attempt, CodeFile, Job, Toolchain, ToolchainSettings, Unbuilt } from '../toolchain.js';
import { findInterpreter, type Interpreter } from './interpreter.js';
import { linksOf } from './layout.js';
import { isPython2, rewritePython2 } from './python2.js';

/** What `stand-ins/check.py` prints. Files are named as their copies are. */
interface Report {
  error?: Diagnostic;
  /** Imports of modules that this machine lacks, or that draw. */
  missing: { module: string; file: string; line: number; used: boolean }[];
  /** It imports something from outside the standard library. */
  needsSite: boolean;
}

const STAND_INS = ['msvcrt', 'winsound', 'colorama', 'termcolor', 'win32console', 'win32gui', 'win32con'];
const PYTHON_2_FAILED = 'python-2-failed';

/** Modules that a student would have installed. Any other is more likely a file that was not handed in. */
const WELL_KNOWN =
  /^(numpy|pandas|scipy|sympy|tabulate|prettytable|texttable|rich|tqdm|networkx|chess|numba|psutil|keyboard|pynput|pyfiglet|IPython|sortedcontainers|_?curses)$/;

export async function openPython({ sandbox }: ToolchainSettings): Promise<Toolchain | null> {
  const python = await findInterpreter((path) => sandbox.canReach(path));
  return (
    python && {
      title: `Python ${python.version}`,
      file: python.file,
      build: (job) => (isPython2(job.parts) ? buildPython2(job, python) : build(job, python, 3)),
    }
  );
}

/** The conversion may be at fault for whatever goes wrong, so that is for a person to judge. */
async function buildPython2(job: Job, python: Interpreter): Promise<Attempt> {
  const attempt = await build(job, python, 2);
  const named = note('python-2');
  const failed = forReview(note(PYTHON_2_FAILED));
  if (attempt.outcome === 'failed') {
    const excerpt = attempt.findings[0]?.values.excerpt ?? '';
    return { outcome: 'no-code', findings: [{ ...failed, values: { excerpt } }, named] };
  }
  const findings = [...attempt.findings, named];
  if (attempt.outcome !== 'built') return { ...attempt, findings };
  return {
    ...attempt,
    findings,
    doubts: [...(attempt.doubts ?? []), { findings: [failed], settledBy: 'full-credit' }],
    crashCause: PYTHON_2_FAILED,
  };
}

async function build(job: Job, python: Interpreter, version: 2 | 3): Promise<Attempt> {
  const root = `${job.folder}/source`;
  const drafts = job.parts.map((file) => draftOf(file));
  const copies = placeCopies(drafts, root);
  if (version === 2) for (const draft of drafts) rewritePython2(draft, [...copies.keys()].map(stemOf));
  for (const [path, draft] of copies) writeIn(job.workspace, path, draft.text);
  for (const name of ['check.py', 'launch.py', ...(version === 2 ? ['python2.py'] : [])])
    writeIn(job.workspace, `${job.folder}/${name}`, standIn('python', name));
  const command = (flags: string[], script: string, args: string[]): Command => ({
    file: python.file,
    args: ['-B', '-X', 'utf8', ...flags, `${job.folder}/${script}`, ...args],
    env: python.env,
    mounts: python.mounts,
    runtimeMemoryMb: 32,
  });
  const pathOf = (copy: string): string | undefined => copies.get(copy.replaceAll('\\', '/'))?.file.path;

  const guiModules = [
    ...new Set(drafts.flatMap(({ code }) => code.match(new RegExp(GUI_LIBRARIES.python, 'g')) ?? [])),
  ];
  const result = await compile(
    job,
    command(['-S'], 'check.py', [guiModules.join(',') || ',', ...copies.keys()]),
  );
  const report = lastJsonLine<Report>(result);
  if (!report) return toolFailed(job, result);
  if (report.error)
    return buildFailed(job, { ...report.error, file: pathOf(report.error.file) ?? job.entry.path });
  const missing = report.missing.map((entry) => ({ ...entry, file: pathOf(entry.file) ?? job.entry.path }));
  const hasStandIn = (module: string): boolean => STAND_INS.includes(module) || guiModules.includes(module);
  const needed = missing.find(({ module, used }) => used && !hasStandIn(module));
  if (needed) return moduleMissing(job, needed);

  const findings = [
    ...repairsOf(drafts),
    ...missing.map(({ module, file, line }) =>
      repaired(
        guiModules.includes(module) ? 'drawing' : hasStandIn(module) ? 'stand-in' : 'not-needed',
        file,
        line,
        module,
      ),
    ),
  ];
  const [entry = ''] = copies.keys();
  const draws = missing.some(({ module, used }) => used && guiModules.includes(module));
  const modules = missing.map(({ module }) => module);
  const launch = [root, entry, String(version), modules.join(',') || ',', guiModules.join(',') || ','];
  return {
    outcome: 'built',
    findings,
    // Its runs may all end well, with every answer in the window.
    doubts: draws ? [{ findings: [needsWindow()], settledBy: 'any-credit' }] : [],
    pathOf,
    command: command(report.needsSite ? [] : ['-S'], 'launch.py', launch),
  };
}

/** The launcher takes care of sleeps and of the shell. */
function draftOf(file: CodeFile): Draft {
  const draft = new Draft(file);
  // The copy is in UTF-8, whatever the first lines say.
  draft.text = draft.text.replace(/^((?:.*\n)?[ \t]*#.*?)coding(?=[:=])/, '$1      ');
  draft.edit('pause', /(?<=^[ \t]{0,80})(?:msvcrt\.)?getw?che?\(\)(?=[ \t]*$)/gm, 'pass');
  draft.mention('sleep', /\b(time\.)?sleep(?=\()/);
  mentionShellCalls(draft, /\b(?:os\.)?system\((?!\))/g);
  const busyWait =
    /\bwhile(?=[^\n:()]{0,80}\b(?:time|perf_counter|monotonic)\(\)[^\n:()]{0,80}:\s{0,99}pass\b)/g;
  draft.edit('busy-wait', busyWait, 'if');
  return draft;
}

/** Copies keep their folders, the entry first. One that was renamed on its way here gets its imported name back. */
function placeCopies(drafts: readonly Draft[], root: string): Map<string, Draft> {
  const parts = drafts.map(({ file }) => file);
  const links = parts.flatMap((file) => linksOf(file, parts));
  return new Map(
    drafts.map((draft, index) => {
      const { path } = draft.file;
      const link =
        index > 0 && stemOf(path) !== '__init__'
          ? links.find(({ target }) => target === draft.file)
          : undefined;
      const stem = link ? posix.basename(link.module) : stemOf(path);
      if (stem !== stemOf(path)) draft.record('file-name', 0, `${stem}.py`);
      return [posix.join(root, posix.dirname(path), `${stem}.py`), draft];
    }),
  );
}

function moduleMissing(job: Job, { module, file, line }: Report['missing'][number]): Unbuilt {
  if (WELL_KNOWN.test(module)) {
    return {
      outcome: 'unavailable',
      findings: [fault('module-missing', { module, file, line, language: 'python' })],
    };
  }
  return buildFailed(job, { file, line, message: `ModuleNotFoundError: No module named '${module}'` });
}
