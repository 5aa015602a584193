import type { StepResult } from "../sandbox/workspace/workspace.js";
import { stemOf } from "../support/paths.js";
import type { Tree } from "../support/tree.js";
import type { Files } from "./files.js";
import type { Installation } from "./installation.js";
import type { Pace, Subset } from "./pace.js";
import type { Plan } from "./plan.js";
import type { Probing } from "./probes/protocol.js";
import { filesFor, recordingIn } from "./probes/recording.js";
import type { Identities } from "./results/identities.js";
import { Locator } from "./results/locator.js";
import { ranThrough, type TestRun, testRunOf } from "./results/test-run.js";
import { ROUND_FOLDER, roundsScript, testScript } from "./test-scripts.js";

/** An environment variable holds no more than 128 KiB. */
const MAX_NAMES_LENGTH = 20_000;

/** Which tests run, and how. By default all do, as their command has it. */
export interface Selection extends Subset {
  /** The packages and modules that must come from the tree. */
  own?: readonly string[];
  /** Whether a chain of commands goes on after one has failed. */
  goesOn?: boolean;
  /** For a tree with probes. */
  probing?: Probing;
}

/** What a project's runs learn from each other. */
export interface History {
  identities: Identities;
  pace: Pace;
}

/** A project's tests, on one tree. */
export class Suite {
  private readonly locator: Locator;

  constructor(
    private readonly installation: Installation,
    private readonly tree: Tree,
    files: Files,
    private readonly plan: Plan,
    private readonly history: History,
    private readonly selection: Selection = {},
  ) {
    this.locator = new Locator(files, installation.workspace.root, plan.root);
  }

  async buildAndTest(): Promise<TestRun> {
    const { plan, selection, history } = this;
    const failedBuild = await this.build();
    if (failedBuild) return failedBuild;
    const limitMs = history.pace.limitFor(selection, plan.timeoutMs);
    const started = performance.now();
    const run = this.runOf(await this.step(this.script(), limitMs), limitMs);
    const durationMs = performance.now() - started;
    // A run that ended early says nothing of how long the tests take.
    const mayHaveStopped = run.exitCode !== 0 && plan.testGoingOn !== undefined && !selection.goesOn;
    if (ranThrough(run) && !mayHaveStopped && !run.cases.some(({ isFault }) => isFault))
      history.pace.record(selection, { durationMs, cases: run.cases });
    return { ...run, durationMs };
  }

  /** One run from a clean tree, which no later run learns from. */
  async afresh(limitMs = this.history.pace.limitFor(this.selection, this.plan.timeoutMs)): Promise<TestRun> {
    await this.installation.spoil();
    return (await this.build()) ?? this.runOf(await this.step(this.script(), limitMs), limitMs);
  }

  /** Runs the tests again and again, each time from a clean tree. Slow ones get fewer rounds, and at least one. */
  async repeat(rounds: number): Promise<TestRun[]> {
    const { installation, plan, selection, history } = this;
    const limitMs = history.pace.limitFor(selection, plan.timeoutMs);
    const deadline = performance.now() + history.pace.budgetForRepeats();
    const runs: TestRun[] = [];
    do {
      await installation.spoil();
      if (await this.build()) break;
      const budgetMs = Math.max(0, deadline - performance.now());
      const body = roundsScript(this.script(ROUND_FOLDER), rounds - runs.length, budgetMs);
      const ended = roundsIn(await this.step(body, limitMs + budgetMs));
      if (ended.length === 0) break;
      runs.push(...ended.map((round) => this.runOf(round, limitMs)));
    } while (runs.length < rounds && performance.now() < deadline);
    return runs;
  }

  /** Gives a run only where it fails. */
  private async build(): Promise<TestRun | undefined> {
    const { installation, tree, plan, locator } = this;
    const built = plan.build === undefined ? undefined : await installation.run(tree, plan, `set -e\n${plan.build}`);
    return built && built.exitCode !== 0
      ? testRunOf(built, { stage: "build", limitMs: plan.timeoutMs }, locator)
      : undefined;
  }

  private script(folder?: string): string {
    const { files, names, own = [], goesOn = false } = this.selection;
    const named = names && JSON.stringify(names);
    const env = {
      ...(files && { RUNPROOF_ONLY: files.map(stemOf).join("/"), RUNPROOF_OWN: own.join(" ") }),
      ...(named && named.length < MAX_NAMES_LENGTH && { RUNPROOF_NAMES: named }),
      ...((files ?? goesOn) && { RUNPROOF_GO_ON: "1" }),
    };
    return testScript(this.plan, env, goesOn && this.plan.testGoingOn !== undefined, folder);
  }

  private step(body: string, timeoutMs: number): Promise<StepResult> {
    const { installation, tree, plan, selection } = this;
    const files = selection.probing && filesFor(selection.probing);
    return installation.run(tree, { ...plan, timeoutMs }, body, { needsCompiler: plan.testNeedsCompiler, files });
  }

  private runOf(result: StepResult, limitMs: number): TestRun {
    const { plan, locator, history, selection } = this;
    const run = testRunOf(result, { stage: "test", limitMs, junit: plan.junit, goesOn: selection.goesOn }, locator);
    return history.identities.align({ ...run, recording: selection.probing && recordingIn(result.results, locator) });
  }
}

/** Each round as if it had been a step. The one that has no exit code ended with the step. */
function roundsIn(step: StepResult): StepResult[] {
  const rounds = new Map<string, Map<string, string>>();
  for (const [path, text] of step.results) {
    const [, round, name] = /^(\d+)\/(.+)/s.exec(path) ?? [];
    if (round !== undefined && name !== undefined)
      rounds.set(round, (rounds.get(round) ?? new Map<string, string>()).set(name, text));
  }
  return [...rounds.values()].map((results) => {
    const exitCode = Number.parseInt(results.get(".exit") ?? "");
    return Number.isNaN(exitCode) ? { ...step, results } : { output: step.output, exitCode, stoppedBy: null, results };
  });
}
