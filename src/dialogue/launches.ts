import type { Spelling } from '../forms/input/form.js';
import type { Context } from './context.js';
import { type Document, documentsFor } from './documents.js';
import { INPUT_FILE, OUTPUT_FILE } from './rules.js';
import { constant, joined, type Launch, ownScript } from './script.js';
import { argumentsInUsage } from './usage.js';
import { fold, rankAmong, speaksOf } from './vocabulary.js';

export interface LaunchOption<Case> {
  launch: Launch<Case>;
  cost: number;
}

const COSTS = {
  bare: 0.5,
  namedFile: 0.5,
  oneOfTheFiles: 2,
  fileArgument: 1,
  arguments: 1,
  word: 0.5,
  otherCount: 2,
  usage: -1,
};
const MAX_FILE_NAMES = 6;
const MAX_METHOD_WORDS = 2;

/** The assignment's own way to start a program. A program that reads files finds one, in case it asks for a name. */
export function ownLaunch<Case>({ task, hints }: Context<Case>): Launch<Case> {
  const { launch } = ownScript(task);
  if (!hints.readsFiles) return launch;
  // A program may put a folder before the name that it is given.
  const folders = [
    '',
    ...hints.strings.filter((text) => /^[\w./\\:-]*\w[/\\]$/.test(text)).slice(0, MAX_FILE_NAMES),
  ];
  return { ...launch, files: folders.map((folder) => ({ name: folder + inputFileOf(task) })) };
}

export function inputFileOf({ rules }: { rules: { inputFile?: string } }): string {
  return rules.inputFile ?? INPUT_FILE;
}

/** The other ways to start it, as far as its source or its usage message shows that it has any. */
export function otherLaunches<Case>(
  context: Context<Case>,
  item: Case,
  printed: string,
): LaunchOption<Case>[] {
  const { task, hints } = context;
  if (!hints.readsFiles && hints.argumentCount === 0) return [];
  const own = ownLaunch(context);
  const documents = documentsFor(context, item);
  if (task.rules.fixes) return own.givesCase ? withEach(documents, { launch: own, cost: 0 }) : [];
  const bare: Launch<Case> = { ...own, args: () => [], givesCase: false, conventions: ['no-file-argument'] };
  return [
    ...(own.givesCase && hints.argumentCount > 0 ? [{ launch: bare, cost: COSTS.bare }] : []),
    ...(hints.readsFiles ? inNamedFiles(context, own).flatMap((option) => withEach(documents, option)) : []),
    ...(hints.argumentCount > 0 ? withArguments(context, item, documents, printed) : []),
  ];
}

function withEach<Case>(
  documents: readonly Document<Case>[],
  { launch, cost }: LaunchOption<Case>,
): LaunchOption<Case>[] {
  return documents.map((document) => ({
    launch: { ...launch, document: document.spelling },
    cost: cost + document.cost,
  }));
}

/** The case in the files that the source names: in all of them, or in one. A file named for a fact holds that. */
function inNamedFiles<Case>({ task, hints }: Context<Case>, own: Launch<Case>): LaunchOption<Case>[] {
  const wordsOf = (name: string): string =>
    fold(name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).replace(/[\W_]+/g, ' ');
  const named = hints.fileNames.slice(0, MAX_FILE_NAMES).map((name) => ({
    name,
    holds: task.input.facts.find(({ topic, place }) => place === 'after' && speaksOf(topic, wordsOf(name)))
      ?.spellings[0],
  }));
  const inputs = named.filter(({ name }) => !speaksOf('output', wordsOf(name)));
  const option = (files: Launch<Case>['files'], cost: number): LaunchOption<Case> => ({
    launch: { ...own, args: () => [], files, givesCase: true, conventions: ['start-in-file'] },
    cost,
  });
  return [
    ...(inputs.length > 0 ? [option(inputs, COSTS.namedFile)] : []),
    ...(named.length > 1 ? named.map((file) => option([file], COSTS.oneOfTheFiles)) : []),
  ];
}

function withArguments<Case>(
  context: Context<Case>,
  item: Case,
  documents: readonly Document<Case>[],
  printed: string,
): LaunchOption<Case>[] {
  const { task, hints } = context;
  const own = ownLaunch(context);
  const [file, output] = [constant<Case>(inputFileOf(task)), constant<Case>(OUTPUT_FILE)];
  const words = methodWords(context).map((word) => constant<Case>(word));

  function option(parts: Spelling<Case>[], cost: number): LaunchOption<Case>[] {
    const inArguments = joined(parts);
    const { lines } = inArguments;
    const count = lines(item)?.length ?? 0;
    const usesFile = parts.includes(file);
    const how = usesFile ? 'start-in-file' : 'start-as-arguments';
    const isOwn = usesFile && own.givesCase;
    const found = {
      launch: {
        ...own,
        args: lines,
        givesCase: true,
        conventions: isOwn ? [] : [how],
        ...(!usesFile && { document: inArguments, files: [] }),
      },
      cost: cost + (count === hints.argumentCount || cost < 0 ? 0 : COSTS.otherCount),
    };
    return usesFile ? withEach(documents, found) : [found];
  }

  const carriers = [
    ...(hints.readsFiles
      ? [[file], [file, output]].map((parts) => ({ parts, cost: COSTS.fileArgument }))
      : []),
    ...documents.flatMap(({ spelling, cost }) =>
      [apart(spelling), spelling].map((part) => ({ parts: [part], cost: COSTS.arguments + cost })),
    ),
  ];
  return [
    ...argumentsInUsage(printed, context, { file, output, words }).flatMap(({ parts, cost }) =>
      option(parts, COSTS.usage + cost),
    ),
    ...carriers.flatMap(({ parts, cost }) => [
      ...option(parts, cost),
      ...words.flatMap((word) => [
        ...option([word, ...parts], cost + COSTS.word),
        ...option([...parts, word], cost + COSTS.word),
      ]),
    ]),
  ];
}

/** The source's own short strings that name the method asked for, the best first. */
export function methodWords<Case>({ task, hints }: Context<Case>): string[] {
  return hints.strings
    .filter((text) => /^[\w*-]{1,16}$/.test(text))
    .map((text) => ({ text, rank: rankAmong(task.keywords, fold(text)) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MAX_METHOD_WORDS)
    .map(({ text }) => text);
}

function apart<Case>(spelling: Spelling<Case>): Spelling<Case> {
  return { ...spelling, lines: (item) => spelling.lines(item)?.join(' ').split(' ') };
}
