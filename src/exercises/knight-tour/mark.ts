import type { Square } from '../../forms/input/square.js';
import type { Phrase } from '../../messages/words.js';
import { type Finding, fault, forReview, hint } from '../../results/finding.js';
import { isGoodVerdict } from '../../results/result.js';
import type { Exercise, Marking, Share } from '../contract.js';
import type { JudgedCase } from '../definition.js';
import { indexOf } from './board.js';
import { type CaseDetails, hasTour, numbersOf, type TourDetails } from './details.js';
import { WRONG_START_SHARE } from './judging/check.js';
import { allowsDeadEnds, NOT_CLOSED_CREDIT, UNFINISHED_CREDIT } from './judging/ending.js';
import { hasMoveRule, type TourSetup } from './options.js';
import { explainSlip, type JudgedTour } from './slips/explain-slip.js';
import { findOneCycle } from './stored/cycle.js';

export const GOOD_VERDICTS = ['dead-end'];

export const RUBRIC: Exercise['rubric'] = { answers: 50, method: 30, conventions: 10, structure: 10 };

const CONVENTIONS = [
  'numbered-from-zero',
  'start-as-mark',
  'move-list',
  'only-marks',
  'zero-based-input',
  'column-first',
  'rows-from-bottom',
  'chess-input',
  'square-number',
  'start-as-arguments',
  'start-in-file',
  'answer-in-file',
  'answer-on-stderr',
  'asks-size',
  'extra-question',
  'asks-to-continue',
  'ignores-start',
  'no-loop',
  'no-stop',
  'no-reset',
];

export const DEDUCTIONS: Exercise['deductions'] = {
  ...Object.fromEntries(CONVENTIONS.map((code) => [code, { criterion: 'conventions', share: 0.3 }])),
  'other-board-size': { criterion: 'answers', share: 0.3 },
};

/** `method` falls to nothing when this share of the real choices depart from the rule. */
const HOPELESS_SHARE = 0.25;
/** Full tours that earn less of `method` than this were probably found some other way. */
const MIN_METHOD_SHARE = 0.5;
/** Past this share of the cases, boards left unprinted cost clearly more than a broken convention. */
const MAX_UNPRINTED_SHARE = 0.1;
/** The last board of such a run is one that a search was still trying. */
const CUT_OFF = ['timeout', 'memory-limit', 'output-limit'];

type TourCase = JudgedCase<Square, CaseDetails>;

export function markTours(all: readonly TourCase[], setup: TourSetup, answers: Share): Marking {
  // A program that ignores the start gives the same tour for every case, and that is evidence only once.
  const cases = [...new Map(all.map((each) => [indexOf(setup.board, each.item), each])).values()];
  const details = toursOf(cases, setup).map((tour) => tour.details);
  // With no start that has a tour, ending without one is all that a program can do.
  const onlyAbsences =
    cases.length > 0 && details.length === 0 && cases.every(({ verdict }) => verdict === 'accepted');
  const half = Math.ceil(setup.board.squares.length / 2);
  const longest = Math.max(0, ...details.map(({ legalSquares }) => legalSquares));
  const progress = onlyAbsences ? 1 : Math.min(1, longest / half);
  const tooLittle = progress < 1 ? reason('too-little', { half }) : undefined;
  const method =
    hasMoveRule(setup) && !onlyAbsences
      ? markMethod(details, progress, half)
      : { share: answers.share, reasons: [reason('no-rule')] };

  const ended = cases.filter(({ verdict }) => verdict !== 'not-run' && !CUT_OFF.includes(verdict));
  const cause = commonSlip(ended, setup) ?? methodIgnored(ended, method, setup);
  const boards = details.map(({ board }) => board);
  const findings = [
    ...(setup.closed ? [] : findOneCycle(boards, setup.board)),
    ...(cause ? [cause] : []),
    ...unprintedDeadEnds(ended, cases.length, setup),
  ];
  const partial = answers.share > 0 ? partialCredits(cases, setup) : [];
  const criteria = {
    answers: { ...answers, reasons: [...answers.reasons, ...partial] },
    // Any tour agrees with the rule at many moves by chance, and that earns nothing.
    method:
      cause?.code === 'method-ignored'
        ? { share: 0, reasons: [...method.reasons, reason('method-ignored')] }
        : method,
    conventions: { share: tooLittle ? 0 : 1, reasons: [tooLittle ?? reason('conventions')] },
  };
  return { criteria, findings, tooLittle };
}

function toursOf(cases: readonly TourCase[], { board }: TourSetup): (JudgedTour & { verdict: string })[] {
  return cases.flatMap(({ item, verdict, details }) =>
    hasTour(details) ? { start: indexOf(board, item), verdict, details } : [],
  );
}

