import type { Catalog } from '../../../messages/words.js';

export const taskEs: Catalog = {
  title: 'El recorrido del caballo',
  'verdict.dead-end': 'Callejón sin salida',
  'tour.kind.open': 'recorrido',
  'tour.kind.closed': 'recorrido cerrado',

  'option.board': 'filas por columnas, como 5x6, o una figura, como xxxx/x..x/xxxx',
  'option.method': 'la regla de los movimientos: warnsdorff, de-moivre, roget, euler o any',
  'option.tieBreak': 'el desempate de Warnsdorff: free, centre, handout o los ocho desplazamientos en orden',
  'option.closed': 'el recorrido debe terminar a un salto de caballo de su inicio',
  'option.seed': 'la semilla del azar en los recorridos de referencia',
  'option.deadEndCredit': 'el valor, de 0 a 1, de un recorrido que sigue la regla y queda atrapado',

  'tour.bad-board':
    '«{board}» no es un tablero. Indica filas por columnas, como 5x6, o dibuja una figura con x para cada casilla y . para cada hueco.',
  'tour.bad-board-size': 'Un tablero tiene entre 1 y {limit} filas y columnas; este es de {rows}×{columns}.',
  'tour.bad-shape-sign':
    'La fila {row} de la figura contiene «{sign}». Dibuja cada casilla con una x y cada hueco con un punto.',
  'tour.ragged-shape':
    'La fila {row} de la figura tiene {found} {found|posición|posiciones} y la fila 1 tiene {expected}. Rellena los huecos con puntos; los espacios no cuentan.',
  'tour.bad-order':
    'El desempate es free, centre, handout o los ocho desplazamientos (filas, columnas) en orden, como «{example}».',
  'tour.order-lacks-offset':
    'El desempate debe incluir una vez cada uno de los ocho desplazamientos, y falta {offset}.',
  'tour.tie-break-needs-warnsdorff':
    'El desempate es propio del método warnsdorff; con {method}, déjalo en free.',
  'tour.de-moivre-does-not-apply':
    'El método de De Moivre no se aplica a este tablero: necesita un rectángulo de al menos 5×5, con un centro dentro del anillo.',
  'tour.roget-does-not-apply':
    'El método de Roget no se aplica a este tablero: pone letras a los cuatro cuadrantes de un tablero completo de 8×8.',
  'tour.from-needs-euler': 'Solo el método de Euler continúa un tablero sin terminar: añade --method euler.',
  'tour.from-unreadable': 'En ese texto no hay ningún tablero de {rows}×{columns} que continuar.',
  'tour.from-illegal':
    'El tablero que hay que continuar es ilegal en el movimiento {move}; knightmark verify muestra por qué.',

  'tour.statement.task':
    'Escribe un programa que lleve un caballo de ajedrez por un tablero de {rows} filas y {columns} columnas de modo que visite exactamente una vez cada una de las {total} casillas. El caballo avanza dos casillas en un eje y una en el otro.',
  'tour.statement.shape':
    'El tablero tiene huecos: el caballo puede saltar por encima de ellos, pero no caer en ellos. Fila por fila, con una x para cada casilla y un punto para cada hueco, es así: {shape}',
  'tour.statement.closed':
    'El recorrido debe ser cerrado: su última casilla está a un salto de caballo de la primera.',
  'tour.statement.warnsdorff':
    'Sigue la regla de Warnsdorff: para cada casilla libre al alcance, cuenta sus salidas, es decir, las casillas libres a las que el caballo podría seguir desde ella, y salta a la que tenga menos.',
  'tour.statement.de-moivre':
    'Sigue la regla de De Moivre: quédate en el anillo exterior del tablero, de dos casillas de ancho, y salta a una casilla del centro solo cuando no haya ninguna casilla libre del anillo al alcance. Entre las casillas que la regla permite, elige como quieras.',
  'tour.statement.roget':
    'Sigue la regla de Roget. Rotula cada cuadrante de 4×4 del tablero con las filas LEAP, APLE, ELPA y PAEL. Visita las 16 casillas de la letra inicial, después todas las de otra letra, y así sucesivamente, alternando consonantes y vocales. Entre las casillas que la regla permite, elige como quieras.',
  'tour.statement.euler':
    'Usa el método de Euler. Avanza al azar hasta que el caballo quede atrapado. Siempre que un extremo del camino esté a un salto de una casilla interior, invertir el tramo que hay entre ambos da al camino un extremo nuevo: hazlo para incorporar las casillas que faltan y, después, para cerrar el recorrido. Si te quedas sin opciones, empieza de nuevo. El método no deja huella en el tablero terminado, así que solo se comprueba que el recorrido sea cerrado.',
  'tour.statement.any': 'Usa el método que quieras: solo se comprueba el recorrido.',
  'tour.statement.ties-free': 'Resuelve los empates como quieras.',
  'tour.statement.ties-centre':
    'En caso de empate, elige la casilla más alejada, en línea recta, del centro del tablero. Si siguen empatadas, vale cualquiera.',
  'tour.statement.ties-order':
    'En caso de empate, elige el primer movimiento según este orden de desplazamientos (filas hacia abajo, columnas hacia la derecha): {order}',
  'tour.statement.dead-end':
    'La regla puede llevar a un callejón sin salida. Si ocurre, imprime el tablero tal como esté, con 0 en las casillas sin visitar: obtiene todos los puntos. También puedes usar vuelta atrás y apartarte de la regla cuando ninguno de los movimientos que permite lleve a un recorrido completo.',
  'tour.statement.dead-end-costs':
    'La regla puede llevar a un callejón sin salida. Un tablero que acaba así, con 0 en las casillas sin visitar, obtiene el {percent} % de los puntos. Para completar el recorrido puedes usar vuelta atrás y apartarte de la regla cuando ninguno de los movimientos que permite lleve a un recorrido completo.',
  'tour.statement.backtrack':
    'La regla por sí sola rara vez cierra un recorrido, así que usa vuelta atrás. Puedes apartarte de la regla cuando ninguno de los movimientos que permite lleve a un recorrido cerrado.',
  'tour.statement.no-tour':
    'Si no existe ningún recorrido desde una casilla, indícalo y pasa a la siguiente.',

  'no-tour-schwenk-odd':
    'Un tablero de {rows}×{columns} no tiene recorridos cerrados, por el teorema de Schwenk: los dos lados son impares, así que un color tiene una casilla más que el otro, y un recorrido cerrado alterna los colores.',
  'no-tour-schwenk-narrow':
    'Un tablero de {rows}×{columns} no tiene recorridos cerrados, por el teorema de Schwenk: no los hay cuando el lado corto mide 1, 2 o 4.',
  'no-tour-schwenk-three':
    'Un tablero de {rows}×{columns} no tiene recorridos cerrados, por el teorema de Schwenk: no los hay en 3×4, 3×6 ni 3×8.',
  'no-tour-colour-of-start':
    'Ningún recorrido empieza en {start}, por su color: cada salto cambia de color, y solo {same} {same|casilla tiene|casillas tienen} este color, frente a {other} del otro.',
  'no-tour-colour-count':
    'Este tablero no tiene ningún {kind@tour.kind}: cada salto cambia de color, y hay {same} {same|casilla|casillas} de un color y {other} del otro.',
  'no-tour-inner-line':
    'Ningún recorrido empieza en {start}, una casilla interior de un tablero de cuatro casillas de ancho: desde allí el caballo debe alternar casillas interiores y exteriores a la vez que alterna colores, así que solo llega a las exteriores de un color.',
  'no-tour-unreachable':
    'Ningún {kind@tour.kind} empieza en {start}: una búsqueda por todas las casillas que el caballo puede alcanzar desde allí nunca llega a {square}.',
  'no-tour-exhausted':
    'Ningún {kind@tour.kind} empieza en {start}: una búsqueda exhaustiva descartó todos los caminos.',
  'search-gave-up':
    'La búsqueda desde {start} agotó su presupuesto sin encontrar un recorrido ni demostrar que no existe. Puede que con otra --seed lo encuentre.',
  'reference-departs':
    'Desde esta casilla no se encontró ningún recorrido que siga la regla en todos los movimientos; este se aparta de ella {count} {count|vez|veces}.',

  'tour.part.ring': 'el anillo',
  'tour.part.centre': 'el centro',
  'tour.part.L': 'la letra L',
  'tour.part.E': 'la letra E',
  'tour.part.A': 'la letra A',
  'tour.part.P': 'la letra P',
  'tour.step.warnsdorff':
    'El movimiento 1 está en {start}. En cada uno de los siguientes se indican las casillas libres al alcance, con sus salidas entre paréntesis.',
  'tour.step.only': 'Movimiento {move}: {square}, la única casilla libre al alcance.',
  'tour.step.fewest': 'Movimiento {move}: {square}, la de menos salidas entre {options}',
  'tour.step.tie': 'Movimiento {move}: {square}, una de las de menos salidas entre {options}',
  'tour.step.detour':
    'Movimiento {move}: {square}, porque la búsqueda no encontró ningún recorrido por la de menos salidas entre {options}',
  'tour.step.backtracking':
    'Los movimientos se encontraron con vuelta atrás: cuando una casilla no llevaba a ninguna parte, se probó la siguiente mejor.',
  'tour.step.loops':
    'Aquí la vuelta atrás es demasiado lenta, así que primero se asignan dos saltos a cada casilla, lo que cubre el tablero con circuitos separados.',
  'tour.step.loops-join':
    'Los circuitos vecinos intercambian saltos y se funden de dos en dos, hasta que queda una sola pieza.',
  'tour.step.loops-number': 'Esa pieza es el recorrido, numerado desde {start}.',
  'tour.step.de-moivre':
    'Quédate en el anillo exterior, de dos casillas de ancho, y entra en el centro solo cuando no haya ninguna casilla libre del anillo al alcance.',
  'tour.step.roget':
    'Rotula cada cuadrante con las filas LEAP, APLE, ELPA y PAEL, y termina una letra antes de pasar a otra, alternando consonantes y vocales.',
  'tour.step.single': 'Movimiento {first}, en {part@tour.part}: {squares}',
  'tour.step.stretch': 'Movimientos {first} a {last}, en {part@tour.part}: {squares}',
  'tour.step.euler':
    'Avanza al azar hasta quedar atrapado y después invierte tramos del camino para mover sus extremos. El tablero terminado no conserva huella de ello, así que la única regla del método es que el recorrido sea cerrado.',
  'tour.step.euler-walk':
    'Avanza {added} {added|casilla|casillas}, hasta {end}: el camino ya tiene {length}.',
  'tour.step.euler-reverse':
    'El extremo, {end}, está a un salto de {pivot}: al invertir las {squares} casillas que siguen a {pivot}, el extremo pasa a ser {newEnd}.',
  'tour.step.euler-trapped': 'Sin opciones con {length} casillas: se empieza de nuevo.',
  'tour.step.euler-closed': 'Los extremos, {first} y {end}, están a un salto: el recorrido es cerrado.',
  'tour.step.euler-renumber': 'Se numera desde {start}.',
  'tour.step.euler-gave-up':
    'Las inversiones de Euler agotaron su presupuesto en este tablero, así que el recorrido se encontró de otra manera.',
};
