// Which inputs are tried. It depends on what the tests did, and never on how long they took.
import { canVary, isPosition, type Value } from "../../../languages/inputs/value.js";
import type { Input } from "../../../project/inputs/protocol.js";
import { groupedBy, inTurns } from "../../../support/lists.js";
import type { InstrumentedTests } from "../instrumented-tests.js";
import type { Watch } from "../spots.js";
import { Dice } from "./dice.js";
import { Editor } from "./edits.js";
import { hasData, type RecordedCall, type RecordedCalls } from "./recorded-calls.js";
import { stockOf } from "./stock.js";
import { memberVariationsOf, type Stock, variationsOf } from "./variations.js";

const MAX_INPUTS = 3000;
/** The few kinds that break code most often go first, for every call. */
const EDGE = / (left out|none|empty|iterator|opposite|zero)$/;
const MAX_EDGES = MAX_INPUTS / 10;
const DRAWS_PER_CALL = 300;

export interface Trial {
  from: RecordedCall;
  input: Input;
}

function trialOf(from: RecordedCall, key: string, value: Value | undefined): Trial {
  const { step, isLookedAt, isDirect } = from;
  return { from, input: { site: step.site, turn: step.turn, key, value, stops: isLookedAt, isTentative: !isDirect } };
}

function trialsOf(from: RecordedCall, stock: Stock): (Trial & { kind: string })[] {
  const { args, defaults = [], iterables = [], fractions = [], optionals = [] } = from.step;
  const count = args.filter(([key]) => isPosition(key)).length;
  const variations = [
    ...args.flatMap(([key, value]) =>
      iterables.includes(key) && typeof value === "object" && value && "items" in value && value.kind !== "set"
        ? { kind: `${key} iterator`, key, value: { ...value, kind: "iterator" as const } }
        : [],
    ),
    ...args.flatMap(([key, value]) =>
      fractions.includes(key) && typeof value === "number"
        ? { kind: `${key} fraction`, key, value: { kind: "float" as const, value: value + 0.5 } }
        : [],
    ),
    ...optionals.map((key) => ({ kind: `${key} none`, key, value: null })),
    // Where a keyword is needed, the base refuses the call.
    ...args.flatMap(([key]) => (isPosition(key) ? [] : { kind: `${key} left out`, key, value: undefined })),
    ...defaults.flatMap(([key, value]) =>
      [...variationsOf(value, "", stock).slice(0, 3), { kind: "given", value }].map((each) => ({
        kind: `${key} ${each.kind}`,
        key,
        value: each.value,
      })),
    ),
    // Only the last of the positional arguments can be left out, and only the next one added.
    ...memberVariationsOf(args, from.call.name, stock).filter(
      ({ key, value }) => !isPosition(key) || (value === undefined ? Number(key) === count - 1 : Number(key) <= count),
    ),
  ];
  return variations.map(({ kind, key, value }) => ({
    ...trialOf(from, key, value),
    kind,
  }));
}

/** Each kind of variation has its turn. */
function listedTrials(calls: readonly RecordedCall[], stock: Stock): (Trial & { kind: string })[] {
  const kinds = groupedBy(
    calls.flatMap((call) => trialsOf(call, stock)),
    ({ kind }) => kind,
  );
  // Each kind begins with another call, so that every call has its turn.
  const rotated = [...kinds.values()].map((own, index) => {
    const start = index % own.length;
    return [...own.slice(start), ...own.slice(0, start)];
  });
  return inTurns(rotated);
}

/** In half of the draws, each way through the changed code is as likely as any other, however few calls take it. */
function drawnTrials(calls: readonly RecordedCall[], stock: Stock): Trial[] {
  const dice = new Dice();
  const editor = new Editor(stock, dice);
  const ways = [...groupedBy(calls, ({ reached }) => reached.toSorted().join()).values()];
  const count = Math.min(MAX_INPUTS, calls.length * DRAWS_PER_CALL);
  return Array.from({ length: count }).flatMap((): Trial | [] => {
    const from = dice.anyOf(dice.oneIn(2) ? calls : (dice.anyOf(ways) ?? []));
    const [key, given] = dice.anyOf(from?.step.args.filter(([, value]) => canVary(value)) ?? []) ?? [];
    if (from === undefined || key === undefined || given === undefined) return [];
    const edit = (value: Value): Value => editor.edit(value, `${from.call.name}/${key}`);
    const value = dice.oneIn(3) ? edit(edit(given)) : edit(given);
    return JSON.stringify(value) === JSON.stringify(given) ? [] : trialOf(from, key, value);
  });
}

function distinct(trials: readonly Trial[]): Trial[] {
  const keyOf = ({ from, input }: Trial): string => {
    const others = from.step.args.filter(([key]) => key !== input.key);
    return JSON.stringify([from.test.test, input.site, others, input.key, input.value]);
  };
  return [...groupedBy(trials, keyOf).values()].map(([first]) => first);
}

/** By the keys of their tests, in the order in which they are to run. */
export function planTrials(
  { all, tiers }: RecordedCalls,
  tests: InstrumentedTests,
  watch: Watch,
): Map<string, Trial[]> {
  const stock = stockOf(
    all.map(({ call, step }) => ({ name: call.name, args: step.args })),
    tests.files.flatMap(({ map }) => map.tokens),
    watch.literals,
  );
  const lists = tiers.map((calls) => {
    const listed = listedTrials(calls, stock);
    const edges = listed.filter(({ kind }) => EDGE.test(kind)).slice(0, MAX_EDGES);
    return {
      edges,
      others: distinct(inTurns([listed.slice(0, MAX_INPUTS), drawnTrials(calls.filter(hasData), stock)])),
    };
  });
  const trials = [
    ...inTurns(lists.map(({ edges }) => edges)),
    ...inTurns(lists.map(({ others }) => others)).slice(0, MAX_INPUTS),
  ];
  return groupedBy(distinct(trials).slice(0, MAX_INPUTS), ({ from }) => from.test.test);
}
