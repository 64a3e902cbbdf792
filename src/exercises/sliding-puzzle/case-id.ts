import type { Board } from '../../forms/answer/frames/index.js';
import { InputError } from '../../messages/errors.js';
import type { Values } from '../../messages/words.js';
import { rowsOf } from './rules.js';

export const MIN_SIDE = 2;
export const MAX_SIDE = 10;
const MAX_TYPED_LENGTH = 2000;
const MAX_SHOWN_LENGTH = 80;
const EXAMPLE = '1 5 2/4 0 3/7 8 6';

/** A board as a case: `1 5 2/4 0 3/7 8 6`. */
export function idOf(board: Board): string {
  return rowsOf(board)
    .map((row) => row.join(' '))
    .join('/');
}

/** The board of an id that `idOf` wrote. */
export function boardOf(id: string): Board {
  return id.split(/[ /]/).map(Number);
}

/** A board as someone typed it: in rows or in one line, after its size or not, with any usual mark for the gap. */
export function parseBoard(typed: string): Board {
  const refusal = (reason: string, values: Values = {}): InputError =>
    new InputError(`puzzle.case.${reason}`, { case: shorten(typed), example: EXAMPLE, ...values });
  const limits = { min: MIN_SIDE, max: MAX_SIDE };
  if (typed.length > MAX_TYPED_LENGTH) throw refusal('size', limits);
  const rows = splitRows(typed);
  const cells = rows.flat();
  const side = Math.sqrt(cells.length);
  const stranger = cells.find((cell) => !/^(\d+|-1|[_*#.xX-])$/.test(cell));
  if (stranger !== undefined) throw refusal('not-a-tile', { text: shorten(stranger) });
  const odd = rows.length > 1 && rows.find((row) => row.length !== rows.length);
  if (odd) throw refusal('row', { row: rows.indexOf(odd) + 1, count: odd.length, rows: rows.length });
  if (!Number.isInteger(side) || side === 0) throw refusal('not-square', { count: cells.length });
  if (side < MIN_SIDE || side > MAX_SIDE) throw refusal('size', limits);

  const board = cells.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : 0));
  if (!board.includes(0)) throw refusal('no-gap');
  const tooLarge = board.find((tile) => tile >= board.length);
  if (tooLarge !== undefined) throw refusal('range', { tile: tooLarge, last: board.length - 1 });
  const repeated = board.find((tile, cell) => board.indexOf(tile) !== cell);
  const missing = board.findIndex((_, tile) => !board.includes(tile));
  if (repeated !== undefined) throw refusal('repeated', { tile: repeated, missing });
  return board;
}

function splitRows(typed: string): string[][] {
  const rows = typed
    .split(/[/;\r\n\]]/)
    .map((row) => row.split(/[\s,|[()"']+/).filter((cell) => cell !== ''))
    .filter((row) => row.length > 0);
  const [first = []] = rows;
  if (rows.length > 2 && first.length === 1 && Number(first[0]) === rows.length - 1) rows.shift();
  const cells = rows.flat();
  // Up to 3×3 a tile is one digit, so people leave out the spaces.
  const packed = cells.length === rows.length && [4, 9].includes(cells.join('').length);
  return packed ? cells.map((row) => [...row]) : rows;
}

function shorten(text: string): string {
  const line = text.trim().replace(/\s*\n\s*/g, '/');
  return line.length > MAX_SHOWN_LENGTH ? `${line.slice(0, MAX_SHOWN_LENGTH - 3)}...` : line;
}
