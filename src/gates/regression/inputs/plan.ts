// Which inputs are tried. The same calls always give the same ones.
import type { Guise } from "../../../languages/inputs/guise.js";
import { canVary, type Value } from "../../../languages/inputs/value.js";
import type { Input } from "../../../project/inputs/protocol.js";
import { groupedBy, inTurns } from "../../../support/lists.js";
import type { InstrumentedTests } from "../instrumented-tests.js";
import type { Watch } from "../spots.js";
import { argumentVariationsOf } from "./arguments.js";
import { Dice } from "./dice.js";
import { Editor } from "./edits.js";
import { hasData, isPreparing, type RecordedCall, type RecordedCalls, wayOf } from "./recorded-calls.js";
import { stockOf } from "./stock.js";
import type { MemberVariation, Stock } from "./variations.js";

const [MIN_INPUTS, INPUTS_PER_FUNCTION, MAX_INPUTS, MAX_FOR_LARGE_SUITES] = [2000, 500, 4000, 12_000];
/** The few kinds that break code most often have turns of their own. */
const EDGE = /^(?!\(default).* (left out|none|undefined|empty|guise|opposite|zero|long word|ending)$/;
const MAX_LISTED = 25_000;
const DRAWS_PER_CALL = 300;
/** One on each side of UTC, where tests mostly run. */
const ZONES = ["America/Los_Angeles", "Asia/Kolkata"];
const MAX_CALLS_IN_ZONES = 30;
/** Most variations of a wrong input are wrong too. */
const MAX_FAILING_INPUTS = 200;

export interface Trial {
  from: RecordedCall;
  input: Input;
  counts?: Guise["counts"];
}

/** What the test itself gives in the input's place. */
export function originalOf({ from, input }: Trial): Value | undefined {
  return from.step.args.find(([key]) => key === input.key)?.[1];
}

function trialOf(from: RecordedCall, { key, value, kind, counts }: MemberVariation): Trial {
  const { step, isLookedAt } = from;
  const isTentative = isPreparing(from) && !/ (code |guise$)/.test(kind);
  return { from, counts, input: { site: step.site, turn: step.turn, key, value, stops: isLookedAt, isTentative } };
}

function unvariedTrialOf(from: RecordedCall, zone?: string): Trial {
  return { from, input: { site: from.step.site, turn: from.step.turn, stops: from.isLookedAt, zone } };
}

/** Each kind of variation has its turn, and so does each way through the changed code, however few calls take it. */
function listedTrials(
  calls: readonly RecordedCall[],
  stock: Stock,
  limit: number,
): Record<"edges" | "others", Trial[]> {
  const dice = new Dice();
  let count = 0;
  // Those of the first calls, for as long as there are not too many to order.
  const listed = calls.flatMap((from) => {
    const own = count < MAX_LISTED ? argumentVariationsOf(from, stock) : [];
    count += own.length;
    return own.map((each) => ({ ...each, from }));
  });
  const ways = [...groupedBy(listed, ({ from }) => wayOf(from)).values()];
  const inOrder = (own: typeof listed): typeof listed =>
    inTurns(dice.shuffled([...groupedBy(own, ({ kind }) => kind).values()]).map((all) => dice.shuffled(all)));
  // An object has many members to leave out, which must not crowd out its one list.
  const edgesOf = (own: typeof listed): typeof listed =>
    inTurns(
      [...groupedBy(own, ({ kind }) => EDGE.exec(kind)?.[1])].flatMap(([edge, all]) => (edge ? [inOrder(all)] : [])),
    );
  const trialsOf = (order: typeof inOrder): Trial[] =>
    inTurns(ways.map(order))
      .slice(0, limit)
      .map((each) => trialOf(each.from, each));
  return { edges: trialsOf(edgesOf), others: trialsOf(inOrder) };
}

/** In half of the draws, each way is as likely as any other. */
function drawnTrials(calls: readonly RecordedCall[], stock: Stock, limit: number): Trial[] {
  const dice = new Dice();
  const editor = new Editor(stock, dice);
  const ways = [...groupedBy(calls, wayOf).values()];
  const count = Math.min(limit, calls.length * DRAWS_PER_CALL);
  return Array.from({ length: count }).flatMap((): Trial | [] => {
    const from = dice.anyOf(dice.oneIn(2) ? calls : (dice.anyOf(ways) ?? []));
    const [key, given] = dice.anyOf(from?.step.args.filter(([, value]) => canVary(value)) ?? []) ?? [];
    if (from === undefined || key === undefined || given === undefined) return [];
    const edit = (value: Value): Value => editor.edit(value, `${from.call.name}/${key}`);
    const value = dice.oneIn(3) ? edit(edit(given)) : edit(given);
    return JSON.stringify(value) === JSON.stringify(given) ? [] : trialOf(from, { key, value, kind: "edit" });
  });
}

/** The calls as they are, in other time zones. */
function zonedTrials(calls: readonly RecordedCall[]): Trial[] {
  return calls
    .slice(0, MAX_CALLS_IN_ZONES)
    .flatMap((from) => ZONES.map((zone): Trial => ({ ...unvariedTrialOf(from, zone), counts: "alike" })));
}

function variedTrials(calls: readonly RecordedCall[], stock: Stock, limit: number): Trial[] {
  const { edges, others } = listedTrials(calls, stock, limit);
  return inTurns([edges, others, drawnTrials(calls.filter(hasData), stock, limit)]);
}

/** The first list takes turns with all the others together. */
function favouringFirst([first = [], ...rest]: readonly Trial[][]): Trial[] {
  return inTurns([first, inTurns(rest)]);
}

function firstDistinct(trials: readonly Trial[], count: number): Trial[] {
  const distinct = new Map<string, Trial>();
  for (const trial of trials) {
    if (distinct.size === count) break;
    const { from, input } = trial;
    const others = from.step.args.filter(([key]) => key !== input.key);
    const key = JSON.stringify([from.test.test, input.site, others, input.key, input.value, input.zone]);
    if (!distinct.has(key)) distinct.set(key, trial);
  }
  return [...distinct.values()];
}

/** A large suite has a long budget. Unlike its time, its number of tests is the same in each run. */
export function inputCountFor({ spots }: Pick<Watch, "spots">, testCount: number): number {
  const routines = new Set([...spots.values()].map(({ routine }) => routine));
  const forChange = Math.min(MAX_INPUTS, MIN_INPUTS + INPUTS_PER_FUNCTION * (routines.size - 1));
  return Math.max(forChange, Math.min(MAX_FOR_LARGE_SUITES, testCount));
}

/** By the keys of their tests, in the order in which they are to run. */
export function planTrials(
  { all, tiers, failing }: RecordedCalls,
  tests: InstrumentedTests,
  watch: Watch,
  count: number,
): Map<string, Trial[]> {
  const stock = stockOf(
    all.map(({ call, step }) => ({ name: call.name, args: step.args })),
    tests.files.flatMap(({ map }) => map.tokens),
    watch.near.tokens,
    tests.files.some(({ map }) => map.notation.hasUndefined),
  );
  const lists = tiers.map((calls) => variedTrials(calls, stock, count));
  const ofFailing = [
    ...failing.map((from) => unvariedTrialOf(from)),
    ...variedTrials(failing, stock, MAX_FAILING_INPUTS),
  ];
  const trials = [...(stock.edited.tellsTime ? zonedTrials(tiers.flat()) : []), ...favouringFirst(lists)];
  const chosen = [...firstDistinct(trials, count), ...firstDistinct(ofFailing, MAX_FAILING_INPUTS)];
  return groupedBy(chosen, ({ from }) => from.test.test);
}
