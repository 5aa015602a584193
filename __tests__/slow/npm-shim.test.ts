import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { NPM_RECORDER, NPM_SHIM } from "../../src/project/npm-shim.js";
import { folderWith, writeFiles } from "../support/files.js";

const NPM = spawnSync("sh", ["-c", "command -v npm"], { encoding: "utf8" }).stdout.trim();

/** A workspace whose real npm counts its starts. */
function workspace(scripts, more = {}) {
  const root = folderWith({
    "tools/npm/npm": NPM_SHIM,
    "tools/npm/npm-recorder": NPM_RECORDER,
    "counting-npm": `#!/bin/sh\necho >>"\${0%/*}/starts"\nexec ${NPM} "$@"\n`,
    starts: "",
    "build/package.json": JSON.stringify({ name: "app", version: "1.2.3", config: { who: "it's $HOME" }, scripts }),
    "build/node_modules/.bin/own": '#!/bin/sh\necho own "$@"\n',
    ...more,
  });
  writeFiles(root, { "tools/npm/npm.path": `${join(root, "counting-npm")}\n` });
  for (const path of ["tools/npm/npm", "tools/npm/npm-recorder", "counting-npm", "build/node_modules/.bin/own"])
    chmodSync(join(root, path), 0o755);
  const run = (command, tools = [join(root, "tools/npm")]) => {
    const PATH = [...tools, dirname(process.execPath), process.env.PATH].join(":");
    const env = { PATH, HOME: root, RUNPROOF_RESULTS: root, npm_config_update_notifier: "false" };
    const { status, stdout } = spawnSync("sh", ["-c", command], { cwd: join(root, "build"), env, encoding: "utf8" });
    return { status, lines: stdout.split("\n").filter((line) => line !== "" && !line.startsWith("> ")) };
  };
  return { root, run, starts: () => readFileSync(join(root, "starts"), "utf8").length };
}

describe("the stand-in for npm", () => {
  test.each([
    [
      "hooks and variables",
      "npm test",
      {
        pretest: "echo $npm_lifecycle_event",
        test: 'own "$npm_package_config_who" $npm_package_version',
        posttest: "echo 'a  b'",
      },
      1,
    ],
    ["arguments", "npm run unit -- --only 'a b'", { unit: "printf '%s\\n'" }, 1],
    [
      "a script within another",
      "npm run test",
      { test: "npm run unit && echo after", unit: "own $npm_lifecycle_event" },
      2,
    ],
    [
      "settings that an outer script gives",
      "npm test",
      {
        test: "npm run outer --mode=a && npm run outer --mode=b",
        outer: "npm run unit",
        unit: "echo $npm_config_mode",
      },
      7,
    ],
    [
      "a signal",
      "npm test & while [ ! -s id ]; do sleep 0.05; done; kill $!; wait; sleep 0.1; kill -0 $(cat id) || echo ended; rm id",
      { test: "echo $$ >id; exec sleep 5" },
      1,
    ],
    ["a failure, which ends the rest", "npm test", { test: "echo one; exit 3", posttest: "echo never" }, 1],
  ])("gives what npm does for %s, and starts it only the first time", (_name, command, scripts, starts) => {
    const own = workspace(scripts);
    const real = own.run(command, []);
    expect(real.lines).not.toEqual([]);
    expect([own.run(command), own.run(command)]).toEqual([real, real]);
    expect(own.starts()).toBe(starts);
  });

  test("asks again where the manifest is another", () => {
    const { root, run } = workspace({ test: "echo old" });
    run("npm test");
    writeFiles(root, { "build/package.json": JSON.stringify({ scripts: { test: "echo new" } }) });
    expect(run("npm test").lines).toEqual(["new"]);
  });

  test.each([
    ["a script that is missing", "npm run other", {}, { status: 1, lines: [] }],
    ["another command", "npm pkg get name", {}, { status: 0, lines: [expect.stringContaining("app")] }],
    ["a shell of the project's", "npm test", { "build/.npmrc": "script-shell=bash\n" }, { status: 0, lines: ["bash"] }],
    ["a shell of the user's", "npm test", { ".npmrc": "script-shell=bash\n" }, { status: 0, lines: ["bash"] }],
  ])("leaves %s to npm", (_name, command, files, expected) => {
    expect(workspace({ test: 'echo "${BASH_VERSION:+bash}"' }, files).run(command)).toEqual(expected);
  });
});
