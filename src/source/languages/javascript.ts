import type { Definition } from '../outline.js';
import {
  define,
  type Grammar,
  isLoneString,
  labelName,
  type Notes,
  noteTopLevel,
  skip,
} from '../syntax/grammar.js';
import { ancestor, childOfType, field, itemsOf, type SyntaxNode, textOf } from '../syntax/node.js';

export const javascript: Grammar = {
  declaresArray,
  visitors: {
    program: (node, notes) => noteTopLevel(mainOf(node), notes),
    variable_declarator: bind,
    assignment_expression: bind,
    pair: bind,
    field_definition: bind,
    arrow_function: defineCallback,
    function_expression: defineCallback,
    generator_function: defineCallback,
    function_declaration: defineFunction,
    generator_function_declaration: defineFunction,
    method_definition: defineFunction,
    class_declaration: labelName,
    formal_parameters: declareParameters,
    for_in_statement: (node, notes) => notes.mark(field(node, 'left'), 'variable'),
    object_pattern: unpack,
    array_pattern: unpack,
    import_statement: readImport,
    call_expression: (node, notes) =>
      isImportCall(node) && noteImport(node, itemsOf(field(node, 'arguments'))[0], notes),
    export_clause: skip,
  },
};

const FUNCTION_VALUE = /^(arrow_function|function_expression|generator_function)$/;
/** For each node that can give a function a name, the field that holds the name. */
const BINDERS: Record<string, string> = {
  variable_declarator: 'name',
  assignment_expression: 'left',
  pair: 'key',
  field_definition: 'property',
};
const STATEMENT = /^((lexical|variable)_declaration|(expression|export)_statement)$/;

function declareParameters(node: SyntaxNode, notes: Notes): void {
  for (const item of itemsOf(node)) notes.mark(field(item, 'left') ?? item, 'variable');
}

function readImport(node: SyntaxNode, notes: Notes): void {
  noteImport(node, field(node, 'source'), notes);
  for (const item of itemsOf(childOfType(childOfType(node, 'import_clause'), 'named_imports'))) {
    const alias = field(item, 'alias');
    if (alias) notes.outline.aliases.set(textOf(alias), textOf(field(item, 'name')));
  }
  notes.skip(node);
}

/** A program with only declarations does its work in their values: `const reader = start()`. */
function mainOf(program: SyntaxNode): SyntaxNode[] {
  const items = itemsOf(program);
  return items.some(isStatement) ? items.filter(isStatement) : items.filter(runsCode);
}

function runsCode(item: SyntaxNode): boolean {
  const waiting = [item];
  for (const node of waiting) {
    if (/^(call|new)_expression$/.test(node.type) && !isImportCall(node)) return true;
    if (!/function|method/.test(node.type)) for (const child of node.children) waiting.push(child);
  }
  return false;
}

function isStatement(node: SyntaxNode): boolean {
  return /(?<!import|export|empty)_statement$/.test(node.type) && !isLoneString(node);
}

function bind(binder: SyntaxNode, notes: Notes): void {
  const target = field(binder, BINDERS[binder.type] ?? '');
  const value = field(binder, 'value') ?? field(binder, 'right');
  const name = field(target, 'property') ?? target;
  if (value && FUNCTION_VALUE.test(value.type)) {
    defineFunction(binder, notes, name, value);
  } else if (/^(module\.)?exports\b/.test(textOf(target))) {
    // To export a routine is not to use it; but a module that is one routine may be called by any name.
    const named = textOf(target) === 'module.exports' ? itemsOf(value) : [name, value];
    for (const item of named) notes.mark(field(item, 'value') ?? item, 'label');
  } else {
    notes.mark(name, binder.type === 'variable_declarator' && !isImportCall(value) ? 'variable' : 'label');
  }
}

/** A named function that is written where it is handed over, or called on the spot. */
function defineCallback(node: SyntaxNode, notes: Notes): void {
  const name = field(node, 'name');
  notes.mark(field(node, 'parameter'), 'variable');
  if (!name || (node.parent && node.parent.type in BINDERS)) return;
  define(node, { name, runs: 'in-place' }, notes);
}

function defineFunction(head: SyntaxNode, notes: Notes, name = field(head, 'name'), value = head): void {
  if (!name) return;
  notes.mark(field(value, 'name'), 'label');
  let whole = head;
  while (whole.parent && STATEMENT.test(whole.parent.type) && isFirstItem(whole)) whole = whole.parent;
  define(value, { whole, name, owner: ownerOf(head, name), runs: howItRuns(textOf(name), whole) }, notes);
}

function howItRuns(name: string, whole: SyntaxNode): Definition['runs'] {
  if (name === 'exports' || childOfType(whole, 'default')) return 'in-place';
  return /^(constructor|toString|\[Symbol\.\w+\])$/.test(name) ? 'with-class' : undefined;
}

function isFirstItem(node: SyntaxNode): boolean {
  return node.parent?.children.find((child) => child.children.length > 0) === node;
}

function ownerOf(head: SyntaxNode, name: SyntaxNode): string | undefined {
  if (name.parent?.type === 'member_expression') {
    const object = textOf(field(name.parent, 'object')).replace(/\.prototype$/, '');
    return /^(module\.exports|exports|module|globalThis|global)$/.test(object) ? undefined : object;
  }
  if (head.parent?.type !== 'class_body' && head.parent?.type !== 'object') return undefined;
  return textOf(field(ancestor(head, ['class_declaration', 'variable_declarator'], 3), 'name')) || undefined;
}

function unpack(pattern: SyntaxNode, notes: Notes): void {
  const isImport = isImportCall(field(pattern.parent, 'value'));
  for (const item of itemsOf(pattern)) {
    const [key, alias] = [field(item, 'key'), field(item, 'value')];
    notes.mark(key, 'label');
    notes.mark(alias ?? item, isImport || pattern.type === 'object_pattern' ? 'label' : 'variable');
    if (isImport && alias) notes.outline.aliases.set(textOf(alias), textOf(key));
  }
}

function isImportCall(node: SyntaxNode | undefined): boolean {
  const callee = node?.type === 'call_expression' ? field(node, 'function') : undefined;
  return callee?.type === 'import' || (callee?.type === 'identifier' && textOf(callee) === 'require');
}

function noteImport(node: SyntaxNode, path: SyntaxNode | undefined, { outline }: Notes): void {
  if (path?.type === 'string') outline.imports.push({ name: textOf(path).slice(1, -1), start: node.start });
}

function declaresArray(node: SyntaxNode): boolean {
  if (node.type === 'array') return field(node.parent, 'left')?.type !== 'array_pattern';
  return node.type === 'identifier' && /^((Ui|I)nt\d+|Float\d+)?Array$/.test(textOf(node));
}
