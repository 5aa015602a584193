import fs = require("node:fs");
import nodeModule = require("node:module");
import path = require("node:path");

const ROOT = path.dirname(__dirname);

/** Has this process read each probed file as it was written. A linter would complain of the probes. */
export = function hideProbes(): void {
  const originalOf = (given: unknown): unknown => {
    const inBuild = typeof given === "string" ? path.relative(path.join(ROOT, "build"), given) : "..";
    const original = path.join(ROOT, "results/unprobed", inBuild);
    const isProbed = !inBuild.startsWith("..") && fs.statSync(original, { throwIfNoEntry: false })?.isFile();
    return isProbed ? original : given;
  };
  for (const [owner, name] of [
    [fs, "readFileSync"],
    [fs, "readFile"],
    [fs.promises, "readFile"],
  ] as const) {
    const read = Reflect.get(owner, name) as (...args: unknown[]) => unknown;
    Reflect.set(owner, name, (file: unknown, ...rest: unknown[]) => read(originalOf(file), ...rest));
  }
  nodeModule.syncBuiltinESMExports();
};
