import { CHANGE_ID, type Codebase, type Tree } from "../../change/change.js";
import type { Project } from "../../project/plan.js";
import { failed, inconclusive } from "../../report/verdict.js";
import { plural } from "../../support/words.js";
import { listOf } from "../../syntax/describe.js";
import { testChangesOf } from "../../syntax/test-changes.js";
import { faultVerdict } from "../fault-verdict.js";
import { type GateContext, type GateOutput, joinOutputs } from "../gate.js";
import { placeIn } from "../place.js";
import { claimsIn, contradiction } from "./claims.js";
import { compare } from "./compare.js";
import { leadOf } from "./lead.js";
import { type Evidence, type Note, warning } from "./note.js";
import { Sides } from "./sides.js";
import { tryStubs } from "./stubs.js";
import { NotComparable, Trial } from "./trial.js";

const NAME = "proof";

export async function checkCodebases(codebases: readonly Codebase[], context: GateContext): Promise<GateOutput> {
  const outputs: GateOutput[] = [];
  for (const codebase of codebases)
    outputs.push(
      await (codebase.base ? checkChange(codebase, codebase.base, context) : checkFolder(codebase, context)),
    );
  const { checks, warnings, lead } = joinOutputs(outputs);
  for (const [index, item] of [...checks, ...warnings].entries()) item.id = `${NAME}:${item.subject}:${index + 1}`;
  return { checks, warnings, lead };
}

async function checkFolder(codebase: Codebase, context: GateContext): Promise<GateOutput> {
  const projects = await context.projects();
  const { output } = await eachProject(codebase, context, async (project) => ({
    notes: await tryStubs(project, projects),
  }));
  return output;
}

async function checkChange(codebase: Codebase, base: Tree, context: GateContext): Promise<GateOutput> {
  const [projects, sides, changes] = await Promise.all([
    context.projects(),
    Sides.of(codebase, base),
    testChangesOf(codebase),
  ]);
  const hasRun = context.earlier.has("project-tests");
  const { output, evidence } = await eachProject(codebase, context, (project) =>
    compare(new Trial(project, projects, sides), changes, hasRun),
  );
  const notes = evidence.flatMap((each) => each.notes);
  const wasTried = !notes.some(
    ({ result }) =>
      result.status === "error" ||
      ("reason" in result && /^(not-compared|no-sandbox|sandbox-limit)$/.test(result.reason)),
  );
  const general = wasTried
    ? [...unproven(await sides.behaving(), notes, context), ...(await falseClaims(codebase, context))]
    : [];
  return { ...joinOutputs([output, await outputOf(general, CHANGE_ID, codebase)]), lead: leadOf(evidence) };
}

async function eachProject(
  codebase: Codebase,
  context: GateContext,
  examine: (project: Project) => Promise<Evidence>,
): Promise<{ output: GateOutput; evidence: Evidence[] }> {
  const projects = await (await context.projects()).touchedBy(codebase);
  const [outputs, evidence]: [GateOutput[], Evidence[]] = [[], []];
  for (const [done, project] of projects.entries()) {
    context.onProgress({ gate: NAME, done, total: projects.length });
    const found = await examine(project).catch((error: unknown): Evidence => {
      const result =
        error instanceof NotComparable ? inconclusive("not-compared", error.message) : faultVerdict(error, context);
      return { notes: [{ name: "comparison", result }] };
    });
    evidence.push(found);
    outputs.push(await outputOf(found.notes, project.id, codebase));
  }
  return { output: joinOutputs(outputs), evidence };
}

function unproven(behaving: readonly string[], notes: readonly Note[], { config }: GateContext): Note[] {
  const [file] = behaving;
  if (file === undefined || notes.some(({ result }) => result.status === "passed")) return [];
  const unloaded = notes.filter(
    ({ result }) => result.status === "skipped" && result.reason === "needs-new-code",
  ).length;
  const remedy =
    unloaded > 0
      ? `${plural(unloaded, "test")} cannot be tried without it, for lack of the new code.`
      : "Add one that does.";
  const message = `No test fails without this change and passes with it. ${remedy} It changes:\n${listOf(behaving)}`;
  return [
    {
      name: "proof of the change",
      at: { file },
      result: (config.requiresProof ? failed : warning)("unproven", message),
    },
  ];
}

async function falseClaims(codebase: Codebase, context: GateContext): Promise<Note[]> {
  const claims = claimsIn(context.change.subjects.find(({ kind }) => kind === "description")?.text ?? "");
  const projects = await context.projects();
  const runs = [];
  for (const project of claims.length > 0 ? await projects.touchedBy(codebase) : [])
    runs.push(await projects.test(project, codebase.head));
  const reported = runs.flatMap((run) => (run?.isReported ? run : []));
  if (reported.length === 0 || reported.length < runs.length) return [];
  const flaky = new Set(context.earlier.get("project-tests")?.warnings.map(({ name }) => name));
  const settled = reported.map((run) => ({
    ...run,
    cases: run.cases.map((test) => (flaky.has(test.title) ? { ...test, status: "passed" as const } : test)),
  }));
  const found = claims.flatMap((claim) => {
    const fact = contradiction(claim, settled);
    return fact === undefined
      ? []
      : { name: "claim", result: warning("false-claim", `The description says "${claim}", but here ${fact}.`) };
  });
  return found.slice(0, 1);
}

async function outputOf(notes: readonly Note[], subject: string, codebase: Codebase): Promise<GateOutput> {
  const output: GateOutput = { checks: [], warnings: [] };
  for (const { name, at, result } of notes) {
    const isQuoted = result.status === "failed" || result.status === "warning";
    const position =
      at && (isQuoted ? await placeIn(codebase, at) : { file: codebase.prefix + at.file, line: at.line });
    const place = { id: "", name, subject, ...position };
    if (result.status === "warning") output.warnings.push({ ...place, reason: result.reason, message: result.message });
    else output.checks.push({ ...place, ...result });
  }
  return output;
}
