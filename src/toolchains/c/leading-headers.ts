import type { Draft } from '../draft.js';

/** The slow ones: the C++ library's own, and not its wrappers of C's. */
const WORTH_PRECOMPILING =
  /^(bits\/stdc\+\+\.h|algorithm|array|chrono|deque|fstream|functional|iomanip|iostream|limits|list|locale|map|memory|numeric|queue|random|set|sstream|stack|string|thread|tuple|unordered_map|unordered_set|utility|vector)$/;
const HARMLESS = /^(?:#\s*pragma\s+once|#\s*include\s*"knightmark-\w+\.h")$/;
const GUARD = /^\s*#\s*ifndef\s+(_*[A-Z]\w*_H\w*)\s+#\s*define\s+\1\b/;

/**
 * The standard headers that every unit includes before it has any code or macro of its own. The order of such
 * headers means nothing, so including them first, precompiled, cannot change the program.
 */
export function leadingHeaders(units: readonly Draft[], drafts: readonly Draft[]): string[] {
  const [first, ...rest] = units.map((unit) => {
    const headers = new Set<string>();
    readLeading(unit, drafts, headers, 0);
    return headers;
  });
  const shared = [...(first ?? [])].filter(
    (name) => WORTH_PRECOMPILING.test(name) && rest.every((headers) => headers.has(name)),
  );
  if (shared.includes('bits/stdc++.h')) return ['bits/stdc++.h'];
  return shared.filter((name) => name !== 'string' || !shared.includes('iostream')).sort();
}

/** Stops at the first line that is not an include, and at the end of a header of the student's. */
function readLeading(draft: Draft, drafts: readonly Draft[], headers: Set<string>, depth: number): void {
  const skipped = depth > 0 ? (GUARD.exec(draft.code)?.[0].length ?? 0) : 0;
  for (const match of draft.code.slice(skipped).matchAll(/\S.*/g)) {
    const start = skipped + match.index;
    const line = draft.text.slice(start, start + match[0].trimEnd().length);
    const [, system, own] = /^#\s*include\s*(?:<([\w+./]+)>|"(source\d+\.src)")$/.exec(line) ?? [];
    if (system) headers.add(system);
    else if (!HARMLESS.test(line)) {
      const header = drafts.find(({ name }) => name === own);
      if (header && depth < 4) readLeading(header, drafts, headers, depth + 1);
      return;
    }
  }
}
