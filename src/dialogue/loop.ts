import { FOLLOWS } from '../forms/answer/choose.js';
import type { LoopRules, Meaning, Spelling } from '../forms/input/form.js';
import { showLines } from '../forms/input/template.js';
import { type Finding, fault } from '../results/finding.js';
import { type Context, launch } from './context.js';
import { yesWordsAt } from './options.js';
import { type Loop, Player } from './player.js';
import { endsWell } from './round.js';
import { caseStep, ownScript, type Step } from './script.js';
import { Speaker } from './speaker.js';
import { responseTo } from './try.js';

/** A program that is understood, with two cases that it answers, as they are typed. */
export interface Understood<Case> {
  player: Player<Case>;
  meaning: Meaning<Case>;
  answered: readonly Case[];
}

const MAX_LOOP_TRIES = 6;
/** The spellings in which a program may compare what it reads with the stop signal. */
const STOP_SPELLINGS = 4;

/** Finds whether the program asks for another case after an answer, and what it wants to hear first. */
export async function findLoop<Case>(context: Context<Case>, known: Understood<Case>): Promise<void> {
  const {
    player,
    answered: [first, second],
  } = known;
  const asked = player.script.steps.findIndex(({ kind }) => kind === 'case');
  if (player.loop || asked < 0 || first === undefined || second === undefined || readsToEnd(player)) return;
  if ((await player.alone(first))?.ending.kind !== 'waiting') return;

  let weak: Loop | undefined;
  for (let index = 0; index < MAX_LOOP_TRIES; index++) {
    await player.restart(first);
    const prompt = player.running()?.prompt;
    const betweens = [...(prompt ? yesWordsAt(prompt) : []).map((word) => [word]), [], ['']];
    const loop = betweens.flatMap((between) =>
      [...new Set([asked, 0])].map((resumesAt) => ({ between, resumesAt })),
    )[index];
    if (!loop) break;
    const trial = Object.assign(player, { loop, resumedAt: Number.POSITIVE_INFINITY });
    const round = await trial.again(second);
    const response = round && responseTo(context.task, player.textOf(round), second, known.meaning);
    // A program that does not clear its board answers the second case badly, but it does ask for it.
    const wasAsked =
      round?.turns[0]?.printed !== '' &&
      player.script.steps.some((step) => step.prompt?.line === round?.turns[0]?.printed);
    if (wasAsked || (response?.fit ?? 0) >= FOLLOWS) return;
    if (response?.answer !== undefined) weak ??= loop;
  }
  await context.terminal.stop();
  player.loop = weak;
}

/** Where the program falls short of asking again after each answer, until it is told to stop. */
export async function loopFaults<Case>(
  context: Context<Case>,
  known: Understood<Case>,
  rules: LoopRules<Case>,
): Promise<Finding[]> {
  const { player, meaning } = known;
  const step = caseStep(player.script);
  // A case in the arguments or in a file is charged as that, and explains why there is no second one.
  if (!step || step.document) return [];
  const stop = showLines(
    rules.stop ?? caseStep(ownScript(context.task))?.spelling.lines(rules.sentinel) ?? ['0, 0'],
  );
  if (readsToEnd(player))
    return (await answersSeveral(context, known, rules)) ? [] : [fault('no-loop', { stop })];
  if (!player.loop) return [fault('no-loop', { stop })];

  const isFixed = context.task.rules.fixes === 'all';
  if (!isFixed && player.loop.between.some((line) => line !== '')) return [fault('asks-to-continue')];
  const hasOwnWayToStop =
    player.resumedAt < player.script.steps.indexOf(step) ||
    step.spelling.coversMeaning ||
    meaning.meantBy(rules.sentinel) !== undefined;
  if (!isFixed && hasOwnWayToStop) return [];

  // What is left over from the rounds could spoil the end too, so a bad end counts only in a new process.
  if (player.running() && (await stops(context, known, rules))) return [];
  const others = rules.stop || isFixed ? [] : (step.question?.spellings.slice(0, STOP_SPELLINGS) ?? []);
  for (const spelling of new Set([step.spelling, ...others])) {
    if (await stopsWhenSpelt(spelling, step, context, known, rules)) return [];
  }
  return [fault('no-stop', { stop })];
}

/** A program may take a case in several spellings, and compare the stop signal with just one. */
async function stopsWhenSpelt<Case>(
  spelling: Spelling<Case>,
  step: Step<Case>,
  context: Context<Case>,
  known: Understood<Case>,
  rules: LoopRules<Case>,
): Promise<boolean> {
  const { script, loop } = known.player;
  const typed = known.answered[0] as Case;
  const player = new Player(context, {
    ...script,
    steps: script.steps.map((each) => (each === step ? { ...step, spelling } : each)),
  });
  player.loop = loop;
  const round = await player.restart(typed);
  const fit = round && responseTo(context.task, player.textOf(round), typed, known.meaning)?.fit;
  if (spelling !== step.spelling && (fit ?? 0) < FOLLOWS) return false;
  return stops(context, { ...known, player }, rules);
}

/** A last pause is free, so the signal is followed by Enter and one more case: only going on counts against it. */
async function stops<Case>(
  { task }: Context<Case>,
  { player, answered }: Understood<Case>,
  rules: LoopRules<Case>,
): Promise<boolean> {
  const typed = answered[0] as Case;
  const spelling = caseStep(player.script)?.spelling;
  const signal = rules.stop ?? spelling?.lines(rules.sentinel);
  const speaker = (await player.resume(typed))?.speaker;
  if (!speaker || !signal) return true;
  const { session } = speaker;
  await session.type(...signal);
  if (session.isWaiting && speaker.isBack()) return false;
  await session.type('', '', ...(spelling?.lines(typed) ?? []));
  const round = speaker.round();
  return endsWell(round.ending) && task.read(player.textOf(round), typed).answer === undefined;
}

function readsToEnd<Case>({ script }: Player<Case>): boolean {
  return script.steps.at(-1)?.kind === 'end';
}

/** For a program that reads all its input before it answers. */
async function answersSeveral<Case>(
  context: Context<Case>,
  { player, meaning, answered }: Understood<Case>,
  { sentinel }: LoopRules<Case>,
): Promise<boolean> {
  const { script } = player;
  const [first, second] = answered as [Case, Case];
  const session = await launch(context, script, first);
  if (!session) return false;
  const speaker = new Speaker(session, first);
  await speaker.play(script.steps.slice(0, -1));
  await session.type(
    ...[second, sentinel].flatMap((item) => caseStep(script)?.spelling.lines(item) ?? []),
    null,
  );
  return (responseTo(context.task, player.textOf(speaker.round()), second, meaning)?.fit ?? 0) >= FOLLOWS;
}
