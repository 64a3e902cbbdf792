import type { SourceFile } from '../../results/files.js';
import type { Language } from '../../results/result.js';
import { renderPage } from '../page/shell.js';
import { titleOf, type View } from '../view.js';
import { type LinkedFile, linkTo } from './files.js';
import { highlightedLines } from './highlight.js';

interface HandedIn {
  name: string;
  language: Language | null;
  sources: readonly SourceFile[];
  files: readonly LinkedFile[];
}

const TEMPLATES = 'src/report/source/templates';
const MOST_CHARACTERS = 500_000;
const MOST_LINES = 10_000;

/** A submission's source, highlighted, for the instructor. Line 12 of the first file is `#f1-L12`. */
export function renderSourcePage({ name, language, sources, files }: HandedIn, view: View): string {
  const room = { characters: MOST_CHARACTERS, lines: MOST_LINES };
  const shown = sources.map(({ path, text }, index) => {
    const kept = text.slice(0, room.characters).split('\n', room.lines);
    const part = kept.join('\n');
    room.characters -= part.length;
    room.lines -= kept.length;
    const anchor = `f${index + 1}`;
    const lines = highlightedLines(part, language).map(
      (html, line) =>
        `<span id="${anchor}-L${line + 1}"><a href="#${anchor}-L${line + 1}" tabindex="-1">${line + 1}</a>${html}\n</span>`,
    );
    return { path, anchor, code: lines.join(''), isCut: part.length < text.length };
  });
  return renderPage(
    {
      title: `${name} · ${view.words.say('report.source')}`,
      template: `${TEMPLATES}/source.mustache`,
      styles: [`${TEMPLATES}/source.css`],
      data: {
        assignment: titleOf(view),
        student: name,
        sources: shown,
        hasContents: shown.length > 1,
        files: files.map(({ path, stored }) => ({ path, href: linkTo(stored) })),
      },
    },
    view.words,
  );
}
