import type { Definition } from '../outline.js';
import { define, type Grammar, labelName, type Notes, skip } from '../syntax/grammar.js';
import { ancestor, childOfType, field, itemsOf, type SyntaxNode, textOf } from '../syntax/node.js';

export const java: Grammar = {
  declaresArray,
  visitors: {
    // An enum's constants are built without `new`, so its declaration stands as a use.
    class_declaration: labelName,
    record_declaration: labelName,
    interface_declaration: labelName,
    method_declaration: defineMethod,
    constructor_declaration: defineMethod,
    compact_constructor_declaration: defineMethod,
    variable_declarator: declare,
    formal_parameter: declareParameter,
    enhanced_for_statement: declareParameter,
    import_declaration: noteImport,
    scoped_type_identifier: noteQualifiedName,
    field_access: noteQualifiedName,
    package_declaration: skip,
  },
};

const CLASSES = ['class_declaration', 'enum_declaration', 'record_declaration', 'interface_declaration'];
/** Methods that the standard library calls. */
const CALLED_BACK = /^(toString|equals|hashCode|compareTo|compare|run|call|iterator|hasNext|next|close)$/;
const LISTS = new Set(['ArrayList', 'Vector', 'List']);

function defineMethod(node: SyntaxNode, notes: Notes): void {
  const name = field(node, 'name');
  if (!name) return;
  notes.mark(name, 'label');
  const owner = textOf(field(ancestor(node, CLASSES, 3), 'name')) || undefined;
  if (field(node, 'body')) define(node, { name, owner, runs: howItRuns(node, textOf(name)) }, notes);
  else notes.outline.prototypes.push({ name: textOf(name), start: node.start, end: node.end });
}

function howItRuns(method: SyntaxNode, name: string): Definition['runs'] {
  if (method.type !== 'method_declaration') return 'constructor';
  if (method.parent?.parent?.type === 'object_creation_expression') return 'in-place';
  const modifiers = textOf(childOfType(method, 'modifiers'));
  const isCalledBack =
    modifiers.includes('@Override') || (CALLED_BACK.test(name) && /\bpublic\b/.test(modifiers));
  return isCalledBack && !/\bstatic\b/.test(modifiers) ? 'with-class' : undefined;
}

function declare(declarator: SyntaxNode, notes: Notes): void {
  const name = field(declarator, 'name');
  const value = field(declarator, 'value');
  const type = textOf(field(declarator.parent, 'type'));
  if (name && value?.type === 'lambda_expression') {
    const parameters = Math.max(1, itemsOf(field(value, 'parameters')).length);
    define(value, { whole: declarator.parent, name, parameters, isVariable: true }, notes);
  } else {
    notes.mark(name, 'variable', type === 'var' ? undefined : type);
  }
}

function declareParameter(node: SyntaxNode, notes: Notes): void {
  notes.mark(field(node, 'name'), 'variable', textOf(field(node, 'type')));
}

function noteImport(node: SyntaxNode, notes: Notes): void {
  const name = textOf(node).replace(/^import\s+(static\s)?|[\s;]/g, '');
  notes.outline.imports.push({ name, start: node.start });
  notes.skip(node);
}

/** `java.util.Stack` written out in full needs no import, but is one all the same. */
function noteQualifiedName(node: SyntaxNode, { outline }: Notes): void {
  if (!node.source.startsWith('java', node.start) || node.parent?.type === node.type) return;
  const [name] = /^javax?(\.\w+)+/.exec(textOf(node)) ?? [];
  if (name) outline.imports.push({ name, start: node.start });
}

function declaresArray(node: SyntaxNode): boolean {
  if (node.type === 'type_identifier') return LISTS.has(textOf(node));
  if (node.type === 'array_creation_expression') return true;
  if (node.type !== 'dimensions') return false;
  const parameters = ancestor(node, ['formal_parameters'], 3);
  return textOf(field(parameters?.parent, 'name')) !== 'main';
}
