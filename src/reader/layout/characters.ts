/** What a character does in a line. The first three make up cells and words; the rest part them. */
export const Kind = {
  digit: 0,
  letter: 1,
  symbol: 2,
  space: 3,
  /** Part of a border that says nothing about cells. */
  rule: 4,
  bar: 5,
  comma: 6,
  open: 7,
  close: 8,
  /** Ends a caption. */
  colon: 9,
} as const;
export type Kind = (typeof Kind)[keyof typeof Kind];

const UNKNOWN = 255;
const known = new Uint8Array(0x10000).fill(UNKNOWN);

export function kindAt(text: string, index: number): Kind {
  const code = text.charCodeAt(index);
  if (known[code] === UNKNOWN) known[code] = classify(text.charAt(index));
  return known[code] as Kind;
}

/** Where the run of digits, letters and symbols that starts at `from` ends. */
export function endOfChunk(text: string, from: number): number {
  let end = from;
  while (end < text.length && kindAt(text, end) <= Kind.symbol) end++;
  return end;
}

function classify(character: string): Kind {
  if (character >= '0' && character <= '9') return Kind.digit;
  // `³` and `º` are the DOS bars as Windows-1252 shows them.
  if ('|¦│┃║┆┊╎｜³º\ufffd'.includes(character)) return Kind.bar;
  if (/[\s'"`]/.test(character)) return Kind.space;
  if ((character >= '─' && character <= '╿') || '/\\→⇒➔➜'.includes(character)) return Kind.rule;
  if (',;'.includes(character)) return Kind.comma;
  if ('[({<'.includes(character)) return Kind.open;
  if ('])}>'.includes(character)) return Kind.close;
  if (':='.includes(character)) return Kind.colon;
  return /\p{L}/u.test(character) ? Kind.letter : Kind.symbol;
}
