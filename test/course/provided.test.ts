import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { gradeClass } from '../support/classes.js';
import { scratch } from '../support/cli.js';
import { knightmarkJson } from '../support/in-process.js';
import { COMPILERS, needs, sandboxFlags } from '../support/needs.js';
import { classOf, codesOf, course } from './support.js';

const LIBRARY = {
  'lib/times.h': '#pragma once\nint thrice(int n);\n',
  'lib/times.c':
    '#include "times.h"\nvoid pause() { system("pause"); }\nint thrice(int n) { return 3 * n; }\n',
  'lib/times.py':
    'import os\ndef times(n):\n    return n * int(open(os.path.join(os.path.dirname(__file__), "factor.txt")).read())\nif __name__ == "__main__":\n    print(times(int(input())))\n',
  'lib/times.js':
    "exports.times = (n) => n * require('fs').readFileSync(require('path').join(__dirname, 'factor.txt'));\n",
  'lib/Times.java': 'public class Times { public static int of(int n) { return 3 * n; } }\n',
  'lib/times.pas':
    'unit times;\ninterface\nfunction thrice(n: integer): integer;\nimplementation\nfunction thrice(n: integer): integer;\nbegin thrice := 3 * n end;\nend.\n',
  'lib/factor.txt': '3\n',
  'lib/factor.json': '3\n',
};

const c = (header) =>
  `#include <stdio.h>\n#include ${header}\nint main() { int n; scanf("%d", &n); printf("%d\\n", thrice(n)); }\n`;
const java = (call, head = '') =>
  `${head}public class Main { public static void main(String[] a) { System.out.println(${call}(new java.util.Scanner(System.in).nextInt())); } }\n`;
const READ_JS = "require('fs').readFileSync(0, 'utf8')";
const PYTHON = 'from times import times\nprint(times(int(input())))\n';

/** Grades a class once, when the first of its tests asks. */
function graded(keys, files, students) {
  let grading = null;
  return (context) => {
    needs(context, ...Object.values(COMPILERS));
    grading ??= (async () => gradeClass(classOf(students), course(keys, await files()).flags))();
    return grading;
  };
}

async function jar() {
  const cwd = scratch({
    'Jarred.java': 'package edu; public class Jarred { public static int of(int n) { return 3 * n; } }',
  });
  await execa('javac', ['-J-XX:TieredStopAtLevel=1', '-d', '.', 'Jarred.java'], { cwd });
  await execa('jar', ['cf', 'course.jar', 'edu'], { cwd });
  return readFileSync(join(cwd, 'course.jar'));
}

describe('a provided library', () => {
  const USERS = {
    'c-by-path': { 'Tarea/src/main.c': c('"../../lib/times.h"') },
    'c-by-name': { 'a/b/main.c': c('<times.h>') },
    'cpp-by-path': { 'main.cpp': `#include <cstdio>\n${c('"lib/times.h"')}` },
    'c-with-windows-copy': {
      'main.c': c('"times.h"'),
      'times.h': `\uFEFF${LIBRARY['lib/times.h'].replaceAll('\n', '\r\n')}`,
    },
    'c-main-of-the-same-name': {
      'lib/times.c': '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d\\n", 3 * n); }\n',
    },
    'python-by-name': { 'Tarea/main.py': PYTHON },
    'python-by-path': { 'Tarea/main.py': PYTHON.replace('from times', 'from lib.times') },
    'python-main-of-the-same-name': { 'times.py': 'print(3 * int(input()))\n' },
    'data-by-either-name': {
      'Tarea/main.py':
        'print(int(input()) * min(int(open(p).read()) for p in ["factor.txt", "lib/factor.txt"]))\n',
    },
    'js-by-name': { 'src/main.js': `console.log(require('./times').times(${READ_JS}));\n` },
    'js-json': { 'src/main.js': `console.log(require('./factor.json') * ${READ_JS});\n` },
    'java-in-a-package': { 'src/tarea/Main.java': java('Times.of', 'package tarea;\n') },
    'java-jar': { 'Main.java': java('edu.Jarred.of') },
    pascal: {
      'x/p.pas': 'program p;\nuses times;\nvar n: integer;\nbegin readln(n); writeln(thrice(n)) end.\n',
    },
  };
  const EDITORS = {
    'c-edited': { 'main.c': c('"times.h"'), 'TIMES.c': 'int thrice(int n) { return n; }\n' },
    'python-edited': { 'p/main.py': PYTHON, 'p/times.py': LIBRARY['lib/times.py'].replace('n * ', 'n + ') },
    'data-edited': {
      'p/main.py': 'print(int(input()) * int(open("factor.txt").read()))\n',
      'p/factor.txt': '4',
    },
    'java-edited': {
      'tarea/Main.java': java('Times.of', 'package tarea;\nimport util.Times;\n'),
      'util/Times.java': `package util;\n${LIBRARY['lib/Times.java'].replace('3', '4')}`,
    },
  };
  const klass = graded(
    { provided: ['lib', 'course.jar'] },
    async () => ({ ...LIBRARY, 'course.jar': await jar() }),
    {
      ...USERS,
      ...EDITORS,
      'nothing-own': { 'times.py': LIBRARY['lib/times.py'] },
      'only-notes': { 'notes.txt': 'To do.' },
      'no-main': { 'mine.py': 'def triple(n):\n    return 3 * n\n' },
    },
  );

  test.for(Object.keys(USERS))('serves %s, with nothing to remark', async (id, context) => {
    const result = (await klass(context)).results[id];
    expect([result.score, codesOf(result).filter((code) => code !== 'reads-to-end')]).toEqual([100, []]);
  });

  test.for(Object.keys(EDITORS))('wins over the copy of %s, and says so', async (id, context) => {
    const result = (await klass(context)).results[id];
    expect([result.score, result.status, codesOf(result)]).toEqual([100, 'graded', ['provided-replaced']]);
  });

  test.for([
    ['nothing-own', null, 'only-provided'],
    ['only-notes', null, 'no-code'],
    ['no-main', 0, 'no-main'],
  ])('is not graded in the place of %s', async ([id, score, code], context) => {
    const result = (await klass(context)).results[id];
    expect([result.score, codesOf(result)]).toEqual([score, [code]]);
  });

  test("is not shown as the student's source", async (context) => {
    const page = readFileSync(join((await klass(context)).out, 'c-by-name/source.html'), 'utf8');
    expect(page).toContain('a/b/main.c');
    expect(page).not.toContain('pragma');
  });
});

