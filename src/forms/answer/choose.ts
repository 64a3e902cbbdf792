import type { Candidate } from './form.js';

/** An answer that fits its case this well is taken to follow from it. */
export const FOLLOWS = 0.5;
/** Readings of one text whose costs are no further apart than this are about as likely. */
export const NEAR_TIE = 1;

export interface Choice<Answer> {
  chosen: Candidate<Answer>;
  fit: number;
  /** Other ways to read the same text that are about as likely. */
  rivals: Candidate<Answer>[];
}

/** The last printing that belongs to the case, or else the last of all, read in the cheapest way. */
export function choose<Answer>(
  candidates: readonly Candidate<Answer>[],
  fits: (answer: Answer) => number,
): Choice<Answer> | undefined {
  const belongs = ({ answer }: Candidate<Answer>): boolean => fits(answer) >= FOLLOWS;
  const last = candidates.findLast(belongs) ?? candidates.at(-1);
  if (!last) return undefined;
  const [chosen = last, ...others] = candidates
    .filter((each) => each.line === last.line && belongs(each) === belongs(last))
    .sort((a, b) => costOf(a) - costOf(b));
  const rivals = others.filter((other) => costOf(other) - costOf(chosen) <= NEAR_TIE);
  return { chosen, fit: fits(chosen.answer), rivals };
}

function costOf({ cost = 0 }: Candidate<unknown>): number {
  return cost;
}
