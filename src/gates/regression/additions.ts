// Where a few added characters show a difference, which others do too. That tells how much a change has narrowed.
import { distinctBy } from "../../support/lists.js";
import { originalOf, type Trial } from "./inputs/plan.js";
import { partingOf } from "./parting.js";
import { textsIn } from "./proofs.js";
import type { Spot } from "./spots.js";

const MAX_ADDITIONS = 8;
/** A character that is no plain letter or digit, or an escape such as `%20`. */
const MARK = /^[^a-z\d]\w{0,2}$/iu;

/** Undefined where the input does more than add a mark to the test's own. */
function additionOf(trial: Trial): string | undefined {
  const { removed, added } = partingOf(textsIn([originalOf(trial)]), textsIn([trial.input.value]));
  return removed === "" && MARK.test(added) ? added : undefined;
}

/** One for each first character, among those that differ in the same way on the same line. */
export function othersLike<Suspect extends Trial & { shape: string; spot: Spot }>(
  shown: Suspect,
  all: readonly Suspect[],
): { suspect: Suspect; addition: string }[] {
  const alike = all.filter(({ shape, spot }) => shape === shown.shape && spot === shown.spot);
  const additions = [shown, ...alike].flatMap((suspect) => {
    const addition = additionOf(suspect);
    return addition === undefined ? [] : { suspect, addition };
  });
  const [own, ...others] = distinctBy(additions, ({ addition }) => addition.codePointAt(0));
  return own?.suspect === shown ? others.slice(0, MAX_ADDITIONS) : [];
}
