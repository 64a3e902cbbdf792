import { fold } from '../../../reader/fold.js';
import { afterLabel, listsIn, type MoveList } from './lists.js';

/**
 * Lists of the numbers of the pieces to move: in one line, or each at the same place in a line of its own.
 * One number alone counts only in an output that has `pieceWord`.
 */
export function numberLists(lines: readonly string[], pieceWord: RegExp): MoveList<number>[] {
  const readers = [
    (line: string) => numbersIn(afterLabel(line)),
    (line: string) => numbersIn(line).slice(0, 1),
    (line: string) => numbersIn(line).slice(1, 2),
  ];
  const namesPieces = pieceWord.test(fold(lines.join('\n')));
  return readers
    .flatMap((read) => listsIn(lines, read, () => 'prose'))
    .filter(({ moves }) => (moves.length === 1 ? namesPieces : !isNumbering(moves)));
}

export function numbersIn(line: string): number[] {
  return (line.match(/\d+/g) ?? []).map(Number);
}

/** The entries of a menu count up from 0 or 1, each time that it is shown. */
function isNumbering(numbers: readonly number[]): boolean {
  return numbers.every((number, index) => number <= 1 || number - 1 === numbers[index - 1]);
}
