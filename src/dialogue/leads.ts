import { FOLLOWS } from '../forms/answer/choose.js';
import type { Context } from './context.js';
import { otherLaunches } from './launches.js';
import { endsWell, isCostly, isInputError, textOf } from './round.js';
import { caseStep, type Reply } from './script.js';
import { showsUsage } from './signatures.js';
import type { Case } from './task.js';
import type { Plan, Try } from './try.js';

/** A try that has yet to be made. */
export interface Lead {
  plan: Plan;
  /** Probes of one size, and how many of them to pass over. */
  probes: readonly Case[];
  skipped: number;
  cost: number;
  /** Kept apart from the cost, since progress does not lessen it. */
  sizeCost: number;
}

const COSTS = {
  /** Of a try that reached no new prompt, for every try that builds on it. */
  nothingNew: 1,
  /** For another reply where the program seemed content, and for one after it seemed to have refused. */
  contentStep: 1,
  afterRefusal: 3,
  /** For another spelling of a case that the program took and worked on. */
  caseWasTaken: 3,
  otherProbe: 2.25,
  /** For another way to start a program that asks for its input. */
  asksAlready: 1.5,
};
/** A try that reaches a new prompt was on the right track, so those that build on it inherit this share of its cost. */
const INHERITED_AFTER_PROGRESS = 0.2;

/** The try with one of its replies changed, for each reply that was not planned. */
export function withOtherReplies(made: Try, lead: Lead, isProgress: boolean): Lead[] {
  const { plan, steps, waits } = made;
  const inherited = Math.max(
    0,
    isProgress ? lead.cost * INHERITED_AFTER_PROGRESS : lead.cost + COSTS.nothingNew,
  );
  return waits.flatMap(({ replies, given }, index) =>
    (index < plan.replies.length ? [] : replies)
      .filter((reply) => reply !== given)
      .map((reply) => ({
        ...lead,
        plan: { ...plan, replies: [...steps.slice(0, index), reply] },
        cost: inherited + Math.max(0, reply.cost) + blame(made, index, reply),
      })),
  );
}

/** A correct program may print nothing, or take long, on one case. */
export function withNextProbe({ plan, steps, round, found }: Try, lead: Lead): Lead[] {
  const hasCase = caseStep({ steps }) !== undefined || plan.launch.givesCase;
  if (!hasCase || found || isInputError(round.ending) || round.ending.kind === 'output-limit') return [];
  // A probe that was slow is passed over already.
  const skipped = lead.skipped + (isCostly(round.ending) ? 0 : 1);
  return [{ ...lead, plan: { ...plan, replies: steps }, skipped, cost: lead.cost + COSTS.otherProbe }];
}

/** After the first try, and after any that shows how the program is used. */
export function withOtherLaunches(context: Context, made: Try, lead: Lead, isFirst: boolean): Lead[] {
  const { item, round, waits } = made;
  const printed = textOf(round, 'screen') + round.stderr;
  if (!isFirst && (waits.length > 0 || !showsUsage(printed))) return [];
  const asksAlready = waits[0] && !waits[0].prompt.isPause ? COSTS.asksAlready : 0;
  return otherLaunches(context, item, printed).map(({ launch, cost }) => ({
    ...lead,
    plan: { launch, replies: [] },
    cost: Math.max(0, lead.cost) + cost + asksAlready,
  }));
}

/** What it costs to suspect one step of a try: nothing where things visibly went wrong. */
function blame({ steps, waits, round, found }: Try, index: number, reply: Reply): number {
  const refusal = waits.findIndex(
    ({ prompt, isRepeat }, at) =>
      at > 0 && ((isRepeat && prompt.menu.length === 0) || prompt.mentions('error')),
  );
  if (refusal >= 0 && index >= refusal) return COSTS.afterRefusal;
  const step = steps[index];
  if (step?.kind === 'case') {
    const follows = found !== undefined && found.response.fit >= FOLLOWS;
    const keptItBusy = isCostly(round.ending) && reply.question === step.question;
    return keptItBusy || (follows && endsWell(round.ending)) ? COSTS.caseWasTaken : 0;
  }
  const lastContent = (refusal >= 0 ? refusal : waits.length) - 1;
  return isCostly(round.ending) || index === lastContent ? 0 : COSTS.contentStep;
}
