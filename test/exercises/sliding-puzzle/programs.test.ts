import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { expect, test } from 'vitest';
import { fixture, scratch } from '../../support/cli.js';
import { knightmarkJson } from '../../support/in-process.js';
import { needs } from '../../support/needs.js';

const TOOLS = { '.py': 'python3', '.java': 'javac', '.c': 'gcc' };
const expectations = JSON.parse(readFileSync(fixture('programs/puzzle.expected.json'), 'utf8'));

test('every program has an expected result', () => {
  expect(readdirSync(fixture('programs/puzzle')).sort()).toEqual(Object.keys(expectations).sort());
});

test.for(Object.entries(expectations))('%s, under its own assignment', async ([name, expected], context) => {
  const { status, score, has = [], lacks = [] } = expected;
  const cwd = fixture('programs/puzzle', name);
  needs(context, ...readdirSync(cwd).flatMap((file) => TOOLS[extname(file)] ?? []));

  const { json } = await knightmarkJson(['check', '.', '--out', scratch()], { cwd });
  const findings = [json, ...json.cases].flatMap((part) => part.findings);
  const codes = findings.map(({ code }) => code);
  const seen = JSON.stringify({ score: json.score, findings: json.findings });
  if (status) expect(json.status, seen).toBe(status);
  if (score) expect(json.score >= score[0] && json.score <= score[1], seen).toBe(true);
  expect(codes).toEqual(expect.arrayContaining(has));
  expect(codes.filter((code) => lacks.includes(code))).toEqual([]);
});
