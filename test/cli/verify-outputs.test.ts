import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { fixture } from '../support/cli.js';
import { knightmarkJson } from '../support/in-process.js';

const expected = JSON.parse(readFileSync(fixture('outputs/tour/expected.json'), 'utf8'));

describe('verify --case, on each sample of a printed tour', () => {
  it('has an expectation for every sample', () => {
    const samples = readdirSync(fixture('outputs/tour')).filter((name) => name !== 'expected.json');
    expect(Object.keys(expected).sort()).toEqual(samples.sort());
  });

  it.each(Object.entries(expected))(
    '%s',
    async (name, { case: start, verdict, findings = [], ...details }) => {
      const { json, exitCode } = await knightmarkJson([
        'verify',
        fixture('outputs/tour', name),
        '--case',
        start,
      ]);
      expect(json).toMatchObject({ id: start, verdict, details });
      expect(json.findings.map(({ code }) => code)).toEqual(expect.arrayContaining(findings));
      expect(exitCode).toBe(['accepted', 'dead-end'].includes(verdict) ? 0 : 1);
    },
  );
});
