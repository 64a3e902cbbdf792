import type { Judgement, Problem } from '../exercises/contract.js';
import { complete } from '../exercises/judge.js';
import { messageOf } from '../messages/errors.js';
import { fault } from '../results/finding.js';

/** The exercise's judgement of a text. An exception in the exercise, or a malformed judgement, is ours. */
export function judgeText(problem: Problem, text: string, caseId: string, habits?: unknown): Judgement {
  try {
    return complete(problem.judge(text, caseId, habits), {});
  } catch (error) {
    const findings = [fault('grader-error', { detail: messageOf(error) })];
    return { verdict: 'grader-error', credit: 0, findings, details: {} };
  }
}

/** A text that shows no case is judged for any, to say what was seen. Nothing, if it does hold an answer. */
export function judgeWithoutCase(problem: Problem, text: string, anyCase: string): Judgement | undefined {
  const judgement = judgeText(problem, text, anyCase);
  return judgement.verdict === 'no-answer' ? judgement : undefined;
}
