import { byFewestOnward, farthestFirst, search } from '../../../../reference/knight-tour/search.js';
import { Walk } from '../../../../reference/knight-tour/walk.js';
import type { Tie } from '../details.js';
import type { TourSetup } from '../options.js';
import { ruleOf } from './rules.js';

/** Nodes beyond a straight run to the end: for one tied square, and for all of them together. */
const SPARE_NODES = 100;
const TOTAL_SPARE_NODES = 5_000;

/** Looks back from a dead end for a tie whose other side lets the method finish the tour. */
export function decidingTie(path: readonly number[], setup: TourSetup): Tie | undefined {
  const rule = ruleOf({ ...setup, tieBreak: 'free' });
  const allowed = (now: Walk): number[] =>
    byFewestOnward(now, farthestFirst(now, rule(now, now.freeMoves())));
  const walk = new Walk({ board: setup.board, start: path[0] ?? 0, closed: setup.closed });
  for (const square of path.slice(1)) walk.visit(square);
  let nodesLeft = TOTAL_SPARE_NODES + setup.board.squares.length;
  for (let length = path.length - 1; length >= 1 && nodesLeft > 0; length--) {
    walk.backTo(length);
    const tied = allowed(walk);
    if (!tied.some((square) => square === path[length])) continue;
    for (const square of tied.filter((other) => other !== path[length])) {
      walk.visit(square);
      const nodes = walk.remaining + SPARE_NODES;
      const budget = { nodes };
      if (search(walk, allowed, budget).kind === 'found') return { move: length + 1, square };
      nodesLeft -= nodes - budget.nodes;
      walk.backTo(length);
    }
  }
  return undefined;
}
