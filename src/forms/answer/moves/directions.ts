import { fold } from '../../../reader/fold.js';
import { splitWhere } from '../../../reader/layout/model.js';
import { type Appearance, afterLabel, listsIn, type MoveList } from './lists.js';
import { LETTERS, type Names, WORDS } from './vocabulary.js';

export type Direction = 'up' | 'down' | 'left' | 'right';

export const OPPOSITES: Record<Direction, Direction> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

const DIRECTIONS = Object.keys(OPPOSITES) as Direction[];
/** Fewer than this also occur in prose: "gave up, no nodes left", or "None" in the letters of the compass. */
const MIN_WORDS = 3;
const MIN_LETTERS = 5;
/** So many small letters in a row are seldom a word. */
const MIN_SMALL_LETTERS = 3;
/** A path seldom undoes a move. A search that names each move it tries seems to do so all the time. */
const MAX_UNDONE = 2;
/** Words that are spelled with the letters of the compass. */
const SHORT_WORD = /^(?:no|se|es|en|on|so|we)$/i;
/** An entry of a menu that is chosen by letter, such as "d) Depth first". */
const MENU_ENTRY = /^ *[[(]?\p{L}[)\].] +\p{L}{2}.*/u;

/** The moves whose names, one after another, make up a whole word. */
type Speller = (word: string) => Direction[] | undefined;

const WORD_SPELLERS = WORDS.map(spellerOf);
const LETTER_SPELLERS = LETTERS.map(spellerOf);

/** Lists of directions: in words, compass points, arrows or initials, apart or run together. */
export function directionLists(text: readonly string[]): MoveList<Direction>[] {
  const lines = WORD_SPELLERS.reduce(withoutLegends, text);
  const listsOf = (spellers: Speller[], read: typeof wordMoves, minimum: number): MoveList<Direction>[] =>
    spellers.flatMap((spell) =>
      listsIn(
        lines,
        (line) => read(line, spell),
        (moves) => appearanceOf(moves, minimum),
      ),
    );
  return [
    ...listsOf(WORD_SPELLERS, wordMoves, MIN_WORDS),
    ...listsOf(LETTER_SPELLERS, letterMoves, MIN_LETTERS),
  ];
}

function appearanceOf(moves: readonly Direction[], minimum: number): Appearance {
  if (moves.length < minimum || new Set(moves).size === 1) return 'prose';
  const undone = moves.filter((move, index) => OPPOSITES[move] === moves[index - 1]).length;
  const repeatsMenu = moves.every((move, index) => moves.indexOf(move) === index % DIRECTIONS.length);
  const isMenu = repeatsMenu && moves.length % DIRECTIONS.length === 0;
  return undone > MAX_UNDONE || isMenu ? 'search' : 'path';
}

/** A legend or a menu may be one line, or a line for each direction. */
function withoutLegends(lines: readonly string[], spell: Speller): readonly string[] {
  const named = lines.map((line) => ({ line, moves: wordMoves(line, spell) }));
  const blocks = splitWhere(named, ({ moves }, above) => moves.length !== 1 || above.moves.length !== 1);
  return blocks.flatMap((block) =>
    isLegend(block.flatMap(({ moves }) => moves)) ? block.map(() => '') : block.map(({ line }) => line),
  );
}

/** The four directions in opposite pairs. */
function isLegend(moves: readonly Direction[]): boolean {
  if (moves.length !== DIRECTIONS.length || new Set(moves).size !== DIRECTIONS.length) return false;
  return moves[0] === OPPOSITES[moves[1] as Direction];
}

function wordMoves(line: string, spell: Speller): Direction[] {
  if (line === '') return [];
  const words = fold(line.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).match(/\p{L}+|\p{S}/gu) ?? [];
  return words.flatMap((word) => spell(word) ?? []);
}

/** The longest run of letters that name moves, if it stands out: alone or in brackets, in capitals, or by its length. */
function letterMoves(line: string, spell: Speller): Direction[] {
  const text = line.replace(MENU_ENTRY, '').replace(/-+>|=>/g, ' ');
  const tokensOf = (part: string): string[] => part.match(spell('^') ? /[\p{L}<>^]+/gu : /\p{L}+\*?/gu) ?? [];
  const tokens = tokensOf(text);
  const runs: string[][] = [[]];
  for (const token of tokens) {
    const isWord = tokens.length > 1 && SHORT_WORD.test(token);
    if (!isWord && spell(token.toLowerCase())) runs.at(-1)?.push(token);
    else runs.push([]);
  }
  const [run = [], rival = []] = runs.reverse().sort((a, b) => b.join('').length - a.join('').length);
  const letters = run.join('');
  const parts = [afterLabel(text), ...(text.match(/\[[^[\]]*\]/g) ?? [])];
  const isAlone = parts.some((part) => letters === tokensOf(part).join(''));
  const isStriking = letters === letters.toUpperCase() || letters.length >= MIN_SMALL_LETTERS;
  if (!isAlone && !(isStriking && letters.length > rival.join('').length)) return [];
  return run.flatMap((token) => spell(token.toLowerCase()) ?? []);
}

function spellerOf(names: Names): Speller {
  const meanings = new Map(
    DIRECTIONS.flatMap((direction, index) =>
      (names[index] ?? '').split(' ').map((name) => [name, direction]),
    ),
  );
  const longestFirst = [...meanings.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.join('|').replace('^', '\\^'), 'gy');
  return (word) => {
    const parts = word.match(pattern);
    return parts?.join('') === word ? parts.map((name) => meanings.get(name) as Direction) : undefined;
  };
}
