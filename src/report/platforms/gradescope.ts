import { isUnjudged } from '../advice.js';
import { plainFeedback, scoredCriteria } from './feedback.js';
import type { PlatformFormat } from './format.js';

/** Gradescope's `results.json`. With no score, Gradescope shows a failure of the autograder and not a 0. */
export const gradescope: PlatformFormat = {
  exitsZero: true,
  render(result, view) {
    // As plain text, nothing that a student wrote can be markup.
    const feedback = { output: plainFeedback(result, view), output_format: 'text' };
    const graded = !isUnjudged(result) && {
      score: result.score ?? 0,
      test_output_format: 'text',
      test_name_format: 'text',
      tests: scoredCriteria(result, view).map(({ name, score, max, reasons }) => ({
        name,
        score,
        max_score: max,
        output: reasons,
      })),
    };
    const extra = { status: result.status, ...result.provenance };
    return {
      text: JSON.stringify({ ...graded, ...feedback, visibility: 'visible', extra_data: extra }, null, 2),
    };
  },
};
