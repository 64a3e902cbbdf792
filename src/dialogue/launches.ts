import type { Spelling } from '../forms/input/form.js';
import { type ArgumentList, argumentListsFor } from './arguments.js';
import type { Context } from './context.js';
import { type Document, documentsFor } from './documents.js';
import { inputFileOf } from './rules.js';
import { joined, type Launch, ownScript } from './script.js';
import type { Case } from './task.js';
import { speaksOf, wordsOf } from './vocabulary.js';

export interface LaunchOption {
  launch: Launch;
  cost: number;
}

const COSTS = { bare: 0.5, help: 0.25, namedFile: 0.5, oneOfTheFiles: 2 };
const MAX_FILE_NAMES = 6;
const FOLDER = /^[\w./\\:-]*\w[/\\]$/;

/** The assignment's own way to start a program. A program that reads files finds one, in case it asks for a name. */
export function ownLaunch({ task, hints }: Context): Launch {
  const { launch } = ownScript(task);
  if (!hints.readsFiles) return launch;
  // A program may put a folder before the name that it is given.
  const folders = hints.strings.filter((text) => FOLDER.test(text)).slice(0, MAX_FILE_NAMES);
  return { ...launch, files: ['', ...folders].map((folder) => ({ name: folder + inputFileOf(task) })) };
}

/** The other ways to start it, as far as its source or its usage message shows that it has any. */
export function otherLaunches(context: Context, item: Case, printed: string): LaunchOption[] {
  const { task, hints } = context;
  const own = ownLaunch(context);
  const documents = hints.readsFiles || hints.argumentCount > 0 ? documentsFor(context, item) : [];
  if (task.rules.fixes) return own.givesCase ? withEach(documents, { launch: own, cost: 0 }) : [];

  const options = hints.readsFiles ? inNamedFiles(context).flatMap((each) => withEach(documents, each)) : [];
  if (hints.argumentCount === 0) return options;
  const bare: Launch = { ...own, args: () => [], givesCase: false, conventions: [] };
  if (own.givesCase)
    options.push({ launch: { ...bare, conventions: ['no-file-argument'] }, cost: COSTS.bare });
  if (hints.offersHelp) options.push({ launch: { ...bare, args: () => ['--help'] }, cost: COSTS.help });
  for (const list of argumentListsFor(context, item, documents, printed)) {
    const option = { launch: withArguments(own, list), cost: list.cost };
    options.push(...(list.holds === 'file' ? withEach(documents, option) : [option]));
  }
  return options;
}

function withEach(documents: readonly Document[], { launch, cost }: LaunchOption): LaunchOption[] {
  return documents.map((document) => ({
    launch: { ...launch, document: document.spelling },
    cost: cost + document.cost,
  }));
}

/** The case in the files that the source names: in all of them, or in one. A file named for a fact holds that. */
function inNamedFiles(context: Context): LaunchOption[] {
  const later = context.task.input.facts.filter(({ place }) => place === 'after');
  const named = context.hints.fileNames.slice(0, MAX_FILE_NAMES).map((name) => ({
    name,
    holds: later.find(({ topic }) => speaksOf(topic, wordsOf(name)))?.spellings[0],
  }));
  const inputs = named.filter(({ name }) => !speaksOf('output', wordsOf(name)));
  const option = (files: Launch['files'], cost: number): LaunchOption => ({
    launch: { ...ownLaunch(context), args: () => [], files, givesCase: true, conventions: ['start-in-file'] },
    cost,
  });
  return [
    ...(inputs.length > 0 ? [option(inputs, COSTS.namedFile)] : []),
    ...(named.length > 1 ? named.map((file) => option([file], COSTS.oneOfTheFiles)) : []),
  ];
}

function withArguments(own: Launch, { parts, holds, rivals }: ArgumentList): Launch {
  const argsOf = (list: Spelling[]): Launch['args'] => joined(list).lines;
  const launch = {
    ...own,
    args: argsOf(parts),
    rivalArgs: rivals.map(argsOf),
    givesCase: holds !== undefined,
  };
  if (holds === 'file') return { ...launch, conventions: own.givesCase ? [] : ['start-in-file'] };
  if (holds === 'case')
    return { ...launch, document: joined(parts), files: [], conventions: ['start-as-arguments'] };
  return { ...launch, conventions: ['extra-question'] };
}
