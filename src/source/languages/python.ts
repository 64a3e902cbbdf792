import {
  define,
  type Grammar,
  isLoneString,
  labelName,
  type Notes,
  noteTopLevel,
  skip,
} from '../syntax/grammar.js';
import { ancestor, field, itemsOf, type SyntaxNode, textOf } from '../syntax/node.js';

export const python: Grammar = {
  declaresArray,
  visitors: {
    module: (node, notes) => noteTopLevel(node.children.filter(isStatement), notes),
    function_definition: defineFunction,
    class_definition: labelName,
    keyword_argument: labelName,
    assignment: assign,
    for_statement: assign,
    for_in_clause: assign,
    parameters: declareParameters,
    lambda_parameters: declareParameters,
    expression_statement: noteDocstring,
    type: skip,
    import_statement: noteImports,
    import_from_statement: noteImports,
  },
};

const ARRAY_MAKERS = /^(list|bytearray|(\w+\.)?array|(np|numpy)\.(zeros|ones|full|empty|matrix|arange))$/;
const PATTERNS = ['pattern_list', 'tuple_pattern', 'list_pattern'];

function declareParameters(node: SyntaxNode, notes: Notes): void {
  for (const item of itemsOf(node)) notes.mark(itemsOf(item)[0] ?? item, 'variable');
}

function noteDocstring(node: SyntaxNode, notes: Notes): void {
  if (!isLoneString(node)) return;
  notes.outline.comments.push({ start: node.start, end: node.end });
  notes.skip(node);
}

function isStatement(node: SyntaxNode): boolean {
  return node.type.endsWith('_statement') && !node.type.includes('import') && !isLoneString(node);
}

function defineFunction(node: SyntaxNode, notes: Notes): void {
  const name = field(node, 'name');
  if (!name) return;
  const whole = node.parent?.type === 'decorated_definition' ? node.parent : node;
  const owner = textOf(field(ancestor(whole, ['class_definition'], 2), 'name')) || undefined;
  const runs = /^__\w+__$/.test(textOf(name)) ? 'with-class' : undefined;
  define(node, { whole, name, owner, runs }, notes);
}

function assign(node: SyntaxNode, notes: Notes): void {
  const target = field(node, 'left');
  const value = field(node, 'right');
  if (target?.type === 'identifier' && value?.type === 'lambda') {
    define(value, { whole: node, name: target }, notes);
  } else if (target?.type === 'attribute') {
    notes.mark(field(target, 'attribute'), 'label');
  } else if (target) {
    for (const name of PATTERNS.includes(target.type) ? itemsOf(target) : [target])
      notes.mark(name, 'variable');
  }
}

function noteImports(node: SyntaxNode, notes: Notes): void {
  const module = textOf(field(node, 'module_name'));
  const imported = node.children.filter((child) => child.field === 'name');
  const names = imported.map((item) => textOf(field(item, 'name') ?? item));
  for (const name of names.length > 0 ? names : ['*']) {
    notes.outline.imports.push({ name: module ? `${module}.${name}` : name, start: node.start });
  }
  for (const item of imported.filter(({ type }) => type === 'aliased_import')) {
    notes.outline.aliases.set(textOf(field(item, 'alias')), textOf(field(item, 'name')));
  }
  notes.skip(node);
}

function declaresArray(node: SyntaxNode): boolean {
  if (node.type === 'list' || node.type === 'list_comprehension') return true;
  return node.type === 'call' && ARRAY_MAKERS.test(textOf(field(node, 'function')));
}
