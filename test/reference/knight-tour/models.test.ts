import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture, root } from '../../support/cli.js';
import { knightmarkJson } from '../../support/in-process.js';
import { needs, sandboxFlags } from '../../support/needs.js';

const models = join(root, 'reference/knight-tour/models');
const examples = join(root, 'examples');
const PROGRAMS = { '.c': 'gcc', '.cpp': 'g++', '.py': 'python3' };

test('every example of the tour has a model submission', () => {
  const tours = readdirSync(examples).filter(
    (file) =>
      file.endsWith('.yaml') && /^extends: knight-tour$/m.test(readFileSync(join(examples, file), 'utf8')),
  );
  expect(readdirSync(models).sort()).toEqual(
    ['knight-tour', ...tours.map((file) => file.slice(0, -5))].sort(),
  );
});

test.for(readdirSync(models))('the model submission of %s earns full marks', async (name, context) => {
  const folder = join(models, name);
  needs(context, PROGRAMS[extname(readdirSync(folder)[0])]);
  const assignment = name === 'knight-tour' ? name : join(examples, `${name}.yaml`);
  const { json, exitCode } = await knightmarkJson([
    'check',
    folder,
    '--assignment',
    assignment,
    ...sandboxFlags(),
  ]);
  const faults = json.findings.filter(({ level }) => level !== 'note');
  expect({ exitCode, status: json.status, score: json.score, faults }).toEqual({
    exitCode: 0,
    status: 'graded',
    score: 100,
    faults: [],
  });
  if (name === 'knight-tour') {
    const [prompt] = readFileSync(fixture('outputs/tour/handout.txt'), 'utf8').split('1, 1');
    expect(json.cases.find(({ id }) => id === '1,1').dialogue[0].printed.trim()).toBe(prompt.trim());
    expect(json.cases.filter(({ verdict }) => verdict === 'accepted')).toHaveLength(64);
  }
});
