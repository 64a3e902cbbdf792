import { expect, test } from 'vitest';
import { assignmentWith, puzzleWith } from '../support/assignments.js';
import { CRASH, gradeModel, numbersIn, once, TIMEOUT } from '../support/models.js';

const tours = await assignmentWith('rubric: { answers: 100 }\ncases: ["1,1", "2,7", "4,4", "8,2"]');
const puzzles = await puzzleWith(
  'rubric: { answers: 100 }\ncases: ["1 2 3/4 0 6/7 5 8", "0 8 7/6 5 4/3 2 1"]',
);
const tour = (row, column) => tours.problem.solve(tours.problem.readCase(`${row},${column}`)).text;
const path = (tiles) => puzzles.problem.solve(puzzles.problem.readCase(tiles)).text;

/** A program that reads nothing from the keyboard. What `main` throws is a crash. */
const batch = (main) =>
  function* (start) {
    return yield* once(main(start));
  };
const after = (args, flag) => args[args.indexOf(flag) + 1];
const accepted = (result) => result.cases.every(({ verdict }) => verdict === 'accepted');

test.for([
  ['Usage: tour <size> <row> <column>', ([size, ...start]) => size === '8' && start],
  [
    'Call it so:\njava Tour <0/1 (plain/heuristic)> <n> <x> <y>',
    ([how, n, ...start]) => how + n === '18' && start,
  ],
  [
    'usage: <program> <method> <start> <show>\n<method>:\n  - B: Backtracking\n  - W: Warnsdorff\n<show>: BOARD to see it',
    ([how, row, column, show]) => how + show === 'WBOARD' && [row, column],
  ],
  ['uso: caballo -f FILA -c COLUMNA', (args) => args.length === 4 && [after(args, '-f'), after(args, '-c')]],
])('the arguments are read from %j', async ([usage, startIn]) => {
  const main = ({ args }) => (startIn(args) ? tour(...startIn(args)) : usage);
  const result = await gradeModel(batch(main), tours, 'argv[1]');
  expect(accepted(result)).toBe(true);
  expect(result.codes).toContain('start-as-arguments');
  expect(result.processes).toBeLessThan(12);
});

test('an optional start is found by asking for help', async () => {
  const help =
    'usage: t.py [-h] [-v] [-s S]\n\noptions:\n  -h, --help  show this\n  -v  verbose\n  -s S  start square\n';
  const main = ({ args }) =>
    args[0] === '--help' ? help : tour(...numbersIn(args[0] === '-s' ? args[1] : '1 1'));
  const result = await gradeModel(batch(main), tours, 'import argparse');
  expect(result).toMatchObject({ status: 'graded', codes: ['start-as-arguments'] });
});

test('arguments that have no message are known by their names in the source', async () => {
  const source =
    'int method = atoi(argv[1]); int col = atoi(argv[2]); int size = atoi(argv[3]); int row = atoi(argv[4]);';
  const main = ({ args: [method, column, size, row] }) =>
    method === '2' && size === '8' ? tour(row, column) : CRASH;
  const result = await gradeModel(batch(main), tours, source);
  expect(result).toMatchObject({ status: 'graded', codes: ['start-as-arguments', 'asks-size'] });
});

test('arguments whose names say nothing are known by their place, and a choice by what it is compared with', async () => {
  const source = `String how = args[0]; int n = parseInt(args[1]); int pa = parseInt(args[2]); int pb = parseInt(args[3]);
    if (how.equals("p")) plain();
    else if (how.equals("q")) warnsdorff();`;
  const main = ({ args: [how, size, ...start] }) => (how + size === 'q8' ? tour(...start) : CRASH);
  expect(accepted(await gradeModel(batch(main), tours, source))).toBe(true);
});

test('a second file holds the goal, written like the start', async () => {
  function main({ args, files }) {
    const [start, goal] = args.map((name) => files[name]);
    return goal === '1,2,3\n4,5,6\n7,8,0\n' ? path(start) : `${start}\nDone.`;
  }
  const source = 'new Board(readFile(args[0]), readFile(args[1])); line.split(",")';
  expect(accepted(await gradeModel(batch(main), puzzles, source))).toBe(true);
});

test('a program that is silent without a flag is given it', async () => {
  function* model({ args }) {
    const tiles = [];
    while (tiles.length < 9) tiles.push(yield 'Tile: ');
    return args[0] === '-steps' ? path(tiles.join(' ')) : '';
  }
  const source = 'argparse; add_argument("-cost"); add_argument("-steps")';
  expect(accepted(await gradeModel(model, puzzles, source))).toBe(true);
});

test('of the methods that an argument offers, the one that does best is marked', async () => {
  function main({ args: [method, name], files }) {
    if (!files[name]) return 'usage: solve <first|second> <file>';
    const tiles = files[name].slice(2);
    return method === 'first' && tiles.startsWith('0 8') ? TIMEOUT : path(tiles);
  }
  expect(accepted(await gradeModel(batch(main), puzzles, 'open(sys.argv[2])'))).toBe(true);
});

test.for([
  ['3\n1,2,3\n4,0,6\n7,5,8\n', /^3\n((\d,\d,\d\n){3})$/],
  ['3 3\n1 2 3\n4 0 6\n7 5 8\n', /^3 3\n((\d \d \d\n){3})$/],
  ['123406758\n', /^(\d{9})\n$/],
  ['1 2 3\n4 9 6\n7 5 8\n', /^(([1-9] [1-9] [1-9]\n){3})$/],
])('a file that the source names may have to hold %j', async ([, format]) => {
  const main = ({ files }) =>
    path(format.exec(files['data/board.txt'])[1].replace('9', '0').match(/\d/g).join(' '));
  const result = await gradeModel(batch(main), puzzles, 'open("data/board.txt"); if (tile == 9)');
  expect(accepted(result)).toBe(true);
  expect(result.codes).not.toContain('crash');
});

test("a prompt's example of one size shows how to type another", async () => {
  const both = await puzzleWith(
    'rubric: { answers: 100 }\ncases: ["1 2 3/4 0 6/7 5 8", "5 1 2 4/6 0 3 8/10 11 7 12/9 13 14 15"]',
  );
  const result = await gradeModel(function* () {
    const rows = JSON.parse(yield 'Board, e.g. [[1, 2, 3], [4, 5, 6], [7, 8, 0]]: ');
    return path(rows.map((row) => row.join(' ')).join('/'));
  }, both);
  expect(result).toMatchObject({ status: 'graded', score: 100 });
});

test.for([
  ['answer-on-stderr', (text) => ({ printed: 'Done.\n', stderr: text })],
  ['answer-in-file', (text) => ({ printed: 'Done.\n', files: { 'tour.txt': text } })],
])('%s is read, and noted', async ([code, give]) => {
  const result = await gradeModel(function* () {
    return give(tour(...numbersIn(yield 'Start: ')));
  }, tours);
  expect(accepted(result)).toBe(true);
  expect(result.codes).toContain(code);
});
