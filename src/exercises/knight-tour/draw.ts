import type { Drawing, Mark } from '../../results/drawing.js';
import type { CaseResult } from '../../results/result.js';
import { isCutOff, legalPath, numbersOf, type TourDetails } from './details.js';
import { replay } from './judging/departures.js';
import type { TourSetup } from './options.js';

/** The marks are in the order of the findings: the first is shown as the bad move. */
export function drawTour(result: CaseResult, details: TourDetails, start: number, setup: TourSetup): Drawing {
  const { rows, columns, holes } = setup.board;
  const cells = numbersOf(details).map((number, square) => (holes.has(square) ? null : String(number || '')));
  const legal = legalPath(details, setup.board);
  const has = (...codes: string[]): boolean => result.findings.some(({ code }) => codes.includes(code));
  const faults = details.faults ?? [];
  const path = has('not-a-jump', 'jump-wraps') ? [...legal, ...faults] : legal;
  const lastStep = Math.max(path.length - 1, 0);
  const faultAt = (step: number): Mark => ({ cell: path[step] ?? start, kind: 'fault', step });

  const marks = faults.map((cell): Mark => ({ cell, kind: 'fault', step: lastStep }));
  if (has('wrong-start')) marks.push(faultAt(0), { cell: start, kind: 'option', step: 0 });
  if (has('not-closed')) marks.push(faultAt(lastStep));
  if (details.departures > 0 || has('stops-early'))
    marks.push(...methodMarks(legal, details.excused, has('stops-early'), setup));
  if (has('gets-stuck', 'stops-early')) marks.push(faultAt(lastStep));
  if (details.tie) marks.push({ cell: details.tie.square, kind: 'option', step: details.tie.move - 1 });
  return { rows, columns, cells, style: 'chess', path, marks: isCutOff(result) ? [] : marks };
}

/** Every departure, and the squares that were allowed at the first unexcused one or where the tour stopped. */
function methodMarks(path: number[], excused: number, stopsEarly: boolean, setup: TourSetup): Mark[] {
  const marks: Mark[] = [];
  const offer = (squares: number[], step: number): void => {
    for (const cell of squares) marks.push({ cell, kind: 'option', step });
  };
  let seen = 0;
  for (const { walk, allowed, chosen } of replay(path, setup)) {
    const step = walk.path.length;
    if (chosen === undefined && stopsEarly) offer(allowed, step - 1);
    if (chosen === undefined || allowed.includes(chosen)) continue;
    marks.push({ cell: chosen, kind: seen < excused ? 'remark' : 'warning', step });
    if (seen++ === excused) offer(allowed, step);
  }
  return marks;
}
