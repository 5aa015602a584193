import { sum } from "../../support/lists.js";
import { plural } from "../../support/words.js";
import type { Tally } from "./part.js";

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
export function leadOf(all: readonly Tally[]): string | undefined {
  const fresh = sum(all.map(({ newProofs }) => newProofs));
  const repaired = sum(all.map((tally) => tally.proofs)) - fresh;
  const isCounted = all.every((tally) => tally.existing);
  const [kept, lost, dropped] = (["kept", "lost", "dropped"] as const).map((key) =>
    sum(all.map((tally) => tally.existing?.[key] ?? 0)),
  ) as [number, number, number];
  const isSound = lost > 0 || !all.some(({ hasFailure }) => hasFailure);
  return (
    [proofs(fresh, "new"), proofs(repaired, "existing"), isCounted && isSound && existing(kept, lost, dropped)]
      .filter(Boolean)
      .join(" ") || undefined
  );
}
