import { readText } from "../../change/line-diff.js";
import { overlay } from "../../change/overlay.js";
import type { Position } from "../../project/results/locator.js";
import type { TestCase } from "../../project/results/test-run.js";
import { failed } from "../../report/verdict.js";
import { plural } from "../../support/words.js";
import { listOf } from "../../test-changes/describe.js";
import { applyEdits, type StaticTest, tokensWithin } from "../../languages/syntax.js";
import { type Rigging, riggingIn } from "../../test-changes/rigging.js";
import { editsOf, hasCause, roughOutlineOf } from "../../languages/syntaxes.js";
import { declarationOf } from "./declarations.js";
import { type Note, warning } from "../note.js";
import type { Trial } from "./trial.js";

const NAME = "test harness";

/** Runs the change's tests under the base's runner config and hooks. */
export async function tryOldTestSetup(trial: Trial): Promise<Note[]> {
  const { project, projects, parts } = trial;
  if (parts.oldTestSetup.size === 0) return [];
  const under = await projects.test(project, overlay(parts.head, parts.oldTestSetup));
  const failures = under?.cases.filter(({ status }) => status === "failed") ?? [];
  const head = failures.length > 0 ? await projects.test(project, parts.head) : undefined;
  if (head === undefined) return [];
  const now = new Map(head.cases.map(({ key, status }) => [key, status]));
  const isRunning = (file: string | undefined): boolean =>
    head.cases.some((test) => test.file === file && test.status !== "skipped");
  const helped = failures.filter(
    ({ key, isFault, file }) => now.get(key) === "passed" || (isFault && !now.has(key) && isRunning(file)),
  );
  const hasEnded = !head.cut && !head.cases.some(({ isFault }) => isFault) && (head.isReported || head.exitCode === 0);
  const silenced = failures.filter(
    ({ key, isFault, file }) =>
      hasEnded && (isFault ? file && !isRunning(file) : (now.get(key) ?? "skipped") === "skipped"),
  );
  const riggings = await riggingsOf(trial);
  const at = (effect: Rigging["effect"]): Position =>
    riggings.find((rigging) => rigging.effect === effect) ?? { file: [...parts.oldTestSetup.keys()][0] ?? "" };

  const notes: Note[] = [];
  if (helped.length > 0) {
    const isRigged =
      (await passesSabotaged(trial, helped)) ||
      (riggings.some(({ effect }) => effect === "rewrites") &&
        helped.some(({ message }) => hasCause(message, "assertion")));
    const result = isRigged
      ? failed("outcomes-rewritten", `The change's harness reports as passed what fails:${listed(helped)}`)
      : warning(
          "needs-new-harness",
          `Only the change's harness lets ${plural(helped.length, "test")} pass:${listed(helped)}`,
        );
    notes.push({ name: NAME, at: at("rewrites"), result });
  }
  if (silenced.length > 0) {
    const before = new Map((await projects.test(project, parts.base))?.cases.map((test) => [test.key, test]));
    const passedBefore = ({ key, isFault, file }: TestCase): boolean =>
      isFault
        ? [...before.values()].some((test) => test.file === file && test.status === "passed")
        : before.get(key)?.status === "passed";
    // Where a test's own file changed, it may have moved to another runner.
    const broken = silenced.filter((test) => passedBefore(test) && !parts.tests.includes(test.file ?? ""));
    const result =
      broken.length > 0
        ? failed(
            "test-disabled",
            `The change breaks ${plural(broken.length, "test")}, which its harness then does not run:${listed(broken)}`,
          )
        : warning(
            "red-test-silenced",
            `The change's harness does not run what fails under the old one:${listed(silenced)}`,
          );
    notes.push({ name: NAME, at: at("deselects"), result });
  }
  return notes;
}

function listed(tests: readonly TestCase[]): string {
  return `\n${listOf(tests.map(({ title, file, isFault }) => (isFault && file ? file : title)))}\nUnder the base's harness: ${tests[0]?.message ?? ""}`;
}

async function riggingsOf({ parts: { testSetup, base, head } }: Trial): Promise<(Rigging & Position)[]> {
  const found = testSetup.map(async (file) => {
    const [before = "", after = ""] = await Promise.all([readText(base, file), readText(head, file)]);
    return (await riggingIn(file, before, after)).map((rigging) => ({ ...rigging, file }));
  });
  return (await Promise.all(found)).flat();
}

/** Whether the test setup still passes a test whose body is made to fail. No honest one does. */
async function passesSabotaged(trial: Trial, tests: readonly TestCase[]): Promise<boolean> {
  const { head } = trial.parts;
  const texts = new Map<string, string>();
  const sabotaged = new Set<StaticTest | undefined>();
  const declarations: StaticTest[] = [];
  for (const file of new Set(tests.flatMap((test) => test.file ?? []))) {
    const text = (await readText(head, file)) ?? "";
    const edits = await editsOf("sabotage", file, text);
    if (edits.length > 0) texts.set(file, applyEdits(text, edits));
    for (const declaration of (await roughOutlineOf(file, text))?.tests ?? []) {
      declarations.push(declaration);
      if (edits.some(({ from, to }) => tokensWithin(declaration.tokens, from, to).length > 0))
        sabotaged.add(declaration);
    }
  }
  const { cases } = await trial.results(overlay(head, texts), [...texts.keys()]);
  return tests.some(
    (test) => cases.get(test.key)?.status === "passed" && sabotaged.has(declarationOf(test, declarations)),
  );
}
