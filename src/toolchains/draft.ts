import { type Finding, note } from '../results/finding.js';
import { endOfBrackets, lineAt, maskCode } from './code.js';
import type { CodeFile } from './toolchain.js';

/** Each has a message `repair.<kind>`. */
export type RepairKind =
  | 'added-header'
  | 'as-cpp'
  | 'busy-wait'
  | 'characters'
  | 'clear-screen'
  | 'dialog'
  | 'discard-input'
  | 'drawing'
  | 'encoding'
  | 'extension'
  | 'file-name'
  | 'include-path'
  | 'main'
  | 'not-needed'
  | 'pause'
  | 'permissive'
  | 'portable'
  | 'renamed'
  | 'shell'
  | 'sleep'
  | 'stand-in'
  | 'standard'
  | 'unbuffered';

/** What replaces a match. `end` widens it; `what` is how the report quotes it. */
export interface Edit {
  text: string;
  end?: number;
  what?: string;
  kind?: RepairKind;
}

export interface Call {
  /** Up to and including the `(`. */
  head: string;
  args: string;
  start: number;
  end: number;
}

export type Editor = (match: RegExpExecArray, written: string) => Edit | string | undefined;

const LONGEST_QUOTE = 48;
const NAMED_ONE_BY_ONE: RepairKind[] = ['stand-in', 'include-path', 'portable', 'not-needed'];
const MAX_OF_A_KIND = 12;

export function repaired(kind: RepairKind, file: string, line: number, what: string): Finding {
  return note('build-repaired', { repair: kind, file, line, what: quoteOf(what) });
}

/** The copy of a source file that is repaired and compiled. Every edit keeps the line numbers. */
export class Draft {
  text: string;
  code: string;
  readonly repairs: Finding[] = [];

  /** `name` is the copy's path in its job's folder. */
  constructor(
    readonly file: CodeFile,
    readonly name: string,
  ) {
    this.text = file.text;
    this.code = file.code;
    if (file.encoding) this.record('encoding', 0, file.encoding);
    if (file.misnamed) this.record('extension', 0, file.path.replace(/^.*\//, ''));
    this.blankInvisibleCharacters();
  }

  /** Patterns are global and see the masked code; an editor also gets the match as it was written. */
  edit(kind: RepairKind | null, pattern: RegExp, editor: Editor | string): void {
    const pieces: string[] = [];
    let done = 0;
    for (const match of this.code.matchAll(pattern)) {
      if (match.index < done) continue;
      const matchEnd = match.index + match[0].length;
      const result =
        typeof editor === 'string' ? editor : editor(match, this.text.slice(match.index, matchEnd));
      if (result === undefined) continue;
      const edit: Edit = typeof result === 'string' ? { text: result } : result;
      const old = this.text.slice(match.index, edit.end ?? matchEnd);
      const lostLines = old.split('\n').length - edit.text.split('\n').length;
      pieces.push(this.text.slice(done, match.index), edit.text, '\n'.repeat(Math.max(0, lostLines)));
      done = match.index + old.length;
      const listed = edit.kind ?? kind;
      if (listed) this.record(listed, match.index, edit.what ?? old);
    }
    if (pieces.length === 0) return;
    this.text = pieces.join('') + this.text.slice(done);
    this.code = maskCode(this.text, this.file.language);
  }

  /** Like `edit`, for a pattern that ends at a call's `(`. The editor gets the arguments as written. */
  editCalls(kind: RepairKind, pattern: RegExp, editor: (call: Call) => Edit | string | undefined): void {
    this.edit(kind, pattern, (match, head) => {
      const open = match.index + head.length - 1;
      const end = endOfBrackets(this.code, open);
      if (end === undefined) return undefined;
      const result = editor({ head, args: this.text.slice(open + 1, end - 1), start: match.index, end });
      return result === undefined
        ? undefined
        : { end, ...(typeof result === 'string' ? { text: result } : result) };
    });
  }

  /** Lists something that the language's launcher or stand-ins take care of, with no edit. */
  mention(kind: RepairKind, pattern: RegExp): void {
    const match = pattern.exec(this.code);
    if (match) this.record(kind, match.index, match[0]);
  }

  /** A repair is listed where it is first made. */
  record(kind: RepairKind, offset: number, what: string): void {
    const alike = this.repairs.filter(({ values }) => values.repair === kind);
    if (alike.length >= (NAMED_ONE_BY_ONE.includes(kind) ? MAX_OF_A_KIND : 1)) return;
    if (alike.some(({ values }) => values.what === quoteOf(what))) return;
    this.repairs.push(repaired(kind, this.file.path, lineAt(this.text, offset), what));
  }

  /** Pasting from a page leaves no-break spaces, and DOS editors end a file with Ctrl-Z. */
  private blankInvisibleCharacters(): void {
    this.edit('characters', /[\p{Zs}\p{Cf}\p{Cc}](?<![ \t\n\f\v])/gu, (_, character) => ({
      text: /\p{Zs}/u.test(character) ? ' ' : '',
      what: `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`,
    }));
  }
}

export function repairsOf(drafts: readonly Draft[]): Finding[] {
  return drafts.flatMap((draft) => draft.repairs);
}

/** The student's path for a copy that a compiler or a crash names. */
export function originalOf(drafts: readonly Draft[], copy: string): string | undefined {
  const path = `/${copy.replaceAll('\\', '/')}`;
  return drafts.find(({ name }) => path.endsWith(`/${name}`))?.file.path;
}

function quoteOf(code: string): string {
  const quote = code.replace(/\s+/g, ' ').trim();
  return quote.length > LONGEST_QUOTE ? `${quote.slice(0, LONGEST_QUOTE)}…` : quote;
}
