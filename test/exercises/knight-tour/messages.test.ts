import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { knightTour } from '../../../src/exercises/knight-tour/index.js';
import { en } from '../../../src/messages/en/index.js';
import { es } from '../../../src/messages/es/index.js';
import { fixture } from '../../support/cli.js';

const released = readFileSync(fixture('outputs', 'tour-released-codes.txt'), 'utf8').trim().split('\n');

test.each(Object.entries({ en, es }))(
  'every code that a stored result may hold has words in %s',
  (locale, core) => {
    const catalog = { ...core, ...knightTour.messages[locale] };
    expect(released.filter((code) => !catalog[code])).toEqual([]);
  },
);
