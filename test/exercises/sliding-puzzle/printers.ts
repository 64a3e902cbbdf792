import { sizeOf } from '../../../reference/sliding-puzzle/board.js';
import { rowsOf } from '../../../src/exercises/sliding-puzzle/rules.js';

/** Prints a board's rows, given the gap's mark and how to join a row's cells. */
const rows = (gap, join) => (board) =>
  rowsOf(board).map((row, index) =>
    join(
      row.map((tile) => String(tile || gap)),
      index,
    ),
  );
const spaced = (gap) => rows(gap, (cells) => cells.join(' '));
const trailing = (gap, after) => rows(gap, (cells) => cells.map((cell) => cell + after).join(''));
const padded = (gap, width) => rows(gap, (cells) => cells.map((cell) => cell.padStart(width)).join(''));
const barred = (gap) => rows(gap, (cells) => `| ${cells.map((cell) => cell.padStart(2)).join(' | ')} |`);
const ruled = (lines, rule) => [rule, ...lines.flatMap((line) => [line, rule])];

const apart = (print) => (boards) =>
  boards.map((board, step) => `${print(board, step).join('\n')}\n`).join('\n');
const together = (print) => (boards) => `${boards.flatMap(print).join('\n')}\n`;
const beside = (print, between) => (boards) =>
  print(boards[0])
    .map((_, row) => boards.map((board) => print(board)[row]).join(between(row)))
    .join('\n');

/** Ways in which programs print a list of boards, of any size. */
export const PRINTERS = {
  plain: apart(spaced('0')),
  'no blank lines': together(spaced('0')),
  'no blank lines, gap a space': together(trailing(' ', ' ')),
  'gap -1': apart(spaced('-1')),
  'gap X': apart(spaced('X')),
  'gap b': apart(spaced('b')),
  'gap #': apart(spaced('#')),
  'gap .': apart(spaced('.')),
  'gap -': apart(spaced('-')),
  'gap []': apart(spaced('[]')),
  'gap □': apart(spaced('□')),
  'gap __, padded': apart(padded('__', 3)),
  'gap --, padded': apart(padded('--', 3)),
  'gap null': apart(spaced('null')),
  'gap n²': apart((board) => spaced(board.length)(board)),
  'gap a space, not aligned': apart(trailing(' ', ' ')),
  'gap nothing, not aligned': apart(trailing('', ' ')),
  'gap a space, padded': apart(padded(' ', 4)),
  'gap a space, lines trimmed': apart((board) => padded(' ', 3)(board).map((line) => line.trimEnd())),
  'gap a space, to the left': apart(rows(' ', (cells) => cells.map((cell) => cell.padEnd(3)).join(''))),
  tabs: apart(trailing('0', '\t')),
  'tabs, gap nothing': apart(trailing('', '\t')),
  'zero padding': apart(rows('0', (cells) => cells.map((cell) => cell.padStart(2, '0')).join(' '))),
  commas: apart(rows('0', (cells) => cells.join(','))),
  hyphens: apart(rows('0', (cells) => cells.join('-'))),
  'a list a row': apart(rows('0', (cells) => `[${cells.join(', ')}]`)),
  'a list of strings a row': apart(rows(' ', (cells) => `['${cells.join("', '")}']`)),
  'brackets round each': apart(rows(' ', (cells) => cells.map((cell) => `[${cell}]`).join(''))),
  numpy: apart((board) => padded('0', 3)(board).map((line, row) => `${row ? ' ' : '['}[${line}]`)),
  table: apart((board) => ruled(barred(' ')(board), `+${'----+'.repeat(sizeOf(board))}`)),
  'table, no blank lines': together((board) => ruled(barred('0')(board), '-'.repeat(16))),
  'double spaced': apart((board) => spaced('0')(board).map((line) => `${line}\n`)),
  arrows: together((board) => [...spaced('0')(board), '  |', "  \\'/"]),
  'size lines': together((board) => [sizeOf(board), ...padded('0', 3)(board)]),
  'step numbers alone': together((board, step) => [step, ...spaced('0')(board)]),
  captions: together((board, step) => [`Paso ${step}: g=${step} h=3 f=${step + 3}`, ...spaced('0')(board)]),
  'caption on the first row': apart((board, step) =>
    spaced('0')(board).map((line, row) => (row ? line : `Paso ${step}: ${line}`)),
  ),
  'cost beside a row': apart((board, step) =>
    spaced('0')(board).map((line, row) => (row === 1 ? `${line}    cost = ${step}` : line)),
  ),
  'row labels': apart(rows('0', (cells, row) => `Fila ${row + 1}: ${cells.join(' ')}`)),
  colours: apart(rows('\u001b[31m0\u001b[0m', (cells) => cells.join(' '))),
  CRLF: (boards) => apart(spaced('0'))(boards).replaceAll('\n', '\r\n'),
  'screen cleared': together((board) => ['\u001b[H\u001b[2J', ...spaced('0')(board)]),
  'a line each': together((board) => [board.join(' ')]),
  'a line each, gap a space': together((board) => [board.map((tile) => tile || ' ').join(' ')]),
  'counts that touch the boards': (boards) =>
    `${boards.length - 1} 57\n${together(spaced('0'))(boards)}8 120 3\n12 40\n`,
  'a line each, numbered': together((board, step) => [`${step}: (${board.join(', ')})`]),
  'a line each, numbered with a dot': together((board, step) => [`${step}. ${board.join(' ')}`]),
  'a line each, with costs': together((board, step) => [`Step ${step} ${board.join(',')} cost ${step}`]),
  'a line each, nested': together((board) => [JSON.stringify(rowsOf(board))]),
  'a line each, slashes': together((board) => [spaced('_')(board).join(' / ')]),
  'one list of lists': (boards) => JSON.stringify(boards),
  'one line with arrows': (boards) => boards.map((board) => board.join(' ')).join(' -> '),
  'side by side': beside(padded('0', 3), (row) => (row === 1 ? '  =>  ' : '      ')),
};

/** Ways that need every tile to be one digit. */
export const SMALL_PRINTERS = {
  'digits together': apart(rows('0', (cells) => cells.join(''))),
  'digits together, gap a space': together(rows(' ', (cells) => cells.join(''))),
  'digits together, gap _': apart(rows('_', (cells) => cells.join(''))),
  'a string each': together((board, step) => [`Estado ${step}: ${board.join('')}`]),
  'a string each, gap a space': together((board) => [board.map((tile) => tile || ' ').join('')]),
  'a string each, gap b': together((board) => [board.map((tile) => tile || 'b').join('')]),
  'strings of rows': together((board) => [rows('0', (cells) => cells.join(''))(board).join(' ')]),
  'a list of strings': (boards) => `[${boards.map((board) => board.join('')).join(', ')}]`,
};