describe('a provided driver', () => {
  const DRIVERS = {
    'main.c': c('"times.h"'),
    'times.h': '/* Gives three times the number. */\nint thrice(int n);\n',
    'main.py': PYTHON,
    'main.js': `console.log(require('./times.js').times(${READ_JS}));\n`,
    'Main.java': java('Times.of'),
    'main.pas': 'program p;\nuses times;\nvar n: integer;\nbegin readln(n); writeln(thrice(n)) end.\n',
  };
  const TIMES_C = 'int thrice(int n) { return 3 * n; }\n';
  const CALLED = {
    c: { 'Tarea/mine.c': TIMES_C },
    'c-with-copy': { 'p/mine.c': TIMES_C, 'p/main.c': DRIVERS['main.c'] },
    'c-as-text': { 'mine.c.txt': TIMES_C },
    python: { 'p/times.py': 'def times(n):\n    return 3 * n\n' },
    javascript: { 'p/times.js': 'exports.times = function times(n) { return 3 * n; };\n' },
    java: { 'src/Times.java': LIBRARY['lib/Times.java'] },
    pascal: { 'p/times.pas': LIBRARY['lib/times.pas'] },
  };
  const klass = graded({ provided: Object.keys(DRIVERS) }, () => DRIVERS, {
    ...CALLED,
    'edits-driver': {
      'mine.c': TIMES_C.replace('3', '4'),
      'main.c': c('"times.h"').replace('thrice(n)', '3 * n'),
    },
    'keeps-a-test-main': { 'mine.c': `${TIMES_C}int main() { printf("%d\\n", thrice(1)); }\n` },
    'all-in-main': { 'main.c': c('"times.h"') + TIMES_C },
    'misnamed-function': { 'mine.c': TIMES_C.replace('thrice', 'triple') },
    'misnamed-module': { 'triple.py': 'def times(n):\n    return 3 * n\n' },
  });

  test.for(Object.keys(CALLED))("calls the student's routine in %s, which counts", async (id, context) => {
    const { score, routines } = (await klass(context)).results[id];
    expect([score, routines.map(({ counts, commented }) => ({ counts, commented }))]).toEqual([
      100,
      [{ counts: true, commented: false }],
    ]);
  });

  test('wins over an edited copy, but not over a whole program', async (context) => {
    const { results } = await klass(context);
    expect([results['edits-driver'].score, codesOf(results['edits-driver'])]).toEqual([
      0,
      expect.arrayContaining(['wrong', 'provided-replaced']),
    ]);
    expect([results['all-in-main'].score, results['all-in-main'].findings]).toEqual([100, []]);
  });

  test('calls a file that has a main of its own', async (context) => {
    expect((await klass(context)).results['keeps-a-test-main']).toMatchObject({
      score: 100,
      status: 'graded',
    });
  });

  test.for(['misnamed-function', 'misnamed-module'])('says what it lacks in %s', async (id, context) => {
    const { status, findings } = (await klass(context)).results[id];
    expect([status, findings]).toMatchObject([
      'needs-review',
      [{ code: 'driver-unmet', values: { message: expect.stringMatching(/thrice|times/) } }],
    ]);
  });
});

const HELPERS = `import itertools
def add(a, b):
    """Adds by counting down, one step at a time."""
    return a if b == 0 else add(a + 1, b - 1)
def times(n):
    """Adds the number to itself three times over."""
    total = 0
    for index, part in enumerate([n, n, n]):
        if part > 0 and index < 3 or total == -1:
            total = add(total, part)
        while total > 1000 * n + index:
            total = (total - part) // 2 + index * part
    return total
`;

test('in a repository, provided code earns no points and breaks no ban', async (context) => {
  needs(context, 'python3');
  const { cwd } = course(
    {
      provided: ['times.py'],
      rubric: { answers: 80, structure: 10, comments: 10 },
      source: { routines: 2, bans: { arrays: true, recursion: true, imports: ['itertools'] } },
    },
    { 'times.py': HELPERS, 'main.py': PYTHON },
  );
  const { json } = await knightmarkJson(['check', ...sandboxFlags()], { cwd });
  expect([json.score, codesOf(json)]).toEqual([80, ['too-few-routines', 'uncommented-routines']]);
});

test('provided code makes no pair similar, even where it is pasted in', async (context) => {
  needs(context, 'python3');
  const folder = classOf({
    ana: { 'main.py': `${HELPERS}print(times(int(input())))\n` },
    bea: { 'main.py': `${HELPERS}number = int(input("n: "))\nresult = times(number)\nprint(result)\n` },
  });
  const pairsWith = async (keys) => {
    const { out } = await gradeClass(folder, course(keys, { 'times.py': HELPERS }).flags);
    return JSON.parse(readFileSync(join(out, 'similarity.json'), 'utf8')).pairs;
  };
  expect(await pairsWith({})).toHaveLength(1);
  expect(await pairsWith({ provided: ['times.py'] })).toEqual([]);
});
