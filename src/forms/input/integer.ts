import { InputError } from '../../messages/errors.js';
import type { InputForm } from './form.js';

export interface IntegerInput {
  minimum?: number;
  maximum?: number;
}

/** One whole number, such as the size of a board. */
export function integer({ minimum = 0, maximum = 1_000_000 }: IntegerInput = {}): InputForm<number> {
  return {
    id: String,
    parse(typed) {
      const text = typed.normalize('NFKC').trim();
      const n = Number(text);
      if (/^[+-]?\d+$/.test(text) && n >= minimum && n <= maximum) return n;
      throw new InputError('input.integer.malformed', { typed: typed.slice(0, 40), minimum, maximum });
    },
    values: (n) => ({ n }),
    question: {
      topic: 'number',
      numbers: (n) => [n],
      spellings: [{ name: 'number', lines: (n) => [`${n}`], cost: () => 0 }],
    },
    facts: [],
    describe: (n) => [{ code: 'input.integer', values: { example: n } }],
  };
}
