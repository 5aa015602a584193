// One project's old code against its new: record the tests' calls, vary them on both sides, and confirm what differs.
import type { Call } from "../../languages/inputs/test-map.js";
import type { Outcome } from "../../project/inputs/protocol.js";
import { groupedBy, sum } from "../../support/lists.js";
import { Baseline } from "./compare.js";
import { confirm, isUnsteady } from "./confirm.js";
import { canDescribe } from "./describe.js";
import type { InstrumentedTests } from "./instrumented-tests.js";
import { inputCountFor, planTrials, type Trial } from "./inputs/plan.js";
import { callsAmong, isPreparing } from "./inputs/recorded-calls.js";
import { Intent } from "./intent.js";
import { byInput, type Side, type Sides } from "./sides.js";
import { routineOf, type Spot, type Watch } from "./spots.js";
import { type Suspect, suspectsAmong, type Tried } from "./suspects.js";
import { planOf, slowestOf, type Trials } from "./timetable.js";

const RECORDING_SHARE = 0.5;
/** One for each side, with some slack. Those that confirm a difference are rare, and come on top. */
const STARTS_LEFT = 2.2;
/** A constant that this many tests read is read on each call, and not only once. */
const MANY_READERS = 10;
/** For the tests as they are, on each side. */
const UNVARIED_SHARE = 0.1;
const MIN_VARYING_MS = 1000;
const START_SLOWDOWN = 1.5;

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

function isReadByTests(spot: Spot, outcomes: readonly Outcome[], { spots }: Watch): boolean {
  const reads = (other?: Spot): boolean => spot.isAtLoad && other !== undefined && routineOf(other) === routineOf(spot);
  const readers = outcomes.filter(({ reached }) => reached.some((each) => reads(spots.get(each))));
  return readers.length >= MANY_READERS || outcomes.some(({ reached }) => reached.includes(spot.id));
}

/** With what the head gave, and the spots that ran. Undefined where the base need not try it. */
function worthComparing(
  trial: Trial,
  after: Outcome | undefined,
  { spots }: Watch,
  atLoad: readonly Spot[],
): (Trial & { after: Outcome; direct: Spot[] }) | undefined {
  if (after === undefined || after.end === "void") return undefined;
  const direct = (after.end === "hung" ? trial.from.reached : after.reached).flatMap((id) => spots.get(id) ?? []);
  if (direct.length + atLoad.length === 0) return undefined;
  // What a call returns that only prepares for the changed code is none of the change's doing.
  const returns = isPreparing(trial.from) ? undefined : after.returns;
  return { ...trial, input: { ...trial.input, isTentative: false }, after: { ...after, returns }, direct };
}

interface Known {
  /** The changed statements that each test runs which is known to need the change, if `proof` ran. */
  proofs: readonly ReadonlySet<number>[] | undefined;
  /** Of the whole suite. */
  testCount: number;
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
  const startMs = Math.max(0, budgetMs - sides.leftMs - sum(all.map(({ durationMs }) => durationMs)));
  const atLoad = known.atLoad.filter((spot) => !isReadByTests(spot, all, watch));
  const concerned = all.filter((each) => atLoad.length > 0 || each.reached.some((id) => watch.spots.has(id)));
  const slow = slowestOf(concerned, budgetMs * UNVARIED_SHARE);
  const recorded = concerned.filter((each) => !slow.has(each));
  const quick = all.filter((each) => !slow.has(each));
  const calls = callsAmong(quick, tests, watch, atLoad.length > 0);
  const trials = planTrials(calls, tests, watch, inputCountFor(watch, known.testCount));
  const nothing = { tried: [], confirmed: [], unsteady: [], unloaded: [], isUnconfirmed: false };
  if (trials.size === 0) return { ...nothing, hasRun: all.length > 0, isCutShort: sides.wasCutShort };

  // A runner that is slow to start gets its starts even where the budget has no room for them.
  const leastMs = startMs * START_SLOWDOWN + MIN_VARYING_MS;
  const unvariedMs = startMs + sum(recorded.map(({ durationMs }) => durationMs));
  const varyingMs = Math.max(MIN_VARYING_MS, (sides.leftMs - STARTS_LEFT * startMs) / 2);
  const vary = (side: Side, own: Trials, shareMs: number): Promise<readonly Outcome[]> =>
    sides.run(side, { ...planOf(recorded, own, shareMs), seed: 0 }, unvariedMs * START_SLOWDOWN + shareMs);
  const onHead = byInput(await vary("head", trials, varyingMs));
  const done = new Map(
    [...trials].map(([test, own]) => [
      test,
      own.flatMap((trial, index) => worthComparing(trial, onHead(test, index), watch, atLoad) ?? []),
    ]),
  );
  const onBase = byInput(await vary("base", done, Math.max(varyingMs * START_SLOWDOWN, sides.leftMs - unvariedMs)));

  const fileOf = ({ test }: Outcome): string => tests.testOf(test)?.file.path ?? "";
  const mayProve = [...slow].filter((test) => watch.edited.has(fileOf(test)));
  const baselines = new Map(recorded.map((own) => [own.test, new Baseline(own, onHead(own.test), onBase(own.test))]));
  const intent = new Intent({
    baselines: [...baselines.values()],
    proofs: known.proofs ?? mayProve.map(({ reached }) => new Set(reached)),
    atLoad: new Set(atLoad.map(({ id }) => id)),
    newNames: sides.newNames,
    newWords: watch.near.newWords,
    spots: watch.spots,
    nameAt: (site) => (tests.siteOf(site)?.span as Partial<Call> | undefined)?.name ?? "",
  });
  const tried = [...done].flatMap(([test, own]) =>
    own.map(({ after, direct, ...trial }, index): Tried => {
      const ranNoSpot = direct.length === 0;
      const ran = ranNoSpot ? atLoad.toReversed() : direct;
      const terms = { counts: trial.counts, isAttempt: trial.from.attempt !== undefined };
      const comparison = baselines.get(test)?.compare(onBase(test, index), after, terms) ?? "moot";
      const result = { ...trial, comparison, ran, ranNoSpot };
      if (typeof comparison !== "object") return result;
      if (!canDescribe(comparison, trial, tests)) return { ...result, comparison: "moot" };
      return intent.means(comparison, trial, ran) ? { ...result, comparison: "meant" } : result;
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
