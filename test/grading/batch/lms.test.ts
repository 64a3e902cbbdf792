import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { rarOf, zipOf } from '../../intake/archives.js';
import {
  importCanvas,
  importFeedback,
  importWorksheet,
  moodleWorksheet,
} from '../../report/gradebook/importers.js';
import { root, scratch } from '../../support/cli.js';
import { knightmark } from '../../support/in-process.js';
import { needs, sandboxFlags } from '../../support/needs.js';
import { course, HALF_RIGHT, marksIn, RIGHT } from './course.js';

test('a Spanish Moodle download goes through review to files that Moodle imports', async (context) => {
  needs(context, 'python3');
  const people = [
    { id: 4821, name: 'María Núñez Solís' },
    { id: 4822, name: "Seán O'Neill", status: 'Enviado para calificar - 1 día 3 horas después' },
    { id: 4823, name: 'Iván Peña', grade: 3, comment: '<p>Entregó en papel</p>' },
    { id: 4824, name: 'Lucía Paz' },
    { id: 4825, name: 'Óscar Roa', status: 'Sin entrega', grade: 6 },
    { id: 4826, name: 'Zoe Mar' },
  ];
  const worksheet = stringify(parse(moodleWorksheet(people), { bom: true }), {
    delimiter: ';',
    record_delimiter: '\r\n',
  });
  const download = zipOf({
    'María Núñez Solís_4821_assignsubmission_file/tarea.rar': rarOf({
      'doble.py': RIGHT,
      'memoria.pdf': '%PDF-1.4',
    }),
    'Seán ONeill_4822_assignsubmission_onlinetext/onlinetext.html': `<body><p>${RIGHT}</p></body>`,
    'Iván Peña_4823_assignsubmission_file/tarea.zip': 'PK, cut short',
    'Lucía Paz_4824_assignsubmission_file/memoria.pdf': '%PDF-1.4',
    'Zoe Mar_4826_assignsubmission_file/doble.py': HALF_RIGHT,
    'Raúl Oyente_4900_assignsubmission_file/doble.py': RIGHT,
  });
  const cwd = course(
    { 'entregas.zip': download, 'Calificaciones.csv': iconv.encode(worksheet, 'win1252') },
    'locale: es\nlate: { pointsPerDay: 10 }',
  );
  const out = join(cwd, 'reports/entregas');
  const imported = () => importWorksheet(readFileSync(join(out, 'gradebook.csv'), 'utf8'), people);

  const graded = await knightmark(
    ['grade', 'entregas.zip', '--gradebook', 'Calificaciones.csv', ...sandboxFlags()],
    { cwd },
  );
  expect(graded.exitCode, graded.stderr).toBe(0);
  expect(marksIn(out)).toEqual({
    4821: [100, 'graded'],
    4822: [80, 'graded'],
    4823: [null, 'needs-review'],
    4824: [null, 'needs-review'],
    4826: [50, 'graded'],
    4900: [100, 'graded'],
  });
  expect(Object.values(imported()).map(({ grade }) => grade)).toEqual([10, 8, 3, undefined, 6, 5]);
  expect(imported()[4823].comment).toBe('<p>Entregó en papel</p>');
  expect(graded.stdout).toMatch(/sin entrega \(1\): Óscar Roa \(4825\).*\n.*Raúl Oyente \(4900\)/);
  expect(graded.stdout).toMatch(
    /1\. reports\/entregas\/gradebook\.csv.*Permitir la.*\n.*2\. reports\/entregas\/feedback\.zip.*\n\n.*knightmark review reports\/entregas$/,
  );

  const feedback = await importFeedback(join(out, 'feedback.zip'));
  expect(Object.keys(feedback)).toEqual(['4821', '4822', '4826', '4900']);
  expect(feedback[4822]['informe.html']).toContain('2 días de retraso');
  expect(feedback[4821]['informe.html']).toContain('María Núñez Solís');
  expect(feedback[4821]['informe.html']).not.toMatch(/Seán|Peña|Oyente|Zoe/);
  expect(readFileSync(join(out, 'index.html'), 'utf8')).toContain('href="4821/files/memoria.pdf"');
  expect(readFileSync(join(out, '4821/files/memoria.pdf'), 'utf8')).toBe('%PDF-1.4');

  // The decisions are applied with no download, worksheet, assignment file or compiler at hand.
  for (const name of [
    'entregas.zip',
    'Calificaciones.csv',
    'knightmark.yaml',
    'reports/entregas/4821/report.html',
  ])
    rmSync(join(cwd, name));
  appendFileSync(join(out, 'overrides.csv'), '4823,,70,,,Corregido a mano,Inés,zip dañado\n');
  writeFileSync(join(out, 'overrides-luis.csv'), 'id;nota;quién;motivo\n4824;12,5;Luis;solo la memoria\n');
  const reported = await knightmark(['report', out], { env: { PATH: '' } });
  expect(reported.exitCode, reported.stderr).toBe(0);
  expect(reported.stdout).toMatch(/Iván Peña \(4823\): – \(.*\) → 70/);
  expect(imported()).toMatchObject({
    4822: { grade: 8 },
    4823: { grade: 7, comment: 'Entregó en papel<br>Corregido a mano' },
    4824: { grade: 1.25 },
  });
  const decided = await importFeedback(join(out, 'feedback.zip'));
  expect(Object.keys(decided)).toHaveLength(6);
  expect(decided[4823]['informe.html']).toContain('Corregido a mano');
  expect(decided[4823]['informe.html']).not.toContain('zip dañado');

  appendFileSync(join(out, 'overrides-luis.csv'), '4823;20;Luis;no abre\n');
  const clash = await knightmark(['report', out]);
  expect(clash.exitCode).toBe(2);
  expect(clash.stderr).toMatch(/^knightmark: .*overrides\.csv, línea 4: .*overrides-luis\.csv, línea 3\.$/);
});

