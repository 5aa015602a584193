import { CHANGE_ID, type Codebase } from "../../change/change.js";
import { languageOfFile } from "../../languages/syntaxes.js";
import { isUnder } from "../../project/files.js";
import type { Project } from "../../project/plan.js";
import type { ChangedCode } from "../../project/probes/changed-code.js";
import type { Reach } from "../../project/probes/reach.js";
import type { Projects } from "../../project/projects.js";
import { ranThrough } from "../../project/results/test-run.js";
import { RunproofError } from "../../support/errors.js";
import { distinctBy, groupedBy, inTurns } from "../../support/lists.js";
import { checkIds } from "../../support/unique-ids.js";
import { listOf } from "../../test-changes/describe.js";
import { type GateContext, type GateOutput, joinOutputs } from "../gate.js";
import { type Note, outputOf, warning } from "../note.js";
import { reachOf } from "../shared/changed-lines/measure-coverage.js";
import { chooseTests, selectionOf } from "./chosen-tests.js";
import { compareProject } from "./compare-project.js";
import { describe } from "./describe.js";
import { InstrumentedTests } from "./instrumented-tests.js";
import { evidenceOf, notCompared } from "./notes.js";
import { Sides } from "./sides.js";
import { isCompared, type Spot, type Watch, watchOf } from "./spots.js";
import { KINDS } from "./suspects.js";

const MAX_DIFFERENCES = 3;
const MIN_BUDGET_MS = 10_000;
const SUITES_IN_BUDGET = 2;

interface Found {
  notes: Note[];
  differences: { rank: number; cause: string; shape: string; note: Note }[];
}

interface Setting {
  context: GateContext;
  projects: Projects;
  code: ChangedCode;
  watch: Watch;
}

/** For each test that `proof` saw to need the change, the changed statements that it runs. */
function proofsIn(reach: Reach | undefined, { context, watch }: Setting): Set<number>[] | undefined {
  const proof = context.earlier.get("proof");
  if (proof === undefined) return undefined;
  const pinning = new Set(proof.pinningTests);
  const runs = [...watch.spots.values()].flatMap(({ id, isWritten }) => {
    const { direct = [], all = [] } = (isWritten ? reach?.of(id) : undefined) ?? {};
    return (direct.length > 0 ? direct : all).filter(({ key }) => pinning.has(key)).map((test) => ({ test, id }));
  });
  return [...groupedBy(runs, ({ test }) => test).values()].map((own) => new Set(own.map(({ id }) => id)));
}

async function checkProject(project: Project, old: readonly Spot[], share: number, setting: Setting): Promise<Found> {
  const { context, projects, code, watch } = setting;
  const because = (why: string): Found => ({
    notes: old.length > 0 ? [notCompared(`The changed code was not compared with the base. ${why}`, old[0])] : [],
    differences: [],
  });
  const { head } = project.codebase;
  if ((await project.planOn(head))?.test === undefined) return because("There are no tests to take inputs from.");
  const suite = await projects.test(project, head);
  const checks = context.earlier.get("project-tests")?.checks ?? [];
  if (checks.some(({ status, subject }) => status === "failed" && subject === project.id))
    return because("The change's tests fail.");
  if (!suite || !ranThrough(suite)) return because("The tests did not run to their end, each with its result.");

  const measured = code.files.length > 0 ? await reachOf(project, projects) : undefined;
  const reach = typeof measured === "object" ? measured : undefined;
  const chosen = await chooseTests(watch, code, suite, reach);
  if (chosen.files.length === 0)
    return because(suite.cases.some(({ status }) => status === "passed") ? "No test runs it." : "No test passes.");
  const tests = await InstrumentedTests.of(
    head,
    chosen.files,
    new Set([...watch.files, ...code.versions.map(({ path }) => path)]),
  );
  const selection = selectionOf(chosen, tests);
  if (!selection) return because("The tests that run it are of a kind whose inputs cannot be varied.");
  const budgetMs = Math.max(MIN_BUDGET_MS * share, (suite.durationMs ?? 0) * SUITES_IN_BUDGET);
  const sides = await Sides.of({ project, projects, budgetMs }, { watch, tests, selection });
  if (!sides) return because("The project cannot be set up with files of the base.");

  const atLoad = [...watch.spots.values()].filter(
    ({ id, isWritten, isAtLoad }) => isAtLoad || (isWritten && reach?.has(id) && reach.of(id).direct.length === 0),
  );
  const known = { proofs: proofsIn(reach, setting), testCount: suite.cases.length, atLoad };
  const compared = await compareProject(sides, tests, watch, known);
  const differences = compared.confirmed.map((suspect) => {
    const { message, test } = describe(suspect, compared.confirmed, tests);
    const { file, line, routine } = suspect.spot;
    const note = { name: routine, at: { file, line }, test, result: warning("differs", message) };
    return { rank: KINDS.indexOf(suspect.difference.kind), cause: suspect.cause, shape: suspect.shape, note };
  });
  return { notes: evidenceOf(compared, old), differences };
}

