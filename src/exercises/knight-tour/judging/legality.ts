import type { Path } from '../../../forms/answer/path/index.js';
import type { Square } from '../../../forms/input/square.js';
import { type Finding, fault } from '../../../results/finding.js';
import { type Board, isJump, KNIGHT_OFFSETS, nameOf, placeOf, squareAt } from '../board.js';
import { firstNumber } from '../details.js';

/** An answer followed from its first square for as long as it is legal. */
export interface Trace {
  path: number[];
  /** The move number on each square. */
  numbers: number[];
  /** The first illegal thing, and the squares where it shows. */
  flaw?: Flaw;
}

interface Flaw {
  finding: Finding;
  squares: number[];
}

export function traceAnswer(answer: Path, board: Board): Trace {
  return answer.moves ? traceMoves(answer.moves, board) : traceNumbers(answer.numbers, board);
}

function traceNumbers(numbers: number[], board: Board): Trace {
  const squaresOf: number[][] = [];
  const strays: number[] = [];
  numbers.forEach((number, square) => {
    if (number === 0) return;
    if (board.holes.has(square) || !isMoveNumber(number, board)) strays.push(square);
    else if (squaresOf[number]) squaresOf[number].push(square);
    else squaresOf[number] = [square];
  });

  const first = firstNumber(numbers);
  const path: number[] = [];
  let flaw: Flaw | undefined;
  for (let move = first; move < squaresOf.length && !flaw; move++) {
    const squares = squaresOf[move] ?? [];
    flaw = checkMove(board, move, path.at(-1), squares);
    if (!flaw) path.push(...squares);
  }
  if (first > 1) flaw = { finding: fault('no-first-move'), squares: path.slice(0, 1) };
  // A stray number often stands where the missing one should be, and then says more.
  const isMissing = !flaw || flaw.finding.code === 'number-skipped' || path.length === 0;
  if (strays[0] !== undefined && isMissing) flaw = strayNumber(board, numbers, strays[0]);
  return { path, numbers, flaw };
}

function isMoveNumber(number: number, board: Board): boolean {
  return Number.isInteger(number) && number >= 1 && number <= board.squares.length;
}

function checkMove(
  board: Board,
  move: number,
  from: number | undefined,
  squares: number[],
): Flaw | undefined {
  const [square, twin] = squares;
  if (square === undefined) {
    const values = { move, previous: move - 1, from: nameOf(board, from ?? 0) };
    return { finding: fault('number-skipped', values), squares: from === undefined ? [] : [from] };
  }
  if (twin !== undefined) {
    const values = { move, count: squares.length, square: nameOf(board, square), other: nameOf(board, twin) };
    return { finding: fault('number-repeated', values), squares: [square, twin] };
  }
  return from === undefined || isJump(board, from, square) ? undefined : badJump(board, move, from, square);
}

function badJump(board: Board, move: number, from: number, to: number): Flaw {
  const [origin, target] = [placeOf(board, from), placeOf(board, to)];
  const rows = Math.abs(target.row - origin.row);
  const columns = Math.abs(target.column - origin.column);
  const values = {
    move,
    previous: move - 1,
    from: nameOf(board, from),
    square: nameOf(board, to),
    rows,
    columns,
  };
  return {
    finding: fault(wrapsAround(board, from, to) ? 'jump-wraps' : 'not-a-jump', values),
    squares: [to],
  };
}

/** What an unchecked index gives: C runs on into the next row, and Python counts back from the far edge. */
function wrapsAround(board: Board, from: number, to: number): boolean {
  const { rows, columns } = board;
  const [origin, target] = [placeOf(board, from), placeOf(board, to)];
  return KNIGHT_OFFSETS.some(
    ([down, right]) =>
      from + down * columns + right === to ||
      ((origin.row + down - target.row) % rows === 0 &&
        (origin.column + right - target.column) % columns === 0),
  );
}

function strayNumber(board: Board, numbers: readonly number[], square: number): Flaw {
  const number = numbers[square] ?? 0;
  const total = board.squares.length;
  const values = { number, square: nameOf(board, square), total };
  if (board.holes.has(square))
    return { finding: fault('lands-off-board', { ...values, move: number }), squares: [] };
  return {
    finding: fault(number === total + 1 ? 'number-one-too-many' : 'number-out-of-range', values),
    squares: [square],
  };
}

function traceMoves(moves: readonly Square[], board: Board): Trace {
  const numbers = board.jumps.map(() => 0);
  const path: number[] = [];
  for (const [index, place] of moves.entries()) {
    const move = index + 1;
    const square = squareAt(board, place.row, place.column);
    const values = { move, square: `${place.row},${place.column}` };
    if (square === undefined) {
      return { path, numbers, flaw: { finding: fault('lands-off-board', values), squares: path.slice(-1) } };
    }
    const earlier = numbers[square] ?? 0;
    if (earlier > 0) {
      return {
        path,
        numbers,
        flaw: { finding: fault('square-revisited', { ...values, earlier }), squares: [square] },
      };
    }
    numbers[square] = move;
    const flaw = checkMove(board, move, path.at(-1), [square]);
    if (flaw) return { path, numbers, flaw };
    path.push(square);
  }
  return { path, numbers };
}
