import { plainText } from '../../reader/terminal.js';
import { fault } from '../../results/finding.js';
import { NEAR_TIE } from './choose.js';
import type { AnswerForm, Reading } from './form.js';
import { distinct } from './grid-reading.js';

export interface ValuesOptions {
  /** How many numbers are wanted, from the end of the output. By default, all. */
  last?: number;
}

/** Digits with the points and commas between them. After a letter or a digit, a dash is no sign. */
const NUMERAL = /(?:(?<![\p{L}\d-])[-−])?(?:(?<![\p{L}\d.])\.)?\d+(?:[.,]\d+)*(?:e[-+]?\d+)?/giu;
const ONE_COMMA = /^-?\d+,\d+(?:e[-+]?\d+)?$/i;
const COMMA_THOUSANDS = /^-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;
const POINT_THOUSANDS = /^-?[1-9]\d{0,2}(?:(?:\.\d{3})+,\d+|(?:\.\d{3}){2,})$/;

/** What it costs to take a comma between digits for each thing. A list is likely only where a decimal is not. */
const COMMA_COST = { decimal: 0, thousands: NEAR_TIE, list: 2 * NEAR_TIE };

/** The numbers of an output, in order, whatever words stand around them. */
export function values({ last }: ValuesOptions = {}): AnswerForm<number[]> {
  return {
    read: (text) => readValues(plainText(text), last),
    print: (numbers) => `${numbers.join(' ')}\n`,
  };
}

function readValues(text: string, last: number | undefined): Reading<number[]> {
  if (text.trim() === '') return { candidates: [], instead: fault('nothing-printed') };
  const numerals = [...text.matchAll(NUMERAL)];
  if (numerals.length === 0) return { candidates: [], instead: fault('no-values') };

  const readings = Object.entries(COMMA_COST).map(([comma, cost]) => {
    const numbers = numerals.flatMap(({ 0: digits, index }) => {
      const isInBrackets = /^[([{][)\]}]$/.test(`${text[index - 1]}${text[index + digits.length]}`);
      return numbersOf(digits.replace('−', '-'), isInBrackets ? 'list' : comma);
    });
    return { answer: last ? numbers.slice(-last) : numbers, line: 1, cost };
  });
  const candidates = distinct(readings.filter(({ answer }) => answer.length >= (last ?? 1)));
  if (candidates.length > 0) return { candidates };
  const count = readings[0]?.answer.length ?? 0;
  return { candidates, instead: fault('too-few-values', { count, wanted: last ?? 1 }) };
}

function numbersOf(digits: string, comma: string): number[] {
  if (comma === 'list') return asList(digits);
  const partsThousands = COMMA_THOUSANDS.test(digits) && (comma === 'thousands' || digits.includes('.'));
  if (partsThousands) return [Number(digits.replaceAll(',', ''))];
  const isDecimal = ONE_COMMA.test(digits) || POINT_THOUSANDS.test(digits);
  return isDecimal ? [Number(digits.replaceAll('.', '').replace(',', '.'))] : asList(digits);
}

/** A part with several points, such as a date, is several numbers. */
function asList(digits: string): number[] {
  const parts = digits.split(',').flatMap((part) => (Number.isNaN(Number(part)) ? part.split('.') : part));
  return parts.map(Number);
}
