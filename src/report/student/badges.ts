import type { Words } from '../../messages/words.js';
import { type CaseResult, isGoodVerdict } from '../../results/result.js';
import { hasFault } from '../advice.js';
import { nameIn, type View } from '../view.js';

export type Tone = 'good' | 'warn' | 'bad' | 'neutral';

/** How a verdict looks. The symbol tells it apart without the colour. */
export interface Badge {
  name: string;
  symbol: string;
  tone: Tone;
  count: number;
}

const LOOKS = new Map<string, [string, Tone]>([
  ['accepted', ['✓', 'good']],
  ['incomplete', ['…', 'warn']],
  ['not-closed', ['○', 'warn']],
  ['not-optimal', ['+', 'warn']],
  ['illegal', ['✕', 'bad']],
  ['wrong-start', ['≠', 'bad']],
  ['no-answer', ['?', 'bad']],
  ['timeout', ['∞', 'bad']],
  ['crash', ['!', 'bad']],
  ['memory-limit', ['▲', 'bad']],
  ['output-limit', ['»', 'bad']],
  ['not-run', ['–', 'neutral']],
  ['grader-error', ['#', 'neutral']],
]);

/** The badges that these cases need, and for each case the index of its own. */
export function badgesFor(
  cases: readonly CaseResult[],
  { words, assignment }: View,
): { badges: Badge[]; indexes: number[] } {
  const keys: string[] = [];
  const badges: Badge[] = [];
  const indexes = cases.map((result) => {
    const isGood = isGoodVerdict(result.verdict, assignment.problem);
    const flawed = isGood && (hasFault(result) || result.credit < 1);
    const key = `${flawed} ${result.verdict}`;
    if (!keys.includes(key)) {
      badges.push(badgeOf(result.verdict, { isGood, flawed }, keys.length, words));
      keys.push(key);
    }
    return keys.indexOf(key);
  });
  badges.forEach((badge, index) => {
    badge.count = indexes.filter((each) => each === index).length;
  });
  return { badges, indexes };
}

/** An exercise's own verdicts get a block if they are good, and otherwise letters. */
function badgeOf(
  verdict: string,
  { isGood, flawed }: { isGood: boolean; flawed: boolean },
  index: number,
  words: Words,
): Badge {
  const [symbol, tone] =
    LOOKS.get(verdict) ?? (isGood ? ['■', 'good'] : [String.fromCharCode(65 + (index % 26)), 'bad']);
  const name = nameIn('verdict', verdict, words);
  if (!flawed) return { name, symbol, tone, count: 0 };
  return {
    name: words.say('report.flawed', { verdict: name }),
    symbol: `${symbol}*`,
    tone: 'warn',
    count: 0,
  };
}
