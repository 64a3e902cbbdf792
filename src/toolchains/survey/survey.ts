import { posix } from 'node:path';
import type { SubmittedFile } from '../../results/files.js';
import { type Finding, fault, forReview, note } from '../../results/finding.js';
import type { Language } from '../../results/result.js';
import { cLayout, dialectOf } from '../c/layout.js';
import { needsWindow } from '../gui.js';
import { javaLayout } from '../java/layout.js';
import { javascriptLayout } from '../javascript/layout.js';
import { pascalLayout } from '../pascal/layout.js';
import { pythonLayout } from '../python/layout.js';
import type { Candidate, CodeFile, Layout, Ranked } from '../toolchain.js';
import { languageOfName, readCode, readMisnamedCode, withoutLeftovers } from './code-files.js';
import { nearestFirst } from './paths.js';
import { isStub, rank } from './ranking.js';

export interface Survey {
  /** Likeliest first. */
  candidates: Ranked[];
  /** No file has a main: the one candidate is not to be built. */
  lacksMain?: boolean;
  findings: Finding[];
}

export const SOURCE_LIMITS = { files: 200, fileKb: 512, totalKb: 4096 };

const LAYOUTS: Record<Language, Layout> = {
  c: cLayout,
  cpp: cLayout,
  java: javaLayout,
  python: pythonLayout,
  javascript: javascriptLayout,
  pascal: pascalLayout,
};

const LANGUAGE_NAMES: Record<Language, string> = {
  c: 'C',
  cpp: 'C++',
  java: 'Java',
  python: 'Python',
  javascript: 'JavaScript',
  pascal: 'Pascal',
};

const PAGE = /\.html?$/i;
const FILES_NAMED = 6;

/** Finds the programs among a submission's files. */
export function survey(submitted: readonly SubmittedFile[], languages: readonly Language[]): Survey {
  const files = withoutLeftovers(submitted).sort((a, b) => (a.path < b.path ? -1 : 1));
  const small = files.filter(({ bytes }) => bytes.length <= SOURCE_LIMITS.fileKb * 1024);
  const named = small.filter(({ path }) => languageOfName(path));
  if (!isWithinLimits(named)) {
    const tooMuch = fault('too-much-code', { count: named.length, ...SOURCE_LIMITS });
    return { candidates: [], findings: [forReview(tooMuch)] };
  }
  const tooLarge = files
    .filter((file) => languageOfName(file.path) && !small.includes(file))
    .slice(0, FILES_NAMED)
    .map(({ path }) => note('source-too-large', { file: path, kb: SOURCE_LIMITS.fileKb }));

  const isAllowed = ({ language }: { language: Language }): boolean => languages.includes(language);
  const isProgram = (candidate: Ranked): boolean => candidate.role !== 'stub';
  let code = named.flatMap((file) => readCode(file) ?? []);
  let all = candidatesIn(code, languages);
  let candidates = rank(all.filter(isAllowed), LAYOUTS);
  if (!candidates.some(isProgram) && isWithinLimits(small)) {
    code = [...code, ...small.flatMap((file) => readMisnamedCode(file) ?? [])];
    all = candidatesIn(code, languages);
    candidates = rank(all.filter(isAllowed), LAYOUTS);
  }
  // A stub is the program only if there is nothing more to the submission.
  const rest = code.filter((file) => !candidates.some(({ parts }) => parts.includes(file)));
  const isAllThereIs = candidates.length > 0 && rest.every((file) => file.misnamed || isStub([file]));
  if (candidates.some(isProgram) || isAllThereIs) return { candidates, findings: tooLarge };

  const none = (reason: Finding): Survey => ({ candidates: [], findings: [reason, ...tooLarge] });
  const disallowed = all.filter((candidate) => !isAllowed(candidate));
  const [forbidden] = rank(disallowed, LAYOUTS);
  const allowed = languages.map((language) => LANGUAGE_NAMES[language]).join(', ');
  if (forbidden) {
    const { entry, language } = forbidden;
    return none(fault('language-not-allowed', { file: entry.path, language, allowed }));
  }
  const [likeliest] = rest.filter((file) => file.code.trim()).sort((a, b) => promiseOf(b) - promiseOf(a));
  const mainless = rank(likeliest ? [candidateOf(likeliest, code, languages)] : [], LAYOUTS).filter(
    isAllowed,
  );
  if (!likeliest || mainless.length === 0) {
    const isPage = languages.includes('javascript') && small.some(isScriptedPage);
    return none(isPage ? needsWindow() : nothingToBuild(files, allowed));
  }
  if (mainless.some(({ usesGui }) => usesGui)) return none(needsWindow());
  if (mayHideMain(likeliest)) return { candidates: mainless, findings: tooLarge };
  return { ...none(fault('no-main', { file: likeliest.path })), candidates: mainless, lacksMain: true };
}

function isScriptedPage({ path, bytes }: SubmittedFile): boolean {
  return PAGE.test(path) && /<script[^>]*>\s*[^<\s]/i.test(Buffer.from(bytes).toString('latin1'));
}

function mayHideMain(file: CodeFile): boolean {
  return LAYOUTS[file.language].mayHideMain?.(file) ?? false;
}

/** Among files with no main in sight: one that may hide it, then one that names it, then the longest. */
function promiseOf(file: CodeFile): number {
  const namesMain = /\b(main|principal)\b/i.test(file.code);
  return (mayHideMain(file) ? 2 : 0) + (namesMain ? 1 : 0) + file.text.length / (file.text.length + 1);
}

function isWithinLimits(files: readonly SubmittedFile[]): boolean {
  const bytes = files.reduce((sum, file) => sum + file.bytes.length, 0);
  return files.length <= SOURCE_LIMITS.files && bytes <= SOURCE_LIMITS.totalKb * 1024;
}

function candidatesIn(code: readonly CodeFile[], languages: readonly Language[]): Candidate[] {
  return code
    .filter((file) => LAYOUTS[file.language].hasMain(file, kinOf(file, code)))
    .map((entry) => candidateOf(entry, code, languages));
}

function candidateOf(entry: CodeFile, code: readonly CodeFile[], languages: readonly Language[]): Candidate {
  const layout = LAYOUTS[entry.language];
  const parts = layout.partsOf(entry, nearestFirst(kinOf(entry, code), entry.path));
  return { entry, parts, language: layout === cLayout ? dialectOf(parts, languages) : entry.language };
}

function kinOf(file: CodeFile, code: readonly CodeFile[]): CodeFile[] {
  return code.filter(({ language }) => LAYOUTS[language] === LAYOUTS[file.language]);
}

function nothingToBuild(files: readonly SubmittedFile[], allowed: string): Finding {
  if (files.length === 0) return fault('no-files', { allowed });
  const names = files.slice(0, FILES_NAMED).map(({ path }) => posix.basename(path));
  const seen = [...names, ...(files.length > FILES_NAMED ? ['…'] : [])].join(', ');
  return fault('no-code', { allowed, seen });
}
