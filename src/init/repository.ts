import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import type { Draft } from '../assignment/draft.js';
import { DEFAULT_FILES } from '../assignment/flags.js';
import { loadAssignment } from '../assignment/load.js';
import { wordsFor } from '../messages/index.js';
import type { Locale } from '../messages/words.js';
import type { View } from '../report/view.js';
import type { Language } from '../results/result.js';
import { assignmentText } from './assignment-text.js';
import { fillTemplate, type NewFile, shellQuoted, writeNew } from './files.js';
import { packOwnPackage } from './own-package.js';
import type { Platform } from './platform-names.js';
import { platformFiles, VENDORED_PATH } from './platforms.js';
import { renderSelfCheck } from './self-check/page.js';
import { statementText } from './statement.js';

const ASSIGNMENT_PATH = 'knightmark.yaml';

const STARTERS: Record<Language, string> = {
  c: 'main.c',
  cpp: 'main.cpp',
  java: 'Main.java',
  python: 'main.py',
  javascript: 'main.js',
  pascal: 'main.pas',
};

interface Choices {
  /** By default, the first that the assignment allows. */
  language?: Language;
  platform: Platform;
  /** What npm installs knightmark from. Without it, a copy of this knightmark goes in the repository. */
  source?: string;
  /** Over the assignment's own. */
  locale?: Locale;
}

/**
 * Writes an assignment repository, and gives the lines that say what was done. No file is overwritten: an
 * assignment file that is already there is the one that everything else is made from.
 */
export async function writeRepository(
  folder: string,
  given: { draft: Draft; view: View },
  choices: Choices,
): Promise<string[]> {
  const done = new Map<string, boolean>();
  const write = (file: NewFile): unknown => done.set(file.path, writeNew(folder, file));

  const existing = DEFAULT_FILES.find((name) => existsSync(join(folder, name)));
  if (existing) done.set(existing, false);
  else newAssignmentFiles(given, choices).forEach(write);

  const path = join(folder, existing ?? ASSIGNMENT_PATH);
  const assignment = await loadAssignment(path, { locale: choices.locale });
  const locale = choices.locale ?? assignment.settings.locale ?? given.view.words.locale;
  const view = { assignment, words: wordsFor(locale, assignment.exercise.messages) };
  (await otherFiles(view, choices)).forEach(write);

  const { say } = view.words;
  const lines = [...done].map(([file, isNew]) =>
    say(isNew ? 'init.wrote' : 'init.kept', { path: join(folder, file) }),
  );
  const asked = given.view.assignment;
  const wasAskedOtherwise = asked.settings.flags.length > 0 && asked.runHash !== assignment.runHash;
  if (existing && wasAskedOtherwise) lines.push(say('init.flags-unused', { path }));
  if (!done.has('self-check.html')) lines.push(say('init.no-self-check'));
  return [...lines, '', say(`init.next.${choices.platform}`)];
}

function newAssignmentFiles({ draft, view }: { draft: Draft; view: View }, choices: Choices): NewFile[] {
  const modules = view.assignment.paths.filter((path) => path !== draft.path);
  return [
    { path: ASSIGNMENT_PATH, content: assignmentText(draft, view, languageOf(view, choices)) },
    ...modules.map((path) => ({ path: basename(path), content: readFileSync(path) })),
  ];
}

async function otherFiles(view: View, choices: Choices): Promise<NewFile[]> {
  const { assignment, words } = view;
  const { source, platform } = choices;
  const [file = '', ...modules] = assignment.paths;
  const assignmentFiles = [
    { path: ASSIGNMENT_PATH, content: readFileSync(file) },
    ...modules.map((path) => ({
      path: relative(dirname(file), path).replaceAll('\\', '/'),
      content: readFileSync(path),
    })),
  ];
  const tarball = source === undefined ? await packOwnPackage() : undefined;
  const spec = source ?? `./${VENDORED_PATH}`;
  const install = `npm install --global --install-links ${/^[\w@:/.+#~-]+$/.test(spec) ? spec : shellQuoted(spec)}`;
  const selfCheck = renderSelfCheck(view);
  const starter = STARTERS[languageOf(view, choices)];
  return [
    { path: 'README.md', content: statementText(view, install, selfCheck !== undefined) },
    { path: starter, content: fillTemplate(`starters/${starter}`, {}, words) },
    ...(selfCheck ? [{ path: 'self-check.html', content: selfCheck }] : []),
    { path: '.gitignore', content: '/reports/\n/.gradescope/\n/.vpl/\n/.classroom50/\n' },
    ...(tarball ? [{ path: VENDORED_PATH, content: tarball }] : []),
    ...(await platformFiles(platform, { view, assignmentFiles, source, tarball })),
  ];
}

function languageOf({ assignment }: View, { language }: Choices): Language {
  return language ?? assignment.settings.languages[0] ?? 'c';
}
