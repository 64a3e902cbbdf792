import { type Cell, type Line, type Proposal, type Shape, splitWhere, type Token } from './model.js';
import { cut } from './unglue.js';

/** Joins the lines of a bracketed list that was wrapped, as Node and NumPy print them. */
export function joinWrapped(lines: Line[], { rows, columns }: Shape): Line[] {
  if (!lines.some((line) => line.isOpen)) return lines;
  return splitWhere(lines, (line, previous) => !previous.isOpen || line.caption !== undefined).flatMap(
    (group) => {
      const [first, last] = [group[0], group.at(-1)];
      if (!first || !last || first === last) return group;
      const tokens = group.flatMap((line) => line.tokens).filter((token) => token.inBrackets);
      if (tokens.length !== columns && tokens.length !== rows * columns) return group;
      return { ...first, last: last.last, tokens, isFaint: group.every((line) => line.isFaint) };
    },
  );
}

/** The whole grids that one line holds. */
export function gridsInLine(line: Line, neighbour: Line | undefined, shape: Shape): Proposal[] {
  const size = shape.rows * shape.columns;
  if (shape.rows === 1 || line.isFaint || line.text.length + line.tokens.length < size - shape.holes.size)
    return [];
  if (isRowOfTables(line, neighbour, shape)) return [];
  for (const tokens of readingsOf(line, shape)) {
    if (tokens.length === size - shape.holes.size) return [fill(tokens, shape, line, line)];
    if (tokens.length === 0 || tokens.length % size !== 0) continue;
    return Array.from({ length: tokens.length / size }, (_, index) =>
      fill(tokens.slice(index * size, (index + 1) * size), shape, line, line),
    );
  }
  return [];
}

function* readingsOf(line: Line, shape: Shape): Generator<Token[]> {
  const { tokens } = line;
  const size = shape.rows * shape.columns;
  yield tokens;
  if (tokens.length > size) {
    const inBrackets = tokens.filter((token) => token.inBrackets);
    yield inBrackets;
    yield inBrackets.filter((token) => token.value !== '');
    yield tokens.filter((token) => typeof token.value === 'number');
    if (line.caption !== undefined && tokens.length <= size + 2) yield tokens.slice(-size);
  } else if (tokens.some((token) => token.end - token.start >= shape.columns)) {
    const cells = cut(line, String(size).length, 'right', shape) ?? [];
    // Without this, any long number would be a grid.
    if (cells.length === size && 2 * new Set(cells.map((cell) => cell.value)).size > size + 6) yield cells;
    const isRowsOfMarks =
      tokens.length === shape.rows &&
      tokens.every(({ value }) => typeof value === 'string' && value.length === shape.columns);
    if (isRowsOfMarks) yield cut(line, 1, 'right', shape) ?? [];
  }
}

/** Three 3×3 tables side by side have as many cells in a line as one whole grid. */
function isRowOfTables({ tokens }: Line, neighbour: Line | undefined, { columns }: Shape): boolean {
  if (neighbour?.tokens.length !== tokens.length || tokens.length <= columns || tokens[0]?.inBrackets)
    return false;
  const gapAfter = (index: number): number => (tokens[index + 1]?.start ?? 0) - (tokens[index]?.end ?? 0);
  return (
    gapAfter(columns - 1) > gapAfter(0) + 1 &&
    new Set(tokens.map((token) => token.value)).size < tokens.length
  );
}

/** Grids printed one cell to a line. */
export function gridsInColumn(lines: Line[], shape: Shape): Proposal[] {
  const size = shape.rows * shape.columns;
  if (lines.length < size) return [];
  const isCell = (line: Line): boolean => line.tokens.length === 1 && !line.isFaint && !line.hasTail;
  return splitWhere(
    lines,
    (line, previous) => !isCell(line) || !isCell(previous) || line.caption !== undefined,
  )
    .filter((column) => column.length === size && column.every(isCell))
    .map((column) =>
      fill(
        column.flatMap((line) => line.tokens),
        shape,
        column[0] as Line,
        column.at(-1) as Line,
      ),
    );
}

/** Grids whose holes are left out, known by the number of cells in each line. */
export function gridsAroundHoles(lines: Line[], shape: Shape): Proposal[] {
  const widths = Array.from({ length: shape.rows }, () => shape.columns);
  for (const hole of shape.holes) {
    const row = Math.floor(hole / shape.columns);
    widths[row] = (widths[row] ?? 0) - 1;
  }
  const printed = widths.filter((width) => width > 0);
  const candidates = lines.filter((line) => !line.isFaint || line.tokens.length > 1);
  const grids: Proposal[] = [];
  for (let top = 0; top + printed.length <= candidates.length; top++) {
    const fits = printed.every((width, row) => {
      const line = candidates[top + row];
      return (
        line?.tokens.length === width ||
        (row === 0 && line?.caption !== undefined && line.tokens.length > width)
      );
    });
    if (!fits) continue;
    const block = candidates.slice(top, top + printed.length);
    const tokens = block.flatMap((line, row) => line.tokens.slice(-(printed[row] ?? 0)));
    if (tokens.some((token) => token.value === '')) continue;
    grids.push(fill(tokens, shape, block[0] as Line, block.at(-1) as Line));
    top += printed.length - 1;
  }
  return grids;
}

/** The cells in reading order, passing over the holes if there are no cells for them. */
function fill(tokens: Token[], { rows, columns, holes }: Shape, first: Line, last: Line): Proposal {
  const skipsHoles = tokens.length < rows * columns;
  const cells: Cell[][] = [];
  for (let row = 0, next = 0; row < rows; row++) {
    const values: Cell[] = [];
    for (let square = row * columns; values.length < columns; square++) {
      values.push(skipsHoles && holes.has(square) ? '' : (tokens[next++]?.value ?? ''));
    }
    cells.push(values);
  }
  return { cells, firstLine: first.first, lastLine: last.last, cost: first.cost };
}
