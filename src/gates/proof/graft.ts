import type { StaticTest } from "../../languages/syntax.js";

/** A test of one version of a file, and the lines of the other version whose place it takes. It may take none. */
export interface Graft {
  test: StaticTest;
  line: number;
  endLine: number;
}

/** `text` with tests out of `donor`, and the line on which each now starts. Of two that overlap, the outer goes in. */
export function grafted(
  text: string,
  donor: string,
  grafts: readonly Graft[],
): { text: string; starts: Map<StaticTest, number> } {
  const [lines, donorLines] = [text.split("\n"), donor.split("\n")];
  const starts = new Map<StaticTest, number>();
  let [result, copied] = [[] as string[], 0];
  for (const { test, line, endLine } of grafts.toSorted((a, b) => a.line - b.line || a.test.line - b.test.line)) {
    if (line <= copied) continue;
    result = result.concat(lines.slice(copied, line - 1));
    starts.set(test, result.length + 1);
    result = result.concat(donorLines.slice(test.line - 1, test.endLine));
    copied = endLine;
  }
  return { text: result.concat(lines.slice(copied)).join("\n"), starts };
}
