import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/results/result.js';
import { draftsOf as cDrafts } from '../../src/toolchains/c/repairs.js';
import { maskCode } from '../../src/toolchains/code.js';
import { findSources } from '../../src/toolchains/sources.js';
import { SOURCE_LIMITS, survey } from '../../src/toolchains/survey/survey.js';
import { filesOf } from './harness.js';

const C = '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d", n); }';
const HELLO = '#include <stdio.h>\nint main() { printf("Hello"); }';
const java = (name, body = 'System.out.println(1);') =>
  `public class ${name} { public static void main(String[] args) { ${body} } }`;

function programs(texts, languages = LANGUAGES) {
  return survey(filesOf(texts), languages).candidates.map(
    ({ language, parts }) => `${language}: ${parts.map(({ path }) => path).join(' ')}`,
  );
}

describe('finding the programs', () => {
  test.each([
    ['the fuller main first', { 'main.c': HELLO, 'tour.c': C }, ['c: tour.c', 'c: main.c']],
    ['a duplicate once', { 'a.c': C, 'a (1).c': C.replace('\n', ' \r\n\r\n') }, ['c: a.c']],
    ['a changed copy last', { 'a - copia.c': `${C}\nint old;`, 'a.c': C }, ['c: a.c', 'c: a - copia.c']],
    ['no backup folder', { 'backup/a.c': `${C} int old;`, 'a.c': C }, ['c: a.c']],
    ['a backup, if it is all there is', { 'a.c.bak': C }, ['c: a.c.bak']],
    [
      'no main in a comment or a string',
      { 'a.c': C, 'b.c': '/* int main() {} */ char *s = "main() {";' },
      ['c: a.c'],
    ],
    [
      'no leftovers',
      {
        'a.c': C,
        '__MACOSX/a.c': HELLO,
        '.vscode/x.js': 'console.log(1)',
        'cmake-build-debug/CMakeFiles/id.c': HELLO,
      },
      ['c: a.c'],
    ],
    [
      'no scripts of a Javadoc',
      { 'A.java': java('A'), 'doc/element-list': '', 'doc/script.js': 'console.log(1)' },
      ['java: A.java'],
    ],
    [
      'no test, though a class may be named like one',
      {
        'KnightTest.java': java('KnightTest'),
        'BoardTest.java': java('BoardTest', 'assert true; System.out.print(1);'),
      },
      ['java: KnightTest.java'],
    ],
    [
      'each main with its own neighbours',
      {
        'one/Main.java': java('Main', 'System.out.print(new Board() + "1");'),
        'one/Board.java': 'class Board { }',
        'two/Main.java': java('Main', 'System.out.print(new Board());'),
        'two/Board.java': 'class Board {}',
      },
      ['java: one/Main.java one/Board.java', 'java: two/Main.java two/Board.java'],
    ],
    [
      'a module whose own main is switched off',
      {
        'a.c': `${C}\nint two() { return one() + 1; }`,
        'one.c': `int one() { return 1; }\n// #define DEBUG\n#if defined (DEBUG)\n${C}\n#endif`,
        'on.c': `#define DEMO\n#ifdef DEMO\n${HELLO}\n#endif`,
      },
      ['c: a.c one.c', 'c: on.c'],
    ],
    ['a source with a stray NUL', { 'a.c': `${C}\0\nint n;` }, ['c: a.c']],
    ['mixed languages', { 'a.c': C, 'plot.py': 'print(1)' }, ['c: a.c', 'python: plot.py']],
    [
      'modules that import each other',
      { 'a.py': 'import b\nprint(1)', 'b.py': 'import a\ndef f(): pass' },
      ['python: a.py b.py'],
    ],
    [
      'a stub last, whatever its name',
      { 'main.js': 'console.log("Hello")', 'tour.py': `for n in range(9): ${'f(n); '.repeat(40)}` },
      ['python: tour.py', 'javascript: main.js'],
    ],
    [
      'a script that reads, though a plot imports it',
      { 'tour.py': 'n = input()\nprint(n)', 'a.py': 'import tour, matplotlib\nprint(tour.n)' },
      ['python: tour.py', 'python: a.py tour.py'],
    ],
    ['text beside a stub', { 'main.py': 'print(1)', 'tour.txt': C }, ['c: tour.txt', 'python: main.py']],
    ['text only where there is no code', { 'a.c': C, 'old.txt': HELLO }, ['c: a.c']],
    ['Java saved by Notepad', { 'A.java.txt': java('A'), 'LEEME.txt': 'Mi tarea' }, ['java: A.java.txt']],
    ['Pascal with no extension', { caballo: 'begin\n  writeln(1)\nend.' }, ['pascal: caballo']],
  ])('%s', (_, texts, expected) => {
    expect(programs(texts)).toEqual(expected);
  });

  test('C saved as .cpp counts as C where only C is allowed', () => {
    expect(programs({ 'a.cpp': C })).toEqual(['cpp: a.cpp']);
    expect(programs({ 'a.cpp': C }, ['c'])).toEqual(['c: a.cpp']);
  });

  test('sources are as the student wrote them', () => {
    const files = filesOf({ 'a.c': Buffer.from('void main() {\r\n  /* ñ */\r\n}', 'latin1') });
    expect(findSources(files, LANGUAGES)).toEqual({
      language: 'c',
      sources: [{ path: 'a.c', text: 'void main() {\n  /* ñ */\n}' }],
    });
  });
});

