import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { PLATFORMS } from '../init/platform-names.js';
import { InputError } from '../messages/errors.js';
import { PLATFORM_FORMATS } from '../report/platforms/index.js';
import { LANGUAGES } from '../results/result.js';
import type { SandboxMode } from '../runner/contract.js';
import type { Invocation } from './invocation.js';

/**
 * A program often waits for the grader, so one job more keeps the cores busy. On other systems we cannot see when a
 * program reads, and one that queues for a core might be typed to early.
 */
export const DEFAULT_JOBS: number = availableParallelism() + (process.platform === 'linux' ? 1 : 0);
const MAX_JOBS = 256;
const MAX_PORT = 65_535;
const SANDBOX_MODES: SandboxMode[] = ['required', 'auto', 'none'];

/** The whole command line. Each command's work is in a file of its own, which is loaded only to run it. */
export function addCommands(program: Command, invocation: Invocation): void {
  const { say } = invocation.words;
  const choice = (flags: string, code: string, choices: readonly string[], mode = ''): Option => {
    const option = new Option(flags, say(code, { choices: choices.join(', '), mode }));
    return option.argParser(oneOf(option.long ?? '', choices));
  };
  const format = (...others: string[]): Option =>
    choice('--format <format>', 'cli.option.format', ['text', 'json', ...others]).default('text');
  const sandbox = (mode: SandboxMode): Option =>
    choice('--sandbox <mode>', 'cli.option.sandbox', SANDBOX_MODES, mode).default(mode);
  // A command with this option also gets the exercise's own flags.
  const assignment = new Option('--assignment <name|file>', say('cli.option.assignment'));
  const out = new Option('--out <folder>', say('cli.option.out'));
  const jobs = new Option('--jobs <n>', say('cli.option.jobs'))
    .default(DEFAULT_JOBS)
    .argParser(readCount('--jobs', MAX_JOBS));
  const gradebook = new Option('--gradebook <file>', say('batch.option.gradebook'));
  const gradebookColumn = new Option('--gradebook-column <title>', say('batch.option.gradebook-column'));
  const acceptProvisional = new Option('--accept-provisional', say('batch.option.accept-provisional'));
  const noSmallFix = new Option('--no-small-fix', say('small-fix.option'));

  program
    .command('check')
    .description(say('cli.check'))
    .argument('[path]', say('cli.check.path'), '.')
    .option('--case <case>', say('cli.check.case'))
    .option('--open', say('cli.check.open'))
    .addOption(assignment)
    .addOption(format(...PLATFORM_FORMATS.keys()))
    .addOption(out)
    .addOption(noSmallFix)
    .addOption(sandbox('auto'))
    .action(async (path, flags) => (await import('./check.js')).check(path, flags, invocation));
  program
    .command('grade')
    .description(say('batch.grade'))
    .argument('<path>', say('batch.grade.path'))
    .addOption(assignment)
    .addOption(out)
    .addOption(gradebook)
    .addOption(gradebookColumn)
    .addOption(acceptProvisional)
    .option('--only <id>', say('batch.option.only'))
    .addOption(noSmallFix)
    .addOption(jobs)
    .addOption(sandbox('required'))
    .option('--queue <url>', say('queue.option.grade'))
    .action(async (path, flags) => (await import('./grade.js')).grade(path, flags, invocation));
  program
    .command('verify')
    .description(say('cli.verify'))
    .argument('[file]', say('cli.verify.file'))
    .option('--case <case>', say('cli.verify.case'))
    .addOption(assignment)
    .addOption(format())
    .action(async (file, flags) => (await import('./verify.js')).verify(file, flags, invocation));
  program
    .command('solve')
    .description(say('cli.solve'))
    .argument('[case]', say('cli.solve.case'))
    .option('--explain', say('cli.solve.explain'))
    .option('--from <file>', say('cli.solve.from'))
    .addOption(assignment)
    .addOption(format('svg'))
    .action(async (typed, flags) => (await import('./solve.js')).solve(typed, flags, invocation));
  program
    .command('report')
    .description(say('batch.report'))
    .argument('<folder>', say('batch.report.folder'))
    .addOption(gradebook)
    .addOption(gradebookColumn)
    .addOption(acceptProvisional)
    .action(async (folder, flags) => (await import('./report.js')).report(folder, flags, invocation));
  program
    .command('review')
    .description(say('desk.about'))
    .argument('<folder>', say('batch.report.folder'))
    .option('--by <name>', say('desk.option.by'))
    .option('--port <n>', say('desk.option.port'), readCount('--port', MAX_PORT))
    .option('--no-open', say('desk.option.no-open'))
    .addOption(sandbox('required'))
    .action(async (folder, flags) => (await import('./review.js')).review(folder, flags, invocation));
  program
    .command('init')
    .description(say('init.about'))
    .argument('[folder]', say('init.about.folder'), '.')
    .addOption(assignment)
    .addOption(choice('--language <name>', 'init.about.language', LANGUAGES))
    .addOption(choice('--platform <name>', 'init.about.platform', PLATFORMS))
    .option('--source <spec>', say('init.about.source'))
    .option('--pinned', say('init.about.pinned'))
    .option('--no-pinned', say('init.about.no-pinned'))
    .option('--update', say('init.about.update'))
    .addOption(sandbox('auto'))
    .action(async (folder, flags) => (await import('./init.js')).init(folder, flags, invocation));
  program
    .command('doctor')
    .description(say('doctor.about'))
    .addOption(assignment)
    .addOption(sandbox('auto'))
    .action(async (flags) => (await import('./doctor.js')).doctor(flags.sandbox, invocation));
  program
    .command('worker')
    .description(say('queue.worker'))
    .option('--queue <url>', say('queue.option.worker'))
    .addOption(jobs)
    .addOption(sandbox('required'))
    .action(async (flags) => (await import('./worker.js')).work(flags, invocation));
}

/** Refuses any other value, in the user's language. */
export function oneOf(flag: string, choices: readonly string[]): (typed: string) => string {
  return (typed) => {
    if (choices.includes(typed)) return typed;
    const reason = { code: 'assignment.unknown-value', values: { typed, choices: choices.join(', ') } };
    throw new InputError('assignment.flag-mistake', { flag }, reason);
  };
}

function readCount(flag: string, limit: number): (typed: string) => number {
  return (value) => {
    const count = Number(value);
    if (Number.isInteger(count) && count >= 1 && count <= limit) return count;
    throw new InputError('cli.not-a-count', { flag, limit, value });
  };
}
