import type { Definition, Outline, Token } from '../outline.js';
import { field, itemsOf, type SyntaxNode, textOf } from './node.js';

/** What the nodes of one tree-sitter grammar mean. */
export interface Grammar {
  /** Rewrites what the grammar is known to stumble on, keeping every offset. */
  prepare?(text: string): string;
  /** By the type of the node. Each is called before the node's children are visited. */
  visitors: Record<string, Visitor>;
  declaresArray(node: SyntaxNode): boolean;
}

export type Visitor = (node: SyntaxNode, notes: Notes) => void;

/** Where a grammar writes down what it sees. */
export interface Notes {
  outline: Outline;
  /** Leaves a node's tokens out of the code. */
  skip(node: SyntaxNode): void;
  /** Says what a name that is yet to be visited is. */
  mark(name: SyntaxNode | undefined, role: Token['role'], type?: string): void;
}

export interface RoutineParts
  extends Partial<Pick<Definition, 'owner' | 'runs' | 'parameters' | 'isVariable'>> {
  name: SyntaxNode;
  /** With its decorators, or the declaration that names it, if it has either. */
  whole?: SyntaxNode;
}

/** Statements that do nothing: a bare return, a constant, a placeholder. */
const IDLE_STATEMENT =
  /^(?:pass|\.\.\.|(?:return\b)?[\s(]*(?:-?\d+|true|false|null|nullptr|none|undefined|""|''|\[\]|\{\})?[\s)]*|\(void\)\s*\w+|(?:raise|throw new) (?:NotImplemented|UnsupportedOperation).*)\s*;?$/i;
const MAX_IDLE_LENGTH = 200;

/** `routine` is the node that has the body and the parameters. */
export function define(
  routine: SyntaxNode,
  { name, whole = routine, ...parts }: RoutineParts,
  notes: Notes,
): Definition {
  notes.mark(name, 'label');
  const definition = {
    name: textOf(name).replace(/\s+/g, ' '),
    start: whole.start,
    end: whole.end,
    parameters: itemsOf(field(routine, 'parameters')).length,
    isEmpty: isEmptyBody(field(routine, 'body')),
    ...parts,
  };
  notes.outline.definitions.push(definition);
  return definition;
}

export const skip: Visitor = (node, notes) => notes.skip(node);
export const labelName: Visitor = (node, notes) => notes.mark(field(node, 'name'), 'label');

/** A body is a block, or a lambda's one expression. */
export function isEmptyBody(body: SyntaxNode | undefined): boolean {
  const isBlock = !body || /block|body|compound_statement/.test(body.type);
  return (isBlock ? itemsOf(body) : [body]).every(doesNothing);
}

/** A string that stands as a statement: Python's docstring, or JavaScript's `'use strict'`. */
export function isLoneString(statement: SyntaxNode): boolean {
  const items = statement.type === 'expression_statement' ? itemsOf(statement) : [];
  return items.length === 1 && /^(concatenated_)?string$/.test(items[0]?.type ?? '');
}

/** The statements outside every routine are the program's main. */
export function noteTopLevel(statements: readonly SyntaxNode[], { outline }: Notes): void {
  const [first, last] = [statements[0], statements.at(-1)];
  if (first && last) outline.topLevel = { start: first.start, end: last.end };
}

function doesNothing(statement: SyntaxNode): boolean {
  if (isLoneString(statement)) return true;
  return statement.end - statement.start <= MAX_IDLE_LENGTH && IDLE_STATEMENT.test(textOf(statement));
}
