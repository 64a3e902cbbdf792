import { usesGui } from '../gui.js';
import type { Candidate, CodeFile, Layout, Ranked } from '../toolchain.js';
import { intendedStem, stemOf } from './paths.js';

const BACKUP_FOLDER = /(^|\/)(backups?|bak|old|respaldos?|viejos?|antiguos?|copias?( de seguridad)?)\//i;
const BACKUP_NAME =
  /(^|[^a-z])(copy|copia|cópia|backup|bak|old|viej[oa]|antigu[oa]|respaldo|borrador|draft)([^a-z]|$)/i;
const TEST_NAME = /(^|[^a-z])([Tt]ests?|[Pp]ruebas?|TESTS?)([^a-z]|$)|[a-z](Tests?|Pruebas?)([^a-z]|$)/;
const TEST_FRAMEWORK = /\b(org\.junit|unittest|pytest|gtest|doctest\.h|fpcunit|node:test|vitest|@jest)\b/;
const SIDE_NAME =
  /^(plot|gr[aá]fic|draw|dibuj|visuali|gen(era|_|$)|bench|stats|estad[ií]st|(test|prueba)s?([^a-z]|$))/i;
/** Of code, without blanks, comments and the insides of strings. */
const MAX_STUB_CHARACTERS = 160;
const MAIN_NAME = /^(_*main_*|principal|app|index|programa?)$/;

/** Likeliest first, without the copies, backups and tests that are plainly not the work handed in. */
export function rank(candidates: readonly Candidate[], layoutOf: (candidate: Candidate) => Layout): Ranked[] {
  const prints = (candidate: Candidate): boolean => uses(candidate, layoutOf(candidate).prints);
  const reads = (candidate: Candidate): boolean => uses(candidate, layoutOf(candidate).reads);
  const roleOf = (candidate: Candidate): Ranked['role'] => {
    if (isStub(candidate.parts) && !reads(candidate) && !usesGui(candidate)) return 'stub';
    const isSilent = !prints(candidate) || (!reads(candidate) && candidates.some(reads));
    return isSilent || usesGui(candidate) || SIDE_NAME.test(stemOf(candidate.entry.path))
      ? 'side'
      : 'program';
  };
  const likelihood = (candidate: Candidate): number => {
    const { entry, parts } = candidate;
    const isPartOfAnother = candidates.some((other) => other !== candidate && other.parts.includes(entry));
    return (
      Math.log2(1 + sizeOf(parts)) +
      (reads(candidate) ? 2 : 0) +
      (MAIN_NAME.test(intendedStem(entry.path)) ? 1 : 0) -
      (isPartOfAnother ? 1 : 0) -
      (usesGui(candidate) ? 3 : 0) -
      (TEST_NAME.test(entry.path) || SIDE_NAME.test(stemOf(entry.path)) ? 1.5 : 0) -
      (BACKUP_NAME.test(stemOf(entry.path)) ? 2 : 0)
    );
  };
  const showsNothing = (candidate: Candidate): boolean => !prints(candidate) && !usesGui(candidate);

  let kept = candidates.filter((candidate) => roleOf(candidate) !== 'stub');
  let stubs = candidates.filter((candidate) => !kept.includes(candidate));
  if (kept.length === 0) [kept, stubs] = [stubs, []];
  for (const isUnwanted of [isInBackupFolder, isTest, showsNothing]) {
    const rest = kept.filter((candidate) => !isUnwanted(candidate));
    if (rest.length > 0) kept = rest;
    stubs = stubs.filter((candidate) => !isUnwanted(candidate));
  }
  const ranked = [kept, stubs].flatMap((group) =>
    group
      .map((candidate) => ({ candidate, score: likelihood(candidate), path: candidate.entry.path }))
      .sort((a, b) => b.score - a.score || a.path.length - b.path.length || (a.path < b.path ? -1 : 1))
      .map(({ candidate }) => candidate),
  );
  return withoutDuplicates(ranked).map((candidate) => ({
    ...candidate,
    role: roleOf(candidate),
    reads: reads(candidate),
    onlyDraws: !prints(candidate) && usesGui(candidate),
  }));
}

/** What an editor writes for a new project, or little more. */
export function isStub(parts: readonly CodeFile[]): boolean {
  return sizeOf(parts) <= MAX_STUB_CHARACTERS;
}

function sizeOf(parts: readonly CodeFile[]): number {
  return parts.reduce((sum, { code }) => sum + code.replace(/\s+/g, '').length, 0);
}

function uses({ parts }: Candidate, pattern: RegExp): boolean {
  return parts.some(({ code }) => pattern.test(code));
}

function isInBackupFolder({ entry }: Candidate): boolean {
  return BACKUP_FOLDER.test(entry.path);
}

/** A name alone is not enough: `KnightTest` is often the class with the real main. */
function isTest({ entry }: Candidate): boolean {
  return TEST_NAME.test(entry.path) && (TEST_FRAMEWORK.test(entry.text) || /\bassert/i.test(entry.code));
}

function withoutDuplicates(candidates: readonly Candidate[]): Candidate[] {
  const texts = candidates.map(({ parts }) =>
    parts
      .map(({ text }) =>
        text
          .split('\n')
          .map((line) => line.trimEnd())
          .filter(Boolean)
          .join('\n'),
      )
      .join('\0'),
  );
  return candidates.filter((_, index) => texts.indexOf(texts[index] ?? '') === index);
}
