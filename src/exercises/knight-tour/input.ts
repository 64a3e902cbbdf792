import type { InputForm } from '../../forms/input/form.js';
import { meaningOf, type Square, spellingOf, square } from '../../forms/input/square.js';
import { fillIn, showLines } from '../../forms/input/template.js';
import { InputError } from '../../messages/errors.js';
import type { Phrase } from '../../messages/words.js';
import type { JsonSchema } from '../contract.js';
import type { Board } from './board.js';

/** The `dialogue` section of an assignment file. */
export type WrittenDialogue = {
  start?: string | string[];
  before?: (string | number)[];
  between?: (string | number)[];
  countFrom?: 0 | 1;
  stop?: string | number | string[];
  loop?: boolean;
};

export const DIALOGUE_SCHEMAS: Record<string, JsonSchema> = {
  start: {
    description:
      'How a start is typed, such as "{row} {column}" or "{chess}". A list is a line for each entry.',
    type: ['string', 'array'],
    items: { type: 'string' },
  },
  between: {
    description: 'Lines typed after each board, before the next start.',
    type: 'array',
    maxItems: 20,
    items: { type: ['string', 'number'] },
  },
  countFrom: { description: 'The number of the first row and column.', enum: [0, 1] },
  stop: {
    description: 'What is typed to end the program.',
    type: ['string', 'number', 'array'],
    items: { type: 'string' },
  },
  loop: {
    description: 'Whether the program must ask again after each board.',
    type: 'boolean',
    default: true,
  },
};

const SENTINEL: Square = { row: 0, column: 0 };

/** The start square, asked for again and again until `0, 0`. */
export function startInput(board: Board, written: WrittenDialogue): InputForm<Square> {
  const { start, before, between, countFrom, stop, loop = true } = written;
  const isFixed = [start, before, between, countFrom].some((key) => key !== undefined);
  const form = isFixed ? fixedForm(board, written) : square(board);
  const linesOf = (lines: readonly (string | number)[] = []): string[] =>
    lines.map((line) => fillIn(String(line), { rows: board.rows, columns: board.columns }));
  const stopLines = stop === undefined ? undefined : linesOf([stop].flat());

  function describe(): Phrase[] {
    const say = (name: string, values: Phrase['values'] = {}): Phrase => ({
      code: `tour.dialogue.${name}`,
      values,
    });
    const spell = (typed: Square): string[] => form.question.spellings[0]?.lines(typed) ?? ['00'];
    const show = (item: Square): string => showLines(spell(form.meanings?.[0]?.typedFor(item) ?? item));
    const corners = {
      topLeft: show({ row: 1, column: 1 }),
      topRight: show({ row: 1, column: board.columns }),
    };
    return [
      say(isFixed ? 'fixed' : 'free', corners),
      ...(loop && between?.length ? [say('between', { lines: showLines(linesOf(between)) })] : []),
      loop ? say('loop', { stop: showLines(stopLines ?? spell(SENTINEL)) }) : say('once'),
    ];
  }

  return {
    ...form,
    rules: {
      ...(isFixed && { fixes: 'all' }),
      ...(loop && { loop: { between: linesOf(between), sentinel: SENTINEL, stop: stopLines } }),
    },
    describe,
  };
}

function fixedForm(
  board: Board,
  { start = '{row}, {column}', countFrom = 1 }: WrittenDialogue,
): InputForm<Square> {
  const template = [start].flat().join('\n');
  const isChess = template.includes('{chess}');
  if (!isChess && !(template.includes('{row}') && template.includes('{column}'))) {
    throw new InputError('tour.dialogue.bad-start', { dialogue: 'start' });
  }
  const form = square(board);
  const meaning = meaningOf(
    { from: isChess ? 1 : countFrom, isColumnFirst: false, isFromBottom: false },
    board,
  );
  return {
    ...form,
    question: { ...form.question, spellings: [spellingOf(template, () => 0, board)] },
    meanings: [{ ...meaning, conventions: [] }],
  };
}
