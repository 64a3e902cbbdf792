import type { Meaning } from '../forms/input/form.js';
import type { Context } from './context.js';
import { Player } from './player.js';
import { isProven, type Proof, prove } from './proof.js';
import { isInputError, textOf } from './round.js';
import { caseStep, constant, meaningsOf, ownScript, type Script, type Step } from './script.js';
import type { SearchResult } from './search.js';
import { type Found, runTry, type Try } from './try.js';
import { fold, speaksOf } from './vocabulary.js';

/** What the tries allow us to say of a program. */
export type Understanding<Case> =
  /** Its answers followed what was typed. */
  | ({ kind: 'proven'; from: Try<Case> } & Proof<Case>)
  /** It took the assignment's own dialogue to the end, and gave no answer that follows. */
  | { kind: 'assumed'; player: Player<Case>; meaning: Meaning<Case>; answered: [] }
  /** It does not use the case. `readsNothing` is sure of that, and otherwise the right input may not have been found. */
  | { kind: 'ignores'; script: Script<Case>; round: Try<Case>['round']; readsNothing: boolean }
  | { kind: 'unknown' };

/** A reply that costs more was a guess, and may have worked only because the program threw it away. */
const GUESS = 1;

export function assumeOwnDialogue<Case>(
  context: Context<Case>,
  script = ownScript(context.task),
): Extract<Understanding<Case>, { kind: 'assumed' }> {
  return {
    kind: 'assumed',
    answered: [],
    player: new Player(context, script),
    meaning: meaningsOf(context.task.input)[0] as Meaning<Case>,
  };
}

export async function understand<Case>(
  context: Context<Case>,
  { tries, proofs }: SearchResult<Case>,
): Promise<Understanding<Case>> {
  const [best] = proofs
    .filter(isProven)
    .sort(
      (a, b) => Number(b.strength === 'exact') - Number(a.strength === 'exact') || creditOf(b) - creditOf(a),
    );
  if (best) return { kind: 'proven', ...(await simplify(context, best)) };

  const [first] = tries;
  if (!first) return assumeOwnDialogue(context);
  const { argumentCount, readsFiles } = context.hints;
  const hasOtherWays = argumentCount > 0 || readsFiles;
  const answersAtOnce =
    first.found?.script.steps.every(isPause) === true &&
    !tries.some((made) => made.waits.some(({ prompt }) => asksSomething(prompt)));
  if (
    answersAtOnce ||
    (first.steps.every(isPause) && first.round.ending.kind !== 'waiting' && !hasOtherWays)
  ) {
    const script = first.found?.script ?? {
      launch: first.plan.launch,
      steps: first.steps,
      channel: 'screen',
    };
    const round = first.steps.every(isPause) ? first.round : (first.found?.round ?? first.round);
    return { kind: 'ignores', script, round, readsNothing: !hasOtherWays || !first.found };
  }

  const same = proofs.find(({ strength }) => strength === 'same')?.from;
  const unasked = tries.find(({ found, plan }) => found && !caseStep(found.script) && !plan.launch.givesCase);
  const ignoring = [unasked, same].find((made) => made && isWholeDialogue([made], tries))?.found;
  if (ignoring)
    return { kind: 'ignores', script: ignoring.script, round: ignoring.round, readsNothing: false };

  const taken = takenToTheEnd(context, tries);
  if (!taken) return { kind: 'unknown' };
  return assumeOwnDialogue(
    context,
    taken.found?.script ?? { launch: taken.plan.launch, steps: upToCase(taken.steps), channel: 'screen' },
  );
}

/** A reply that the program turns out not to need is dropped, so that it is not charged. */
async function simplify<Case, Known extends Proof<Case> & { from: Try<Case> }>(
  context: Context<Case>,
  known: Known,
): Promise<Known> {
  const { script } = known.player;
  const enter: Step<Case> = { kind: 'pause', spelling: constant(''), cost: 0 };
  for (const [index, step] of script.steps.entries()) {
    const isDoubtful =
      step.kind === 'fact'
        ? step.question?.ifAsked === 'asks-size' || step.cost > GUESS
        : step.kind === 'option' && step.cost > GUESS;
    if (!isDoubtful || step.question?.ifOmitted) continue;
    for (const replies of [
      script.steps.with(index, enter),
      ...(step.cost > GUESS ? [script.steps.toSpliced(index, 1)] : []),
    ]) {
      const made = await runTry(context, { launch: script.launch, replies }, known.from.item);
      if (
        !made?.found ||
        charged(made.found) >= charged({ script }) ||
        made.found.response.fit < (known.responses[0]?.fit ?? 1)
      )
        continue;
      const proof = await prove(context, made.found, made.item, known.answered);
      if (proof.strength === known.strength && creditOf(proof) >= creditOf(known))
        return simplify(context, { ...known, ...proof, from: made });
    }
  }
  return known;
}

