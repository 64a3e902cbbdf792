import type { InputForm } from './form.js';
import { showLines } from './template.js';

/** Lines of text, typed as they are. In an id they are parted by ` | `. */
export function lines(): InputForm<string[]> {
  const words = (item: string[]): string[] => item.join(' ').trim().split(/\s+/);
  return {
    id: (item) => item.join(' | '),
    parse: (typed) => typed.split(/ \| |\r?\n/),
    values: (item) => ({ lines: item.join(' ') }),
    question: {
      topic: 'number',
      numbers: (item) => (words(item).every((word) => /^\d+$/.test(word)) ? words(item).map(Number) : []),
      spellings: [
        { name: 'as given', lines: (item) => item, cost: () => 0 },
        { name: 'a word each', lines: words, cost: () => 1, conventions: ['number-per-line'] },
        { name: 'one line', lines: (item) => [item.join(' ')], cost: () => 1, conventions: ['one-line'] },
      ],
    },
    facts: [],
    describe: (item) => [{ code: 'input.lines', values: { example: showLines(item) } }],
  };
}
