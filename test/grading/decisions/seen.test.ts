// A decision holds only for what its author saw. Each of these once gave a wrong final mark.
import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { knightmark } from '../../support/in-process.js';
import { needs, sandboxFlags } from '../../support/needs.js';
import { assignmentFile, course, HALF_RIGHT, marksIn, RIGHT } from '../batch/course.js';

const BROKEN = 'print(2 *\n';
const essay = (points) => `rubric: { answers: ${100 - points}, essay: { points: ${points}, manual: true } }`;

beforeEach((context) => needs(context, 'python3'));

async function classOf(files, more) {
  const cwd = course(files, more);
  const klass = {
    cwd,
    write: (path, text) => writeFileSync(join(cwd, path), text),
    read: (path) => readFileSync(join(cwd, path), 'utf8'),
    marks: () => marksIn(join(cwd, 'out')),
    grade: (...flags) => knightmark(['grade', 'class', '--out', 'out', ...sandboxFlags(), ...flags], { cwd }),
    report(overrides) {
      if (overrides) klass.write('out/overrides.csv', overrides);
      return knightmark(['report', 'out'], { cwd });
    },
  };
  await klass.grade();
  return klass;
}

test('a row of an old template does not land on the resubmission, until its stamp is emptied', async () => {
  const klass = await classOf({ 'class/ana.py': BROKEN });
  const filled = klass.read('out/overrides.csv').replace('ana,ana,,,,,,', 'ana,ana,20,,,,Luis,no compila');
  klass.write('class/ana.py', RIGHT);
  await klass.grade();
  expect((await klass.report(filled)).stdout).toContain('back in review');
  expect(klass.marks()).toEqual({ ana: [100, 'needs-review'] });
  await klass.report(filled.replace(/,h[^,]*$/, ',\n'));
  expect(klass.marks()).toEqual({ ana: [20, 'graded'] });
});

test('a 0 for nothing does not stay on a file that was refused, nor that on another', async () => {
  const klass = await classOf({ 'class/cy/.keep': '' });
  async function handIn(megabytes) {
    klass.write('class/cy/tarea.zip', '');
    truncateSync(join(klass.cwd, 'class/cy/tarea.zip'), megabytes * 2 ** 20);
    await klass.grade();
    return klass.marks().cy;
  }
  await klass.report('id,score,by,reason\ncy,0,Inés,nothing\n');
  expect(await handIn(33)).toEqual([null, 'needs-review']);
  await klass.report('id,score,by,reason\ncy,10,Inés,too large\n');
  expect(await handIn(33)).toEqual([10, 'graded']);
  expect(await handIn(34)).toEqual([null, 'needs-review']);
});

test('ok approves one score, and a comment none', async () => {
  const files = { 'class/eva.py': HALF_RIGHT, 'class/bo.py': BROKEN };
  const klass = await classOf(files, 'required: [report.pdf]');
  await klass.report('id,score,comment,by\neva,ok,,Inés\nbo,,come and see me,Inés\n');
  expect(klass.marks()).toEqual({ eva: [50, 'graded'], bo: [0, 'needs-review'] });
  klass.write('knightmark.yaml', assignmentFile('required: [report.pdf]\ncases: [3]'));
  await klass.grade();
  expect(klass.marks().eva).toEqual([0, 'needs-review']);
});

test.each([
  ['damaged', (path) => writeFileSync(path, '')],
  ['deleted', (path) => rmSync(path)],
])('a %s record of bindings revives nothing, and says so', async (_, spoil) => {
  const klass = await classOf({ 'class/bo.py': BROKEN });
  klass.write('out/overrides.csv', 'id,score,by,reason\nbo,20,Inés,no compila\n');
  klass.write('class/bo.py', RIGHT);
  await klass.grade();
  spoil(join(klass.cwd, 'out/.knightmark/decisions.json'));
  expect((await klass.report()).stdout).toContain('decisions.json is missing or damaged');
  await klass.report();
  expect(klass.marks()).toEqual({ bo: [100, 'needs-review'] });
  await klass.report('id,score,by,reason\nbo,20,Inés,no compila\nbo,ok,Inés,\n');
  expect(klass.marks()).toEqual({ bo: [100, 'graded'] });
});

test('points follow a change of weight, up, down and out of the rubric', async () => {
  const klass = await classOf({ 'class/ana.py': RIGHT }, essay(10));
  await klass.report('id,essay,by\nana,10,Luis\n');
  async function markWith(rubric) {
    klass.write('knightmark.yaml', assignmentFile(rubric));
    expect((await klass.grade()).exitCode).toBe(0);
    return klass.marks().ana;
  }
  expect(await markWith(essay(20))).toEqual([100, 'graded']);
  expect((await klass.report('id,essay,comment,by\nana,10,Good.,Luis\n')).stdout).toContain('were scaled');
  expect(klass.marks().ana).toEqual([100, 'graded']);
  expect(await markWith(essay(5))).toEqual([100, 'graded']);
  expect(await markWith('')).toEqual([100, 'graded']);
});

test('lateness that cannot be charged is said', async () => {
  const klass = await classOf({ 'class/Bo Li_4822_assignsubmission_file/a.py': RIGHT });
  expect((await klass.report('id,days late,by\n4822,2,Inés\n')).stdout).toMatch(/no "late" policy.*Bo Li/);
  klass.write('knightmark.yaml', assignmentFile('late: { pointsPerDay: 10 }'));
  klass.write(
    'w.csv',
    'Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\nParticipant 4822,Bo Li,,10.00,-\n',
  );
  expect((await klass.grade('--gradebook', 'w.csv')).stdout).toContain('no Status column');
});

test('every mistake of the overrides is told at once', async () => {
  const klass = await classOf({ 'class/ana.py': RIGHT });
  klass.write('out/overrides-luis.csv', 'id,score,by,reason\nana,50,Luis,r\nana,60,Luis,r\n');
  const { exitCode, stderr } = await klass.report(
    'id,score,adjust,by\nanna,ok,,I\nana,8,5,I,x\nana,,much,\n',
  );
  expect(exitCode).toBe(2);
  expect(stderr.split('\n').map((line) => /overrides[\w-]*\.csv, line \d/.exec(line)[0])).toEqual([
    ...[2, 3, 4, 4].map((line) => `overrides.csv, line ${line}`),
    'overrides-luis.csv, line 3',
  ]);
});

test('an adjustment is a line of its own, and `input` is typed by the next grade', async () => {
  const guarded = `assert input() == "open"\n${RIGHT}`;
  const klass = await classOf({ 'class/ana.py': RIGHT, 'class/bo.py': guarded });
  const { stdout } = await klass.report(
    'id,adjust,input,by,reason\nana,-10,,I,style\nbo,,open | {case},I,\n',
  );
  expect(stdout).toMatch(/Run "knightmark grade" again: bo/);
  await klass.grade();
  expect(klass.marks()).toEqual({ ana: [90, 'graded'], bo: [100, 'graded'] });
  expect(klass.read('out/ana/report.html')).toMatch(/Adjustment by your instructor.*−10/);
});
