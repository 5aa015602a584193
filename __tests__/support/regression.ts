import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "./files.js";
import { checkProject, manifest, nodeTest, unitTest } from "./projects.js";

export const gates = ["project-tests", "proof", "regression"];
export const NODE = { "package.json": manifest("node --test") };

export async function judge(options) {
  const report = await checkProject({ gates, ...options });
  const { checks, warnings } = report.gates.find(({ gate }) => gate === "regression");
  const said = warnings.map(({ file, line, message }) => `${file}:${line} ${message}`);
  return { report, warnings, said, told: checks.map(({ status, message }) => `${status}: ${message}`) };
}

/** Pastes a finding's test, and runs the suite on the change and then on the base. */
export function withPasted({ report, warnings: [{ test: source }] }, file, command, indent = "") {
  const cwd = folderWith();
  cpSync(report.cwd, cwd, { recursive: true });
  appendFileSync(join(cwd, file), `\n${source.replace(/^/gm, indent)}\n`);
  const run = () => spawnSync("sh", ["-c", command], { cwd, env: { PATH: process.env.PATH } }).status === 0;
  const onChange = run();
  spawnSync("git", ["checkout", "main", "--", ".", `:!${file}`], { cwd });
  return { onChange, onBase: run() };
}

export const script = (before, after, tests, newTests = "") => {
  const file = (body) => nodeTest(`const lib = require("../lib.js");\n${body}`);
  return {
    base: { ...NODE, "lib.js": before, "test/lib.test.js": file(tests) },
    head: { "lib.js": after, "test/lib.test.js": file(tests + newTests) },
  };
};

export const PASTES = { onChange: false, onBase: true };
export const inNode = (found) => withPasted(found, "test/lib.test.js", "node --test");
export const inPython = (found) => withPasted(found, "test_lib.py", "python3 -B -m unittest", "    ");
export const python = (before, after, tests) => ({
  setup: "true",
  base: { "lib.py": before, "test_lib.py": unitTest(tests, "\nimport lib\nfrom unittest import mock") },
  head: { "lib.py": after },
});
