import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

const SEED = 0x5eed;

/** Choices that are the same in every run. */
export class Dice {
  private readonly generator = xoroshiro128plus(SEED);

  /** From 0. */
  below(count: number): number {
    return uniformInt(this.generator, 0, Math.max(0, count - 1));
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  anyOf<Item>(items: readonly [Item, ...Item[]]): Item;
  anyOf<Item>(items: readonly Item[]): Item | undefined;
  anyOf<Item>(items: readonly Item[]): Item | undefined {
    return items[this.below(items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const placed = items.map((item) => ({ item, place: this.generator.next() }));
    return placed.sort((one, other) => one.place - other.place).map(({ item }) => item);
  }

  /** The earlier an item stands, the likelier it is. */
  earlyOf<Item>(items: readonly Item[]): Item | undefined {
    return items[this.below(1 + this.below(items.length))];
  }
}
