import { type Change, isGiven, type Shard } from "./change.js";

export const MAX_SHARDS = 1000;

/** The shard's own run of the items. Every runner has them in the same order. */
export function shareOf<Item>(items: readonly Item[], shard: Shard | undefined): Item[] {
  const { index, total } = shard ?? { index: 1, total: 1 };
  return items.slice(Math.floor(((index - 1) * items.length) / total), Math.floor((index * items.length) / total));
}

/** The last shard takes what is about a change as a whole. */
export function takesTheRest(shard: Shard | undefined): boolean {
  return shard === undefined || shard.index === shard.total;
}

/** What of a change a shard judges. Its projects are split when they are known. */
export function shardOf(change: Change, shard: Shard | undefined): Change {
  if (shard === undefined) return change;
  const own = new Set(shareOf(change.subjects.filter(isGiven), shard));
  return {
    ...change,
    shard,
    subjects: change.subjects.filter((subject) => (isGiven(subject) ? own.has(subject) : takesTheRest(shard))),
    sourcesElsewhere: change.subjects.filter((subject) => subject.kind === "source" && !own.has(subject)),
    editedFiles: async () => (takesTheRest(shard) ? change.editedFiles() : []),
  };
}
