import { type Finding, hint } from '../../../results/finding.js';
import { KNIGHT_OFFSETS } from '../board.js';
import { nameOfOffset } from '../options.js';
import type { Moment, Option } from './evidence.js';

/** A wrong program that might have made the moves. */
export interface Rival {
  finding: Finding;
  /** Whether it could have done what the student's did at this moment. */
  fits(moment: Moment): boolean;
}

/** A program takes the option that it ranks lowest, and does not see one that it gives no rank. */
type Ranking = (option: Option) => number | undefined;

export const keepsWarnsdorff: Rival['fits'] = ranksBy(({ exits }) => exits.length);

/** The ways of getting Warnsdorff's choice wrong. */
export function countingRivals(moments: readonly Moment[]): Rival[] {
  const used = new Set(moments.map(({ chosen }) => chosen?.offset));
  const unused = [...KNIGHT_OFFSETS.entries()].filter(([index]) => !used.has(index));
  return [
    { finding: hint('picks-most-onward'), fits: ranksBy(({ exits }) => -exits.length) },
    { finding: hint('counts-on-empty-board'), fits: ranksBy((option) => option.onwardOnEmptyBoard) },
    { finding: hint('skips-dead-square'), fits: ranksBy(({ exits }) => exits.length || undefined) },
    ...unused.map(([index, offset]) => ({
      finding: hint('lacks-offset', { offset: nameOfOffset(offset) }),
      fits: lacking(index, moments),
    })),
  ];
}

export function misfits(fits: Rival['fits'], moments: readonly Moment[]): number {
  return moments.reduce((count, moment) => (fits(moment) ? count : count + 1), 0);
}

function ranksBy(rank: Ranking): Rival['fits'] {
  return ({ options, chosen }) => {
    const taken = chosen ? rank(chosen) : Number.POSITIVE_INFINITY;
    return taken !== undefined && options.every((option) => (rank(option) ?? taken) >= taken);
  };
}

/** The offset may be absent from the counts too, or mistyped as another, which then counts twice. */
function lacking(missing: number, moments: readonly Moment[]): Rival['fits'] {
  const variants = [undefined, ...KNIGHT_OFFSETS.keys()].map((twice) =>
    ranksBy(({ offset, exits }) => {
      const times = (counted: number | undefined): number => exits.filter((exit) => exit === counted).length;
      return offset === missing ? undefined : exits.length - times(missing) + times(twice);
    }),
  );
  const scores = variants.map((fits) => misfits(fits, moments));
  return variants[scores.indexOf(Math.min(...scores))] ?? keepsWarnsdorff;
}
