// What kind of test file a path is. Whether it belongs to the tests at all is for `roleOf` to say.
import { roleOf } from "../change/roles.js";
import { conventionsOf, isCode } from "../languages/syntaxes.js";

const DATA_FOLDER = /(^|\/)(data|resources|assets|samples|inputs?|outputs?|expected|golden|corpus)\//i;

/** Tests or their helpers, in any language, and not their data. */
export function isTestCode(path: string): boolean {
  return roleOf(path) === "test" && isCode(path);
}

/** Whether its own name says that it holds tests, wherever it lies. */
export function isNamedAsTests(path: string): boolean {
  return /[._-](test|spec)\.\w+$|(^|\/)test_[^/]*\.py$/.test(path);
}

/** Code can be what tests read, and is then often broken on purpose. */
export function looksLikeData(path: string): boolean {
  const withinTests = path.replace(/^(.*\/)?(tests?|specs?|__tests__|e2e)\//i, "");
  return DATA_FOLDER.test(withinTests) && roleOf(path.replace(/.*\//, "")) !== "test";
}

/** Whether a runner finds it by default. */
export function isCollected(path: string): boolean {
  return conventionsOf(path)?.collected.test(path) ?? false;
}
