import type { CaseRun, Examination, Judgement, ProgramInput, RunProgram } from '../exercises/contract.js';
import type { DialogueRules } from '../forms/input/form.js';
import { fillIn } from '../forms/input/template.js';
import { endsWell, isInputError, type Round, textOf, transcriptOf } from './round.js';
import { constant, type Step } from './script.js';
import { type BudgetedRun, Terminal } from './session.js';
import { Speaker } from './speaker.js';

/** An exercise that says what to type and judges text, with no forms to search by. */
export interface PlainTask {
  rules: DialogueRules;
  input(caseId: string): ProgramInput;
  judge(text: string, caseId: string): Judgement;
}

/**
 * One process for each case. Pauses are passed, and a program that asks for more is stopped there. Its input is
 * closed only to see whether that brings a better answer, and what the closing breaks is not held against it.
 */
export async function examinePlainly(
  task: PlainTask,
  run: { runTry: RunProgram; runCase: BudgetedRun },
  caseIds: readonly string[],
): Promise<Examination> {
  const terminal = new Terminal(run.runTry, run.runCase);
  const runs: CaseRun[] = [];
  let closingBreaksIt = false;
  try {
    for (const id of caseIds) {
      const { lines, ...start } = inputFor(id, task);
      const channel = task.rules.outputFile === undefined ? 'screen' : 'file';
      const judged = (round: Round): CaseRun & { judgement: Judgement } => {
        const judgement = task.judge(textOf({ ...round, answerFrom: 0 }, channel), id);
        return {
          id,
          turns: transcriptOf(round, channel),
          ending: round.ending,
          stderr: round.stderr,
          judgement,
        };
      };
      const session = await terminal.start({ ...start, watchesFiles: channel === 'file' });
      const speaker = new Speaker(session, id);
      await speaker.play(lines.map((line): Step => ({ kind: 'option', spelling: constant(line), cost: 0 })));

      const open = judged(speaker.round());
      const isAnswered = open.judgement.credit === 1 && !open.judgement.byAbsence;
      if (isAnswered || closingBreaksIt || !session.isWaiting) {
        runs.push(open);
        continue;
      }
      await session.type(null);
      const closed = judged(speaker.round());
      const isBroken =
        isInputError(closed.ending) ||
        closed.ending.kind === 'output-limit' ||
        (!endsWell(closed.ending) && open.judgement.verdict !== 'no-answer');
      const isBetter = closed.judgement.credit > open.judgement.credit;
      closingBreaksIt = isBroken && !isBetter && open.judgement.verdict !== 'no-answer';
      runs.push(isBroken ? { ...(isBetter ? closed : open), ending: open.ending } : closed);
    }
  } finally {
    await terminal.stop();
  }
  return { runs };
}

function inputFor(id: string, { input, rules }: PlainTask): ProgramInput {
  const { lines, args = [], files } = input(id);
  const { inputFile, outputFile = '' } = rules;
  const filled = (texts: string[]): string[] =>
    texts.map((text) => fillIn(text, { file: inputFile ?? '', output: outputFile }));
  return {
    lines: [...filled(rules.before), ...lines, ...filled(rules.after)],
    args: rules.args.length > 0 ? filled(rules.args) : args,
    files: inputFile === undefined ? files : { ...files, [inputFile]: `${lines.join('\n')}\n` },
  };
}
