/** What a character does in a line: the first kind that matches. */
const KINDS = {
  // `³` and `º` are the DOS bars as Windows-1252 shows them.
  bar: /[|¦│┃║┆┊╎｜³º\ufffd]/,
  space: /[\s'"`]/,
  /** Part of a border that says nothing about cells. */
  rule: /[─-╿/\\→⇒➔➜]/,
  comma: /[,;]/,
  open: /[[({<]/,
  close: /[\])}>]/,
  colon: /[:=]/,
  letter: /\p{L}/u,
  digitOrSymbol: /./s,
};
export type Kind = keyof typeof KINDS;

const kindsByCode = new Array<Kind | undefined>(0x10000);

export function kindAt(text: string, index: number): Kind {
  const code = text.charCodeAt(index);
  kindsByCode[code] ??= Object.entries(KINDS).find(([, kind]) => kind.test(text.charAt(index)))?.[0] as Kind;
  return kindsByCode[code];
}

/** A chunk is a run of letters, digits and symbols. Every other character is a delimiter. */
export function endOfChunk(text: string, from: number): number {
  let end = from;
  while (end < text.length && !isDelimiter(kindAt(text, end))) end++;
  return end;
}

export function isDelimiter(kind: Kind): boolean {
  return kind !== 'letter' && kind !== 'digitOrSymbol';
}
