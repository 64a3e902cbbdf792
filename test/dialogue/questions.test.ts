import { expect, test } from 'vitest';
import { puzzleWith } from '../support/assignments.js';
import { gradeModel, numbersIn, TIMEOUT } from '../support/models.js';

const HARD = '0 8 7/6 5 4/3 2 1';
const GOAL = '1,2,3,4,5,6,7,8,0';
const puzzles = await puzzleWith(`rubric: { answers: 100 }\ncases: ["1 2 3/4 0 6/7 5 8", "${HARD}"]`);
const path = (tiles) => puzzles.problem.solve(puzzles.problem.readCase(tiles.join(' '))).text;

/** Reads as `scanf` does: over as many lines as it takes, with no word for an empty one. */
function* read(prompt, count) {
  const numbers = numbersIn(yield prompt);
  while (numbers.length < count) numbers.push(...numbersIn(yield ''));
  return numbers;
}

test('one routine may read both the start and the goal, each with its size', async () => {
  function* board(title) {
    const [rows, columns] = yield* read(`${title}\nRozmery:\n`, 2);
    return yield* read('Tabulka:\n', rows * columns);
  }
  const result = await gradeModel(function* () {
    const [start, goal] = [yield* board('Zaciatok'), yield* board('Koniec')];
    return String(goal) === GOAL ? path(start) : '';
  }, puzzles);
  expect(result).toMatchObject({ status: 'graded', score: 100 });
});

test('a question that sounds like a pause is still answered', async () => {
  const result = await gradeModel(function* () {
    const start = numbersIn(yield 'Tiles: ');
    const goal = numbersIn(yield 'Now the other ones, and hit Enter when done:\n');
    return String(goal) === GOAL ? path(start) : '';
  }, puzzles);
  expect(result).toMatchObject({ status: 'graded', score: 100 });
});

test.for([
  ['Max nodes: ', (line) => Number(line) > 1000],
  ['Depth, or leave empty for default: ', (line) => line === ''],
])('no case is lost to a bound that we made up for %j', async ([prompt, isEnough]) => {
  const result = await gradeModel(function* () {
    const start = yield* read('Tiles: ', 9);
    const bound = yield prompt;
    return start[0] !== 0 || isEnough(bound) ? path(start) : 'No solution\n';
  }, puzzles);
  expect(result).toMatchObject({ status: 'graded', score: 100 });
  expect(result.codes).not.toContain('asks-gap');
});

test('a program that only echoes its boards after our guesses is not told what it lacks', async () => {
  const result = await gradeModel(function* () {
    const boards = [yield* read('Alku: ', 9), yield* read('Loppu: ', 9)];
    const key = yield 'Avain: ';
    return key === 'unguessable'
      ? path(boards[0])
      : `\u001b[2J${boards.map((tiles) => tiles.join(' ')).join('\n')}`;
  }, puzzles);
  expect(result).toMatchObject({ score: null, codes: ['not-understood'] });
  expect(result.findings[0].values.excerpt).not.toContain('\u001b');
});

test.for([
  ['Type “1” for a random one, or “2” for your own.\n', '2'],
  ['Method (Blind Search, Manhattan Distance): ', 'Manhattan Distance'],
])('what %j offers is typed as it stands', async ([prompt, wanted]) => {
  function* model() {
    if ((yield prompt) !== wanted) return '';
    return path(yield* read('Tiles: ', 9));
  }
  const result = await gradeModel(model, puzzles, 'if (choice == "Manhattan Distance")');
  expect(result).toMatchObject({ status: 'graded', score: 100 });
  expect(result.processes).toBeLessThan(10);
});

test('a prompt for digits gets them together, before any try can hang on them apart', async () => {
  const result = await gradeModel(function* () {
    const digits = yield 'Start (9 digits): ';
    return /^\d{9}$/.test(digits) ? path([...digits]) : TIMEOUT;
  }, puzzles);
  expect(result).toMatchObject({ status: 'graded', score: 100 });
});

test('a path that is shown on request is asked for, though on easy boards the trace looks like it', async () => {
  const result = await gradeModel(function* () {
    const start = yield* read('Tiles: ', 9);
    const boards = path(start).split('\n\n');
    const trace = start[0] === 0 ? boards.slice(0, 9) : boards;
    const costs = trace.map((board, cost) => `Expanding with cost = ${cost}\n${board}`);
    const wants = yield `${costs.join('\n')}\nTo see the path, press 1. Else, another number: `;
    return wants === '1' ? `Solution:\n${path(start)}` : '';
  }, puzzles);
  expect(result).toMatchObject({ status: 'graded', score: 100 });
});

const inSteps = (count) =>
  function* () {
    const boards = path(yield* read('Tiles: ', 9)).split('\n\n');
    while (boards.length > 0) {
      if ((yield `${boards.splice(0, count).join('\n\n')}\n1. Next\n2. Give up\n`) !== '1') return;
    }
  };

test('an answer that comes a step at a time is asked for to its end', async () => {
  expect(await gradeModel(inSteps(1), puzzles)).toMatchObject({ status: 'graded', score: 100 });
});

test('an answer is not called short when it is we who stopped asking', async () => {
  const long = await puzzleWith('rubric: { answers: 100 }\ncases: ["1 3 5/8 7 2/4 0 6"]');
  expect((await gradeModel(inSteps(3), long)).codes).toContain('dialogue-unsure');
});

test('a program that echoes a larger board and then hangs solves one size only', async () => {
  const sized = await puzzleWith('rubric: { answers: 100 }');
  const result = await gradeModel(function* () {
    const tiles = yield* read('Tiles: ', 9);
    if (tiles.length === 9) return path(tiles);
    yield {
      ...TIMEOUT,
      printed: `${path([...tiles, ...(yield* read('', 4))])
        .split('\n\n', 2)
        .join('\n\n')}\n`,
    };
  }, sized);
  expect(result.codes).toContain('one-size-only');
  expect(result.codes).not.toContain('some-timeouts');
});

const withDefaultGoal = (question, refusal) =>
  function* () {
    const start = yield* read('Tiles: ', 9);
    if ((yield `The default goal is\n0 1 2\n3 4 5\n6 7 8\n${question}\n`) !== refusal) yield TIMEOUT;
    return String(yield* read('Goal: ', 9)) === GOAL ? path(start) : '';
  };

test('a default goal is turned down, and is never taken for the answer', async () => {
  const plain = withDefaultGoal('Type y to keep the default goal, and n to give another', 'n');
  expect(await gradeModel(plain, puzzles)).toMatchObject({ status: 'graded', score: 100 });
  const obscure = withDefaultGoal('Does this goal suit you?', 'unguessable');
  expect(await gradeModel(obscure, puzzles)).toMatchObject({ score: null, codes: ['not-understood'] });
});
