// Which inputs are tried. It depends on what the tests did, and never on how long they took.
import { type Call, isWithin } from "../../../languages/inputs/test-map.js";
import { isPosition, type Value } from "../../../languages/inputs/value.js";
import type { CallStep, Input, Outcome } from "../../../project/inputs/protocol.js";
import { groupedBy, inTurns } from "../../../support/lists.js";
import type { InstrumentedTests, TestFile } from "../instrumented-tests.js";
import type { Watch } from "../spots.js";
import { Dice } from "./dice.js";
import { Editor } from "./edits.js";
import { stockOf } from "./stock.js";
import { memberVariationsOf, type Stock, variationsOf } from "./variations.js";

const MAX_INPUTS = 3000;
/** The few kinds that break code most often go first, for every call. */
const EDGE = / (left out|none|empty|iterator|opposite|zero)$/;
const MAX_EDGES = MAX_INPUTS / 8;
const MAX_CALLS = 150;
const DRAWS_PER_CALL = 300;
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
  /** Whether it stands within an assertion. */
  isLookedAt: boolean;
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
    const isLookedAt = file.map.looks.some((each) => isWithin(call, each));
    const reached = near.length > 0 || isLookedAt ? near : [...spotsIn(index + 1), ...atEnd];
    return { test, step, file, call, reached, isNear: near.length > 0, isLookedAt };
  });
}

function canVary(value: Value): boolean {
  return value !== null && (typeof value !== "object" || value.kind !== "other");
}

const wayOf = ({ call, reached }: RecordedCall): string => `${call.name} ${reached.toSorted().join()}`;

/** Calls that take different ways through the changed code take turns, the shortest first. */
function mostVaried(calls: readonly RecordedCall[]): RecordedCall[] {
  const keyed = calls.map((each) => ({ each, key: JSON.stringify([each.call.name, each.step.args]) }));
  const distinct = [...groupedBy(keyed, ({ each, key }) => `${key} ${each.reached.join()}`).values()]
    .map(([first]) => first)
    .sort((one, other) => Number(other.each.isNear) - Number(one.each.isNear) || one.key.length - other.key.length);
  const ways = groupedBy(distinct, ({ each }) => wayOf(each));
  return inTurns([...ways.values()]).map(({ each }) => each);
}

function trialOf(from: RecordedCall, key: string, value: Value | undefined): Trial {
  return { from, input: { site: from.step.site, turn: from.step.turn, key, value, stops: from.isLookedAt } };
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
    kind: `${from.call.name} ${kind}`,
  }));
}

/** Each kind of variation has its turn, and the edges go first. */
function listedTrials(calls: readonly RecordedCall[], stock: Stock): { edges: Trial[]; all: Trial[] } {
  const kinds = groupedBy(
    calls.slice(0, MAX_CALLS).flatMap((call) => trialsOf(call, stock)),
    ({ kind }) => kind,
  );
  // Each kind begins with another call, so that every call has its turn.
  const rotated = [...kinds.values()].map((own, index) => {
    const start = index % own.length;
    return [...own.slice(start), ...own.slice(0, start)];
  });
  const all = inTurns(rotated);
  return { edges: all.filter(({ kind }) => EDGE.test(kind)).slice(0, MAX_EDGES), all: all.slice(0, 2 * MAX_INPUTS) };
}

/** Each way through the changed code is as likely as any other, however few calls take it. */
function drawnTrials(groups: readonly (readonly RecordedCall[])[], stock: Stock): Trial[] {
  const dice = new Dice();
  const editor = new Editor(stock, dice);
  const ways = groups.map((calls) => [...groupedBy(calls, wayOf).values()]).filter(({ length }) => length > 0);
  const count = Math.min(MAX_INPUTS, groups.flat().length * DRAWS_PER_CALL);
  return Array.from({ length: count }).flatMap((): Trial | [] => {
    const from = dice.earlyOf(dice.anyOf(dice.anyOf(ways) ?? []) ?? []);
    const [key, given] = dice.anyOf(from?.step.args.filter(([, value]) => canVary(value)) ?? []) ?? [];
    if (from === undefined || key === undefined || given === undefined) return [];
    const edit = (value: Value): Value => editor.edit(value, `${from.call.name}/${key}`);
    const value = dice.oneIn(3) ? edit(edit(given)) : edit(given);
    return JSON.stringify(value) === JSON.stringify(given) ? [] : trialOf(from, key, value);
  });
}

/**
 * By the keys of their tests, in the order in which they are to run. Where the change alters what is made at load,
 * any call may depend on it.
 */
export function planTrials(
  recorded: readonly Outcome[],
  tests: InstrumentedTests,
  watch: Watch,
  isLoadChanged: boolean,
): Map<string, Trial[]> {
  const calls = recorded
    .filter(({ end }) => end === "returned")
    .toSorted((one, other) => one.test.localeCompare(other.test, "en", { numeric: true }))
    .flatMap((test) => callsIn(test, tests, watch));
  const stock = stockOf(
    calls.map(({ call, step }) => ({ name: call.name, args: step.args })),
    tests.files.flatMap(({ map }) => map.tokens),
    watch.literals,
  );
  const hasData = ({ step }: RecordedCall): boolean => step.args.some(([, value]) => canVary(value));
  const groups = [
    mostVaried(calls.filter(({ reached }) => reached.length > 0)),
    mostVaried(calls.filter((call) => isLoadChanged && call.reached.length === 0 && hasData(call))),
  ].map((own) => own.slice(0, MAX_CALLS));
  const { edges, all } = listedTrials(inTurns(groups), stock);
  const drawn = drawnTrials(
    groups.map((own) => own.filter(hasData)),
    stock,
  );
  const seen = new Set<string>();
  const isNew = ({ from, input }: Trial): boolean => {
    const others = from.step.args.filter(([key]) => key !== input.key);
    const key = JSON.stringify([from.test.test, input.site, others, input.key, input.value]);
    return !seen.has(key) && Boolean(seen.add(key));
  };
  const trials = [...edges.filter(isNew), ...inTurns([all.filter(isNew), drawn.filter(isNew)])];
  return groupedBy(trials.slice(0, MAX_INPUTS), ({ from }) => from.test.test);
}
