import { fold } from '../../../reader/fold.js';

/** Names for up, down, left and right. A list keeps to one set, which is how `D` is down in one and right in another. */
export type Names = readonly [string, string, string, string];

export const WORDS: readonly Names[] = [
  ['up upward upwards', 'down downward downwards', 'left', 'right'],
  [
    'arriba arr sube subir subo',
    'abajo aba abj baja bajar bajo',
    'izquierda izquierdo izq izda izqda',
    'derecha derecho der dcha drcha',
  ],
  ['cima acima sobe subir', 'baixo abaixo desce descer', 'esquerda esq', 'direita dir'],
  ['haut monter', 'bas descendre', 'gauche', 'droite'],
  ['north', 'south', 'west', 'east'],
  ['norte', 'sur sul', 'oeste', 'este leste'],
  ['nord', 'sud', 'ouest', 'est'],
  ['↑ ⬆', '↓ ⬇', '← ⬅', '→ ➡'],
];

export const LETTERS: readonly Names[] = [
  ['u', 'd', 'l', 'r'],
  ['n', 's', 'w o', 'e'],
  ['a s', 'b', 'i', 'd'],
  ['a ar', 'ab', 'i iz', 'd de'],
  ['c', 'b', 'e', 'd'],
  ['h', 'b', 'g', 'd'],
  ['^', 'v', '<', '>'],
];

/** Articles come and go with the direction: "hacia arriba", "a la derecha". */
const ARTICLES = ['la', 'el', 'to', 'the', 'en', 'le'];
const NOT_CAPTION = new Set([...ARTICLES, ...[...WORDS, ...LETTERS].flat().join(' ').split(' ')]);

const SEARCH_WORD = /visit|explor|expan|genera|gerad|closed|cerrad|fechad|trace|traza|debug|trying|probando/;
const PATH_WORD = /solu|path|camino|caminho|chemin|ruta|\d/;

/** The words of a text, less single letters and the names of moves. */
export function captionWords(text: string): string[] {
  return (fold(text).match(/\p{L}{2,}/gu) ?? []).filter((word) => !NOT_CAPTION.has(word));
}

/** Such as "visited boards:", and not "visited: 12", which may stand above the answer. */
export function announcesSearch(folded: string): boolean {
  return SEARCH_WORD.test(folded) && !PATH_WORD.test(folded);
}
