import type { CaseRun, Examination } from '../exercises/contract.js';
import { type Finding, fault, note } from '../results/finding.js';
import type { Context } from './context.js';
import { conventionsOf } from './conventions.js';
import { findLoop, loopFaults, type Understood } from './loop.js';
import { Player } from './player.js';
import { transcriptOf } from './round.js';
import { type Answered, follows, isBetter, isSound, Rounds } from './rounds.js';
import { startOf } from './script.js';
import { probesBySize } from './search.js';
import type { Response, Task } from './task.js';
import type { Try } from './try.js';

/** `from` is the try that proved the script. Without one, the script is only the assignment's own. */
type Known<Case> = Understood<Case> & { from?: Try<Case>; responses?: Response[] };

/** It takes three failures in a row to show an uncleared board, so a few cases are run with probes after them. */
const MIN_ROUNDS = 4;
const MAX_RIVALS = 4;
/** An entry of a menu that is less likely than this is help, a random case or the way out. */
const RIVAL_COST = 1.5;
/** Time-outs in a row end the grading, so the cases that may cause them come last. */
const EFFORTS = ['ordinary', 'unsolvable', 'hard'];

/** Runs every case on a program whose script is known, and says where it breaks a convention. */
export async function runCases<Case>(
  context: Context<Case>,
  known: Known<Case>,
  items: readonly Case[],
): Promise<Examination> {
  const { task } = context;
  const { loop } = task.rules;
  if (loop && known.from) await findLoop(context, known);
  const rounds = new Rounds(task, known.player, known.meaning);
  const ordered = items.toSorted(
    (a, b) => EFFORTS.indexOf(task.effortOf(a)) - EFFORTS.indexOf(task.effortOf(b)),
  );
  const { sizes, refused } = await roundsBySize(context, known, rounds, items);

  const answers = new Map<Case, Answered<Case> | undefined>();
  for (const item of ordered.filter((each) => !isSentinel(each, known, task))) {
    answers.set(item, await sizes(item)?.ask(item));
  }
  const findings = loop && known.from ? await loopFindings(context, known, rounds, answers) : [];
  for (const item of ordered.filter((each) => !answers.has(each))) {
    // Not every program that counts from 0 stops at its corner.
    const answered = await rounds.alone(item);
    if (answered?.response.judge().isGood) answers.set(item, answered);
  }
  await tryRivals(context, known, answers);

  const habits = habitsOf([
    ...(known.responses ?? []),
    ...[...answers.values()].flatMap((each) => each?.response ?? []),
  ]);
  const oneSize = fault('one-size-only', { size: task.input.sizeOf?.(known.answered[0] as Case) ?? '' });
  const runs = items.map((item): CaseRun => {
    const id = task.input.id(item);
    const answered = answers.get(item);
    if (answered) return caseRunOf(task, answered, habits);
    const unrun = { id, turns: [], ending: { kind: 'waiting' }, stderr: '' } satisfies CaseRun;
    if (!answers.has(item)) return { ...unrun, skipped: note('corner-is-stop') };
    const judgement = {
      verdict: 'no-answer',
      credit: 0,
      details: {},
      findings: [refused(item) ? oneSize : fault('cannot-be-typed')],
    };
    return { ...unrun, judgement };
  });
  const conventions = known.from ? conventionsOf(task, known.player.script, known.meaning) : [];
  const readsToEnd = known.player.script.steps.at(-1)?.kind === 'end' ? [note('reads-to-end')] : [];
  return { runs, findings: [...conventions.map((code) => note(code)), ...findings, ...readsToEnd] };
}

export function caseRunOf<Case>(
  task: Task<Case>,
  answered: Answered<Case>,
  habits: readonly string[],
): CaseRun {
  const { item, typed, player, round } = answered;
  const isSettled = String(answered.response.traits.toSorted()) === String(habits);
  const response = isSettled ? answered.response : task.read(player.textOf(round), item, habits);
  const isOwnLaunch = player.script.launch.conventions.length === 0;
  return {
    id: task.input.id(item),
    turns: transcriptOf(round, player.script.channel, isOwnLaunch ? [] : startOf(player.script, typed)?.args),
    ending: round.ending,
    stderr: round.stderr,
    judgement: response.judge().judgement,
    ...(!follows({ ...answered, response }) && { isUnproven: true }),
  };
}

/** Counting from 0, the corner is typed exactly as the stop signal is. */
function isSentinel<Case>(
  item: Case,
  { meaning }: Known<Case>,
  { rules: { loop }, input }: Task<Case>,
): boolean {
  const isDefault =
    loop &&
    (!loop.stop || loop.stop.join().replace(/\D/g, '') === input.question.numbers(loop.sentinel).join(''));
  return Boolean(isDefault) && input.id(meaning.typedFor(item)) === input.id(loop?.sentinel as Case);
}

