// Reads an answer that shows a board after each move, from a start to a goal.
//
//   frames({ shape, alphabet, start, goal, follows, otherwise: moves({ … }) })
//
// `find-frames.ts` finds every board in the text. Programs print more of them than their answer: the start and
// the goal on their own, examples, and the boards that their search visits. `segments.ts` parts these from one
// another, helped by the words above them (`captions.ts`), and `path.ts` picks the answer. Its `form` is one of:
//
//   boards, boards-goal-first   a path, legal or not
//   trace                       the boards that a search visited, and no path
//   endpoints                   the start and the goal, with nothing between them
//   words                       it only says that no move is needed, and the start is the goal

import { abridge } from '../../../reader/abridge.js';
import { plainText } from '../../../reader/terminal.js';
import { type Finding, fault, forReview, note } from '../../../results/finding.js';
import type { AnswerForm, Candidate, Reading } from '../form.js';
import { impossibleMove, MAX_CHARACTERS, MIN_LEGAL_MOVES, type Route } from '../moves/index.js';
import {
  type Board,
  type BoardLayout,
  boardsOf,
  type Frame,
  isChain,
  isComplete,
  isSame,
  type PathRules,
} from './board.js';
import { saysNoMoves, saysNoSolution } from './captions.js';
import { findFrames, without } from './find-frames.js';
import { findPath, withoutAsides } from './path.js';

export { type Board, type BoardLayout, isComplete, isSame } from './board.js';

export interface FramesRules extends BoardLayout, PathRules {
  /** Another form of the same answer, read where the boards are no path. */
  otherwise?: AnswerForm<Route<Board>>;
}

/** The trait of a program that prints only what comes after the start. */
export const OMITS_START = 'omits-start';

/** Fewer moves are no flood, but a path beside one. */
const MIN_LONG_PATH = 100;
const EXCERPT = { lines: 6, width: 120 };
/** The last words of a program say how its search ended. */
const CLOSING_LINES = 200;

export function frames(rules: FramesRules): AnswerForm<Route<Board>> {
  return { read: (text) => read(plainText(text), rules), print: ({ states }) => print(states, rules) };
}

/** The complete boards in a text, for an exercise that must find out which case the text answers. */
export function boardsIn(text: string, layout: BoardLayout): Board[] {
  const lines = abridge(plainText(text), MAX_CHARACTERS).split('\n');
  return boardsOf(findFrames(lines, layout)).filter((board) => isComplete(board, layout));
}

export function reachesGoal(route: Route<Board>, goal: Board): boolean {
  return impossibleMove(route) === undefined && isSame(goal, route.states.at(-1));
}

interface Output {
  lines: string[];
  frames: Frame[];
  /** The lines, with those of the boards emptied. */
  prose: string[];
}

function read(text: string, rules: FramesRules): Reading<Route<Board>> {
  const output = scan(text, rules);
  const closing = output.prose.filter((line) => line.trim() !== '').slice(-CLOSING_LINES);
  const shows = (board: Board): boolean => output.frames.some((frame) => isSame(frame.board, board));
  const givesUp = saysNoSolution(closing.join('\n'));
  const { answer, findings } = findAnswer(output, rules);
  const route = (answer?.form === 'trace' ? oneMoveOf(answer, rules) : answer) ?? answer ?? endpointsRoute();
  if (!route) return { candidates: [], instead: seenInstead() };
  const traits = shows(rules.start) ? [] : [OMITS_START];
  return { candidates: [{ answer: { ...route, givesUp }, line: 1, findings, traits }] };

  function endpointsRoute(): Route<Board> | undefined {
    const { start, goal, follows } = rules;
    if (isSame(start, goal)) {
      if (shows(goal)) return { form: 'boards', states: [goal] };
      return !givesUp && saysNoMoves(closing.join('\n')) ? { form: 'words', states: [goal] } : undefined;
    }
    if (!shows(goal)) return undefined;
    if (follows(start, goal)) return { form: 'boards', states: [start, goal] };
    return shows(start) ? { form: 'endpoints', states: [start, goal] } : undefined;
  }

  function seenInstead(): Finding | undefined {
    if (givesUp) return fault('says-no-solution');
    if (shows(rules.start)) return fault('only-start');
    if (shows(rules.goal)) return fault('only-goal');
    const excerpt = closing.slice(-EXCERPT.lines).map((line) => line.slice(0, EXCERPT.width));
    return excerpt.length > 0 ? fault('no-answer-found', { excerpt: excerpt.join('\n') }) : undefined;
  }
}

/** A flood is read at its ends, unless it is mostly a path: a cut in that would look like an illegal move. */
function scan(text: string, rules: FramesRules): Output {
  const shorter = abridge(text, MAX_CHARACTERS);
  const output = scanLines(shorter.split('\n'), rules);
  if (shorter === text) return output;
  const boards = boardsOf(output.frames).filter(
    (board, index) => !isSame(board, output.frames[index - 1]?.board),
  );
  const moves = boards.filter(
    (board, index) => index > 0 && rules.follows(boards[index - 1] as Board, board),
  );
  return moves.length > Math.max(MIN_LONG_PATH, boards.length / 2)
    ? scanLines(text.split('\n'), rules)
    : output;
}

function scanLines(lines: string[], rules: FramesRules): Output {
  const found = findFrames(lines, rules);
  return { lines, frames: withoutAsides(found, lines, rules), prose: without(found, lines, '') };
}

/** Boards are what is asked for, so the other form counts where they are no path at all. */
function findAnswer({ lines, frames, prose }: Output, rules: FramesRules): Partial<Candidate<Route<Board>>> {
  const { start, goal, otherwise } = rules;
  const readOther = (part: string[]): Route<Board>[] =>
    otherwise?.read(part.join('\n').replace(/\n{3,}/g, '\n\n')).candidates.map(({ answer }) => answer) ?? [];
  const path = findPath(frames, lines, rules);
  if (!path) return { answer: readOther(prose).at(-1) };
  const isLegal = isSame(start, path.states[0]) && isChain(path.states, rules);
  if (isLegal && reachesGoal(path, goal)) return { answer: path };

  // Between the boards, the name of a move is only a caption.
  const others = [prose.slice(frames.at(-1)?.lastLine), prose.slice(0, frames[0]?.firstLine)].flatMap(
    readOther,
  );
  const solving = others.find((route) => reachesGoal(route, goal));
  if (path.form === 'trace') {
    return {
      answer:
        solving ?? others.find((route) => route.isBackwards || route.states.length > MIN_LEGAL_MOVES) ?? path,
    };
  }
  if (!solving) return { answer: path };
  // A search that goes straight to the goal, and stops before showing it, leaves what looks like a path cut short.
  if (isLegal && rules.follows(path.states.at(-1) as Board, goal)) return { answer: solving };
  return { answer: path, findings: [forReview(note('moves-and-boards-differ'))] };
}

/** A search that is over in one move shows the start's other neighbours too, and then only endpoints. */
function oneMoveOf(trace: Route<Board>, { start, goal, follows }: PathRules): Route<Board> | undefined {
  return follows(start, goal) && reachesGoal(trace, goal)
    ? { form: 'boards', states: [start, goal] }
    : undefined;
}

function print(boards: readonly Board[], { shape, alphabet }: BoardLayout): string {
  const width = String(Math.max(...alphabet)).length;
  const ending = (cell: number): string => ((cell + 1) % shape.columns === 0 ? '\n' : ' ');
  return boards
    .map((board) => board.map((value, cell) => String(value).padStart(width) + ending(cell)).join(''))
    .join('\n');
}
