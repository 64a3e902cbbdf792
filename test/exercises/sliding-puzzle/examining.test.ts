import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { loadAssignment } from '../../../src/assignment/load.js';
import { idOf } from '../../../src/exercises/sliding-puzzle/case-id.js';
import { examine } from '../../../src/grading/examine.js';
import { score } from '../../../src/grading/score.js';
import { scratch } from '../../support/cli.js';
import { codesOf, print, problem, searchTrace, shortest } from './support.js';

const ids = problem.cases();
const [unsolvable, hard] = [ids[14], ids.slice(9, 14)];
const TIMEOUT = { kind: 'timeout', clock: 'cpu' };

/**
 * A program is a generator. Each `yield` prints its text and waits for a line, which is null at the end of the input.
 * It returns the last text, or that and its ending.
 */
function runnerOf(program) {
  return async (request) => {
    const turns = [{ typed: null, printed: '' }];
    const ended = (ending) => ({ turns, ending, stderr: '', cpuMs: 1 });
    const running = program(request);
    for (let typed: string | null | undefined; ; ) {
      await setImmediate();
      let step: IteratorResult<string>;
      try {
        step = running.next(typed);
      } catch {
        return ended({ kind: 'crash', cause: 'NoSuchElementException' });
      }
      const [text = '', ending = { kind: 'exited', code: 0 }] = [step.value].flat();
      turns.at(-1).printed += text;
      if (step.done) return ended(ending);
      if (typed === null) continue;
      typed = await request.reply(turns);
      if (typed === undefined && request.closeInput) typed = null;
      if (typed === undefined) return ended({ kind: 'waiting' });
      if (typed !== null) turns.push({ typed, printed: '' });
    }
  };
}

async function grade(program, settings = '', source = '') {
  const yaml = `formatVersion: 1\nextends: sliding-puzzle\nrubric: { answers: 100, comments: 0 }\n${settings}\n`;
  const assignment = await loadAssignment(join(scratch({ 'task.yaml': yaml }), 'task.yaml'));
  const { findings, ...examination } = await examine(
    { run: runnerOf(program), sources: [{ path: 'main.py', text: source }] },
    assignment,
  );
  const evidence = { outcome: 'built', findings: [], dialogueFindings: findings, ...examination };
  return score({ id: 'ana', name: 'Ana' }, evidence, assignment);
}

function numbersOf(line, count, gap = '0') {
  const cells = line.trim().split(/\s+/);
  const isTile = (cell) => cell === gap || /^[1-9]\d*$/.test(cell);
  if (cells.length !== count || !cells.every(isTile)) throw new Error(line);
  return cells.map((cell) => Number(cell) || 0);
}

function* readRows(side, prompt = '', gap = '0') {
  const board = numbersOf(yield prompt, side, gap);
  while (board.length < side * side) board.push(...numbersOf(yield '', side, gap));
  return board;
}

function* readSized(gap = '0') {
  const [side] = numbersOf(yield '', 1);
  return yield* readRows(side, '', gap);
}

function* readUnsized() {
  const first = (yield '').split(' ');
  const board = numbersOf(first.join(' '), Math.max(2, first.length));
  while (board.length < first.length ** 2) board.push(...numbersOf(yield '', first.length));
  return board;
}

function answerTo(board) {
  const id = problem.readCase(board.join(' '));
  return problem.whyUnsolvable(id) ? 'No solution\n' : print(shortest(id));
}

function answerToSized(text) {
  const [side] = numbersOf(text.split('\n')[0], 1);
  return answerTo(numbersOf(text, 1 + side * side).slice(1));
}

/** A right program, but for what `answer` does instead on some boards. */
const solver = (answer = () => undefined) =>
  function* () {
    const board = yield* readSized();
    return answer(idOf(board), board) ?? answerTo(board);
  };

