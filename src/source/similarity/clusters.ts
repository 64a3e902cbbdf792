import { bySimilarity, CLOSE, type Pair, type Work } from './compare.js';

/** Programs that close pairs link together. */
export interface Cluster<Item extends Work> {
  members: Item[];
  /** The fewest and closest pairs that link all the members, highest first. */
  links: Pair<Item>[];
}

/** The pairs come highest first, and so do the clusters. */
export function findClusters<Item extends Work>(pairs: readonly Pair<Item>[]): Cluster<Item>[] {
  const clusterOf = new Map<Item, Cluster<Item>>();
  const find = (work: Item): Cluster<Item> => clusterOf.get(work) ?? { members: [work], links: [] };
  for (const pair of pairs.filter(({ similarity }) => similarity >= CLOSE)) {
    const [left, right] = [find(pair.a), find(pair.b)];
    if (left === right) continue;
    const [large, small] = left.members.length >= right.members.length ? [left, right] : [right, left];
    large.members.push(...small.members);
    large.links.push(...small.links, pair);
    for (const member of [pair.a, pair.b, ...small.members]) clusterOf.set(member, large);
  }
  const clusters = [...new Set(clusterOf.values())];
  for (const { links } of clusters) links.sort(bySimilarity);
  return clusters.sort((left, right) => (right.links[0]?.similarity ?? 0) - (left.links[0]?.similarity ?? 0));
}
