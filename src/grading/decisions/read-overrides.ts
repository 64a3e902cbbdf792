import type { Criterion } from '../../assignment/assignment.js';
import { groupBy } from '../../intake/layouts/recognition.js';
import { InputError } from '../../messages/errors.js';
import type { Values } from '../../messages/words.js';
import { fold, type Row, readNumber, readTable } from '../../report/gradebook/table.js';
import type { Override } from './override.js';

/** Folded headers. Any other header must name a criterion, or start with `#`. */
const FIELDS = {
  id: /^(id|identifier|identificador)$/,
  name: /^(name|nombre)$/,
  score: /^(score|nota|calificacion)$/,
  lateDays: /^(days late|dias de retraso)$/,
  comment: /^(comment|comentario)$/,
  by: /^(by|who|por|quien)$/,
  reason: /^(reason|why|motivo|razon)$/,
};
const NO_CHANGE = /^(ok|no change|sin cambios)$/;

type Field = keyof typeof FIELDS;
/** `undefined` is a column of the instructor's own. */
type Column = Field | (Criterion & { unknown?: boolean }) | undefined;
type Fail = (code: string, values?: Values) => never;

export interface OverridesContext {
  rubric: readonly Criterion[];
  /** Everyone who is or was in the class. */
  people: readonly { id: string; name: string }[];
}

/** The rows that decide something. Throws `InputError`, with the file and line, at the first that is wrong. */
export function readOverrides(
  bytes: Uint8Array,
  file: string,
  { rubric, people }: OverridesContext,
): Override[] {
  if (/^\ufeff?[\s,;]*$/.test(Buffer.from(bytes).toString())) return [];
  const isHeader = (cells: string[]): boolean =>
    [FIELDS.id, FIELDS.by].every((field) => cells.some((cell) => field.test(cell)));
  const table = readTable(bytes, file, isHeader);
  if (!table) throw new InputError('overrides.no-header', { file });
  const columns = table.header.map((header) => columnNamed(header, rubric));
  const repeated = columns.findIndex((column, at) => column && columns.indexOf(column) !== at);
  if (repeated >= 0)
    throw new InputError('overrides.repeated-column', { file, column: table.header[repeated] ?? '' });
  const findId = idFinder(people);
  return table.rows.flatMap((row) => {
    const fail: Fail = (code, values) => {
      throw new InputError(`overrides.${code}`, { file, line: row.line, ...values });
    };
    if (row.cells.some((cell, at) => cell !== '' && table.header[at] === '')) fail('no-column');
    const override = overrideIn(row, columns, fail);
    if (!override) return [];
    return {
      ...override,
      id: findId(override.id) ?? fail('unknown-id', { id: override.id }),
      file,
      line: row.line,
    };
  });
}

/** The header of a criterion's column. An id that reads as one of the fixed headers gets a prefix. */
export function headerOf({ id }: Criterion): string {
  return Object.values(FIELDS).some((field) => field.test(fold(id))) ? `criterion ${id}` : id;
}

function columnNamed(header: string, rubric: readonly Criterion[]): Column {
  if (header === '' || header.startsWith('#')) return undefined;
  const name = fold(header);
  const column =
    (Object.keys(FIELDS) as Field[]).find((field) => FIELDS[field].test(name)) ??
    rubric.find((criterion) =>
      [headerOf(criterion), criterion.title].some((text) => text && fold(text) === name),
    );
  // It may be a criterion that has left the rubric; that matters only if someone gave points for it.
  return column ?? { id: header, points: 0, unknown: true };
}

function overrideIn(
  { cells }: Row,
  columns: readonly Column[],
  fail: Fail,
): Omit<Override, 'file' | 'line'> | undefined {
  const text = (field: Field): string => cells[columns.indexOf(field)] ?? '';
  const number = (value: string, max: number, code: string, column = ''): number => {
    const read = readNumber(value);
    return read !== undefined && read <= max ? read : fail(code, { value, max, column });
  };
  const readScore = (value: string): number | 'ok' =>
    NO_CHANGE.test(fold(value)) ? 'ok' : number(value, 100, 'bad-score');
  const given = columns.flatMap((column, at) =>
    typeof column === 'object' && cells[at] ? [{ column, value: cells[at] }] : [],
  );
  const score = text('score');
  const lateDays = text('lateDays');
  const comment = text('comment');
  const reason = text('reason');
  // A row with only a name under `by` shares the queue out; nobody has looked yet.
  if (given.length === 0 && !score && !lateDays && !comment && !reason) return undefined;

  const unknown = given.find(({ column }) => column.unknown);
  if (unknown) fail('unknown-column', { column: unknown.column.id });
  const override = {
    id: text('id') || fail('no-id'),
    score: score ? readScore(score) : undefined,
    criteria: Object.fromEntries(
      given.map(({ column, value }) => [
        column.id,
        number(value, roundedUp(column.points), 'bad-points', column.id),
      ]),
    ),
    lateDays: lateDays ? number(lateDays, Number.POSITIVE_INFINITY, 'bad-days') : undefined,
    comment: comment || undefined,
    by: text('by') || fail('no-by'),
    reason,
  };
  const overrules = typeof override.score === 'number' || given.some(({ column }) => !column.manual);
  return overrules && !reason ? fail('no-reason') : override;
}

function roundedUp(points: number): number {
  return Math.ceil(points * 100 - 1e-6) / 100;
}

/** Spreadsheets drop leading zeros and people type names, so anything that fits exactly one person will do. */
function idFinder(people: OverridesContext['people']): (typed: string) => string | undefined {
  const loosely = (text: string): string =>
    fold(text)
      .replace(/^'/, '')
      .replace(/^(?:participante? ?)?0*(\d+)(?:[.,]0+)?$/, '$1');
  const ids = new Set(people.map(({ id }) => id));
  const byId = groupBy(people, ({ id }) => loosely(id));
  const byName = groupBy(people, ({ name }) => loosely(name));
  return (typed) => {
    const exact = [typed, typed.replace(/^'/, '')].find((id) => ids.has(id));
    const found = byId.get(loosely(typed)) ?? byName.get(loosely(typed));
    return exact ?? (found?.length === 1 ? found[0].id : undefined);
  };
}
