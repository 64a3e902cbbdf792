import type { Marking } from '../exercises/contract.js';
import type { Phrase } from '../messages/words.js';
import { type Finding, fault, forReview } from '../results/finding.js';
import type { Routine } from '../results/result.js';
import { findBanned, hasBans } from './bans.js';
import type { SourceFacts, SourceRules } from './contract.js';

/** The criteria that are read from the source. */
export const SOURCE_CRITERIA: readonly string[] = ['structure', 'comments'];

interface Mark {
  share: number;
  reasons: Phrase[];
  findings: Finding[];
}

const MAX_NAMES_SHOWN = 8;

/** Marks those of the criteria that are read from the source, and reports what the assignment bans. */
export function markSource(facts: SourceFacts, rules: SourceRules, criterionIds: readonly string[]): Marking {
  const marks = new Map<string, Mark>();
  if (criterionIds.includes('structure'))
    marks.set('structure', markStructure(facts.routines, rules.routines));
  if (criterionIds.includes('comments')) marks.set('comments', markComments(facts.routines));
  const marking: Marking = { criteria: {}, findings: findBanned(facts, rules.bans) };
  for (const [id, { share, reasons, findings }] of marks) {
    // What we could not read may hold what seems to be missing.
    const isDoubtful = facts.unreadable !== undefined && share < 1;
    marking.criteria[id] = isDoubtful
      ? { share: 1, reasons: [{ code: 'source.provisional', values: {} }] }
      : { share, reasons };
    if (!isDoubtful) marking.findings.push(...findings);
  }
  if (facts.unreadable && (marks.size > 0 || hasBans(rules.bans)))
    marking.findings.push(forReview(facts.unreadable));
  return marking;
}

function markStructure(routines: readonly Routine[], asked: number): Mark {
  const count = routines.filter(({ counts }) => counts).length;
  const reasons: Phrase[] = [{ code: 'source.routines', values: { count, asked } }];
  if (count >= asked) return { share: 1, reasons, findings: [] };
  for (const why of ['empty', 'uncalled']) {
    const idle = routines.filter((routine) => !routine.isMain && routine.idle === why);
    if (idle.length > 0)
      reasons.push({ code: `source.${why}`, values: { count: idle.length, names: namesOf(idle) } });
  }
  return { share: count / asked, reasons, findings: [fault('too-few-routines', { count, asked })] };
}

function markComments(routines: readonly Routine[]): Mark {
  const working = routines.filter(({ idle }) => !idle);
  // Loose statements have no header to comment on, so they are judged only in a program with nothing else.
  const declared = working.filter(({ topLevel }) => !topLevel);
  const judged = declared.length > 0 ? declared : working;
  const bare = judged.filter(({ commented }) => !commented);
  const count = judged.length - bare.length;
  const reasons = [{ code: 'source.commented', values: { count, total: judged.length } }];
  const [first] = bare;
  const values = first && {
    count: bare.length,
    names: namesOf(bare),
    file: first.file,
    line: first.firstLine,
  };
  const findings = values ? [fault('uncommented-routines', values)] : [];
  return { share: count / Math.max(1, judged.length), reasons, findings };
}

function namesOf(routines: readonly Routine[]): string {
  const names = routines.slice(0, MAX_NAMES_SHOWN).map(({ name }) => name);
  return names.join(', ') + (routines.length > MAX_NAMES_SHOWN ? ', …' : '');
}
