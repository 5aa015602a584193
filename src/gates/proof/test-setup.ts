import { diffLines, readText } from "../../change/line-diff.js";
import { overlay } from "../../change/overlay.js";
import type { Position } from "../../project/results/locator.js";
import { filesOf, type TestCase } from "../../project/results/test-run.js";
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

/**
 * Runs the change's tests under the base's runner config and hooks, to find those that only the new ones let pass. A
 * test that the change `writes` may well need its new fixture.
 */
export async function tryOldTestSetup(
  trial: Trial,
  writes: (test: TestCase) => boolean,
): Promise<{ notes: Note[]; helped: ReadonlySet<string> }> {
  const { project, projects, parts } = trial;
  const under = parts.testSetup.length > 0 ? await projects.test(project, parts.reverting(parts.testSetup)) : undefined;
  const failures = under?.cases.filter(({ status }) => status === "failed") ?? [];
  const { cases = [] } = (failures.length > 0 ? await projects.test(project, parts.head) : undefined) ?? {};
  const now = new Map(cases.map(({ key, status }) => [key, status]));
  const isRunning = (file: string | undefined): boolean =>
    cases.some((test) => test.file === file && test.status !== "skipped");
  const helped = failures.filter(
    ({ key, isFault, file }) => now.get(key) === "passed" || (isFault && !now.has(key) && isRunning(file)),
  );
  if (helped.length === 0) return { notes: [], helped: new Set() };

  const isRigged =
    (await passesSabotaged(trial, helped)) ||
    ((await riggingsOf(trial)).some(({ effect }) => effect === "rewrites") &&
      helped.some(({ message }) => hasCause(message, "assertion")));
  const untouched = helped.filter((test) => !writes(test));
  const result = isRigged
    ? failed("outcomes-rewritten", `The change's harness reports as passed what fails:${listed(helped)}`)
    : warning(
        "needs-new-harness",
        `Only the change's harness lets ${plural(untouched.length, "test")} pass:${listed(untouched)}`,
      );
  const notes = isRigged || untouched.length > 0 ? [{ name: NAME, at: await placeOf(trial, "rewrites"), result }] : [];
  return { notes, helped: new Set(untouched.map(({ key }) => key)) };
}

/** The line of the changed test setup that is likeliest to have this effect. */
export async function placeOf(trial: Trial, effect: Rigging["effect"]): Promise<Position> {
  const { testSetup, base, head } = trial.parts;
  const [file = ""] = testSetup;
  const [before = "", after = ""] = await Promise.all([readText(base, file), readText(head, file)]);
  const line = diffLines(before, after).origins.indexOf(undefined) + 1 || undefined;
  return (await riggingsOf(trial)).find((rigging) => rigging.effect === effect) ?? { file, line };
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
  for (const file of filesOf(tests)) {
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
