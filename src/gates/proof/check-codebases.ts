import type { Codebase } from "../../change/change.js";
import type { Tree } from "../../support/tree.js";
import { takesTheRest } from "../../change/shard.js";
import type { Project } from "../../project/plan.js";
import { inconclusive, type Reason } from "../../report/verdict.js";
import { checkIds } from "../../support/unique-ids.js";
import { listOf } from "../../test-changes/describe.js";
import { testChangesOf } from "../../test-changes/test-changes.js";
import { faultVerdict } from "../shared/fault-verdict.js";
import { type GateContext, type GateOutput, joinOutputs } from "../gate.js";
import { claimsIn, countByFile, type FileCount } from "./claims.js";
import { compare } from "./compare.js";
import { conclude } from "./conclusion.js";
import { outputOf } from "../note.js";
import type { Evidence } from "./evidence.js";
import type { ProofPart, Tally } from "./part.js";
import { ChangeParts } from "./change-parts.js";
import { checksChangedLines } from "./refactoring.js";
import { tryStubs } from "./stubs.js";
import { NotComparable, Trial } from "./trial.js";

const NAME = "proof";

type ProofOutput = GateOutput & { partial?: ProofPart };

export async function checkCodebases(codebases: readonly Codebase[], context: GateContext): Promise<ProofOutput> {
  const outputs: ProofOutput[] = [];
  for (const codebase of codebases)
    outputs.push(
      await (codebase.base ? checkChange(codebase, codebase.base, context) : checkFolder(codebase, context)),
    );
  return { ...joinOutputs(outputs), partial: outputs.find(({ partial }) => partial)?.partial };
}

async function checkFolder(codebase: Codebase, context: GateContext): Promise<GateOutput> {
  const projects = await context.projects();
  const { output } = await eachProject(codebase, context, async (project) => ({
    notes: await tryStubs(project, projects),
  }));
  return output;
}

async function checkChange(codebase: Codebase, base: Tree, context: GateContext): Promise<ProofOutput> {
  const projects = await context.projects();
  const [changeParts, changes] = await Promise.all([
    ChangeParts.of(codebase, base, await projects.touchedBy(codebase)),
    testChangesOf(codebase),
  ]);
  const hasRun = context.earlier.has("project-tests");
  const { output, evidence } = await eachProject(codebase, context, async (project) => {
    const whole = hasRun ? await projects.test(project, codebase.head) : undefined;
    return compare(new Trial(project, projects, changeParts, whole), changes);
  });
  const { shard, subjects } = context.change;
  const claims = claimsIn(subjects.find(({ kind }) => kind === "description")?.text ?? "");
  const tallies: Tally[] = [];
  for (const [project, found] of evidence) {
    const tally = tallyOf(found);
    // Only the last shard has the description.
    const needsSuite = tally.wasTried && (shard ? hasRun : claims.length > 0);
    const mayBeRefactoring = tally.proofs === 0 && !context.config.requiresProof;
    const isChecked =
      mayBeRefactoring && (found.isSweep || (tally.added?.count === 0 && (await checksChangedLines(project, context))));
    tallies.push({ ...tally, isChecked, suite: needsSuite ? await suiteOf(project, context) : undefined });
  }
  const behaving = takesTheRest(shard) ? await changeParts.behaving() : undefined;
  const first = (await projects.probes.changedCodeOf(codebase)).files.find(({ path }) => behaving?.includes(path));
  const change = behaving && {
    firstFile: first?.path ?? behaving[0],
    firstLine: first?.statements[0]?.lines[0] ?? 1,
    behaving: listOf(behaving),
    claims,
    isRequired: context.config.requiresProof,
    writesTests: changes.added.length > 0,
  };
  return shard ? { ...output, partial: { tallies, change } } : joinOutputs([output, conclude([{ tallies, change }])]);
}

function tallyOf({ notes, existing, added, newProofs = 0 }: Evidence): Tally {
  const results = notes.map(({ result }) => result);
  const count = (...reasons: Reason[]): number =>
    results.filter((result) => "reason" in result && reasons.includes(result.reason)).length;
  return {
    proofs: results.filter(({ status }) => status === "passed").length,
    newProofs,
    added,
    unloaded: count("needs-new-code"),
    wasTried:
      count("not-compared", "no-sandbox", "sandbox-limit") === 0 && !results.some(({ status }) => status === "error"),
    hasFailure: results.some(({ status }) => status === "failed"),
    existing: count("outcomes-rewritten", "needs-new-harness", "red-test-silenced") === 0 ? existing : undefined,
  };
}

async function suiteOf(project: Project, context: GateContext): Promise<FileCount[] | undefined> {
  const run = await (await context.projects()).test(project, project.codebase.head);
  const flaky = new Set(context.earlier.get("project-tests")?.flakyTests);
  const cases = run?.cases.map((test) =>
    flaky.has(test.key) && !test.isFault ? { ...test, status: "passed" as const } : test,
  );
  return run?.isReported ? countByFile(cases ?? []) : undefined;
}

async function eachProject(
  codebase: Codebase,
  context: GateContext,
  examine: (project: Project) => Promise<Evidence>,
): Promise<{ output: GateOutput; evidence: Map<Project, Evidence> }> {
  const projects = (await (await context.projects()).shareOf(context.change)).filter(
    (project) => project.codebase === codebase,
  );
  const outputs: GateOutput[] = [];
  const evidence = new Map<Project, Evidence>();
  for (const [done, project] of projects.entries()) {
    context.onProgress({ gate: NAME, done, total: projects.length });
    const found = await examine(project).catch((error: unknown): Evidence => {
      const result =
        error instanceof NotComparable ? inconclusive("not-compared", error.message) : faultVerdict(error, context);
      return { notes: [{ name: "comparison", result }] };
    });
    evidence.set(project, found);
    const own = await outputOf(found.notes, codebase, () => ({ id: "", subject: project.id }));
    outputs.push({ ...own, pinningTests: found.pinning });
  }
  const output = joinOutputs(outputs);
  // The checks are numbered before the warnings.
  const nextId = checkIds(NAME);
  for (const item of [...output.checks, ...output.warnings]) item.id = nextId(item.subject);
  return { output, evidence };
}
