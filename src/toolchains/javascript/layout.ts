import { perFile, reachable, resolveFile } from '../survey/paths.js';
import type { CodeFile, Layout, References } from '../toolchain.js';

/** The quoted name in a `require`, an `import` or an `export … from`. */
export const SPECIFIER = /(?<=\b(?:require\s?\(|import\s?\(|import|from)\s{0,9})(['"]) +\1/g;

const NOT_A_PROGRAM = /(\.config|(^|\/)(gulpfile|gruntfile))\.[cm]?js$/i;

export const javascriptLayout: Layout = {
  hasMain: (file, files) =>
    !NOT_A_PROGRAM.test(file.path) &&
    file.code.includes('(') &&
    (/\brequire\.main\b|\bimport\.meta\b/.test(file.code) || readsAtOnce(file) || !isImported(file, files)),
  partsOf: (entry, files) => reachable(entry, (file) => importsOf(file, files)),
  reads: /\b(stdin|readline|readFileSync|prompt|question|argv)\b/,
  prints: /\b(console|stdout|stderr|alert|writeFile\w*|writeSync)\b/,
};

export function importedFile(
  specifier: string,
  from: CodeFile,
  files: readonly CodeFile[],
): CodeFile | undefined {
  if (!/^[./]/.test(specifier)) return undefined;
  for (const ending of ['', '.js', '.cjs', '.mjs', '/index.js']) {
    const found = resolveFile(specifier + ending, from.path, files);
    if (found && found !== from) return found;
  }
  return undefined;
}

const importsOf: References = perFile((file, files) => {
  const names = [...file.code.matchAll(SPECIFIER)].map((match) =>
    file.text.slice(match.index + 1, match.index + match[0].length - 1),
  );
  return [...new Set(names)].slice(0, 100).flatMap((name) => importedFile(name, file, files) ?? []);
});

/** It is a program of its own, even if a side script borrows from it. */
function readsAtOnce({ code }: CodeFile): boolean {
  return /^(?!function\b)[\w$.]+ ?\(/m.test(code) && javascriptLayout.reads.test(code);
}

function isImported(file: CodeFile, files: readonly CodeFile[]): boolean {
  return files.some(
    (other) => !/test|spec|prueba/i.test(other.path) && importsOf(other, files).includes(file),
  );
}
