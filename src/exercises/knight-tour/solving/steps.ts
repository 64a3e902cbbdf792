import { isInRing } from '../../../../reference/knight-tour/de-moivre.js';
import type { EulerStep } from '../../../../reference/knight-tour/euler.js';
import { letterOf } from '../../../../reference/knight-tour/roget.js';
import type { Phrase, Values } from '../../../messages/words.js';
import { type Board, nameOf } from '../board.js';
import { replay } from '../judging/departures.js';
import { fewestOnward } from '../judging/rules.js';
import type { TourSetup } from '../options.js';
import type { Construction } from './construct.js';

type Found = Extract<Construction, { kind: 'found' }>;

/** How a tour was built, for `solve --explain`. */
export function stepsOf(found: Found, setup: TourSetup): Phrase[] {
  const { board, method } = setup;
  const start = nameOf(board, found.path[0] ?? 0);
  if (found.by === 'euler') {
    return [
      step('euler'),
      ...found.steps.map((each) => eulerStep(each, board)),
      step('euler-renumber', { start }),
    ];
  }
  const opening = method === 'euler' ? [step('euler-gave-up')] : [];
  if (found.by === 'loops')
    return [...opening, step('loops'), step('loops-join'), step('loops-number', { start })];
  if (found.by === 'backtracking') opening.push(step('backtracking'));
  if (method === 'de-moivre')
    return [
      step(method),
      ...opening,
      ...stretches(found.path, board, (square) => (isInRing(board, square) ? 'ring' : 'centre')),
    ];
  if (method === 'roget')
    return [step(method), ...opening, ...stretches(found.path, board, (square) => letterOf(board, square))];
  return [...opening, step('warnsdorff', { start }), ...warnsdorffSteps(found.path, setup)];
}

function step(name: string, values: Values = {}): Phrase {
  return { code: `tour.step.${name}`, values };
}

function warnsdorffSteps(path: readonly number[], setup: TourSetup): Phrase[] {
  const { board } = setup;
  const steps: Phrase[] = [];
  for (const { walk, chosen, free } of replay(path, setup)) {
    if (chosen === undefined) break;
    const fewest = fewestOnward(walk, free);
    const options = free.map((square) => `${nameOf(board, square)} (${walk.onward(square)})`).join('  ');
    const values = { move: walk.path.length + 1, square: nameOf(board, chosen), options };
    if (free.length === 1) steps.push(step('only', values));
    else if (!fewest.includes(chosen)) steps.push(step('detour', values));
    else steps.push(step(fewest.length > 1 ? 'tie' : 'fewest', values));
  }
  return steps;
}

/** One step for each run of moves in the same part of the board. */
function stretches(path: readonly number[], board: Board, partOf: (square: number) => string): Phrase[] {
  const parts = path.map(partOf);
  const firsts = parts.flatMap((part, index) => (part === parts[index - 1] ? [] : [index]));
  return firsts.map((first, index) => {
    const last = firsts[index + 1] ?? path.length;
    const squares = path
      .slice(first, last)
      .map((square) => nameOf(board, square))
      .join('  ');
    const values = { first: first + 1, last, part: parts[first] ?? '', squares };
    return step(last - first === 1 ? 'single' : 'stretch', values);
  });
}

function eulerStep(taken: EulerStep, board: Board): Phrase {
  const { kind, ...figures } = taken;
  const squares = ['end', 'pivot', 'newEnd', 'first'];
  const values = Object.entries(figures).map(([key, value]) => [
    key,
    squares.includes(key) ? nameOf(board, value) : value,
  ]);
  return step(`euler-${kind}`, Object.fromEntries(values));
}
