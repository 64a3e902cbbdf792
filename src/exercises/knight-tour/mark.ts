import type { Square } from '../../forms/input/square.js';
import type { Phrase } from '../../messages/words.js';
import { type Finding, fault, forReview, hint } from '../../results/finding.js';
import { isGoodVerdict } from '../../results/result.js';
import type { Exercise, Marking, Share } from '../contract.js';
import type { JudgedCase } from '../definition.js';
import { indexOf } from './board.js';
import {
  type CaseDetails,
  departs,
  hasTour,
  isCutOff,
  legalPath,
  numbersOf,
  type TourDetails,
} from './details.js';
import { WRONG_START_SHARE } from './judging/check.js';
import { allowsDeadEnds, NOT_CLOSED_CREDIT, UNFINISHED_CREDIT } from './judging/ending.js';
import { hasMoveRule, type TourSetup } from './options.js';
import { explainSlip, type JudgedTour, wrongOffset } from './slips/explain-slip.js';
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
/** So many starts along one edge are not all dead ends by chance. */
const MIN_EDGE_STARTS = 3;

type TourCase = JudgedCase<Square, CaseDetails>;
type Tour = JudgedTour & { verdict: string };

export function markTours(all: readonly TourCase[], setup: TourSetup, answers: Share): Marking {
  // A program that ignores the start gives the same tour for every case, and that is evidence only once.
  const cases = [...new Map(all.map((each) => [indexOf(setup.board, each.item), each])).values()];
  const tours = toursOf(cases, setup);
  // With no start that has a tour, ending without one is all that a program can do.
  const onlyAbsences =
    cases.length > 0 && tours.length === 0 && cases.every(({ verdict }) => verdict === 'accepted');
  const half = Math.ceil(setup.board.squares.length / 2);
  const tooLittle = !onlyAbsences && longest(tours) < half ? reason('too-little', { half }) : undefined;
  const method =
    hasMoveRule(setup) && !onlyAbsences
      ? markMethod(tours, half)
      : { share: answers.share, reasons: [reason('no-rule')] };

  const ended = cases.filter((each) => each.verdict !== 'not-run' && !isCutOff(each));
  const cause = commonCause(ended, method, setup);
  const paths = tours.map(({ details }) => legalPath(details, setup.board));
  const named = [...(setup.closed ? [] : findOneCycle(paths, setup.board)), ...(cause ? [cause] : [])];
  // A hint is shown as the cause of the first fault, and missing boards are the cause of none of these.
  const findings = named.length > 0 ? named : missingBoards(ended, cases.length, setup);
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

function toursOf(cases: readonly TourCase[], { board }: TourSetup): Tour[] {
  return cases.flatMap(({ item, verdict, details }) =>
    hasTour(details) ? { start: indexOf(board, item), verdict, details } : [],
  );
}

function longest(tours: readonly Tour[]): number {
  return Math.max(0, ...tours.map(({ details }) => details.legalSquares));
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

function markMethod(all: readonly Tour[], half: number): Share {
  // A board that was cut off may show that the rule is kept, and never that it is broken.
  const tours = all.filter((tour) => !(isCutOff(tour) && departs(tour.details)));
  const progress = Math.min(1, longest(tours) / half);
  const sum = (pick: (tour: TourDetails) => number): number =>
    tours.reduce((total, { details }) => total + pick(details), 0);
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
    tours.length < all.length && reason('method-cut-off', { count: all.length - tours.length }),
    progress < 1 && reason('method-short', { half, percent: 100 * progress }),
  ];
  return { share: share * progress, reasons: reasons.filter((phrase) => phrase !== false) };
}

function commonCause(cases: readonly TourCase[], method: Share, setup: TourSetup): Finding | undefined {
  const spoilt = cases.filter(isSpoilt).length;
  if (spoilt === 0) return undefined;
  const wrongMoves = cases.flatMap(({ findings }) => findings.filter(({ code }) => code === 'not-a-jump'));
  const slip = explainSlip(toursOf(cases, setup), setup) ?? wrongOffset(wrongMoves);
  // One slip that spoils most cases costs more than it is worth, so a person should decide.
  if (slip) return spoilt > cases.length / 2 ? forReview(slip) : slip;
  // A wrong table of moves spoils the counts of the rule too, even in the tours that happen to be legal.
  return wrongMoves.length > 0 ? undefined : methodIgnored(cases, method, setup);
}

/** Full tours found some other way: whether that is what was asked is for a person to say. */
function methodIgnored(cases: readonly TourCase[], method: Share, setup: TourSetup): Finding | undefined {
  if (!hasMoveRule(setup) || method.share >= MIN_METHOD_SHARE) return undefined;
  const full = cases.filter(({ verdict, details }) => verdict === 'accepted' && hasTour(details));
  const isIgnored = full.filter(isSpoilt).length > full.length / 2;
  return isIgnored ? forReview(fault('method-ignored', { full: full.length })) : undefined;
}

/** A program that prints full tours or nothing probably refuses some starts, or keeps its dead ends to itself. */
function missingBoards(cases: readonly TourCase[], total: number, setup: TourSetup): Finding[] {
  const count = cases.filter(printsNoBoard).length;
  const others = cases.filter((each) => !printsNoBoard(each));
  const printsOnlyFullTours =
    others.every(({ verdict }) => verdict === 'accepted') && others.some(({ details }) => hasTour(details));
  if (count === 0 || !printsOnlyFullTours || !allowsDeadEnds(setup)) return [];
  const finding = refusesEdge(cases, setup)
    ? hint('refuses-edge')
    : hint('no-board-when-stuck', { count, total });
  return [count > MAX_UNPRINTED_SHARE * total ? forReview(finding) : finding];
}

function refusesEdge(cases: readonly TourCase[], { board }: TourSetup): boolean {
  const edges = [
    ...[1, board.rows].map((row) => cases.filter(({ item }) => item.row === row)),
    ...[1, board.columns].map((column) => cases.filter(({ item }) => item.column === column)),
  ];
  return edges.some((edge) => edge.length >= MIN_EDGE_STARTS && edge.every(printsNoBoard));
}

function printsNoBoard({ verdict, findings }: TourCase): boolean {
  return verdict === 'no-answer' && ['no-board', 'nothing-printed'].includes(findings[0]?.code ?? '');
}

function isSpoilt({ verdict, details }: TourCase): boolean {
  if (!isGoodVerdict(verdict, { goodVerdicts: GOOD_VERDICTS })) return true;
  return hasTour(details) && departs(details);
}

function reason(name: string, values: Phrase['values'] = {}): Phrase {
  return { code: `tour.reason.${name}`, values };
}
