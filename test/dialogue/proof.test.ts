import { expect, test } from 'vitest';
import { assignmentWith, puzzleWith } from '../support/assignments.js';
import { CRASH, gradeModel, numbersIn, once, TIMEOUT } from '../support/models.js';

const tours = await assignmentWith('rubric: { answers: 50, method: 40, conventions: 10 }');
const puzzles = await puzzleWith('rubric: { answers: 100 }');
const tour = (row, column) => tours.problem.solve(`${row},${column}`).text;
const upTo = (last, text) => text.replace(/\d+/g, (step) => (step > last ? '0'.padStart(step.length) : step));
const printing = (text) =>
  function* () {
    return yield* once(text);
  };

test('a fixed start is decided, and no worse tour from one outscores it', async () => {
  const fixed = await gradeModel(printing(tour(1, 1)), tours);
  expect(fixed).toMatchObject({ status: 'graded', codes: ['ignores-start'] });
  for (const text of [upTo(63, tour(1, 1)), upTo(40, tour(1, 1)), tour(1, 1).replace(/\b64\b/, '63')]) {
    const worse = await gradeModel(printing(text), tours);
    expect(worse).toMatchObject({ status: 'needs-review', codes: expect.arrayContaining(['ignores-start']) });
    expect(worse.score).toBeLessThan(fixed.score);
  }
});

test('a tour that ignores what was typed is remarked on, though it is illegal too', async () => {
  const result = await gradeModel(function* () {
    yield 'Start (i, j): ';
    return tour(1, 1).replace(/\b30\b/, '31');
  }, tours);
  expect(result).toMatchObject({ status: 'needs-review', codes: expect.arrayContaining(['ignores-start']) });
});

test("a crash on the handout's own input is the first thing to fix, though other input avoids it", async () => {
  const result = await gradeModel(function* () {
    return numbersIn(yield 'Start (i, j): ').length === 2 ? CRASH : 'Two numbers, please.\n';
  }, tours);
  expect([result.status, result.codes[0]]).toEqual(['needs-review', 'crash']);
});

test.for([
  ['at arguments that it lacks', () => once(CRASH), 'open(argv[1]); argv[2]; argv[3]'],
  [
    'before it has read all of the case',
    function* () {
      yield '';
      yield '';
      return CRASH;
    },
    '',
  ],
])('a program that crashes %s is not told so', async ([, model, source]) => {
  const result = await gradeModel(model, puzzles, source);
  expect(result).toMatchObject({ status: 'needs-review', score: null, codes: ['not-understood'] });
});

test('a program that is not understood is told where the best try stopped', async () => {
  const { findings } = await gradeModel(function* () {
    if ((yield '1. Play\n2. Quit\n') !== '1') return '';
    for (;;) yield 'Secret word: ';
  }, tours);
  expect(findings).toMatchObject([
    { code: 'not-understood', values: { prompt: 'Secret word:', outcome: 'exited' } },
  ]);
});

test('being right on the solved and the unsolvable board proves nothing', async () => {
  const result = await gradeModel(function* () {
    for (let line = 0; line < 4; line++) yield '';
    return 'No solution\n';
  }, puzzles);
  expect([result.status, result.score ?? 0]).toEqual(['needs-review', 0]);
});

test('a search that is cut off in every case goes to a person, and is charged no missing loop', async () => {
  const result = await gradeModel(
    function* () {
      const [row, column] = numbersIn(yield 'Start (i, j): ');
      yield { ...TIMEOUT, printed: upTo(50, tour(row, column)) };
    },
    await assignmentWith('rubric: { answers: 90, conventions: 10 }\ncases: ["1,1", "3,5"]'),
  );
  expect(result).toMatchObject({ status: 'needs-review', codes: ['timeout', 'no-readable-answer'] });
});

test('a program that answers only once its input has ended is understood', async () => {
  const result = await gradeModel(function* () {
    const lines = [];
    for (let line = yield ''; line !== null; line = yield '') lines.push(line);
    const starts = lines.map(numbersIn).filter(([row]) => row > 0);
    return starts.map((start) => tour(...start)).join('\n');
  }, tours);
  expect(result).toMatchObject({ score: 100, status: 'graded', codes: ['reads-to-end'] });
});

test('a program is not said to ignore the start when it took a guess of ours for it', async () => {
  const result = await gradeModel(function* () {
    yield 'Start (i, j): ';
    return (yield 'Lykill: ') === '1' ? tour(1, 1) : '';
  }, tours);
  expect(result).toMatchObject({ score: null, codes: ['not-understood'] });
});

test('tries that run out of memory do not end the search', async () => {
  const result = await gradeModel(function* () {
    const line = yield 'Tiles: ';
    return /^\d{9}$/.test(line)
      ? puzzles.problem.solve(puzzles.problem.readCase([...line].join(' '))).text
      : { kind: 'memory-limit' };
  }, puzzles);
  expect(result).toMatchObject({ status: 'graded', codes: expect.arrayContaining(['other-separator']) });
});
