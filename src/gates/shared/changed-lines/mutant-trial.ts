import type { Project } from "../../../project/plan.js";
import type { Mutant } from "../../../project/probes/mutants.js";
import type { TrialEvent } from "../../../project/probes/protocol.js";
import { Reach } from "../../../project/probes/reach.js";
import type { Projects } from "../../../project/projects.js";
import { ranThrough, type TestCase, type TestRun } from "../../../project/results/test-run.js";
import type { Selection } from "../../../project/suite.js";
import { sum } from "../../../support/lists.js";
import { stemOf } from "../../../support/paths.js";

/** What a test costs besides its own time. */
const TEST_OVERHEAD_MS = 2;
const MAX_WARM_STARTS = 4;
/** For a run to end by itself after its time is up. */
const GRACE_MS = 3000;
const FRESH_SLOWDOWN = 3;

/** `unchanged` is a condition that only ever had the value to which the mutant fixes it. */
export type WarmOutcome = "killed" | "passed" | "unchanged";

export type FreshOutcome =
  { outcome: "killed" | "untried" } | { outcome: "survived"; changedNothing: boolean; tests?: number };

const costOf = (tests: readonly TestCase[]): number =>
  sum(tests.map(({ durationMs = 0 }) => durationMs + TEST_OVERHEAD_MS));
const filesOf = (tests: readonly TestCase[]): string[] => [...new Set(tests.flatMap(({ file }) => file ?? []))].sort();
const namesOf = (tests: readonly TestCase[]): string[] => [...new Set(tests.map(({ name }) => name))];
const passing = (tests: readonly TestCase[]): TestCase[] => tests.filter(({ status }) => status === "passed");

function passedIn(run: TestRun | undefined): (test: TestCase) => boolean {
  const keys = new Set(passing(run?.cases ?? []).map(({ key }) => key));
  return ({ key }) => keys.has(key);
}

/** Runs one project's tests against mutants. */
export class MutantTrial {
  /** Set once the tests are seen to fail with no mutant switched on. */
  obstacle?: string;
  private readonly ownStems: ReadonlySet<string>;
  private readonly controls = new Map<string, TestRun | undefined>();
  /** How long a run takes besides its tests, once that has been seen. */
  private startMs?: number;

  constructor(
    private readonly project: Project,
    private readonly projects: Projects,
    private readonly reach: Reach,
  ) {
    this.ownStems = new Set(project.codebase.files.map(({ path }) => stemOf(path)));
  }

  /** Those that pass, and may depend on its statement. */
  testsOf({ statement }: Mutant): TestCase[] {
    return passing(this.reach.of(statement.id).all);
  }

  /** Tries mutants in the framework's own process. One that has no outcome was not settled there. */
  async warm(mutants: readonly Mutant[], deadline: number): Promise<Map<number, WarmOutcome>> {
    const outcomes = new Map<number, WarmOutcome>();
    let open = this.fitting(mutants, deadline - performance.now());
    for (let starts = 0; starts < MAX_WARM_STARTS && open.size > 0 && performance.now() < deadline; starts++) {
      const [tests, budgetMs] = [[...new Set([...open.values()].flat())], deadline - performance.now()];
      const plan = { mutants: Object.fromEntries([...open].map(([id, own]) => [id, namesOf(own)])), budgetMs };
      const selection = { files: filesOf(tests), names: namesOf(tests), probing: { plan } };
      const { hits, trials = [] } = (await this.run(selection, budgetMs + GRACE_MS))?.recording ?? {};
      const last = new Map<number, TrialEvent["outcome"]>();
      for (const { mutant, outcome } of trials)
        if (!/killed|hung/.test(last.get(mutant) ?? "")) last.set(mutant, outcome);
      for (const id of open.keys()) {
        const outcome = last.get(id);
        if (outcome === "killed" || outcome === "hung") outcomes.set(id, "killed");
        else if (outcome === "passed") outcomes.set(id, "passed");
        else if (outcome === undefined && hits?.has(-id) && !hits.has(id)) outcomes.set(id, "unchanged");
        else outcomes.delete(id);
      }
      // A mutant that ended the process has kept others from their turn.
      if (![...last.values()].some((outcome) => outcome === "hung" || outcome === "begun")) break;
      open = new Map([...open].filter(([id]) => (last.get(id) ?? "passed") === "passed"));
    }
    return outcomes;
  }

