import type { Catalogs } from '../../../messages/words.js';

const en = {
  'criterion.method': 'Method',
  'criterion.conventions': 'Conventions',
  'deduction.numbered-from-zero': 'the moves are numbered from 0',
  'deduction.move-list': 'it prints a list instead of the board',
  'deduction.start-as-mark': 'the start has a mark instead of the number 1',
  'deduction.only-marks': 'it marks the squares without numbering them',
  'deduction.other-board-size': 'the board is of another size',
  'method-ignored':
    'The program finds {full} full {full|tour|tours}, but its moves show little sign of the assigned rule.',
  'method-ignored.title': 'Full tours without the method',
  'method-ignored.rule': 'The assignment asks for one method, not only for a tour.',
  'method-ignored.hint': 'Let the rule choose each move, and backtrack only when it gets stuck.',
  'no-board-when-stuck':
    'Every board printed is a full tour, and {count} of the {total} starts {count|has|have} none. The knight probably gets stuck there, which the rule allows, but without the board that cannot be checked.',
  'no-board-when-stuck.title': 'Seems to print no board when stuck',
  'refuses-edge': 'No start along one edge of the board gets a board, as when those starts are refused.',
  'refuses-edge.title': 'Seems to refuse the starts on an edge',
  'refuses-edge.hint': 'Does your test of the start let in the first and the last row and column?',
  'stored-answers': '{sign@stored-answers.sign}{place}',
  'stored-answers.title': 'Tours look stored',
  'stored-answers.sign.source': 'A ready-made tour is written in the source: ',
  'stored-answers.sign.cycle': 'Every tour is the same closed tour, entered at another square.',
  'stored-answers.rule':
    'The program must work out each tour from its start square. A person will check this.',
  'tour.reason.too-little': 'These points need at least one legal tour of {half} squares or more.',
  'tour.reason.partial-credit':
    'A legal beginning earns a part: {percent}% of the square of the share of the board that it covers.',
  'tour.reason.dead-end-credit':
    'A fair dead end earns {percent}% of a case, and no other unfinished tour earns more.',
  'tour.reason.not-closed-credit': 'A full tour that does not close earns {percent}% of a case.',
  'tour.reason.wrong-start-credit':
    'A tour from another square than the one asked keeps {percent}% of what it would earn.',
  'tour.reason.no-first-move-credit': 'A tour that lacks its move 1 keeps {percent}% of what it would earn.',
  'tour.reason.no-rule': 'There is no rule for single moves to judge, so this follows the answers.',
  'tour.reason.conventions':
    'Input and output as the assignment asks. Each convention that is broken costs a part, once.',
  'tour.reason.method-kept': 'The rule was kept at each of the {choices} moves where it mattered.',
  'tour.reason.method-departures':
    '{departures} of the {choices} moves where the rule mattered {departures|breaks|break} it ({percent}%). Each 1% costs 4% of these points.',
  'tour.reason.method-ignored':
    'The tours seem to be found some other way, so these points wait at 0 for a person to decide.',
  'tour.reason.method-excused':
    '{excused} {excused|departure is|departures are} excused: no move that the rule allowed could have finished the tour.',
  'tour.reason.method-short':
    'No tour that was judged is legal for {half} squares, so {percent}% of these points can be earned.',
  'tour.reason.method-cut-off':
    'A board that a search was still trying when it was stopped is not judged here: that leaves out {count}.',
};

const es: typeof en = {
  'criterion.method': 'Método',
  'criterion.conventions': 'Convenciones',
  'deduction.numbered-from-zero': 'los movimientos se numeran desde 0',
  'deduction.move-list': 'imprime una lista en lugar del tablero',
  'deduction.start-as-mark': 'la casilla inicial lleva una marca en lugar del número 1',
  'deduction.only-marks': 'marca las casillas sin numerarlas',
  'deduction.other-board-size': 'el tablero es de otro tamaño',
  'method-ignored':
    'El programa encuentra {full} {full|recorrido completo|recorridos completos}, pero sus movimientos apenas reflejan la regla pedida.',
  'method-ignored.title': 'Recorridos completos sin el método',
  'method-ignored.rule': 'La tarea pide un método concreto, no solo un recorrido.',
  'method-ignored.hint': 'Deja que la regla elija cada movimiento, y retrocede solo cuando se atasque.',
  'no-board-when-stuck':
    'Todos los tableros impresos son recorridos completos, y en {count} de los {total} inicios no hay ninguno. Es probable que ahí el caballo se quede sin salida, cosa que la regla permite, pero sin el tablero no se puede comprobar.',
  'no-board-when-stuck.title': 'Parece no imprimir el tablero al atascarse',
  'refuses-edge':
    'Ningún inicio de uno de los bordes obtiene un tablero, como cuando se rechazan esos inicios.',
  'refuses-edge.title': 'Parece rechazar los inicios de un borde',
  'refuses-edge.hint': 'Al validar el inicio, ¿admites la primera y la última fila y columna?',
  'stored-answers': '{sign@stored-answers.sign}{place}',
  'stored-answers.title': 'Los recorridos parecen guardados',
  'stored-answers.sign.source': 'Hay un recorrido ya resuelto escrito en el código: ',
  'stored-answers.sign.cycle':
    'Todos los recorridos son el mismo recorrido cerrado, empezado en otra casilla.',
  'stored-answers.rule':
    'El programa debe calcular cada recorrido a partir de su casilla inicial. Lo revisará una persona.',
  'tour.reason.too-little': 'Estos puntos requieren al menos un recorrido válido de {half} casillas o más.',
  'tour.reason.partial-credit':
    'Un comienzo válido obtiene una parte: el {percent} % del cuadrado de la fracción del tablero que cubre.',
  'tour.reason.dead-end-credit':
    'Quedarse sin salida siguiendo la regla vale el {percent} % de un caso, y ningún otro recorrido incompleto vale más.',
  'tour.reason.not-closed-credit': 'Un recorrido completo que no se cierra vale el {percent} % de un caso.',
  'tour.reason.wrong-start-credit':
    'Un recorrido desde una casilla distinta de la pedida conserva el {percent} % de lo que valdría.',
  'tour.reason.no-first-move-credit':
    'Un recorrido sin el movimiento 1 conserva el {percent} % de lo que valdría.',
  'tour.reason.no-rule':
    'No hay una regla de cada movimiento que evaluar, así que esto sigue a las respuestas.',
  'tour.reason.conventions':
    'Entrada y salida como las pide la tarea. Cada convención incumplida cuesta una parte, una sola vez.',
  'tour.reason.method-kept': 'La regla se cumplió en los {choices} movimientos en que importaba.',
  'tour.reason.method-departures':
    '{departures} de los {choices} movimientos en que la regla importaba la {departures|incumple|incumplen} ({percent} %). Cada 1 % cuesta el 4 % de estos puntos.',
  'tour.reason.method-ignored':
    'Los recorridos parecen obtenerse de otra forma, así que estos puntos quedan en 0 hasta que decida una persona.',
  'tour.reason.method-excused':
    'Se {excused|disculpa|disculpan} {excused} {excused|desviación|desviaciones}: ningún movimiento permitido por la regla podía completar el recorrido.',
  'tour.reason.method-short':
    'Ningún recorrido evaluado es válido durante {half} casillas, así que se puede obtener el {percent} % de estos puntos.',
  'tour.reason.method-cut-off':
    'Aquí no se evalúa un tablero que una búsqueda aún probaba al ser detenida: eso deja fuera {count}.',
};

export const markingMessages: Catalogs = { en, es };
