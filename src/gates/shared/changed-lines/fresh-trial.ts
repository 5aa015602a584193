import type { Mutant } from "../../../project/probes/mutants.js";
import { Reach } from "../../../project/probes/reach.js";
import { filesOf, ranThrough, type TestCase, type TestRun } from "../../../project/results/test-run.js";
import type { Selection } from "../../../project/suite.js";
import { costOf, GRACE_MS, type MutantTests, passing, selectionOf } from "./mutant-tests.js";

const SLOWDOWN = 3;

/** For one that is `late`, the time did not suffice. */
export type FreshOutcome =
  { outcome: "killed" | "untried" | "late" } | { outcome: "survived"; changedNothing: boolean; tests?: number };

/** Whether a test has passed. */
type Outcomes = (test: TestCase) => boolean;

function passedIn(run: TestRun | undefined): Outcomes {
  const keys = new Set(passing(run?.cases ?? []).map(({ key }) => key));
  return ({ key }) => keys.has(key);
}

function endedWell(run: TestRun | undefined): boolean {
  return run?.exitCode === 0 && ranThrough(run);
}

/** Tries each mutant in a process of its own, switched on from the start. */
export class FreshTrial {
  /** Set once the tests are seen to fail with no mutant switched on. */
  obstacle?: string;
  private readonly controls = new Map<string, TestRun | undefined>();
  /** How long a run takes besides its tests, once that has been seen. */
  private startMs?: number;

  constructor(private readonly tests: MutantTests) {}

  async try(mutant: Mutant, deadline: number): Promise<FreshOutcome> {
    const covering = this.tests.covering(mutant);
    const chosen = this.selectionFor(covering, deadline - performance.now());
    if (chosen === undefined) return { outcome: "late" };
    const { selection, tests } = chosen;
    const { durationMs: suiteMs = 0, cases } = this.tests.reach.run;
    const hangMs = ((this.startMs ?? Math.max(0, suiteMs - costOf(cases))) + costOf(tests)) * SLOWDOWN + GRACE_MS;
    const started = performance.now();
    const limitMs = Math.min(hangMs, deadline - started + GRACE_MS);
    const run = await this.tests.run({ ...selection, probing: { active: [mutant.id] } }, limitMs);
    if (run === undefined) return { outcome: "untried" };
    if (run.stoppedBy === "time" && limitMs < hangMs) return { outcome: "late" };
    if (ranThrough(run)) this.startMs = Math.max(0, performance.now() - started - costOf(tests));
    const reach = new Reach(run);
    const changedValue = reach.has(mutant.id);

    const hasPassed = passedIn(run);
    const lost = tests.filter((test) => !hasPassed(test));
    if (lost.length > 0) {
      const passesUnbroken = await this.unbroken(selection, tests, lost.slice(0, 1), hangMs);
      if (!tests.some(passesUnbroken)) this.obstacle = "The tests fail with Runproof's switches in the code.";
      if (lost.some(passesUnbroken)) return { outcome: changedValue ? "killed" : "untried" };
      if (!covering.every(hasPassed)) return { outcome: "untried" };
    }
    // A step of the command that reports no tests may notice it too, and so may a process that never ends.
    if (changedValue && !endedWell(run) && endedWell(await this.control(selection, hangMs)))
      return { outcome: "killed" };
    if (!ranThrough(run) || !(changedValue || reach.has(-mutant.id))) return { outcome: "untried" };
    // An error that no test is blamed for still turns the suite red.
    const known = new Set(cases.map(({ key }) => key));
    if (run.cases.some(({ key, status }) => status === "failed" && !known.has(key))) return { outcome: "killed" };
    const { direct, all } = reach.of(mutant.id, -mutant.id);
    return {
      outcome: "survived",
      changedNothing: !changedValue,
      tests: direct.length === all.length ? all.length : undefined,
    };
  }

  /** Which tests pass with no mutant switched on. Where all take long, it is enough that a sample of the lost ones does. */
  private async unbroken(whole: Selection, tests: TestCase[], sample: TestCase[], limitMs: number): Promise<Outcomes> {
    if (!this.controls.has(JSON.stringify(whole)) && costOf(tests) > (this.startMs ?? 0)) {
      const passesAlone = passedIn(await this.control(selectionOf(sample), limitMs));
      if (sample.every(passesAlone)) return passesAlone;
    }
    return passedIn(await this.control(whole, limitMs));
  }

  private async control(selection: Selection, limitMs: number): Promise<TestRun | undefined> {
    const key = JSON.stringify(selection);
    if (!this.controls.has(key)) this.controls.set(key, await this.tests.run({ ...selection, probing: {} }, limitMs));
    return this.controls.get(key);
  }

  /**
   * Whole files, and the change's own too: a value that one test has cached may be checked by another.
   * Where those take too long, only the tests that run the line.
   */
  private selectionFor(covering: TestCase[], leftMs: number): { selection: Selection; tests: TestCase[] } | undefined {
    const suite = passing(this.tests.reach.run.cases);
    const files = filesOf([...covering, ...suite.filter((test) => this.tests.isOwn(test))]);
    const whole = suite.filter(({ file = "" }) => files.includes(file));
    const forTestsMs = leftMs - (this.startMs ?? 0);
    if (costOf(whole) <= forTestsMs) return { selection: { files }, tests: whole };
    return costOf(covering) <= forTestsMs ? { selection: selectionOf(covering), tests: covering } : undefined;
  }
}
