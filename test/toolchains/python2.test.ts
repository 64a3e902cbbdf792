import { describe, expect, test } from 'vitest';
import { maskCode } from '../../src/toolchains/code.js';
import { isPython2 } from '../../src/toolchains/python/python2.js';
import { needs } from '../support/needs.js';
import { runWith, useBuilder } from './harness.js';

const build = useBuilder();

describe('telling Python 2', () => {
  const tell = (text) => isPython2([{ text, code: maskCode(text, 'python') }]);

  test.each([
    'print "a"\nprint "b"',
    'for n in range(3):\n    print n,\nprint',
    'print(raw_input())',
    'for n in xrange(3): print(n)',
    'import Queue\nprint(1)',
    'try: pass\nexcept ValueError, error: print(1)',
    'def f(a, (b, c)): print(a)',
    '#!/usr/bin/env python2\nprint 1',
  ])('it is: %j', (text) => expect(tell(text)).toBe(true));

  test.each([
    'print "forgotten"',
    'print(1)\nprint "forgotten"',
    'print(1)\nprint(2)\nprint "one"\nprint "two"',
    'print(1, end="")\nprint "one"\nprint "two"',
    'n = 1\nprint(f"{n}")\nfor n in xrange(3): pass',
    'line = input()\nprint line.split(),',
    'from queue import Queue\nfrom queue import PriorityQueue, Queue\nprint(1)',
    'from Queue import Queue\nclass Queue: pass',
    'try: input = raw_input\nexcept NameError: pass',
    'xrange = range\nprint(xrange(3))',
    'def f(a, b=(1, 2), c=max(1, (2))): print("print 1")  # print 2',
    'best = min(moves, key=lambda move: (move, (1, 2)))',
    'def f(pairs: Dict[int, (int, int)], rest=[(0, 1), (1, 0)]): pass',
  ])('it is not: %j', (text) => expect(tell(text)).toBe(false));
});

/** Each prints here what Python 2.7.18 printed. */
const PROGRAMS = {
  'print statements': [
    'import sys\nprint "a", 1,\nprint "b\\n",\nprint "c"; print\nif 1: print ("%d" % 2), (3) # why\nprint """x\ny""" \\\n  + "z"\nprint >>sys.stdout, "e",\nprint("f")\nprint (1 + 1) * 2',
    'a 1 b\nc\n\n2 3\nx\nyz\ne f\n4\n',
  ],
  division: ['a = [7]\na[0] /= 2\nprint a, -7 / 2, 7 / 2.0\nprint round(2.5)', '[3] -4 3.5\n3.0\n'],
  'exact division': ['from __future__ import division\nprint 7 / 2\nprint 7 // 2', '3.5\n3\n'],
  lists: [
    'd = {1: 2}\nprint range(2) + map(abs, [-1]) + filter(None, [0, 3]), zip([1], [2])[0]\nprint d.keys()[0], d.has_key(1), list(d.iteritems()), reduce(max, xrange(3))',
    '[0, 1, 1, 3] (1, 2)\n1 True [(1, 2)] 2\n',
  ],
  'tuple parameters': [
    'def f(a, (b, (c, d)), e=(0, 1)):\n\treturn a + b + c + d\nprint f(1, (2, (3, 4)))\nprint map(lambda (x, y): x * y, [(2, 3)])',
    '10\n[6]\n',
  ],
  'old syntax': [
    'try:\n\tn = 010 + int(2L)\n        raise ValueError, "v"\nexcept (KeyError, ValueError), e:\n\tprint e, `n`, 1 <> 2\nprint 1.05, 00',
    'v 10 True\n1.05 0\n',
  ],
  'comparing objects': [
    `import sys, Queue
from sets import Set
class A:
    def __init__(self, n): self.n, self.next, self.items = n, None, [n]
    def __cmp__(self, other): return cmp(self.n, other.n)
    def keys(self): return "own"
class B: pass
q = Queue.PriorityQueue()
for n in [2, 1, 3]: q.put(A(n))
ties = sorted([(1, B()), (1, B())])
l = [1, 3, 2]
l.sort(lambda a, b: b - a)
print q.get().items, A(1).next, A(1).keys(), l
print len(Set([1, 1])), sys.maxint > 9, iter([4]).next()`,
    '[1] None own [3, 2, 1]\n1 True 4\n',
  ],
};

describe('running Python 2', () => {
  for (const [name, [text, prints]] of Object.entries(PROGRAMS)) {
    test(name, async (context) => {
      needs(context, 'python3');
      const { programs, findings } = await build({ 'a.py': text });
      expect(findings).toEqual([]);
      const { turns, stderr } = await runWith(programs[0]);
      expect(turns[0].printed, stderr).toBe(prints);
      expect(programs[0].findings).toMatchObject([{ code: 'python-2', level: 'note' }]);
    });
  }

  test('input gives a value, and every module of the student’s is converted', async (context) => {
    needs(context, 'python3');
    const { programs } = await build({
      'main.py': 'import half\nprint "n?",\ni, j = input()\nprint half.of(i + j), raw_input("s? ")',
      'half.py': 'def of(n):\n    return range(n / 2)',
    });
    const { turns } = await runWith(programs[0], ['2, 3', '1 + 1']);
    expect(turns.map(({ printed }) => printed).join('|')).toMatch(/^n\? \|.*s\? \|.*1 \+ 1\n$/);
    expect(turns.map(({ printed }) => printed).join('')).toContain('[0, 1]');
  });

  test('a failure is not called the student’s crash', async (context) => {
    needs(context, 'python3');
    const { programs } = await build({ 'a.py': 'print "a"\nprint None < 1' });
    expect((await runWith(programs[0])).ending).toMatchObject({ cause: 'python-2-failed', line: 2 });
  });

  test('what cannot be converted goes to a person, with no score', async (context) => {
    needs(context, 'python3');
    expect(await build({ 'a.py': 'print "a"\nprint "b"\nexec "print 1"' })).toMatchObject({
      outcome: 'no-code',
      findings: [{ code: 'python-2-failed', review: true }, { code: 'python-2' }],
    });
  });
});
