// Which statements a change writes. They are compared by their tokens, so layout, types and comments change none.
import { isDeepStrictEqual } from "node:util";
import { diffArrays } from "diff/lib/diff/array.js";
import { diffLines } from "../../change/line-diff.js";
import { type CodeMap, ownTokens, type Point } from "../../languages/probes/code-map.js";
import { without } from "../../support/lists.js";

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

interface Keyed {
  point: Point;
  key: string;
  lines: number[];
}

export interface ChangedPoint {
  point: Point;
  /** Those of its lines that the change writes. There is at least one. */
  lines: number[];
}

function keyedPoints(version: Version | undefined): Keyed[] {
  return [...(version ? ownTokens(version.map) : [])].flatMap(([point, tokens]) => {
    const lines = [...new Set(tokens.map(({ line }) => line))];
    return lines.length === 0 ? [] : { point: point as Point, key: tokens.map(({ text }) => text).join(" "), lines };
  });
}

function differences(before: Keyed[], after: Keyed[]): { removed: Keyed[]; added: Keyed[] } {
  const comparator = (first: Keyed, second: Keyed): boolean => first.key === second.key;
  const runs = diffArrays(before, after, { comparator, maxEditLength: MAX_EDITS });
  if (runs === undefined) return { removed: before, added: after };
  return {
    removed: runs.flatMap(({ removed, value }) => (removed ? value : [])),
    added: runs.flatMap(({ added, value }) => (added ? value : [])),
  };
}

/** Whether functions go to other files, and every function stays as it was. */
export function onlyMovesFunctions(files: readonly Versions[]): boolean {
  const functionsIn = (version: Version | undefined): string[] => {
    const bodies = new Map<string, string>();
    for (const { point, key } of keyedPoints(version))
      if (point.routine !== undefined)
        bodies.set(point.routine, `${bodies.get(point.routine) ?? point.routine}\n${key}`);
    return [...bodies.values()].sort();
  };
  const [before, after] = [files.map((file) => functionsIn(file.before)), files.map((file) => functionsIn(file.after))];
  return !isDeepStrictEqual(before, after) && isDeepStrictEqual(before.flat().sort(), after.flat().sort());
}

/** For each file, in order. A statement that leaves one place and turns up in another has only moved. */
export function changedPointsOf(files: readonly Versions[]): ChangedPoint[][] {
  const sides = files.map(({ before, after }) => {
    const origins = before && after ? diffLines(before.text, after.text).origins : [];
    return { ...differences(keyedPoints(before), keyedPoints(after)), origins };
  });
  const all = (side: "added" | "removed"): Keyed[] => sides.flatMap((each) => each[side]);
  const written = new Set(without(all("added"), all("removed"), ({ key }) => key));
  return sides.map(({ added, origins }) =>
    added
      .filter((keyed) => written.has(keyed))
      .map(({ point, lines }) => {
        const fresh = lines.filter((line) => origins[line - 1] === undefined);
        return { point, lines: fresh.length > 0 ? fresh : lines.slice(0, 1) };
      }),
  );
}
