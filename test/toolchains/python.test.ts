import { describe, expect, test } from 'vitest';
import { needs } from '../support/needs.js';
import { CLEAR, runWith, testHabits, useBuilder } from './harness.js';

const build = useBuilder();

describe('Python', () => {
  testHabits(build, ['python3'], {
    'a prompt appears before any kind of read': {
      files: {
        'a.py':
          'import sys\na = input("a? ")\nprint("b? ", end="")\nprint(a + sys.stdin.readline(), end="")\nexit()',
      },
      type: ['1', '2'],
      prints: ['a? ', 'b? ', '12\n'],
    },
    'modules, packages, a renamed file and a broken leftover': {
      files: {
        'mi tarea/-main.PY': Buffer.from(
          '# coding: latin-1\nimport tablero\nfrom reglas.saltos import N\nif __name__ == "__main__":\n    print("ñ", tablero.LADO, N)',
          'latin1',
        ),
        'mi tarea/tablero-1.py': 'LADO = 8',
        'mi tarea/reglas/__init__.py': '',
        'mi tarea/reglas/saltos.py': 'from .base import N',
        'mi tarea/reglas/base.py': 'N = 2',
        'mi tarea/notas.py': 'def roto(:',
      },
      prints: 'ñ 8 2\n',
      repairs: ['encoding', 'file-name'],
    },
    'sleeps, cls, pause and msvcrt': {
      files: {
        'a.py': `import os, msvcrt, subprocess\nfrom time import sleep\nsleep(60)\nos.system("cls")\nos.system("pause")
subprocess.call("clear", shell=True)\nmsvcrt.getch()\nprint(msvcrt.getch())`,
      },
      type: ['s'],
      prints: [`${CLEAR}\n${CLEAR}`, "b's'\n"],
      repairs: ['clear-screen', 'pause', 'sleep', 'stand-in'],
    },
    'a console set up through Windows': {
      files: {
        'a.py':
          'from ctypes import windll\nk = windll.kernel32\nk.SetConsoleMode(k.GetStdHandle(-11), 7)\nprint(1)',
      },
      prints: '1\n',
    },
    'other ways to wait, started by a bare import': {
      files: {
        'main.py': 'import tour',
        'tour.py':
          'import asyncio, time\nasyncio.run(asyncio.sleep(60))\nend = time.time() + 60\nwhile time.time() < end:\n    pass\nprint(1)',
      },
      prints: '1\n',
      repairs: ['busy-wait', 'sleep'],
    },
    'a missing module that is unused, or guarded': {
      files: {
        'a.py':
          'from absent_one.part import x\ntry:\n    import absent_two\nexcept ImportError:\n    print("without")',
      },
      prints: 'without\n',
      repairs: ['not-needed'],
    },
    'an uncaught exception is placed, after deep recursion': {
      files: {
        'src/a.py': 'def down(n):\n    return n and 1 + down(n - 1)\nprint(down(5000), end="")\n[][1]',
      },
      prints: '5000',
      ending: { kind: 'crash', cause: 'IndexError', file: 'src/a.py', line: 4 },
    },
    'a full heap is the memory limit': {
      files: { 'a.py': 'print(len(bytearray(1500000000)))' },
      prints: '',
      ending: { kind: 'memory-limit' },
    },
    'names that recent versions have dropped': {
      files: {
        'a.py':
          'import time\nfrom collections import Iterable\ntime.clock()\nprint(isinstance([], Iterable))',
      },
      prints: 'True\n',
    },
    'a notebook': {
      files: {
        'a.ipynb': JSON.stringify({
          cells: [
            { cell_type: 'markdown', source: ['# Hi'] },
            { cell_type: 'code', source: ['!pip list\n', 'print(1)'] },
          ],
        }),
      },
      prints: '1\n',
      repairs: ['extension'],
    },
    'a syntax error in an imported file': {
      files: { 'main.py': 'import board\nprint(1)', 'board.py': 'n = 8\nif n = 8:\n    pass' },
      fails: { file: 'board.py', line: 2, excerpt: expect.stringContaining('if n = 8:') },
    },
    'a file that was not handed in': {
      files: { 'main.py': '\nimport tablero\nprint(tablero.N)' },
      fails: { line: 2, message: expect.stringContaining('tablero') },
    },
  });

  test('a warning about the source is no part of what the program says', async (context) => {
    needs(context, 'python3');
    const built = await build({ 'a.py': 'print(len("a") is 1)' });
    expect(await runWith(built.programs[0])).toMatchObject({ turns: [{ printed: 'True\n' }], stderr: '' });
  });

  test('a library that this machine lacks is not the student’s fault', async (context) => {
    needs(context, 'python3');
    const built = await build({ 'a.py': 'import pynput, texttable\nprint(pynput, texttable)' });
    expect(built).toMatchObject({ outcome: 'unavailable', findings: [{ code: 'module-missing' }] });
  });
});

test('programs that are checked at once each get their own answer', async (context) => {
  needs(context, 'python3');
  const main = 'import helper\nprint(helper.N)\n';
  const builds = await Promise.all(
    [
      { 'a.py': main, 'helper.py': 'N = 1\n' },
      { 'a.py': `print(${'-'.repeat(100_000)}1)\n` },
      { 'a.py': main },
      { 'a.py': 'print("año 🐴")\n' },
    ].map((files) => build(files)),
  );
  expect(builds.map(({ outcome }) => outcome)).toEqual(['built', 'failed', 'failed', 'built']);
  expect(builds[2].findings[0].values.message).toContain("No module named 'helper'");
});
