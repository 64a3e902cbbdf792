import type { Words } from '../../messages/words.js';
import { type Finding, isFault } from '../../results/finding.js';
import type { SubmissionSummary } from '../../results/result.js';
import { isUnjudged } from '../advice.js';

/** A few words for a kind of finding: the message `<code>.title`, or else its code as a phrase. */
export function findingTitle(code: string, words: Words): string {
  if (words.has(`${code}.title`)) return words.say(`${code}.title`);
  if (words.has(`verdict.${code}`)) return words.say(`verdict.${code}`);
  const phrase = code.replace(/[-.]/g, ' ');
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

/** The codes of a submission's faults and their likely causes, each once. What we could not grade has none. */
export function mistakesOf(summary: SubmissionSummary): string[] {
  if (isUnjudged(summary)) return [];
  return [...new Set(summary.findings.filter(({ level }) => level !== 'note').map(({ code }) => code))];
}

export function firstFault({ findings }: SubmissionSummary): Finding | undefined {
  return findings.find(isFault) ?? findings.find(({ review }) => review);
}
