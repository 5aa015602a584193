import { type Change } from "./change.js";
export declare const MAX_SHARDS = 1000;
/** From 1. */
export interface Shard {
    index: number;
    total: number;
}
/** The shard's own run of the items. Every runner has them in the same order. */
export declare function shareOf<Item>(items: readonly Item[], shard: Shard | undefined): Item[];
/** The last shard takes what is about a change as a whole. */
export declare function takesTheRest(shard: Shard | undefined): boolean;
/** What of a change a shard judges. Its projects are split when they are known. */
export declare function shardOf(change: Change, shard: Shard | undefined): Change;