  /** Tries one in a process of its own, switched on from the start. */
  async fresh(mutant: Mutant, deadline: number): Promise<FreshOutcome> {
    const covering = this.testsOf(mutant);
    const chosen = this.selectionFor(covering, deadline - performance.now());
    if (chosen === undefined) return { outcome: "untried" };
    const { selection, tests } = chosen;
    const { durationMs: suiteMs = 0, cases } = this.reach.run;
    const hangMs = ((this.startMs ?? Math.max(0, suiteMs - costOf(cases))) + costOf(tests)) * FRESH_SLOWDOWN + GRACE_MS;
    const started = performance.now();
    const limitMs = Math.min(hangMs, deadline - started + GRACE_MS);
    const run = await this.run({ ...selection, probing: { active: [mutant.id] } }, limitMs);
    if (run === undefined || (run.stoppedBy === "time" && limitMs < hangMs)) return { outcome: "untried" };
    if (ranThrough(run)) this.startMs = Math.max(0, performance.now() - started - costOf(tests));
    const reach = new Reach(run);
    const changedValue = reach.has(mutant.id);

    if (!tests.every(passedIn(run))) {
      const passesUnbroken = passedIn(await this.control(selection, hangMs));
      if (!tests.some(passesUnbroken)) this.obstacle = "The tests fail with Runproof's switches in the code.";
      if (!tests.filter(passesUnbroken).every(passedIn(run))) return { outcome: changedValue ? "killed" : "untried" };
      if (!covering.every(passedIn(run))) return { outcome: "untried" };
    }
    if (!ranThrough(run) || !(changedValue || reach.has(-mutant.id))) return { outcome: "untried" };
    // An error that no test is blamed for still turns the suite red.
    const known = new Set(this.reach.run.cases.map(({ key }) => key));
    if (run.cases.some(({ key, status }) => status === "failed" && !known.has(key))) return { outcome: "killed" };
    const { direct, all } = reach.of(mutant.id, -mutant.id);
    return {
      outcome: "survived",
      changedNothing: !changedValue,
      tests: direct.length === all.length ? all.length : undefined,
    };
  }

  /** The same tests with no mutant switched on. */
  private async control(selection: Selection, limitMs: number): Promise<TestRun | undefined> {
    const key = JSON.stringify(selection);
    if (!this.controls.has(key)) this.controls.set(key, await this.run({ ...selection, probing: {} }, limitMs));
    return this.controls.get(key);
  }

  private async run(selection: Selection, limitMs: number): Promise<TestRun | undefined> {
    return (await this.projects.probes.withMutants(this.project, selection))?.afresh(limitMs);
  }

  private isOwn({ file = "" }: TestCase): boolean {
    return this.ownStems.has(stemOf(file));
  }

  /** As many mutants as there is time for, each with its share of tests: the change's own first, then the quickest. */
  private fitting(mutants: readonly Mutant[], budgetMs: number): Map<number, TestCase[]> {
    const chosen = new Map<number, TestCase[]>();
    let leftMs = budgetMs;
    for (const mutant of mutants) {
      const { direct, all } = this.reach.of(mutant.statement.id);
      const [first, ...rest] = passing(direct.length > 0 ? direct : all).sort(
        (one, other) => Number(this.isOwn(other)) - Number(this.isOwn(one)) || costOf([one]) - costOf([other]),
      );
      if (first === undefined || costOf([first]) > leftMs) continue;
      // Most die at once, so only one test is charged.
      leftMs -= costOf([first]);
      let shareMs = budgetMs / mutants.length;
      chosen.set(mutant.id, [first, ...rest.filter((test) => (shareMs -= costOf([test])) >= 0 || this.isOwn(test))]);
    }
    return chosen;
  }

  /**
   * Whole files, and the change's own too: a value that one test has cached may be checked by another.
   * Where those take too long, only the tests that run the line.
   */
  private selectionFor(covering: TestCase[], leftMs: number): { selection: Selection; tests: TestCase[] } | undefined {
    const suite = passing(this.reach.run.cases);
    const files = filesOf([...covering, ...suite.filter((test) => this.isOwn(test))]);
    const whole = suite.filter(({ file = "" }) => files.includes(file));
    const forTestsMs = leftMs - (this.startMs ?? 0);
    if (costOf(whole) <= forTestsMs) return { selection: { files }, tests: whole };
    const selection = { files: filesOf(covering), names: namesOf(covering) };
    return costOf(covering) <= forTestsMs ? { selection, tests: covering } : undefined;
  }
}
