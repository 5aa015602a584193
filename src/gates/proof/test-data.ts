import { posix } from "node:path";
import pMap from "p-map";
import { readText } from "../../change/line-diff.js";
import { roleOf } from "../../change/roles.js";
import { hasSyntax } from "../../languages/syntaxes.js";
import { namesInPath } from "../../project/mentions.js";
import { memoize } from "../../support/memoize.js";
import type { Tree } from "../../support/tree.js";

const DATA = /\.(txt|json[l5]?|ya?ml|toml|[ct]sv|xml|html|sql|in|out|expected)$/;
const MAX_FILES_SEARCHED = 2000;
const MAX_PATHS = 200;

/** Of some paths outside the tests' folders, the data that a test names, or names the folder of, and no source does. */
export async function dataOnlyTestsRead(tree: Tree, paths: readonly string[]): Promise<string[]> {
  const textsOf = memoize(async (role: string) => {
    const files = (await tree.list()).filter((path) => roleOf(path) === role && hasSyntax(path));
    return pMap(files.slice(0, MAX_FILES_SEARCHED), async (path) => (await readText(tree, path)) ?? "", {
      concurrency: 64,
    });
  });
  const isNamedBy = memoize(async (key: string) => {
    const [role = "", name = ""] = key.split("/");
    return (await textsOf(role)).some((text) => namesInPath(text, name));
  });
  const found: string[] = [];
  for (const path of paths.filter((each) => DATA.test(each) && !/(^|\/)\./.test(each)).slice(0, MAX_PATHS)) {
    const [name, folder] = [posix.basename(path), posix.dirname(path)];
    const isBesideSource = (await tree.list()).some(
      (other) => posix.dirname(other) === folder && hasSyntax(other) && roleOf(other) === "source",
    );
    const names = folder === "." || isBesideSource ? [name] : [name, posix.basename(folder)];
    const isNamed = async (role: string, some: string[]): Promise<boolean> =>
      (await Promise.all(some.map((each) => isNamedBy(`${role}/${each}`)))).includes(true);
    if ((await isNamed("test", names)) && !(await isNamed("source", [...names, posix.parse(path).name])))
      found.push(path);
  }
  return found;
}
