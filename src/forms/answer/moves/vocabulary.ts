/** Names for up, down, left and right. A list keeps to one set, which is how `D` is down in one and right in another. */
export type Names = readonly [string, string, string, string];

const LANGUAGES: Record<string, { words: Names[]; letters: Names[] }> = {
  en: {
    words: [
      ['up upward upwards', 'down downward downwards', 'left', 'right'],
      ['north', 'south', 'west', 'east'],
    ],
    letters: [
      ['u', 'd', 'l', 'r'],
      ['n', 's', 'w o', 'e'],
    ],
  },
  es: {
    words: [
      [
        'arriba arr sube subir subo',
        'abajo aba abj baja bajar bajo',
        'izquierda izquierdo izq izda izqda',
        'derecha derecho der dcha drcha',
      ],
      ['norte', 'sur', 'oeste', 'este'],
    ],
    letters: [
      ['a s', 'b', 'i', 'd'],
      ['a ar', 'ab', 'i iz', 'd de'],
    ],
  },
  pt: {
    words: [
      ['cima acima sobe subir', 'baixo abaixo desce descer', 'esquerda esq', 'direita dir'],
      ['norte', 'sul', 'oeste', 'leste'],
    ],
    letters: [['c', 'b', 'e', 'd']],
  },
  fr: {
    words: [
      ['haut monter', 'bas descendre', 'gauche', 'droite'],
      ['nord', 'sud', 'ouest', 'est'],
    ],
    letters: [['h', 'b', 'g', 'd']],
  },
  signs: { words: [['↑ ⬆', '↓ ⬇', '← ⬅', '→ ➡']], letters: [['^', 'v', '<', '>']] },
};

export const WORDS: readonly Names[] = Object.values(LANGUAGES).flatMap(({ words }) => words);
export const LETTERS: readonly Names[] = Object.values(LANGUAGES).flatMap(({ letters }) => letters);

/** Articles come and go with the direction: "hacia arriba", "a la derecha". */
const ARTICLES = ['la', 'el', 'to', 'the', 'en', 'le'];
const NOT_CAPTION = new Set([...ARTICLES, ...[...WORDS, ...LETTERS].flat().join(' ').split(' ')]);

/** Lower case, without accents. */
export function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The words of a text, less single letters and the names of moves. */
export function captionWords(text: string): string[] {
  return (fold(text).match(/\p{L}{2,}/gu) ?? []).filter((word) => !NOT_CAPTION.has(word));
}
