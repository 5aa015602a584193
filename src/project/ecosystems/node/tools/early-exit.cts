import fs = require("node:fs");

/** `node --test` reports a file that exits with 0 as a pass, however few of its tests have run. */
export = function onEarlyExit(observer: (error: Error) => void): void {
  const file = process.argv[1] ?? "";
  const exit = process.exit.bind(process);
  process.exit = (code = process.exitCode) => {
    const error = new Error("process.exit(0) was called before the tests had ended.");
    const caller = error.stack?.split("\n")[2] ?? "";
    // A script of plain assertions may well end with its own exit.
    const isOwnEnd = (): boolean =>
      caller.includes(file.slice(file.lastIndexOf("/"))) &&
      !/node:test|\bexit\(0?\)[^]*\b(assert|expect)\b/.test(fs.readFileSync(file, "utf8"));
    if (Number(code ?? 0) !== 0 || caller.includes("node:internal/test_runner") || isOwnEnd()) return exit(code);
    observer(error);
    return exit(1);
  };
};
