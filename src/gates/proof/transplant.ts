import { overlay } from "../../change/overlay.js";
import { skipped } from "../../report/verdict.js";
import type { StaticTest } from "../../languages/syntax.js";
import type { TestChanges } from "../../test-changes/test-changes.js";
import { weakeningsOf } from "../../test-changes/weakening.js";
import type { HeadTest } from "./new-tests.js";
import type { Trial } from "./trial.js";

/**
 * One new import keeps a whole file from loading on the base, and so would shelter every weakened test in it. Such
 * tests are put in their predecessors' places in the base's file, and tried there.
 */
export async function tryTransplanted(
  trial: Trial,
  tests: readonly HeadTest[],
  changes: TestChanges,
): Promise<HeadTest[]> {
  const isUntried = ({ verdict }: HeadTest): boolean =>
    verdict?.status === "skipped" && verdict.reason === "needs-new-code";
  const untried = new Set(tests.filter(isUntried).map(({ declaration }) => declaration));
  const texts = new Map<string, string>();
  const moved = new Set<StaticTest | undefined>();
  for (const { path, basePath, oldText, newText, before } of changes.files) {
    const lines = oldText.split("\n");
    let limit = Infinity;
    for (const old of path === basePath ? before.tests.toReversed() : []) {
      const succession = changes.successions.get(old);
      const successor = succession?.successor;
      if (!succession || successor?.file !== path || !untried.has(successor) || old.endLine >= limit) continue;
      if (weakeningsOf(old, succession, changes).length === 0) continue;
      const body = newText.split("\n").slice(successor.line - 1, successor.endLine);
      lines.splice(old.line - 1, old.endLine - old.line + 1, ...body);
      limit = old.line;
      moved.add(successor);
      texts.set(path, lines.join("\n"));
    }
  }
  if (texts.size === 0) return [...tests];
  const { parts } = trial;
  const base = parts.reverting([...parts.tests, ...parts.testSetup, ...parts.source]);
  const { cases } = await trial.results(overlay(base, texts), [...texts.keys()]);
  return tests.map((head) =>
    moved.has(head.declaration) && cases.get(head.test.key)?.status === "passed"
      ? { ...head, verdict: skipped("passes-either-way", "It passes with and without the change.") }
      : head,
  );
}
