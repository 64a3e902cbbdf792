import { GIVES_HANDLE, windowsCalls } from '../c/windows-api.js';
import { blank, textBefore } from '../code.js';
import { narrowBoxCharacters } from '../common-repairs.js';
import { Draft } from '../draft.js';
import { standIn } from '../job.js';
import { perFile } from '../survey/paths.js';
import type { CodeFile } from '../toolchain.js';
import { INCLUDE, includedFile, unitNameOf, unitsUsedBy } from './layout.js';

export const STAND_INS = ['crt', 'wincrt', 'windows'];

function copyName(file: CodeFile, parts: readonly CodeFile[]): string {
  return `${unitNameOf(file) ?? `source${parts.indexOf(file)}`}.pas`;
}

export function draftOf(file: CodeFile, parts: readonly CodeFile[]): Draft {
  const draft = new Draft(file, copyName(file, parts));
  narrowBoxCharacters(draft);
  repairWaits(draft, parts);
  repairUses(draft);
  skipWindowsCalls(draft);
  // Last, since these change the text alone. Resources and Windows's stack sizes mean nothing here.
  draft.text = draft.text
    .replace(/\{\$(?:r|resource|m|memory|apptype)[ \t][^}\n]{1,200}\}/gi, blank)
    .replace(INCLUDE, (directive: string, name: string) => {
      const included = includedFile(name, file, parts);
      return included ? `{$I ${copyName(included, parts)}}` : directive;
    });
  return draft;
}

function repairWaits(draft: Draft, parts: readonly CodeFile[]): void {
  draft.edit('pause', /\breadkey(?:\s*\(\s*\))?(?=\s*(?:;|end\b|else\b|until\b))/gi, ({ index }) =>
    /(;|\b(begin|then|else|do|repeat))$/i.test(textBefore(draft.code, index).slice(-8)) ? '' : undefined,
  );
  // Turbo Pascal made `key := ReadKey` the way to pause: the variable is set, and never looked at.
  draft.edit('pause', /\b(\w+)\s*:=\s*readkey\b(?:\s*\(\s*\))?(?=\s*(?:;|end\b))/gi, ([, name = '']) =>
    parts.some((file) => namesLookedAt(file).has(name.toLowerCase())) ? undefined : `${name} := #13`,
  );
  const untilKey = /\brepeat\s+until\s+keypressed\b(?:\s*\(\s*\))?|\bwhile\s+not\s+keypressed\s+do(?=\s*;)/gi;
  draft.edit('pause', untilKey, '');
  if (!parts.some(({ code }) => /\b(procedure|function)\s+sleep\b/i.test(code))) {
    draft.editCalls('sleep', /\bsleep\s*\(/gi, ({ head, args }) => `${head}0 * (${args}))`);
  }
}

/** Copies of units lie together under their own names, and Delphi's `System.` prefix is unknown here. */
function repairUses(draft: Draft): void {
  draft.edit(null, /\bin\s+' *'(?=\s*[,;])/gi, '');
  draft.edit('portable', /\bSystem\.(?=(?:SysUtils|Classes|Math|StrUtils|DateUtils)\b)/gi, '');
  for (const unit of unitsUsedBy(draft.file).filter((name) => STAND_INS.includes(name))) {
    draft.mention('stand-in', new RegExp(`\\b${unit}\\b`, 'i'));
  }
}

/** The unit has only the calls that must do something. */
function skipWindowsCalls(draft: Draft): void {
  if (!unitsUsedBy(draft.file).includes('windows')) return;
  const known = standIn('pascal', 'windows.pas').toLowerCase();
  for (const name of windowsCalls(draft.code, 'i')) {
    if (known.includes(` ${name.toLowerCase()}(`)) continue;
    const text = GIVES_HANDLE.test(name) ? 'GetConsoleWindow' : 'KnightmarkDone';
    draft.editCalls('stand-in', new RegExp(`\\b${name}\\s*\\(`, 'g'), () => ({ text, what: name }));
  }
}

/** Every name but those that are only assigned to, or declared as a `char`. */
const namesLookedAt: (file: CodeFile) => Set<string> = perFile(
  ({ code }) => new Set(code.toLowerCase().match(/\b\w+\b(?!\s*(:=|(,\s*\w+\s*){0,20}:\s*char))/g)),
);
