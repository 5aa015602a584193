// The same instrumented tests beside the new code and beside the old, within one budget.
import type { Codebase } from "../../change/change.js";
import { readText } from "../../change/line-diff.js";
import { overlay, type Replacement } from "../../change/overlay.js";
import { isForTests, isTestSetup } from "../../change/roles.js";
import { ECOSYSTEMS } from "../../project/detect.js";
import type { InputPlan, Outcome } from "../../project/inputs/protocol.js";
import type { Subset } from "../../project/pace.js";
import type { Project } from "../../project/plan.js";
import type { ChangedCode } from "../../project/probes/changed-code.js";
import type { Projects } from "../../project/projects.js";
import type { Tree } from "../../support/tree.js";
import type { InstrumentedTests, TestFile } from "./instrumented-tests.js";
import type { Watch } from "./spots.js";

/** For a run to end by itself after its time is up. */
const GRACE_MS = 1500;

export type Side = "base" | "head";
type NewNames = Map<TestFile, ReadonlySet<string>>;

const wordsOf = (text = ""): string[] => text.match(/\b[a-z_][\w$]*|\$[\w$]*/gi) ?? [];

/** For each test file, the names that the change writes, and that neither its old text nor the old code holds. */
async function newNamesOf({ codebase, versions }: ChangedCode, tests: InstrumentedTests): Promise<NewNames> {
  const known = new Set(versions.flatMap(({ before }) => wordsOf(before?.text)));
  const brought = [...new Set(versions.flatMap(({ before, after }) => (before ? wordsOf(after?.text) : [])))];
  const names: NewNames = new Map();
  for (const file of tests.files) {
    const used = new Set(wordsOf(await readText(codebase.base, file.path)));
    names.set(file, new Set(brought.filter((word) => !known.has(word) && !used.has(word))));
  }
  return names;
}

/** Files that the change adds stay, so that tests which import them load. Their probes tell that they ran. */
async function oldCodeOf(codebase: Codebase, tests: InstrumentedTests, newNames: NewNames, head: Tree): Promise<Tree> {
  const base = codebase.base as Tree;
  const isSource = (path: string): boolean =>
    !isForTests(path) && !isTestSetup(path) && !ECOSYSTEMS.some(({ inputs }) => inputs.test(path));
  const old = codebase.files.flatMap(({ path, basePath = path, status }) => (status === "added" ? [] : basePath));
  const replacements = new Map<string, Replacement>(old.filter(isSource).map((path) => [path, base]));
  // The tests import a renamed file by its new name.
  for (const { path, basePath = path } of codebase.files.filter(
    (file) => file.status === "renamed" && isSource(file.path),
  ))
    replacements.set(path, (await base.read(basePath)) ?? base);
  for (const [file, lacking] of newNames) replacements.set(file.path, tests.textOf(file, lacking));
  return overlay(head, replacements);
}

/** Finds an outcome by its test, and the index of its input. */
export function byInput(outcomes: readonly Outcome[]): (test: string, input?: number) => Outcome | undefined {
  const all = new Map(outcomes.map((outcome) => [`${outcome.input ?? ""} ${outcome.test}`, outcome]));
  return (test, input) => all.get(`${input ?? ""} ${test}`);
}

export class Sides {
  /** Whether a run was ended for lack of time. */
  wasCutShort = false;
  private deadline = Infinity;

  private constructor(
    private readonly project: Project,
    private readonly projects: Projects,
    private readonly trees: Record<Side, Tree>,
    private readonly selection: Subset,
    /** Those that the change writes, and that neither the old code nor any of these tests' old texts holds. */
    readonly newNames: ReadonlySet<string>,
  ) {}

  /** An install is no part of the budget, which begins when this returns. Undefined where one fails. */
  static async of(
    { project, projects, budgetMs }: { project: Project; projects: Projects; budgetMs: number },
    { watch, tests, selection }: { watch: Watch; tests: InstrumentedTests; selection: Subset },
  ): Promise<Sides | undefined> {
    const head = overlay(watch.tree, new Map(tests.files.map((file) => [file.path, tests.textOf(file)])));
    const newNames = await newNamesOf(await projects.probes.changedCodeOf(project.codebase), tests);
    const base = await oldCodeOf(project.codebase, tests, newNames, head);
    for (const tree of [base, head]) if (!(await projects.probes.suiteOn(project, tree, selection))) return undefined;
    const [first = [], ...others] = newNames.values();
    const newToAll = new Set([...first].filter((name) => others.every((own) => own.has(name))));
    const sides = new Sides(project, projects, { base, head }, selection, newToAll);
    sides.deadline = performance.now() + budgetMs;
    return sides;
  }

  get leftMs(): number {
    return this.deadline - performance.now();
  }

  /** The sandbox ends it soon after `limitMs`, whatever it does. */
  async run(side: Side, plan: Omit<InputPlan, "budgetMs">, limitMs: number): Promise<readonly Outcome[]> {
    const selection = { ...this.selection, probing: { inputs: { ...plan, budgetMs: limitMs } } };
    const suite = await this.projects.probes.suiteOn(this.project, this.trees[side], selection);
    const started = performance.now();
    const run = await suite?.afresh(limitMs + GRACE_MS);
    this.wasCutShort ||= performance.now() - started > limitMs;
    return run?.recording?.outcomes ?? [];
  }
}
