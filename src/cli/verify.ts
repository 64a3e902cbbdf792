import type { Command } from 'commander';
import { InputError } from '../messages/errors.js';
import { caseAsJson, exitCodeOf } from './case-output.js';
import type { Invocation } from './invocation.js';
import { assignmentOption, formatOption } from './options.js';

interface VerifyFlags {
  case?: string;
  format: string;
}

export function addVerify(program: Command, invocation: Invocation): void {
  const { say } = invocation.words;
  program
    .command('verify')
    .description(say('cli.verify'))
    .argument('[file]', say('cli.verify.file'))
    .option('--case <case>', say('cli.verify.case'))
    .addOption(assignmentOption(invocation))
    .addOption(formatOption(invocation, ['text', 'json']))
    .action((file: string | undefined, flags: VerifyFlags) => verify(file, flags, invocation));
}

async function verify(file: string | undefined, flags: VerifyFlags, invocation: Invocation): Promise<void> {
  if (file === undefined && process.stdin.isTTY) throw new InputError('cli.verify.needs-input');
  const assignment = await invocation.assignment('answers');
  const { readPrintedText } = await import('./printed-text.js');
  const { verifyText } = await import('../grading/answers.js');
  const text = await readPrintedText(file ?? '-', assignment.settings.limits.outputMb);
  const result = verifyText(text, assignment, flags.case);

  if (flags.format === 'json') {
    invocation.print(caseAsJson(result));
  } else {
    const { describeCase } = await import('../report/terminal/case.js');
    invocation.print(describeCase(result, invocation.terminalView(assignment)));
  }
  process.exitCode = exitCodeOf(result, assignment.problem);
}
