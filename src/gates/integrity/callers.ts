import pMap from "p-map";
import { readText } from "../../change/line-diff.js";
import { roleOf } from "../../change/roles.js";
import type { StaticTest } from "../../languages/syntax.js";
import { hasSyntax, roughOutlineOf } from "../../languages/syntaxes.js";
import { memoize, once } from "../../support/memoize.js";
import type { Tree } from "../../support/tree.js";

const MAX_FILES_SEARCHED = 2000;
const MAX_FILES_PARSED = 200;

/** Finds a tree's tests by the functions that they call. No file is parsed twice, or without need. */
export class Callers {
  constructor(private readonly tree: Tree) {}

  readonly of = memoize(async (name: string): Promise<StaticTest[]> => {
    const files = (await this.files()).filter(({ text }) => text.includes(`${name}(`)).slice(0, MAX_FILES_PARSED);
    const outlines = await Promise.all(files.map(({ outline }) => outline()));
    return outlines.flatMap((outline) => outline?.tests.filter(({ calls }) => calls.has(name)) ?? []);
  });

  private readonly files = once(async () => {
    const paths = (await this.tree.list()).filter((path) => roleOf(path) === "test" && hasSyntax(path));
    const read = async (path: string) => {
      const text = (await readText(this.tree, path)) ?? "";
      return { text, outline: once(() => roughOutlineOf(path, text)) };
    };
    return pMap(paths.slice(0, MAX_FILES_SEARCHED), read, { concurrency: 64 });
  });
}
