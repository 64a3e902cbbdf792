import type { Settings } from '../../assignment/assignment.js';
import { PORTABLE_EXERCISES } from '../../exercises/portable.js';
import type { Locale } from '../../messages/words.js';
import { renderPage } from '../../report/page/shell.js';
import { titleOf, type View } from '../../report/view.js';

/** What the page is told of its assignment. */
export interface SelfCheckData extends Pick<Settings, 'exercise' | 'options' | 'dialogue' | 'title'> {
  locale: Locale;
  exampleCase: string;
  outputMb: number;
}

const FOLDER = 'src/init/self-check/templates';

/** One offline page that judges pasted output. Only the built-in exercises are bundled for a browser. */
export function renderSelfCheck(view: View): string | undefined {
  const { settings, hash } = view.assignment;
  if (!PORTABLE_EXERCISES.has(settings.exercise)) return undefined;
  const { exercise, options, dialogue, cases, limits, title } = settings;
  const embedded: SelfCheckData = {
    exercise,
    options,
    dialogue,
    title,
    locale: view.words.locale,
    exampleCase: cases.at(Math.min(1, cases.length - 1)) ?? '',
    outputMb: limits.outputMb,
  };
  const page = {
    title: titleOf(view),
    template: `${FOLDER}/self-check.mustache`,
    data: { title: titleOf(view), hash },
    styles: [`${FOLDER}/self-check.css`],
    script: 'self-check',
    embedded,
  };
  return renderPage(page, view.words);
}
