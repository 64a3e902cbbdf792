import { InputError } from '../../messages/errors.js';
import type { Shape } from '../answer/form.js';
import type { Clues, InputForm, Spelling } from './form.js';
import { sizeQuestion } from './size.js';
import { showLines } from './template.js';

/** Rows of whole numbers. */
export type Grid = number[][];

export interface GridInput extends Partial<Shape> {
  /** The number that stands for an empty cell. Programs may want another mark for it. */
  blank?: number;
}

export type GridLayout = 'rows' | 'one-line' | 'number-per-line';

/** One way to write a grid. */
export interface GridFormat {
  layout: GridLayout;
  separator: string;
  /** What is written for an empty cell, if not its number. */
  mark?: string;
}

const LAYOUTS: readonly GridLayout[] = ['rows', 'one-line', 'number-per-line'];
const SEPARATORS = [' ', ',', ''];
/** Stands for the number of cells, as when the gap of the 15-puzzle is 16. */
const CELL_COUNT = 'n²';
const MARKS = ['_', '-1', CELL_COUNT, 'x', 'X', '*', '-', 'b', 'B', '#', '.', ' '];

/** A grid of numbers, typed a row at a time. Without a fixed shape it is square, and its size is typed first. */
export function grid(form: GridInput = {}): InputForm<Grid> {
  const hasFixedShape = form.rows !== undefined && form.columns !== undefined;
  const size = sizeQuestion(shapeOf);
  return {
    id: (item) => item.map((row) => row.join(' ')).join('/'),
    parse: (typed) => parse(typed, form),
    values: (item) => ({ board: item.flat().join(' '), n: item.length, ...shapeOf(item) }),
    question: {
      topic: 'board',
      spellings: gridFormats(form).map((format) => gridSpelling(format, form)),
      numbers: (item) => item.flat(),
    },
    facts: [hasFixedShape ? { ...size, ifAsked: 'asks-size' } : { ...size, ifOmitted: 'no-size-line' }],
    sizeOf: (item) => `${item.length}×${shapeOf(item).columns}`,
    describe: (item) => [
      {
        code: hasFixedShape ? 'input.grid' : 'input.sized-grid',
        values: {
          example: showLines([
            ...(hasFixedShape ? [] : [`${item.length}`]),
            ...item.map((row) => row.join(' ')),
          ]),
        },
      },
    ],
  };
}

export function gridFormats({ blank }: GridInput): GridFormat[] {
  return [undefined, ...(blank === undefined ? [] : MARKS)].flatMap((mark) =>
    LAYOUTS.flatMap((layout) =>
      (layout === 'number-per-line' ? [' '] : SEPARATORS).map((separator) => ({ layout, separator, mark })),
    ),
  );
}

export function gridSpelling(format: GridFormat, { blank }: GridInput): Spelling<Grid> {
  const { layout, separator, mark } = format;
  return {
    name: JSON.stringify(format),
    cost: (clues) => layoutCost(format, clues) + separatorCost(separator, clues) + markCost(mark, clues),
    conventions: [
      ...(layout === 'rows' ? [] : [layout]),
      ...(separator === ' ' ? [] : ['other-separator']),
      ...(mark === undefined ? [] : ['other-gap']),
    ],
    lines(item) {
      if (mark === ' ' && separator === ' ') return undefined;
      const gap = mark === CELL_COUNT ? item.length * shapeOf(item).columns : (mark ?? blank);
      const rows = item.map((row) => row.map((cell) => `${cell === blank ? gap : cell}`));
      if (separator === '' && rows.some((row) => row.some((cell) => cell.length > 1))) return undefined;
      if (layout === 'number-per-line') return rows.flat();
      const lines = rows.map((row) => row.join(separator));
      return layout === 'rows' ? lines : [lines.join(separator)];
    },
  };
}

function layoutCost({ layout, separator }: GridFormat, { asks, prompt }: Clues): number {
  const showsCell = /\[\s*[01]\s*\]\s*\[\s*[01]\s*\]|\(\s*[01]\s*,\s*[01]\s*\)/.test(prompt);
  if (layout === 'number-per-line') return showsCell || (asks('row') && asks('column')) ? -1 : 1;
  if (layout === 'rows') return asks('row') ? -0.5 : 0;
  // Numbers with commas or with nothing between them mostly come in one line.
  return separator === ' ' ? 0.75 : -0.25;
}

function separatorCost(separator: string, { asks, mentions }: Clues): number {
  if (separator === ' ') return asks('space') ? -0.5 : 0;
  if (separator === '' && asks('together')) return 0;
  return separator === ',' && mentions('comma') ? -1 : 2;
}

function markCost(mark: string | undefined, { prompt, source, mentions }: Clues): number {
  if (mark === undefined) return 0;
  if (mark === CELL_COUNT) return /\b(9|16)\b/.test(prompt) || /==\s*(9|16)\b/.test(source) ? 2 : 5;
  const shown = prompt.split(/[\s'"`()[\],:]+/);
  const isShown = shown.includes(mark);
  if (isShown && mentions('blank')) return shown.includes('0') ? 1 : -0.25;
  const isQuoted = source.includes(`'${mark}'`) || source.includes(`"${mark}"`);
  return isShown || isQuoted ? 3 : 6;
}

function shapeOf(item: Grid): Shape {
  return { rows: item.length, columns: item[0]?.length ?? 0 };
}

/** Rows parted by `/` or by lines, or all the cells in one. Single digits need nothing between them. */
function parse(typed: string, { rows, columns, blank }: GridInput): Grid {
  const written = typed.match(/-?\d+|[._*]/g) ?? [];
  const isPacked = rows !== undefined && columns !== undefined && written.length < rows * columns;
  const cells = (isPacked ? [...written.join('')] : written).map((cell) =>
    /\d/.test(cell) ? Number(cell) : blank,
  );
  const height = rows ?? Math.sqrt(cells.length);
  const width = columns ?? height;
  const numbers = cells.filter((cell) => cell !== undefined);
  if (numbers.length === 0 || !Number.isInteger(height) || numbers.length !== height * width) {
    throw new InputError('input.grid.malformed', { typed: typed.slice(0, 40), count: numbers.length });
  }
  return Array.from({ length: height }, (_, row) => numbers.slice(row * width, (row + 1) * width));
}
