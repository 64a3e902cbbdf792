import { blankConditionals } from '../../toolchains/c/preprocessor.js';
import { type Definition, tokensIn } from '../outline.js';
import { define, type Grammar, isEmptyBody, type Notes } from '../syntax/grammar.js';
import { ancestor, childOfType, field, itemsOf, type SyntaxNode, textOf } from '../syntax/node.js';

export const c: Grammar = {
  prepare: blankConditionals,
  declaresArray,
  visitors: {
    function_definition: defineFunction,
    compound_statement: defineUntyped,
    lambda_expression: defineLambda,
    declaration: declare,
    field_declaration: declare,
    parameter_declaration: declare,
    optional_parameter_declaration: declare,
    for_range_loop: declare,
    class_specifier: labelClass,
    struct_specifier: labelClass,
    preproc_include: noteInclude,
    preproc_arg: readMacro,
  },
};

const CLASSES = ['class_specifier', 'struct_specifier', 'union_specifier'];
const ARRAY_TEMPLATES = new Set(['vector', 'array', 'valarray', 'deque']);
const MAX_HEADER_TOKENS = 60;
const WRITES_ROUTINES = /##|^\s*(static\s+)?(void|int|bool|auto)[\s*]+\w+\s*\(/;
const ALLOCATORS = new Set(['malloc', 'calloc']);
const MACRO_TOKEN = /(?<string>"(?:\\.|[^"\\])*")|(?<number>\d[\p{L}\w]*)|(?<name>[\p{L}\w]+)|[^\s\\]/gu;

function labelClass(node: SyntaxNode, notes: Notes): void {
  if (field(node, 'body')) notes.mark(field(node, 'name'), 'label');
}

function noteInclude(node: SyntaxNode, notes: Notes): void {
  notes.outline.imports.push({ name: textOf(field(node, 'path')).slice(1, -1), start: node.start });
  notes.skip(node);
}

function defineFunction(node: SyntaxNode, notes: Notes): void {
  const routine = childOfType(node, 'try_statement') ?? node;
  const { name, scope, parameters } = readDeclarator(field(node, 'declarator'));
  if (!field(routine, 'body') || !name || !parameters) return;
  notes.mark(scope, 'label');
  const owner = textOf(scope ?? field(ancestor(node, CLASSES, 3), 'name')).replace(/<.*/s, '') || undefined;
  const whole = node.parent?.type === 'template_declaration' ? node.parent : node;
  const runs = howItRuns(textOf(name), owner);
  const definition = define(routine, { whole, name, owner, runs, parameters: countOf(parameters) }, notes);
  if (childOfType(node, 'field_initializer_list')) definition.isEmpty = false;
  doubtIfMacro(definition, notes);
}

/** The grammar has no rule for a header without a type, as in `main() {`, so it is read from the tokens. */
function defineUntyped(body: SyntaxNode, notes: Notes): void {
  const { tokens, definitions } = notes.outline;
  const above = body.parent?.type === 'function_definition' ? body.parent.parent : body.parent;
  if (above?.type !== 'translation_unit' || definitions.at(-1)?.end === body.end) return;
  const header = tokens.slice(-MAX_HEADER_TOKENS);
  const name = header[header.findLastIndex(({ text }) => text === '(') - 1];
  if (name?.kind !== 'name') {
    notes.outline.lostAt ??= body.start;
    return;
  }
  name.role = 'label';
  const span = { name: name.text, start: name.start, end: body.end };
  const definition = { ...span, parameters: 0, isEmpty: isEmptyBody(body) };
  definitions.push(definition);
  doubtIfMacro(definition, notes);
}

/** Without the macro's meaning there is no telling what `ROUTINE(name) { … }` defines. */
function doubtIfMacro({ name, start }: Definition, { outline }: Notes): void {
  if (/^\w+$/.test(name) && outline.text.includes(`define ${name}(`)) outline.lostAt ??= start;
}

function howItRuns(name: string, owner: string | undefined): Definition['runs'] {
  if (name === owner) return 'constructor';
  if (!/^(~|operator\b)/.test(name)) return undefined;
  return owner ? 'with-class' : 'in-place';
}

function defineLambda(node: SyntaxNode, notes: Notes): void {
  const { parent } = node;
  const name = field(parent, parent?.type === 'init_declarator' ? 'declarator' : 'left');
  if (!parent || name?.type !== 'identifier') return;
  const parameters = countOf(field(field(node, 'declarator'), 'parameters'));
  define(node, { whole: parent.parent ?? parent, name, parameters }, notes);
}

function declare(node: SyntaxNode, notes: Notes): void {
  const type = field(node, 'type');
  // `FOR(i) step(i);` declares nothing.
  if (type?.type === 'macro_type_specifier') return;
  const typeName = type?.type === 'placeholder_type_specifier' ? undefined : textOf(type);
  for (const declarator of node.children.filter((child) => child.field === 'declarator')) {
    const { name, parameters } = readDeclarator(declarator);
    const isLambda = field(declarator, 'value')?.type === 'lambda_expression';
    notes.mark(name, parameters || isLambda ? 'label' : 'variable', typeName);
    if (parameters) notes.outline.prototypes.push({ name: textOf(name), start: node.start, end: node.end });
  }
}

/** Digs through pointers, brackets and scopes for the name being declared. */
function readDeclarator(
  declarator?: SyntaxNode,
): Partial<Record<'name' | 'scope' | 'parameters', SyntaxNode>> {
  let name = declarator;
  let scope: SyntaxNode | undefined;
  let parameters: SyntaxNode | undefined;
  while (name && /declarator$|^qualified_identifier$|^template_function$/.test(name.type)) {
    parameters = field(name, 'parameters') ?? parameters;
    scope = field(name, 'scope') ?? scope;
    name = field(name, 'declarator') ?? field(name, 'name') ?? itemsOf(name).at(-1);
  }
  return { name, scope, parameters };
}

function countOf(parameters: SyntaxNode | undefined): number {
  return itemsOf(parameters).filter((parameter) => textOf(parameter) !== 'void').length;
}

function declaresArray(node: SyntaxNode): boolean {
  switch (node.type) {
    case 'array_declarator':
      return !/^(argv|args|envp)$/.test(textOf(readDeclarator(node).name)) && !isParameterOfMain(node);
    case 'new_declarator':
      return true;
    case 'template_type':
      return ARRAY_TEMPLATES.has(textOf(field(node, 'name')));
    case 'call_expression':
      return allocatesMany(node);
    default:
      return false;
  }
}

function isParameterOfMain(node: SyntaxNode): boolean {
  return /main$/.test(textOf(field(ancestor(node, ['function_declarator'], 5), 'declarator')));
}

/** `malloc(sizeof(Node))` is one cell of a linked list, which is how a student does without arrays. */
function allocatesMany(call: SyntaxNode): boolean {
  if (!ALLOCATORS.has(textOf(field(call, 'function')))) return false;
  return itemsOf(field(call, 'arguments')).some(
    (size) => size.type !== 'sizeof_expression' && textOf(size) !== '1',
  );
}

/** The grammar keeps a macro's body as raw text, but it may call routines, or open and close blocks. */
function readMacro(node: SyntaxNode, notes: Notes): void {
  const body = textOf(node).replace(/\/\/.*/, '');
  for (const token of tokensIn(body, MACRO_TOKEN, node.start)) notes.outline.tokens.push(token);
  if (body.split('{').length !== body.split('}').length || WRITES_ROUTINES.test(body)) {
    notes.outline.lostAt ??= node.start;
  }
  notes.skip(node);
}