describe('when there is no program', () => {
  const many = Object.fromEntries(Array.from({ length: SOURCE_LIMITS.files + 1 }, (_, n) => [`${n}.c`, C]));
  test.each([
    [{}, { code: 'no-files' }],
    [
      { 'a.exe': 'MZ\0\0x', 'informe.pdf': '%PDF' },
      { code: 'no-code', values: { seen: 'a.exe, informe.pdf' } },
    ],
    [{ 'a.c': '\x7fELF\0\0\0\x01\x02binary' }, { code: 'no-code' }],
    [
      { 'a.py': 'print(1)' },
      { code: 'language-not-allowed', values: { language: 'python', allowed: 'C, Java' } },
    ],
    [{ 'a.c': '#include <iostream>\nint main() { std::cout << 1; }' }, { values: { language: 'cpp' } }],
    [{ 'Board.java': 'class Board {}' }, { code: 'no-main', values: { file: 'Board.java' } }],
    [many, { code: 'too-much-code', review: true }],
  ])('case %#', (texts, finding) => {
    expect(survey(filesOf(texts), ['c', 'java']).findings[0]).toMatchObject(finding);
  });

  test('a file past the size limit is named', () => {
    const { findings } = survey(filesOf({ 'a.c': C + ' '.repeat(SOURCE_LIMITS.fileKb * 1024) }), LANGUAGES);
    expect(findings.map(({ code }) => code)).toEqual(['no-code', 'source-too-large']);
  });
});

describe('any text', () => {
  const pieces = [
    '\n',
    ' ',
    '"',
    "'",
    '/*',
    '*/',
    '//',
    '{',
    '}',
    '(',
    ')',
    ';',
    '\\',
    '#',
    'void main(){',
    'return;',
    'getch(',
    'fflush(stdin',
    'while(clock()',
    'do',
    '#include <conio.h>',
    'ñ',
    '😀',
  ];
  const anyCode = fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((parts) => parts.join(''));

  test('keeps its offsets when masked', () => {
    fc.assert(
      fc.property(anyCode, fc.constantFrom(...LANGUAGES), (text, language) => {
        const lengths = (code) => code.split('\n').map((line) => line.length);
        expect(lengths(maskCode(text, language))).toEqual(lengths(text));
      }),
    );
  });

  test('keeps its line numbers when repaired', () => {
    fc.assert(
      fc.property(anyCode, (text) => {
        const file = { path: 'a.c', language: 'c', text, code: maskCode(text, 'c') };
        expect(cDrafts([file])[0].text.split('\n').length).toBe(text.split('\n').length);
      }),
      { numRuns: 500 },
    );
  });
});
