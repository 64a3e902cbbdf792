import type { Values } from '../../messages/words.js';

/** Puts values in for placeholders such as `{row}`. An unknown one stays as it is. */
export function fillIn(template: string, values: Values): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  );
}

/** Lines as a statement or a finding shows them. */
export function showLines(lines: readonly string[]): string {
  return lines.join(' ⏎ ');
}
