// One project's old code against its new: record the tests' calls, vary them on both sides, and confirm what differs.
import type { Call } from "../../languages/inputs/test-map.js";
import type { InputPlan, Outcome } from "../../project/inputs/protocol.js";
import { groupedBy, sum } from "../../support/lists.js";
import { Baseline, isRepeatedBy } from "./compare.js";
import type { InstrumentedTests } from "./instrumented-tests.js";
import { Intent } from "./intent.js";
import { planTrials, type Trial } from "./inputs/plan.js";
import { callsAmong, isPreparing } from "./inputs/recorded-calls.js";
import type { Side, Sides } from "./sides.js";
import { routineOf, type Spot, type Watch } from "./spots.js";
import { type Suspect, suspectsAmong, type Tried } from "./suspects.js";

const RECORDING_SHARE = 0.5;
/** One for each side. Those that confirm a difference are rare, and come on top. */
const STARTS_LEFT = 2.5;
/** A constant that this many tests read is read on each call, and not only once. */
const MANY_READERS = 10;
/** For the tests as they are, on each side. */
const UNVARIED_SHARE = 0.1;
const MIN_VARYING_MS = 1000;
const MIN_LIMIT_MS = 200;
const SLOWDOWN = 10;
const START_SLOWDOWN = 1.5;
const SPARE_SHARE = 0.3;
/** An input that did not end gets this many times as long, before it is said not to. */
const SECOND_CHANCE = 4;

export interface Compared {
  /** The inputs that ran changed code. */
  tried: Tried[];
  confirmed: Suspect[];
  /** Those that gave other results in fresh processes. */
  unsteady: Suspect[];
  /** Whether any test ran with its calls recorded. */
  hasRun: boolean;
  /** Whether there was no time to confirm a difference. */
  isUnconfirmed: boolean;
  /** Whether time ran out before each input had been tried. */
  isCutShort: boolean;
  /** The test files that ran beside the new code, and not beside the old. */
  unloaded: string[];
}

/** `after` is what the head gave, where that is known. */
type Trials = ReadonlyMap<string, readonly (Trial & { after?: Outcome })[]>;

function byInput(outcomes: readonly Outcome[]): (test: string, input?: number) => Outcome | undefined {
  const all = new Map(outcomes.map((outcome) => [`${outcome.input ?? ""} ${outcome.test}`, outcome]));
  return (test, input) => all.get(`${input ?? ""} ${test}`);
}

/** Where time is short, each test gets some, so that the last ones are tried too. */
function planOf(
  recorded: readonly Outcome[],
  trials: Trials,
  totalMs: number,
  patience = 1,
): Pick<InputPlan, "tests" | "spareMs"> {
  const weightOf = ({ test, durationMs }: Outcome): number =>
    sum(trials.get(test)?.map(({ after }) => (after ? 1 + after.durationMs : Math.sqrt(1 + durationMs))) ?? []);
  const msPerWeight = (totalMs * (1 - SPARE_SHARE)) / Math.max(1, sum(recorded.map(weightOf)));
  const plans = recorded.map((outcome) => {
    const inputs = trials.get(outcome.test)?.map(({ input }) => input) ?? [];
    const limitMs = (MIN_LIMIT_MS + outcome.durationMs * SLOWDOWN) * patience;
    return [outcome.test, { inputs, limitMs, shareMs: weightOf(outcome) * msPerWeight }] as const;
  });
  return { tests: Object.fromEntries(plans), spareMs: totalMs * SPARE_SHARE };
}

/** Each side starts anew, with other random numbers and another order of sets. Undefined where time ran out. */
async function confirm(
  suspects: readonly Suspect[],
  baselines: ReadonlyMap<string, Baseline>,
  sides: Sides,
  leastMs: number,
): Promise<Suspect[] | undefined> {
  const trials = groupedBy(suspects, ({ from }) => from.test.test);
  const recorded = [...trials.values()].map(([{ from }]) => from.test);
  const plan = { ...planOf(recorded, trials, Number.MAX_SAFE_INTEGER, SECOND_CHANCE), isFresh: true, seed: 2 };
  const onBase = byInput(await sides.run("base", plan, Math.max(leastMs, sides.leftMs / 2)));
  const onHead = byInput(await sides.run("head", plan, Math.max(leastMs, sides.leftMs)));
  const confirmed = suspects.flatMap((suspect) => {
    const { test } = suspect.from.test;
    const index = trials.get(test)?.indexOf(suspect);
    const again = baselines.get(test)?.compare(onBase(test, index), onHead(test, index)) ?? "moot";
    return isRepeatedBy(suspect.difference, again) ? { ...suspect, difference: again } : [];
  });
  return confirmed.length === 0 && !recorded.every(({ test }) => onBase(test, 0) && onHead(test, 0))
    ? undefined
    : confirmed;
}

function isReadByTests(spot: Spot, outcomes: readonly Outcome[], { spots }: Watch): boolean {
  const reads = (other?: Spot): boolean => spot.isAtLoad && other !== undefined && routineOf(other) === routineOf(spot);
  const readers = outcomes.filter(({ reached }) => reached.some((each) => reads(spots.get(each))));
  return readers.length >= MANY_READERS || outcomes.some(({ reached }) => reached.includes(spot.id));
}

/** Those to leave out, so that the others take no longer than `limitMs`. The quickest always stays. */
function slowestOf(outcomes: readonly Outcome[], limitMs: number): Set<Outcome> {
  let totalMs = 0;
  const quickestFirst = outcomes.toSorted((one, other) => one.durationMs - other.durationMs);
  return new Set(quickestFirst.filter(({ durationMs }, index) => (totalMs += durationMs) > limitMs && index > 0));
}

