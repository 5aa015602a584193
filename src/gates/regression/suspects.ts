// Which differences are worth a fresh process, and the changed line to which each is put down.
import { groupedBy, inTurns } from "../../support/lists.js";
import { othersLike } from "./additions.js";
import type { Comparison, Difference } from "./compare.js";
import { originalOf, type Trial } from "./inputs/plan.js";
import { partingOf } from "./parting.js";
import { routineOf, type Spot } from "./spots.js";

export const KINDS: readonly Difference["kind"][] = [
  "crash",
  "hang",
  "value",
  "unreached",
  "refusal",
  "altered",
  "message",
];
const MAX_SUSPECTS = 12;

export interface Tried extends Trial {
  comparison: Comparison;
  /** On the head, in the order in which each first ran. */
  ran: Spot[];
  /** If so, only what ran at load can make it differ, and `ran` holds that. */
  ranNoSpot: boolean;
}

export interface Suspect extends Trial {
  difference: Difference;
  spot: Spot;
  /** Those with one cause share it. */
  cause: string;
  /** And those that also differ in the same way. */
  shape: string;
}

/** The changed statements that it ran, if there are any. */
export function tellingSpots(ran: readonly Spot[]): readonly Spot[] {
  return ran.some(({ isWritten }) => isWritten) ? ran.filter(({ isWritten }) => isWritten) : ran;
}

/** For a crash, the last to begin. Otherwise the one whose inputs differ most often, and then the last. */
function spotOf({ kind }: Difference, ran: readonly Spot[], shareOf: (spot: Spot) => number): Spot | undefined {
  const latestFirst = tellingSpots(ran).toReversed();
  return kind === "crash" ? latestFirst[0] : latestFirst.sort((one, other) => shareOf(other) - shareOf(one))[0];
}

/** What was taken out of the result and what was put in, each as text, marks or nothing. */
function shapeOf({ before, after }: Difference): string {
  if (before === undefined || after === undefined) return "";
  const { removed, added } = partingOf(before.text, after.text);
  const kindOf = (part: string): string =>
    /[\p{L}\p{N}]/u.test(part.replace(/\\./g, "")) ? "text" : part === "" ? "nothing" : "marks";
  return `${kindOf(removed)} ${kindOf(added)}`;
}

/** How hard it is to read. An input that is close to the test's own is easier, and so is a call within an assertion. */
function lengthOf(trial: Trial): number {
  const { from, input } = trial;
  const others = from.step.args.filter(([key]) => key !== input.key);
  const { removed, added } = partingOf(JSON.stringify([originalOf(trial)]), JSON.stringify([input.value]));
  const distance = added === "" ? removed.length / 2 : 2 * removed.length + added.length;
  return JSON.stringify([others, input.value]).length + distance + (input.stops ? 0 : 100);
}

/** Causes and shapes take turns, each with its shortest inputs first. */
export function suspectsAmong(all: readonly Tried[]): Suspect[] {
  const runs = groupedBy(
    all.flatMap(({ ran, comparison }) => ran.map((spot) => ({ spot, differs: typeof comparison === "object" }))),
    ({ spot }) => spot,
  );
  const shares = new Map(
    [...runs].map(([spot, own]) => [spot, own.filter(({ differs }) => differs).length / own.length]),
  );
  const suspects = all.flatMap(({ from, input, comparison: difference, ran }): Suspect | [] => {
    const spot = typeof difference === "object" && spotOf(difference, ran, (each) => shares.get(each) ?? 0);
    if (!spot) return [];
    const cause = `${difference.kind} ${routineOf(spot)} ${difference.error?.split(":", 1)[0] ?? ""}`;
    return { from, input, difference, spot, cause, shape: `${cause} ${shapeOf(difference)}` };
  });
  const rankOf = ({ difference }: Suspect): number => KINDS.indexOf(difference.kind);
  const lengths = new Map(suspects.map((each) => [each, lengthOf(each)]));
  suspects.sort((one, other) => rankOf(one) - rankOf(other) || (lengths.get(one) ?? 0) - (lengths.get(other) ?? 0));
  // A test may leave something behind for its next input, so several tests are asked.
  const inTurnsBy = (own: readonly Suspect[], [keyOf, ...inner]: readonly ((each: Suspect) => unknown)[]): Suspect[] =>
    keyOf ? inTurns([...groupedBy(own, keyOf).values()].map((group) => inTurnsBy(group, inner))) : [...own];
  const inOrder = inTurnsBy(suspects, [({ cause }) => cause, ({ shape }) => shape, ({ from }) => from.test]);
  const others = inOrder[0] ? othersLike(inOrder[0], suspects).map(({ suspect }) => suspect) : [];
  return [...new Set([...inOrder.slice(0, MAX_SUSPECTS), ...others])];
}
