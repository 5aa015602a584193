// Which statements a change writes. They are compared by their syntax, so layout, types and comments change none.
import { diffArrays } from "diff/lib/diff/array.js";
import { diffLines } from "../../change/line-diff.js";
import { bracketed } from "../../languages/groups.js";
import { type CodeMap, ownParts, type Point } from "../../languages/probes/code-map.js";
import { joined, type Token } from "../../languages/syntax.js";
import { without } from "../../support/lists.js";
import { memoizeWeakly } from "../../support/memoize.js";

/** Beyond this many, the comparison gets slow, and order is left aside. */
const MAX_EDITS = 2000;

export interface Version {
  text: string;
  encoding: "utf8" | "latin1";
  map: CodeMap;
}

export interface Versions {
  before?: Version;
  after?: Version;
}

/** A statement, with its own tokens. */
export interface Keyed {
  point: Point;
  tokens: Token[];
  key: string;
  /** Its key, with how the tokens are grouped. */
  syntax: string;
  lines: number[];
}

export interface ChangedPoint {
  point: Point;
  /** Those of its lines that the change writes. There is at least one. */
  lines: number[];
}

const keyedIn = memoizeWeakly((map: CodeMap): Keyed[] =>
  ownParts(map).flatMap(({ point, tokens, groups }) => {
    const lines = [...new Set(tokens.map(({ line }) => line))];
    return lines.length === 0 ? [] : { point, tokens, key: joined(tokens), syntax: bracketed(tokens, groups), lines };
  }),
);

export function keyedPoints(version: Version | undefined): Keyed[] {
  return version ? keyedIn(version.map) : [];
}

export const differences = memoizeWeakly((file: Versions): { removed: Keyed[]; added: Keyed[] } => {
  const [before, after] = [keyedPoints(file.before), keyedPoints(file.after)];
  const comparator = (first: Keyed, second: Keyed): boolean => first.syntax === second.syntax;
  const runs = diffArrays(before, after, { comparator, maxEditLength: MAX_EDITS });
  if (runs === undefined) return { removed: before, added: after };
  return {
    removed: runs.flatMap(({ removed, value }) => (removed ? value : [])),
    added: runs.flatMap(({ added, value }) => (added ? value : [])),
  };
});

/** For each file, in order. A statement that leaves one place and turns up in another has only moved. */
export function changedPointsOf(files: readonly Versions[]): ChangedPoint[][] {
  const sides = files.map((file) => {
    const { before, after } = file;
    const origins = before && after ? diffLines(before.text, after.text).origins : [];
    return { ...differences(file), origins };
  });
  const all = (side: "added" | "removed"): Keyed[] => sides.flatMap((each) => each[side]);
  const written = new Set(without(all("added"), all("removed"), ({ syntax }) => syntax));
  return sides.map(({ added, origins }) =>
    added
      .filter((keyed) => written.has(keyed))
      .map(({ point, lines }) => {
        const fresh = lines.filter((line) => origins[line - 1] === undefined);
        return { point, lines: fresh.length > 0 ? fresh : lines.slice(0, 1) };
      }),
  );
}
