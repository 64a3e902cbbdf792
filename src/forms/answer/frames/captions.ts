import { captionWords, fold } from '../moves/vocabulary.js';
import type { Frame } from './board.js';

/** Captions vary from board to board, as when they name the move in a language that we do not know. */
const CAPTIONS_COMPARED = 8;
/** A board stands right under its words, or a line or two below them. */
const LINES_ABOVE = 3;

const SEARCH_WORD = /visit|explor|expan|genera|gerad|closed|cerrad|fechad|trace|traza|debug/;
const PATH_WORD = /solu|path|camino|caminho|chemin|ruta|\d/;
const EXAMPLE_WORD = /\b(?:e[xj][ae]mpl[eo]s?|ej|e\.g|eg|formato?|like this|such as)\b/i;

const NO_SOLUTION = new RegExp(
  [
    'unsolv|insolv|insolu[bv]|irresolu[bv]|impos+i[bv]|infeasible|unreachable|inalcanzable',
    "(?:\\b(?:no|not|cannot|sin|never|nao|sem|pas|aucune?)\\b|n't)[^.\\n]{0,30}\\b(?:solv|solu[tcbv]|resol|resuel|path|camin|chemin|pos+i[bv]|reach|alcanz)",
    '(?:solution|solucion|path|camino) (?:not|no) (?:found|encontrad|exist)',
    '(?:solvable|resoluble)\\W+(?:false|no)\\b',
  ].join('|'),
);

const NO_MOVES = new RegExp(
  [
    '\\b(?:already|solved|ya esta|ya es|ja esta|deja|resuelto|resolvido|resolu|ordenado)\\b',
    '\\b(?:0|no|zero|cero|sin) (?:moves?|steps?|movimi?entos?|pass?os?|mouvements?|coups?)\\b',
    '(?:moves|steps|movimi?entos|pass?os|mouvements|coups|length|longitud|cost[eo]?)\\b[^\\d\\n]{0,20}0(?![.,]?\\d)',
    '\\[ ?\\]|^ {0,9}0 {0,9}$',
  ].join('|'),
  'm',
);

/**
 * Whether a frame opens a new part of the output: the words above it are not the caption that the frames
 * before it carry. Numbers and the names of moves do not count as words.
 */
export function hasHeading(frames: readonly Frame[], index: number, lines: readonly string[]): boolean {
  const wordsAbove = (at: number): string[] => captionWords(linesAbove(frames, at, lines).join(' '));
  const own = wordsAbove(index);
  const above = Array.from({ length: CAPTIONS_COMPARED }, (_, back) => wordsAbove(index - 1 - back));
  if (own.length > 0) return own.some((word) => !above.some((words) => words.includes(word)));
  const [previous = [], earlier = []] = above;
  return previous.some((word) => earlier.includes(word));
}

export function isCalledExample(frames: readonly Frame[], index: number, lines: readonly string[]): boolean {
  return EXAMPLE_WORD.test(
    linesAbove(frames, index, lines)
      .slice(-LINES_ABOVE - 1)
      .join('\n'),
  );
}

/** Such as "Visited boards:", and not "Visited: 12", which may stand above the answer. */
export function isCalledTrace({ firstLine }: Frame, lines: readonly string[]): boolean {
  const above = lines.slice(Math.max(0, firstLine - 2), firstLine).findLast((line) => line.trim() !== '');
  return SEARCH_WORD.test(fold(above ?? '')) && !PATH_WORD.test(fold(above ?? ''));
}

export function saysNoSolution(text: string): boolean {
  return NO_SOLUTION.test(fold(text));
}

export function saysNoMoves(text: string): boolean {
  return NO_MOVES.test(fold(text));
}

/** From the frame before, down to this one's first line. */
function linesAbove(frames: readonly Frame[], index: number, lines: readonly string[]): string[] {
  const frame = frames[index];
  if (!frame) return [];
  return lines.slice(Math.min((frames[index - 1]?.lastLine ?? -1) + 1, frame.firstLine), frame.firstLine + 1);
}
