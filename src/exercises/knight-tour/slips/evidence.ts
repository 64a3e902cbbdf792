import { KNIGHT_OFFSETS } from '../board.js';
import { legalPath, type TourDetails } from '../details.js';
import { replay } from '../judging/departures.js';
import { offsetIndex } from '../judging/rules.js';
import type { TourSetup } from '../options.js';

/** A square that the knight could have jumped to. */
export interface Option {
  /** An index into `KNIGHT_OFFSETS`. */
  offset: number;
  /** The offsets that lead on from it to a free square. */
  exits: number[];
  onwardOnEmptyBoard: number;
}

/** What the program saw at one square, and what it did. It stopped there if nothing is `chosen`. */
export interface Moment {
  options: Option[];
  chosen?: Option;
  /** The squares still to visit. */
  remaining: number;
}

/** The moments of a tour's legal beginning at which a free square was in reach. */
export function momentsOf(details: TourDetails, setup: TourSetup): Moment[] {
  const { board } = setup;
  const offsetOf = (from: number, to: number): number => offsetIndex(board, KNIGHT_OFFSETS, from, to);
  const moments: Moment[] = [];
  for (const { walk, free, chosen } of replay(legalPath(details, board), setup)) {
    // An illegal tour did not stop where its legal beginning ends.
    if (free.length === 0 || (chosen === undefined && details.faults)) break;
    const options = free.map((square): Option => {
      const jumps = board.jumps[square] ?? [];
      const exits = jumps.filter((next) => walk.isFree(next)).map((next) => offsetOf(square, next));
      return { offset: offsetOf(walk.head, square), exits, onwardOnEmptyBoard: jumps.length };
    });
    moments.push({ options, chosen: options[free.indexOf(chosen ?? -1)], remaining: walk.remaining });
  }
  return moments;
}
