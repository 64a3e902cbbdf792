import type { Question, Spelling } from '../forms/input/form.js';
import { type Context, cluesOf } from './context.js';
import { renumber } from './patterns.js';
import { Prompt } from './prompt.js';
import { joined } from './script.js';
import type { Case } from './task.js';

const COSTS = { omitted: 0.75, added: 1.5, likeSample: -2 };
const MAX_DOCUMENTS = 40;
const MAX_SAMPLE_CHARACTERS = 2000;

export interface Document {
  spelling: Spelling;
  cost: number;
}

// A search asks at every wait and for every launch, and a grid has thousands of spellings.
const listed = new WeakMap<Context, Map<Case, readonly Document[]>>();

/** The ways to write a case down whole, with or without the facts around it, the likeliest first. */
export function documentsFor(context: Context, item: Case): readonly Document[] {
  const byCase = listed.get(context) ?? new Map<Case, readonly Document[]>();
  const documents = byCase.get(item) ?? listDocuments(context, item);
  listed.set(context, byCase.set(item, documents));
  return documents;
}

function listDocuments({ task: { input }, hints, samples }: Context, item: Case): Document[] {
  const clues = cluesOf(new Prompt({ typed: null, printed: '' }), hints);
  const facts = input.facts.filter(({ place }) => place !== undefined);
  const written = input.question.spellings.flatMap((spelling) =>
    facts.reduce<Document[]>(
      (documents, fact) => documents.flatMap((document) => variantsWith(fact, document, spelling.name)),
      [{ spelling, cost: 0 }],
    ),
  );
  const ranked = written
    .filter(({ spelling }) => spelling.lines(item))
    .map(({ spelling, cost }) => ({ spelling, cost: cost + spelling.cost(clues) }))
    .sort((a, b) => a.cost - b.cost);
  const copied = samples
    .filter(({ text }) => text.length <= MAX_SAMPLE_CHARACTERS)
    .flatMap(({ text }) => likeSample(text, ranked, item) ?? []);
  const byText = new Map<string, Document>();
  for (const document of [...copied, ...ranked]) {
    const text = JSON.stringify(document.spelling.lines(item));
    if (!byText.has(text)) byText.set(text, document);
  }
  return [...byText.values()].slice(0, MAX_DOCUMENTS);
}

function variantsWith(fact: Question, { spelling, cost }: Document, caseSpelling: string): Document[] {
  const { ifOmitted, ifAsked, place, spellings } = fact;
  const alike = spellings.filter(({ name }) => name === caseSpelling);
  const without = {
    spelling: joined([spelling], ifOmitted ? [ifOmitted] : []),
    cost: cost + (ifOmitted ? COSTS.omitted : 0),
  };
  return [
    ...(fact.isRequired ? [] : [without]),
    ...(alike.length > 0 ? alike : spellings).map((own) => ({
      spelling: joined(place === 'before' ? [own, spelling] : [spelling, own], ifAsked ? [ifAsked] : []),
      cost: cost + (ifAsked ? COSTS.added : 0),
    })),
  ];
}

/** A file of the student's own with the numbers of the case put in, if it has as many as some document. */
function likeSample(sample: string, documents: readonly Document[], item: Case): Document | undefined {
  const shapeOf = (text: string): string =>
    text
      .replace(/\d+/g, '#')
      .replace(/[ \t]+/g, ' ')
      .replace(/ ?\n ?/g, '\n')
      .trim();
  const textOf = ({ spelling }: Document): string => spelling.lines(item)?.join('\n') ?? '';
  const numbers = new Set(sample.match(/\d+/g));
  const strangers = (document: Document): number =>
    textOf(document)
      .match(/\d+/g)
      ?.filter((number) => !numbers.has(number)).length ?? 0;
  const [same] = documents
    .filter((document) => shapeOf(textOf(document)) === shapeOf(sample))
    .sort((a, b) => strangers(a) - strangers(b));
  if (same) return { ...same, cost: COSTS.likeSample };

  const isPlain = ({ spelling }: Document): boolean =>
    !spelling.conventions?.some((code) => code.startsWith('other-'));
  const filled = ({ spelling }: Document, other: Case): string[] | undefined =>
    renumber(sample.trimEnd(), spelling.lines(other)?.join(' ').match(/\d+/g) ?? [])?.split('\n');
  const base = documents.find((document) => isPlain(document) && filled(document, item));
  const lines = (other: Case): string[] | undefined =>
    base && (filled(base, other) ?? base.spelling.lines(other));
  if (!base) return withMarksOf(sample, documents, textOf);
  return { spelling: { ...base.spelling, name: shapeOf(sample), lines }, cost: COSTS.likeSample };
}

/** A sample with marks for its blanks has too few numbers to fill in, but shows the layout and the mark. */
function withMarksOf(
  sample: string,
  documents: readonly Document[],
  textOf: (document: Document) => string,
): Document | undefined {
  const layoutOf = (text: string): string =>
    text
      .trim()
      .replace(/[^\s,]+/g, '#')
      .replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : ' '));
  const marksOf = (text: string): string => [...new Set(text.match(/-1\b|[^\s\d]/g))].sort().join('');
  const same = documents.find(
    (document) =>
      marksOf(textOf(document)) === marksOf(sample) && layoutOf(textOf(document)) === layoutOf(sample),
  );
  return same && { ...same, cost: COSTS.likeSample };
}
