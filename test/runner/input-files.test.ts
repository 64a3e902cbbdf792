import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openFolder, PORTABLE, run, shell, WALLED } from './settings.js';

describe.each([...WALLED, ...PORTABLE])('$name', (setting) => {
  /** The names whose files the program could read. */
  async function provided(context, names, job = {}) {
    const files = Object.fromEntries(names.map((name, index) => [name, `case ${index}`]));
    const given = { names: `${names.join('\n').replaceAll('\0', '?')}\n` };
    const script = 'while read -r name; do head -c 9 "./$name" || head -c 9 "$name"; echo; done < names';
    const { printed, ending } = await run(context, setting, shell(script, { files, given, ...job }));
    expect(ending).toEqual({ kind: 'exited', code: 0 });
    const lines = printed[0].split('\n');
    return names.filter((name, index) => lines[index] === files[name]);
  }

  test('names from any system are plain files', async (context) => {
    const names = [
      'datos\\in.txt',
      'C:\\Users\\x\\in.txt',
      'C:/Users/x/in.txt',
      './in.txt',
      '..in',
      '-año $x',
    ];
    expect(await provided(context, names)).toEqual(names);
  });

  test('a read-only file or folder that was handed in is no obstacle', async (context) => {
    const setUp = 'mkdir d; echo old > in; echo old > d/in; chmod 444 in d/in; chmod 555 d';
    expect(await provided(context, ['in', 'd/in', 'd/new'], { setUp })).toEqual(['in', 'd/in', 'd/new']);
  });

  test('outside names exist only in the sandbox', async (context) => {
    const host = openFolder({ note: 'host' });
    const names = [
      '../in.txt',
      '../../up/in.txt',
      '/home/ana/in.txt',
      '/tmp/in.txt',
      join(host, 'note'),
      join(host, 'new'),
    ];
    expect(await provided(context, names)).toEqual(setting.mode === 'required' ? names : []);
    expect([readdirSync(host), readFileSync(join(host, 'note'), 'utf8')]).toEqual([['note'], 'host']);
  });

  test('names that cannot be provided are left out', async (context) => {
    const host = openFolder({ note: 'host' });
    const setUp = `mkdir folder; echo old > file; ln -s ${host} link; ln -s ${host}/note pointer`;
    const names = [
      ...['', '.', '..', '/', 'new/', 'a\0b', 'x'.repeat(300), `${'x/'.repeat(20)}x`],
      ...['folder', 'file/in', 'link/in', 'pointer', 'a', './a', 'a/b', 'c/d', 'c'],
      ...['/tmp', '/usr/in', '/bin/in', '/etc/in', '/proc/in', '/dev/in', '/.originals/in', '/.extras'],
      ...[join(host, 'in'), dirname(host)],
    ];
    expect(await provided(context, names, { setUp, mounts: [host] })).toEqual(['a', 'c/d']);
    expect([readdirSync(host), readFileSync(join(host, 'note'), 'utf8')]).toEqual([['note'], 'host']);
  });

  test('the program itself is not replaced', async (context) => {
    const { printed } = await run(context, setting, { args: ['exit', '0'], files: { habits: 'case' } });
    expect(printed).toEqual(['before']);
  });
});

test.for(WALLED)(
  '$name: an outside file is read-only, and the first of a clash',
  async (setting, context) => {
    const files = {
      '/tmp/d/in': 'case',
      '/tmp/d': 'x',
      '/tmp/d/in/x': 'x',
      '../tmp/d/in': 'x',
      '/tmp/in': 'x',
    };
    const { printed } = await run(
      context,
      setting,
      shell('echo x > /tmp/d/in; cp /tmp/d/in /tmp/copy; cat /tmp/copy', { files }),
    );
    expect(printed).toEqual(['case']);
  },
);
