import type { Language } from '../../results/result.js';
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
export function rank(candidates: readonly Candidate[], layouts: Record<Language, Layout>): Ranked[] {
  const described = candidates.map((candidate) => {
    const uses = (pattern: RegExp): boolean => candidate.parts.some(({ code }) => pattern.test(code));
    const { reads, prints } = layouts[candidate.language];
    return { ...candidate, reads: uses(reads), prints: uses(prints), usesGui: usesGui(candidate) };
  });
  const anyReads = described.some(({ reads }) => reads);
  const all = described
    .map((candidate) => ({
      ...candidate,
      role: roleOf(candidate, anyReads),
      score: likelihood(candidate, candidates),
    }))
    .sort((a, b) => b.score - a.score || a.entry.path.length - b.entry.path.length);
  let kept = all.filter(({ role }) => role !== 'stub');
  let stubs = all.filter(({ role }) => role === 'stub');
  if (kept.length === 0) [kept, stubs] = [stubs, []];
  for (const isUnwanted of [isInBackupFolder, isTest, showsNothing]) {
    if (!kept.every(isUnwanted)) kept = kept.filter((candidate) => !isUnwanted(candidate));
    stubs = stubs.filter((candidate) => !isUnwanted(candidate));
  }
  return withoutDuplicates([...kept, ...stubs]);
}

function roleOf(
  { entry, parts, reads, prints, usesGui }: Omit<Ranked, 'role'>,
  anyReads: boolean,
): Ranked['role'] {
  if (isStub(parts) && !reads && !usesGui) return 'stub';
  const isSilent = !prints || (!reads && anyReads);
  return isSilent || usesGui || SIDE_NAME.test(stemOf(entry.path)) ? 'side' : 'program';
}

function likelihood(
  { entry, parts, reads, usesGui }: Omit<Ranked, 'role'>,
  all: readonly Candidate[],
): number {
  const isPartOfAnother = all.some((other) => other.entry !== entry && other.parts.includes(entry));
  return (
    Math.log2(1 + sizeOf(parts)) +
    (reads ? 2 : 0) +
    (MAIN_NAME.test(intendedStem(entry.path)) ? 1 : 0) -
    (isPartOfAnother ? 1 : 0) -
    (usesGui ? 3 : 0) -
    (TEST_NAME.test(entry.path) || SIDE_NAME.test(stemOf(entry.path)) ? 1.5 : 0) -
    (BACKUP_NAME.test(stemOf(entry.path)) ? 2 : 0)
  );
}

/** What an editor writes for a new project, or little more. */
export function isStub(parts: readonly CodeFile[]): boolean {
  return sizeOf(parts) <= MAX_STUB_CHARACTERS;
}

function sizeOf(parts: readonly CodeFile[]): number {
  return parts.reduce((sum, { code }) => sum + code.replace(/\s+/g, '').length, 0);
}

function showsNothing({ prints, usesGui }: Ranked): boolean {
  return !prints && !usesGui;
}

function isInBackupFolder({ entry }: Candidate): boolean {
  return BACKUP_FOLDER.test(entry.path);
}

/** A name alone is not enough: `KnightTest` is often the class with the real main. */
function isTest({ entry }: Candidate): boolean {
  return TEST_NAME.test(entry.path) && (TEST_FRAMEWORK.test(entry.text) || /\bassert/i.test(entry.code));
}

/** Blank lines, and blanks at the ends of lines, make no difference. */
function withoutDuplicates(candidates: readonly Ranked[]): Ranked[] {
  const linesOf = ({ text }: CodeFile): string[] => text.match(/^.*\S/gm) ?? [];
  const texts = candidates.map(({ parts }) => JSON.stringify(parts.map(linesOf)));
  return candidates.filter((_, index) => texts.indexOf(texts[index] ?? '') === index);
}
