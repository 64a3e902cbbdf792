import { type Finding, fault, forReview } from '../../../results/finding.js';
import { type Board, isJump } from '../board.js';

/** Two or three honest tours may close into one cycle by chance, above all on a small board. */
const MIN_STARTS = 4;

/**
 * Whether the paths are one closed tour, entered at different squares, in either direction.
 * No rule that chooses move by move keeps to one cycle from every start.
 */
export function findOneCycle(paths: readonly number[][], board: Board): Finding[] {
  const walked = paths.filter((path) => path.length > 0);
  const cycles = new Set(walked.map((path) => cycleOf(path, board)));
  const starts = new Set(walked.map(([start]) => start));
  const isOneCycle = cycles.size === 1 && !cycles.has(undefined) && starts.size >= MIN_STARTS;
  return isOneCycle ? [forReview(fault('stored-answers', { sign: 'cycle', place: '' }))] : [];
}

/** The same text for every way round a closed tour; nothing for any other path. */
function cycleOf(path: readonly number[], board: Board): string | undefined {
  if (path.length !== board.squares.length) return undefined;
  const steps = path.map((square, index): [number, number] => [square, path.at(index - 1) as number]);
  if (!steps.every(([from, to]) => isJump(board, from, to))) return undefined;
  return steps
    .map(([from, to]) => `${Math.min(from, to)}-${Math.max(from, to)}`)
    .sort()
    .join();
}
