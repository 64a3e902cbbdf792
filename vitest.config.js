import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { compiledSource } from './test/support/build-once.ts';

const LONG_FILE = /\/test\/(package|runner\/|.*(class|programs|building|commands?|scripts)\.test)/;

/** A long file that starts last leaves the other cores idle, and a fresh clone has no timings to sort by. */
class LongFilesFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => Number(LONG_FILE.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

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
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: LongFilesFirst },
  },
});
