import { basename, isAbsolute } from 'node:path';
import { stringify } from 'yaml';
import type { Draft } from '../assignment/draft.js';
import { ASSIGNMENT_FORMAT_VERSION, type AssignmentFile } from '../assignment/file.js';
import { titleOf, type View } from '../report/view.js';
import type { Language } from '../results/result.js';

/** One key of the file: set, or shown as a comment with the value that it has when it is left out. */
interface Entry {
  key: keyof AssignmentFile;
  value: unknown;
  isSet: boolean;
}

/** A commented `knightmark.yaml` for the assignment, with its flags applied and its pass mark spelt out. */
export function assignmentText(draft: Draft, view: View, language: Language): string {
  const blocks = entriesOf(draft, view, language).map(({ key, value, isSet }) => {
    const yaml = stringify({ [key]: value }, { lineWidth: 0 }).trimEnd();
    const help = key === 'options' ? optionHelp(view) : [];
    const comments = [view.words.say(`init.key.${key}`), ...help].map((line) => `# ${line}`);
    return [...comments, isSet ? yaml : yaml.replace(/^/gm, '# ')].join('\n');
  });
  return `${[`formatVersion: ${ASSIGNMENT_FORMAT_VERSION}`, ...blocks].join('\n\n')}\n`;
}

function entriesOf(draft: Draft, view: View, language: Language): Entry[] {
  const { settings } = view.assignment;
  const written = (draft.path ? draft.data : {}) as Partial<AssignmentFile>;
  const optional = (key: Entry['key'], example: unknown): Entry =>
    written[key] == null ? { key, value: example, isSet: false } : set(key, written[key]);
  const hasKeys = (section: object): boolean => Object.keys(section).length > 0;
  const rubric = settings.rubric.map(({ id, ...rest }) => [id, rest.manual ? rest : rest.points]);

  return [
    baseOf(draft, written),
    optional('title', titleOf(view)),
    set('locale', view.words.locale),
    set('passMark', settings.passMark),
    settings.languages.includes(language)
      ? optional('languages', settings.languages)
      : set('languages', [...settings.languages, language]),
    ...(hasKeys(settings.options) ? [set('options', settings.options)] : []),
    optional('cases', settings.cases.slice(0, 2)),
    ...(written.allowUnsolvable === undefined ? [] : [set('allowUnsolvable', written.allowUnsolvable)]),
    ...(hasKeys(settings.dialogue) ? [optional('dialogue', settings.dialogue)] : []),
    optional('limits', { cpuSeconds: settings.limits.cpuSeconds, memoryMb: settings.limits.memoryMb }),
    optional('rubric', Object.fromEntries(rubric)),
    optional('deductions', { 'build-repaired': 0, ...settings.deductions }),
    optional('source', settings.source),
    optional('late', { graceMinutes: 15, pointsPerDay: 10, maxPoints: 50 }),
  ];
}

function set(key: Entry['key'], value: unknown): Entry {
  return { key, value, isSet: true };
}

/** An instructor's module is copied beside the new file. */
function baseOf(draft: Draft, written: Partial<AssignmentFile>): Entry {
  if (isAbsolute(draft.exerciseId)) return set('exercise', `./${basename(draft.exerciseId)}`);
  if (written.exercise !== undefined) return set('exercise', written.exercise);
  return set('extends', draft.path ? (written.extends ?? draft.exerciseId) : draft.name);
}

function optionHelp({ assignment, words }: View): string[] {
  return Object.entries(assignment.exercise.options ?? {}).map(([name, { description = '' }]) => {
    const help = words.has(`option.${name}`) ? words.say(`option.${name}`) : String(description);
    return `  ${name}: ${help.replace(/\s+/g, ' ')}`;
  });
}
