import { FOLLOWS } from '../forms/answer/choose.js';
import type { Context } from './context.js';
import { otherLaunches, ownLaunch } from './launches.js';
import { isProven, type Proof, prove } from './proof.js';
import { isCostly, isInputError, textOf } from './round.js';
import { caseStep, type Reply, startOf } from './script.js';
import { type Plan, runTry, type Try } from './try.js';

export interface SearchResult<Case> {
  tries: Try<Case>[];
  /** One for each script that gave an answer, with the try that found it. */
  proofs: (Proof<Case> & { from: Try<Case> })[];
}

/** A try that has yet to be made. */
interface Lead<Case> {
  plan: Plan<Case>;
  /** Probes of one size, and how many of them to pass over. */
  probes: readonly Case[];
  skipped: number;
  cost: number;
}

const MAX_TRIES = 80;
const MAX_COST = 9;
/** Runs that use up their time or their memory. */
const MAX_COSTLY_RUNS = 4;
/** Once a script is known to work, this many more tries look for one that works better. */
const TRIES_AFTER_PROOF = 8;
/** Scripts whose answers turned out not to follow the case. Each has cost a run or two more. */
const MAX_DISPROOFS = 6;

const COSTS = {
  /** Of a try that reached no new prompt, for every try that builds on it. */
  nothingNew: 1,
  /** For another reply where the program seemed content, and for one after it seemed to have refused. */
  contentStep: 1,
  afterRefusal: 3,
  /** For another spelling of a case that the program took and worked on. */
  caseWasTaken: 3,
  otherProbe: 2.25,
  otherSize: 3,
  /** For another way to start a program that asks for its input. */
  asksAlready: 1.5,
};
/** A try that reaches a new prompt was on the right track, so the tries that build on it inherit this share of its cost. */
const INHERITED_AFTER_PROGRESS = 0.2;

/** Looks for a script under which the program's answers follow its cases: best first, with one budget. */
export async function search<Case>(context: Context<Case>): Promise<SearchResult<Case>> {
  return new Search(context).run();
}

class Search<Case> {
  private readonly result: SearchResult<Case> = { tries: [], proofs: [] };
  private readonly leads: Lead<Case>[] = [];
  private readonly promptsSeen = new Set<string>();
  /** A search may be slow on one case and quick on the next, so these are not typed again. */
  private readonly slowProbes = new Set<Case>();
  private triesLeft = MAX_TRIES;

  constructor(private readonly context: Context<Case>) {
    for (const [index, probes] of probesBySize(context).entries()) {
      this.leads.push({
        plan: { launch: ownLaunch(context), replies: [] },
        probes,
        skipped: 0,
        cost: index * COSTS.otherSize,
      });
    }
  }

  async run(): Promise<SearchResult<Case>> {
    for (let lead = this.nextLead(); lead; lead = this.nextLead()) {
      const quick = lead.probes.filter((probe) => !this.slowProbes.has(probe));
      const item = quick[lead.skipped] ?? (lead.skipped === 0 ? lead.probes[0] : undefined);
      if (item === undefined || this.isKnown(lead.plan, item)) continue;
      const made = await runTry(this.context, lead.plan, item);
      if (!made) continue;
      this.triesLeft -= 1;
      this.result.tries.push(made);
      if (isCostly(made.round.ending)) this.slowProbes.add(item);
      if (await this.isSettledBy(made, quick)) break;
      this.leads.push(...this.leadsFrom(made, lead));
    }
    return this.result;
  }

  private nextLead(): Lead<Case> | undefined {
    const endings = this.result.tries.map(({ round }) => round.ending);
    const isBlocked = endings.some(
      (ending) => ending.kind === 'not-run' || (ending.kind === 'timeout' && ending.clock === 'wall'),
    );
    if (this.triesLeft <= 0 || isBlocked || endings.filter(isCostly).length >= MAX_COSTLY_RUNS)
      return undefined;
    const lead = this.leads.sort((a, b) => a.cost - b.cost).shift();
    return lead && lead.cost <= MAX_COST ? lead : undefined;
  }

  /** Whether an earlier try was typed just so, or ended on the way there. */
  private isKnown(plan: Plan<Case>, item: Case): boolean {
    const start = JSON.stringify(startOf({ launch: plan.launch, steps: plan.replies }, item));
    const typed = plan.replies.flatMap(({ kind, spelling }) =>
      kind === 'end' || kind === 'pauses' ? kind : (spelling.lines(item) ?? []),
    );
    return this.result.tries.some((made) => {
      if (
        made.item !== item ||
        JSON.stringify(startOf({ launch: made.plan.launch, steps: made.steps }, item)) !== start
      )
        return false;
      const earlier = made.round.turns.slice(1).map((turn) => turn.typed);
      const hasEnded =
        made.round.ending.kind !== 'waiting' && made.steps.at(-1)?.kind !== 'end' && !made.found;
      return typed.length === 0 || (hasEnded && earlier.every((line, index) => line === typed[index]));
    });
  }

