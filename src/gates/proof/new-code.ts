// A test that needs a new name fails on the base whatever it checks. So it is tried on the head, with that code broken.
import type { Mutants } from "../../project/probes/mutants.js";
import { Reach } from "../../project/probes/reach.js";
import { filesOf } from "../../project/results/test-run.js";
import { passed, skipped } from "../../report/verdict.js";
import { firstLine } from "../../support/words.js";
import type { HeadTest } from "./new-tests.js";
import type { Trial } from "./trial.js";

const MAX_NAMED = 3;

/** Each test's outcome when the functions return at these statements. */
async function tryStops(trial: Trial, tests: readonly HeadTest[], stops: Mutants["stops"]): Promise<HeadTest[]> {
  if (tests.length === 0 || stops.length === 0) return [...tests];
  const files = filesOf(tests.map(({ test }) => test));
  const probing = { active: stops.map(({ id }) => id) };
  const selection = { files: files.length > 0 ? files : undefined, probing };
  const run = await (await trial.projects.probes.withMutants(trial.project, selection))?.afresh();
  if (run === undefined || run.stage === "build") return [...tests];
  const reach = new Reach(run);
  const reached = stops.filter(({ id }) => reach.has(id)).map((stop) => ({ ...stop, by: reach.of(stop.id).all }));
  const cases = new Map([...run.cases, ...run.hung].map((test) => [test.key, test]));
  return tests.map((head) => {
    const broken = cases.get(head.test.key);
    // Where its file does not load, it has no result.
    const failure =
      broken ?? run.cases.find(({ isFault, file }) => isFault && (file ?? head.test.file) === head.test.file);
    const own = reached.filter(({ by }) => broken === undefined || run.hung.includes(broken) || by.includes(broken));
    const names = [...new Set(own.map(({ statement }) => `\`${statement.point.routine ?? "the code"}\``))];
    const what = new Intl.ListFormat("en").format(names.slice(0, MAX_NAMED));
    if (failure?.status === "failed" && own.length > 0) {
      const message = `It runs ${what}, and fails once that is broken.\nThen: ${firstLine(failure.message)}`;
      return { ...head, verdict: passed(message), onBrokenCode: undefined };
    }
    if (broken?.status !== "passed" || (own.length === 0 && head.onBrokenCode)) return head;
    return own.length > 0
      ? {
          ...head,
          onBrokenCode: "passes",
          verdict: skipped("needs-new-code", `It still passes when ${what} does nothing.`),
        }
      : {
          ...head,
          onBrokenCode: "never-runs",
          verdict: skipped("needs-new-code", "It needs the new code's name, and never runs that code."),
        };
  });
}

/** A test proves a new function when it runs it, and fails once that function is broken. */
export async function tryBrokenCode(trial: Trial, tests: readonly HeadTest[]): Promise<HeadTest[]> {
  const isOpen = ({ isEdited, lacks, verdict }: HeadTest): boolean =>
    isEdited && lacks !== undefined && verdict?.status === "skipped" && verdict.reason === "needs-new-code";
  if (!tests.some(isOpen)) return [...tests];
  const { stops } = await trial.projects.probes.mutantsOf(trial.project.codebase);
  const inNew = stops.filter(({ statement }) => statement.isInNewFunction);
  const first = await tryStops(trial, tests.filter(isOpen), inNew);
  // Such as a new option of an old function. Any test of that function fails this, so it must need the name itself.
  const needsOld = (head: HeadTest): boolean =>
    isOpen(head) && (head.lacks === "name" || (head.lacks === "declaration" && inNew.length === 0));
  const inOld = stops.filter(({ statement }) => !statement.isInNewFunction);
  const second = await tryStops(trial, first.filter(needsOld), inOld);
  const tried = new Map([...first, ...second].map((head) => [head.test, head]));
  return tests.map((head) => tried.get(head.test) ?? head);
}
