// The reader finds grids in whatever a program prints. It is told their shape, and may be told their alphabet.
//
//   readGrids('Solution:\n1|2\n3|.', { rows: 2, columns: 2 })
//   → [{ cells: [[1, 2], [3, '.']], firstLine: 2, lastLine: 3 }]
//
//   bytes → text       decode.ts, code-pages.ts; terminal.ts, screen.ts; abridge.ts cuts a flood
//   text → passages    layout/scan.ts gathers lines of cells, until prose ends them
//   lines → cells      four tokenisers, over layout/characters.ts:
//     delimited          `4 | 11 | 3`   layout/delimited.ts, then lines.ts to tell cells from captions
//     aligned            `4        3`   layout/aligned.ts, with ruler.ts to find the blanks
//     fixed width        ` 411 3`       layout/fixed-width.ts
//     a character a cell `#S* #`        layout/by-character.ts, only with an alphabet
//   rows → grids       layout/passage.ts, with stack.ts for rows, labels.ts for columns, lists.ts for lists
//
// The types are in layout/model.ts. Each grid is proposed at the cost of what its reading assumed
// (layout/costs.ts). The first three tokenisers share one pass, in which the surest way that makes a grid takes
// its lines. An alphabet allows more passes, so the same lines may have rival readings. The reader never says
// which grid is the answer, and never corrects a cell.

import { characterPasses, isOfAlphabet } from './layout/by-character.js';
import { COST } from './layout/costs.js';
import { isCounting } from './layout/labels.js';
import type { Grid, GridShape, Line, Pass, Proposal } from './layout/model.js';
import { scanText } from './layout/scan.js';
import { plainText } from './terminal.js';

export type { Grid, GridShape };

/** One grid in the output, as the different ways to read it, the cheapest first. */
export type Printing = [Proposal, ...Proposal[]];

/** Bounds the memory where `readGrids` is given a flood whole. */
const MAX_GRIDS = 250_000;

/**
 * Everything in a program's output that is laid out as a grid of this shape, in order. Which of them is the
 * answer is for the caller to say. Of more than 250,000 grids, the last 250,000 are kept.
 */
export function readGrids(text: string, shape: GridShape): Grid[] {
  const printings = proposeGrids(plainText(text), shape);
  return printings.map(([{ cells, firstLine, lastLine }]) => ({ cells, firstLine, lastLine }));
}

/** The grids of plain text. `rest` is told of the lines that make none, once for each pass. */
export function proposeGrids(text: string, shape: GridShape, rest?: (lines: Line[]) => void): Printing[] {
  const { alphabet } = shape;
  function propose(pass: Pass): Proposal[] {
    const found: Proposal[] = [];
    function grid(proposal: Proposal): void {
      const isForeign = alphabet && proposal.cells.flat().some((cell) => !isOfAlphabet(cell, alphabet));
      if (isForeign) proposal.cost += COST.foreignCell;
      found.push(proposal);
      if (found.length === 2 * MAX_GRIDS) found.splice(0, MAX_GRIDS);
    }
    scanText(text, pass, { grid, rest });
    return found.slice(-MAX_GRIDS);
  }
  const passes = [shape, ...characterPasses(shape)];
  const proposed = passes.map(propose);
  if (alphabet && proposed.flat().some(mayEndInLabels))
    proposed.push(...passes.map((pass) => propose({ ...pass, labelsLast: true })));
  return proposed.reduce(withRivals, []);
}

/** Its last row or column counts. So may the one before its first, which was then taken for the labels. */
function mayEndInLabels({ cells }: Proposal): boolean {
  return isCounting(cells.at(-1) ?? []) || isCounting(cells.map((row) => row.at(-1) ?? ''));
}

/** A proposal is a rival of the first printing on its lines that its own pass has not yet read. */
function withRivals(printings: Printing[], proposals: Proposal[]): Printing[] {
  const merged: Printing[] = [];
  let next = 0;
  for (const proposal of proposals) {
    while ((printings[next]?.[0].lastLine ?? Infinity) < proposal.firstLine)
      merged.push(printings[next++] as Printing);
    const isRival = (printings[next]?.[0].firstLine ?? Infinity) <= proposal.lastLine;
    const printing: Printing = isRival ? [...(printings[next++] as Printing), proposal] : [proposal];
    merged.push(printing.sort((a, b) => a.cost - b.cost));
  }
  return merged.concat(printings.slice(next));
}
