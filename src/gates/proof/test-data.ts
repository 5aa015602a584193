import { posix } from "node:path";
import { codeTextsOf } from "../../change/code-texts.js";
import type { FileRole } from "../../change/roles.js";
import { namesInPath } from "../../project/mentions.js";
import type { Tree } from "../../support/tree.js";

const DATA = /\.(txt|json[l5]?|ya?ml|toml|[ct]sv|xml|html|sql|in|out|expected)$/;
const HIDDEN = /(^|\/)\./;
const MAX_PATHS = 200;

/** Of some paths outside the tests' folders, the data that a test names, or names the folder of, and no source does. */
export async function dataOnlyTestsRead(tree: Tree, paths: readonly string[]): Promise<string[]> {
  const isNamedBy = async (role: FileRole, names: readonly string[]): Promise<boolean> =>
    [...(await codeTextsOf(tree, role)).values()].some((text) => names.some((name) => namesInPath(text, name)));
  const found: string[] = [];
  for (const path of paths.filter((each) => DATA.test(each) && !HIDDEN.test(each)).slice(0, MAX_PATHS)) {
    const { dir, base, name } = posix.parse(path);
    const names = dir === "" ? [base] : [base, posix.basename(dir)];
    if (!(await isNamedBy("test", names))) continue;
    // Tests name a folder of source to import from it.
    const isBesideSource = [...(await codeTextsOf(tree, "source")).keys()].some(
      (other) => posix.dirname(other) === dir,
    );
    const isForTests = !isBesideSource || (await isNamedBy("test", [base]));
    if (isForTests && !(await isNamedBy("source", [...(isBesideSource ? [base] : names), name]))) found.push(path);
  }
  return found;
}
