import { type Definition, enclosing, type NameRules, type Outline, type Token } from '../outline.js';

/** A name in the code that may stand for a routine or a class. */
export interface Use {
  name: string;
  start: number;
  /** Absent at the top level. */
  within: Definition | undefined;
  isCall: boolean;
  argumentCount: number;
  /** What stands before its dot: a name, or `''` for a longer expression. */
  receiver?: string;
  receiverType?: string;
  /** As a class, it is built here, or built upon. */
  isBuilt: boolean;
  /** It follows `::`, as in a Java method reference. */
  isScoped: boolean;
}

const BUILDERS = new Set(['new', 'extends', 'enum']);
const MEMBER_ACCESS = new Set(['.', '->', '?.', '::']);

/** The uses of the wanted names, less those that a variable of the same name hides. */
export function findUses(outline: Outline, wanted: ReadonlySet<string>, rules: NameRules): Use[] {
  const { tokens, definitions, aliases } = outline;
  const fold = (name: string): string => (rules.ignoresCase ? name.toLowerCase() : name);
  const scopes = enclosing(tokens, definitions);
  const variables = variablesByScope(tokens, scopes, fold);
  const argumentCounts = countArguments(tokens);
  return tokens.flatMap((token, index): Use | Use[] => {
    const name = fold(aliases.get(token.text) ?? token.text);
    if (token.kind !== 'name' || token.role || !wanted.has(name)) return [];
    const within = scopes[index];
    const [before, after] = [tokens[index - 1]?.text ?? '', tokens[index + 1]?.text];
    const isMember = MEMBER_ACCESS.has(before);
    const hasArguments = after === '(';
    if (!isMember && !hasArguments && variables.get(within)?.has(name)) return [];
    // Inside a Pascal function, its bare name is its result.
    const isResult = rules.bareName === 'call' && !hasArguments && name === fold(within?.name ?? '');
    const isCall = hasArguments || rules.bareName === 'call';
    if (after === ':=' || (isResult && !isStatement(before, after))) return [];
    const receiver = isMember ? receiverOf(tokens[index - 2], fold) : undefined;
    const declared =
      variables.get(within)?.get(receiver ?? '') ?? variables.get(undefined)?.get(receiver ?? '');
    return {
      name,
      start: token.start,
      within,
      isCall,
      argumentCount: argumentCounts.get(index + 1) ?? 0,
      receiver,
      receiverType: declared?.type,
      isBuilt: hasArguments || BUILDERS.has(before) || after === '::',
      isScoped: before === '::',
    };
  });
}

function isStatement(before: string, after: string | undefined): boolean {
  return /^(;|begin|then|else|do|repeat)$/.test(before) && /^(;|end|else|until)$/.test(after ?? '');
}

function receiverOf(token: Token | undefined, fold: (name: string) => string): string {
  return token && /^[\p{L}_$]/u.test(token.text) ? fold(token.text) : '';
}

function variablesByScope(
  tokens: readonly Token[],
  scopes: readonly (Definition | undefined)[],
  fold: (name: string) => string,
): Map<Definition | undefined, Map<string, Token>> {
  const variables = new Map<Definition | undefined, Map<string, Token>>();
  tokens.forEach((token, index) => {
    if (token.role !== 'variable') return;
    const declared = variables.get(scopes[index]) ?? new Map<string, Token>();
    variables.set(scopes[index], declared.set(fold(token.text), token));
  });
  return variables;
}

/** For the index of each opening bracket, how many items it holds. */
function countArguments(tokens: readonly Token[]): Map<number, number> {
  const counts = new Map<number, number>();
  const open: number[] = [];
  tokens.forEach(({ text }, index) => {
    const innermost = open.at(-1) ?? -1;
    if (text === '(' || text === '[' || text === '{') {
      open.push(index);
      counts.set(index, tokens[index + 1]?.text === ')' ? 0 : 1);
    } else if (text === ')' || text === ']' || text === '}') open.pop();
    else if (text === ',') counts.set(innermost, (counts.get(innermost) ?? 0) + 1);
  });
  return counts;
}
