import { InputError } from '../../messages/errors.js';
import { inGroups } from '../../reader/layout/model.js';
import { type Board, createBoard } from './board.js';

export const MAX_SIDE = 100;
const SIZE = /^(\d+)(?:\s*[x×*,]\s*(\d+))?$/i;
const SQUARE = /[x#o]/i;
const HOLE = /[._-]/;

/** The `board` option: `5x6`, `5` for 5×5, or a drawing whose rows are lines, list items or parted by `/`. */
export function readBoard(given: string | number | readonly string[]): Board {
  const text = (Array.isArray(given) ? given.join('\n') : String(given)).trim();
  const size = SIZE.exec(text);
  if (size) return createBoard(...checkSize(Number(size[1]), Number(size[2] ?? size[1])));
  if (/^[^\n/]*\d/.test(text) || !SQUARE.test(text))
    throw boardError('bad-board', { board: text.slice(0, 40) });
  return readShape(text);
}

/** The rows of a shape, as an assignment file would draw them. */
export function drawShape({ rows, columns, holes }: Board): string[] {
  const cells = Array.from({ length: rows * columns }, (_, square) => (holes.has(square) ? '.' : 'x'));
  return inGroups(cells, columns).map((row) => row.join(''));
}

function readShape(text: string): Board {
  // YAML folds the lines of a drawing into one, with spaces between them, unless it follows a `|`.
  const isFolded = /^[^\s/]{2,}( +[^\s/]{2,})+$/.test(text);
  const rows = text
    .split(isFolded ? / +/ : /[\r\n/]+/)
    .map((row) => [...row.replace(/\s/g, '')])
    .filter((row) => row.length > 0);
  const size = checkSize(rows.length, rows[0]?.length ?? 0);
  for (const [index, row] of rows.entries()) {
    const sign = row.find((cell) => !SQUARE.test(cell) && !HOLE.test(cell));
    if (sign) throw boardError('bad-shape-sign', { row: index + 1, sign });
    if (row.length !== size[1])
      throw boardError('ragged-shape', { row: index + 1, found: row.length, expected: size[1] });
  }
  return createBoard(
    ...size,
    new Set(rows.flat().flatMap((cell, square) => (HOLE.test(cell) ? [square] : []))),
  );
}

function checkSize(rows: number, columns: number): [number, number] {
  if (Math.min(rows, columns) >= 1 && Math.max(rows, columns) <= MAX_SIDE) return [rows, columns];
  throw boardError('bad-board-size', { rows, columns, limit: MAX_SIDE });
}

function boardError(code: string, values: Record<string, string | number>): InputError {
  return new InputError(`tour.${code}`, { option: 'board', ...values });
}
