import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBoard, KNIGHT_OFFSETS } from '../../../../src/exercises/knight-tour/board.js';
import { findOneCycle } from '../../../../src/exercises/knight-tour/stored/cycle.js';
import { findStoredTours } from '../../../../src/exercises/knight-tour/stored/tables.js';
import { readSource } from '../../../../src/source/read-source.js';

const board = createBoard(8, 8);

function warnsdorff(start, on = board) {
  const path = [start];
  const free = (square) => on.jumps[square].filter((next) => !path.includes(next));
  while (free(path.at(-1)).length > 0) {
    path.push(
      free(path.at(-1)).reduce((best, next) => (free(next).length < free(best).length ? next : best)),
    );
  }
  return path;
}

function rowsOf(path, on = board, first = 1) {
  return Array.from({ length: on.rows }, (_, row) =>
    Array.from({ length: on.columns }, (_, column) => path.indexOf(row * on.columns + column) + first),
  );
}

async function inspect(language, text, on = board) {
  const { literals } = await readSource(language, [{ path: 'tour', text }]);
  return findStoredTours(literals, on);
}

const tour = warnsdorff(0);
const rows = rowsOf(tour);
const places = tour.map((square) => [square >> 3, square & 7]);
const steps = places
  .slice(1)
  .map(([row, column], index) => [row - places[index][0], column - places[index][1]]);
const ownOrder = [...KNIGHT_OFFSETS].sort();
const offsetIndexes = steps.map((step) => ownOrder.findIndex((offset) => `${offset}` === `${step}`));
const chessNames = places.map(([row, column]) => `${'abcdefgh'[column]}${8 - row}`);
const json = JSON.stringify;
const braces = (value) => json(value).replaceAll('[', '{').replaceAll(']', '}');
const lines = (items, write) => items.map(write).join('\n');
const inC = (body) => `int main() {\n${body}\n}`;
const inJava = (body) => `class T { public static void main(String[] a) {\n${body}\n} }`;

describe('a tour in the source is found', () => {
  test.each([
    ['a numbered board', 'c', inC(`int t[8][8] = ${braces(rows)};`)],
    ['a board numbered from 0', 'python', `\nt = ${json(rowsOf(tour, board, 0))}`],
    ['a board that ends in a dead end', 'python', `\nt = ${json(rowsOf(warnsdorff(19)))}`],
    [
      'a board for each start',
      'python',
      `\nt = {${lines(board.squares, (s) => `(${s >> 3}, ${s & 7}): ${json(rowsOf(warnsdorff(s)))},`)}}`,
    ],
    ['a row to a variable', 'c', inC(lines(rows, (row, index) => `int r${index}[8] = ${braces(row)};`))],
    ['a cell to a statement', 'c', inC(lines(places, ([r, c], index) => `t[${r}][${c}] = ${index + 1};`))],
    [
      'cells assigned row by row',
      'java',
      inJava(lines(rows.flat(), (n, at) => `t[${at >> 3}][${at & 7}] = ${n};`)),
    ],
    ['squares from 0', 'javascript', `\nconsole.log(${json(tour)});`],
    [
      'squares from 1',
      'pascal',
      `const\nt: array[1..64] of integer = (${tour.map((s) => s + 1)});\nbegin end.`,
    ],
    ['squares as two digits', 'python', `\nt = ${json(places.map(([r, c]) => 10 * r + c + 11))}`],
    [
      'the successor of each square',
      'python',
      `\nt = ${json(board.squares.map((s) => tour[tour.indexOf(s) + 1] ?? -1))}`,
    ],
    ['pairs', 'python', `\nt = [${places.map(([r, c]) => `(${r + 1}, ${c + 1})`)}]`],
    ['objects', 'javascript', `\nconsole.log([${places.map(([r, c]) => `{ row: ${r}, col: ${c} }`)}]);`],
    [
      'points added one by one',
      'java',
      inJava(lines(places, ([r, c]) => `path.add(new Point(${r}, ${c}));`)),
    ],
    [
      'rows apart from columns',
      'cpp',
      inC(lines([0, 1], (side) => `int p${side}[64] = ${braces(places.map((p) => p[side]))};`)),
    ],
    ['chess names in a list', 'python', `\nt = ${json(chessNames)}`],
    ['chess names run together', 'java', inJava(`String t = "${chessNames.join('').toUpperCase()}";`)],
    ['steps', 'python', `\nt = ${json(steps)}`],
    ['differences', 'python', `\nt = ${json(steps.map(([down, right]) => 8 * down + right))}`],
    ['indexes into its own offsets', 'python', `d = ${json(ownOrder)}\nt = ${json(offsetIndexes)}`],
    ['those indexes as digits', 'python', `d = ${json(ownOrder)}\nt = "${offsetIndexes.join('')}"`],
    ['one long string', 'python', `\nprint("""${lines(rows, (row) => row.join(' '))}""")`],
    ['a template string', 'javascript', `\nconsole.log(\`${lines(rows, (row) => row.join('\t'))}\`);`],
    ['print statements', 'java', inJava(lines(rows, (row) => `System.out.println("${row.join('\\t')}");`))],
    [
      'labelled rows',
      'cpp',
      inC(lines(rows, (row, at) => `std::cout << "${8 - at} |${row.join('|')}|" << std::endl;`)),
    ],
    ['arguments of printf', 'c', inC(lines(rows, (row) => `printf("${'%3d'.repeat(8)}\\n", ${row});`))],
    ['writeln', 'pascal', `begin\n${lines(rows, (row) => `writeln('${row.join(' ')}');`)}\nend.`],
    ['a macro', 'c', `\n#define TOUR ${braces(tour)}\nint main() { int t[] = TOUR; }`],
  ])('%s', async (_, language, text) => {
    expect(await inspect(language, text)).toMatchObject([
      { code: 'stored-answers', review: true, values: { sign: 'source', file: 'tour', line: 2 } },
    ]);
  });

  test('on another board', async () => {
    const wide = createBoard(5, 6);
    const text = `t = ${json(rowsOf(warnsdorff(0, wide), wide))}`;
    expect(await inspect('python', text, wide)).toHaveLength(1);
    expect(await inspect('python', text)).toEqual([]);
  });
});

