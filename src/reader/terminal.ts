import { Screen } from './screen.js';

const ESCAPE = '\u001b';
const BELL = '\u0007';
/** Versions of one line that, if they hold numbers, are a board and no progress meter. */
const MIN_ROWS = 3;
const ROW_OF_NUMBERS = /^.{0,200}?\d\D{1,8}\d{1,20}\D{1,8}\d/;

/** Colours and other modes, titles, and the two-character escapes. Each part is bounded, so it scans in linear time. */
const SEQUENCE = new RegExp(
  `(?:${ESCAPE}\\[|\u009b)([0-?]{0,64})[ -/]{0,4}([@-~])` +
    `|${ESCAPE}\\][^${BELL}${ESCAPE}\\n]{0,2048}(?:${BELL}|${ESCAPE}\\\\)` +
    `|${ESCAPE}[ -/]{0,4}([0-~])`,
  'g',
);
const UNUSUAL = /[^\P{Cc}\t\n]|[\u2028\u2029\u200b\ufeff]/u;
const UNSHOWN = /[^\P{Cc}\t\n]|[\u200b\ufeff]/gu;
/** Erasing to the end of a line is no move: coloured output often does it where there is nothing yet. */
const CURSOR_MOVE = new RegExp(`(?:${ESCAPE}\\[|\u009b)[0-9;]{0,64}[A-HJXdfsu]|${ESCAPE}[78cM]`);

/**
 * What a terminal would show of a program's output, with `\n` for every line end and no escapes.
 * A screen that was cleared or drawn over stays in the text, before the one that replaced it.
 */
export function plainText(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  const lines = unifyLineEnds(text);
  const movesCursor = lines.includes('\b') || CURSOR_MOVE.test(lines);
  const shown = movesCursor ? draw(lines) : overwriteLines(lines.replace(SEQUENCE, ''));
  return shown.replace(UNSHOWN, '');
}

function unifyLineEnds(text: string): string {
  if (!text.includes('\n')) return text.replace(/[\r\f\v\u0085\u2028\u2029]/g, '\n');
  return text.replace(/\r{1,3}\n|[\f\v\u0085\u2028\u2029]/g, '\n');
}

/** A lone CR starts its line again, unless what it parts are rows of numbers: then it is their line end. */
function overwriteLines(text: string): string {
  if (!text.includes('\r')) return text;
  return text.replace(/(?<![^\n])[^\n\r]*\r[^\n]*/g, (line: string) => {
    const versions = line.split('\r').filter((version) => version.trim() !== '');
    const frames = versions.filter((version, index) => !versions[index + 1]?.startsWith(version));
    const rows = frames.filter((frame) => ROW_OF_NUMBERS.test(frame));
    return rows.length >= MIN_ROWS ? frames.join('\n') : (versions.at(-1) ?? line);
  });
}

function draw(text: string): string {
  const screen = new Screen(text.length);
  let done = 0;
  for (const match of text.matchAll(SEQUENCE)) {
    screen.print(text.slice(done, match.index));
    const [, parameters = '', command, escaped] = match;
    const numbers = parameters.split(';').map((part) => Number.parseInt(part, 10) || 0);
    obey(screen, command ?? `${ESCAPE}${escaped}`, numbers);
    done = match.index + match[0].length;
  }
  screen.print(text.slice(done));
  return screen.finish();
}

function obey(screen: Screen, command: string, [first = 0, second = 0]: number[]): void {
  const { row, column } = screen;
  const count = Math.max(first, 1);
  if (command === 'A' || command === `${ESCAPE}M`) screen.moveTo(row - count, column);
  else if (command === 'B') screen.moveTo(row + count, column);
  else if (command === 'C') screen.moveTo(row, column + count);
  else if (command === 'D') screen.moveTo(row, column - count);
  else if (command === 'E') screen.moveTo(row + count, 0);
  else if (command === 'F') screen.moveTo(row - count, 0);
  else if (command === 'G') screen.moveTo(row, count - 1);
  else if (command === 'd') screen.moveTo(count - 1, column);
  else if (command === 'H' || command === 'f') screen.moveTo(count - 1, Math.max(second, 1) - 1);
  else if (command === 'J') screen.erase(first === 0 ? 'below' : 'screen');
  else if (command === 'K') screen.eraseInLine(first === 0 ? column : 0, first === 1 ? column + 1 : Infinity);
  else if (command === 'X') screen.eraseInLine(column, column + count);
  else if (command === `${ESCAPE}c`) screen.erase('screen');
  else if (command === 's' || command === `${ESCAPE}7`) screen.saved = [row, column];
  else if (command === 'u' || command === `${ESCAPE}8`) screen.moveTo(...screen.saved);
}
