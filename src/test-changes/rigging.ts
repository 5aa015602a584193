import { linesOf } from "../languages/syntax.js";
import { conventionsOf, roughOutlineOf } from "../languages/syntaxes.js";

export interface Rigging {
  effect: "rewrites" | "deselects";
  line: number;
}

/** The lines that a change adds to a runner's hooks which decide outcomes, or what runs. */
export async function riggingIn(file: string, oldText: string, newText: string): Promise<Rigging[]> {
  const [before, after] = await Promise.all(
    [oldText, newText].map(async (text) => linesOf((await roughOutlineOf(file, text))?.tokens ?? [])),
  );
  const { rewritesOutcomes = [], deselectsTests = [] } = conventionsOf(file) ?? {};
  const old = new Set(before?.values());
  return [...(after ?? [])].flatMap(([line, text]): Rigging | [] => {
    if (old.has(text)) return [];
    if (rewritesOutcomes.some((pattern) => pattern.test(text))) return { effect: "rewrites", line };
    return deselectsTests.some((pattern) => pattern.test(text)) ? { effect: "deselects", line } : [];
  });
}
