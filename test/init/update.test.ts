import { appendFileSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { ZipFile } from 'yazl';
import { fingerprintOf } from '../../src/init/record.js';
import { scratch } from '../support/cli.js';
import { knightmark } from '../support/in-process.js';
import { init, SUMS } from './support.js';

const VPL = '.vpl/vpl_evaluate.sh';
const RECORD = '.knightmark-init.json';

/** The paths on the lines that begin with a word. */
const said = (word, { stdout }) =>
  [...stdout.matchAll(new RegExp(`^${word} +(\\S+)`, 'gm'))]
    .map(([, path]) => path.replaceAll('\\', '/'))
    .sort();

test('after a new rubric, init names what is stale and --update rewrites what nobody edited', async () => {
  const { cwd, read } = await init(['--platform', 'vpl', '--language', 'python']);
  const script = read(VPL);
  appendFileSync(join(cwd, 'knightmark.yaml'), 'rubric: { answers: 70, comments: 30 }\n');
  appendFileSync(join(cwd, 'README.md'), 'Due on Friday.\n');
  writeFileSync(join(cwd, 'main.py'), 'mine');
  // As git checks it out on Windows.
  writeFileSync(join(cwd, 'self-check.html'), read('self-check.html').replaceAll('\n', '\r\n'));

  expect(said('STALE', await init([], cwd))).toEqual([VPL, 'README.md', 'self-check.html']);
  expect(read(VPL)).toBe(script);
  const updated = await init(['--update', '--locale', 'en'], cwd);
  expect([said('updated', updated), said('STALE', updated)]).toEqual([
    [VPL, 'self-check.html'],
    ['README.md'],
  ]);
  const [, packed] = /echo (\S+) \| base64/.exec(read(VPL));
  expect(Buffer.from(packed, 'base64').toString()).toContain('comments: 30');
  expect([read('main.py'), read('README.md')]).toEqual(['mine', expect.stringContaining('Friday')]);

  renameSync(join(cwd, 'main.py'), join(cwd, 'tour.py'));
  expect(said('wrote', await init(['--update'], cwd))).toEqual([]);
});

test('--pinned is remembered, and the job follows the hash of the assignment', async () => {
  const pinIn = ({ read }) =>
    /KNIGHTMARK_PIN: (\w+):(\w+)/.exec(read('.github/workflows/knightmark.yml')).slice(1);
  const first = await init(['--pinned']);
  const [mode, hash] = pinIn(first);
  expect([mode, first.stdout]).toEqual(['required', expect.stringContaining('GitHub Free')]);
  appendFileSync(join(first.cwd, 'knightmark.yaml'), 'rubric: { answers: 70, comments: 30 }\n');
  expect(pinIn(await init(['--update'], first.cwd))).toEqual(['required', expect.not.stringMatching(hash)]);
  expect(pinIn(await init(['--update', '--no-pinned'], first.cwd))[0]).toBe('optional');
});

test('with no record, a file that differs is named and never rewritten', async () => {
  const { cwd, read } = await init(['--platform', 'vpl']);
  const script = read(VPL);
  rmSync(join(cwd, RECORD));
  appendFileSync(join(cwd, 'knightmark.yaml'), 'title: Another\n');
  expect(said('STALE', await init(['--update'], cwd))).toEqual([VPL, 'README.md', 'self-check.html']);
  expect([read(VPL), existsSync(join(cwd, '.github'))]).toEqual([script, false]);
});

test("only the instructor's own assignment updates a bundle with hidden cases, and takes back a test", async () => {
  const own = join(scratch({ ...SUMS, 't/d.in': '4 4\n', 't/d.out': 'The sum is 8\n' }), 'knightmark.yaml');
  const { cwd, read } = await init(['--assignment', own, '--platform', 'vpl']);
  const script = read(VPL);
  const inside = await init(['--update'], cwd);
  expect(inside.stdout).toMatch(/vpl_evaluate\.sh was not written: it needs the hidden cases/);
  expect([read(VPL), said('(?:updated|removed|STALE)', inside)]).toEqual([script, []]);

  writeFileSync(own, readFileSync(own, 'utf8').replace('[secret]', '[secret, d]'));
  expect(said('STALE', await init(['--assignment', own], cwd))).toContain('tests/d.in');
  const updated = await init(['--assignment', own, '--update'], cwd);
  expect(said('removed', updated)).toEqual(['tests/d.in', 'tests/d.out']);
  expect(said('updated', updated)).toEqual([VPL, 'README.md', 'knightmark.yaml', 'self-check.html']);
  expect([existsSync(join(cwd, 'tests/d.in')), read(VPL).includes('tests/secret.in')]).toEqual([false, true]);
});

test('archives are not stale by their dates', async () => {
  const cwd = scratch();
  await knightmark(['init', '--platform', 'gradescope'], { cwd, env: { TZ: 'Asia/Tokyo' } });
  const again = await knightmark(['init', '--update'], { cwd, env: { TZ: 'America/Lima' } });
  expect(said('kept', again)).toEqual(
    expect.arrayContaining(['.gradescope/autograder.zip', '.tools/knightmark.tgz']),
  );

  async function zipped(text, year) {
    const zip = new ZipFile();
    zip.addBuffer(Buffer.from(text), 'a', { mtime: new Date(year, 0) });
    zip.end();
    return fingerprintOf({ path: 'a.zip', content: await buffer(zip.outputStream) });
  }
  expect(await zipped('same', 2020)).toBe(await zipped('same', 2024));
  expect(await zipped('same', 2020)).not.toBe(await zipped('other', 2020));
});

test('a record that names a file outside the repository is refused', async () => {
  const files = { '../notes.txt': await fingerprintOf({ path: 'notes.txt', content: 'mine' }) };
  const record = JSON.stringify({ formatVersion: 1, hiddenCases: 0, files });
  const cwd = scratch({ 'notes.txt': 'mine', [`repo/${RECORD}`]: record });
  const { exitCode, stderr } = await knightmark(['init', 'repo', '--update'], { cwd });
  expect([exitCode, stderr, existsSync(join(cwd, 'notes.txt'))]).toEqual([
    2,
    expect.stringContaining('is damaged'),
    true,
  ]);
});
