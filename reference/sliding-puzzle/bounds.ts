import { sizeOf, stepsBetween, type Tiles } from './board.js';

/** A lower bound on the moves left, kept up to date as a search slides tiles. */
export interface Bound {
  /** Begins to follow this board, and gives its bound. */
  start(tiles: Tiles): number;
  /** The bound after `tile` slides; the gap is then on `from`. Sliding it back undoes the change. */
  slide(tile: number, from: number, to: number): number;
}

/** The least that a tile on a cell must still move. */
export type TileCost = (tile: number, cell: number, size: number) => number;

export const manhattan: TileCost = (tile, cell, size) => stepsBetween(cell, tile - 1, size);

export const misplaced: TileCost = (tile, cell) => (cell === tile - 1 ? 0 : 1);

export function totalCost(tiles: Tiles, cost: TileCost): number {
  const size = sizeOf(tiles);
  return tiles.reduce((sum, tile, cell) => (tile === 0 ? sum : sum + cost(tile, cell, size)), 0);
}

/** The sum of a cost over the tiles. */
export class TileBound implements Bound {
  private readonly cells: number;
  private readonly costs: Uint8Array;
  private total = 0;

  constructor(
    private readonly cost: TileCost,
    size: number,
  ) {
    const cells = size * size;
    this.cells = cells;
    this.costs = Uint8Array.from({ length: (cells + 1) * cells }, (_, index) =>
      index < cells ? 0 : cost(Math.floor(index / cells), index % cells, size),
    );
  }

  start(tiles: Tiles): number {
    this.total = totalCost(tiles, this.cost);
    return this.total;
  }

  slide(tile: number, from: number, to: number): number {
    const row = tile * this.cells;
    this.total += (this.costs[row + to] as number) - (this.costs[row + from] as number);
    return this.total;
  }
}
