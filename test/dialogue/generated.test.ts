import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadAssignment } from '../../src/assignment/load.js';
import { BUILT_IN_EXERCISES } from '../../src/exercises/index.js';
import { scratch } from '../support/cli.js';
import { gradeModel, numbersIn } from '../support/models.js';

const assignmentOf = (text) =>
  loadAssignment(join(scratch({ 'task.yaml': `formatVersion: 1\n${text}` }), 'task.yaml'));
const rowsOf = (numbers, side) =>
  Array.from({ length: side }, (_, row) => numbers.slice(row * side, (row + 1) * side));
const textOf = (rows, between) => rows.map((row) => row.join(' ')).join(between);

/** Reads whole numbers as `scanf` does, over as many lines as it takes. */
function* scan(count, prompt) {
  const numbers = [];
  for (let printed = prompt; numbers.length < count; printed = '') {
    const line = yield printed;
    if (/[^\d\s,]/.test(line)) throw new Error('not a number');
    numbers.push(...numbersIn(line));
  }
  return numbers.slice(0, count);
}

/** For each exercise, how a correct program reads a case and answers it. It returns nothing to stop. */
const EXERCISES = {
  'knight-tour': {
    file: 'extends: knight-tour\nrubric: { answers: 100 }\ncases: ["1,1", "2,7", "4,4", "8,2"]',
    *answer(problem, prompt) {
      const [row, column] = yield* scan(2, prompt);
      return row === 0 ? undefined : problem.solve(problem.readCase(`${row},${column}`)).text;
    },
  },
  'sliding-puzzle': {
    file: 'extends: sliding-puzzle\nrubric: { answers: 100 }\ncases: ["1 2 3/4 0 6/7 5 8", "2 5 0/1 6 3/4 7 8"]',
    *answer(problem, prompt) {
      const [side] = yield* scan(1, prompt);
      if (side !== 3 && side !== 4) throw new Error('no such size');
      const tiles = yield* scan(side * side, '');
      return problem.solve(problem.readCase(textOf(rowsOf(tiles, side), '/'))).text;
    },
  },
  sudoku: {
    file: 'extends: sudoku',
    *answer(problem, prompt) {
      const cells = yield* scan(81, prompt);
      const id = rowsOf(cells, 9)
        .map((row) => row.join(''))
        .join(' ');
      return problem.cases().includes(id) ? problem.solve(id).text : 'No solution.\n';
    },
  },
  'magic-square': {
    file: 'extends: magic-square',
    *answer(problem, prompt) {
      const [size] = yield* scan(1, prompt);
      return size < 3 || size > 15 ? 'No such square.\n' : problem.solve(String(size)).text;
    },
  },
  hanoi: {
    file: 'extends: hanoi\ncases: [3, 4]',
    *answer(problem, prompt) {
      const [discs] = yield* scan(1, prompt);
      return discs < 1 || discs > 8 ? 'No such tower.\n' : problem.solve(String(discs)).text;
    },
  },
  maze: {
    file: 'extends: maze\ncases: ["#####/#S#E#/#.#.#/#...#/#####", "######/#E...#/#.##.#/#.#S.#/######"]',
    *answer(problem, prompt) {
      const [count] = yield* scan(2, prompt);
      const rows = [];
      while (rows.length < Math.min(count, 20)) rows.push(yield '');
      return problem.solve(problem.readCase(rows.join('/'))).text;
    },
  },
  'n-queens': {
    file: 'extends: n-queens',
    *answer(problem, prompt) {
      const [size] = yield* scan(1, prompt);
      return size < 4 || size > 8 ? 'No solution.\n' : problem.solve(String(size)).text;
    },
  },
};

/** Swahili and Finnish are in no vocabulary of ours. */
const LANGUAGES = [
  {
    entries: ['Solve', 'Help', 'Quit'],
    choose: 'Your choice:',
    ask: 'Input:',
    pause: 'Press Enter to go on',
  },
  { entries: ['Resolver', 'Ayuda', 'Salir'], choose: 'Opción:', ask: 'Datos:', pause: 'Pulse una tecla' },
  { entries: ['Tatua', 'Msaada', 'Ondoka'], choose: 'Chaguo:', ask: 'Andika hapa:', pause: 'Bonyeza kitufe' },
  { entries: ['Ratkaise', 'Ohje', 'Lopeta'], choose: 'Valinta:', ask: 'Syöte:', pause: 'Paina näppäintä' },
];

const dialogues = fc.record({
  words: fc.constantFrom(...LANGUAGES),
  menu: fc.constantFrom('none', 'before', 'after'),
  keys: fc.constantFrom('123', 'abc', '120'),
  order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
  entry: fc.constantFrom('KEY. ', 'KEY) ', '[KEY] ', 'KEY - '),
  marker: fc.constantFrom(' ', '\n', '\n>> '),
  opensWithPause: fc.boolean(),
  endsWithPause: fc.boolean(),
  loops: fc.boolean(),
});

function programFor({ words, menu, keys, order, entry, marker, ...habits }, answer) {
  const shown = order.map(
    (meaning, index) => `${entry.replace('KEY', keys[index])}${words.entries[meaning]}\n`,
  );

  /** Whether the user chose to solve rather than to quit. */
  function* choose(printed) {
    for (let before = printed; ; before = '...\n') {
      const meaning = order[keys.indexOf((yield before + shown.join('') + words.choose + marker) || '?')];
      if (meaning === 0 || meaning === 2) return meaning === 0;
    }
  }

  return function* () {
    if (habits.opensWithPause) yield `*** 2026 ***\n${words.pause}`;
    let printed = '';
    do {
      if (menu === 'before' && !(yield* choose(printed))) return '';
      printed = yield* answer((menu === 'before' ? '' : printed) + words.ask + marker);
      if (printed === undefined || (menu === 'after' && !(yield* choose('')))) return '';
      if (habits.endsWithPause) {
        yield printed + words.pause;
        printed = '';
      }
    } while (habits.loops);
    return printed;
  };
}

test('every built-in exercise that declares its forms is in the suite', () => {
  expect([...Object.keys(EXERCISES), 'input-output']).toEqual(
    expect.arrayContaining([...BUILT_IN_EXERCISES.keys()]),
  );
});

describe.for(Object.entries(EXERCISES))('%s', ([, { file, answer }]) => {
  test('a correct program gets every answer accepted, however it talks', async () => {
    const assignment = await assignmentOf(file);
    const property = fc.asyncProperty(dialogues, async (dialogue) => {
      const program = programFor(dialogue, (prompt) => answer(assignment.problem, prompt));
      const { status, cases, codes } = await gradeModel(program, assignment);
      expect({ status, verdicts: [...new Set(cases.map(({ verdict }) => verdict))] }).toEqual({
        status: 'graded',
        verdicts: ['accepted'],
      });
      expect(codes.includes('extra-question')).toBe(dialogue.menu !== 'none');
      expect(
        codes.filter((code) => ['crash', 'asks-size', 'no-reset', 'reads-to-end'].includes(code)),
      ).toEqual([]);
      if (dialogue.loops) expect(codes).not.toContain('no-loop');
    });
    await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 30) });
  });

  test('a program behind a password gets no mark, and no fault that we caused', async () => {
    const { status, score, codes } = await gradeModel(
      function* () {
        for (let printed = ''; ; printed = 'No.\n') yield `${printed}Password: `;
      },
      await assignmentOf(file),
    );
    expect({ status, score, codes }).toEqual({
      status: 'needs-review',
      score: null,
      codes: ['not-understood'],
    });
  });
});
