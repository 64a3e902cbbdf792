import type { Spelling } from '../forms/input/form.js';
import type { Context } from './context.js';
import { constant } from './script.js';
import { fold, rankAmong, speaksOf } from './vocabulary.js';

interface Known<Case> {
  file: Spelling<Case>;
  output: Spelling<Case>;
  /** Names of the method. */
  words: Spelling<Case>[];
}

const USAGE_LINE =
  /(?:usage|uso|use|syntax|sintaxis)\s*:?\s*(?:(?:python\d?|java|node)\s+(?:-jar\s+)?)?\S+[ \t]+(\S.*(?:\n {6,}[[-].*)*)/i;
const PARAMETER = /<[^>]*>|\{[^}]*\}|\[-[^\]]*\]|\[[^\]]*\]|\S+/g;
const MAX_PARAMETERS = 8;
const MAX_SPELLINGS = 12;

/** The arguments that a usage message asks for, each parameter answered as a prompt in its words would be. */
export function argumentsInUsage<Case>(
  printed: string,
  { task }: Context<Case>,
  known: Known<Case>,
): { parts: Spelling<Case>[]; cost: number }[] {
  const { question, facts } = task.input;
  const parameters =
    USAGE_LINE.exec(printed)?.[1]
      ?.match(PARAMETER)
      ?.filter((each) => !each.startsWith('[-')) ?? [];
  if (parameters.length === 0 || parameters.length > MAX_PARAMETERS) return [];

  function argumentFor(parameter: string, spelling: Spelling<Case>): Spelling<Case> {
    const words = fold(parameter.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).replace(/[^a-z\d*]+/g, ' ');
    const choices = parameter
      .replace(/[<>{}[\]]/g, '')
      .split(/[|,/]/)
      .map((choice) => choice.trim());
    const number = (index: number): Spelling<Case> => ({
      ...constant(''),
      lines: (item) => [`${question.numbers(item)[index]}`],
    });
    const fact = facts.find(({ topic, place }) => place && speaksOf(topic, words));
    if (parameter.startsWith('-')) return constant(parameter);
    if (speaksOf('output', words)) return known.output;
    if (speaksOf('file', words) || /input|entrada/.test(words)) return known.file;
    if (fact && !speaksOf('start', words)) {
      const own =
        fact.spellings.find(({ name }) => name === spelling.name) ?? (fact.spellings[0] as Spelling<Case>);
      return { ...own, conventions: fact.ifAsked ? [fact.ifAsked] : [] };
    }
    if (speaksOf('row', words) !== speaksOf('column', words)) return number(speaksOf('row', words) ? 0 : 1);
    if (speaksOf('start', words) || speaksOf(question.topic, words)) return spelling;
    if (choices.length > 1)
      return constant(
        choices.find((choice) => rankAmong(task.keywords, fold(choice)) >= 0) ?? (choices[0] as string),
      );
    return (speaksOf('option', words) ? known.words[0] : undefined) ?? constant('1');
  }

  return question.spellings.slice(0, MAX_SPELLINGS).map((spelling, rank) => ({
    parts: parameters.map((parameter) => argumentFor(parameter, spelling)),
    cost: rank / MAX_SPELLINGS,
  }));
}
