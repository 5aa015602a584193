// One cause is said once, however many tests it touches.
import { hasCause } from "../../../languages/syntaxes.js";
import { groupedBy } from "../../../support/lists.js";
import { firstLine, plural } from "../../../support/words.js";
import { listOf } from "../../../test-changes/describe.js";
import type { Note } from "../../note.js";
import type { OldTestFacts } from "./facts.js";

/** Of warnings that say the same, each with other evidence. The rest are listed under the last. */
const MAX_ALIKE = 4;

export interface CausedNote extends Note {
  cause?: string;
}

/** What may have broken many tests alike: an error, snapshots, or what a file's untouched tests have in common. */
export function sharedCauseOf({ test, throws, isUntouched }: OldTestFacts): string | undefined {
  if (hasCause(test.message, "snapshot")) return "snapshots";
  if (throws) return firstLine(test.message);
  return isUntouched ? test.file : undefined;
}

type Group = [CausedNote, ...CausedNote[]];

const sayingOf = ({ result }: Note): string => `${result.status} ${firstLine(result.message)}`;

/** A failure keeps its own line. The cases of one table share theirs. */
function causeOf(note: CausedNote): string {
  const { at, name, cause, result } = note;
  if (result.status === "warning" && result.reason === "left-with-feature") return sayingOf(note);
  const where = result.status === "warning" && cause !== undefined ? cause : [at?.file, at?.line ?? name];
  return JSON.stringify([sayingOf(note), where]);
}

function joinGroup([{ name, at, result }, ...others]: Group): Note {
  if (others.length === 0) return { name, at, result };
  const more = `The same goes for ${plural(others.length, "more test")}:\n${listOf(others.map((other) => other.name))}`;
  return { name, at, result: { ...result, message: `${result.message}\n${more}` } };
}

export function condensed(notes: readonly CausedNote[]): Note[] {
  const alike = groupedBy(groupedBy(notes, causeOf).values(), ([first]) => sayingOf(first));
  return [...alike.values()].flatMap((groups) => {
    const isLong = groups.length > MAX_ALIKE && groups[0][0].result.status === "warning";
    const kept = isLong ? [...groups.slice(0, MAX_ALIKE - 1), groups.slice(MAX_ALIKE - 1).flat() as Group] : groups;
    return kept.map(joinGroup);
  });
}
