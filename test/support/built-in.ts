import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadAssignment } from '../../src/assignment/load.js';
import { verifyText } from '../../src/grading/answers.js';
import { wordsFor } from '../../src/messages/index.js';
import { explain } from '../../src/results/finding.js';
import { root, scratch } from './cli.js';
import { knightmarkJson } from './in-process.js';
import { needs, sandboxFlags } from './needs.js';

/** A built-in assignment with these options. */
export function builtIn(id, options = {}) {
  const text = `formatVersion: 1\nextends: ${id}\noptions: ${JSON.stringify(options)}\n`;
  return loadAssignment(join(scratch({ 'task.yaml': text }), 'task.yaml'));
}

/** As `verify` judges a text, with the first finding in words. */
export function verified(assignment, text, typedCase) {
  const result = verifyText(text, assignment, typedCase);
  const [first] = result.findings;
  return {
    ...result,
    answer: result.details.answer,
    said: first && explain(first, wordsFor('en', assignment.exercise.messages)).happened,
    doubts: result.findings.filter(({ review }) => review).map(({ code }) => code),
    marked: assignment.problem.draw(result)?.marks.map(({ cell }) => cell),
  };
}

export function testModel(id, program) {
  test(`the model submission of ${id} earns full marks`, async (context) => {
    needs(context, program);
    const folder = join(root, 'reference', id, 'models', id);
    const { json } = await knightmarkJson(['check', folder, '--assignment', id, ...sandboxFlags()]);
    expect(json).toMatchObject({ status: 'graded', score: 100, findings: [] });
  });
}
