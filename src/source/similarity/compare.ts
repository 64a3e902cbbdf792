import type { Fingerprints } from '../contract.js';
import { unpack } from './fingerprints.js';

/** A program to compare. Only those of the `class` are paired with others. */
export interface Work {
  id: string;
  origin: 'class' | 'earlier' | 'model';
  team?: string;
  fingerprints: Fingerprints;
}

export interface Pair<Item extends Work = Work> {
  /** Always of the class. */
  a: Item;
  b: Item;
  /** From 0 to 1. */
  similarity: number;
}

export interface Comparison<Item extends Work> {
  /** Highest first. */
  pairs: Pair<Item>[];
  /** The hashes that were ignored because so many programs have them. */
  common: Set<number>;
}

/** From here up, a pair is worth a person's look. */
export const CLOSE = 0.5;
/** Code that so few share is never common, however small the class: they may have copied it. */
const FEW_HOLDERS = 3;
/** Code that so many share is common, however large the class. This keeps the work linear. */
const MANY_HOLDERS = 100;
/** With fewer fingerprints of its own than this, a program is too slight to match another in full. */
const SLIGHT = 20;
const MIN_PARTNERS = 10;
const PAIR_BUDGET = 5_000;

/** Programs with just the same fingerprints. They count once, so a copy's code does not pass for common. */
interface Design<Item> {
  works: Item[];
  hashes: number[];
}

/** The designs that have each hash. */
type Holders<Item> = Map<number, Design<Item>[]>;

/** Each submission's closest partners: all of them in a class of up to about seventy. */
export function compare<Item extends Work>(
  works: readonly Item[],
  starter: ReadonlySet<number>,
): Comparison<Item> {
  const models = works.filter(({ origin }) => origin === 'model');
  const programs = works.filter(({ origin }) => origin !== 'model');
  const designs = groupByDesign(programs, starter);
  const modelPairs = pairWithModels(designs, groupByDesign(models, starter));
  const holders = indexHolders(designs);
  const common = findCommon(designs, holders);
  for (const design of designs) design.hashes = design.hashes.filter((hash) => !common.has(hash));

  const limit = Math.max(MIN_PARTNERS, Math.floor(PAIR_BUDGET / works.filter(isOfClass).length));
  const positions = new Map(works.map((work, index) => [work, index]));
  const positionOf = (work: Item): number => positions.get(work) ?? 0;
  const pairs = new Map<number, Pair<Item>>();
  for (const design of designs.filter(isInClass)) {
    const nearest = nearestWorks(design, holders, limit + 1);
    for (const work of design.works.filter(isOfClass)) {
      const partners = nearest.filter(({ other }) => other !== work && !areTeamMates(work, other));
      for (const { other, similarity } of partners.slice(0, limit)) {
        const [a, b] =
          isOfClass(other) && positionOf(other) < positionOf(work) ? [other, work] : [work, other];
        pairs.set(positionOf(a) * works.length + positionOf(b), { a, b, similarity });
      }
    }
  }
  const inOrder = [...pairs].sort(([left], [right]) => left - right).map(([, pair]) => pair);
  return { pairs: [...inOrder, ...modelPairs].sort(bySimilarity), common };
}

/** Highest first. */
export function bySimilarity(left: { similarity: number }, right: { similarity: number }): number {
  return right.similarity - left.similarity;
}

function groupByDesign<Item extends Work>(works: Item[], starter: ReadonlySet<number>): Design<Item>[] {
  const designs = new Map<string, Design<Item>>();
  for (const work of works) {
    const all = new Set(unpack(work.fingerprints).map(({ hash }) => hash));
    const hashes = [...all].filter((hash) => !starter.has(hash)).sort((a, b) => a - b);
    const design = designs.get(hashes.join()) ?? { works: [], hashes };
    design.works.push(work);
    if (hashes.length > 0) designs.set(hashes.join(), design);
  }
  return [...designs.values()];
}

function indexHolders<Item>(designs: readonly Design<Item>[]): Holders<Item> {
  const holders: Holders<Item> = new Map();
  for (const design of designs) {
    for (const hash of design.hashes) {
      const known = holders.get(hash);
      if (known) known.push(design);
      else holders.set(hash, [design]);
    }
  }
  return holders;
}

function findCommon(designs: readonly Design<Work>[], holders: Holders<Work>): Set<number> {
  const most = Math.max(FEW_HOLDERS, designs.filter(isInClass).length / 2);
  const common = new Set<number>();
  for (const [hash, holding] of holders) {
    if (holding.length > MANY_HOLDERS || holding.filter(isInClass).length > most) common.add(hash);
  }
  return common;
}

/** The works of the closest designs that share anything with this one, which may be among them. */
function nearestWorks<Item>(
  { hashes }: Design<Item>,
  holders: Holders<Item>,
  designLimit: number,
): { other: Item; similarity: number }[] {
  const shared = new Map<Design<Item>, number>();
  for (const hash of hashes) {
    for (const design of holders.get(hash) ?? []) shared.set(design, (shared.get(design) ?? 0) + 1);
  }
  return [...shared]
    .map(([design, count]) => ({
      design,
      similarity: similarityOf(count, hashes.length, design.hashes.length),
    }))
    .sort(bySimilarity)
    .slice(0, designLimit)
    .flatMap(({ design, similarity }) => design.works.map((other) => ({ other, similarity })));
}

/** Each with its closest model. Common code is not ignored here: a model that half the class has copied is still copied. */
function pairWithModels<Item extends Work>(designs: Design<Item>[], models: Design<Item>[]): Pair<Item>[] {
  const holders = indexHolders(models);
  return designs.flatMap((design) => {
    const [model] = nearestWorks(design, holders, 1);
    if (!model || model.similarity < CLOSE) return [];
    return design.works.filter(isOfClass).map((a) => ({ a, b: model.other, similarity: model.similarity }));
  });
}

function areTeamMates(work: Work, other: Work): boolean {
  return isOfClass(other) && work.team !== undefined && other.team === work.team;
}

/** Against the geometric mean of the sizes, so that padding a copy hides less of it. */
function similarityOf(shared: number, sizeA: number, sizeB: number): number {
  return Math.round((shared / Math.max(SLIGHT, Math.sqrt(sizeA * sizeB))) * 10_000) / 10_000;
}

function isOfClass({ origin }: Work): boolean {
  return origin === 'class';
}

function isInClass({ works }: Design<Work>): boolean {
  return works.some(isOfClass);
}
