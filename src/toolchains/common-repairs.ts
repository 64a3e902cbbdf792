import { textBefore, textBeforeBrackets } from './code.js';
import type { Draft, RepairKind } from './draft.js';

const LOOP = /\bdo\s{0,99}(?:\{[^{}]{0,160}\}|[^{};]{0,160};)\s{0,99}while\s*\(|\b(?:while|for)\s*\(/g;

/** Empties a loop that only watches the clock, in a language with C's syntax. */
export function skipBusyWaits(draft: Draft, clock: RegExp): void {
  if (!clock.test(draft.code)) return;
  draft.editCalls('busy-wait', LOOP, ({ head, args, start, end }) => {
    if (head.startsWith('do')) {
      const body = head.replace(/^do\s*\{?|\}?\s*while\s*\($/g, '').trim();
      const onlyReadsClock = /^[^;=]*=[^;]*;$/.test(body) && clock.test(body);
      return onlyReadsClock || (body === '' && clock.test(args)) ? `${head}1 == 0)` : undefined;
    }
    const body = /^\s*(;|\{[\s;]*\})/.exec(draft.code.slice(end, end + 200))?.[1];
    if (!body || !clock.test(args) || callsMoreThan(clock, args)) return undefined;
    if (body === ';' && endsDoLoop(draft.code, start)) return undefined;
    return head.startsWith('for') ? 'if (1 == 0)' : `if (${args})`;
  });
}

/** Lists each call of a `system` that the language's runtime answers, by what it was for. */
export function mentionShellCalls(draft: Draft, call: RegExp): void {
  draft.editCalls('shell', call, ({ head, args }) => ({ text: `${head}${args})`, kind: purposeOf(args) }));
}

export function purposeOf(command: string): RepairKind {
  if (/\bpause\b/i.test(command)) return 'pause';
  return /\b(cls|clear)\b/i.test(command) ? 'clear-screen' : 'shell';
}

/** A DOS box-drawing character was one byte, and in UTF-8 no longer fits a `char`. */
export function narrowBoxCharacters(draft: Draft): void {
  if (!/'[\u2500-\u25a0]'/.test(draft.text)) return;
  draft.edit(null, /(?<!['L])' '(?!')/g, (_, literal) => {
    if (!/[\u2500-\u25a0]/.test(literal)) return undefined;
    return /[│║]/.test(literal) ? "'|'" : /[─═]/.test(literal) ? "'-'" : "'+'";
  });
}

/** Whether a statement can begin at this offset, so that a call there has its result thrown away. */
export function startsStatement(code: string, offset: number): boolean {
  const before = textBefore(code, offset);
  if (/([;{}]|\belse|\bdo|\b(case\b[^;?]*|default\s*):|^[ \t]*#.*)$(?!\n)/m.test(before.slice(-80)))
    return true;
  return before.endsWith(')') && /\b(if|while|for)$/.test(textBeforeBrackets(code, offset) ?? '');
}

/** `while (!solve() && clock() < limit);` does its work in the condition. */
function callsMoreThan(clock: RegExp, condition: string): boolean {
  const calls = condition.match(/[\w.]+\s*\(/g) ?? [];
  return calls.some((call) => !clock.test(call) && !/^(difftime|Date|\.getTime|\.count)\b/.test(call));
}

function endsDoLoop(code: string, start: number): boolean {
  return textBefore(code, start).endsWith('}') && /\bdo$/.test(textBeforeBrackets(code, start) ?? 'do');
}
