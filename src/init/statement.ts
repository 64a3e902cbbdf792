import type { Values } from '../messages/words.js';
import { criterionName, nameIn, titleOf, unlessItThrows, type View } from '../report/view.js';
import { fillTemplate } from './files.js';

/** A longer example would bury the statement. */
const MAX_EXAMPLE_CHARACTERS = 1500;

/** The statement in Markdown, made from the assignment's real settings. `install` is the command to install with. */
export function statementText(view: View, install: string, hasSelfCheck: boolean): string {
  const { assignment, words } = view;
  const { settings, problem } = assignment;
  const say = (code: string, values?: Values): string => words.say(`init.statement.${code}`, values);
  const languages = settings.languages.map((language) => words.say(`language.${language}`)).join(', ');
  const task = problem.statement?.().map(({ code, values }) => words.say(code, values));
  const data = {
    title: titleOf(view),
    task: task ?? [say('write-task')],
    example: exampleOf(view),
    conditions: [
      say('languages', { languages }),
      say('limits', { cases: settings.cases.length, ...settings.limits }),
      ...sourceRules(view),
    ],
    criteria: settings.rubric.map((criterion) => ({
      name: criterionName(criterion, words).replaceAll('|', '\\|'),
      points: words.number(criterion.points),
      remark: criterion.manual ? say('manual') : '',
    })),
    marking: [
      say('pass-mark', { passMark: settings.passMark }),
      ...(settings.late ? [say('late', { ...settings.late })] : []),
    ],
    deductions: deductionsOf(view),
    install,
    firstCase: JSON.stringify(settings.cases[0]),
    hasSelfCheck,
  };
  return fillTemplate('README.md', data, words);
}

/** The input of an early case, with its reference answer if that is short. */
function exampleOf({ assignment: { problem, settings } }: View): object | undefined {
  const id = settings.cases[Math.min(1, settings.cases.length - 1)];
  if (id === undefined) return undefined;
  const answer = unlessItThrows(() => problem.solve?.(id).text.trimEnd());
  const output = answer && answer.length <= MAX_EXAMPLE_CHARACTERS ? answer : undefined;
  return { input: problem.input(id).lines.join('\n'), output };
}

function sourceRules({ assignment: { settings }, words }: View): string[] {
  const { routines, bans } = settings.source;
  const counts = (id: string): boolean => settings.rubric.some((criterion) => criterion.id === id);
  const rules = {
    routines: counts('structure'),
    comments: counts('comments'),
    'no-arrays': bans.arrays,
    'no-recursion': bans.recursion,
    'no-imports': bans.imports.length > 0,
  };
  return Object.entries(rules)
    .filter(([, applies]) => applies)
    .map(([rule]) => words.say(`init.statement.${rule}`, { routines, imports: bans.imports.join(', ') }));
}

function deductionsOf({ assignment: { settings }, words }: View): string[] {
  return Object.entries(settings.deductions)
    .filter(([, points]) => points > 0)
    .map(([code, points]) => {
      const what = words.has(`${code}.title`) ? words.say(`${code}.title`) : nameIn('deduction', code, words);
      return `${what}: −${words.number(points)}`;
    });
}
