import { goalOf, sizeOf, type Tiles } from './board.js';
import { manhattan, TileBound } from './bounds.js';
import { branchAndBound } from './branch-and-bound.js';
import { idaStar, type Search } from './ida-star.js';
import { type DatabaseStore, type Partition, PatternBound } from './pattern-bound.js';
import { StandardForm } from './standard-form.js';

/** Three groups of five: small enough to build in about a second, and unlike their own mirror images. */
export const FIFTEEN_PARTITION: Partition = [
  [1, 5, 6, 9, 13],
  [2, 3, 4, 7, 8],
  [10, 11, 12, 14, 15],
];

/** Limits in nodes, so that a board is solved or refused alike on every machine. */
export interface Budgets {
  branchAndBound: number;
  /** What the Manhattan bound gets on a 4×4 board before the databases are worth opening. */
  beforeDatabases: number;
  manhattan: number;
  databases: number;
}

export const BUDGETS: Budgets = {
  branchAndBound: 100_000,
  beforeDatabases: 500_000,
  manhattan: 100_000_000,
  databases: 200_000_000,
};

export interface MethodSearch extends Search {
  method: 'branch-and-bound' | 'manhattan' | 'databases';
}

/** Shortest solutions of solvable boards. The nodes of a search include those of the methods tried before. */
export class Solver {
  private readonly manhattanBounds = new Map<number, TileBound>();
  private patternBound: PatternBound | undefined;

  constructor(
    private readonly store?: DatabaseStore,
    private readonly budgets: Budgets = BUDGETS,
    private readonly partition: Partition = FIFTEEN_PARTITION,
  ) {}

  /** By the course's method where that is enough. */
  solve(tiles: Tiles, goal: Tiles = goalOf(sizeOf(tiles))): MethodSearch {
    const form = new StandardForm(goal);
    const taught = branchAndBound(form.of(tiles), this.budgets.branchAndBound);
    const quick = taught.outcome === 'solved' ? undefined : this.search(form.of(tiles));
    const search = quick ?? { ...taught, method: 'branch-and-bound' };
    const gapPath = search.gapPath.map((cell) => form.originalCell(cell));
    return { ...search, gapPath, nodes: taught.nodes + (quick?.nodes ?? 0) };
  }

  /** By the quickest method, for a board in standard form, looking no further than `maxMoves`. */
  search(tiles: Tiles, maxMoves?: number): MethodSearch {
    const size = sizeOf(tiles);
    const isGapLast = !tiles.includes(tiles.length);
    const hasDatabases = isGapLast && this.partition.flat().length === tiles.length - 1;
    let spent = 0;
    if (!hasDatabases || !this.patternBound) {
      const maxNodes = hasDatabases ? this.budgets.beforeDatabases : this.budgets.manhattan;
      const plain = idaStar(tiles, this.manhattanBound(size), { maxNodes, maxMoves });
      if (!hasDatabases || plain.outcome !== 'gave-up') return { ...plain, method: 'manhattan' };
      spent = plain.nodes;
      this.patternBound = new PatternBound(this.partition, size, this.store);
    }
    const search = idaStar(tiles, this.patternBound, { maxNodes: this.budgets.databases, maxMoves });
    return { ...search, nodes: spent + search.nodes, method: 'databases' };
  }

  private manhattanBound(size: number): TileBound {
    const bound = this.manhattanBounds.get(size) ?? new TileBound(manhattan, size);
    this.manhattanBounds.set(size, bound);
    return bound;
  }
}
