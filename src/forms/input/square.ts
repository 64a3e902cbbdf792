import { InputError } from '../../messages/errors.js';
import type { Values } from '../../messages/words.js';
import type { Shape } from '../answer/form.js';
import type { Clues, InputForm, Meaning, Spelling } from './form.js';
import { sizeQuestion } from './size.js';
import { fillIn, showLines } from './template.js';

/** Counted from 1 at the top left. */
export interface Square {
  row: number;
  column: number;
}

export interface SquareBoard extends Shape {
  /** Indexes, row by row from 0. */
  holes?: ReadonlySet<number>;
}

export interface Counting {
  from: 0 | 1;
  isColumnFirst: boolean;
  isFromBottom: boolean;
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const COUNTS_LETTERS = /-\s*(ord\()?['"]a['"]|abcdefgh|\ba\s*-\s*h\b/i;
const TYPED = /^[([]?\s*([+-]?\d+)(?:\s*[,;]\s*|\s+)([+-]?\d+)\s*[)\]]?$/;

const COUNTINGS: readonly Counting[] = [false, true].flatMap((isFromBottom) =>
  [false, true].flatMap((isColumnFirst) =>
    ([1, 0] as const).map((from) => ({ from, isColumnFirst, isFromBottom })),
  ),
);

/** A square of a board: its row and then its column. */
export function square(board: SquareBoard): InputForm<Square> {
  const spellings = spellingsOn(board);
  return {
    id: ({ row, column }) => `${row},${column}`,
    parse: (typed) => parse(typed, board),
    values: (item) => valuesOf(item, board),
    question: { topic: 'start', spellings, numbers: ({ row, column }) => [row, column] },
    facts: [{ ...sizeQuestion(() => board), ifAsked: 'asks-size' }],
    meanings: COUNTINGS.map((counting) => meaningOf(counting, board)),
    place: ({ row, column }) => ({ row, column }),
    describe: (item) => [
      { code: 'input.square', values: { example: showLines(spellings[0]?.lines(item) ?? []) } },
    ],
  };
}

export function meaningOf(
  { from, isColumnFirst, isFromBottom }: Counting,
  board: SquareBoard,
): Meaning<Square> {
  const flip = (row: number): number => (isFromBottom ? board.rows + 1 - row : row);
  const swap = ({ row, column }: Square): Square =>
    isColumnFirst ? { row: column, column: row } : { row, column };
  return {
    conventions: [
      ...(from === 0 ? ['zero-based-input'] : []),
      ...(isColumnFirst ? ['column-first'] : []),
      ...(isFromBottom ? ['rows-from-bottom'] : []),
    ],
    typedFor: ({ row, column }) => swap({ row: flip(row) - 1 + from, column: column - 1 + from }),
    meantBy(typed) {
      const { row, column } = swap(typed);
      const meant = { row: flip(row + 1 - from), column: column + 1 - from };
      return isOnBoard(meant, board) && !isHole(meant, board) ? meant : undefined;
    },
  };
}

/** A spelling from a template. Nothing can be spelt that lacks one of its values, as row 0 lacks a letter. */
export function spellingOf(
  template: string,
  cost: Spelling<Square>['cost'],
  board: SquareBoard,
): Spelling<Square> {
  return {
    name: template,
    cost,
    lines(item) {
      const text = fillIn(template, valuesOf(item, board));
      return /\{\w+\}/.test(text) ? undefined : text.split('\n');
    },
  };
}

function spellingsOn(board: SquareBoard): Spelling<Square>[] {
  const free = (template: string, cost: Spelling<Square>['cost']): Spelling<Square> =>
    spellingOf(template, cost, board);
  const lettered = (template: string, usual: number): Spelling<Square> => ({
    ...free(template, (clues) => letterCost(template, clues) + usual),
    conventions: ['chess-input'],
    coversMeaning: true,
  });
  const sized = (template: string, usual: number): Spelling<Square> => ({
    ...free(template, ({ asks }) => (asks('size') && (asks('start') || asks('column')) ? usual - 3 : usual)),
    conventions: ['asks-size'],
  });
  const numbered = (template: string): Spelling<Square> => ({
    ...free(template, ({ prompt }) => (showsSquareCount(prompt, board) ? 0.5 : 6)),
    conventions: ['square-number'],
    coversMeaning: true,
  });
  return [
    // Without a hint the space goes first: a comma sends `cin >> i >> j` into an endless loop.
    free('{row}, {column}', (clues) => (showsComma(clues) ? -0.5 : 0.5)),
    free('{row} {column}', ({ asks }) => (asks('space') ? -1 : 0)),
    free('{row}\n{column}', (clues) => (asksOneNumber(clues) ? -1.5 : 0.75)),
    free('{row},{column}', (clues) => (showsComma(clues) ? 0.25 : 1.5)),
    free('{row}{column}', () => 4.5),
    lettered('{rowLetter}{column}', 0),
    lettered('{rowCapital}{column}', 0.5),
    lettered('{rowLetter}\n{column}', 1),
    lettered('{rowCapital}\n{column}', 1.5),
    lettered('{row}\n{columnLetter}', 2),
    lettered('{row}\n{columnCapital}', 2),
    lettered('{rowLetter} {column}', 2),
    lettered('{rowCapital} {column}', 2.5),
    sized('{n} {row} {column}', 3),
    sized('{rows} {columns} {row} {column}', 3.5),
    sized('{row} {column} {n}', 4.5),
    numbered('{number}'),
    numbered('{index}'),
  ];
}

function showsComma({ prompt, asks }: Clues): boolean {
  return asks('comma') || /\b(\d|[ixfr]|fila|row)\s*,\s*(\d|[jyc]|col\w*)\b[^\n]*\s*$/i.test(prompt);
}

function asksOneNumber({ asks }: Clues): boolean {
  return asks('row') !== asks('column');
}

function letterCost(template: string, clues: Clues): number {
  const showsName = /\b[a-h][1-8]\b|\b[a-h]\s*(-|to|a|\.\.+)\s*[h-z]\b/i.test(clues.prompt);
  if (!showsName && !clues.mentions('letter')) return COUNTS_LETTERS.test(clues.source) ? 0.75 : 2.5;
  return template.includes('\n') === asksOneNumber(clues) ? -3 : -1;
}

function showsSquareCount(prompt: string, { rows, columns }: Shape): boolean {
  return new RegExp(`\\b(${rows * columns}|${rows * columns - 1})\\b`).test(prompt);
}

function valuesOf({ row, column }: Square, { rows, columns }: Shape): Values {
  const [rowLetter, columnLetter] = [LETTERS[row - 1], LETTERS[column - 1]];
  const index = (row - 1) * columns + column - 1;
  return {
    row,
    column,
    rows,
    columns,
    ...(rows === columns && { n: rows }),
    ...(index >= 0 && { index, number: index + 1 }),
    ...(rowLetter && { rowLetter, rowCapital: rowLetter.toUpperCase() }),
    ...(columnLetter && { columnLetter, columnCapital: columnLetter.toUpperCase() }),
    ...(columnLetter && { chess: `${columnLetter}${rows + 1 - row}` }),
  };
}

function parse(typed: string, board: SquareBoard): Square {
  const found = TYPED.exec(typed.normalize('NFKC').trim());
  if (!found) throw new InputError('input.square.malformed', { typed: typed.slice(0, 40) });
  const item = { row: Number(found[1]), column: Number(found[2]) };
  const { rows, columns } = board;
  if (!isOnBoard(item, board)) throw new InputError('input.square.off-board', { ...item, rows, columns });
  if (isHole(item, board)) throw new InputError('input.square.in-hole', { ...item });
  return item;
}

function isOnBoard({ row, column }: Square, { rows, columns }: Shape): boolean {
  return row >= 1 && row <= rows && column >= 1 && column <= columns;
}

function isHole({ row, column }: Square, { columns, holes }: SquareBoard): boolean {
  return holes?.has((row - 1) * columns + column - 1) ?? false;
}