function otherLanguagesIn({ files }: ChangedCode): Note[] {
  const names = files.flatMap(({ path }) => (isCompared(path) ? [] : (languageOfFile(path)?.name ?? [])));
  return [...new Set(names)].map((name) => notCompared(`The regression gate does not cover ${name}.`));
}

/** Where an old function leads to them, those are compared through it. */
function renamedIn({ isReachable, replaced }: Watch): Note[] {
  const message = `Functions are compared by their names, and the change renames or replaces these:\n${listOf(replaced)}`;
  return !isReachable && replaced.length > 0 ? [notCompared(message)] : [];
}

/** No two share a line, or a shape within one function. Each function has a turn before any has a second. */
function mostTelling(all: Found["differences"]): Note[] {
  const byShape = distinctBy(all, ({ shape }) => shape);
  const byLine = distinctBy(byShape, ({ note }) => JSON.stringify(note.at));
  const chosen = inTurns([...groupedBy(byLine, ({ cause }) => cause).values()]).slice(0, MAX_DIFFERENCES);
  return all.filter((each) => chosen.includes(each)).map(({ note }) => note);
}

export async function checkCodebase(codebase: Codebase, context: GateContext): Promise<GateOutput> {
  const projects = await context.projects();
  const code = await projects.probes.changedCodeOf(codebase);
  const watch = await watchOf(code);
  const own = watch.isReachable ? await projects.shareOf(context.change) : [];
  const found = new Map<string, Found>([
    [CHANGE_ID, { notes: [...otherLanguagesIn(code), ...renamedIn(watch)], differences: [] }],
  ]);
  for (const [done, project] of own.entries()) {
    context.onProgress({ gate: "regression", done, total: own.length });
    const plan = await project.planOn(codebase.head);
    const held = [...watch.spots.values()].filter(({ file }) => isUnder(plan?.root ?? ".", file));
    if (plan?.toolchain !== undefined || held.length === 0) continue;
    const old = held.filter(({ isInNewFunction }) => !isInNewFunction);
    const result = await checkProject(project, old, 1 / own.length, { context, projects, code, watch }).catch(
      (error: unknown): Found => {
        // `project-tests` reports it in full.
        if (!(error instanceof RunproofError)) throw error;
        return { notes: [notCompared(`The tests could not be run. ${error.problem}`)], differences: [] };
      },
    );
    found.set(project.id, result);
  }

  const all = [...found.values()].flatMap(({ differences }) => differences).sort((one, other) => one.rank - other.rank);
  const shown = mostTelling(all);
  const nextId = checkIds("regression");
  const outputs: GateOutput[] = [];
  for (const [subject, { notes, differences }] of found) {
    const warnings = shown.filter((note) => differences.some((each) => each.note === note));
    outputs.push(await outputOf([...notes, ...warnings], codebase, () => ({ id: nextId(subject), subject })));
  }
  return joinOutputs(outputs);
}
