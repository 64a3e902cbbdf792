import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { fixture, scratch } from '../../support/cli.js';
import { knightmark } from '../../support/in-process.js';
import { needs, sandboxFlags } from '../../support/needs.js';
import { marksIn } from './course.js';

// The fixture is what `grade` stored, without its pages. It stands for instructors' folders: never regenerate it.
test('an output folder with records of version 1 is reported again', async () => {
  const out = scratch();
  cpSync(fixture('graded/records-version-1'), out, { recursive: true });
  const run = await knightmark(['report', out]);
  expect(run.exitCode, run.stderr).toBe(0);
  // 4821 is a day late, and handed in again after being given 60.
  expect(marksIn(out)).toEqual({ 4821: [90, 'needs-review'], 4822: [95, 'graded'] });
  expect(readFileSync(join(out, 'gradebook.csv'), 'utf8')).toContain(
    'Participante4822,Bo Li,Enviado para calificar,9.50',
  );
  expect(readFileSync(join(out, '4822/report.html'), 'utf8')).toContain('<svg');
  expect(readFileSync(join(out, '4821/source.html'), 'utf8')).toContain('segunda entrega');
});

/** The download and the assignment that the fixture was graded from, with its output folder as `out`. */
function storedCourse() {
  const stored = fixture('graded/records-version-1');
  const files = Object.entries({ 4821: 'María Núñez', 4822: 'Bo Li' }).map(([id, name]) => {
    const detail = gunzipSync(readFileSync(join(stored, `.knightmark/submissions/${id}.detail.gz`)));
    const [{ path, text }] = JSON.parse(detail).sources;
    return [`entregas/${name}_${id}_assignsubmission_file_/${path}`, text];
  });
  const cwd = scratch({
    ...Object.fromEntries(files),
    'knightmark.yaml': 'formatVersion: 1\nlocale: es\ncases: ["1,1", "4,5"]\nlate: { pointsPerDay: 10 }\n',
  });
  cpSync(stored, join(cwd, 'out'), { recursive: true });
  return cwd;
}

test.for([[[]], [['--only', '4822']]])(
  'graded again with %j, it keeps its decisions and its gradebook',
  async ([flags], context) => {
    needs(context, 'gcc');
    const cwd = storedCourse();
    const overrides = readFileSync(join(cwd, 'out/overrides.csv'));
    const run = await knightmark(['grade', 'entregas', '--out', 'out', ...sandboxFlags(), ...flags], { cwd });
    expect(run.exitCode, run.stderr).toBe(0);
    expect(marksIn(join(cwd, 'out'))).toEqual({ 4821: [90, 'needs-review'], 4822: [95, 'graded'] });
    const decisionOn = (id) => JSON.parse(readFileSync(join(cwd, `out/${id}/result.json`))).decision;
    expect(decisionOn(4821)).toMatchObject({ score: 60, stale: true });
    expect(decisionOn(4822)).toEqual({ score: 95, by: 'Inés', reason: 'solo falta el último paso' });
    expect(readFileSync(join(cwd, 'out/overrides.csv'))).toEqual(overrides);
    expect(readFileSync(join(cwd, 'out/gradebook.csv'), 'utf8')).toContain(
      'Bo Li,Enviado para calificar,9.50',
    );
  },
);
