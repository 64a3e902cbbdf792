import { expect, test } from 'vitest';
import { slidingPuzzle } from '../../../src/exercises/sliding-puzzle/index.js';
import { wordsFor } from '../../../src/messages/index.js';
import { scratch } from '../../support/cli.js';
import { knightmark, knightmarkJson } from '../../support/in-process.js';
import { needs, sandboxFlags } from '../../support/needs.js';
import { problem as usual } from './support.js';

const sideOf = (id) => id.split('/').length;
const configured = (options) => slidingPuzzle.configure(options, {});
const FLAGS = ['--assignment', 'sliding-puzzle'];

test('fewer sizes and no unsolvable board only take boards away', () => {
  expect(configured({ sizes: [4, 3] }).cases()).toEqual(usual.cases());
  expect(configured({ sizes: [3] }).cases()).toEqual(usual.cases().filter((id) => sideOf(id) === 3));
  expect(configured({ unsolvable: false }).cases()).toEqual(usual.cases().slice(0, -1));
});

test.for([[[2]], [[4]], [[2, 3, 5]], [[4, 6]]])(
  'the cases and probes of sizes %j are of them all, and differ',
  ([sizes]) => {
    const problem = configured({ sizes, goal: 'gap-first' });
    const cases = problem.cases();
    const sidesOf = (sides) => [...new Set(sides)].sort();
    expect(sidesOf(cases.map(sideOf))).toEqual(sizes);
    expect(sidesOf(problem.task.probes().map((rows) => rows.length))).toEqual(sizes);
    expect(new Set(cases).size).toBe(cases.length);
    expect(cases.filter((id) => problem.whyUnsolvable(id))).toEqual([cases.at(-1)]);
  },
);

test('the statement follows the options', () => {
  const words = wordsFor('en', slidingPuzzle.messages);
  const statementOf = (problem) =>
    problem
      .statement()
      .map(({ code, values }) => words.say(code, values))
      .join(' ');
  const statement = statementOf(configured({ sizes: [4], unsolvable: false, goal: 'gap-first' }));
  expect(statement).toMatch(/gap first.* this size: 4×4\..* Every board that is given has a solution\./s);
  expect(statement).not.toContain('no solution');
  expect(statementOf(usual)).toContain('If the board has no solution');
});

test('a solver of one size that never gives up earns every answer under those flags', async (context) => {
  needs(context, 'python3');
  const cwd = scratch({
    'knightmark.yaml':
      'formatVersion: 1\nextends: sliding-puzzle\nlanguages: [python]\nrubric: { answers: 100 }\n',
    'main.py': `input()
paths = [[tuple(int(tile) for row in range(2) for tile in input().split())]]
for path in paths:
    board = path[-1]
    if board == (0, 1, 2, 3):
        break
    gap = board.index(0)
    for tile in (board[gap ^ 1], board[gap ^ 2]):
        paths.append(path + [tuple({0: tile, tile: 0}.get(each, each) for each in board)])
for board in path:
    print("%d %d\\n%d %d\\n" % board)
`,
  });
  const flags = ['--sizes', '2', '--no-unsolvable', '--goal', 'gap-first', ...sandboxFlags()];
  const { json } = await knightmarkJson(['check', ...flags], { cwd });
  expect([json.score, json.cases.length]).toEqual([100, 3]);
});

test.for([
  [['--sizes', '3, 11'], /--sizes.*10/],
  [['--sizes', '3,four'], /--sizes/],
  [['--sizes', '3,4', '--goal', '1 2/3 0'], /the only size can be 2/],
])('%j is refused', async ([flags, reason]) => {
  const { exitCode, stderr } = await knightmark(['solve', '1 2/3 0', ...FLAGS, ...flags]);
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(reason)]);
});