function charged<Case>({ script }: Pick<Found<Case>, 'script'>): number {
  return script.steps.filter(({ kind }) => kind === 'fact' || kind === 'option').length;
}

function creditOf({ responses }: Proof<unknown>): number {
  return responses.reduce((sum, response) => sum + response.judge().judgement.credit, 0) / responses.length;
}

/**
 * The likeliest try in which the program was given just what the assignment gives, and had no complaint. There is
 * none if it has more to ask, or if what it did turned on a part that we could only guess.
 */
function takenToTheEnd<Case>(context: Context<Case>, tries: readonly Try<Case>[]): Try<Case> | undefined {
  const plain = tries.filter(isPlain);
  const taken = plain.filter((made) => !isRefusal(made));
  const [first] = taken;
  const firstWait = tries[0]?.waits.find(({ prompt }) => !prompt.isPause)?.replies[0];
  if (!first || (firstWait && !isOwn(firstWait)) || !isWholeDialogue(plain, tries)) return undefined;
  const echoing = taken.find((made) => showsCase(context, made));
  if (echoing) return echoing;
  const omitsOther = (made: Try<Case>): boolean =>
    made.item === first.item && conventionsOf(made) !== conventionsOf(first);
  return taken.filter(omitsOther).every(({ round }) => round.ending.kind === first.round.ending.kind)
    ? first
    : undefined;
}

function conventionsOf<Case>({ steps, plan }: Try<Case>): string {
  return String([upToCase(steps).length, plan.launch.document.conventions?.includes('no-size-line')]);
}

function isPlain<Case>({ steps, plan }: Try<Case>): boolean {
  const isOwnLaunch = plan.launch.conventions.every((code) => !code.startsWith('start-'));
  return (
    isOwnLaunch &&
    upToCase(steps).every(isOwn) &&
    (caseStep({ steps }) !== undefined || plan.launch.givesCase)
  );
}

function isOwn<Case>(reply: Pick<Step<Case>, 'kind' | 'question' | 'spelling'>): boolean {
  if (reply.kind === 'case')
    return (
      reply.question !== undefined &&
      !reply.spelling.coversMeaning &&
      !reply.spelling.conventions?.includes('asks-size')
    );
  return reply.kind === 'fact' ? reply.question?.ifOmitted !== undefined : isPause(reply);
}

/** It could not read the case, complained of it, or went on to ask for something else. */
function isRefusal<Case>({ round, steps, waits, found }: Try<Case>): boolean {
  if (found) return false;
  const next = waits[upToCase(steps).length];
  const said = fold(textOf(round, 'screen') + round.stderr).slice(-300);
  if (next && !(next.isRepeat && next.prompt.text.trim() !== next.prompt.line)) return true;
  return isInputError(round.ending) || (round.ending.kind !== 'crash' && speaksOf('error', said));
}

/** Whether the output has the numbers of the case in order, and they are too many for chance. */
function showsCase<Case>({ task }: Context<Case>, { item, round }: Try<Case>): boolean {
  const numbers = task.input.question.numbers(item).filter((number) => number !== 0);
  const printed =
    textOf(round, 'screen')
      .slice(0, 10_000)
      .match(/[1-9]\d*/g) ?? [];
  return numbers.length > 4 && ` ${printed.join(' ')} `.includes(` ${numbers.join(' ')} `);
}

/** Whether these tries met every prompt that any did. If not, the program has a way that was not understood. */
function isWholeDialogue<Case>(some: readonly Try<Case>[], all: readonly Try<Case>[]): boolean {
  const promptsOf = (tries: readonly Try<Case>[]): string[] =>
    tries.flatMap(({ waits }) =>
      waits
        .filter(({ prompt, isRepeat }) => !isRepeat && asksSomething(prompt))
        .map(({ prompt }) => prompt.wording),
    );
  const met = promptsOf(some);
  return promptsOf(all).every((wording) => met.some((known) => wording.endsWith(known)));
}

/** A program that waits before it closes its window ends on a statement, or on nothing. */
function asksSomething(prompt: Try<unknown>['waits'][number]['prompt']): boolean {
  return (
    !prompt.isPause &&
    !prompt.mentions('error') &&
    (/[:?>]\s*$/.test(prompt.text) || prompt.menu.length > 0 || prompt.asks('own'))
  );
}

function upToCase<Case>(steps: readonly Step<Case>[]): Step<Case>[] {
  const index = steps.findIndex(({ kind }) => kind === 'case');
  return steps.slice(0, index < 0 ? steps.length : index + 1);
}

function isPause({ kind }: Pick<Step<unknown>, 'kind'>): boolean {
  return kind === 'pause' || kind === 'pauses';
}
