export const answers = {
  'nothing-printed': 'Nothing was printed for this case.',
  'nothing-printed.title': 'Prints nothing',
  'no-answer-found': 'No answer could be found in the output.',
  'no-answer-found.title': 'Prints no answer',
  'rightly-no-answer': 'This case has no solution, so ending without one is the right answer.',
  'no-reference': 'The reference solver found no answer.',
  'two-readings':
    'The output can be read in two ways, with different verdicts: "{verdict@verdict}", which was used, and "{other@verdict}".',
  'two-readings.title': 'Output can be read two ways',
};
