import type { AnswerForm } from '../../forms/answer/form.js';
import type { Square } from '../../forms/input/square.js';
import type { Finding } from '../../results/finding.js';
import { type Board, indexOf, isJump } from './board.js';
import { firstNumber } from './details.js';
import { readTour } from './reading/read-tour.js';

/** A tour as it was read, legal or not. */
export interface TourAnswer {
  /** The move number on each square, counting from 1, with 0 for a square not visited. */
  numbers: number[];
  /** For a list of moves: the places in order, which may repeat or lie off the board. They count from 1. */
  moves?: { row: number; column: number }[];
  /** It was printed counting from 0; `numbers` is already corrected. */
  fromZero: boolean;
}

export interface TourReading {
  answer?: TourAnswer;
  /** Another way to read the same output that is just as likely. */
  alternative?: TourAnswer;
  /** How it was read, or what was seen instead of an answer. */
  findings: Finding[];
}

/** How a program prints, settled once for a submission. What is absent is worked out from the text alone. */
export interface PrintingHabits {
  fromZero?: boolean;
}

/** The share of `fits` that shows only that the program read the start. */
const LOOSE_FIT = 0.5;

export function tourForm(board: Board, start: Square): AnswerForm<TourAnswer> {
  return {
    read(text, habits) {
      const fromZero = habits?.includes('numbered-from-zero');
      const { answer, alternative, findings } = readTour(text, board, indexOf(board, start), { fromZero });
      const traits = answer?.fromZero ? ['numbered-from-zero'] : [];
      const candidates = [answer, alternative].flatMap((each) =>
        each ? { answer: each, line: 1, findings, traits } : [],
      );
      return { candidates, instead: findings[0] };
    },
    print: ({ numbers }) => numbers.join(' '),
  };
}

/** Whether a tour belongs to the start. One that mishandles its first square still shows where it set out. */
export function fitOf({ numbers }: TourAnswer, start: number, board: Board): number {
  if (numbers[start] === 1) return numbers.some((number) => number > 1) ? 1 : LOOSE_FIT;
  return isJump(board, start, numbers.indexOf(firstNumber(numbers))) ? LOOSE_FIT : 0;
}
