import type { Drawing } from '../../results/drawing.js';
import { escapeMarkup } from '../text.js';
import { axes, boardElements } from './board.js';
import { COLOURS, SQUARE } from './shapes.js';
import { boardAt, openingBoard } from './steps.js';

interface SvgOptions {
  /** What the picture shows, for those who cannot see it. */
  title?: string;
  /** Leaves out the numbers on the squares, which a large board in a small space could not show. */
  overview?: boolean;
}

const BOARDS_IN_A_ROW = 6;
const GAP = 28;

/** A whole SVG image, good as a file or inside a page. A drawing with frames shows them all, in rows. */
export function drawingToSvg(drawing: Drawing, { title = '', overview = false }: SvgOptions = {}): string {
  if (drawing.frames && drawing.frames.length > 1) return image(title, ...filmstrip(drawing));
  const board = openingBoard(drawing);
  const [width, height] = [board.columns * SQUARE, board.rows * SQUARE];
  if (board.style === 'tiles')
    return image(title, [-4, -4, width + 8, height + 8], boardElements(board, true));
  const labelSize = overview ? Math.max(12, Math.round(Math.max(width, height) / 36)) : 12;
  const [before, after] = [overview ? labelSize * 2.5 : 24, overview ? labelSize : 8];
  return image(
    title,
    [-before, -before, width + before + after, height + before + after],
    axes(board, labelSize, overview ? 10 : 1) + boardElements(board, !overview),
  );
}

function filmstrip(drawing: Drawing): [number[], string] {
  const frames = drawing.frames ?? [];
  const [across, down] = [drawing.columns * SQUARE + GAP, drawing.rows * SQUARE + GAP * 1.5];
  const boards = frames.map((_, step) => {
    const place = `${(step % BOARDS_IN_A_ROW) * across} ${Math.floor(step / BOARDS_IN_A_ROW) * down}`;
    const label = `<text x="${(across - GAP) / 2}" y="-9" font-size="14" fill="${COLOURS.faint}">${step}</text>`;
    return `<g transform="translate(${place})">${label}${boardElements(boardAt(drawing, step), true)}</g>`;
  });
  const width = Math.min(frames.length, BOARDS_IN_A_ROW) * across;
  return [[-GAP / 2, -GAP, width, Math.ceil(frames.length / BOARDS_IN_A_ROW) * down], boards.join('')];
}

function image(title: string, [x, y, width, height]: number[], elements: string): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x} ${y} ${width} ${height}" width="${width}" height="${height}" role="img" font-family="system-ui, sans-serif" text-anchor="middle">` +
    `<title>${escapeMarkup(title)}</title>` +
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${COLOURS.paper}"/>${elements}</svg>`
  );
}
