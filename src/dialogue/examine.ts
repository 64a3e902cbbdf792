/**
 * The dialogue: finding out how one program wants to be spoken to, and then putting every case to it.
 *
 * A *script* is a way of talking: the arguments and files that the program starts with (a *launch*), and a *reply*
 * for each time it waits. For a program that shows a menu and then asks for a start, the search goes:
 *
 *     "1. Play  2. Quit"  →  1        the cheapest reply at each wait is given, and the others are kept for later
 *     "Row, column:"      →  3, 5     the answer fits 3,5, so the same script is played on a second probe
 *
 * A try that fails is ours, and is never shown as the student's fault. Words, examples and the source only set the
 * cost of a reply. What is believed is settled by `fits`: the answers must follow two different cases.
 *
 * 1. Listen: `session` runs the program a line at a time; `prompt`, `menu`, `vocabulary` and `source-hints` read it.
 * 2. Offer: `replies` (with `options`, `patterns`, `documents`) and `launches` (with `usage`) list what could be given.
 * 3. Search: `try` makes one run, `search` picks the next, `proof` tests a script, and `understand` concludes.
 * 4. Ask: `cases` runs them through `rounds`, `player` and `speaker`; `loop` and `conventions` say what was broken.
 *    `ignoring` and `not-understood` are the other two ends, and `plain` is for exercises with no forms.
 */
import type { Examination, RunProgram } from '../exercises/contract.js';
import type { SourceFile } from '../results/files.js';
import { fault, forReview, note } from '../results/finding.js';
import { runCases } from './cases.js';
import type { Context } from './context.js';
import { judgeIgnoring } from './ignoring.js';
import { notUnderstood, withoutMark } from './not-understood.js';
import { textOf } from './round.js';
import { search } from './search.js';
import { Terminal } from './session.js';
import { hintsIn } from './source-hints.js';
import type { Response, Task } from './task.js';
import type { Try } from './try.js';
import { assumeOwnDialogue, understand } from './understand.js';

/** A built program. Tries and cases are run under budgets of their own. */
export interface Examinee {
  runTry: RunProgram;
  runCase: RunProgram;
  sources: readonly SourceFile[];
  dataFiles: readonly SourceFile[];
}

export async function examineTask<Case>(
  task: Task<Case>,
  examinee: Examinee,
  caseIds: readonly string[],
): Promise<Examination> {
  const terminal = new Terminal(examinee.runTry, examinee.runCase);
  const context = { task, terminal, hints: hintsIn(examinee.sources), samples: examinee.dataFiles };
  try {
    return await examineOn(context, caseIds.map(task.input.parse), true);
  } finally {
    await terminal.stop();
  }
}

async function examineOn<Case>(
  context: Context<Case>,
  items: readonly Case[],
  mayResize: boolean,
): Promise<Examination> {
  const { task, terminal } = context;
  const result = await terminal.asTry(() => search(context));
  const understanding = await terminal.asTry(() => understand(context, result));
  if (understanding.kind === 'proven') return runCases(context, understanding, items);
  if (task.rules.fixes === 'all' && understanding.kind !== 'ignores') {
    return runCases(context, assumeOwnDialogue(context), items);
  }

  const { tries } = result;
  const hasAnswer = tries.some(({ found }) => found);
  if (
    !hasAnswer &&
    tries.some(({ round: { ending } }) => ending.kind === 'crash' && ending.cause === 'needs-window')
  ) {
    return withoutMark(fault('needs-window'));
  }
  const resized = mayResize && !hasAnswer ? await onOtherBoard(context, tries, items) : undefined;
  if (resized) return resized;
  if (understanding.kind === 'ignores') return judgeIgnoring(task, understanding, items);
  if (understanding.kind === 'assumed') return runCases(context, understanding, items);
  return notUnderstood(context, tries);
}

/** A program that answers on a board of another size is examined on that board. */
async function onOtherBoard<Case>(
  context: Context<Case>,
  tries: readonly Try<Case>[],
  items: readonly Case[],
): Promise<Examination | undefined> {
  const { task } = context;
  const seen = tries
    .map(({ round, item }) => task.read(textOf(round, 'screen'), item))
    .filter(({ otherShape }) => otherShape);
  const timesSeen = ({ otherShape }: Response): number =>
    seen.filter((each) => JSON.stringify(each.otherShape) === JSON.stringify(otherShape)).length;
  const [usual] = seen.toSorted((a, b) => timesSeen(b) - timesSeen(a));
  const shape = usual?.otherShape;
  const other = shape && task.resized(shape);
  if (!other) return undefined;

  const onBoard = items.filter(
    (item) => other.task.input.meanings?.[0]?.meantBy(item) !== undefined || !other.task.input.meanings,
  );
  const examination = await examineOn({ ...context, task: other.task }, onBoard, false);
  if (examination.hasNoMark || onBoard.length === 0) return undefined;
  const runs = items.map((item) => {
    const id = task.input.id(item);
    const run = examination.runs.find((each) => each.id === id);
    if (run) return { ...run, judgedAs: { id: run.judgedAs?.id ?? id, options: other.options } };
    return {
      id,
      turns: [],
      ending: { kind: 'not-run' as const },
      stderr: '',
      skipped: note('off-its-board', { ...shape }),
    };
  });
  const finding = usual.judge().judgement.findings[0] ?? fault('other-board-size');
  return { runs, findings: [forReview(finding), ...(examination.findings ?? [])] };
}
