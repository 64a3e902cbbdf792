import { solveCase } from '../grading/answers.js';
import { InputError } from '../messages/errors.js';
import { drawingToSvg } from '../report/drawing/svg.js';
import { drawingOf, titleOf } from '../report/view.js';
import { explain } from '../results/finding.js';
import { caseAsJson, exitCodeOf } from './case-output.js';
import { EXIT } from './exit-codes.js';
import type { Invocation } from './invocation.js';
import { readPrintedText } from './printed-text.js';

interface SolveFlags {
  format: string;
  explain?: boolean;
  from?: string;
}

export async function solve(
  typed: string | undefined,
  flags: SolveFlags,
  invocation: Invocation,
): Promise<void> {
  const assignment = await invocation.assignment('answers');
  const from = flags.from && (await readPrintedText(flags.from, assignment.settings.limits.outputMb));
  const { result, text, steps = [] } = solveCase(assignment, typed, from);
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
  const view = { assignment, words };
  const drawing = drawingOf(result, view);
  if (drawing) invocation.print(drawingToSvg(drawing, { title: `${titleOf(view)}: ${result.id}` }));
  else if (process.exitCode === EXIT.good) throw new InputError('cli.solve.no-picture');
}
