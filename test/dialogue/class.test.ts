import { expect, test } from 'vitest';
import { DEDUCTIONS } from '../../src/exercises/knight-tour/mark.js';
import { assignmentFile } from '../support/assignments.js';
import { testClass } from '../support/classes.js';
import { fixture } from '../support/cli.js';
import { knightmarkJson } from '../support/in-process.js';
import { needs } from '../support/needs.js';

const graded = testClass('dialogue', { args: ['--assignment', fixture('classes', 'dialogue.yaml')] });

async function check(program, lines) {
  const flags = ['--assignment', assignmentFile(`cases: ["1,1", "4,7"]\n${lines}`)];
  const { json } = await knightmarkJson(['check', fixture('classes', 'dialogue', program), ...flags]);
  return { ...json, conventions: json.findings.map(({ code }) => code).filter((code) => code in DEDUCTIONS) };
}

test('each board is tied to what was typed for it, in the dialect of the program', async (context) => {
  needs(context, 'gcc', 'python3');
  const { results } = await graded();
  const typedFor = (id) => results[id].cases.at(-1).dialogue.flatMap(({ typed }) => typed ?? []);
  expect(typedFor('comma-with-no-hint')).toEqual(['5,7']);
  expect(typedFor('counts-from-zero')).toEqual(['4 6']);
  expect(typedFor('column-first')).toEqual(['7 5']);
  expect(typedFor('chess-names')).toEqual(['g4']);
  expect(typedFor('a-line-each-with-no-prompts')).toEqual(['5', '7']);
});

test.for([
  ['asks-the-size.py', 'dialogue: { before: ["{rows}"] }'],
  ['column-first.c', 'dialogue: { start: "{column} {row}" }'],
  ['counts-from-zero.c', 'dialogue: { start: "{row} {column}", countFrom: 0 }'],
  ['chess-names.py', 'dialogue: { start: "{chess}", stop: "" }'],
  ['only-once-then-a-pause.c', 'dialogue: { loop: false }'],
])('%s breaks no convention when the file says %s', async ([program, lines], context) => {
  needs(context, 'gcc', 'python3');
  expect(await check(program, lines)).toMatchObject({ score: 100, status: 'graded', conventions: [] });
});

test('a dialogue that the file fixes is not probed: another way of counting is then a wrong start', async (context) => {
  needs(context, 'gcc');
  const { cases } = await check('column-first.c', 'dialogue: { start: "{row} {column}" }');
  expect(cases.map(({ verdict }) => verdict)).toEqual(['accepted', 'wrong-start']);
});

test('the file sets what a convention costs', async (context) => {
  needs(context, 'gcc');
  expect(await check('never-stops.c', 'deductions: { no-stop: 8 }')).toMatchObject({
    score: 92,
    conventions: ['no-stop'],
  });
});
