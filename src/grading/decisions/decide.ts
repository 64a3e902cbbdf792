import type { LatePolicy } from '../../assignment/assignment.js';
import { type Finding, forReview, note } from '../../results/finding.js';
import type { CriterionResult, Decision, Status, SubmissionResult } from '../../results/result.js';
import { daysLate, latePenalty } from './late.js';
import type { Ruling } from './override.js';

/** The finding by which scoring asks for a manual criterion's points. */
const MANUAL_PENDING = 'manual-pending';

/** A result without its cases, which no decision touches. */
export type Standing = Omit<SubmissionResult, 'cases'>;

export interface Circumstances {
  /** Made on the files as they are now. They do not clash. */
  rulings: readonly Ruling[];
  /** Made on files that have changed since. */
  staleRulings: readonly Ruling[];
  late?: LatePolicy;
  lateMinutes?: number;
  /** The LMS says that it was late, but not by how much. */
  markedLate?: boolean;
}

/** The computed result with the instructor's decisions and the late policy. `computedScore` stays as it was. */
export function decide(computed: Standing, circumstances: Circumstances): Standing {
  const { rulings, staleRulings, late, lateMinutes, markedLate } = circumstances;
  const decision = merged(rulings);
  const criteria = computed.criteria.map((criterion) => withPoints(criterion, decision?.criteria));
  const earned = decision?.score ?? scoreWith(criteria, computed);

  const days =
    rulings.find(({ lateDays }) => lateDays !== undefined)?.lateDays ??
    (late && lateMinutes ? daysLate(lateMinutes, late) : undefined);
  // A score that a person gave is final.
  const isFinal = decision?.score !== undefined;
  const penalty = late && days && earned !== null && !isFinal ? latePenalty(days, earned, late) : undefined;
  const score = earned === null ? null : rounded(earned + (penalty?.points ?? 0));

  const settled = rulings.some((ruling) => settlesReview(ruling, criteria));
  const isStale =
    staleRulings.length > 0 && !settled && !staleRulings.every((stale) => isRedone(stale, rulings));
  const awaitsPoints = !isFinal && criteria.some(({ manual, score }) => manual && score === null);
  const findings: Finding[] = [
    // With no newer decision to show, the stale one is shown and says so itself.
    ...(isStale && decision ? [forReview(note('decision-stale'))] : []),
    ...computed.findings.filter(({ code }) => awaitsPoints || code !== MANUAL_PENDING),
    ...(settled && score === null && computed.status !== 'not-graded'
      ? [forReview(note('decision-needs-score'))]
      : []),
    ...(late && markedLate && days === undefined && !isFinal ? [note('late-unknown')] : []),
  ];
  const waits = isStale || awaitsPoints || (!settled && findings.some(({ review }) => review));
  const stale = isStale ? merged(staleRulings) : undefined;
  const shown = decision ?? (stale && { ...stale, stale: true });
  return {
    ...computed,
    status: statusOf(computed.status, score, waits),
    score,
    criteria,
    adjustments: penalty ? [...computed.adjustments, penalty] : computed.adjustments,
    findings,
    ...(shown && { decision: shown }),
  };
}

function statusOf(computed: Status, score: number | null, waits: boolean): Status {
  if (score === null) return computed === 'not-graded' ? computed : 'needs-review';
  return waits ? 'needs-review' : 'graded';
}

/** Whoever marks the written reports, or fills in days late, has not thereby looked into a doubtful program. */
function settlesReview(
  { score, criteria: given, lateDays }: Ruling,
  criteria: readonly CriterionResult[],
): boolean {
  const isRoutine = Object.keys(given).length > 0 || lateDays !== undefined;
  return score !== undefined || !isRoutine || criteria.some(({ id, manual }) => !manual && id in given);
}

/** A row of routine points is replaced by newer rows that give the same things again. */
function isRedone({ score, criteria, lateDays }: Ruling, rulings: readonly Ruling[]): boolean {
  const ids = Object.keys(criteria);
  return (
    score === undefined &&
    (ids.length > 0 || lateDays !== undefined) &&
    ids.every((id) => rulings.some((ruling) => id in ruling.criteria)) &&
    (lateDays === undefined || rulings.some((ruling) => ruling.lateDays !== undefined))
  );
}

function merged(rulings: readonly Ruling[]): Decision | undefined {
  if (rulings.length === 0) return undefined;
  const all = (field: 'by' | 'reason' | 'comment', separator: string): string =>
    [...new Set(rulings.map((ruling) => ruling[field]).filter(Boolean))].join(separator);
  const score = rulings.map((ruling) => ruling.score).find((given) => typeof given === 'number');
  const criteria = Object.fromEntries(rulings.flatMap((ruling) => Object.entries(ruling.criteria)).sort());
  const comment = all('comment', '\n');
  return {
    by: all('by', ', '),
    reason: all('reason', '; '),
    ...(score !== undefined && { score }),
    ...(Object.keys(criteria).length > 0 && { criteria }),
    ...(comment && { comment }),
  };
}

function withPoints(criterion: CriterionResult, given: Decision['criteria']): CriterionResult {
  const points = given?.[criterion.id];
  if (points === undefined) return criterion;
  const reasons =
    criterion.score === null
      ? [{ code: 'decision.points-given', values: {} }]
      : [...criterion.reasons, { code: 'decision.points-changed', values: { computed: criterion.score } }];
  return { ...criterion, score: Math.min(points, criterion.max), reasons };
}

function scoreWith(criteria: readonly CriterionResult[], computed: Standing): number | null {
  if (criteria.every((criterion, at) => criterion === computed.criteria[at])) return computed.score;
  if (criteria.some(({ score, manual }) => score === null && !manual)) return null;
  const earned = criteria.reduce((sum, { score }) => sum + (score ?? 0), 0);
  const adjusted = computed.adjustments.reduce((sum, { points }) => sum + points, earned);
  return rounded(Math.min(100, Math.max(0, adjusted)));
}

function rounded(score: number): number {
  return Math.round(score * 100) / 100;
}
