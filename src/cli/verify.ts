import { verifyText } from '../grading/answers.js';
import { InputError } from '../messages/errors.js';
import { describeCase } from '../report/terminal/case.js';
import { caseAsJson, exitCodeOf } from './case-output.js';
import type { Invocation } from './invocation.js';
import { readPrintedText } from './printed-text.js';

interface VerifyFlags {
  case?: string;
  format: string;
}

export async function verify(
  file: string | undefined,
  flags: VerifyFlags,
  invocation: Invocation,
): Promise<void> {
  if (file === undefined && process.stdin.isTTY) throw new InputError('cli.verify.needs-input');
  const assignment = await invocation.assignment('answers');
  const text = await readPrintedText(file ?? '-', assignment.settings.limits.outputMb);
  const result = verifyText(text, assignment, flags.case);
  if (flags.format === 'json') invocation.print(caseAsJson(result));
  else invocation.print(describeCase(result, invocation.terminalView(assignment)));
  process.exitCode = exitCodeOf(result, assignment.problem);
}
