import { inspect } from 'node:util';
import { describe, expect, it } from 'vitest';
import { createBoard } from '../../../src/exercises/knight-tour/board.js';
import { CHESSBOARD, fullTour, numbersOf, plainBoard, readTour, rowsOf, walk } from './tours.js';

const START = 20;
const PATH = fullTour(CHESSBOARD, START);
const TOUR = numbersOf(CHESSBOARD, PATH);
const ROWS = rowsOf(CHESSBOARD, TOUR);
const plain = (cells = TOUR) => plainBoard(CHESSBOARD, cells);
const pad = (cell, width = 2) => String(cell).padStart(width);
const lines = (format) => `${ROWS.map(format).join('\n')}\n`;
const cells = (format) =>
  lines((row, index) => row.map((cell, column) => format(cell, index, column)).join(''));
const upTo = (last, empty = 0) => TOUR.map((step) => (step <= last ? step : empty));
const frames = (format) => PATH.map((_, step) => format(step + 1)).join('');
const read = (text, start = START, habits = undefined) => readTour(text, CHESSBOARD, start, habits);
const EXITS = CHESSBOARD.jumps.map((jumps) => jumps.length);

const LAYOUTS = {
  'console.log of the matrix': inspect(ROWS),
  'console.log of each row': lines((row) => inspect(row)),
  'console.log of a flat array': inspect(TOUR),
  'indented JSON': JSON.stringify({ start: [3, 5], board: ROWS }, null, 2),
  'console.table': `│ (index) │ 0  │ 1  │ 2  │ 3  │ 4  │ 5  │ 6  │ 7  │\n├─────────┼────┤\n${lines((row, index) => `│ ${index}       │ ${row.map((cell) => String(cell).padEnd(2)).join(' │ ')} │`)}`,
  'NumPy scalars in lists': lines((row) => `[${row.map((cell) => `np.int64(${cell})`).join(', ')}]`),
  'lists of strings': lines((row) => `['${row.join("', '")}']`),
  'Pascal reals': cells((cell) => ` ${cell.toExponential(6).toUpperCase()}`),
  'decimal commas': cells((cell) => `${pad(cell, 4)},0`),
  'dashes alone between cells': lines((row) => row.join('-')),
  'colons between cells': lines((row) => `:${row.join(':')}:`),
  'underscores as padding': cells((cell) => `|_${String(cell).padStart(2, '_')}_`),
  'left-aligned with no separator': cells((cell) => String(cell).padEnd(2)),
  'all on one line': `Recorrido: ${TOUR.join(' ')}\n`,
  'one number to a line': `Tablero:\n${TOUR.join('\n')}\n`,
  'tall cells': lines(
    (row) =>
      `${'+----'.repeat(8)}+\n${'|    '.repeat(8)}|\n| ${row.map((cell) => pad(cell)).join(' | ')} |\n${'|    '.repeat(8)}|`,
  ),
  'shaded squares': cells((cell, row, column) =>
    (row + column) % 2 ? `░░${pad(cell)}░░` : `  ${pad(cell)}  `,
  ),
  'a star on the last square': cells((cell) => pad(cell === 64 ? '*64*' : cell, 5)),
  'brackets on the last square': cells((cell) => (cell === 64 ? '[64]' : ` ${pad(cell)} `)),
  'a knight beside the last number': cells((cell) => pad(cell === 64 ? '♞64' : cell, 4)),
  'a knight symbol': plain(upTo(63, '♞')),
  'a short word for the knight': plain(upTo(63, 'Kn')),
  'letters for the start and the end': plain(upTo(63, 'F').with(START, 'I')),
  'quadrants set apart': lines(
    (row, index) => `${index === 4 ? '\n' : ''}${row.slice(0, 4).join('\t')} || ${row.slice(4).join('\t')}`,
  ),
  'notes beside some rows': lines(
    (row, index) =>
      row.map((cell) => pad(cell, 3)).join('') + (['   Paso: 64', '   Fila 3, columna 5'][index] ?? ''),
  ),
  'a heading over each row': lines((row, index) => `Fila ${index + 1}:\n${row.join(' ')}`),
  'a log prefix': lines((row) => `2026-03-01 12:00:01 INFO ${row.join(' ')}`),
  'an assignment for each square': cells((cell, row, column) => `tablero[${row}][${column}] = ${cell}\n`),
  'a place before each number': cells((cell, row, column) => `(${row + 1},${column + 1})=${cell} `),
  'an unused row and column 0': `${'  0'.repeat(9)}\n${lines((row) => [0, ...row].map((cell) => pad(cell, 3)).join(''))}`,
  'a border of -1': [...Array(2).fill(Array(8).fill(-1)), ...ROWS, ...Array(2).fill(Array(8).fill(-1))]
    .map((row) => `${[-1, -1, ...row, -1, -1].map((cell) => pad(cell, 3)).join('')}\n`)
    .join(''),
  'counts right above it': `2 1 -1 -2 -2 -1 1 2\n${plain()}`,
  'captioned counts right above it': `${'Grados: 3 5 5 7 7 2 3 5\n'.repeat(21)}${plain()}`,
  'a megabyte of tracing first': `${'probando (3, 4) grado 5\n'.repeat(45_000)}${plain()}`,
  'a legend of the squares after it': `${plain()}\n${plain(CHESSBOARD.squares.map((square) => square + 1))}`,
  'visited flags after it': `${plain()}\n${plain(TOUR.map(() => 1))}`,
  'onward counts after each move': frames(
    (step) =>
      `${plain(upTo(step))}\n${plain(EXITS.map((exits, square) => (TOUR[square] <= step ? 0 : exits)))}\n`,
  ),
  'square numbers after it': `${plain()}Orden:\n${plain(PATH.map((square) => square + 1))}`,
  'most of its squares after it, as row and column digits': `${plain()}Orden:\n${plain(PATH.slice(0, 60).map((square) => 10 * (square >> 3) + (square % 8) + 11))}`,
  'the next prompt stuck to its last row': `Fila (1-8)${plain().trimEnd()}Escriba (i, j) 0, 0 para parar: `,
  'stars that touch the numbers': lines((row) => `*${row.map((cell) => pad(cell)).join('*')}*`),
  'a list beside it': lines(
    (row, index) => `${row.map((cell) => pad(cell, 3)).join('')}        ${index + 11} 3,5`,
  ),
  'lines of four pairs right under it': plain() + '(1,2) (3,3) (5,4) (7,5)\n'.repeat(15),
  'a counter after it': `${plain()}\n${plain(CHESSBOARD.squares.slice(1, 61))}`,
  'frames parted by a rule of their own marks': frames(
    (step) => `${plain(upTo(step, '-'))}- - - - - - - -\n`,
  ),
  'frames with no gap': frames((step) => plain(upTo(step, '.'))),
  'frames drawn over each other': frames((step) => `\u001b[H${plain(upTo(step))}`),
  'frames drawn by moving up': frames((step) => `${step > 1 ? '\u001b[8A' : ''}${plain(upTo(step))}`),
  'numbers placed on a drawn board': `\u001b[2J${plain(upTo(0, '.'))}${frames((step) => `\u001b[${(PATH[step - 1] >> 3) + 1};${3 * (PATH[step - 1] % 8) + 2}H${pad(step)}`)}`,
  'an X that moves with the knight': frames((step) => `${plain(upTo(step - 1).with(PATH[step - 1], 'X'))}\n`),
  'a last comma rubbed out': lines((row) => `[${row.join(', ')}, \b\b]`),
  'a progress line': `10%\r55%\r100%\r${plain()}`,
  'a clear after it': `${plain()}\u001b[2J\u001b[HOtra vez?`,
};

describe('a board', () => {
  it.each(Object.keys(LAYOUTS))('is read with %s', (name) => {
    expect(read(LAYOUTS[name])).toEqual({ answer: { numbers: TOUR }, findings: [] });
  });

  it.each(['None', 'null', '?', '·', '..', ''])('may show %j on squares not visited', (mark) => {
    const text = rowsOf(CHESSBOARD, upTo(30, mark)).map((row) => row.map((cell) => pad(cell, 5)).join(''));
    expect(read(text.join('\n')).answer.numbers).toEqual(upTo(30));
  });

  it('may have blanks between tabs, or in lines that were trimmed', () => {
    const rows = rowsOf(CHESSBOARD, upTo(57, ''));
    expect(read(rows.map((row) => row.join('\t')).join('\n')).answer.numbers).toEqual(upTo(57));
    expect(read(plain(upTo(57, '')).replace(/ +$/gm, '')).answer.numbers).toEqual(upTo(57));
  });

  it.each([12, 20, 35, 57])('may have blanks and a prompt on its first row, after %i moves', (last) => {
    const prompt = 'Escriba la posición inicial del caballo (i, j) 0, 0 para parar: ';
    const tabbed = rowsOf(CHESSBOARD, upTo(last, '')).map((row) => `${row.join('\t')}\t\n`);
    for (const board of [plain(upTo(last, '')), tabbed.join('')]) {
      expect(read(prompt + board + prompt).answer.numbers).toEqual(upTo(last));
    }
  });

  it('is read at 100×100', () => {
    const board = createBoard(100, 100);
    const numbers = numbersOf(board, walk(board, 0));
    for (const format of [(row) => row.join(' '), (row) => row.map((cell) => pad(cell, 5)).join('')]) {
      expect(readTour(rowsOf(board, numbers).map(format).join('\n'), board, 0).answer.numbers).toEqual(
        numbers,
      );
    }
  });
});

describe('at the end of a long output', () => {
  const flood = `${plain(upTo(30))}\n`.repeat(700);
  const swapped = TOUR.map((step) => ({ 10: 40, 40: 10 })[step] ?? step);
  const elsewhere = plain(numbersOf(CHESSBOARD, fullTour(CHESSBOARD, 0)));

  it.each([
    ['a whole tour', plain()],
    ['a tour and then a broken one', `${plain()}\n${plain(swapped)}`],
    ['a tour and then a part of it', `${plain()}\n${plain(upTo(50))}`],
    ['a tour and then one that is cut short', `${plain()}\n${plain().slice(0, -25)}`],
    ['a tour from another square', elsewhere],
  ])('%s is read as it is in a short one', (_, ending) => {
    const { answer, findings } = read(`${plain(upTo(30))}\n${ending}`);
    const long = read(flood + ending);
    expect(long.answer).toEqual(answer);
    expect(long.findings.map(({ code }) => code)).toEqual(findings.map(({ code }) => code));
  });
});

describe('a board with holes', () => {
  const board = createBoard(6, 6, new Set([0, 5, 14, 30, 35]));
  const numbers = numbersOf(board, walk(board, 1));
  const withHoles = (mark) => numbers.map((step, square) => (board.holes.has(square) ? mark : step));

  it.each(['#', 'X', '', -1, 0, 99])('shows them as %j', (mark) => {
    expect(readTour(plainBoard(board, withHoles(mark)), board, 1).answer.numbers).toEqual(numbers);
  });

  it('leaves them out', () => {
    const text = rowsOf(board, withHoles('')).map((row) => row.filter((cell) => cell !== '').join(' '));
    expect(readTour(`Tour:\n${text.join('\n')}`, board, 1).answer.numbers).toEqual(numbers);
  });

  it('keeps the number of a move into one', () => {
    const printed = numbersOf(board, [1, 14, 22]);
    expect(readTour(plainBoard(board, printed), board, 1).answer.numbers).toEqual(printed);
  });
});

describe('the numbering', () => {
  const fromZero = (last, empty) => TOUR.map((step) => (step <= last ? step - 1 : empty));

  it('starts at 0 if the only 0 is a move from the 1, and the 1 is not on the asked square', () => {
    expect(read(plain(fromZero(64)))).toMatchObject({
      answer: { numbers: TOUR },
      findings: [{ code: 'numbered-from-zero' }],
    });
    expect(read(plain(fromZero(64)), PATH[1]).answer).toEqual({ numbers: fromZero(64) });
  });

  it('comes back as printed when the start was never marked', () => {
    expect(read(plain(fromZero(40, 0))).answer).toEqual({ numbers: fromZero(40, 0) });
  });

  it('follows the habit of the submission', () => {
    expect(read(plain(fromZero(40, 0)), START, ['numbered-from-zero']).answer).toEqual({
      numbers: upTo(40),
    });
    expect(read(plain(fromZero(64)), START, []).answer.numbers).toEqual(fromZero(64));
  });

  it.each(['K', 'S', 'I', '*'])('may begin at the first jump, with %s on the start', (mark) => {
    for (const last of [64, 40]) {
      expect(read(plain(fromZero(last, 0).with(START, mark)))).toMatchObject({
        answer: { numbers: upTo(last) },
        findings: [{ code: 'start-as-mark' }],
      });
    }
  });

  it('keeps a letter on another start than the one asked', () => {
    expect(read(plain(fromZero(41, 0).with(START, 'K')), 0).answer.numbers).toEqual(upTo(41));
  });

  it('takes a last symbol for an empty square, and a last X for either', () => {
    expect(read(plain(upTo(63, '*')))).toEqual({
      answer: { numbers: upTo(63) },
      findings: [],
    });
    expect(read(plain(upTo(63, 'X')))).toMatchObject({
      answer: { numbers: TOUR },
      alternative: { numbers: upTo(63) },
    });
  });
});

describe('with no answer', () => {
  const withRow = (row) => plain().split('\n').with(2, row).join('\n');
  const small = createBoard(5, 5);
  const large = createBoard(9, 9);

  it.each([
    ['nothing-printed', ' \n', {}],
    ['no-board', 'Recorrido completo: 64 casillas.\n', {}],
    ['short-row', withRow(ROWS[2].slice(1).join(' ')), { outputLine: 3, count: 7 }],
    ['joined-numbers', withRow(ROWS[2].join(' ').replace(' ', '')), { joined: `${ROWS[2][0]}${ROWS[2][1]}` }],
    ['joined-numbers', lines((row) => row.join('')), { outputLine: 1, count: 1 }],
    ['long-row', withRow([...ROWS[2], 5].join(' ')), { outputLine: 3, count: 9 }],
    ['wrong-row-count', plain().split('\n').slice(1).join('\n'), { count: 7 }],
    [
      'wrong-row-count',
      `${plain()}\n${plain().split('\n').slice(0, 7).join('\n')}`,
      { outputLine: 10, count: 7 },
    ],
    [
      'other-board-size',
      plainBoard(small, numbersOf(small, fullTour(small, 0))),
      { seenRows: 5, seenColumns: 5 },
    ],
    [
      'other-board-size',
      plainBoard(large, numbersOf(large, fullTour(large, 0))),
      { seenRows: 9, seenColumns: 9 },
    ],
    ['empty-board', plain(upTo(0)), {}],
    ['only-marks', plain(upTo(0, '.').fill('X', 0, 30)), {}],
    ['only-marks', `${plain(upTo(1))}\n${plain(TOUR.map(() => 1))}`, {}],
    ['only-tables', plain(EXITS), {}],
  ])('the finding is %s (%#)', (code, text, values) => {
    const reading = read(text);
    expect(reading.answer).toBeUndefined();
    expect(reading.findings).toMatchObject([{ code, values }]);
  });

  it('a tour on another board gives its shape, and a part of the right board does not', () => {
    expect(read(plainBoard(small, numbersOf(small, fullTour(small, 0)))).otherShape).toEqual({
      rows: 5,
      columns: 5,
    });
    const corner = ROWS.slice(0, 7).map((row) => row.slice(0, 7).join(' '));
    expect(read(corner.join('\n')).otherShape).toBeUndefined();
  });
});
