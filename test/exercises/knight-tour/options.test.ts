import { describe, expect, test } from 'vitest';
import { messages } from '../../../src/exercises/knight-tour/messages/index.js';
import { METHODS, OPTION_SCHEMAS, resolveOptions } from '../../../src/exercises/knight-tour/options.js';
import { InputError } from '../../../src/messages/errors.js';
import { codesOf, HANDOUT_ORDER, problemWith, startsOf, unworded } from './players.js';

function refusalOf(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(unworded([error])).toEqual([]);
    return error.code;
  }
  return undefined;
}

describe('options', () => {
  test.each(['5x6', '5X6', '5 × 6', ' 5*6\n'])('the board %j has 5 rows and 6 columns', (board) => {
    expect(resolveOptions({ board }).board).toMatchObject({ rows: 5, columns: 6 });
  });

  test.each([['x.x\nxxx\n'], ['  # . #\r\n  # # #\r\n'], ['X.X/XXX'], ['x.x xxx\n'], [['x.x', 'xxx']]])(
    '%j is a shape',
    (board) => {
      expect(resolveOptions({ board }).board).toMatchObject({
        rows: 2,
        columns: 3,
        squares: [0, 2, 3, 4, 5],
      });
    },
  );

  test.each([
    ['handout'],
    [HANDOUT_ORDER],
    [HANDOUT_ORDER.map((offset) => `(${offset.join(', ')})`).join(' ')],
    [HANDOUT_ORDER.join(';').replaceAll('-', '−')],
  ])('the tie-break %j is an order', (tieBreak) => {
    expect(resolveOptions({ tieBreak }).tieBreak).toEqual(HANDOUT_ORDER);
  });

  test.each([
    [{ board: '5x' }, 'bad-board'],
    [{ board: '-5x5' }, 'bad-board'],
    [{ board: '...' }, 'bad-board'],
    [{ board: '0x5' }, 'bad-board-size'],
    [{ board: '8x101' }, 'bad-board-size'],
    [{ board: 'x'.repeat(101) }, 'bad-board-size'],
    [{ board: 'xxx/x?x' }, 'bad-shape-sign'],
    [{ board: 'xxx\nx x' }, 'ragged-shape'],
    [{ tieBreak: '2,1 1,2' }, 'bad-order'],
    [{ tieBreak: HANDOUT_ORDER.with(0, [2, 1]) }, 'order-lacks-offset'],
    [{ tieBreak: 'centre', method: 'roget' }, 'tie-break-needs-warnsdorff'],
    [{ method: 'roget', board: '6x6' }, 'roget-does-not-apply'],
    [{ method: 'de-moivre', board: '4x8' }, 'de-moivre-does-not-apply'],
  ])('%j is refused', (options, code) => {
    expect(refusalOf(() => resolveOptions(options))).toBe(`tour.${code}`);
  });
});

describe('cases', () => {
  test.each(['3,5', '3, 5', ' 3 5 ', '(3,5)', '[3; 5]', '03,05'])('%j is 3,5', (typed) => {
    expect(problemWith().readCase(typed)).toBe('3,5');
  });

  test.each([
    ['35', 'malformed'],
    ['1,2,3', 'malformed'],
    ['0,0', 'off-board'],
    ['3,1', 'off-board'],
    ['1,2', 'in-hole'],
  ])('%j is refused', (typed, code) => {
    expect(refusalOf(() => problemWith({ board: 'x.x/xxx' }).readCase(typed))).toBe(`input.square.${code}`);
  });

  test('a case is typed as the handout does, and then the stop signal', () => {
    expect(problemWith().input('3,5')).toEqual({ lines: ['3, 5', '0, 0'] });
  });

  test('are all the starts that have a tour', () => {
    expect(problemWith().cases()).toEqual(startsOf(8));
    expect(problemWith({ board: '5x5' }).cases()).toEqual(startsOf(5).filter((_, n) => n % 2 === 0));
    expect(problemWith({ board: '11x11' }).cases()).toHaveLength(61);
  });

  test('on a big board are a sample, spread over its quarters', () => {
    const problem = problemWith({ board: '20x20' });
    const quarters = [0, 0, 0, 0];
    for (const { row, column } of problem.cases().map(problem.place))
      quarters[2 * (row > 10) + (column > 10)]++;
    expect(new Set(problem.cases()).size).toBe(64);
    expect(Math.min(...quarters)).toBeGreaterThanOrEqual(14);
    expect(problemWith({ board: '99x99' }).cases()).toHaveLength(8);
  });

  test('on a board with no tour are kept, so that each can say why', () => {
    const problem = problemWith({ board: '4x4' });
    expect(problem.cases().filter((start) => problem.whyUnsolvable(start))).toHaveLength(16);
  });
});

describe('words', () => {
  test('every message has its Spanish, with the same values', () => {
    const valuesOf = (catalog) =>
      Object.entries(catalog).map(([code, text]) => [code, [...new Set(text.match(/\{\w+/g))].sort()]);
    expect(Object.fromEntries(valuesOf(messages.es))).toEqual(Object.fromEntries(valuesOf(messages.en)));
    expect(Object.keys(OPTION_SCHEMAS).filter((name) => !messages.en[`option.${name}`])).toEqual([]);
  });

  test.each([
    ...METHODS.map((method) => [{ method }, method]),
    [{ closed: true }, 'closed'],
    [{ board: '5x5' }, 'no-tour'],
    [{ board: 'x.x/xxx' }, 'shape'],
    [{ tieBreak: 'handout' }, 'ties-order'],
    [{ tieBreak: 'centre' }, 'ties-centre'],
    [{ deadEndCredit: 0.5 }, 'dead-end-costs'],
  ])('the statement follows %j', (options, paragraph) => {
    const findings = problemWith(options).statement();
    expect(codesOf({ findings })).toContain(`tour.statement.${paragraph}`);
    expect(unworded(findings)).toEqual([]);
  });
});
