const CONDITIONAL = /^[ \t]*#[ \t]*(if|ifdef|ifndef|elif|else|endif)\b(.*)/;
/** Conditions that are false where programs are graded. */
const FALSE_HERE = /^\s*(0\b|(defined\s*\(?\s*)?(_*WIN(32|64)\w*|_MSC_VER|__BORLANDC__|__TURBOC__)\b)/;

interface Branching {
  active: boolean;
  /** An earlier branch, or this one, was taken. */
  taken: boolean;
  /** Its condition is not known, so all its branches are kept. */
  unknown: boolean;
}

/**
 * Blanks the lines of `#if` and its kin, and the branches that are never compiled. The grammar copes with
 * them only between whole statements, and `#if 0` is a way to comment code out.
 */
export function blankConditionals(text: string): string {
  if (!/#[ \t]*if/.test(text)) return text;
  const open: Branching[] = [];
  let inactive = 0;
  const lines = text.split('\n').map((line) => {
    const [, directive, condition = ''] = CONDITIONAL.exec(line) ?? [];
    if (directive) {
      const left = directive.startsWith('if') ? undefined : open.pop();
      if (left && !left.active) inactive--;
      const entered = directive === 'endif' ? undefined : enter(directive, condition, left);
      if (entered) open.push(entered);
      if (entered && !entered.active) inactive++;
    }
    return directive || inactive > 0 ? ' '.repeat(line.length) : line;
  });
  return lines.join('\n');
}

function enter(directive: string, condition: string, before: Branching | undefined): Branching {
  if (before?.taken && !before.unknown) return { ...before, active: false };
  const isFalse = FALSE_HERE.test(condition);
  if (directive === 'ifndef') return { active: true, taken: true, unknown: !isFalse };
  return { active: !isFalse, taken: !isFalse, unknown: !/^\s*1\b/.test(condition) };
}