/** An input that seemed not to end, and did with more time, was only slow. */
function isUnsteady({ cause, difference }: Suspect, confirmed: readonly Suspect[]): boolean {
  return difference.kind !== "hang" && !confirmed.some((other) => other.cause === cause);
}

interface Known {
  /** The changed statements that each test runs which is known to need the change, if `proof` ran. */
  proofs: readonly ReadonlySet<number>[] | undefined;
  /** The files that the change adds or edits. */
  edited: ReadonlySet<string>;
  /** The spots that were not seen to run within a test. */
  atLoad: readonly Spot[];
}

export async function compareProject(
  sides: Sides,
  tests: InstrumentedTests,
  watch: Watch,
  known: Known,
): Promise<Compared> {
  const budgetMs = sides.leftMs;
  const all = await sides.run("head", { seed: 1 }, budgetMs * RECORDING_SHARE);
  const recordingMs = budgetMs - sides.leftMs;
  const startMs = Math.max(0, recordingMs - sum(all.map(({ durationMs }) => durationMs)));
  const atLoad = known.atLoad.filter((spot) => !isReadByTests(spot, all, watch));
  const concerned = all.filter((each) => atLoad.length > 0 || each.reached.some((id) => watch.spots.has(id)));
  const slow = slowestOf(concerned, budgetMs * UNVARIED_SHARE);
  const recorded = concerned.filter((each) => !slow.has(each));
  const quick = all.filter((each) => !slow.has(each));
  const trials = planTrials(callsAmong(quick, tests, watch, atLoad.length > 0), tests, watch);
  const nothing = { tried: [], confirmed: [], unsteady: [], unloaded: [], isUnconfirmed: false };
  if (trials.size === 0) return { ...nothing, hasRun: all.length > 0, isCutShort: sides.wasCutShort };

  // A runner that is slow to start gets its starts even where the budget has no room for them.
  const leastMs = startMs * START_SLOWDOWN + MIN_VARYING_MS;
  const unvariedMs = startMs + sum(recorded.map(({ durationMs }) => durationMs));
  const varyingMs = Math.max(MIN_VARYING_MS, (sides.leftMs - STARTS_LEFT * startMs) / 2);
  const vary = (side: Side, own: Trials, shareMs: number): Promise<readonly Outcome[]> =>
    sides.run(side, { ...planOf(recorded, own, shareMs), seed: 0 }, unvariedMs * START_SLOWDOWN + shareMs);
  const onHead = byInput(await vary("head", trials, varyingMs));
  const spotsOf = (trial: Trial, after: Outcome): Spot[] =>
    (after.end === "hung" ? trial.from.reached : after.reached).flatMap((id) => watch.spots.get(id) ?? []);
  const worthComparing = (test: string, own: readonly Trial[]): (Trial & { after: Outcome; direct: Spot[] })[] =>
    own.flatMap((trial, index) => {
      const after = onHead(test, index);
      const direct = after && after.end !== "void" ? spotsOf(trial, after) : undefined;
      if (!after || !direct || direct.length + atLoad.length === 0) return [];
      // What a call returns that only prepares for the changed code is none of the change's doing.
      const returns = isPreparing(trial.from) ? undefined : after.returns;
      return { ...trial, input: { ...trial.input, isTentative: false }, after: { ...after, returns }, direct };
    });
  const done = new Map([...trials].map(([test, own]) => [test, worthComparing(test, own)]));
  const onBase = byInput(await vary("base", done, Math.max(varyingMs * START_SLOWDOWN, sides.leftMs - unvariedMs)));

  const fileOf = ({ test }: Outcome): string => tests.siteOf(Number.parseInt(test))?.file.path ?? "";
  const mayProve = [...slow].filter((test) => known.edited.has(fileOf(test)));
  const baselines = new Map(recorded.map((own) => [own.test, new Baseline(own, onHead(own.test), onBase(own.test))]));
  const intent = new Intent({
    baselines: [...baselines.values()],
    proofs: known.proofs ?? mayProve.map(({ reached }) => new Set(reached)),
    atLoad: new Set(atLoad.map(({ id }) => id)),
    newNames: sides.newNames,
    spots: watch.spots,
    nameAt: (site) => (tests.siteOf(site)?.span as Partial<Call> | undefined)?.name ?? "",
  });
  const tried = [...done].flatMap(([test, own]) =>
    own.map(({ after, direct, ...trial }, index): Tried => {
      const isIndirect = direct.length === 0;
      const ran = isIndirect ? atLoad.toReversed() : direct;
      const comparison = baselines.get(test)?.compare(onBase(test, index), after) ?? "moot";
      const isMeant = typeof comparison === "object" && intent.means(comparison, trial, ran);
      return { ...trial, comparison: isMeant ? "meant" : comparison, ran, isIndirect };
    }),
  );
  const isCutShort =
    sides.wasCutShort ||
    slow.size > 0 ||
    recorded.some(({ test }) => [onHead(test), onBase(test)].some((each) => each?.isCutShort));
  const unloaded = [...groupedBy(recorded, fileOf)].filter(([, own]) => !own.some(({ test }) => onBase(test)));
  const suspects = suspectsAmong(tried);
  const confirmed = suspects.length > 0 ? await confirm(suspects, baselines, sides, leastMs) : [];
  return {
    tried,
    confirmed: confirmed ?? [],
    unsteady: confirmed ? suspects.filter((each) => isUnsteady(each, confirmed)) : [],
    hasRun: true,
    isUnconfirmed: confirmed === undefined,
    isCutShort,
    unloaded: isCutShort ? [] : unloaded.map(([file]) => file),
  };
}
