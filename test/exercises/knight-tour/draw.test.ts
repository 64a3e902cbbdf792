import { expect, test } from 'vitest';
import { play, print, problemWith, startsOf } from './players.js';

const tour = play('1,1');
const squares = startsOf(8);

function draw(text, id, problem = problemWith()) {
  const judgement = problem.judge(text, id);
  const drawing = problem.draw({ id, ...judgement });
  const marked = (kind) =>
    drawing.marks.filter((mark) => mark.kind === kind).map(({ cell }) => squares[cell]);
  return { ...judgement, drawing, marked };
}

test('a good tour is its path, with no marks', () => {
  const { drawing } = draw(print(tour), '1,1');
  expect(drawing.path.map((cell) => squares[cell])).toEqual(tour);
  expect(drawing.cells.slice(0, 3)).toEqual(['1', '4', '23']);
  expect(drawing.marks).toEqual([]);
});

test('the path of an illegal tour ends with the bad move, which is marked', () => {
  const { drawing, marked } = draw(print(tour.with(29, tour[40]).with(40, tour[29])), '1,1');
  expect(drawing.path.map((cell) => squares[cell])).toEqual([...tour.slice(0, 29), tour[40]]);
  expect(marked('fault')).toEqual([tour[40]]);
});

test('every departure is marked, and what was allowed at the first', () => {
  const { details, findings, marked } = draw(print(play('1,2', { rank: ({ all }) => all })), '1,2');
  expect(marked('warning')).toHaveLength(details.departures);
  expect(marked('warning')[0]).toBe(findings[0].values.square);
  expect(marked('option')).toContain(findings[0].values.better);
});

test('a dead end shows the other side of its tie', () => {
  const { findings, marked } = draw(print(play('3,4')), '3,4');
  expect(marked('option')).toEqual([findings[1].values.other]);
});

test('a wrong start shows both squares', () => {
  const { marked } = draw(print(tour), '4,4');
  expect([marked('fault'), marked('option')]).toEqual([['1,1'], ['4,4']]);
});

test('holes are null, and no answer has no picture', () => {
  const ring = problemWith({ board: 'xxx/x.x/xxx' });
  expect(draw(ring.solve('1,1').text, '1,1', ring).drawing.cells[4]).toBeNull();
  expect(ring.draw({ id: '1,1', ...ring.judge('', '1,1') })).toBeUndefined();
});
