import { posix } from 'node:path';
import { fault, forReview, note } from '../../results/finding.js';
import type { Command } from '../../runner/contract.js';
import { mentionShellCalls } from '../common-repairs.js';
import { placeProvidedData } from '../data-files.js';
import { Draft, originalOf, type RepairKind, repaired, repairsOf } from '../draft.js';
import { GUI_LIBRARIES, needsWindow } from '../gui.js';
import { buildFailed, place, standIn, toolFailed } from '../job.js';
import { stemOf } from '../survey/paths.js';
import type { Attempt, CodeFile, Job, Toolchain, ToolchainSettings } from '../toolchain.js';
import { findInterpreter, type Interpreter } from './interpreter.js';
import { linksOf } from './layout.js';
import { isPython2, rewritePython2 } from './python2.js';
import { openSyntaxChecker, type SyntaxChecker } from './syntax-check.js';

interface Tools {
  python: Interpreter;
  checker: SyntaxChecker;
}

const STAND_INS = ['msvcrt', 'winsound', 'colorama', 'termcolor', 'win32console', 'win32gui', 'win32con'];
const DRAWING = new RegExp(GUI_LIBRARIES.python, 'g');
const PYTHON_2_FAILED = 'python-2-failed';

/** Modules that a student would have installed. Any other is more likely a file that was not handed in. */
const WELL_KNOWN =
  /^(numpy|pandas|scipy|sympy|tabulate|prettytable|texttable|rich|tqdm|networkx|chess|numba|psutil|keyboard|pynput|pyfiglet|IPython|sortedcontainers|_?curses)$/;

export async function openPython({ sandbox }: ToolchainSettings): Promise<Toolchain | null> {
  const python = await findInterpreter((path) => sandbox.canReach(path));
  if (!python) return null;
  const tools = { python, checker: await openSyntaxChecker(python, sandbox) };
  const buildAny = (job: Job) => (isPython2(job.parts) ? buildPython2(job, tools) : build(job, tools, 3));
  return { title: `Python ${python.version}`, file: python.file, build: buildAny, close: tools.checker.stop };
}

/** The conversion may be at fault for whatever goes wrong, so that is for a person to judge. */
async function buildPython2(job: Job, tools: Tools): Promise<Attempt> {
  const attempt = await build(job, tools, 2);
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

async function build(job: Job, { python, checker }: Tools, version: 2 | 3): Promise<Attempt> {
  const drafts = job.parts.map((file) => draftOf(file, job.parts));
  if (version === 2) {
    const ownModules = drafts.map(({ name }) => stemOf(name));
    for (const draft of drafts) rewritePython2(draft, ownModules);
    place(job, 'python2.py', standIn('python', 'python2.py'));
  }
  const [entry = ''] = drafts.map(({ name, text }) => place(job, name, text));
  placeProvidedData(job, drafts);
  const pathOf = (copy: string): string | undefined => originalOf(drafts, copy);

  const drawing = [...new Set(drafts.flatMap(({ code }) => code.match(DRAWING) ?? []))];
  const report = await checker.check(job.folder, drafts, drawing);
  if ('ending' in report) return toolFailed(job, report);
  const { error, missing } = report;
  if (error) return buildFailed(job, { ...error, file: pathOf(error.file) ?? job.entry.path });

  const findings = repairsOf(drafts);
  for (const { module, file: copy, line, used } of missing) {
    const file = pathOf(copy) ?? job.entry.path;
    const kind = repairFor(module, drawing);
    if (used && kind === 'not-needed') return moduleMissing(job, module, file, line);
    findings.push(repaired(kind, file, line, module));
  }
  const draws = missing.some(({ module, used }) => used && drawing.includes(module));
  const modules = missing.map(({ module }) => module);
  const launch = [`${job.folder}/copy`, entry, String(version), listOf(modules), listOf(drawing)];
  // Its runs may all end well, with every answer in the window.
  const doubts = draws ? [{ findings: [needsWindow()], settledBy: 'any-credit' as const }] : [];
  const launcher = place(job, 'launch.py', standIn('python', 'launch.py'));
  const command: Command = { ...python.command([launcher, ...launch]), ownStarter: 'forks' };
  return { outcome: 'built', findings, doubts, pathOf, command };
}

/** As one argument, which is never empty. */
function listOf(modules: readonly string[]): string {
  return modules.join(',') || ',';
}

function repairFor(module: string, drawing: readonly string[]): RepairKind {
  if (drawing.includes(module)) return 'drawing';
  return STAND_INS.includes(module) ? 'stand-in' : 'not-needed';
}

/** A copy keeps its folders. The launcher takes care of sleeps and of the shell. */
function draftOf(file: CodeFile, parts: readonly CodeFile[]): Draft {
  const stem = importedName(file, parts);
  const draft = new Draft(file, posix.join('copy', posix.dirname(file.path), `${stem}.py`));
  if (stem !== stemOf(file.path)) draft.record('file-name', 0, `${stem}.py`);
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

/** A module that was renamed on its way here gets its name back. */
function importedName(file: CodeFile, parts: readonly CodeFile[]): string {
  const link = parts.flatMap((part) => linksOf(part, parts)).find(({ target }) => target === file);
  const stem = stemOf(file.path);
  return link && file !== parts[0] && stem !== '__init__' ? posix.basename(link.module) : stem;
}

function moduleMissing(job: Job, module: string, file: string, line: number): Attempt {
  const findings = [fault('module-missing', { module, file, line, language: 'python' })];
  if (WELL_KNOWN.test(module)) return { outcome: 'unavailable', findings };
  return buildFailed(job, { file, line, message: `ModuleNotFoundError: No module named '${module}'` });
}
