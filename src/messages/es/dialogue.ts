import type { dialogue as english } from '../en/dialogue.js';

export const dialogue: typeof english = {
  'not-understood':
    'Se {tries|probó|probaron} {tries} {tries|forma|formas} de darle un caso a este programa sin obtener respuestas que le correspondan, así que no tiene nota hasta que una persona lo ejecute. {given@not-understood.given}, {outcome@not-understood.outcome}. {stop@not-understood.stop}',
  'not-understood.given.typed': 'Con la entrada que indica la tarea ({typed})',
  'not-understood.given.nothing': 'Iniciado como indica la tarea',
  'not-understood.outcome.exited': 'terminó',
  'not-understood.outcome.waiting': 'se quedó esperando más',
  'not-understood.outcome.crash': 'se detuvo con un error',
  'not-understood.outcome.timeout': 'agotó el tiempo',
  'not-understood.outcome.memory-limit': 'agotó la memoria',
  'not-understood.outcome.output-limit': 'no dejó de imprimir',
  'not-understood.outcome.not-run': 'no se ejecutó',
  'not-understood.stop.prompt':
    'El intento que más avanzó, donde lo que se tecleó va entre «», llegó hasta "{prompt}".',
  'not-understood.stop.silent': 'En ningún intento pidió nada.',
  'not-understood.title': 'No se entendió su entrada',
  'not-understood.hint':
    'Es muy posible que el programa esté bien. Para que se califique al momento, lee la entrada como la describe la tarea.',
  'dialogue-unsure':
    'En {count} de los {total} casos la salida no responde a lo que se escribió. Puede que el programa espere su entrada de una forma que no se encontró, así que una persona debe revisar lo que se escribió y lo que se imprimió.',
  'dialogue-unsure.title': 'Puede que no se haya entendido su entrada',
  'cases-not-run':
    'No se {count|ejecutó|ejecutaron} {count} de los {total} casos, así que una persona debe decidir la nota.',
  'cases-not-run.title': 'Se ejecutaron muy pocos casos',
  'ignores-start':
    'El programa no lee el caso, o dio la misma respuesta de todas las formas en que se le ofreció uno. Esa respuesta se evaluó tal cual, y solo obtiene una parte de su crédito en cualquier otro caso.',
  'ignores-start.title': 'Ignora el caso',
  'ignores-start.rule': 'El programa debe responder al caso que recibe.',
  'ignores-start.hint': 'Lee el caso y pásalo a la rutina que lo resuelve.',
  'one-size-only':
    'El programa responde a los casos de tamaño {size}, pero no respondió a uno fácil de otro tamaño.',
  'one-size-only.title': 'Solo resuelve un tamaño',
  'one-size-only.rule': 'La tarea tiene casos de varios tamaños.',
  'one-size-only.hint': 'Lee el tamaño y úsalo donde el programa tiene ahora una constante.',
  'cannot-be-typed': 'Este caso no se puede escribir en la forma que lee el programa.',
  'cannot-be-typed.title': 'No puede leer algunos casos',
  'corner-is-stop':
    'Contando desde 0, esta esquina es también la señal de parada, así que no cuenta para la nota.',
  'off-its-board':
    'Este caso no está en el tablero de {rows}×{columns} del programa, así que no cuenta para la nota.',
  random:
    'El programa dio dos respuestas distintas a un mismo caso. Está permitido, pero otra ejecución puede dar otras respuestas.',
  'reads-to-end':
    'El programa solo responde cuando termina la entrada, así que cada caso se le dio de esa forma.',

  'asks-size': 'El programa pide el tamaño del tablero, así que se le indicó.',
  'asks-size.title': 'Pide el tamaño del tablero',
  'extra-question': 'El programa muestra un menú o pide algo además del caso, así que se le respondió.',
  'extra-question.title': 'Pide algo más que el caso',
  'asks-goal': 'El programa pide también la meta, así que se le dio.',
  'asks-gap': 'El programa pregunta dónde está el hueco, así que se le indicó.',
  'asks-file-name': 'El programa pide el nombre de un archivo, así que el caso se puso en uno.',
  'no-size-line': 'El programa recibió el tablero sin su tamaño.',
  'no-goal-read': 'El programa recibió el tablero sin la meta.',
  'no-file-argument': 'El programa se inició sin argumentos.',
  'number-per-line': 'El programa recibió un número en cada línea.',
  'one-line': 'El programa recibió todo el caso en una línea.',
  'other-separator': 'El programa recibió los números separados por comas, o sin separar.',
  'other-gap': 'El programa recibió su propio signo para la casilla vacía.',
  'start-as-arguments': 'El programa toma el caso como argumentos, así que se inició de esa forma.',
  'start-as-arguments.title': 'Toma el caso como argumentos',
  'start-in-file': 'El programa lee el caso de un archivo, así que se puso allí.',
  'start-in-file.title': 'Lee el caso de un archivo',
  'answer-in-file': 'El programa escribe su respuesta en un archivo, así que se leyó de allí.',
  'answer-in-file.title': 'Escribe la respuesta en un archivo',
  'answer-on-stderr': 'El programa imprime su respuesta en la salida de errores, así que se leyó de allí.',
  'answer-on-stderr.title': 'Responde en la salida de errores',
  'zero-based-input':
    'El programa cuenta las filas y las columnas desde 0. Sus respuestas se evaluaron tal como las pensó.',
  'zero-based-input.title': 'Lee el inicio contando desde 0',
  'column-first':
    'El programa toma el primer número como la columna. Sus respuestas se evaluaron tal como las pensó.',
  'column-first.title': 'Toma primero la columna',
  'rows-from-bottom':
    'El programa cuenta las filas desde abajo. Sus respuestas se evaluaron tal como las pensó.',
  'rows-from-bottom.title': 'Cuenta las filas desde abajo',
  'chess-input': 'El programa pide la casilla con una letra, como en e4, y así se le escribió.',
  'chess-input.title': 'Pide notación de ajedrez',
  'square-number':
    'El programa pide la casilla como un solo número, contado fila por fila, y así se le escribió.',
  'square-number.title': 'Pide el número de la casilla',
};
