import { execFileSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { buildSync } from 'esbuild';

const COMPILED = resolve('.compiled');

/** Builds the command, and compiles the source file by file for the tests that import it. */
export function setup() {
  execFileSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' });
  rmSync(COMPILED, { recursive: true, force: true });
  buildSync({
    entryPoints: ['src/**/*.ts', 'src/**/*.json', 'reference/**/*.ts'],
    loader: { '.json': 'copy' },
    outdir: COMPILED,
    format: 'esm',
    sourcemap: true,
  });
}

/** Node loads the compiled files by itself, in half the time that Vitest takes to transform and load the source. */
export const compiledSource = {
  name: 'compiled-source',
  enforce: 'pre',
  resolveId(path, importer) {
    if (!importer || !path.startsWith('.')) return undefined;
    const compiled = join(COMPILED, relative('.', resolve(importer, '..', path)));
    return existsSync(compiled) ? compiled : undefined;
  },
};
