/** A one-byte encoding, as the characters of the bytes 128 to 255. */
export type CodePage = string;

// Written out because `TextDecoder` has no DOS pages, and some releases of Node take Windows-1252 for Latin-1.
const WINDOWS_1252 =
  '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ\u00a0¡¢£¤¥¦§¨©ª«¬\u00ad®¯°±²³´µ¶·¸¹º»¼½¾¿' +
  'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ';
const DOS_850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';
const DOS_437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';
const MAC_ROMAN =
  'ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø' +
  '¿¡¬√ƒ≈∆«»…\u00a0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uf8ffÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ';

/** The likeliest first: it wins a tie. */
export const CODE_PAGES: readonly CodePage[] = [WINDOWS_1252, DOS_850, DOS_437, MAC_ROMAN];

export const FIRST_HIGH_BYTE = 0x80;
const SPANISH_LETTERS = 'áéíóúñÁÉÍÓÚÑ';
const OTHER_LETTERS = 'üçãõâêôàèòïöäëßÜÇÃÕÂÊÔÀÈÖÄ';

/** The character of a byte in a code page; past either end of the text, a space. */
export function characterOf(byte: number | undefined, page: CodePage): string {
  if (byte === undefined) return ' ';
  return byte < FIRST_HIGH_BYTE ? String.fromCharCode(byte) : page.charAt(byte - FIRST_HIGH_BYTE);
}

/** How natural the byte at `index` looks between its neighbours when read in this code page. */
export function plausibility(bytes: Uint8Array, index: number, page: CodePage): number {
  const before = characterOf(bytes[index - 1], page);
  const character = characterOf(bytes[index], page);
  const after = characterOf(bytes[index + 1], page);
  const inWord = isLetter(before) || isLetter(after);

  if (SPANISH_LETTERS.includes(character) || OTHER_LETTERS.includes(character)) {
    if (character === before || character === after) return 0;
    if (isUpper(character) && isLower(before)) return 0;
    if (isLower(character) && isUpper(before) && isUpper(after)) return 1;
    const weight = SPANISH_LETTERS.includes(character) ? 6 : 4;
    return inWord ? weight : weight / 3;
  }
  if (character >= '─' && character <= '■') return inWord ? 1 : 3;
  if ('¿¡«“‘'.includes(character)) return !isLetter(before) && after > ' ' ? 5 : 0;
  if ('»”'.includes(character)) return before > ' ' && !isLetter(after) ? 4 : 0;
  if (character === '’') return isLetter(before) && /[sdtm ]/.test(after) ? 4 : 0;
  if ('ºª°'.includes(character)) return /[\dNnM.]/.test(before) ? 4 : 0;
  if ('€–—…·×•\u00a0'.includes(character)) return isLetter(before) && isLetter(after) ? 0 : 2;
  return 0;
}

const isLower = (character: string): boolean => character !== character.toUpperCase();
const isUpper = (character: string): boolean => character !== character.toLowerCase();
const isLetter = (character: string): boolean => isLower(character) || isUpper(character);
