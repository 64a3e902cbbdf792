import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { LANGUAGES } from '../../src/results/result.js';
import { openSandbox } from '../../src/runner/sandbox.js';
import { createBuilder } from '../../src/toolchains/builder.js';
import { unitsOf } from '../../src/toolchains/c/layout.js';
import { leadingHeaders } from '../../src/toolchains/c/leading-headers.js';
import { draftsOf } from '../../src/toolchains/c/repairs.js';
import { survey } from '../../src/toolchains/survey/survey.js';
import { needs } from '../support/needs.js';
import { filesOf, LIMITS } from './harness.js';

const MAIN = 'int f();\nint main() { std::cout << f(); }';

test.each([
  [
    'in any order',
    { 'a.cpp': `// Hi\n#include<vector>\n#include <cstdio>\n#include <iostream> /* io */\n${MAIN}` },
    ['iostream', 'vector'],
  ],
  [
    'not after a macro',
    { 'a.cpp': `#include <map>\n#define int long\n#include <iostream>\n${MAIN}` },
    ['map'],
  ],
  ['not under a condition', { 'a.cpp': `#if 0\n#include <vector>\n#endif\n${MAIN}` }, []],
  [
    'only those of every unit, through its own headers',
    {
      'a.cpp': `#include <vector>\n#include <iostream>\n${MAIN}`,
      'f.cpp': '#include "f.h"\n#include <vector>\nint f() { return 1; }',
      'f.h': '#ifndef F_H\n#define F_H\n#include <iostream>\nint f();\n#endif',
    },
    ['iostream'],
  ],
])('headers to precompile: %s', (_, texts, expected) => {
  const [{ parts }] = survey(filesOf(texts), LANGUAGES).candidates;
  const drafts = draftsOf(parts);
  expect(leadingHeaders(unitsOf(drafts), drafts)).toEqual(expected);
});

test('a precompiled header is used, changes no result, and only the grader can write to it', async (context) => {
  needs(context, 'g++');
  const sandbox = await openSandbox('auto', { jobs: 1 });
  const createCache = vi.spyOn(sandbox, 'createCache');
  const builder = createBuilder(sandbox, { many: true });
  const files = filesOf({
    'a.cpp': '#include <vector>\nint main() {\n  std::vector<int> v("a", "b", "c", "d");\n}',
  });
  const build = async () => (await builder.build(files, LANGUAGES, LIMITS)).findings;
  try {
    const without = await build();
    expect(without).toMatchObject([{ code: 'build-failed', values: { line: 3 } }]);
    expect(await build()).toEqual(without);
    const cache = await createCache.mock.results[0].value;
    const names = readdirSync(cache);
    expect(names.filter((name) => name.endsWith('.gch'))).toHaveLength(1);
    for (const name of ['.', ...names]) expect(statSync(join(cache, name)).mode & 0o022).toBe(0);
    // GCC falls back on the header's text in silence: spoil the text to show that it does not.
    writeFileSync(
      join(
        cache,
        names.find((name) => name.endsWith('.h')),
      ),
      '#error not precompiled',
    );
    expect(await build()).toEqual(without);
  } finally {
    await builder.close();
    await sandbox.close();
  }
});
