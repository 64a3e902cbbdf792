import { endOfBrackets } from '../code.js';
import type { Draft } from '../draft.js';
import type { CodeFile } from '../toolchain.js';

/*
 * Python 2 runs on Python 3 in two steps. Here its syntax is rewritten, line for line;
 * `stand-ins/python2.py` then gives `/`, `input`, `range` and the rest their old meanings.
 */

const PRINT = /(?<=(?:^|[:;])[ \t]{0,200})print\b(?![ \t]*[=.,)])/gm;
const OLD_EXCEPT =
  /(?<=^[ \t]{0,200}except[ \t]{0,9}(?:[\w.]{1,80}|\([^()]{1,200}\))[ \t]{0,9}),(?=[ \t]*[a-z_]\w*[ \t]*:)/gm;
const PARAMETERS = /\bdef[ \t]+\w+[ \t]*\([^:]{0,400}\)[ \t]*:|\blambda\b[^:\n]{1,200}:/g;
const TUPLE_PARAMETER = /(?<=(?:^def\s+\w+\s*\(|^lambda|,)\s*)\((?:[\w\s,]|\([\w\s,]+\))+\)/g;
const RENAMED_MODULES: Record<string, string> = {
  Queue: 'queue',
  Tkinter: 'tkinter',
  tkMessageBox: 'tkinter.messagebox',
  tkSimpleDialog: 'tkinter.simpledialog',
  tkFileDialog: 'tkinter.filedialog',
  tkFont: 'tkinter.font',
  ttk: 'tkinter.ttk',
  StringIO: 'io',
  cStringIO: 'io',
  cPickle: 'pickle',
  ConfigParser: 'configparser',
  thread: '_thread',
};
const OLD_NAME =
  /(?<![\w.])(raw_input|xrange|unichr|basestring)\b|(?<=\.)(has_key|iter(?:items|keys|values)|maxint)\b|(?<=\b(?:import|from) )(Queue|Tkinter|cPickle|sets)\b(?! as)(?<!from \w+ import \w+)/g;

/** What Python 2 refuses, and `input` used as text, which there gives a value. */
const PYTHON_3 =
  /(?<![\w'"])[fF]['"]|\bnonlocal\b|\)[ \t]*->|:=|\bsuper\(\)|\byield from\b|\binput\([^()]*\)\.\w|\b(\w+)[ \t]*=[ \t]*input\([\s\S]{0,400}?\b\1\.(?:split|strip|lower|upper|replace|isdigit)\(/;
const PRINT_OPTION = /\bprint[ \t]*\(.*\b(end|sep|file|flush)[ \t]*=/;

/** One `print` without brackets is as likely a slip in Python 3, so it takes more than that. */
export function isPython2(parts: readonly CodeFile[]): boolean {
  const code = parts.map((file) => file.code).join('\n');
  if (PYTHON_3.test(code) || (PRINT_OPTION.test(code) && !/\bprint_function\b/.test(code))) return false;
  const prints = [...code.matchAll(PRINT)].map(({ index }) => code.slice(index, endOfStatement(code, index)));
  const statements = prints.filter((print) => /^print\s*[^\s(]/.test(print));
  const calls = prints.filter((print) => /^print\s*\(/.test(print));
  if (statements.length > Math.max(1, calls.length)) return true;
  if (code.search(OLD_EXCEPT) !== -1 || hasTupleParameter(code) || usesOldName(code)) return true;
  const isDeclared = parts.some(({ text }) => /^#!.*python2/.test(text));
  const isOldStyle = statements.some((print) => /^print\s*>>|,$/.test(print)) || prints.includes('print');
  return statements.length > 0 && (isDeclared || (isOldStyle && calls.length === 0));
}

export function rewritePython2(draft: Draft, ownModules: readonly string[]): void {
  draft.edit(null, /^ *\t[ \t]*(?=\S)/gm, (_, indent) => indent.replace(/ {8}| {0,7}\t/g, ' '.repeat(8)));
  draft.edit(null, /<>/g, '!=');
  draft.edit(null, /`[^`\n]+`/g, (_, quoted) => `repr(${quoted.slice(1, -1)})`);
  draft.edit(null, /(?<=(?<![\w.])(?:\d{1,40}|0x[\da-f]{1,40}))l\b|\bu(?=r['"])/gi, '');
  draft.edit(null, /(?<![\w.]|\de[+-])0(?=[0-7]+\b(?!\.))/g, '0o');
  draft.edit(null, OLD_EXCEPT, ' as ');
  draft.edit(null, /\braise[ \t]+[\w.]+[ \t]*,/g, ({ index }, head) => {
    const end = endOfStatement(draft.code, index);
    return { text: `${head.slice(0, -1)}(${draft.text.slice(index + head.length, end)})`, end };
  });
  draft.edit(null, PARAMETERS, (_, header) => nameTuples(header));
  if (!/\bprint_function\b/.test(draft.code)) rewritePrints(draft);
  draft.edit(null, /\bfrom sets import [\w*, ]+/g, 'Set, ImmutableSet = set, frozenset');
  draft.edit(
    null,
    /(?<=^[ \t]{0,80}(from|import)[ \t](?:[\w., ]{0,200},)?[ \t]{0,9})\b\w+( as\b)?/gm,
    ([written, keyword, alias]) => {
      const name = written.replace(/ as$/, '');
      if (!Object.hasOwn(RENAMED_MODULES, name) || ownModules.includes(name)) return undefined;
      return `${RENAMED_MODULES[name]}${alias ?? (keyword === 'import' ? ` as ${name}` : '')}`;
    },
  );
}

function rewritePrints(draft: Draft): void {
  draft.edit(null, PRINT, ({ index }) => {
    const start = index + 'print'.length;
    const end = endOfStatement(draft.code, index);
    const code = draft.code.slice(start, end);
    const items = draft.text.slice(start, end);
    // Its author meant `print(a, b)` as two items, though Python 2 showed them as a tuple.
    const isCall = /^\s*\(/.test(code) && endOfBrackets(code, code.indexOf('(')) === code.length;
    if (isCall) return { text: `knightmark_print${items}`, end };
    const printer = /^\s*>>/.test(code) ? 'knightmark_print_to' : 'knightmark_print';
    return {
      text: `${printer}(${items.replace(/^\s*>>/, '')}${code.endsWith(',') ? ' newline=False' : ''})`,
      end,
    };
  });
}

/** Just past the last character of a simple statement, which brackets, quotes and `\` carry over lines. */
function endOfStatement(code: string, start: number): number {
  const token = /("""|'''|["'])\s*\1|\\\n|\S|\n/g;
  token.lastIndex = start;
  let [depth, end] = [0, start];
  for (let found = token.exec(code); found; found = token.exec(code)) {
    const [text] = found;
    if (depth <= 0 && (text === '\n' || text === ';')) break;
    if ('([{'.includes(text)) depth++;
    if (')]}'.includes(text)) depth--;
    end = token.lastIndex;
  }
  return end;
}

/** The name spells the tuple, which the stand-in unpacks: a line to do so here would move those below. */
function nameTuples(header: string): string {
  return header.replace(TUPLE_PARAMETER, (tuple: string, at: number) => {
    const before = header.slice(0, at).replace(/^def[^(]*\(/, '');
    const isInDefault = before.split(/[([{]/).length > before.split(/[)\]}]/).length;
    return isInDefault ? tuple : ` knightmark_tuple_${Buffer.from(tuple).toString('hex')}`;
  });
}

function hasTupleParameter(code: string): boolean {
  return (code.match(PARAMETERS) ?? []).some((header) => nameTuples(header) !== header);
}

/** A program that tests for its version, or defines the name itself, is written for Python 3 too. */
function usesOldName(code: string): boolean {
  if (/\b(NameError|ImportError|version_info)\b/.test(code)) return false;
  return (code.match(OLD_NAME) ?? []).some(
    (name) => !new RegExp(String.raw`\b(def|class|as)\s+${name}\b|\b${name}\s*=(?!=)`).test(code),
  );
}
