// Cases that a test goes through within its own body have no results of their own. Only the diff shows that one is gone.
import pMap from "p-map";
import { hunksOf, partsOf, wordsIn } from "../../../change/line-edits.js";
import type { Outline, StaticTest } from "../../../languages/syntax.js";
import { isCode } from "../../../languages/syntaxes.js";
import { without } from "../../../support/lists.js";
import { type FileVersions, textsOf } from "../../../test-changes/file-versions.js";
import type { ChangeParts } from "../change-parts.js";

const LOOPS = /^(for|while|forEach|map|every|all)$/;
const SNAPSHOT = /snap|\.ambr$/;

/** The tests' data files that are deleted, or of which some part only loses words. */
export async function shrunkDataOf({ codebase, tests }: ChangeParts): Promise<string[]> {
  const files = codebase.files.filter(
    ({ path, status }) => status !== "added" && tests.includes(path) && !isCode(path) && !SNAPSHOT.test(path),
  );
  const shrunk = await pMap(
    files,
    async (file) => {
      const [before = "", after = ""] = await textsOf(codebase, file);
      const shrinks = hunksOf(before, after)
        .flatMap(partsOf)
        .some(({ removed, added }) => onlyLoses(wordsIn(removed.join("\n")), wordsIn(added.join("\n"))));
      return shrinks ? [file.path] : [];
    },
    { concurrency: 16 },
  );
  return shrunk.flat();
}

function onlyLoses(before: readonly string[], after: readonly string[]): boolean {
  return after.length < before.length && without(after, before, String).length === 0;
}

/** The file from which a test that loops has lost rows, if there is one. */
export function fileOfLostRows(
  old: StaticTest,
  successor: StaticTest,
  { path, before, after }: FileVersions,
  shrunkData: readonly string[],
): string | undefined {
  if (![old, successor].every(({ tokens }) => tokens.some(({ text }) => LOOPS.test(text)))) return undefined;
  const literalsFor = (test: StaticTest, { tokens, tests }: Outline): string[] => {
    const inTests = new Set(
      tests.flatMap(({ line, endLine }) => Array.from({ length: endLine - line + 1 }, (_, n) => line + n)),
    );
    const own = [...tokens.filter(({ line }) => !inTests.has(line)), ...test.tokens];
    return own.flatMap(({ kind, text }) => (kind === "literal" ? text : []));
  };
  const [first, second] = [literalsFor(old, before), literalsFor(successor, after)];
  return first.length > second.length + 1 && onlyLoses(first, second) ? path : shrunkData[0];
}
