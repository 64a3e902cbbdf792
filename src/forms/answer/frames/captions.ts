import { fold } from '../../../reader/fold.js';
import { announcesSearch, captionWords } from '../moves/vocabulary.js';
import type { Frame } from './board.js';

/** A frame, with what the words above it say. */
export interface Captioned extends Frame {
  /** It opens a new part of the output. */
  hasHeading: boolean;
  isCalledExample: boolean;
  isCalledTrace: boolean;
}

/** Captions vary from board to board, as when they name the move in a language that we do not know. */
const CAPTIONS_COMPARED = 8;
/** A board stands right under its words, or a line or two below them. */
const LINES_ABOVE = 3;

const EXAMPLE_WORD = /\b(?:e[xj][ae]mpl[eo]s?|ej|e\.g|eg|formato?|like this|such as)\b/;

const NO_SOLUTION = new RegExp(
  [
    'unsolv|insolv|insolu[bv]|irresolu[bv]|impos+i[bv]|infeasible|unreachable|inalcanzable',
    "(?:\\b(?:no|not|cannot|cant|doesnt|isnt|sin|never|nao|sem|pas|aucune?)\\b|n't)[^.\\n]{0,30}\\b(?:solv|solu[tcbv]|resol|resuel|path|camin|chemin|pos+i[bv]|reach|alcanz)",
    '(?:solution|solucion|path|camino) (?:not|no) (?:found|encontrad|exist)',
    '(?:solvable|resoluble)\\W+(?:false|no)\\b',
  ].join('|'),
);

const NO_MOVES = new RegExp(
  [
    '\\b(?:already|solved|reached|alcanzad[ao]|ya esta|ya es|ja esta|deja|resuelto|resolvido|resolu|ordenado)\\b',
    '\\b(?:0|no|zero|cero|sin) (?:moves?|steps?|movimi?entos?|pass?os?|mouvements?|coups?)\\b',
    '(?:moves|steps|movimi?entos|pass?os|mouvements|coups|length|longitud|cost[eo]?)\\b[^\\d\\n]{0,20}0(?![.,]?\\d)',
    '\\[ ?\\]|^ {0,9}0 {0,9}$',
  ].join('|'),
  'm',
);

export function withCaptions(frames: readonly Frame[], lines: readonly string[]): Captioned[] {
  const words: string[][] = [];
  return frames.map((frame, index) => {
    const from = Math.min((frames[index - 1]?.lastLine ?? -1) + 1, frame.firstLine);
    const above = lines.slice(from, frame.firstLine + 1).map(fold);
    words.push(captionWords(above.join(' ')));
    return {
      ...frame,
      hasHeading: isHeading(words.slice(-CAPTIONS_COMPARED - 1).reverse()),
      isCalledExample: EXAMPLE_WORD.test(above.slice(-LINES_ABOVE - 1).join('\n')),
      isCalledTrace: announcesSearch(above.slice(-LINES_ABOVE, -1).findLast((line) => line.trim()) ?? ''),
    };
  });
}

/** Whether a caption is not the one that the frames before it carry. They are given from the nearest back. */
function isHeading([own = [], ...earlier]: readonly string[][]): boolean {
  if (own.length > 0) return own.some((word) => !earlier.some((words) => words.includes(word)));
  const [previous = [], beforeThat = []] = earlier;
  return earlier.every((words) => words.length > 0) && previous.some((word) => beforeThat.includes(word));
}

export function saysNoSolution(text: string): boolean {
  return NO_SOLUTION.test(fold(text));
}

export function saysNoMoves(text: string): boolean {
  return NO_MOVES.test(fold(text));
}
