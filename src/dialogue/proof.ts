import { FOLLOWS } from '../forms/answer/choose.js';
import type { Meaning } from '../forms/input/form.js';
import type { Context } from './context.js';
import { Player } from './player.js';
import { isCostly, type Round } from './round.js';
import { meaningsOf } from './script.js';
import type { Response, Task } from './task.js';
import { type Found, responseTo } from './try.js';

/** What a script has shown of a program, on several probes. */
export interface Proof<Case> {
  player: Player<Case>;
  /**
   * `exact` and `near`: its answers followed what was typed, as well as they can or well enough. `same`: it gave
   * one answer to different cases. `none`: they differ, and do not follow.
   */
  strength: 'exact' | 'near' | 'same' | 'none';
  meaning: Meaning<Case>;
  /** To the probes that were answered, under that meaning. */
  responses: Response[];
  /** The probes that were answered, as typed. */
  answered: Case[];
}

interface Sample<Case> {
  typed: Case;
  text: string;
}

/** Two answers can be near their cases by chance, under one of many meanings. */
const SAMPLES = { exact: 2, near: 3 };
const MAX_COSTLY_PROBES = 2;

/** Plays the script that gave one answer on other probes, until it is clear whether the answers follow them. */
export async function prove<Case>(
  context: Context<Case>,
  found: Found<Case>,
  first: Case,
  probes: readonly Case[],
): Promise<Proof<Case>> {
  const { task } = context;
  const player = new Player(context, found.script);
  player.adopt(first, found.round);
  const samples = [{ typed: first, text: player.textOf(found.round) }];
  const withRound = (typed: Case, round: Round): Sample<Case>[] => [
    ...samples,
    { typed, text: player.textOf(round) },
  ];
  let costly = 0;

  for (const typed of probes.filter((probe) => probe !== first)) {
    let round = await player.ask(typed);
    // What is left over from the round before may spoil this one.
    if (round?.isLater && weigh(task, withRound(typed, round)).strength !== 'exact')
      round = await player.restart(typed);
    if (!round) continue;
    const sample = { typed, text: player.textOf(round) };
    if (hasAnswer(task, sample)) samples.push(sample);
    else if (isCostly(round.ending) && ++costly >= MAX_COSTLY_PROBES) break;
    if (
      samples.length >= SAMPLES.near ||
      (samples.length >= SAMPLES.exact && weigh(task, samples).strength !== 'near')
    )
      break;
  }
  return { player, answered: samples.map(({ typed }) => typed), ...weigh(task, samples) };
}

export function isProven({ strength }: Proof<unknown>): boolean {
  return strength === 'exact' || strength === 'near';
}

function weigh<Case>(
  task: Task<Case>,
  samples: readonly Sample<Case>[],
): Pick<Proof<Case>, 'strength' | 'meaning' | 'responses'> {
  let best = { meaning: meaningsOf(task.input)[0] as Meaning<Case>, responses: [] as Response[], fit: -1 };
  for (const meaning of meaningsOf(task.input)) {
    const responses = samples.flatMap(({ text, typed }) => responseTo(task, text, typed, meaning) ?? []);
    const fits = responses.length === samples.length && responses.every(({ fit }) => fit >= FOLLOWS);
    const fit = fits ? responses.reduce((sum, response) => sum + response.fit, 0) / samples.length : 0;
    if (fit > best.fit) best = { meaning, responses, fit };
    if (fit === 1) break;
  }
  const { meaning, responses, fit } = best;
  if (samples.length < SAMPLES.exact) return { strength: 'none', meaning, responses };
  if (isOneAnswer(task, samples, meaning)) return { strength: 'same', meaning, responses };
  if (fit === 0) return { strength: 'none', meaning, responses };
  return { strength: fit === 1 ? 'exact' : 'near', meaning, responses };
}

/** Read for the same case, the outputs say the same: also true of a program that answers every case each time. */
function isOneAnswer<Case>(
  task: Task<Case>,
  [first, ...others]: readonly Sample<Case>[],
  meaning: Meaning<Case>,
): boolean {
  const answerIn = ({ text }: Sample<Case>): string | undefined =>
    JSON.stringify(responseTo(task, text, (first as Sample<Case>).typed, meaning)?.answer);
  return first !== undefined && others.every((other) => answerIn(other) === answerIn(first));
}

function hasAnswer<Case>(task: Task<Case>, { typed, text }: Sample<Case>): boolean {
  const item = meaningsOf(task.input)
    .map((meaning) => meaning.meantBy(typed))
    .find((each) => each !== undefined);
  return item !== undefined && task.read(text, item).answer !== undefined;
}
