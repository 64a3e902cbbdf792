import { captures } from '../code.js';
import { extensionOf, nearestFirst, perFile, reachable, resolveFile } from '../survey/paths.js';
import type { CodeFile, Layout, References } from '../toolchain.js';

/** `{$I file}`, and not the switch `{$I-}`. It is sought in the text: the masked code has no directives. */
export const INCLUDE = /\{\$(?:i|include)[ \t]+'?([^'}%\n]{1,200})'?[ \t]*\}/gi;
const USES = /\buses\s([^;]{1,1000});/gi;

export const pascalLayout: Layout = {
  hasMain: (file) => !unitNameOf(file) && extensionOf(file.path) !== 'inc' && /\bend\s*\./i.test(file.code),
  mayHideMain: (file) => !unitNameOf(file),
  partsOf: (entry, files) => reachable(entry, (file) => needsOf(file, files)),
  reads: /\b(read|readln|paramstr)\b/i,
  prints: /\bwrite(ln)?\b/i,
};

export const unitNameOf: (file: CodeFile) => string | undefined = perFile(({ code }) =>
  /^\s*unit\s+([\w.]+)/i.exec(code)?.[1]?.toLowerCase(),
);

export function unitsUsedBy({ code }: { code: string }): string[] {
  return captures(code, USES).flatMap((list) => captures(`,${list.toLowerCase()}`, /,\s*([\w.]+)/g));
}

export function includedFile(name: string, from: CodeFile, files: readonly CodeFile[]): CodeFile | undefined {
  const names = ['', '.inc', '.pas'].map((ending) => name.trim() + ending);
  return names.map((wanted) => resolveFile(wanted, from.path, files)).find(Boolean);
}

const needsOf: References = perFile((file, files) => {
  const nearest = nearestFirst(files, file.path);
  return [
    ...unitsUsedBy(file).flatMap((unit) => nearest.find((other) => unitNameOf(other) === unit) ?? []),
    ...captures(file.text, INCLUDE).flatMap((name) => includedFile(name, file, files) ?? []),
  ];
});