/** The script for each size of case. A program may choose the size in a menu, or have only one. */
async function roundsBySize<Case>(
  context: Context<Case>,
  known: Known<Case>,
  rounds: Rounds<Case>,
  items: readonly Case[],
): Promise<{ sizes(item: Case): Rounds<Case> | undefined; refused(item: Case): boolean }> {
  const { task } = context;
  const sizeOf = (item: Case): string | undefined => task.input.sizeOf?.(item);
  const bySize = new Map<string | undefined, Rounds<Case> | undefined>();
  const isToldSize = !conventionsOf(task, known.player.script).includes('no-size-line');
  for (const probes of known.from ? probesBySize(context) : []) {
    const size = sizeOf(probes[0] as Case);
    if (size === sizeOf(known.answered[0] as Case) || !items.some((item) => sizeOf(item) === size)) continue;
    bySize.set(size, undefined);
    const attempts = [
      ...probes.slice(0, isToldSize ? 2 : 1).map((probe) => ({ candidate: rounds, probe })),
      ...rivalsOf(context, known).map((candidate) => ({ candidate, probe: probes.at(-1) as Case })),
    ];
    for (const { candidate, probe } of attempts) {
      if (!bySize.get(size) && follows(await context.terminal.asTry(() => candidate.alone(probe))))
        bySize.set(size, candidate);
    }
  }
  const refused = (item: Case): boolean => bySize.has(sizeOf(item)) && !bySize.get(sizeOf(item));
  return { sizes: (item) => (refused(item) ? undefined : (bySize.get(sizeOf(item)) ?? rounds)), refused };
}

async function loopFindings<Case>(
  context: Context<Case>,
  known: Known<Case>,
  rounds: Rounds<Case>,
  answers: ReadonlyMap<Case, Answered<Case> | undefined>,
): Promise<Finding[]> {
  const { task } = context;
  const probes = known.answered.flatMap((typed) => known.meaning.meantBy(typed) ?? []);
  // The first probe comes round again, which also shows whether the program chooses at random.
  const extra = known.player.loop ? Math.max(1, MIN_ROUNDS - answers.size) : 0;
  const repeated: (Answered<Case> | undefined)[] = [];
  for (let index = 0; index < extra && !rounds.needsReset; index++)
    repeated.push(await rounds.ask(probes[index % probes.length] as Case));
  const [before, after] = [known.responses?.[0], repeated[0]?.response];
  const isRandom =
    before?.judge().isGood &&
    after?.judge().isGood &&
    JSON.stringify(before.answer) !== JSON.stringify(after.answer);
  const faults = task.rules.loop
    ? await context.terminal.asTry(() =>
        loopFaults(context, known, task.rules.loop as NonNullable<typeof task.rules.loop>),
      )
    : [];
  if (rounds.needsReset)
    return [...faults, fault('no-reset', { start: task.input.id(rounds.firstMended as Case) })];
  return isRandom ? [...faults, note('random')] : faults;
}

/** A menu may offer several methods. Where the chosen one falls short, each other gets one case to do better on. */
async function tryRivals<Case>(
  context: Context<Case>,
  known: Known<Case>,
  answers: Map<Case, Answered<Case> | undefined>,
): Promise<void> {
  for (const rival of rivalsOf(context, known)) {
    const failed = [...answers.values()].filter((each) => each && !isSound(each)) as Answered<Case>[];
    const telling = failed.filter(({ item }) => context.task.effortOf(item) !== 'unsolvable');
    for (const [index, answered] of (telling.length > 0
      ? [...new Set([...telling, ...failed])]
      : []
    ).entries()) {
      const other = await context.terminal.asTry(() => rival.alone(answered.item));
      if (other && isBetter(other, answered) && (index > 0 || isSound(other)))
        answers.set(answered.item, other);
      else if (index === 0 || (other && !isSound(other) && other.round.ending.kind === 'timeout')) break;
    }
  }
}

/** The script with one other entry of one of its menus. */
function rivalsOf<Case>(
  context: Context<Case>,
  { player: { script }, meaning, from }: Known<Case>,
): Rounds<Case>[] {
  const swaps = script.steps.flatMap((step, index) =>
    (step.kind === 'option' ? (from?.waits[index]?.replies ?? []) : [])
      .filter(
        ({ kind, cost, spelling }) =>
          kind === 'option' && cost < RIVAL_COST && spelling.name !== step.spelling.name,
      )
      .map((reply) => ({ index, step: { ...reply, prompt: step.prompt } })),
  );
  return swaps
    .sort((a, b) => a.step.cost - b.step.cost)
    .slice(0, MAX_RIVALS)
    .map(
      ({ index, step }) =>
        new Rounds(
          context.task,
          new Player(context, { ...script, steps: script.steps.with(index, step) }),
          meaning,
        ),
    );
}

/** The traits of most answers, which then hold for all. */
function habitsOf(responses: readonly Response[]): string[] {
  const answered = responses.filter(({ answer }) => answer !== undefined);
  const traits = answered.flatMap((response) => response.traits);
  return [...new Set(traits)]
    .filter((trait) => traits.filter((each) => each === trait).length > answered.length / 2)
    .sort();
}
