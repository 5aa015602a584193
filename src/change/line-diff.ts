import { diffArrays } from "diff/lib/diff/array.js";
import { decodeText } from "../support/decode.js";
import type { Tree } from "../support/tree.js";

export interface LineDiff {
  /** For each line of the new text, its number in the old text; undefined for an added line. */
  origins: (number | undefined)[];
  /** The lines of the new text just after which something was removed. */
  removedAfter: Set<number>;
}

// Beyond this many edits the diff gets slow. All lines then count as added, which judges more and never less.
const MAX_EDITS = 4000;

/** Computed here and not by git, whose attributes let a change hide its own lines. */
export function diffLines(before: string, after: string): LineDiff {
  const [oldLines, newLines] = [before, after].map((text) => text.split(/\r\n?|\n/)) as [string[], string[]];
  const runs = diffArrays(oldLines, newLines, { maxEditLength: MAX_EDITS });
  const diff: LineDiff = { origins: runs ? [] : newLines.map(() => undefined), removedAfter: new Set() };
  let oldLine = 1;
  for (const { added, removed, count } of runs ?? []) {
    if (removed) diff.removedAfter.add(diff.origins.length);
    else for (let step = 0; step < count; step++) diff.origins.push(added ? undefined : oldLine + step);
    if (!added) oldLine += count;
  }
  return diff;
}

export async function readText(tree: Tree | undefined, path: string | undefined): Promise<string | undefined> {
  const bytes = path === undefined ? undefined : await tree?.read(path);
  return bytes && decodeText(bytes);
}
