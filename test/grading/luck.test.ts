import { expect, test } from 'vitest';
import { luckOfTies } from '../../src/exercises/knight-tour/luck.js';
import { resolveOptions } from '../../src/exercises/knight-tour/options.js';
import { scratch } from '../support/cli.js';
import { knightmarkJson } from '../support/in-process.js';
import { needs } from '../support/needs.js';

/** From 3,4, the first of the tied moves always ends in a dead end. `pick` chooses among `count` of them. */
const tourBy = (pick, { seed = '', last = 64 } = {}) => `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int DR[] = {2, 1, -1, -2, -2, -1, 1, 2}, DC[] = {-1, -2, -2, -1, 1, 2, 2, 1}, board[9][9], row, column, first;
int isFree(int r, int c) { return r > 0 && r < 9 && c > 0 && c < 9 && !board[r][c]; }
int onward(int r, int c) { int n = 0; for (int k = 0; k < 8; k++) n += isFree(r + DR[k], c + DC[k]); return n; }
int jump() {
  int tied[8], count = 0, fewest = 9;
  for (int k = 0; k < 8; k++) {
    int n = isFree(row + DR[k], column + DC[k]) ? onward(row + DR[k], column + DC[k]) : 10;
    if (n < fewest) fewest = n, count = 0;
    if (n == fewest) tied[count++] = k;
  }
  if (!count) return 0;
  int k = tied[${pick}];
  row += DR[k], column += DC[k];
  return 1;
}
int main() {
  while (scanf("%d, %d", &row, &column) == 2 && (row || column)) {
    ${seed}
    first = row == 3 && column == 4;
    memset(board, 0, sizeof board);
    int move = 1;
    do board[row][column] = move; while (move++ < ${last} && jump());
    for (int r = 1; r < 9; r++, puts("")) for (int c = 1; c < 9; c++) printf("%3d", board[r][c]);
  }
}`;
const seed = 'srand(time(NULL));';

async function check(program, options) {
  const cwd = scratch({
    'ana.c': program,
    'knightmark.yaml': `formatVersion: 1\ncases: ["3,4", "1,1", "8,2"]\noptions: ${options}\n`,
  });
  const { status, score, findings, cases } = (await knightmarkJson(['check', 'ana.c'], { cwd })).json;
  return { status, score, codes: findings.map(({ code }) => code), verdict: cases[0].verdict };
}

test('random ties earn the same with a dead end as without, even if the second is their seed', async (context) => {
  needs(context, 'gcc');
  const same = { status: 'graded', score: 100, codes: ['random-ties'] };
  const unlucky = tourBy('first ? 0 : rand() % count', { seed });
  expect(await check(unlucky, '{ deadEndCredit: 0 }')).toEqual({ ...same, verdict: 'dead-end' });
  expect(await check(tourBy('rand() % count', { seed }), '{ deadEndCredit: 0 }')).toMatchObject(same);
});

test('a dead end that comes in every run is charged, though the program calls rand', async (context) => {
  needs(context, 'gcc');
  const { codes, ...result } = await check(tourBy('first ? 0 : rand() % count'), '{ deadEndCredit: 0 }');
  expect(result).toEqual({ status: 'graded', score: 83.3, verdict: 'dead-end' });
  expect(codes).toContain('dead-end-costs');
});

test('a program that is random and at fault gets no final mark', async (context) => {
  needs(context, 'gcc');
  const { status, codes } = await check(tourBy('rand() % count', { seed, last: 40 }), '{}');
  expect(status).toBe('needs-review');
  expect(codes).toContain('mark-varies');
});

test.each([
  [{}, undefined],
  [{ deadEndCredit: 0, tieBreak: 'handout' }, undefined],
  [{ deadEndCredit: 0, tieBreak: 'centre' }, 'random-ties'],
  [{ deadEndCredit: 0.5, method: 'roget' }, 'random-ties-matter'],
  [{ deadEndCredit: 0, board: '60x60' }, 'random-ties-matter'],
])('under %j, random ties are %s', (options, code) => {
  expect(luckOfTies(resolveOptions(options))?.finding().code).toBe(code);
});
