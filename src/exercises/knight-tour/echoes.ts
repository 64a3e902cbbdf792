import { type Board, squareAt } from './board.js';

/** A start as it was typed after a prompt. */
export interface Echo {
  /** Nothing for the stop signal or a place off the board. */
  start: number | undefined;
  prompt: string;
  firstLine: number;
  lastLine: number;
}

const MAX_PROMPT_LENGTH = 300;
const PAIR = /(?:^|[:?>])\s*[([]?\s*(\d{1,3})(?:\s*[,;]\s*|\s+)(\d{1,3})\s*[)\]]?$/;
const SINGLE = /(?:^|[:?>=])\s*(\d{1,3})$/;
const ASKS =
  /inici|initial|start|escrib|ingres|introdu|digit|teclee|enter|type|input|salida|partida|parar|posi[cçt]|casilla|square|coord|fila|\brow|\bi, ?j\b/i;
const TELLS =
  /final|last|[uú]ltim|\bend|termin[oóa]\b|size|tama[ñn]|dimens|actual|current|next|siguiente|^\W*(?:mov|paso|step|salto|jump)\w*\W+\d/i;
const ROW = /\b(?:fila|row|rengl[oó]n|linha|i)\b/i;
const COLUMN = /\b(?:col|column|columna|coluna|j)\b/i;

/** The echoed starts of a session: `…: 3, 5`, the same on the next line, or a prompt each for row and column. */
export function findEchoes(lines: string[], board: Board): Echo[] {
  const echoes: Echo[] = [];
  for (let index = 0; index < lines.length; index++) {
    const pair = answerAt(lines, index, PAIR);
    const row = pair ? undefined : answerAt(lines, index, SINGLE);
    const column = row && ROW.test(row.prompt) ? answerAt(lines, row.lastLine, SINGLE) : undefined;
    const both =
      row && column && COLUMN.test(column.prompt)
        ? { ...row, typed: [...row.typed, ...column.typed], lastLine: column.lastLine }
        : undefined;
    const answer = pair && ASKS.test(pair.prompt) ? pair : both;
    if (!answer || (TELLS.test(answer.prompt) && !/inici|initial|start/i.test(answer.prompt))) continue;
    const [typedRow = 0, typedColumn = 0] = answer.typed;
    echoes.push({
      start: squareAt(board, typedRow, typedColumn),
      prompt: answer.prompt,
      firstLine: index + 1,
      lastLine: answer.lastLine,
    });
    index = answer.lastLine - 1;
  }
  return withoutLists(echoes);
}

function answerAt(
  lines: string[],
  index: number,
  form: RegExp,
): { prompt: string; typed: number[]; lastLine: number } | undefined {
  const shortLine = (at: number): string =>
    (lines[at]?.length ?? 0) > MAX_PROMPT_LENGTH ? '' : (lines[at] ?? '').trim().replace(/\s+/g, ' ');
  const line = shortLine(index);
  const isBare = /[:?>]$/.test(line);
  const match = form.exec(isBare ? shortLine(index + 1) : line);
  if (!match || isBare !== (match.index === 0)) return undefined;
  const prompt = isBare ? line : line.slice(0, match.index);
  return { prompt, typed: match.slice(1).map(Number), lastLine: index + (isBare ? 2 : 1) };
}

/** Lines such as `Casilla: 3, 5`, one right after another, are a list of moves. */
function withoutLists(echoes: Echo[]): Echo[] {
  const wording = (echo: Echo): string => echo.prompt.replace(/\d+/g, '');
  const follows = (echo: Echo | undefined, previous: Echo | undefined): boolean =>
    echo?.start !== undefined &&
    previous?.start !== undefined &&
    echo.firstLine === previous.lastLine + 1 &&
    wording(echo) === wording(previous);
  return echoes.filter(
    (echo, index) => !follows(echo, echoes[index - 1]) && !follows(echoes[index + 1], echo),
  );
}
