import { describe, expect, it } from 'vitest';
import { path } from '../../../src/forms/answer/path/index.js';

const form = path({
  rows: 3,
  columns: 4,
  holes: new Set([1, 6]),
  start: { row: 1, column: 1 },
  isStep: (from, to) => Math.abs(from.row - to.row) + Math.abs(from.column - to.column) === 1,
});
const numbers = [1, 0, 0, 0, 2, 3, 0, 0, 0, 4, 5, 6];
const ROUTE = [0, 4, 5, 9, 10, 11];
const frame = (at) =>
  [...'.#....#.....']
    .with(at, '@')
    .join(' ')
    .replace(/(.{7}) ?/g, '$1\n');

describe('a walk to adjacent squares', () => {
  it.each([
    ['a numbered board', '1 # . .\n2 3 # .\n. 4 5 6\n'],
    ['a list', 'Way out: (0,0) (1,0) (1,1) (2,1) (2,2) (2,3)\n'],
    ['frames', ROUTE.map(frame).join('\n')],
    ['what the form prints', form.print({ numbers })],
  ])('is read from %s, and no way of printing is a fault', (_, text) => {
    expect(form.read(text).candidates).toMatchObject([{ answer: { numbers }, findings: [] }]);
  });

  it('is drawn in order, with its holes', () => {
    const drawing = form.draw({ numbers });
    expect(drawing.path).toEqual(ROUTE);
    expect(drawing.cells.slice(0, 3)).toEqual(['1', null, '']);
  });
});
