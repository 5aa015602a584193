import { filesOf, type TestCase } from "../../../project/results/test-run.js";
import type { Trial } from "../trial.js";
import type { OldForms } from "./old-forms.js";

/** What differs from run to run in any failure: addresses, temporary paths, ports and durations. */
const INCIDENTAL = /0x[\da-f]+|\bid='\d+'|\S*\/(tmp|pytest-)\S*|:\d{4,5}\b|\d+ ?ms\b/gi;

const gistOf = ({ message }: TestCase): string => message.replace(INCIDENTAL, "");

/** The keys of those old tests that fail with another value when they are run again. */
export async function varyingAmong(
  { project, projects }: Trial,
  { tree }: OldForms,
  tests: readonly TestCase[],
): Promise<Set<string>> {
  const files = filesOf(tests);
  const [again] = files.length > 0 ? await projects.repeat(project, tree, { files }, 1) : [];
  const first = new Map(tests.map((test) => [test.key, gistOf(test)]));
  const differs = (test: TestCase): boolean =>
    test.status === "failed" && (first.get(test.key) ?? gistOf(test)) !== gistOf(test);
  return new Set(again?.cases.filter(differs).map(({ key }) => key));
}
