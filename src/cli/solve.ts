import type { Command } from 'commander';
import { InputError } from '../messages/errors.js';
import type { TerminalView } from '../report/terminal/style.js';
import { explain } from '../results/finding.js';
import type { CaseResult } from '../results/result.js';
import { caseAsJson, exitCodeOf } from './case-output.js';
import { EXIT } from './exit-codes.js';
import type { Invocation } from './invocation.js';
import { assignmentOption, formatOption } from './options.js';

interface SolveFlags {
  format: string;
  explain?: boolean;
  from?: string;
}

export function addSolve(program: Command, invocation: Invocation): void {
  const { say } = invocation.words;
  program
    .command('solve')
    .description(say('cli.solve'))
    .argument('[case]', say('cli.solve.case'))
    .option('--explain', say('cli.solve.explain'))
    .option('--from <file>', say('cli.solve.from'))
    .addOption(assignmentOption(invocation))
    .addOption(formatOption(invocation, ['text', 'json', 'svg']))
    .action((typedCase: string | undefined, flags: SolveFlags) => solve(typedCase, flags, invocation));
}

async function solve(
  typedCase: string | undefined,
  flags: SolveFlags,
  invocation: Invocation,
): Promise<void> {
  const assignment = await invocation.assignment('answers');
  const { readPrintedText } = await import('./printed-text.js');
  const { solveCase } = await import('../grading/answers.js');
  const from = flags.from && (await readPrintedText(flags.from, assignment.settings.limits.outputMb));
  const { result, text, steps = [] } = solveCase(assignment, typedCase, from);
  process.exitCode = exitCodeOf(result, assignment.problem);

  const { words } = invocation;
  const shownSteps = flags.explain ? steps : undefined;
  if (flags.format === 'json') return invocation.print(caseAsJson(result, shownSteps));

  const stepLines = (shownSteps ?? []).map(({ code, values }) => words.say(code, values));
  const remarks = result.findings.map((finding) => explain(finding, words).happened);
  if (flags.format === 'text') {
    const blocks = [stepLines.join('\n'), text.trimEnd(), remarks.join('\n')];
    return invocation.print(blocks.filter((block) => block !== '').join('\n\n'));
  }
  for (const line of [...stepLines, ...remarks]) invocation.warn(line);
  const picture = await drawPicture(result, invocation.terminalView(assignment));
  if (picture) invocation.print(picture);
  else if (process.exitCode === EXIT.good) throw new InputError('cli.solve.no-picture');
}

async function drawPicture(result: CaseResult, view: TerminalView): Promise<string | undefined> {
  const { drawingOf, titleOf } = await import('../report/view.js');
  const { drawingToSvg } = await import('../report/drawing/svg.js');
  const drawing = drawingOf(result, view);
  return drawing && drawingToSvg(drawing, { title: `${titleOf(view)}: ${result.id}` });
}
