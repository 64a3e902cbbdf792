import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { compiledSource } from './test/support/build-once.ts';

export default defineConfig({
  plugins: [compiledSource],
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/build-once.ts'],
    setupFiles: ['test/support/each-file.ts'],
    server: { deps: { external: [/\/\.compiled\//] } },
    // Starting a process and loading the source for each file would take a minute in all.
    isolate: false,
    // Each file warms up other code, and V8 would spend a quarter of the time on optimising it.
    execArgv: ['--liftoff-only', '--no-turbo-inlining'],
    // Real compilers on a busy machine: these only catch a test that hangs.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    // Many tests wait, for a program or for Redis. Vitest would cut a percentage down to the cores.
    maxWorkers: availableParallelism() + 2,
  },
});