  private async isSettledBy(made: Try<Case>, probes: readonly Case[]): Promise<boolean> {
    const { found, item, round } = made;
    const { proofs } = this.result;
    if (!found || (!caseStep(found.script) && !found.script.launch.givesCase)) return false;
    const follows = found.response.fit >= FOLLOWS;
    // An answer that does not follow is worth a second look once, to see whether it is always the same.
    if (!follows && proofs.length > 0) return false;
    if (proofs.filter((proof) => !isProven(proof)).length >= MAX_DISPROOFS && found.response.fit < 1)
      return false;

    const proof = await prove(this.context, found, item, probes);
    proofs.push({ ...proof, from: made });
    if (!isProven(proof)) return false;
    this.triesLeft = Math.min(this.triesLeft, TRIES_AFTER_PROOF);
    const isFinished = round.ending.kind !== 'waiting' || made.waits.at(-1)?.isRepeat === true;
    return proof.strength === 'exact' && (found.response.judge().isGood || isFinished);
  }

  private leadsFrom(made: Try<Case>, lead: Lead<Case>): Lead<Case>[] {
    const { plan, steps, waits } = made;
    const inherited = this.showsNewPrompt(made, lead)
      ? lead.cost * INHERITED_AFTER_PROGRESS
      : lead.cost + COSTS.nothingNew;
    const others = waits.flatMap(({ replies }, index) =>
      index < plan.replies.length
        ? []
        : replies
            .filter(
              ({ spelling, kind, document }) =>
                spelling !== steps[index]?.spelling ||
                kind !== steps[index]?.kind ||
                document !== steps[index]?.document,
            )
            .map((reply) => ({
              ...lead,
              plan: { ...plan, replies: [...steps.slice(0, index), reply] },
              cost: Math.max(0, inherited) + Math.max(0, reply.cost) + blame(made, index, reply),
            })),
    );
    return [...others, ...this.withNextProbe(made, lead), ...this.withOtherLaunches(made, lead)];
  }

  private showsNewPrompt({ waits }: Try<Case>, { probes }: Lead<Case>): boolean {
    const known = this.promptsSeen.size;
    const size = this.context.task.input.sizeOf?.(probes[0] as Case);
    for (const { prompt, isRepeat } of waits) {
      if (!isRepeat && !prompt.mentions('error'))
        this.promptsSeen.add(`${size} ${prompt.wording} ${prompt.menu.length}`);
    }
    return this.promptsSeen.size > known;
  }

  /** A correct program may print nothing, or take long, on one case. */
  private withNextProbe({ plan, steps, round, found }: Try<Case>, lead: Lead<Case>): Lead<Case>[] {
    const hasCase = caseStep({ steps }) !== undefined || plan.launch.givesCase;
    if (!hasCase || found || isInputError(round.ending) || round.ending.kind === 'output-limit') return [];
    const skipped = lead.skipped + (isCostly(round.ending) ? 0 : 1);
    return [{ ...lead, plan: { ...plan, replies: steps }, skipped, cost: lead.cost + COSTS.otherProbe }];
  }

  private withOtherLaunches({ plan, item, round, waits }: Try<Case>, lead: Lead<Case>): Lead<Case>[] {
    const printed = textOf(round, 'screen') + round.stderr;
    const isFirst = this.result.tries.filter((made) => lead.probes.includes(made.item)).length === 1;
    const isUsage = /usage|uso\b/i.test(printed) && plan.replies.length === 0;
    const firstAsks = waits[0] !== undefined && !waits[0].prompt.isPause;
    return (isFirst || isUsage ? otherLaunches(this.context, item, printed) : []).map(({ launch, cost }) => ({
      ...lead,
      plan: { launch, replies: [] },
      cost: lead.cost + cost + (firstAsks ? COSTS.asksAlready : 0),
    }));
  }
}

/** What it costs to suspect one step of a try: nothing where things visibly went wrong. */
function blame<Case>({ steps, waits, round, found }: Try<Case>, index: number, reply: Reply<Case>): number {
  const refusal = waits.findIndex(
    ({ prompt, isRepeat }, at) =>
      at > 0 && ((isRepeat && prompt.menu.length === 0) || prompt.mentions('error')),
  );
  if (refusal >= 0 && index >= refusal) return COSTS.afterRefusal;
  const step = steps[index];
  if (isCostly(round.ending))
    return step?.kind === 'case' && reply.question === step.question ? COSTS.caseWasTaken : 0;
  const last = refusal >= 0 ? refusal - 1 : waits.length - 1;
  const follows = (found?.response.fit ?? 0) >= FOLLOWS;
  if (step?.kind === 'case') return follows ? COSTS.caseWasTaken : 0;
  return index === last ? 0 : COSTS.contentStep;
}

export function probesBySize<Case>({ task }: Context<Case>): Case[][] {
  const bySize = new Map<string | undefined, Case[]>();
  for (const probe of task.probes()) {
    const size = task.input.sizeOf?.(probe);
    bySize.set(size, [...(bySize.get(size) ?? []), probe]);
  }
  return [...bySize.values()];
}
