/** The tiles of a square board, row by row, with 0 for the gap. */
export type Tiles = readonly number[];

export function sizeOf(tiles: Tiles): number {
  return Math.round(Math.sqrt(tiles.length));
}

/** The tiles in order, and the gap last. */
export function goalOf(size: number): Tiles {
  return Array.from({ length: size * size }, (_, cell) => (cell + 1) % (size * size));
}

/** For each cell, the cells beside it. */
export function neighboursOf(size: number): number[][] {
  const cells = Array.from({ length: size * size }, (_, cell) => cell);
  return cells.map((cell) =>
    [cell - size, cell - 1, cell + 1, cell + size].filter(
      (other) => other >= 0 && other < cells.length && stepsBetween(cell, other, size) === 1,
    ),
  );
}

export function stepsBetween(from: number, to: number, size: number): number {
  return Math.abs(Math.floor(from / size) - Math.floor(to / size)) + Math.abs((from % size) - (to % size));
}

/** The board after the tile on `cell` slides into the gap. */
export function slide(tiles: Tiles, cell: number): Tiles {
  const next = [...tiles];
  next[tiles.indexOf(0)] = tiles[cell] as number;
  next[cell] = 0;
  return next;
}

/** Every board of a solution, given the cells that the gap moves to. */
export function boardsAlong(start: Tiles, gapPath: readonly number[]): Tiles[] {
  const boards = [start];
  for (const cell of gapPath) boards.push(slide(boards.at(-1) as Tiles, cell));
  return boards;
}

/** Pairs of tiles that are in the wrong order when the board is read row by row. */
export function countInversions(tiles: Tiles): number {
  return tiles.reduce(
    (sum, tile, cell) => sum + tiles.slice(cell + 1).filter((later) => later !== 0 && later < tile).length,
    0,
  );
}

export function isSolvable(tiles: Tiles, goal: Tiles = goalOf(sizeOf(tiles))): boolean {
  return parityCount(tiles) % 2 === parityCount(goal) % 2;
}

/**
 * A count whose parity no slide changes. A slide along a row keeps the inversions. A slide along a column passes
 * `size - 1` tiles, so on an even board it flips their parity together with that of the gap's row.
 */
export function parityCount(tiles: Tiles): number {
  const size = sizeOf(tiles);
  const rowsBelowGap = size - 1 - Math.floor(tiles.indexOf(0) / size);
  return countInversions(tiles) + (size % 2 === 0 ? rowsBelowGap : 0);
}
