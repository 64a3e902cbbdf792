import fc from 'fast-check';
import iconv from 'iconv-lite';
import { rowsOf } from './tours.js';

/** What comes before the cells of a row, between them and after them, and the rule that may lie between rows. */
const FRAMES = [
  ['', ' ', '', '-'],
  [' ', ' ', '', '='],
  ['', ' ', ' ', '- '],
  ['     ', '   ', '', '_'],
  ['', '\t', '\t', '-'],
  ['\t', '\t', '', '*'],
  ['|', '|', '|', '+--'],
  ['| ', ' | ', ' |', '|----'],
  ['', ' | ', '', '-'],
  ['|', '||', '|', '-'],
  ['| ', ' | | ', ' |', '-'],
  ['| ', ' ', ' |', '-'],
  ['║', '│', '║', '──┼'],
  ['[', '][', ']', '-'],
  ['[', '] [', '] ', '-'],
  ['[', ', ', ']', '-'],
  ['', ',', ',', '-'],
  ['', ';', '', '-'],
  ['{ ', ', ', ' },', '-'],
  ['(', ') (', ')', '-'],
  ['', ' - ', '', '='],
  ['! ', ' ! ', ' !', '~'],
  ['# ', ' # ', ' #', '#'],
  ['', '', '', '-'],
];

const HEADINGS = [
  '',
  'Escriba la posición inicial del caballo (i, j) 0, 0 para parar: ',
  'Fila (1-8): Columna (1-8): ',
  'Enter row and column > ',
  'Tarea 4, grupo 02, 2026\nTablero de 8 x 8\n',
  '*** KNIGHT TOUR ***\n-------------------\n\n',
  '1) Jugar\n2) Salir\nOpción: \n',
  '3 5\n',
  'x = \ny = \n',
  'Start i, j (0, 0 to stop): \n',
  'Start i, j (0, 0 to stop): ',
];
const FOOTINGS = [
  '',
  '\n',
  'Tiempo: 0.003 s\n',
  '64\n',
  '\nOtra vez (1 = sí, 0 = no)? ',
  'Inicio (i, j), 0 0 para parar: ',
];

export const layout = fc.record({
  frame: fc.constantFrom(...FRAMES),
  padding: fc.constantFrom('right', 'right', 'left', 'zeros', 'none', 'float'),
  unvisited: fc.constantFrom('0', '0', '-1', '.', '**', '--', '_', 'X', ''),
  between: fc.constantFrom('', '', '', 'blank', 'two blanks', 'rule'),
  rowLabel: fc.constantFrom('', '', '', 'from 0', 'from 1', 'down', 'words', 'letters', 'right', 'both'),
  columnLabels: fc.constantFrom('', '', '', 'above', 'below', 'both', 'letters'),
  heading: fc.constantFrom(...HEADINGS),
  footing: fc.constantFrom(...FOOTINGS),
  emptyFirst: fc.boolean(),
  colours: fc.boolean(),
  lineEnd: fc.constantFrom('\n', '\n', '\r\n', '\r'),
  encoding: fc.constantFrom('utf8', 'utf8', 'utf16le', 'cp850'),
});

/** A board as a program with this layout would print it. */
export function print(board, numbers, style) {
  const empty = style.emptyFirst
    ? `${table(
        board,
        numbers.map(() => 0),
        style,
      )}\n\n\n`
    : '';
  const text = style.heading + empty + table(board, numbers, style) + style.footing;
  return iconv.encode(text.replaceAll('\n', style.lineEnd), style.encoding);
}

/** Whether a person could read the layout: cells that touch or are blank need columns of one width. */
export function isLegible({ frame, padding, unvisited, heading, emptyFirst }, board, numbers) {
  const [, separator] = frame;
  if (separator === '') {
    if (!['right', 'zeros'].includes(padding) || unvisited === '' || board.squares.length > 99) return false;
  }
  if (unvisited !== '' || !numbers.includes(0)) return true;
  const isShifted = !emptyFirst && /[^\n]$/.test(heading);
  if (/[|│,;[(]/.test(separator) && frame[0] !== '') return true;
  const usedColumns = new Set(numbers.flatMap((step, square) => (step > 0 ? square % board.columns : [])));
  const isMostlyFull = 4 * Math.max(...numbers) > 3 * numbers.length && usedColumns.size === board.columns;
  return padding !== 'none' && !isShifted && isMostlyFull;
}

function table(board, numbers, style) {
  const [left, separator, right, rule] = style.frame;
  const width = Math.max(2, String(board.squares.length).length) + (style.padding === 'float' ? 2 : 0);
  const pad = (text) =>
    style.padding === 'none' ? text : text[style.padding === 'left' ? 'padEnd' : 'padStart'](width);
  const cell = (step, column) => {
    let text = step === 0 ? style.unvisited : String(step);
    if (style.padding === 'zeros' && /^\d/.test(text)) text = text.padStart(width, '0');
    if (style.padding === 'float' && /\d/.test(text)) text += '.0';
    return style.colours ? `\u001b[${41 + (column % 2)};1m${pad(text)}\u001b[0m` : pad(text);
  };
  const rows = rowsOf(board, numbers).map((row, index) => {
    const [before, after] = rowLabels(style.rowLabel, index, board.rows);
    return before + left + row.map(cell).join(separator) + right + after;
  });
  const ruleLine = rule.repeat(rule.length > 1 ? board.columns : 3 * board.columns);
  const gap = { '': '\n', blank: '\n\n', 'two blanks': '\n\n\n', rule: `\n${ruleLine}\n` }[style.between];
  const body =
    style.between === 'rule' ? `${ruleLine}\n${rows.join(gap)}\n${ruleLine}\n` : `${rows.join(gap)}\n`;

  const label = (_, column) =>
    pad(style.columnLabels === 'letters' ? String.fromCharCode(97 + column) : String(column + 1));
  const indent = (rowLabels(style.rowLabel, 0, board.rows)[0] + left).replace(/[^\t]/g, ' ');
  const labels = `${indent}${Array.from({ length: board.columns }, label).join(separator.replace(/[^\t]/g, ' '))}\n`;
  const above = ['above', 'both', 'letters'].includes(style.columnLabels) ? labels : '';
  return above + body + (['below', 'both'].includes(style.columnLabels) ? labels : '');
}

function rowLabels(kind, index, rows) {
  const number = (value) => String(value).padStart(2);
  return {
    '': ['', ''],
    'from 0': [`${number(index)}  `, ''],
    'from 1': [`${number(index + 1)}: `, ''],
    down: [`${number(rows - index)} | `, ''],
    words: [`Fila ${number(index + 1)}: `, ''],
    letters: [`${String.fromCharCode(65 + index)}  `, ''],
    right: ['', `  ${index + 1}`],
    both: [`${number(rows - index)}  `, `  ${rows - index}`],
  }[kind];
}