describe('the input', () => {
  test('of a right program is each case once, with the unsolvable board before the hard ones', async () => {
    const asked = [];
    const result = await grade(solver((id) => void asked.push(id)));
    expect(result).toMatchObject({ status: 'graded', score: 100, findings: [] });
    expect(result.cases.map(({ id }) => id)).toEqual(ids);
    expect(asked.slice(-6)).toEqual([unsolvable, ...hard]);
    expect(asked.toSorted()).toEqual(ids.toSorted());
  });

  const READERS = {
    *'no-size-line'() {
      return answerTo(yield* readUnsized());
    },
    *'number-per-line'() {
      const [side] = numbersOf(yield '', 1);
      const board = [];
      while (board.length < side * side) board.push(...numbersOf(yield '', 1));
      return answerTo(board);
    },
    *'one-line'() {
      const [side] = numbersOf(yield '', 1);
      return answerTo(numbersOf(yield '', side * side));
    },
    *'asks-file-name'({ files }) {
      return answerToSized(files[yield '']);
    },
    *'no-file-argument'({ args = [] }) {
      if (args.length > 0) throw new Error(args[0]);
      return answerTo(yield* readSized());
    },
    *'other-gap'() {
      return answerTo(yield* readSized('_'));
    },
    *'reads-to-end'() {
      const lines = [];
      for (let line = yield ''; line !== null; line = yield '') lines.push(line);
      return answerToSized(lines.join('\n'));
    },
  };

  /** What a program's source shows decides which ways are tried first. */
  const SOURCES = {
    'asks-file-name': 'open(input())',
    'no-file-argument': 'int(sys.argv[1])',
    'other-gap': "GAP = '_'",
  };

  test.for(Object.entries(READERS))('is found for %s, and costs nothing', async ([code, program]) => {
    expect(await grade(program, '', SOURCES[code])).toMatchObject({
      status: 'graded',
      score: 100,
      findings: [{ code }],
    });
  });

  test.for([
    ['after', ['', 'Goal:\n'], 0],
    ['before', ['', 'Start:\n'], 1],
  ])('has the goal %s the start for a program that asks for both', async ([, prompts, place]) => {
    const result = await grade(
      function* () {
        const boards = [yield* readRows(3, prompts[0]), yield* readRows(3, prompts[1])];
        return idOf(boards[1 - place]) === ids[0] ? answerTo(boards[place]) : 'No solution\n';
      },
      `cases: ${JSON.stringify(ids.slice(0, 3))}`,
    );
    expect([result.score, codesOf(result).sort()]).toEqual([100, ['asks-goal', 'no-size-line']]);
  });

  test('never varies in what the assignment file sets', async () => {
    const result = await grade(READERS['no-size-line'], 'dialogue: { sizeLine: true }');
    expect([result.status, result.score ?? 0]).toEqual(['needs-review', 0]);
  });

  test('is tried only a few times on a program that hangs', async () => {
    const asked = [];
    await grade(solver((id) => asked.push(id) && ['', TIMEOUT]));
    expect(asked.length).toBeLessThan(10);
  });

  test('is found on a spare board when only the unsolvable one is asked', async () => {
    const result = await grade(READERS['no-size-line'], `cases: ["${unsolvable}"]`);
    expect([result.cases.length, codesOf(result)]).toEqual([1, ['no-size-line']]);
  });
});

describe('a search that is cut off', () => {
  const searching = (board) => [print(searchTrace(board).expanded.slice(0, 6)), TIMEOUT];
  const wandering = (board) => [print(shortest(board).slice(0, 4).toSpliced(2, 1)), TIMEOUT];

  test.for([searching, wandering])('is a time-out, and its last board is no fault', async (cutOff) => {
    const result = await grade(solver((id, board) => (id === ids[4] ? cutOff(board) : undefined)));
    expect([result.cases[4].verdict, codesOf(result.cases[4])]).toEqual(['timeout', ['timeout']]);
    expect(result.status).toBe('needs-review');
  });

  test.for([
    ['the hard boards', hard, 85],
    ['the unsolvable board', [unsolvable], 91.5],
    ['both', [...hard, unsolvable], 76.5],
  ])('on %s needs no person', async ([, late, score]) => {
    const result = await grade(solver((id) => (late.includes(id) ? ['', TIMEOUT] : undefined)));
    expect(result).toMatchObject({ status: 'graded', score });
  });
});
