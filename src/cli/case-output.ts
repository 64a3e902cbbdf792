import type { Problem } from '../exercises/contract.js';
import type { Phrase } from '../messages/words.js';
import { type CaseResult, FORMAT_VERSION, isGoodVerdict } from '../results/result.js';
import { EXIT } from './exit-codes.js';

export function caseAsJson(result: CaseResult, steps?: Phrase[]): string {
  return JSON.stringify({ formatVersion: FORMAT_VERSION, ...result, steps }, null, 2);
}

export function exitCodeOf({ verdict }: CaseResult, problem: Problem): number {
  if (verdict === 'grader-error') return EXIT.ourFault;
  return isGoodVerdict(verdict, problem) ? EXIT.good : EXIT.fallsShort;
}
