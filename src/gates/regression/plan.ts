// Which inputs are tried. It depends on what the tests did, and never on how long they took.
import { type Call, isWithin } from "../../languages/inputs/test-map.js";
import { isPosition } from "../../languages/inputs/value.js";
import type { CallStep, Input, Outcome } from "../../project/inputs/protocol.js";
import { groupedBy, inTurns } from "../../support/lists.js";
import type { InstrumentedTests, TestFile } from "./instrumented-tests.js";
import type { Watch } from "./spots.js";
import { stockOf } from "./stock.js";
import { memberVariationsOf, type Stock, variationsOf } from "./variations.js";

const MAX_INPUTS = 2000;
/** The few kinds that break code most often go first, for every call. */
const EDGE = / (left out|none|empty|iterator|opposite|zero)$/;
const MAX_EDGES = MAX_INPUTS / 4;
const MAX_CALLS = 150;
/** Each input repeats its test up to the call. */
const MAX_STEPS_BEFORE = 120;

/** A call that a test made, after which changed code ran. */
export interface RecordedCall {
  test: Outcome;
  step: CallStep;
  file: TestFile;
  call: Call;
  /** The spots that ran before the test next looked at a result, or else in the rest of it. */
  reached: number[];
  isNear: boolean;
}

export interface Trial {
  from: RecordedCall;
  input: Input;
}

function callsIn(test: Outcome, tests: InstrumentedTests, { spots }: Watch): RecordedCall[] {
  const { steps } = test;
  const spotsIn = (from: number, to?: number): number[] =>
    [...new Set(steps.slice(from, to).flatMap(({ reached = [] }) => reached))].filter((id) => spots.has(id));
  const earlier = new Set(steps.flatMap(({ reached = [] }) => reached));
  const atEnd = test.reached.filter((id) => spots.has(id) && !earlier.has(id));
  return steps.slice(0, MAX_STEPS_BEFORE).flatMap((step, index) => {
    const site = tests.siteOf(step.site);
    if (!("args" in step) || !site || !("written" in site.span)) return [];
    const [file, call] = [site.file, site.span as Call];
    const look = steps.findIndex((later, position) => position > index && "text" in later);
    const near = look < 0 ? [...spotsIn(index + 1), ...atEnd] : spotsIn(index + 1, look + 1);
    const reached = near.length > 0 || isLookedAt(call, file) ? near : [...spotsIn(index + 1), ...atEnd];
    return { test, step, file, call, reached, isNear: near.length > 0 };
  });
}

function isLookedAt(call: Call, { map }: TestFile): boolean {
  return map.looks.some((look) => isWithin(call, look));
}

/** Calls that take different ways through the changed code take turns, the shortest first. */
function mostVaried(calls: readonly RecordedCall[]): RecordedCall[] {
  const keyed = calls.map((each) => ({ each, key: JSON.stringify([each.call.name, each.step.args]) }));
  const distinct = [...groupedBy(keyed, ({ each, key }) => `${key} ${each.reached.join()}`).values()]
    .map(([first]) => first)
    .sort((one, other) => Number(other.each.isNear) - Number(one.each.isNear) || one.key.length - other.key.length);
  const ways = groupedBy(distinct, ({ each }) => `${each.call.name} ${each.reached.toSorted().join()}`);
  return inTurns([...ways.values()]).map(({ each }) => each);
}

function trialsOf(from: RecordedCall, stock: Stock): (Trial & { kind: string })[] {
  const { site, turn, args, defaults = [], iterables = [], fractions = [], optionals = [] } = from.step;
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
      variationsOf(value, "", stock)
        .slice(0, 3)
        .map((each) => ({ kind: `${key} ${each.kind}`, key, value: each.value })),
    ),
    // Only the last of the positional arguments can be left out, and only the next one added.
    ...memberVariationsOf(args, from.call.name, stock).filter(
      ({ key, value }) => !isPosition(key) || (value === undefined ? Number(key) === count - 1 : Number(key) <= count),
    ),
  ];
  const stops = isLookedAt(from.call, from.file);
  return variations.map(({ kind, key, value }) => ({
    from,
    kind: `${from.call.name} ${kind}`,
    input: { site, turn, key, value, stops },
  }));
}

/** By the keys of their tests, in the order in which they are to run. */
export function planTrials(recorded: readonly Outcome[], tests: InstrumentedTests, watch: Watch): Map<string, Trial[]> {
  const calls = recorded
    .filter(({ end }) => end === "returned")
    .toSorted((one, other) => one.test.localeCompare(other.test, "en", { numeric: true }))
    .flatMap((test) => callsIn(test, tests, watch));
  const stock = stockOf(
    calls.map(({ call, step }) => ({ name: call.name, args: step.args })),
    tests.files.flatMap(({ map }) => map.tokens),
    watch.edited,
  );
  const chosen = mostVaried(calls.filter(({ reached }) => reached.length > 0)).slice(0, MAX_CALLS);
  const kinds = groupedBy(
    chosen.flatMap((call) => trialsOf(call, stock)),
    ({ kind }) => kind,
  );
  // Each kind begins with another call, so that every call has its turn.
  const rotated = [...kinds.values()].map((own, index) => {
    const start = index % own.length;
    return [...own.slice(start), ...own.slice(0, start)];
  });
  const seen = new Set<string>();
  const isNew = ({ from, input }: Trial): boolean => {
    const others = from.step.args.filter(([key]) => key !== input.key);
    const key = JSON.stringify([from.test.test, input.site, others, input.key, input.value]);
    return !seen.has(key) && Boolean(seen.add(key));
  };
  const all = inTurns(rotated);
  const edges = all.filter(({ kind }) => EDGE.test(kind)).slice(0, MAX_EDGES);
  return groupedBy([...edges, ...all].filter(isNew).slice(0, MAX_INPUTS), ({ from }) => from.test.test);
}
