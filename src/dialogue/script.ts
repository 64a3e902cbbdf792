import type { ProgramInput } from '../exercises/contract.js';
import type { DialogueRules, InputForm, Meaning, Question, Spelling } from '../forms/input/form.js';
import { fillIn } from '../forms/input/template.js';
import type { Prompt } from './prompt.js';
import type { Channel } from './round.js';
import { inputFileOf, OUTPUT_FILE } from './rules.js';
import type { Case } from './task.js';

/** A way of talking to one program, good for any case. */
export interface Script {
  launch: Launch;
  steps: readonly Step[];
  channel: Channel;
}

/** How a program is started. */
export interface Launch {
  args(item: Case): string[] | undefined;
  /** The arguments for the other methods that it offers. */
  rivalArgs?: Launch['args'][];
  /** The files to provide. Each holds the document: of the case, or of the fact that it is for. */
  files: { name: string; fact?: Question }[];
  /** The case with the facts around it, as a file or the arguments hold it. */
  document: Spelling;
  /** Whether a program that reads nothing from the keyboard has been given the case. */
  givesCase: boolean;
  conventions: string[];
}

/** What to do when a program waits. `pause` presses Enter where it is asked for, and `pauses` wherever it may be. */
export interface Reply {
  kind: 'case' | 'fact' | 'option' | 'pause' | 'pauses' | 'end';
  spelling: Spelling;
  question?: Question;
  /** For the name of a file, what that file holds. */
  document?: Spelling;
  /** It is a line of the assignment's `before` or `after`. */
  isPrescribed?: boolean;
  cost: number;
}

export interface Step extends Reply {
  /** Where it was given. A step that the assignment prescribes has none until it is played. */
  prompt?: Prompt;
}

interface Form {
  input: InputForm;
  rules: DialogueRules;
}

export function constant(line: string, conventions: string[] = []): Spelling {
  return { name: line, lines: () => [line], cost: () => 0, conventions };
}

/** A line of the assignment's `dialogue`, with its placeholders. */
function prescribed(template: string, { input, rules }: Form): Spelling {
  const files = { file: inputFileOf({ rules }), output: rules.outputFile ?? OUTPUT_FILE };
  return {
    name: template,
    lines: (item) => [fillIn(template, { ...input.values(item), ...files })],
    cost: () => 0,
  };
}

/** Spellings one after another. */
export function joined(parts: readonly Spelling[], conventions: string[] = []): Spelling {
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
export function ownScript(form: Form): Script {
  const { input, rules } = form;
  const given = (place: 'before' | 'after'): Question[] =>
    input.facts.filter((fact) => fact.ifOmitted && fact.place === place);
  const asked = [...given('before'), input.question, ...given('after')].map(
    (question): Step => ({
      kind: question === input.question ? 'case' : 'fact',
      question,
      spelling: question.spellings[0] as Spelling,
      cost: 0,
    }),
  );
  const option = (line: string): Step => ({
    kind: 'option',
    spelling: prescribed(line, form),
    isPrescribed: true,
    cost: 0,
  });
  const document = joined(asked.map(({ spelling }) => spelling));
  const fileName: Step = { ...option('{file}'), kind: 'case', document };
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
export function ownInput(form: Form, item: Case): ProgramInput {
  const script = ownScript(form);
  const typed = meaningsOf(form)[0].typedFor(item);
  const lines = script.steps.flatMap(({ spelling }) => spelling.lines(typed) ?? []);
  const between = form.rules.loop?.between ?? [];
  return { ...startOf(script, typed), lines: [...lines, ...between, ...ownStopLines(form)] };
}

export function ownStopLines({ input, rules: { loop } }: Form): string[] {
  if (!loop) return [];
  // A spelling with a letter has none for the sentinel.
  return (
    loop.stop ??
    input.question.spellings[0]?.lines(loop.sentinel) ?? [input.question.numbers(loop.sentinel).join(', ')]
  );
}

/** The arguments and files for a case. Nothing, if the script cannot spell it. */
export function startOf(
  { launch, steps }: Pick<Script, 'launch' | 'steps'>,
  item: Case,
): Omit<ProgramInput, 'lines'> | undefined {
  const document = steps.find((step) => step.document)?.document ?? launch.document;
  const args = launch.args(item);
  const texts = launch.files.map(
    ({ name, fact }) => [name, document.lines(fact?.asCase?.(item) ?? item)] as const,
  );
  if (!args || texts.some(([, lines]) => !lines) || steps.some(({ spelling }) => !spelling.lines(item)))
    return undefined;
  const files = Object.fromEntries(texts.map(([name, lines = []]) => [name, `${lines.join('\n')}\n`]));
  return { ...(args.length > 0 && { args }), ...(texts.length > 0 && { files }) };
}

export function caseStep({ steps }: Pick<Script, 'steps'>): Step | undefined {
  return steps.find(({ kind }) => kind === 'case');
}

/** A reply that costs more than this was not plainly asked for. */
export function isGuess({ cost }: Reply): boolean {
  return cost > 1;
}

export function isPause({ kind }: Reply): boolean {
  return kind === 'pause' || kind === 'pauses';
}

export function readsToEnd({ steps }: Script): boolean {
  return steps.at(-1)?.kind === 'end';
}

/** The assignment's own comes first. */
export function meaningsOf({ input }: Form): [Meaning, ...Meaning[]] {
  const asTyped: Meaning = { conventions: [], typedFor: (item) => item, meantBy: (item) => item };
  const [own = asTyped, ...others] = input.meanings ?? [];
  return [own, ...others];
}
