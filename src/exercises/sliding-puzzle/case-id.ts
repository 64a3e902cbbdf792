import type { Board } from '../../forms/answer/frames/index.js';
import { InputError } from '../../messages/errors.js';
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
  if (typed.length > MAX_TYPED_LENGTH) throw new InputError('puzzle.case.size', sizeLimits(typed));
  const rows = splitRows(typed);
  const cells = rows.flat();
  const side = Math.sqrt(cells.length);
  const shown = { case: shorten(typed), example: EXAMPLE };
  const stranger = cells.find((cell) => !/^(\d+|-1|[_*#.xX-])$/.test(cell));
  if (stranger !== undefined)
    throw new InputError('puzzle.case.not-a-tile', { ...shown, text: shorten(stranger) });
  const odd = rows.findIndex((row) => row.length !== rows.length);
  if (rows.length > 1 && odd >= 0) {
    const count = rows[odd]?.length ?? 0;
    throw new InputError('puzzle.case.row', { ...shown, row: odd + 1, count, rows: rows.length });
  }
  if (!Number.isInteger(side) || side === 0) {
    throw new InputError('puzzle.case.not-square', { ...shown, count: cells.length });
  }
  if (side < MIN_SIDE || side > MAX_SIDE) throw new InputError('puzzle.case.size', sizeLimits(typed));

  const board = cells.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : 0));
  const last = board.length - 1;
  if (!board.includes(0)) throw new InputError('puzzle.case.no-gap', shown);
  const tooLarge = board.find((tile) => tile > last);
  if (tooLarge !== undefined) throw new InputError('puzzle.case.range', { ...shown, tile: tooLarge, last });
  const repeated = board.find((tile, cell) => board.indexOf(tile) !== cell);
  if (repeated !== undefined) {
    const missing = board.findIndex((_, tile) => !board.includes(tile));
    throw new InputError('puzzle.case.repeated', { ...shown, tile: repeated, missing });
  }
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

function sizeLimits(typed: string): { case: string; min: number; max: number } {
  return { case: shorten(typed), min: MIN_SIDE, max: MAX_SIDE };
}

function shorten(text: string): string {
  const line = text.trim().replace(/\s*\n\s*/g, '/');
  return line.length > MAX_SHOWN_LENGTH ? `${line.slice(0, MAX_SHOWN_LENGTH - 3)}...` : line;
}
