import type { Language } from '../results/result.js';
import { perFile } from './survey/paths.js';
import type { CodeFile } from './toolchain.js';

const SLASH_COMMENT = String.raw`//.*|/\*[\s\S]*?(?:\*/|$)`;
const DOUBLE_QUOTED = String.raw`"(?:[^"\\\n]|\\[\s\S])*"?`;
const SINGLE_QUOTED = String.raw`'(?:[^'\\\n]|\\[\s\S])*'?`;
const CHARACTER = String.raw`'(?:[^'\\\n]|\\.){1,6}'`;
const RAW_STRING = String.raw`(?<=R)"(\w{0,16})\([\s\S]*?(?:\)\1"|$)`;
const TEMPLATE = '`(?:[^`\\\\]|\\\\[\\s\\S])*`?';
const REGEX = String.raw`(?<=[(,=:!&|?] ?)/(?:[^/\\\n]|\\.){1,200}/`;
const tripled = (quote: string): string => String.raw`${quote}{3}[\s\S]*?(?:${quote}{3}|$)`;

const NOT_CODE: Record<Language, string[]> = {
  c: [SLASH_COMMENT, DOUBLE_QUOTED, CHARACTER],
  cpp: [SLASH_COMMENT, RAW_STRING, DOUBLE_QUOTED, CHARACTER],
  java: [SLASH_COMMENT, tripled('"'), DOUBLE_QUOTED, CHARACTER],
  python: ['#.*', tripled('"'), tripled("'"), DOUBLE_QUOTED, SINGLE_QUOTED],
  javascript: [SLASH_COMMENT, REGEX, DOUBLE_QUOTED, SINGLE_QUOTED, TEMPLATE],
  pascal: [String.raw`//.*|\{[^}]*\}?|\(\*[\s\S]*?(?:\*\)|$)|'[^'\n]*'?`],
};

/** No call or condition that we repair is longer; it keeps a search for a missing bracket short. */
const LONGEST_BRACKETS = 2000;

/** Blanks comments and the insides of strings, so that patterns match code alone, at the same offsets. */
export function maskCode(text: string, language: Language): string {
  return text.replace(new RegExp(NOT_CODE[language].join('|'), 'g'), (piece: string): string => {
    const quote = piece.charAt(0);
    const isString = '"\'`'.includes(quote) && piece.length > 1 && piece.endsWith(quote);
    return isString ? quote + blank(piece.slice(1, -1)) + quote : blank(piece);
  });
}

export function blank(text: string): string {
  return text.replace(/[^\n]+/g, (line: string): string => ' '.repeat(line.length));
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, Math.max(0, offset)).split('\n').length;
}

/** The offset just past the bracket that closes the one at `open`, in masked code. */
export function endOfBrackets(code: string, open: number, longest = LONGEST_BRACKETS): number | undefined {
  const opening = code.charAt(open);
  const closing = opening === '(' ? ')' : '}';
  let depth = 0;
  for (let at = open; at < Math.min(code.length, open + longest); at++) {
    if (code[at] === opening) depth++;
    else if (code[at] === closing && --depth === 0) return at + 1;
  }
  return undefined;
}

/** The code before the pair of brackets that closes just before an offset, as `textBefore` gives it. */
export function textBeforeBrackets(code: string, offset: number): string | undefined {
  const before = textBefore(code, offset);
  const closing = before.at(-1);
  const opening = closing === ')' ? '(' : '{';
  let depth = 0;
  for (let at = before.length - 1; at >= 0; at--) {
    if (before[at] === closing) depth++;
    else if (before[at] === opening && --depth === 0) return textBefore(before, at);
  }
  return undefined;
}

/** A stretch of the code before an offset, without the blanks at its end. */
export function textBefore(code: string, offset: number): string {
  return code.slice(Math.max(0, offset - LONGEST_BRACKETS), offset).trimEnd();
}

export const wordsIn: (file: CodeFile) => Set<string> = perFile(
  ({ code }) => new Set(code.match(/[\p{L}\p{N}_$]+/gu)),
);

/** The first group of each match. */
export function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].flatMap((match) => match[1] ?? []);
}
