import { plainText } from '../../reader/terminal.js';
import { fault } from '../../results/finding.js';
import { NEAR_TIE } from './choose.js';
import type { AnswerForm, Reading } from './form.js';

export interface ValuesOptions {
  /** How many numbers are wanted, from the end of the output. By default, all. */
  last?: number;
}

/** Digits with the points and commas between them. After a letter or a digit, a dash is no sign. */
const NUMERAL = /(?:(?<![\p{L}\d-])[-−])?(?:(?<![\p{L}\d.])\.)?\d+(?:[.,]\d+)*(?:e[-+]?\d+)?/giu;
const ONE_COMMA = /^-?\d+,\d+(?:e[-+]?\d+)?$/i;
const COMMA_THOUSANDS = /^-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;
const POINT_THOUSANDS = /^-?[1-9]\d{0,2}(?:(?:\.\d{3})+,\d+|(?:\.\d{3}){2,})$/;

/** What a comma between digits may be. A list is likely only where a decimal comma is not. */
const COMMAS = [
  { numbersOf: withDecimalComma, cost: 0 },
  { numbersOf: withThousands, cost: NEAR_TIE },
  { numbersOf: asList, cost: 2 * NEAR_TIE },
];

/** The numbers of an output, in order, whatever words stand around them. */
export function values({ last }: ValuesOptions = {}): AnswerForm<number[]> {
  return {
    read: (text) => readValues(plainText(text), last),
    print: (numbers) => `${numbers.join(' ')}\n`,
  };
}

function readValues(text: string, last: number | undefined): Reading<number[]> {
  if (text.trim() === '') return { candidates: [], instead: fault('nothing-printed') };
  const numerals = [...text.matchAll(NUMERAL)].map(({ 0: digits, index }) => ({
    digits: digits.replace('−', '-'),
    isPair: /^[([{][)\]}]$/.test(`${text[index - 1]}${text[index + digits.length]}`),
  }));
  if (numerals.length === 0) return { candidates: [], instead: fault('no-values') };

  const readings = COMMAS.map(({ numbersOf, cost }) => {
    const numbers = numerals.flatMap(({ digits, isPair }) => (isPair ? asList(digits) : numbersOf(digits)));
    return { answer: last ? numbers.slice(-last) : numbers, line: 1, cost };
  });
  const candidates = readings.filter(
    ({ answer }, index) =>
      answer.length >= (last ?? 1) &&
      readings.findIndex((each) => `${each.answer}` === `${answer}`) === index,
  );
  if (candidates.length > 0) return { candidates };
  const count = readings[0]?.answer.length ?? 0;
  return { candidates, instead: fault('too-few-values', { count, wanted: last ?? 1 }) };
}

function withDecimalComma(digits: string): number[] {
  if (ONE_COMMA.test(digits)) return [Number(digits.replace(',', '.'))];
  if (POINT_THOUSANDS.test(digits)) return [Number(digits.replaceAll('.', '').replace(',', '.'))];
  return digits.includes('.') ? withThousands(digits) : asList(digits);
}

function withThousands(digits: string): number[] {
  if (COMMA_THOUSANDS.test(digits)) return [Number(digits.replaceAll(',', ''))];
  return ONE_COMMA.test(digits) || POINT_THOUSANDS.test(digits) ? withDecimalComma(digits) : asList(digits);
}

/** A part with several points, such as a date, is several numbers. */
function asList(digits: string): number[] {
  return digits
    .split(',')
    .flatMap((part) => (Number.isNaN(Number(part)) ? part.split('.') : part))
    .map(Number);
}
