import { InputError } from '../../../messages/errors.js';
import type { Phrase } from '../../../messages/words.js';
import { fault, isFault, note } from '../../../results/finding.js';
import type { Solution } from '../../contract.js';
import { tourForm } from '../answer.js';
import { nameOf, placeOf } from '../board.js';
import { type CaseDetails, departs } from '../details.js';
import { judgeAnswer } from '../judging/check.js';
import { traceAnswer } from '../judging/legality.js';
import type { TourSetup } from '../options.js';
import { construct } from './construct.js';
import { describeProof } from './existence.js';
import { stepsOf } from './steps.js';

/** The reference tour, judged like any other. `from` is a printed board for Euler's method to finish. */
export function solveTour(start: number, setup: TourSetup, from?: string): Solution<CaseDetails> {
  const existence = setup.existence.atAGlance(start);
  const { board } = setup;
  const beginning = from === undefined ? undefined : readBeginning(from, start, setup);
  const built = existence.kind === 'impossible' ? existence : construct(start, setup, beginning);
  if (built.kind === 'impossible') return noTour(describeProof(built.proof, start, setup));
  if (built.kind === 'gave-up')
    return noTour({ code: 'search-gave-up', values: { start: nameOf(board, start) } });

  const numbers = board.jumps.map(() => 0);
  for (const [index, square] of built.path.entries()) numbers[square] = index + 1;
  const judgement = judgeAnswer({ numbers }, start, setup);
  if (departs(judgement.details)) {
    const departure = note('reference-departs', { count: judgement.details.departures });
    judgement.findings = [departure, ...judgement.findings.filter((each) => !isFault(each))];
  }
  return {
    judgement,
    text: tourForm(board).print({ numbers }),
    // Reports ask for many tours and never for their steps.
    get steps(): Phrase[] {
      return stepsOf(built, setup);
    },
  };
}

export function whyNoTour(start: number, setup: TourSetup): Phrase | undefined {
  const proof = setup.existence.proofOfNone(start);
  return proof && describeProof(proof, start, setup);
}

function noTour({ code, values }: Phrase): Solution<CaseDetails> {
  return {
    judgement: { verdict: 'no-answer', credit: 0, findings: [fault(code, values)], details: {} },
    text: '',
  };
}

function readBeginning(text: string, start: number, { board, method }: TourSetup): number[] {
  if (method !== 'euler') throw new InputError('tour.from-needs-euler');
  const answer = tourForm(board, placeOf(board, start)).read(text).candidates[0]?.answer;
  if (!answer) throw new InputError('tour.from-unreadable', { rows: board.rows, columns: board.columns });
  const { path, numbers, flaw } = traceAnswer(answer, board);
  if (flaw) throw new InputError('tour.from-illegal', { move: numbers.includes(1) ? path.length + 1 : 1 });
  return path.length > 0 ? path : [start];
}
