import type { Board } from './board.js';

export interface TourDetails {
  /** Rows of move numbers from 1, with 0 for a square not visited and for a hole. */
  board: number[][];
  /** The moves that the method forbids, the excused ones included. */
  departures: number;
  /** They are always the earliest of the departures. */
  excused: number;
  /** The moves at which the method forbade at least one free square. */
  choices: number;
  /** How many squares the legal beginning has. The method is judged on these. */
  legalSquares: number;
  /** Where the first illegal step shows, as indexes into the board, row by row. */
  faults?: number[];
  tie?: Tie;
}

/** For a dead end: the move at which another square that tied would have led to a full tour. */
export interface Tie {
  move: number;
  square: number;
}

/** A case with nothing to judge has empty details. */
export type CaseDetails = TourDetails | Record<string, never>;

export function hasTour(details: CaseDetails): details is TourDetails {
  return 'board' in details;
}

/** Whether a move that is not excused breaks the method. */
export function departs({ departures, excused }: TourDetails): boolean {
  return departures > excused;
}

/** The last board of such a run is one that a search was still trying, and no fault. */
export function isCutOff({ verdict }: { verdict: string }): boolean {
  return ['timeout', 'memory-limit', 'output-limit'].includes(verdict);
}

/** The squares of the legal beginning, in order. */
export function legalPath(details: TourDetails, { squares }: Board): number[] {
  const numbers = numbersOf(details);
  const first = firstNumber(numbers);
  const path = new Array<number>(details.legalSquares);
  for (const square of squares) {
    const step = (numbers[square] ?? 0) - first;
    if (step >= 0 && step < path.length) path[step] = square;
  }
  return path;
}

/** The move number on each square. `concat` is many times faster than `flat`. */
export function numbersOf({ board }: TourDetails): number[] {
  return ([] as number[]).concat(...board);
}

/** A program that never writes its 1 still has a path worth judging, from the 2 on. */
export function firstNumber(numbers: readonly number[]): number {
  return numbers.includes(1) ? 1 : 2;
}
