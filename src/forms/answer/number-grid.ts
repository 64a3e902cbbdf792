import { type Cell, isMost } from '../../reader/layout/model.js';
import type { AnswerForm, Shape } from './form.js';
import { readGridAnswers } from './grid-reading.js';

export interface NumberGridOptions extends Shape {
  /** The numbers that belong in it. Up to 9, digits may run together. A grid mostly of others is no answer. */
  values?: readonly [low: number, high: number];
}

const BLANK = 0;
/** What may stand for a blank among digits that run together. Among parted cells, any mark does. */
const BLANK_MARKS = '._';

/** A grid of whole numbers, row by row, with 0 for a blank. */
export function numberGrid({ rows, columns, values }: NumberGridOptions): AnswerForm<number[][]> {
  const [low, high] = values ?? [-Infinity, Infinity];
  const alphabet = values && { numbers: [Math.min(low, BLANK), high] as const, marks: BLANK_MARKS };

  function answersOf(cells: Cell[][]): number[][][] {
    const numbers = cells.flat().filter((cell) => typeof cell === 'number');
    const foreign = numbers.filter((number) => number > high || (number < low && number !== BLANK));
    if (!isMost(numbers.length - foreign.length, numbers.length)) return [];
    return [cells.map((row) => row.map((cell) => (typeof cell === 'number' ? cell : BLANK)))];
  }

  const isBlank = (number: number): boolean => number === BLANK && low > BLANK;
  const mayBeEcho = (grid: number[][]): boolean => grid.some((row) => row.some(isBlank));
  return {
    read: (text) => readGridAnswers(text, { shape: { rows, columns, alphabet }, answersOf, mayBeEcho }),
    print(grid) {
      const width = Math.max(...grid.flat().map((number) => String(number).length));
      return grid.map((row) => `${row.map((number) => String(number).padStart(width)).join(' ')}\n`).join('');
    },
    draw: (grid) => ({
      rows,
      columns,
      cells: grid.flat().map((number) => (isBlank(number) ? '' : String(number))),
      style: 'tiles',
    }),
  };
}
