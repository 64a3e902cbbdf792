import { type Board, type BoardLayout, type Frame, isComplete } from './board.js';

const BARE_LINE = /^[\d ,;|[\]()-]{1,120}$/;

/**
 * Boards printed as rows of numbers and nothing else. A board holds each number once, which settles what
 * the layout alone leaves open: a count that touches it, hyphens between cells, columns that do not line up.
 */
export function findBareFrames(lines: readonly string[], layout: BoardLayout): Frame[] {
  const { rows: height, columns } = layout.shape;
  const rows = lines.map((line) => (BARE_LINE.test(line) ? (line.match(/\d+/g) ?? []).map(Number) : []));
  const isRow = (row: number[] = []): boolean =>
    (row.length === columns || row.length === columns - 1) && row.every((value) => value <= height * columns);

  function frameAt(firstLine: number): Frame {
    const end = firstLine + height;
    const board = withBlank(rows.slice(firstLine, end), lines.slice(firstLine, end), columns);
    return { board, firstLine, lastLine: end - 1 };
  }

  const found: Frame[][] = [];
  for (let top = 0, end = 0; top < lines.length; top = ++end) {
    while (isRow(rows[end])) end++;
    if (end - top < height) continue;
    // The lines that are left over, such as counts, may come before the boards or after them.
    const length = Math.floor((end - top) / height);
    const readings = Array.from({ length: ((end - top) % height) + 1 }, (_, skipped) =>
      Array.from({ length }, (_, count) => frameAt(top + skipped + count * height)),
    ).filter((frames) => frames.every(({ board }) => isComplete(board, layout)));
    if (readings.length === 1) found.push(...readings);
  }
  return found.flat();
}

/** Where the other rows are evenly spaced, a row's blank is its one space that is wider, or else its end. */
function withBlank(rows: readonly number[][], lines: readonly string[], columns: number): Board {
  const cells = ([] as number[]).concat(...rows);
  const short = rows.findIndex((row) => row.length < columns);
  if (short < 0 || /[^\d ]/.test(lines.join(''))) return cells;
  const spaces = lines.map((line) => line.split(/\d+/).slice(0, -1));
  const [usual = [], ...others] = spaces.toSpliced(short, 1);
  if (new Set(usual.slice(1)).size !== 1 || others.some((row) => String(row) !== String(usual))) return cells;
  const extra = (spaces[short] ?? []).map((space, slot) => space.length - (usual[slot]?.length ?? 0));
  if (extra.some((width) => width < 0) || extra.filter(Boolean).length > 1) return cells;
  const wider = extra.findIndex(Boolean);
  return cells.toSpliced(short * columns + (wider < 0 ? columns - 1 : wider), 0, 0);
}
