import type { Spelling } from '../forms/input/form.js';
import { type ArgumentList, argumentListsFor } from './arguments.js';
import type { Context } from './context.js';
import { documentsFor } from './documents.js';
import { inputFileOf } from './rules.js';
import { joined, type Launch, ownScript } from './script.js';
import { type Case, secondCaseOf } from './task.js';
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
  if (task.rules.fixes) return [];
  const options = hints.readsFiles ? inNamedFiles(context) : [];
  if (hints.argumentCount === 0) return options;
  const bare: Launch = { ...own, args: () => [], givesCase: false, conventions: [] };
  if (own.givesCase)
    options.push({ launch: { ...bare, conventions: ['no-file-argument'] }, cost: COSTS.bare });
  if (hints.offersHelp) options.push({ launch: { ...bare, args: () => ['--help'] }, cost: COSTS.help });
  const lists = argumentListsFor(context, item, printed);
  return [...options, ...lists.map((list) => ({ launch: withArguments(own, list), cost: list.cost }))];
}

/** A launch that gives the case in a file, with each other way to write that file. */
export function withOtherDocuments(context: Context, launch: Launch, item: Case): LaunchOption[] {
  const { readsFiles, argumentCount } = context.hints;
  const findsFile = readsFiles && (argumentCount > 0 || launch.args(item)?.length === 0);
  if (!launch.givesCase || launch.files.length === 0 || !findsFile) return [];
  return documentsFor(context, item).map(({ spelling, cost }) => ({
    launch: { ...launch, document: spelling },
    cost,
  }));
}

/** The case in the files that the source names: in all of them, or in one. A file named for a fact holds that. */
function inNamedFiles(context: Context): LaunchOption[] {
  const fact = secondCaseOf(context.task);
  const named = context.hints.fileNames.slice(0, MAX_FILE_NAMES).map((name) => ({
    name,
    fact: fact && speaksOf(fact.topic, wordsOf(name)) ? fact : undefined,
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

function withArguments(own: Launch, { parts, holds, files = [], rivals }: ArgumentList): Launch {
  const argsOf = (list: Spelling[]): Launch['args'] => joined(list).lines;
  const launch = {
    ...own,
    args: argsOf(parts),
    files: [...own.files, ...files],
    rivalArgs: rivals.map(argsOf),
    givesCase: holds !== undefined,
  };
  if (holds === 'file') return { ...launch, conventions: own.givesCase ? [] : ['start-in-file'] };
  if (holds === 'case')
    return { ...launch, document: joined(parts), files: [], conventions: ['start-as-arguments'] };
  return { ...launch, conventions: ['extra-question'] };
}
