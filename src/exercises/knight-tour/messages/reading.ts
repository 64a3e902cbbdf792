import type { Catalog, Catalogs } from '../../../messages/words.js';

// Where the tour can say more than the words of the form `path`.

const en: Catalog = {
  'nothing-printed': 'Your program printed nothing.',
  'nothing-printed.title': 'Prints nothing',
  'nothing-printed.rule': 'Print the board: {rows} {rows|row|rows} of {columns} {columns|number|numbers}.',
  'nothing-printed.hint':
    'Is the routine that prints the board called, and does it write to standard output?',
  'no-board.hint': 'Print the board every time, even when the knight gets stuck.',
  'empty-board.hint':
    'Do you print the board after the tour, and is it the same matrix that the tour fills in?',
  'only-marks.rule': 'Number the squares from 1 to {squares}, in the order that the knight visits them.',
  'only-marks.hint': 'Store the move’s number in each square, and add 1 to it after every jump.',
  'only-tables.title': 'Prints a table, no tour',
  'only-tables.rule': 'Number the squares from 1 to {squares}, in the order that the knight visits them.',
  'only-tables.hint': 'Are you printing the counts of onward moves in place of the move numbers?',
};

const es: Catalog = {
  'nothing-printed': 'Tu programa no imprimió nada.',
  'nothing-printed.title': 'No imprime nada',
  'nothing-printed.rule':
    'Imprime el tablero: {rows} {rows|fila|filas} de {columns} {columns|número|números}.',
  'nothing-printed.hint': '¿Llamas a la rutina que imprime el tablero? ¿Escribe en la salida estándar?',
  'no-board.hint': 'Imprime siempre el tablero, aunque el caballo se quede sin salida.',
  'empty-board.hint':
    '¿Imprimes el tablero después del recorrido? ¿Es la misma matriz que llena el recorrido?',
  'only-marks.rule': 'Numera las casillas de 1 a {squares}, en el orden en que las visita el caballo.',
  'only-marks.hint': 'Guarda en cada casilla el número del movimiento y súmale 1 después de cada salto.',
  'only-tables.title': 'Imprime una tabla, sin recorrido',
  'only-tables.rule': 'Numera las casillas de 1 a {squares}, en el orden en que las visita el caballo.',
  'only-tables.hint':
    '¿Estás imprimiendo cuántas salidas tiene cada casilla en vez del número de movimiento?',
};

export const readingMessages: Catalogs = { en, es };
