import { isGoodVerdict } from '../../results/result.js';
import { pack } from '../drawing/packed.js';
import { drawingOf, unlessItThrows, type View } from '../view.js';
import type { Reference } from './panel.js';

// Every report of a class shows the same references, so each is solved once.
const solved = new WeakMap<object, Map<string, Reference | undefined>>();

/** The reference answer to a case, if the exercise has one to show. */
export function referenceFor(caseId: string, view: View): Reference | undefined {
  const references = solved.get(view.assignment.problem) ?? new Map<string, Reference | undefined>();
  solved.set(view.assignment.problem, references);
  const key = `${view.words.locale} ${caseId}`;
  const reference = references.has(key) ? references.get(key) : unlessItThrows(() => solve(caseId, view));
  references.set(key, reference);
  return reference;
}

function solve(id: string, view: View): Reference | undefined {
  const judgement = view.assignment.problem.solve?.(id).judgement;
  if (!judgement) return undefined;
  const drawing = drawingOf({ id, ...judgement }, view);
  const [finding] = judgement.findings;
  if (!drawing) {
    const isAbsent = !isGoodVerdict(judgement.verdict, view.assignment.problem) || judgement.byAbsence;
    return isAbsent && finding ? { remark: view.words.say(finding.code, finding.values) } : undefined;
  }
  const code = `report.reference.${judgement.verdict}`;
  const remark = view.words.has(code) ? view.words.say(code) : undefined;
  return { drawing: pack({ ...drawing, marks: undefined }), remark };
}
