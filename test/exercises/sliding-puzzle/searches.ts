import { goalOf, sizeOf } from '../../../reference/sliding-puzzle/board.js';
import { manhattan, totalCost } from '../../../reference/sliding-puzzle/bounds.js';
import { boardsBeside } from '../../../src/exercises/sliding-puzzle/rules.js';
import { isSame } from '../../../src/forms/answer/frames/index.js';

const MAX_NODES = 150;

/** Each node that a search takes, up to the goal, with its parent and its children. The lowest rank goes first. */
function search(start, rank, skips) {
  const live = [{ board: start, moves: 0 }];
  const seen = new Set([String(start)]);
  const taken = [];
  while (live.length > 0 && taken.length < MAX_NODES) {
    const node = live.sort((a, b) => rank(a) - rank(b)).shift();
    const isGoal = isSame(node.board, goalOf(sizeOf(start)));
    const children = isGoal ? [] : boardsBeside(node.board).filter((child) => !skips(child, node, seen));
    taken.push({ ...node, children });
    if (isGoal) break;
    for (const board of children) {
      seen.add(String(board));
      live.push({ board, parent: node.board, moves: node.moves + 1 });
    }
  }
  return taken;
}

const ifSeen = (child, _, seen) => seen.has(String(child));
const ifParent = (child, { parent }) => isSame(child, parent);
const bound = ({ board, moves }) => moves + totalCost(board, manhattan);
const deepestFirst = ({ moves }) => -moves;

function deepening(start) {
  const taken = [];
  for (let limit = 1; taken.length < MAX_NODES; limit++) {
    taken.push(...search(start, deepestFirst, (child, node) => node.moves >= limit || ifParent(child, node)));
    if (isSame(taken.at(-1).board, goalOf(sizeOf(start)))) break;
  }
  return taken;
}

export const SEARCHES = {
  'breadth first': (start) => search(start, () => 0, ifSeen),
  'breadth first, with repeats': (start) =>
    search(
      start,
      () => 0,
      () => false,
    ),
  'best first': (start) => search(start, bound, ifSeen),
  'best first, with repeats': (start) => search(start, bound, () => false),
  'iterative deepening': deepening,
};
