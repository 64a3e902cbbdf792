import { distanceFromCentre } from '../../../../reference/knight-tour/chessboard.js';
import { isInRing } from '../../../../reference/knight-tour/de-moivre.js';
import { letterOf } from '../../../../reference/knight-tour/roget.js';
import type { Walk } from '../../../../reference/knight-tour/walk.js';
import { type Board, placeOf } from '../board.js';
import type { Offset, TourSetup } from '../options.js';

/** Which of the free squares in reach a method allows. */
export type Rule = (walk: Walk, free: number[]) => number[];

export function ruleOf({ board, method, tieBreak }: TourSetup): Rule {
  if (method === 'de-moivre') return (_, free) => least(free, (square) => (isInRing(board, square) ? 0 : 1));
  if (method === 'roget') return (walk, free) => rogetAllows(board, walk, free);
  if (method !== 'warnsdorff') return (_, free) => free;
  if (tieBreak === 'free') return fewestOnward;
  if (tieBreak === 'centre') {
    return (walk, free) => least(fewestOnward(walk, free), (square) => -distanceFromCentre(board, square));
  }
  return (walk, free) =>
    least(fewestOnward(walk, free), (square) => offsetIndex(board, tieBreak, walk.head, square));
}

export function fewestOnward(walk: Walk, free: number[]): number[] {
  return least(free, (square) => walk.onward(square));
}

/** The squares that share the lowest measure. */
function least(squares: number[], measure: (square: number) => number): number[] {
  if (squares.length <= 1) return squares;
  const measures = squares.map(measure);
  const lowest = Math.min(...measures);
  return squares.filter((_, index) => measures[index] === lowest);
}

/** Which of `offsets` leads from one square to the other. */
export function offsetIndex(board: Board, offsets: readonly Offset[], from: number, to: number): number {
  const [origin, target] = [placeOf(board, from), placeOf(board, to)];
  return offsets.findIndex(
    ([down, right]) => origin.row + down === target.row && origin.column + right === target.column,
  );
}

/** How many squares of the knight's present letter are still free. */
export function lettersLeft(board: Board, walk: Walk): number {
  const letter = letterOf(board, walk.head);
  return board.squares.filter((square) => walk.isFree(square) && letterOf(board, square) === letter).length;
}

function rogetAllows(board: Board, walk: Walk, free: number[]): number[] {
  const letter = letterOf(board, walk.head);
  if (lettersLeft(board, walk) > 0) return free.filter((square) => letterOf(board, square) === letter);
  return free.filter((square) => 'AE'.includes(letterOf(board, square)) !== 'AE'.includes(letter));
}
