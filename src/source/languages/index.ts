import type { SourceFile } from '../../results/files.js';
import type { Language } from '../../results/result.js';
import type { NameRules, Outline } from '../outline.js';
import { outlineTree } from '../syntax/outline-tree.js';
import { c } from './c.js';
import { java } from './java.js';
import { javascript } from './javascript.js';
import { outlinePascal } from './pascal.js';
import { python } from './python.js';

export const NAME_RULES: Record<Language, NameRules> = {
  c: { bareName: 'reference' },
  cpp: { bareName: 'reference' },
  java: { bareName: 'variable' },
  python: { bareName: 'reference', runsTopLevel: true, needsReceiver: true },
  javascript: { bareName: 'reference', runsTopLevel: true, needsReceiver: true },
  pascal: { bareName: 'call', runsTopLevel: true, ignoresCase: true },
};

export async function outlineFile(language: Language, source: SourceFile): Promise<Outline> {
  if (language === 'pascal') return outlinePascal(source);
  return outlineTree(language, { c, cpp: c, java, python, javascript }[language], source);
}
