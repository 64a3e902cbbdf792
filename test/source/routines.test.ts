import { describe, expect, test } from 'vitest';
import { namesOf, read } from './read.js';

/** Each row is what it shows, the program, and the routines that count. */
const PROGRAMS = {
  c: [
    [
      'prototypes are not routines',
      'int a(int); int b(int); int main() { return a(1); } int a(int x) { return x; }',
      'a',
    ],
    [
      'empty ones',
      'void a() {} int b() { return 0; } void c() { /* later */ ; return; } int main() { a(); b(); c(); }',
      '',
    ],
    [
      'two that call only each other',
      'void b(); void a() { b(); } void b() { a(); } int main() { puts("a()"); /* b(); */ }',
      '',
    ],
    ['a callback', 'int less(int *a) { return *a; } int main() { qsort(0, 0, 0, less); }', 'less'],
    ['a table of pointers', 'void a() { f(); } void (*steps[])() = { a }; int main() { steps[0](); }', 'a'],
    [
      'a variable or field of the same name',
      'int n(int x) { return x; } int main() { int n = s.n; return n; }',
      '',
    ],
    [
      'pointers in the header',
      'static int **a(void) { return p; } int (*b(int n))[8] { return q; } int main() { a(); b(1); }',
      'a b',
    ],
    ['a call through a macro', '#define GO(x) a(x)\nint a(int x) { return x; } int main() { GO(1); }', 'a'],
    [
      'a loop made by a macro',
      '#define FOR(i) for (i = 0; i < 8; i++)\nint a(int i) { FOR(i) { b(); } } void b() { f(); } int main() { FOR(i) a(1); }',
      'a b',
    ],
    ['old dialects', 'a(x) int x; { return x; }\nb() { f(); }\nvoid main() { a(1); b(); }', 'a b'],
    ['main without a type', 'void a() { f(); }\nmain() { a(); }', 'a'],
    ['accents', 'int tamaño(int año) { return año; } int main() { return tamaño(1); }', 'tamaño'],
    ['#if 0', '#if 0\nint a() { f(); }\n#else\nint b() { f(); }\n#endif\nint main() { a(); b(); }', 'b'],
    [
      '#ifdef inside a statement',
      'void a() {\n#ifdef _WIN32\nif (x) {\n#else\nif (y) {\n#endif\nf(); } }\nint main() { a(); }',
      'a',
    ],
    [
      'several files',
      { 'm.c': 'int main() { a(); }', 'a.h': 'void a();', 'a.c': 'void a() { f(); } void b() { f(); }' },
      'a',
    ],
  ],
  cpp: [
    [
      'methods, in and out of the class',
      'struct K { int a() { return n; } int b(); int c(); }; int K::b() { return a(); } int K::c() { return n; } int main() { K k; k.b(); }',
      'a b',
    ],
    [
      'constructors and operators',
      'struct K { K(int x) : n(x) {} bool operator<(K o) { return n < o.n; } }; int main() { K k(1); }',
      'K operator<',
    ],
    [
      'a class that is never used',
      'struct K { K() { f(); } int a() { return n; } }; int main() { f(); }',
      '',
    ],
    [
      'named lambdas',
      'int main() { auto a = [&](int x) { return x; }; auto b = [] { f(); }; sort(p, q, a); each([] { f(); }); }',
      'a',
    ],
    [
      'overloads',
      'int a(int x) { return x; } int a(int x, int y) { return y; } int main() { a(1, g(2, 3)); }',
      'a',
    ],
    ['default arguments', 'int a(int x, int y = 0) { return x; } int main() { a(1); }', 'a'],
    [
      'templates, references and namespaces',
      'namespace n { template <class T> T& a(T& x) { return x; } } int main() { n::a<int>(y); }',
      'a',
    ],
    ['an argument of a constructor', 'int a(int x) { return x; } int main() { vector<int> v(a(n)); }', 'a'],
    ["Visual Studio's main", 'void a() { f(); } int _tmain(int argc, _TCHAR* argv[]) { a(); }', 'a'],
  ],
  java: [
    [
      'methods and constructors',
      'class T { T() { a(); } void a() { f(); } void b() { f(); } public static void main(String[] s) { new T(); } }',
      'T a',
    ],
    [
      'method references and lambdas',
      'class T { static int a(int x) { return x; } static F b = x -> x + 1; public static void main(String[] s) { f(T::a, b); } }',
      'a b',
    ],
    [
      'what the library calls back',
      'class N { public int compareTo(N o) { return n; } } class T { public static void main(String[] s) { q.add(new N()); } }',
      'compareTo',
    ],
    [
      'a class that is never built',
      'class K { K() { f(); } static int a() { return n; } } class T { public static void main(String[] s) { K.a(); } }',
      'a',
    ],
    [
      'an anonymous class',
      'class T { public static void main(String[] s) { f(new Runnable() { public void run() { g(); } }); } }',
      'run',
    ],
    [
      'an interface',
      'interface I { int a(); } class K implements I { public int a() { return n; } } class T { public static void main(String[] s) { I i = new K(); i.a(); } }',
      'a',
    ],
    [
      "a list's method of the same name",
      'class T { void add(int x) { f(); } public static void main(String[] s) { List<T> l = f(); l.add(1); } }',
      '',
    ],
    [
      'a variable of the same name',
      'class T { static int a() { return n; } static int b() { return n; } public static void main(String[] s) { int a = a(), b = 1; f(b); } }',
      'a',
    ],
    [
      "another file's main",
      {
        'A.java': 'class A { public static void main(String[] s) { B.a(); } }',
        'B.java':
          'class B { static void a() { f(); } static void b() { f(); } public static void main(String[] s) { b(); } }',
      },
      'a',
    ],
  ],
  python: [
    [
      'main is not one of them',
      'def a():\n  f()\ndef main():\n  a()\nif __name__ == "__main__":\n  main()',
      'a',
    ],
    ['top-level code is main', 'def a(x):\n  return x\ndef b(x):\n  return x\nprint(f"{a(1)} b(1)")', 'a'],
    [
      'empty ones',
      'def a():\n  pass\ndef b():\n  """Later."""\ndef c():\n  ...\ndef d():\n  return None\na(); b(); c(); d()',
      '',
    ],
    [
      'nested, lambdas and keys',
      'b = lambda x: x\ndef a(x):\n  def c(y):\n    return b(y)\n  def d(y):\n    return y\n  return min(x, key=c)\na([])',
      'b a c',
    ],
    [
      'methods and properties',
      'class K:\n  def __init__(self):\n    self.b = self.a\n  @property\n  def a(self):\n    return n\n  def c(self):\n    f()\nK()',
      '__init__ a',
    ],
    ['a variable of the same name', 'def a():\n  f()\ndef b(a):\n  return a\nb(a=1)', 'b'],
    ['a result kept under the same name', 'def a():\n  return n\na = a()', 'a'],
    [
      'modules',
      {
        'm.py': 'from k import a as z, b\nimport j\nz()\nj.c()',
        'k.py': 'def a():\n  f()\ndef b():\n  f()',
        'j.py': 'def c():\n  f()',
      },
      'a c',
    ],
    [
      'a unit test as the main',
      'import unittest\ndef a():\n  f()\nclass T(unittest.TestCase):\n  def test_a(self):\n    a()\nunittest.main()',
      'a test_a',
    ],
    ['Python 2', 'def a(x):\n  print "x", x\na(1)', 'a'],
  ],
  javascript: [
    [
      'a main of declarations alone',
      'function a() { f(); } function b() { f(); } const r = open().on(1, () => a());',
      'a',
    ],
    [
      'functions of every kind',
      'function a() { b(); } const b = () => c(1), c = function (x) { return x; }; function* d() { yield 1; } a();',
      'a b c',
    ],
    [
      'callbacks',
      'function a(l) { f(l); } rl.on("line", a); rl.on("close", function b() { f(); }); rl.on("x", () => { f(); });',
      'a b',
    ],
    [
      'classes and objects',
      'class K { constructor() { this.a(); } a() { o.b(); } d = () => f(); } const o = { b() { o.c(); }, c: () => f() }; new K();',
      'constructor a b c',
    ],
    ['prototypes', 'function K() { this.n = 1; } K.prototype.a = function () { f(); }; new K().a();', 'K a'],
    ['main, called on the spot', 'function a() { f(); } (async function main() { a(); })();', 'a'],
    [
      'to export is not to call',
      {
        'm.js': 'const { a, b } = require("./k"); a();',
        'k.js': 'function a() { f(); } function b() { f(); } module.exports = { a, b };',
      },
      'a',
    ],
    [
      'modules',
      {
        'm.mjs': 'import { a as z } from "./k.mjs"; z();',
        'k.mjs': 'export function a() { f(); } export const b = () => f();',
      },
      'a',
    ],
    [
      'a default export under another name',
      { 'm.js': 'const z = require("./k"); z();', 'k.js': 'function a() { f(); } module.exports = a;' },
      'a',
    ],
  ],
  pascal: [
    [
      'any case, with or without parentheses',
      'PROCEDURE Uno; BEGIN f END; function Dos: integer; begin dos := n end; procedure Tres; begin f end; begin UNO; n := dos end.',
      'Uno Dos',
    ],
    [
      'forward and nested',
      'procedure a; forward; procedure b; procedure c; begin a end; begin c end; procedure a; begin f end; begin b end.',
      'b c a',
    ],
    ['empty ones', 'procedure a; begin end; function b: integer; begin b := 0; end; begin a; b end.', ''],
    [
      'records, cases and strings',
      "type r = record case k: integer of 1: (x: real) end; procedure a; begin case n of 1: write('end; b') end end; procedure b; begin f end; begin a { b } end.",
      'a',
    ],
    [
      'classes',
      'type K = class constructor Create; procedure a; virtual; end; constructor K.Create; begin n := 1 end; procedure K.a; begin f end; begin K.Create.a end.',
      'Create a',
    ],
    [
      'units',
      {
        'm.pas': 'uses crt, K; begin a end.',
        'k.pas':
          'unit k; interface procedure a; procedure b; implementation procedure a; begin f end; procedure b; begin f end; end.',
      },
      'a',
    ],
    ['text after the end', 'procedure a; begin f end; begin a end.\nprocedure notes begin', 'a'],
  ],
};

describe.each(Object.entries(PROGRAMS))('routines in %s', (language, programs) => {
  test.each(programs)('%s', async (_, code, expected) => {
    const { routines, unreadable } = await read(language, code);
    expect(unreadable).toBeUndefined();
    expect(namesOf(routines.filter(({ counts }) => counts))).toBe(expected);
    expect(routines.some(({ isMain }) => isMain)).toBe(true);
  });
});

test('each routine is listed with its lines, its callers, and why it does not count', async () => {
  const code = 'def a(x):\n  return x\n\ndef b():\n  a(1)\n\ndef c():\n  pass\n\na(2)\nc()\n';
  expect((await read('python', code)).routines).toMatchObject([
    { name: 'a', file: 'tour.py', firstLine: 1, lastLine: 2, calledBy: ['main', 'b'], counts: true },
    { name: 'b', firstLine: 4, lastLine: 5, calledBy: [], counts: false, idle: 'uncalled' },
    { name: 'c', calledBy: ['main'], counts: false, idle: 'empty' },
    { name: 'main', firstLine: 10, lastLine: 11, isMain: true, counts: false },
  ]);
});
