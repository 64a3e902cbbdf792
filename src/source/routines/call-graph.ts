import { type Definition, enclosing, type NameRules, type Outline } from '../outline.js';
import { findUses, type Use } from './uses.js';

/** A routine, or without a definition the top level of a file. */
export interface Caller {
  outline: Outline;
  definition?: Definition;
  /** The routine that it is written in, or else the top level. */
  parent?: Caller;
  calls: Call[];
  calledBy: Call[];
}

export interface Call {
  caller: Caller;
  callee: Caller;
  start: number;
  /** It is a call, and of no other routine. Only such calls can show recursion. */
  isCertain: boolean;
}

interface Names {
  routines: Map<string, Caller[]>;
  /** The routines of each class. */
  classes: Map<string, Caller[]>;
  fold(name: string | undefined): string;
  rules: NameRules;
}

const SELF = new Set(['this', 'self', 'cls']);
/** Past this many routines of one name, the code is generated, and only the first are followed. */
const MAX_NAMESAKES = 50;

/**
 * Who may call whom, file by file, each top level before its routines. Names are resolved without types,
 * so a doubtful use is taken to reach every routine it could mean: the doubt favours the student.
 */
export function buildCallGraph(outlines: readonly Outline[], rules: NameRules): Caller[] {
  const files = new Map(outlines.map((outline) => [outline, callersOf(outline)]));
  const all = [...files.values()].flatMap((callers) => [...callers.values()]);
  const names = indexNames(all, rules);
  const wanted = new Set([...names.routines.keys(), ...names.classes.keys()]);
  for (const [outline, callers] of files) {
    for (const use of findUses(outline, wanted, rules)) {
      const caller = callers.get(use.within) as Caller;
      callRoutines(use, caller, names);
      if (rules.bareName === 'variable' && !use.isBuilt) continue;
      for (const callee of names.classes.get(use.name) ?? [])
        caller.calls.push(call(caller, callee, use.start));
    }
  }
  for (const made of all.flatMap(({ calls }) => calls)) made.callee.calledBy.push(made);
  return all;
}

function call(caller: Caller, callee: Caller, start: number, isCertain = false): Call {
  return { caller, callee, start, isCertain };
}

function callersOf(outline: Outline): Map<Definition | undefined, Caller> {
  const callers = new Map<Definition | undefined, Caller>([
    [undefined, { outline, calls: [], calledBy: [] }],
  ]);
  const parents = enclosing(outline.definitions, outline.definitions);
  outline.definitions.forEach((definition, index) => {
    const parent = callers.get(parents[index]);
    const callee = { outline, definition, parent, calls: [], calledBy: [] };
    callers.set(definition, callee);
    if (definition.runs === 'in-place') parent?.calls.push(call(parent, callee, definition.start));
  });
  return callers;
}

function indexNames(callers: readonly Caller[], rules: NameRules): Names {
  const fold = (name = ''): string => (rules.ignoresCase ? name.toLowerCase() : name);
  const names: Names = { routines: new Map(), classes: new Map(), fold, rules };
  for (const caller of callers) {
    const { name, owner, runs } = caller.definition ?? {};
    if (name && runs !== 'constructor') add(names.routines, fold(name), caller);
    if (owner && !names.classes.has(fold(owner))) names.classes.set(fold(owner), []);
    if (owner && (runs === 'constructor' || runs === 'with-class')) add(names.classes, fold(owner), caller);
  }
  return names;
}

function add(index: Map<string, Caller[]>, name: string, caller: Caller): void {
  const namesakes = index.get(name) ?? [];
  if (namesakes.length < MAX_NAMESAKES) index.set(name, [...namesakes, caller]);
}

function callRoutines(use: Use, caller: Caller, names: Names): void {
  const { bareName, needsReceiver } = names.rules;
  let callees = (names.routines.get(use.name) ?? []).filter((callee) => canMean(use, callee, names));
  if (!use.isCall && bareName === 'variable' && !use.isScoped) {
    callees = callees.filter(({ definition }) => definition?.isVariable);
  }
  const owner = ownerMeant(use, caller, names);
  if (use.receiver === undefined) {
    callees = prefer(callees, ({ parent }) => parent === caller);
    callees = prefer(callees, ({ parent }) => parent === caller || parent === caller.parent);
  }
  // Every override of a method may be the one that runs.
  const isOverridable = callees.some(({ definition }) => definition?.owner) && !use.isScoped;
  if (!isOverridable) callees = prefer(callees, ({ definition }) => names.fold(definition?.owner) === owner);
  if (use.isCall && !needsReceiver) {
    callees = prefer(callees, ({ definition }) => definition?.parameters === use.argumentCount);
  }
  const meant = callees.filter(
    ({ definition }) =>
      names.fold(definition?.owner) === owner || (!definition?.owner && use.receiver === undefined),
  );
  const certain = use.isCall && meant.length === 1 ? meant[0] : undefined;
  for (const callee of callees) caller.calls.push(call(caller, callee, use.start, callee === certain));
}

function canMean(use: Use, { definition, outline }: Caller, { rules, classes }: Names): boolean {
  if (use.receiver === undefined) return !(rules.needsReceiver && definition?.owner);
  if (use.receiverType && isLibraryType(use.receiverType, classes)) return false;
  if (definition?.owner || use.isScoped || rules.runsTopLevel) return true;
  // In C, `board.count` is a field; in Java, `Board.count` may hold a lambda.
  return Boolean(definition?.isVariable) && outline.file.endsWith('.java');
}

/** `list.add(…)` is no call of the program's own `add`. A container of the program's objects may hand one out. */
function isLibraryType(type: string, classes: ReadonlyMap<string, unknown>): boolean {
  const [name = ''] = /\w+(?=\s*(<|$))/.exec(type) ?? [];
  return (
    !classes.has(name) &&
    /^(\w*(List|Map|Set|Queue|Deque)|Stack|Scanner|String\w*|vector|string|map|set)$/.test(name)
  );
}

/** The class whose routine a use names, if the text tells. */
function ownerMeant({ receiver, receiverType }: Use, caller: Caller, { fold }: Names): string | undefined {
  if (receiver === undefined || SELF.has(receiver)) {
    return fold(caller.definition?.owner ?? caller.parent?.definition?.owner);
  }
  return fold(receiverType ?? receiver) || undefined;
}

function prefer(callees: Caller[], isLikelier: (callee: Caller) => boolean): Caller[] {
  return callees.some(isLikelier) ? callees.filter(isLikelier) : callees;
}
