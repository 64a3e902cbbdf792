import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixture, scratch } from '../support/cli.js';
import { knightmarkJson } from '../support/in-process.js';
import { needs } from '../support/needs.js';

const text = (...path) => readFileSync(fixture('classes', 'building', ...path), 'utf8');
const TOUR = text('python-beside-a-plot', 'caballo.py');
/** It gives up after thirty moves. */
const FAULTY = TOUR.replace('while libres(actual, ruta):', 'while len(ruta) < 30:');
const LONGER = `${TOUR}\n${'relleno = [1, 2, 3]\n'.repeat(200)}`;
const NEEDS_LIBRARY = `import pynput, texttable\nprint(pynput, texttable)\n${LONGER}`;
const FIXED = `${TOUR.split('if __name__')[0]}print(dibujo(recorrer((1, 1))))`;
const LOCKED = TOUR.replace('while True:', 'while input("Clave: ") == "k7":');
const STUB = 'public class Main { public static void main(String[] args) { System.out.println("Hi"); } }';

test.for([
  ['two that tie', { 'a.py': TOUR, 'b.py': LONGER }, 'graded', 'mains-alike'],
  [
    'a likelier version that does not compile',
    { 'a.py': TOUR, 'b.py': `${LONGER}(` },
    'graded',
    'main-not-built',
  ],
  [
    'a likelier one that lacks a library',
    { 'a.py': TOUR, 'b.py': NEEDS_LIBRARY },
    'graded',
    'main-not-built',
  ],
  [
    'which may be better than a faulty one',
    { 'a.py': FAULTY, 'b.py': NEEDS_LIBRARY },
    'needs-review',
    'main-in-doubt',
  ],
  [
    'but not if it is a side script',
    { 'a.py': FAULTY, 'plot.py': NEEDS_LIBRARY },
    'graded',
    'main-not-built',
  ],
  [
    'a faulty one beside a window',
    { 'a.py': FAULTY, 'b.py': text('python-window', 'caballo.py') },
    'graded',
    'main-not-built',
  ],
  [
    'answers only in a window',
    { 'a.py': `import turtle\n${TOUR.replace('print(dibujo', 'print("Hecho"); turtle.write(dibujo')}` },
    'needs-review',
    'needs-window',
  ],
  [
    'a fixed tour does not replace a program that gave no answer',
    { 'a.py': LOCKED, 'demo.py': FIXED },
    'needs-review',
    'several-mains',
  ],
  ['two faulty ones', { 'a.py': FAULTY, 'b.py': `${FAULTY}\nx = 1` }, 'needs-review', 'several-mains'],
  [
    'a stub beside one that does not compile',
    { 'a.py': `${TOUR}(`, 'Main.java': STUB },
    'needs-review',
    'build-failed',
  ],
  [
    'faulty Python 2',
    { 'a.py': text('python-2', 'caballo.py').replace('min(', 'max(') },
    'needs-review',
    'python-2-failed',
  ],
])('%s', async ([, files, status, code], context) => {
  needs(context, 'python3');
  const args = ['check', scratch(files), '--assignment', fixture('classes', 'building.yaml')];
  const { json } = await knightmarkJson(args, { cwd: scratch() });
  expect(json.findings.map((finding) => finding.code)).toContain(code);
  expect(json.status).toBe(status);
});
