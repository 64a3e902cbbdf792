import { captionWords } from './vocabulary.js';

/** Something in the output that may be its list of moves. */
export interface MoveList<Move> {
  moves: Move[];
  /** Before it is played. `prose` may be any words or numbers, and `search` the moves that were tried or offered. */
  looksLike: 'path' | 'prose' | 'search';
}

interface MoveLine<Move> {
  index: number;
  moves: Move[];
  /** Its other words. */
  caption: string;
}

/** A shorter list of words or of letters may be prose, and must not hide a longer one above it. */
const MIN_LENGTHS = [2, 3, 5];

/**
 * A list is one line, a line wrapped over several, or a line for each move. Of lines with many moves only
 * the last counts, since a trace prints the moves of every node.
 */
export function listsIn<Move>(lines: readonly string[], read: (line: string) => Move[]): Move[][] {
  const found = lines.flatMap((line, index) => {
    const moves = line === '' ? [] : read(line);
    return moves.length === 0 ? [] : [{ index, moves, caption: captionOf(line, moves, read) }];
  });
  const singles = found.filter(({ moves }) => moves.length === 1);
  const byCaption = new Map<string, MoveLine<Move>[]>(singles.map(({ caption }) => [caption, []]));
  for (const line of singles) byCaption.get(line.caption)?.push(line);
  const lastLines = MIN_LENGTHS.flatMap(
    (least) => found.findLast(({ moves }) => moves.length >= least) ?? [],
  );
  const groups = [
    ...lastLines.flatMap((line) => [[line], wrappedAround(line, found)]),
    ...[...byCaption.values()].flatMap((group) => [group, withOpening(group, found)]),
    singles,
  ];
  const lists = groups
    .map((group) => group.flatMap(({ moves }) => moves))
    .filter((moves) => moves.length > 0);
  return [...new Map(lists.map((moves) => [String(moves), moves])).values()];
}

export function afterLabel(line: string): string {
  return line.slice(Math.max(line.lastIndexOf(':'), line.search(/=(?!>)[^=]*$/)) + 1);
}

/** A word that gives all the moves by itself is no caption. */
function captionOf<Move>(line: string, moves: readonly Move[], read: (line: string) => Move[]): string {
  return captionWords(line)
    .filter((word) => word.length < moves.length || read(word).length !== moves.length)
    .join(' ');
}

/** The lines right above and below that go on with the same list. */
function wrappedAround<Move>(line: MoveLine<Move>, found: readonly MoveLine<Move>[]): MoveLine<Move>[] {
  const goesOn = (at: number): boolean =>
    found[at]?.caption === '' && found[at - 1]?.index === found[at].index - 1;
  let first = found.indexOf(line);
  let last = first;
  while (goesOn(first)) first--;
  while (goesOn(last + 1)) last++;
  return found.slice(first, last + 1);
}

/** The first move may share its line with a label or a prompt. */
function withOpening<Move>(group: MoveLine<Move>[], found: readonly MoveLine<Move>[]): MoveLine<Move>[] {
  const [first] = group;
  const above = first?.caption === '' ? found[found.indexOf(first) - 1] : undefined;
  return above?.moves.length === 1 ? [above, ...group] : group;
}
