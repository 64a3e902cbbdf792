import { abridge } from '../../../reader/abridge.js';
import { MAX_CHARACTERS } from '../moves/index.js';
import { type Board, type BoardLayout, boardsOf, type Frame, isSame, type PathRules } from './board.js';
import { isCalledExample } from './captions.js';
import { findFrames, without } from './find-frames.js';

/** What a program printed, parted into its boards and the rest. */
export interface Output {
  lines: string[];
  frames: Frame[];
  /** The lines, with those of the boards emptied. */
  prose: string[];
}

/** Fewer moves are no flood, but a path beside one. */
const MIN_LONG_PATH = 100;
/** The start and the goal above a two-move path that leaves out its start are as many, and look like reminders. */
const MAX_FRAMES_WITHOUT_REMINDERS = 4;

/** A flood is read at its ends, unless it is mostly a path: a cut in that would look like an illegal move. */
export function scan(text: string, rules: BoardLayout & PathRules): Output {
  const shorter = abridge(text, MAX_CHARACTERS);
  const output = scanWhole(shorter, rules);
  return shorter !== text && isLongPath(boardsOf(output.frames), rules) ? scanWhole(text, rules) : output;
}

/** Leaves out the boards shown only to help the user: a prompt's example, and the goal beside every step. */
function scanWhole(text: string, rules: BoardLayout & PathRules): Output {
  const { start, follows } = rules;
  const lines = text.split('\n');
  const found = findFrames(lines, rules);
  function isExample({ board }: Frame, index: number): boolean {
    const [previous, next] = [found[index - 1]?.board, found[index + 1]?.board];
    if (isSame(board, start) || (previous && follows(previous, board))) return false;
    if (next && follows(board, next) && !isSame(next, start)) return false;
    return isCalledExample(found, index, lines);
  }
  const frames = found.filter((frame, index) => !isExample(frame, index));
  return { lines, frames: withoutReminders(frames, rules), prose: without(found, lines, '') };
}

function withoutReminders(frames: Frame[], { start, goal }: PathRules): Frame[] {
  const shows = (index: number, board: Board): boolean => isSame(board, frames[index]?.board);
  const isReminded = (_: Frame, index: number): boolean =>
    shows(index, goal) || shows(index + 1, goal) || (shows(index, start) && shows(index + 1, start));
  if (frames.length <= MAX_FRAMES_WITHOUT_REMINDERS || !frames.every(isReminded)) return frames;
  const steps = frames.filter(({ board }) => !isSame(board, goal));
  if (steps.length <= 1 || steps.every(({ board }) => isSame(board, start))) return frames;
  return shows(frames.length - 2, goal) ? [...steps, ...frames.slice(-1)] : steps;
}

function isLongPath(shown: readonly Board[], { follows }: PathRules): boolean {
  const boards = shown.filter((board, index) => !isSame(board, shown[index - 1]));
  const moves = boards.slice(1).filter((board, index) => follows(boards[index] as Board, board));
  return moves.length > Math.max(MIN_LONG_PATH, boards.length / 2);
}