describe('an honest table is not a stored tour', () => {
  const sample = lines(rows, (row) => row.join(' '));
  const everyOffset = (square) => KNIGHT_OFFSETS.map((_, index) => board.jumps[square][index] ?? -1);
  test.each([
    ['the eight offsets', 'python', `d = ${json(KNIGHT_OFFSETS)}`],
    ['an order of offsets for each start', 'python', `d = ${json(board.squares.map(() => KNIGHT_OFFSETS))}`],
    ['an accessibility table', 'c', inC(`int a[64] = ${braces(board.jumps.map((jumps) => jumps.length))};`)],
    ['the jumps from each square', 'python', `j = ${json(board.jumps)}`],
    ['the same, padded', 'python', `j = ${json(board.squares.map(everyOffset))}`],
    ['the squares in order', 'python', `s = ${json(board.squares)}`],
    ['the names of the squares', 'python', `s = ${json([...chessNames].sort())}`],
    ['a sample in a comment', 'c', inC(`/* ${sample} */`)],
    ['a sample in a docstring', 'python', `"""${sample}"""\nprint(1)`],
    ['a table that is never compiled', 'c', inC(`#if 0\nint t[] = ${braces(tour)};\n#endif`)],
    ['a test that is never called', 'python', `def test():\n  assert solve() == ${json(rows)}\nprint(1)`],
  ])('%s', async (_, language, text) => {
    expect(await inspect(language, text)).toEqual([]);
  });

  test('nor is any shuffle of the squares, or any table of small numbers', () => {
    const tables = fc.oneof(
      fc.shuffledSubarray(board.squares, { minLength: 64 }),
      fc.array(fc.integer({ min: -2, max: 8 }), { minLength: 64, maxLength: 200 }),
    );
    fc.assert(
      fc.property(
        tables,
        (numbers) => findStoredTours([{ file: 'a', line: 1, numbers }], board).length === 0,
      ),
    );
  });
});

describe('tours that are all one cycle', () => {
  const honest = board.squares.map((start) => warnsdorff(start));
  const cycle = honest.find((path) => path.length === 64 && board.jumps[path[0]].includes(path[63]));
  const from = (path, at) => [...path.slice(at), ...path.slice(0, at)];
  const rotations = cycle.map((_, at) => from(at % 2 ? cycle : cycle.toReversed(), at));

  test('are found, in either direction', () => {
    expect(findOneCycle(rotations, board)).toMatchObject([
      { code: 'stored-answers', values: { sign: 'cycle' } },
    ]);
  });

  test("are not Warnsdorff's, nor one tour printed for every start, nor too few to tell", () => {
    for (const paths of [honest, honest.map(() => cycle), rotations.slice(0, 2)]) {
      expect(findOneCycle(paths, board)).toEqual([]);
    }
  });
});
