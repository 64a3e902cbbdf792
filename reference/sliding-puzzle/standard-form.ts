import { sizeOf, type Tiles } from './board.js';

/**
 * The searches know one kind of goal, in which tile t is at home on cell t − 1. Any other becomes one when its
 * tiles are renamed. The board is also mirrored to bring the goal's gap toward the last corner, which is where
 * the pattern databases need it. Neither changes how many moves a board takes.
 */
export class StandardForm {
  /** With the gap outside the corners, it has a tile n², and lacks the one whose home the gap takes. */
  readonly goal: Tiles;
  private readonly mirror: number[];
  /** The tile that each standard tile stands for. */
  private readonly names: Tiles;

  constructor(goal: Tiles) {
    const size = sizeOf(goal);
    const gap = goal.indexOf(0);
    const flip = (line: number, gapLine: number): number =>
      gapLine < (size - 1) / 2 ? size - 1 - line : line;
    this.mirror = goal.map(
      (_, cell) =>
        flip(Math.floor(cell / size), Math.floor(gap / size)) * size + flip(cell % size, gap % size),
    );
    this.names = [0, ...this.mirrored(goal)];
    this.goal = this.of(goal);
  }

  of(tiles: Tiles): Tiles {
    return this.mirrored(tiles).map((tile) => this.names.indexOf(tile));
  }

  original(standard: Tiles): Tiles {
    return this.mirrored(standard).map((tile) => this.names[tile] as number);
  }

  originalCell(cell: number): number {
    return this.mirror[cell] as number;
  }

  private mirrored(tiles: Tiles): Tiles {
    return this.mirror.map((cell) => tiles[cell] as number);
  }
}
