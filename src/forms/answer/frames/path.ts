import type { Route } from '../moves/route.js';
import { type Board, boardsOf, type Frame, isSame, type PathRules } from './board.js';
import { hasHeading, isCalledTrace } from './captions.js';
import type { Output } from './output.js';
import { findSegments, isTrace, type Segment } from './segments.js';

/** What speaks for a path's running one way: an end beside the start or the goal, and the endpoints around it. */
const EVIDENCE = { endBeside: 4, goalAfter: 3, startBefore: 2 };

/**
 * The last path among the frames, or else the last trace. An earlier good path never rescues a later bad one.
 * Nothing when only the start and the goal are shown.
 */
export function findPath({ frames, lines }: Output, rules: PathRules): Route<Board> | undefined {
  const indexes = new Map(frames.map((frame, index) => [frame, index]));
  const segments = findSegments(frames, {
    ...rules,
    hasHeading: (frame) => hasHeading(frames, indexes.get(frame) ?? 0, lines),
  });
  const paths = segments.filter((segment) => !isTrace(segment, rules));
  // A search that never turns aside looks just like a path, and only its heading tells.
  const isAnnounced = ({ before, frames }: Segment): boolean =>
    [...before.slice(-1), ...frames.slice(0, 1)].some((frame) => isCalledTrace(frame, lines));
  const path = paths.findLast((segment) => !isAnnounced(segment)) ?? paths.at(-1);
  if (!path) {
    const trace = segments.at(-1);
    return trace && { form: 'trace', states: withEndpoints(trace, rules) };
  }
  const reversed = {
    before: path.after.toReversed(),
    frames: path.frames.toReversed(),
    after: path.before.toReversed(),
  };
  if (evidenceFor(reversed, rules) > evidenceFor(path, rules)) {
    return { form: 'boards-goal-first', states: withEndpoints(reversed, rules) };
  }
  return { form: 'boards', states: withEndpoints(path, rules) };
}

function evidenceFor({ before, frames, after }: Segment, { start, goal, follows }: PathRules): number {
  return (
    Number(follows(start, (frames[0] as Frame).board)) * EVIDENCE.endBeside +
    Number(follows((frames.at(-1) as Frame).board, goal)) * EVIDENCE.endBeside +
    Number(isSame(goal, after[0]?.board)) * EVIDENCE.goalAfter +
    Number(isSame(start, before.at(-1)?.board)) * EVIDENCE.startBefore
  );
}

/** The start may be left out, but the goal must be shown. */
function withEndpoints({ before, frames, after }: Segment, { start, goal, follows }: PathRules): Board[] {
  const boards = boardsOf(frames);
  if (follows(start, boards[0] as Board) || before.some(({ board }) => isSame(board, start)))
    boards.unshift(start);
  if (isSame(goal, after[0]?.board)) boards.push(goal);
  return boards;
}
