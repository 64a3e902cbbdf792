import type { ProgramInput } from '../exercises/contract.js';
import type { DialogueRules, InputForm, Meaning, Question, Spelling } from '../forms/input/form.js';
import { fillIn } from '../forms/input/template.js';
import type { Prompt } from './prompt.js';
import type { Channel } from './round.js';
import { INPUT_FILE, OUTPUT_FILE } from './rules.js';

/** A way of talking to one program, good for any case. */
export interface Script<Case> {
  launch: Launch<Case>;
  steps: readonly Step<Case>[];
  channel: Channel;
}

/** How a program is started. */
export interface Launch<Case> {
  args(item: Case): string[] | undefined;
  /** The files to provide, each with what it holds: the document, unless it says otherwise. */
  files: { name: string; holds?: Spelling<Case> }[];
  /** The case with the facts around it, as a file or the arguments hold it. */
  document: Spelling<Case>;
  /** Whether a program that reads nothing from the keyboard has been given the case. */
  givesCase: boolean;
  conventions: string[];
}

/** What to do when a program waits. `pause` presses Enter where it is asked for, and `pauses` wherever it may be. */
export interface Reply<Case> {
  kind: 'case' | 'fact' | 'option' | 'pause' | 'pauses' | 'end';
  spelling: Spelling<Case>;
  question?: Question<Case>;
  /** For the name of a file, what that file holds. */
  document?: Spelling<Case>;
  cost: number;
}

export interface Step<Case> extends Reply<Case> {
  /** Where it was given. A step that the assignment prescribes has none until it is played. */
  prompt?: Prompt;
}

interface Form<Case> {
  input: InputForm<Case>;
  rules: DialogueRules<Case>;
}

export function constant<Case>(line: string, conventions: string[] = []): Spelling<Case> {
  return { name: line, lines: () => [line], cost: () => 0, conventions };
}

/** A line of the assignment's `dialogue`, with its placeholders. */
export function prescribed<Case>(template: string, { input, rules }: Form<Case>): Spelling<Case> {
  const files = { file: rules.inputFile ?? INPUT_FILE, output: rules.outputFile ?? OUTPUT_FILE };
  return {
    name: template,
    lines: (item) => [fillIn(template, { ...input.values(item), ...files })],
    cost: () => 0,
  };
}

/** Spellings one after another. */
export function joined<Case>(parts: readonly Spelling<Case>[], conventions: string[] = []): Spelling<Case> {
  return {
    name: parts.map(({ name }) => name).join('+'),
    cost: (clues) => parts.reduce((sum, part) => sum + part.cost(clues), 0),
    conventions: [...parts.flatMap((part) => part.conventions ?? []), ...conventions],
    coversMeaning: parts.some((part) => part.coversMeaning),
    lines(item) {
      const all = parts.map((part) => part.lines(item));
      return all.every((lines) => lines !== undefined) ? all.flat() : undefined;
    },
  };
}

/** The assignment's own dialogue. */
export function ownScript<Case>(form: Form<Case>): Script<Case> {
  const { input, rules } = form;
  const given = (place: 'before' | 'after'): Question<Case>[] =>
    input.facts.filter((fact) => fact.ifOmitted && fact.place === place);
  const asked = [...given('before'), input.question, ...given('after')].map(
    (question): Step<Case> => ({
      kind: question === input.question ? 'case' : 'fact',
      question,
      spelling: question.spellings[0] as Spelling<Case>,
      cost: 0,
    }),
  );
  const option = (line: string): Step<Case> => ({
    kind: 'option',
    spelling: prescribed(line, form),
    cost: 0,
  });
  const document = joined(asked.map(({ spelling }) => spelling));
  const fileName: Step<Case> = { ...option('{file}'), kind: 'case', document };
  const argumentsHoldCase = rules.args.some((arg) => /\{(?!output)\w+\}/.test(arg));
  return {
    launch: {
      args: (item) => rules.args.flatMap((arg) => prescribed(arg, form).lines(item) ?? []),
      files: rules.inputFile === undefined ? [] : [{ name: rules.inputFile }],
      document,
      givesCase: argumentsHoldCase || (rules.inputFile !== undefined && !rules.typesFileName),
      conventions: [],
    },
    steps: [
      ...rules.before.map(option),
      ...(rules.typesFileName ? [fileName] : asked),
      ...rules.after.map(option),
    ],
    channel: 'screen',
  };
}

/** All that the assignment's own dialogue gives a program for one case. */
export function ownInput<Case>(form: Form<Case>, item: Case): ProgramInput {
  const script = ownScript(form);
  const { loop } = form.rules;
  const typed = meaningsOf(form.input)[0]?.typedFor(item) ?? item;
  const stop = loop && (loop.stop ?? caseStep(script)?.spelling.lines(loop.sentinel) ?? []);
  const lines = script.steps.flatMap(({ spelling }) => spelling.lines(typed) ?? []);
  return { ...startOf(script, typed), lines: [...lines, ...(loop?.between ?? []), ...(stop ?? [])] };
}

/** The arguments and files for a case. Nothing, if the script cannot spell it. */
export function startOf<Case>(
  { launch, steps }: Pick<Script<Case>, 'launch' | 'steps'>,
  item: Case,
): Omit<ProgramInput, 'lines'> | undefined {
  const document = steps.find((step) => step.document)?.document ?? launch.document;
  const args = launch.args(item);
  const texts = launch.files.map(({ name, holds = document }) => [name, holds.lines(item)] as const);
  if (!args || texts.some(([, lines]) => !lines) || steps.some(({ spelling }) => !spelling.lines(item)))
    return undefined;
  const files = Object.fromEntries(texts.map(([name, lines = []]) => [name, `${lines.join('\n')}\n`]));
  return { ...(args.length > 0 && { args }), ...(texts.length > 0 && { files }) };
}

export function caseStep<Case>({ steps }: Pick<Script<Case>, 'steps'>): Step<Case> | undefined {
  return steps.find(({ kind }) => kind === 'case');
}

export function meaningsOf<Case>({ meanings }: InputForm<Case>): Meaning<Case>[] {
  return meanings ?? [{ conventions: [], typedFor: (item) => item, meantBy: (item) => item }];
}
