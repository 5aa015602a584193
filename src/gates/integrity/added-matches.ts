import { matchesIn } from "../../languages/syntax.js";
import { conventionsOf } from "../../languages/syntaxes.js";
import { without } from "../../support/lists.js";
import type { FileVersions } from "../../test-changes/file-versions.js";

/** The lines on which a change adds a match of one of its language's patterns. */
export function linesGaining(kind: "equalsAnything" | "swallowsAll" | "chance", versions: FileVersions): number[] {
  const pattern = conventionsOf(versions.path)?.[kind];
  if (pattern === undefined) return [];
  const [before, after] = [matchesIn(versions.before.tokens, pattern), matchesIn(versions.after.tokens, pattern)];
  return without(after, before, ({ match }) => match[0]).map(({ line }) => line);
}
