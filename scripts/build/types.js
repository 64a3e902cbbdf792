import { execFileSync } from 'node:child_process';

/** `npm run lint` checks the types, so an install need not. */
export function writeTypes() {
  const flags = ['--declaration', '--emitDeclarationOnly', '--noCheck', '--outDir', 'dist/types'];
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], { stdio: ['ignore', 2, 2] });
}
