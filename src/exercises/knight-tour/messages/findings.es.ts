import type { Catalog } from '../../../messages/words.js';

const NUMBERING = 'Cada casilla lleva un número, desde el 1, en el orden en que se visita.';
const JUMP = 'El caballo avanza dos casillas en un eje y una en el otro.';
const EVERY_SQUARE = 'Un recorrido visita las {total} casillas.';
const IN_RANGE = 'Los movimientos se numeran del 1 al {total}.';

export const findingsEs: Catalog = {
  'nothing-printed.rule':
    'Imprime el tablero: {rows} {rows|fila|filas} de {columns} {columns|número|números}.',
  'nothing-printed.hint': '¿Llamas a la rutina que imprime el tablero?',

  'not-a-jump':
    'El movimiento {previous} está en {from} y el {move} en {square}: a {rows} {rows|fila|filas} y {columns} {columns|columna|columnas} de distancia.',
  'not-a-jump.rule': JUMP,
  'not-a-jump.hint':
    '¿Cada uno de tus ocho desplazamientos combina un 1 con un 2, y escribes cada número en la casilla a la que saltó el caballo?',
  'not-a-jump.title': 'Da un salto que no es de caballo',
  'jump-wraps':
    'El movimiento {move} va de {from} a {square}, como si el caballo saliera por un borde y entrara por el otro.',
  'jump-wraps.rule': 'El caballo no puede salir del tablero.',
  'jump-wraps.hint': '¿Compruebas la fila y la columna, contra los dos bordes, antes de usar una casilla?',
  'jump-wraps.title': 'Salta a través del borde',
  'number-repeated': 'El número {move} aparece en {count} casillas; las primeras son {square} y {other}.',
  'number-repeated.rule': NUMBERING,
  'number-repeated.hint':
    '¿Aumenta el contador después de cada movimiento, y borras del tablero los intentos anteriores?',
  'number-repeated.title': 'Repite un número',
  'number-skipped':
    'El movimiento {previous} está en {from}, pero ninguna casilla tiene el número {move}, aunque hay números mayores.',
  'number-skipped.rule': NUMBERING,
  'number-skipped.hint':
    '¿Aumenta dos veces el contador, o vuelve el caballo a una casilla visitada y la sobrescribe?',
  'number-skipped.title': 'Se salta un número',
  'no-first-move': 'Ninguna casilla tiene el número 1.',
  'no-first-move.rule': 'La casilla inicial es el movimiento 1.',
  'no-first-move.hint': '¿Escribes un 1 en la casilla inicial, y cuenta desde entonces como visitada?',
  'no-first-move.title': 'Le falta el movimiento 1',
  'number-out-of-range': 'La casilla {square} tiene el número {number}.',
  'number-out-of-range.rule': IN_RANGE,
  'number-out-of-range.hint': '¿Inicializas el tablero y el contador antes de cada recorrido?',
  'number-out-of-range.title': 'Imprime un número fuera de rango',
  'number-one-too-many': 'La casilla {square} tiene el número {number}, uno más que el total de casillas.',
  'number-one-too-many.rule': IN_RANGE,
  'number-one-too-many.hint': '¿Da tu bucle una vuelta de más? La casilla inicial ya es el movimiento 1.',
  'number-one-too-many.title': 'Cuenta un movimiento de más',
  'lands-off-board': 'El movimiento {move} va a {square}, que no es una casilla del tablero.',
  'lands-off-board.rule': 'El caballo no puede salir del tablero.',
  'lands-off-board.hint':
    '¿Compruebas que la casilla existe antes de saltar a ella, también cuando no quedan movimientos?',
  'lands-off-board.title': 'Se sale del tablero',
  'square-revisited': 'El movimiento {move} vuelve a {square}, que ya se visitó en el movimiento {earlier}.',
  'square-revisited.rule': 'Un recorrido visita cada casilla una sola vez.',
  'square-revisited.hint':
    '¿Marcas cada casilla como visitada, y paras cuando no hay ninguna libre al alcance?',
  'square-revisited.title': 'Visita una casilla dos veces',

  'wrong-start': 'El recorrido debía empezar en {start}, pero su movimiento 1 está en {square}.',
  'wrong-start.rule':
    'El movimiento 1 va en la casilla indicada: primero la fila y luego la columna, con 1,1 arriba a la izquierda.',
  'wrong-start.hint':
    '¿Sale la primera casilla de los dos números leídos, restando 1 si tus índices empiezan en 0?',
  'wrong-start.title': 'Empieza en otra casilla',
  'not-closed':
    'El recorrido termina en {square}, que no está a un salto de caballo de la casilla inicial, {start}.',
  'not-closed.rule': 'Un recorrido cerrado termina a un salto de caballo de su primera casilla.',
  'not-closed.hint':
    'Cuando el tablero se llena, ¿compruebas el salto de vuelta al inicio y sigues buscando si no lo hay?',
  'not-closed.title': 'No cierra el recorrido',
  'stops-early':
    'El recorrido se detiene en el movimiento {move}, en {square}, con {left} {left|casilla|casillas} sin visitar, aunque podía seguir por {next}.',
  'stops-early.rule': EVERY_SQUARE,
  'stops-early.hint':
    '¿Qué hace que termine tu bucle? Debe seguir mientras el caballo tenga algún movimiento.',
  'stops-early.title': 'Se detiene antes del final',
  'gets-stuck':
    'El caballo queda atrapado en el movimiento {move}, en {square}, con {left} {left|casilla|casillas} sin visitar.',
  'gets-stuck.rule': EVERY_SQUARE,
  'gets-stuck.title': 'Queda atrapado',
  'fair-dead-end':
    'El caballo siguió la regla y llegó a un callejón sin salida en el movimiento {move}, en {square}, con {left} {left|casilla|casillas} sin visitar. La regla no siempre completa el recorrido, así que esto no resta puntos.',
  'dead-end-costs':
    'El caballo siguió la regla y llegó a un callejón sin salida en el movimiento {move}, en {square}, con {left} {left|casilla|casillas} sin visitar.',
  'dead-end-costs.rule': 'En esta tarea solo un recorrido por las {total} casillas obtiene todos los puntos.',
  'dead-end-costs.hint':
    'Cuando el caballo queda atrapado, ¿puede tu programa deshacer movimientos y probar otra casilla?',
  'dead-end-costs.title': 'Acaba en un callejón sin salida',
  'deciding-tie':
    'Lo decidió un empate: en el movimiento {move}, desde {from}, la regla valoraba igual {square} y {other}. El caballo fue a {square}; por {other} la regla permite completar el recorrido.',
  'rightly-no-tour':
    'Ningún {kind@tour.kind} empieza en {start}, así que lo correcto es terminar sin dar uno.',

  'not-fewest-onward':
    'El movimiento {move} va de {from} a {square}, que tiene {onward} {onward|salida libre|salidas libres}; {better} tiene {fewest}.',
  'not-fewest-onward.rule': 'Regla de Warnsdorff: salta a la casilla libre que tenga menos salidas libres.',
  'not-fewest-onward.hint':
    'Imprime las salidas que tu programa cuenta para cada casilla libre en el movimiento {move}: ¿obtiene {fewest} para {better}?',
  'not-fewest-onward.title': 'Se aparta de la regla de Warnsdorff',
  'tie-not-farthest':
    'El movimiento {move} va de {from} a {square}, que empata con {better}, más alejada del centro.',
  'tie-not-farthest.rule':
    'En esta tarea el empate lo gana la casilla más alejada, en línea recta, del centro del tablero.',
  'tie-not-farthest.hint':
    'Cuando hay empate, ¿comparas las distancias al centro exacto, que puede quedar entre casillas?',
  'tie-not-farthest.title': 'Desempata de otra manera',
  'tie-out-of-order':
    'El movimiento {move} va de {from} a {square}, que empata con {better}, anterior en el orden indicado.',
  'tie-out-of-order.rule':
    'En esta tarea el empate lo gana el primer movimiento según el orden de desplazamientos indicado, así que el recorrido debe coincidir con el de referencia.',
  'tie-out-of-order.hint':
    '¿Están tus desplazamientos en ese orden, y cambias el mejor movimiento solo por otro con estrictamente menos salidas?',
  'tie-out-of-order.title': 'Desempata en otro orden',
  'leaves-ring':
    'El movimiento {move} va de {from} a {square}, en el centro, aunque {better}, en el anillo exterior, está libre.',
  'leaves-ring.rule':
    'Regla de De Moivre: quédate en el anillo exterior, de dos casillas de ancho, y salta al centro solo cuando no haya ninguna casilla libre del anillo al alcance.',
  'leaves-ring.hint': '¿Miras todas las casillas del anillo al alcance antes que las del centro?',
  'leaves-ring.title': 'Sale del anillo antes de tiempo',
  'leaves-letter':
    'El movimiento {move} va de {from} (letra {letter}) a {square} (letra {taken}), cuando aún {left|queda|quedan} {left} {left|casilla libre|casillas libres} de la letra {letter}.',
  'leaves-letter.rule':
    'Regla de Roget: visita todas las casillas de una letra y después las de otra, alternando consonantes y vocales.',
  'leaves-letter.hint': '¿Te limitas a los movimientos de la misma letra hasta visitar todas sus casillas?',
  'leaves-letter.title': 'Cambia de letra antes de tiempo',
  'departures-excused':
    '{count} {count|movimiento se aparta|movimientos se apartan} de la regla sin restar puntos: ninguno de los que la regla permitía allí lleva a un recorrido completo.',

  'picks-most-onward': 'Los movimientos son los de un programa que elige la casilla con más salidas.',
  'picks-most-onward.hint': '¿Está al revés la comparación con la que te quedas con la mejor casilla?',
  'picks-most-onward.title': 'Elige la casilla con más salidas',
  'takes-first-free':
    'Los movimientos son los de un programa que toma el primer movimiento libre de su lista, sean cuales sean los demás.',
  'takes-first-free.hint':
    '¿Comparas todos los movimientos libres antes de elegir, y usas después el que elegiste?',
  'takes-first-free.title': 'Toma el primer movimiento libre',
  'counts-on-empty-board':
    'Los movimientos son los de un programa que cuenta las salidas como si el tablero estuviera vacío.',
  'counts-on-empty-board.hint': 'Al contar las salidas de una casilla, ¿descartas las casillas ya visitadas?',
  'counts-on-empty-board.title': 'Cuenta sobre el tablero vacío',
  'lacks-offset':
    'El caballo nunca usa el desplazamiento {offset} (filas, columnas), ni siquiera cuando es el mejor.',
  'lacks-offset.hint': '¿Tiene tu tabla ocho desplazamientos distintos, y recorre tu bucle los ocho?',
  'lacks-offset.title': 'Le falta uno de los ocho saltos',
  'wrong-offset':
    'En {count} recorridos el primer salto que no es de caballo tiene la misma forma: {rows} {rows|fila|filas} y {columns} {columns|columna|columnas}.',
  'wrong-offset.hint': '¿Hay un desplazamiento mal escrito en tu tabla? Cada uno combina un 1 con un 2.',
  'wrong-offset.title': 'Tiene un desplazamiento mal escrito',
  'skips-dead-square':
    'El caballo pasa por alto una casilla libre sin salidas, y la última casilla de un recorrido nunca tiene ninguna.',
  'skips-dead-square.hint':
    '¿Puede tu programa elegir una casilla con 0 salidas, y llega tu bucle hasta el último movimiento?',
  'skips-dead-square.title': 'Evita una casilla sin salidas',
  'ends-one-short': 'El caballo se detiene cuando solo falta la última casilla, aunque la tiene al alcance.',
  'ends-one-short.hint': '¿Termina tu bucle un movimiento antes de tiempo?',
  'ends-one-short.title': 'Le falta el último movimiento',
  'start-not-marked':
    'Los números empiezan a un salto de caballo de la casilla inicial, como ocurre cuando esta no se marca.',
  'start-not-marked.hint': '¿Escribes un 1 en la casilla inicial antes de elegir el primer salto?',
  'start-not-marked.title': 'No marca la casilla inicial',
  'start-overwritten':
    'El caballo sale de la casilla inicial, pero más tarde vuelve a ella como si estuviera libre.',
  'start-overwritten.hint': 'Cuando compruebas si una casilla está libre, ¿cuentas la inicial como visitada?',
  'start-overwritten.title': 'Vuelve a la casilla inicial',
};
