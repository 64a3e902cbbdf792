import { endOfBrackets } from '../code.js';
import { purposeOf, skipBusyWaits, startsStatement } from '../common-repairs.js';
import { Draft, type Edit } from '../draft.js';
import { stemOf } from '../survey/paths.js';
import type { CodeFile } from '../toolchain.js';
import { outlineOf } from './layout.js';

const CLEAR_SCREEN = String.raw`System.out.print("\033[2J\033[H");`;
const PROCESS = /\b(?:new\s+ProcessBuilder|Runtime\s*\.\s*getRuntime\s*\(\s*\)\s*\.\s*exec)\s*\(/g;
const CONSOLE_COMMAND = /"\s*(?:cmd[^"]*\s)?(cls|clear|pause|color|title|chcp|mode)\b/i;

/** Java 25 lets a file with no class use these without importing them. */
const IMPLICIT_IMPORTS = ['io', 'util', 'util.function', 'util.stream']
  .map((name) => `import java.${name}.*;`)
  .join('');
const IMPLICIT_CLASS = 'UnnamedProgram';

export function draftsOf(parts: readonly CodeFile[]): Draft[] {
  const declares = (pattern: RegExp): boolean => parts.some(({ code }) => pattern.test(code));
  return parts.map((file, index) => {
    const { publicType, types, mainType } = outlineOf(file);
    // A copy is named after its public class, in a folder to itself: two packages may have a class of one name.
    const draft = new Draft(file, `source${index}/${publicType ?? types[0] ?? IMPLICIT_CLASS}.java`);
    if (publicType && publicType !== stemOf(file.path)) {
      draft.record('file-name', draft.code.search(/\bpublic\b/), `${publicType}.java`);
    }
    if (mainType === '') wrapInClass(draft);
    repairSleeps(draft, declares(/\b(void|int|long|boolean)\s+sleep\s*\(/));
    repairProcesses(draft);
    draft.edit('stand-in', /\bjavafx\.util\.Pair\b/g, 'knightmark.Pair');
    repairDialogs(draft, declares);
    return draft;
  });
}

export function mainClassOf(entry: CodeFile): string {
  const { packagePrefix, mainType } = outlineOf(entry);
  return packagePrefix + (mainType || IMPLICIT_CLASS);
}

/** Editors add imports by themselves, and some are of packages that only that student's machine has. */
export function dropUnusedImport(draft: Draft, line: number): boolean {
  const text = draft.code.split('\n')[line - 1] ?? '';
  const [statement, name] = /\bimport\s[\w\s.]+\.(\w+|\*)\s*;/.exec(text) ?? [];
  if (!statement || (name !== '*' && draft.code.split(new RegExp(`\\b${name}\\b`)).length > 2)) return false;
  draft.edit('not-needed', /\bimport\s[\w\s.*]+;/g, ([found]) => (found === statement ? '' : undefined));
  return true;
}

function wrapInClass(draft: Draft): void {
  const header = /^(?:\s*import\s[\w\s.*]+;)*/g;
  draft.edit('main', header, (_, imports) => ({
    text: `${imports}${IMPLICIT_IMPORTS}class ${IMPLICIT_CLASS} {`,
    what: 'void main()',
  }));
  draft.edit(null, /$/g, '\n}');
}

/** The call stays, so that it still throws what the student's `catch` expects. */
function repairSleeps(draft: Draft, hasOwnSleep: boolean): void {
  const qualified =
    /\b(?:Thread(?:\s*\.\s*currentThread\s*\(\s*\))?|[A-Z]*SECONDS|MINUTES)\s*\.\s*sleep\s*\(/g;
  draft.editCalls('sleep', hasOwnSleep ? qualified : /\bsleep\s*\(/g, ({ head, args }) => {
    const isPlain = !/Duration|,/.test(args);
    return isPlain ? `${head}0 * (${args}))` : `${head}0)`;
  });
  skipBusyWaits(draft, /\b(currentTimeMillis|nanoTime)\s*\(/);
}

/** `if (false)` keeps a statement's checked exceptions, and starts nothing. */
function repairProcesses(draft: Draft): void {
  draft.editCalls('shell', PROCESS, ({ head, args, start, end }): Edit | undefined => {
    if (!CONSOLE_COMMAND.test(args)) return undefined;
    const kind = purposeOf(args);
    const last = startsStatement(draft.code, start) ? endOfStatement(draft.code, end) : undefined;
    if (last === undefined) return { text: `${head}"true")`, kind };
    const statement = draft.text.slice(start, last);
    return {
      text: `{ ${kind === 'clear-screen' ? CLEAR_SCREEN : ''} if (false) ${statement} }`,
      end: last,
      kind,
      what: args,
    };
  });
}

/** Past the `;` that ends a chain of calls. */
function endOfStatement(code: string, from: number): number | undefined {
  let at: number | undefined = from;
  while (at !== undefined) {
    const next: string | undefined = /^\s*(;|\.\s*\w+\s*\()/.exec(code.slice(at, at + 200))?.[0];
    if (next === undefined) return undefined;
    if (next.endsWith(';')) return at + next.length;
    at = endOfBrackets(code, at + next.length - 1);
  }
  return undefined;
}

/** Dialog boxes, `System.console()` and Java 25's `IO` all become `stand-ins/Dialogs.java`. */
function repairDialogs(draft: Draft, declares: (pattern: RegExp) => boolean): void {
  const dialog = /(?:\bjavax\.swing\.)?\bJOptionPane\s*\.\s*(show(?:Input|Message|Confirm)Dialog)(?=\s*\()/g;
  draft.edit('dialog', dialog, ([, method]) => `knightmark.Dialogs.${method}`);
  draft.edit(
    'dialog',
    /(?<=\bimport\s{1,9}static\s{1,9})javax\.swing\.JOptionPane(?=\.show(Input|Message|Confirm))/g,
    'knightmark.Dialogs',
  );
  draft.edit('portable', /\bSystem\s*\.\s*console\s*\(\s*\)/g, 'new knightmark.Dialogs()');
  if (draft.code.includes('new knightmark.Dialogs') && !declares(/\bclass\s+Console\b/)) {
    draft.edit(null, /(?<![\w.])(?:java\.io\.)?Console(?=\s+\w)/g, 'knightmark.Dialogs');
  }
  if (!declares(/\b(class\s+IO\b|import\s+[\w.]+\.IO\s*;)/)) {
    draft.edit('portable', /(?<![\w.])IO(?=\s*\.\s*(print|println|readln)\b)/g, 'knightmark.Dialogs');
  }
}
