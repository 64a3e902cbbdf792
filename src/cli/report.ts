import { describeOutcome } from '../grading/batch/closing.js';
import type { Outcome } from '../grading/batch/publish-class.js';
import { reportClass } from '../grading/batch/report-class.js';
import type { PublishOptions } from '../grading/batch/session.js';
import { EXIT } from './exit-codes.js';
import type { Invocation } from './invocation.js';

export async function report(folder: string, flags: PublishOptions, invocation: Invocation): Promise<void> {
  const outcome = await reportClass(folder, {
    ...flags,
    wordsFor(stored, { exercise }) {
      invocation.speak(stored, exercise.messages);
      return invocation.words;
    },
  });
  closeWith(outcome, invocation);
}

/** Prints how the class stands and sets the exit code. */
export function closeWith(outcome: Outcome, invocation: Invocation): void {
  invocation.print(describeOutcome(outcome, invocation.words));
  const isComplete = outcome.summaries.every(({ status }) => status !== 'not-graded');
  process.exitCode = isComplete ? EXIT.good : EXIT.ourFault;
}
