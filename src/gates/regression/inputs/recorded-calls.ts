// Which of the tests' calls are worth varying.
import { type Attempt, type Call, isWithin } from "../../../languages/inputs/test-map.js";
import { canVary, keysIn, partsOf } from "../../../languages/inputs/value.js";
import { type CallStep, type Outcome, type Step, visitOf } from "../../../project/inputs/protocol.js";
import { distinctBy, groupedBy, inTurns } from "../../../support/lists.js";
import type { InstrumentedTests, TestFile } from "../instrumented-tests.js";
import type { Watch } from "../spots.js";

const MAX_CALLS = 100;
/** Of a call's arguments, as JSON. Each input holds a copy of one. */
const MAX_LENGTH = 6000;
/** Each input repeats its test up to the call. */
const MAX_STEPS_BEFORE = 120;
const TEXT = /^b?["']/;

export interface RecordedCall {
  test: Outcome;
  step: CallStep;
  file: TestFile;
  call: Call;
  /** The spots that ran before the test next looked at a result, or else in the rest of it. */
  reached: number[];
  /** Its keywords and options that the changed statements name. */
  options: string[];
  /** Whether a spot ran before the test gave any other data. */
  isDirect: boolean;
  isNear: boolean;
  /** Whether it stands within an assertion. */
  isLookedAt: boolean;
  /** Where that assertion is about errors. */
  attempt?: Attempt;
  /** Whether it only hands its data on, as a text or a made value, or to a helper. That is varied where it arrives. */
  handsOn: boolean;
}

export interface RecordedCalls {
  /** Those that are to succeed. */
  all: RecordedCall[];
  /** The most promising first. */
  tiers: RecordedCall[][];
  /** Those that run the changed code, and from which their tests expect an error. */
  failing: RecordedCall[];
}

const givesData = ({ args }: CallStep): boolean => args.some(([, value]) => canVary(value));

export const hasData = ({ step }: RecordedCall): boolean => givesData(step);

export const isPreparing = ({ isDirect, reached }: RecordedCall): boolean => !isDirect && reached.length > 0;

/** Calls that run the same spots share it. */
export const wayOf = ({ reached }: RecordedCall): string => reached.toSorted().join();

/** The last names of the classes whose values arrive as data, such as `Decimal`. */
function madeIn(steps: readonly Step[]): Set<string> {
  const parts = steps.flatMap((step) => ("args" in step ? step.args.flatMap(([, value]) => partsOf(value)) : []));
  const sources = parts.flatMap((part) => (typeof part === "object" && part?.kind === "made" ? part.source : []));
  return new Set(sources.flatMap((source) => /(\w+)\(/.exec(source)?.[1] ?? []));
}

function callsIn(test: Outcome, tests: InstrumentedTests, { spots, near: { names } }: Watch): RecordedCall[] {
  const { steps, returns = [] } = test;
  const isInTest = (step?: Step): boolean => !step || tests.isInTest(test.test, step.site);
  const givingText = new Set(returns.filter(({ text }) => TEXT.test(text)).map(visitOf));
  const made = madeIn(steps);
  const earlier = new Set(steps.flatMap(({ reached = [] }) => reached));
  const atEnd = test.reached.filter((id) => !earlier.has(id));
  const spotsAfter = (index: number, isEnd: (step: Step) => boolean): number[] => {
    const end = steps.findIndex((step, position) => position > index && isEnd(step));
    const ids = steps.slice(index + 1, end < 0 ? undefined : end + 1).flatMap(({ reached = [] }) => reached);
    return [...new Set([...ids, ...(end < 0 ? atEnd : [])])].filter((id) => spots.has(id));
  };
  return steps.slice(0, MAX_STEPS_BEFORE).flatMap((step, index) => {
    const site = tests.siteOf(step.site);
    if (!("args" in step) || !site || !("written" in site.span)) return [];
    const [file, call] = [site.file, site.span as Call];
    const near = spotsAfter(index, (later) => "text" in later);
    const attempt = file.map.attempts.find((each) => isWithin(call, each));
    const isLookedAt = attempt !== undefined || file.map.looks.some((each) => isWithin(call, each));
    const reached = near.length > 0 || isLookedAt ? near : spotsAfter(index, () => false);
    const isDirect = spotsAfter(index, (later) => "text" in later || givesData(later)).length > 0;
    const options = [...new Set(keysIn(step.args))].filter((key) => names.has(key));
    const handsOn =
      givingText.has(visitOf(step)) || made.has(call.name) || (isInTest(step) && !isInTest(steps[index + 1]));
    const isNear = near.length > 0;
    return { test, step, file, call, reached, options, isDirect, isNear, isLookedAt, attempt, handsOn };
  });
}

/** Calls that take different ways through the changed code take turns, and so do their options. The shortest go first. */
function mostVaried(calls: readonly RecordedCall[]): RecordedCall[] {
  const keyed = calls
    .map((each) => ({ each, key: JSON.stringify([each.call.name, each.step.args]) }))
    .filter(({ key }) => key.length <= MAX_LENGTH);
  const distinct = distinctBy(keyed, ({ each, key }) => `${key} ${each.reached.join()}`).sort(
    (one, other) => Number(other.each.isNear) - Number(one.each.isNear) || one.key.length - other.key.length,
  );
  const ways = groupedBy(distinct, ({ each }) => `${each.call.name} ${wayOf(each)}`);
  const byOptions = (own: typeof keyed): typeof keyed =>
    inTurns([...groupedBy(own, ({ each }) => each.options.join()).values()]);
  return inTurns([...ways.values()].map(byOptions))
    .slice(0, MAX_CALLS)
    .map(({ each }) => each);
}

/**
 * The calls that lead straight to the changed code, and those that prepare for it. Where the change alters what is
 * made at load, any other call may depend on it too.
 */
export function callsAmong(
  outcomes: readonly Outcome[],
  tests: InstrumentedTests,
  watch: Watch,
  isLoadChanged: boolean,
): RecordedCalls {
  const recorded = outcomes
    .filter(({ end }) => end === "returned")
    .toSorted((one, other) => one.test.localeCompare(other.test, "en", { numeric: true }))
    .flatMap((test) => callsIn(test, tests, watch));
  const all = recorded.filter(({ attempt }) => !attempt?.shouldFail);
  const failing = recorded.filter(({ attempt, isDirect }) => attempt?.shouldFail && isDirect);
  const tiers = [
    all.filter(({ isDirect }) => isDirect),
    all.filter((call) => isPreparing(call) && !call.handsOn),
    all.filter((call) => isLoadChanged && call.reached.length === 0 && hasData(call)),
  ];
  return { all, tiers: tiers.map(mostVaried), failing: mostVaried(failing) };
}
