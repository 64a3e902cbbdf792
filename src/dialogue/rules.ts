import type { JsonSchema } from '../exercises/contract.js';
import type { DialogueRules, InputForm } from '../forms/input/form.js';
import { fillIn, showLines } from '../forms/input/template.js';
import type { Phrase } from '../messages/words.js';
import type { Case } from './task.js';

/** The keys of `dialogue` that every exercise takes. */
interface Written {
  before?: (string | number)[];
  after?: (string | number)[];
  args?: (string | number)[];
  inputFile?: string;
  outputFile?: string;
}

const INPUT_FILE = 'input.txt';
export const OUTPUT_FILE = 'output.txt';

const LIST: JsonSchema = { type: 'array', maxItems: 20, items: { type: ['string', 'number'] } };
/** A name inside the program's folder. */
const FILE_NAME: JsonSchema = { type: 'string', maxLength: 100, pattern: '^(?![/\\\\])(?!.*\\.\\.).+$' };

export const COMMON_DIALOGUE: Record<keyof Written, JsonSchema> = {
  before: { ...LIST, description: 'Lines typed before the case.' },
  after: { ...LIST, description: 'Lines typed after the case.' },
  args: {
    ...LIST,
    description: 'The arguments. {file} is a file that holds the case, and {output} one to write.',
  },
  inputFile: { ...FILE_NAME, description: 'The name of a file that holds the case.' },
  outputFile: { ...FILE_NAME, description: 'The name of the file that the answer is written to.' },
};

export function inputFileOf({ rules }: { rules: DialogueRules }): string {
  return rules.inputFile ?? INPUT_FILE;
}

/** The assignment file's keys, over what the exercise asks. */
export function resolveRules<Item = Case>(
  written: Written,
  own: Partial<DialogueRules<Item>> = {},
): DialogueRules<Item> {
  const before = written.before?.map(String) ?? [];
  const after = written.after?.map(String) ?? [];
  const args = written.args?.map(String) ?? (written.inputFile === undefined ? own.args : undefined) ?? [];
  const names = (placeholder: string): boolean =>
    [...before, ...after, ...args].some((text) => text.includes(placeholder));
  const setsLaunch = written.args !== undefined || written.inputFile !== undefined;
  return {
    ...own,
    before,
    after,
    args,
    inputFile: written.inputFile ?? own.inputFile ?? (names('{file}') ? INPUT_FILE : undefined),
    outputFile: written.outputFile ?? (names('{output}') ? OUTPUT_FILE : undefined),
    fixes: own.fixes ?? (setsLaunch ? 'launch' : undefined),
  };
}

/** The dialogue, for the statement. */
export function describeRules(rules: DialogueRules, input: InputForm, example: Case): Phrase[] {
  const { before, after, args, inputFile = '', outputFile = '' } = rules;
  const values = { ...input.values(example), file: inputFile, output: outputFile };
  const filled = (lines: string[]): string[] => lines.map((line) => fillIn(line, values));
  const say = (name: string, text: string): Phrase[] =>
    text === '' ? [] : [{ code: `input.${name}`, values: { text } }];
  return [
    ...say('args', args === input.rules?.args ? '' : filled(args).join(' ')),
    ...say('file', inputFile === input.rules?.inputFile ? '' : inputFile),
    ...say('before', showLines(filled(before))),
    ...input.describe(example),
    ...say('after', showLines(filled(after))),
    ...say('output-file', outputFile),
  ];
}
