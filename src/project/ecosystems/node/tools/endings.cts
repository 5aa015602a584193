// Tells the arguments on which nothing depends. See `isTentative` in project/inputs/protocol.ts.
import type { Input, Outcome } from "../../../inputs/protocol.js" with { "resolution-mode": "import" };

const ENOUGH = 8;
const { stringify } = JSON;

const keyOf = ({ site, turn, key = "" }: Input): string => `${site} ${turn} ${key}`;

class Endings {
  private readonly first = new Map<string, string[]>();

  add(input: Input, { end, steps, reached }: Pick<Outcome, "end" | "steps" | "reached">): void {
    const endings = this.first.get(keyOf(input)) ?? [];
    if (input.isTentative && endings.length < ENOUGH)
      this.first.set(keyOf(input), [...endings, stringify([end, steps, reached])]);
  }

  isIdle(input: Input): boolean {
    const endings = this.first.get(keyOf(input)) ?? [];
    return input.isTentative === true && endings.length === ENOUGH && new Set(endings).size === 1;
  }
}

export = Endings;
