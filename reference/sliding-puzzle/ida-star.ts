import { neighboursOf, sizeOf, type Tiles } from './board.js';
import { type Bound, manhattan, totalCost } from './bounds.js';

export interface Search {
  /** `too-far` is a proof that no solution is within `maxMoves`; `gave-up` proves nothing. */
  outcome: 'solved' | 'too-far' | 'gave-up';
  /** The cells that the gap moves to, when solved. */
  gapPath: number[];
  /** Boards generated. */
  nodes: number;
}

export interface SearchLimits {
  maxNodes: number;
  maxMoves?: number;
}

/** Iterative-deepening A*: depth-first, cut where the moves made plus the bound pass a rising threshold. */
export function idaStar(start: Tiles, bound: Bound, { maxNodes, maxMoves = Infinity }: SearchLimits): Search {
  const walk = new DepthFirstWalk(start, bound, maxNodes);
  const gap = start.indexOf(0);
  const estimate = bound.start(start);
  if (estimate === 0) return { outcome: 'solved', gapPath: [], nodes: 0 };

  // Each move changes the Manhattan distance by one, so every solution has its parity.
  const parity = (totalCost(start, manhattan) + estimate) % 2;
  for (let threshold = estimate + parity; threshold <= maxMoves; threshold += 2) {
    if (walk.descend(gap, -1, threshold)) {
      return { outcome: 'solved', gapPath: walk.pathBackwards.reverse(), nodes: walk.nodes };
    }
    if (walk.nodes >= maxNodes) return { outcome: 'gave-up', gapPath: [], nodes: walk.nodes };
  }
  return { outcome: 'too-far', gapPath: [], nodes: walk.nodes };
}

class DepthFirstWalk {
  nodes = 0;
  readonly pathBackwards: number[] = [];
  private readonly tiles: Uint8Array;
  private readonly neighbours: number[][];

  constructor(
    start: Tiles,
    private readonly bound: Bound,
    private readonly maxNodes: number,
  ) {
    this.tiles = Uint8Array.from(start);
    this.neighbours = neighboursOf(sizeOf(start));
  }

  descend(gap: number, previousGap: number, movesLeft: number): boolean {
    if (this.nodes >= this.maxNodes) return false;
    const { tiles, bound } = this;
    const cells = this.neighbours[gap] as number[];
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] as number;
      if (cell === previousGap) continue;
      const tile = tiles[cell] as number;
      const estimate = bound.slide(tile, cell, gap);
      this.nodes++;
      if (estimate < movesLeft) {
        tiles[gap] = tile;
        if (estimate === 0 || this.descend(cell, gap, movesLeft - 1)) {
          this.pathBackwards.push(cell);
          return true;
        }
        tiles[cell] = tile;
      }
      bound.slide(tile, gap, cell);
    }
    return false;
  }
}
