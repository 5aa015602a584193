import { plural } from "../../support/words.js";
import type { Evidence } from "./note.js";

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

function proofs(count: number, kind: string): string | false {
  if (count === 0) return false;
  return count === 1
    ? `1 ${kind} test fails without this change and passes with it.`
    : `${count} ${kind} tests fail without this change and pass with it.`;
}

function existing(kept: number, lost: number, dropped: number): string | false {
  if (kept + lost === 0) return false;
  if (dropped > 0) {
    const gone = `The change removes or switches off ${plural(dropped, "passing test")}.`;
    return lost > 0 ? `${String(existing(kept, lost, 0))} ${gone}` : gone;
  }
  if (lost > 0)
    return `${lost} of ${kept + lost} existing tests ${lost === 1 ? "does not pass as it was" : "do not pass as they were"}.`;
  return kept === 1
    ? "The 1 existing test still passes as it was."
    : `All ${kept} existing tests still pass as they were.`;
}

/** What a reviewer wants to know first. It says nothing of the old tests unless all of them were counted. */
export function leadOf(all: readonly Evidence[]): string | undefined {
  const results = all.flatMap(({ notes }) => notes.map(({ result }) => result));
  const fresh = sum(all.map(({ newProofs = 0 }) => newProofs));
  const repaired = results.filter(({ status }) => status === "passed").length - fresh;
  const isCounted =
    all.every((evidence) => evidence.existing) &&
    !results.some(
      (result) =>
        "reason" in result && /^(outcomes-rewritten|needs-new-harness|red-test-silenced)$/.test(result.reason),
    );
  const [kept, lost, dropped] = (["kept", "lost", "dropped"] as const).map((key) =>
    sum(all.map((evidence) => evidence.existing?.[key] ?? 0)),
  ) as [number, number, number];
  const isSound = lost > 0 || !results.some(({ status }) => status === "failed");
  return (
    [proofs(fresh, "new"), proofs(repaired, "existing"), isCounted && isSound && existing(kept, lost, dropped)]
      .filter(Boolean)
      .join(" ") || undefined
  );
}
