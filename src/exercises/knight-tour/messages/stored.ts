import type { Catalogs } from '../../../messages/words.js';

/** `stored-answers` has a `sign`: `source` for a tour written in the source, `cycle` for tours that are all one. */
export const storedMessages: Catalogs = {
  en: {
    'stored-answers': '{sign@stored-answers.sign}{place}',
    'stored-answers.title': 'Tours look stored',
    'stored-answers.sign.source': 'A ready-made tour is written in the source: ',
    'stored-answers.sign.cycle': 'Every tour is the same closed tour, entered at another square.',
    'stored-answers.rule':
      'The program must work out each tour from its start square. A person will check this.',
  },
  es: {
    'stored-answers': '{sign@stored-answers.sign}{place}',
    'stored-answers.title': 'Los recorridos parecen guardados',
    'stored-answers.sign.source': 'Hay un recorrido ya resuelto escrito en el código: ',
    'stored-answers.sign.cycle':
      'Todos los recorridos son el mismo recorrido cerrado, empezado en otra casilla.',
    'stored-answers.rule':
      'El programa debe calcular cada recorrido a partir de su casilla inicial. Lo revisará una persona.',
  },
};
