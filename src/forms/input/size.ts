import type { Shape } from '../answer/form.js';
import type { Question, Spelling } from './form.js';

/** The question for the size of a board. A program that asks for rows and columns apart gets a line for each. */
export function sizeQuestion<Case>(shapeOf: (item: Case) => Shape): Question<Case> {
  function spelling(
    name: string,
    cost: Spelling<Case>['cost'],
    write: (shape: Shape) => string | undefined,
  ): Spelling<Case> {
    return { name: `size ${name}`, cost, lines: (item) => write(shapeOf(item))?.split('\n') };
  }
  const both = (separator: string, cost: Spelling<Case>['cost']): Spelling<Case> =>
    spelling(separator, cost, ({ rows, columns }) => `${rows}${separator}${columns}`);
  return {
    topic: 'size',
    place: 'before',
    numbers: (item) => [shapeOf(item).rows, shapeOf(item).columns],
    spellings: [
      spelling('side', () => 0, sideOf),
      both('\n', ({ asks }) => (asks('row') && !asks('column') ? -0.5 : 1.5)),
      both(' ', ({ asks }) => (asks('row') && asks('column') ? -0.5 : 1)),
      both(',', ({ asks }) => (asks('comma') ? 0.5 : 2.5)),
      both('x', () => 3),
    ],
  };
}

function sideOf({ rows, columns }: Shape): string | undefined {
  return rows === columns ? String(rows) : undefined;
}
