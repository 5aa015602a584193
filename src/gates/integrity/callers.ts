import { codeTextsOf } from "../../change/code-texts.js";
import type { StaticTest } from "../../languages/syntax.js";
import { roughOutlineOf } from "../../languages/syntaxes.js";
import { memoize } from "../../support/memoize.js";
import type { Tree } from "../../support/tree.js";

const MAX_FILES_PARSED = 200;

/** Finds a tree's tests by the functions that they call. No file is parsed twice, or without need. */
export class Callers {
  constructor(private readonly tree: Tree) {}

  readonly of = memoize(async (name: string): Promise<StaticTest[]> => {
    const files = [...(await codeTextsOf(this.tree, "test"))].filter(([, text]) => text.includes(`${name}(`));
    const outlines = await Promise.all(files.slice(0, MAX_FILES_PARSED).map(([path]) => this.outlineOf(path)));
    return outlines.flatMap((outline) => outline?.tests.filter(({ calls }) => calls.has(name)) ?? []);
  });

  private readonly outlineOf = memoize(async (path: string) =>
    roughOutlineOf(path, (await codeTextsOf(this.tree, "test")).get(path) ?? ""),
  );
}