test('the members of a team are not paired with each other', async (context) => {
  needs(context, 'python3');
  const program = readFileSync(join(root, 'reference/knight-tour/models/warnsdorff/tour.py'), 'utf8');
  const folders = ['Team A-Ana_1', 'Team A-Bo_2', 'Team B-Cy_3'];
  const cwd = course(
    Object.fromEntries(folders.map((name) => [`class/${name}_assignsubmission_file_/tour.py`, program])),
  );
  await knightmark(['grade', 'class', '--out', 'out', ...sandboxFlags()], { cwd });
  const { pairs } = JSON.parse(readFileSync(join(cwd, 'out/similarity.json'), 'utf8'));
  const inClass = pairs.filter(({ b }) => !b.startsWith('model:'));
  expect(inClass.map(({ a, b }) => `${a} ${b}`).sort()).toEqual(['1 3', '2 3']);
});

test("a Canvas download of knight's tours goes to a file that Canvas imports", async (context) => {
  needs(context, 'python3');
  const model = readFileSync(join(root, 'reference/knight-tour/models/warnsdorff/tour.py'), 'utf8');
  const cwd = scratch({
    'knightmark.yaml': 'formatVersion: 1\ncases: ["1,1", "4,5"]\nlate: { pointsPerDay: 10 }',
    'submissions.zip': zipOf({
      'núñezmaría_LATE_12345_901_main-1.py': 'import tour\ntour.main()\n',
      'núñezmaría_LATE_12345_902_tour-2.py': model.replace(/^main\(\)$/m, ''),
      'libo_12346_903_tour.py': 'print("todo"\n',
    }),
    'export.csv': [
      'Student,ID,SIS Login ID,Section,Quiz (11),Caballo (9876),Final Score',
      '    Points Possible,,,,5.00,20.00,(read only)',
      '"Núñez, María",12345,mn,A,4.00,,80',
      '"Li, Bo",12346,bl,A,3.00,7.00,50',
    ].join('\n'),
  });
  const grade = (...flags) =>
    knightmark(
      ['grade', 'submissions.zip', '--gradebook', 'export.csv', '--out', 'out', ...sandboxFlags(), ...flags],
      { cwd },
    );
  const imported = () =>
    importCanvas(readFileSync(join(cwd, 'out/gradebook.csv'), 'utf8'), ['Caballo (9876)']);

  expect(await grade()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('--gradebook-column') });
  const graded = await grade('--gradebook-column', 'Caballo');
  expect(graded.exitCode, graded.stderr).toBe(0);
  expect(imported()).toEqual({ 'Caballo (9876)': { maximum: 20, 12345: 20 } });
  expect(graded.stdout).toMatch(/were late, but not by how much.*núñezmaría \(12345\)/);
  expect(existsSync(join(cwd, 'out/feedback.zip'))).toBe(false);

  await knightmark(['report', 'out', '--accept-provisional'], { cwd });
  expect(imported()).toEqual({ 'Caballo (9876)': { maximum: 20, 12345: 20, 12346: 0 } });
});
