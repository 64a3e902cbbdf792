import { type Outline, tokensIn } from '../outline.js';

const LEXEME =
  /\{[^}]*\}?|\(\*[\s\S]*?(?:\*\)|$)|\/\/.*|(?<string>(?:'[^'\n]*')+|#\$?\w+)|(?<number>\$[\da-f]+|\d+(?:\.\d+)?(?:e[+-]?\d+)?)|(?<name>[\p{L}_][\p{L}\w]*)|:=|<>|<=|>=|\.\.|[-+*]=|\S/giu;

const KEYWORDS = new Set(
  `and array asm begin boolean case char class const constructor destructor div do downto else end except false
  finalization finally for function if implementation in initialization integer interface mod nil not object of
  operator or procedure program real record repeat set string then to true try type unit until uses var while with
  xor`.split(/\s+/),
);

/** Fills in an outline's tokens and comments. Keywords come out in lower case. */
export function tokenizePascal(outline: Outline): void {
  for (const token of tokensIn(outline.text, LEXEME)) {
    const text = token.text.toLowerCase();
    // `{$mode objfpc}` speaks to the compiler.
    if (/^(\{|\(\*)\$/.test(text)) continue;
    if (/^(\{|\(\*|\/\/)/.test(text)) outline.comments.push(token);
    else outline.tokens.push(KEYWORDS.has(text) ? { ...token, kind: 'symbol', text } : token);
  }
}
