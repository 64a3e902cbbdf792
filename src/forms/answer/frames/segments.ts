import { type Board, boardsOf, type Frame, isChain, isSame, type PathRules } from './board.js';

/**
 * The frames between two endpoints: a path, or a search's trace. The endpoints are the start and the goal,
 * which programs also print apart from their path, so they say little until the rest is known.
 */
export interface Segment {
  before: Frame[];
  frames: Frame[];
  after: Frame[];
}

export interface Context extends PathRules {
  hasHeading(frame: Frame): boolean;
}

/** A trace shows what it is in its first few jumps, even if its middle is cut. */
const JUMPS_COMPARED = 20;

/** An output that shows nothing but endpoints has no segments. */
export function findSegments(frames: readonly Frame[], context: Context): Segment[] {
  const pieces = splitAtEndpoints(frames, context);
  const segments = groupBy(pieces, (piece) => continuesSearch(piece, context))
    .flatMap((group) => (isOneSearch(group, context) ? [join(group)] : group))
    .flatMap((segment) => splitAfterTrace(segment, context));
  return groupBy(segments, (segment, group) => isDetour(segment, group, context)).map(join);
}

/** A search jumps about, but to boards that follow one it has shown. A faulty path jumps somewhere new. */
export function isTrace({ frames, after }: Segment, { start, goal, follows }: PathRules): boolean {
  const boards = boardsOf(frames);
  if (follows(start, boards[0] as Board)) boards.unshift(start);
  if (isSame(goal, after[0]?.board)) boards.push(goal);
  const jumps = [...boards.keys()]
    .filter((index) => index > 0 && !follows(boards[index - 1] as Board, boards[index] as Board))
    .slice(0, JUMPS_COMPARED);
  const branches = jumps.filter((index) =>
    boards.slice(0, index).some((parent) => follows(parent, boards[index] as Board)),
  );
  return jumps.length > 0 && branches.length >= jumps.length / 2;
}

function splitAtEndpoints(frames: readonly Frame[], { start, goal, hasHeading }: Context): Segment[] {
  const segments: Segment[] = [];
  let endpoints: Frame[] = [];
  for (const frame of frames) {
    const open = segments.at(-1);
    if (isSame(frame.board, start) || isSame(frame.board, goal)) {
      endpoints.push(frame);
      open?.after.push(frame);
    } else if (!open || endpoints.length > 0) {
      // A heading between the endpoints and this frame leaves them with the segment above.
      const isCutOff = open && hasHeading(frame) && !endpoints.some(hasHeading);
      segments.push({ before: isCutOff ? [] : endpoints, frames: [frame], after: [] });
      endpoints = [];
    } else if (!isSame(frame.board, open.frames.at(-1)?.board)) {
      open.frames.push(frame);
    }
  }
  return segments;
}

/** A search may come back to the start, and one that prints what it generates goes on a little past the goal. */
function continuesSearch(
  { before, frames }: Segment,
  { start, goal, follows, hasHeading }: Context,
): boolean {
  const first = frames[0] as Frame;
  if (before.length === 0 || [...before, first].some(hasHeading)) return false;
  if (before.every(({ board }) => isSame(board, start))) return true;
  return before.length === 1 && !follows(start, first.board) && !follows(first.board, goal);
}

/** A path that sets out from the start after a search is no part of it. */
function isOneSearch(group: readonly Segment[], context: Context): boolean {
  const { frames, after } = group.at(-1) as Segment;
  const ending = [context.start, ...boardsOf([...frames, ...after.slice(0, 1)])];
  return group.length > 1 && !isChain(ending, context) && isTrace(join(group), context);
}

/**
 * A path that leaves out the start can follow a trace with no endpoint between them. It then stands under a
 * heading, or goes to the goal over boards that the search has shown.
 */
function splitAfterTrace(segment: Segment, context: Context): Segment[] {
  const { start, goal, follows, hasHeading } = context;
  const { before, frames, after } = segment;
  const cut = frames.findLastIndex((frame, index) => {
    const previous = frames[index - 1];
    if (!previous || !follows(start, frame.board)) return false;
    return !follows(previous.board, frame.board) || hasHeading(frame);
  });
  if (cut < 0) return [segment];
  const [trace, path] = [frames.slice(0, cut), frames.slice(cut)];
  const shown = new Set(boardsOf(trace).map(String));
  const isRetraced =
    isChain([...boardsOf(path), goal], context) && path.every(({ board }) => shown.has(String(board)));
  if (!isRetraced && !hasHeading(path[0] as Frame)) return [segment];
  return [
    { before, frames: trace, after: [] },
    { before: [], frames: path, after },
  ];
}

/** A wasteful path may come back through the start, or go on past the goal: that does not begin a new one. */
function isDetour({ before, frames, after }: Segment, group: readonly Segment[], context: Context): boolean {
  const [joint] = before;
  if (!joint || before.length > 1 || context.hasHeading(joint)) return false;
  if (!isChain(boardsOf([...(group.at(-1) as Segment).frames, joint, ...frames]), context)) return false;
  const from = group[0]?.before.at(-1)?.board ?? context.start;
  // A whole way there and a whole way back are two answers, or a trace and its answer.
  return isSame(from, joint.board) || isSame(joint.board, (after[0] ?? joint).board);
}

function join(group: readonly Segment[]): Segment {
  const all = group.flatMap(({ before, frames }, index) =>
    index === 0 ? frames : [...before.slice(-1), ...frames],
  );
  return { before: group[0]?.before ?? [], frames: all, after: group.at(-1)?.after ?? [] };
}

function groupBy(
  segments: readonly Segment[],
  belongs: (segment: Segment, group: readonly Segment[]) => boolean,
): Segment[][] {
  const groups: Segment[][] = [];
  for (const segment of segments) {
    const group = groups.at(-1);
    if (group && belongs(segment, group)) group.push(segment);
    else groups.push([segment]);
  }
  return groups;
}
