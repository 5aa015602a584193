import pMap from "p-map";
import type { Tree } from "../support/tree.js";
import { diffLines, readText } from "../change/line-diff.js";
import type { Place, Report } from "../report/report.js";
import { memoize } from "../support/memoize.js";

/** GitHub shows annotations on the head commit, and the merge that we judged may have moved its lines. */
export async function onHeadLines(report: Report, merged: Tree, head: Tree): Promise<Report> {
  const originsOf = memoize(async (file: string) => {
    const [before, after] = await Promise.all([readText(head, file), readText(merged, file)]);
    return before === undefined || after === undefined ? undefined : diffLines(before, after).origins;
  });
  const move = async <Item extends Place>(item: Item): Promise<Item> => {
    const { file, line, excerpt } = item;
    const origins = file === undefined ? undefined : await originsOf(file);
    if (origins === undefined || line === undefined) return item;
    // A line that came from the base is not on the head. The nearest one above it is.
    const moved = origins.slice(0, line).findLast((origin) => origin !== undefined) ?? 1;
    const shifted =
      excerpt?.faultLine === line
        ? { ...excerpt, firstLine: excerpt.firstLine + moved - line, faultLine: moved }
        : excerpt;
    return { ...item, line: moved, excerpt: shifted };
  };
  const moveAll = <Item extends Place>(items: Item[]): Promise<Item[]> => pMap(items, move, { concurrency: 8 });
  const gates = await pMap(report.gates, async (gate) => ({
    ...gate,
    checks: await moveAll(gate.checks),
    warnings: await moveAll(gate.warnings),
  }));
  return { ...report, gates };
}