/** The rules of partial credit that these cases came under. */
function partialCredits(cases: readonly TourCase[], setup: TourSetup): Phrase[] {
  const { board, closed, deadEndCredit } = setup;
  const partial = toursOf(
    cases.filter(({ credit }) => credit < 1),
    setup,
  );
  if (partial.length === 0) return [];
  const isUnfinished = partial.some(
    ({ verdict, details }) =>
      verdict === 'illegal' || (verdict !== 'dead-end' && details.legalSquares < board.squares.length),
  );
  const otherFirsts = partial.flatMap(({ details, start }) => {
    const first = numbersOf(details).indexOf(1);
    return first === start ? [] : first;
  });
  const kept = { percent: 100 * WRONG_START_SHARE };
  return [
    isUnfinished &&
      reason('partial-credit', { percent: 100 * UNFINISHED_CREDIT * (closed ? NOT_CLOSED_CREDIT : 1) }),
    allowsDeadEnds(setup) && deadEndCredit < 1 && reason('dead-end-credit', { percent: 100 * deadEndCredit }),
    closed && reason('not-closed-credit', { percent: 100 * NOT_CLOSED_CREDIT }),
    otherFirsts.some((first) => first !== -1) && reason('wrong-start-credit', kept),
    otherFirsts.includes(-1) && reason('no-first-move-credit', kept),
  ].filter((phrase) => phrase !== false);
}

function markMethod(tours: readonly TourDetails[], progress: number, half: number): Share {
  const sum = (pick: (tour: TourDetails) => number): number =>
    tours.reduce((total, tour) => total + pick(tour), 0);
  const choices = sum((tour) => tour.choices);
  const excused = sum((tour) => tour.excused);
  const departures = sum((tour) => tour.departures) - excused;
  const share = choices === 0 ? 1 : Math.max(0, 1 - departures / choices / HOPELESS_SHARE);
  const reasons = [
    choices > 0 &&
      reason(departures === 0 ? 'method-kept' : 'method-departures', {
        departures,
        choices,
        percent: (100 * departures) / choices,
      }),
    excused > 0 && reason('method-excused', { excused }),
    progress < 1 && reason('method-short', { half, percent: 100 * progress }),
  ];
  return { share: share * progress, reasons: reasons.filter((phrase) => phrase !== false) };
}

/** One slip that spoils most cases costs more than it is worth, so a person should decide. */
function commonSlip(cases: readonly TourCase[], setup: TourSetup): Finding | undefined {
  const spoilt = cases.filter(isSpoilt).length;
  const slip = spoilt > 0 ? explainSlip(toursOf(cases, setup), setup) : undefined;
  return slip && spoilt > cases.length / 2 ? forReview(slip) : slip;
}

/** Full tours found some other way: whether that is what was asked is for a person to say. */
function methodIgnored(cases: readonly TourCase[], method: Share, setup: TourSetup): Finding | undefined {
  if (!hasMoveRule(setup) || method.share >= MIN_METHOD_SHARE) return undefined;
  // A wrong table of moves spoils the counts of the rule too, even in the tours that happen to be legal.
  if (cases.some(({ findings }) => findings[0]?.code === 'not-a-jump')) return undefined;
  const full = cases.filter(({ verdict, details }) => verdict === 'accepted' && hasTour(details));
  const isIgnored = full.filter(isSpoilt).length > full.length / 2;
  return isIgnored ? forReview(fault('method-ignored', { full: full.length })) : undefined;
}

/** A program that prints full tours or nothing probably keeps its dead ends to itself. */
function unprintedDeadEnds(cases: readonly TourCase[], total: number, setup: TourSetup): Finding[] {
  const count = cases.filter(printsNoBoard).length;
  const others = cases.filter((each) => !printsNoBoard(each));
  const printsOnlyFullTours =
    others.every(({ verdict }) => verdict === 'accepted') && others.some(({ details }) => hasTour(details));
  if (count === 0 || !printsOnlyFullTours || !allowsDeadEnds(setup)) return [];
  const finding = hint('no-board-when-stuck', { count, total });
  return [count > MAX_UNPRINTED_SHARE * total ? forReview(finding) : finding];
}

function printsNoBoard({ verdict, findings }: TourCase): boolean {
  return verdict === 'no-answer' && ['no-board', 'nothing-printed'].includes(findings[0]?.code ?? '');
}

function isSpoilt({ verdict, details }: TourCase): boolean {
  if (!isGoodVerdict(verdict, { goodVerdicts: GOOD_VERDICTS })) return true;
  return hasTour(details) && details.departures > details.excused;
}

function reason(name: string, values: Phrase['values'] = {}): Phrase {
  return { code: `tour.reason.${name}`, values };
}
