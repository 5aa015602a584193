// Times the `mutation` gate against Stryker or mutmut, on the lines that real commits changed. Both run in Docker.
import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { trustFlags } from "./commits.js";
import { printRow, printTable } from "./table.js";
import { compare, median, succeed } from "./timing.js";

const CLI = join(import.meta.dirname, "../../dist/cli.js");

/** Prints the names that mutmut gives to the mutants of each function which holds a changed line. */
const CHANGED_FUNCTIONS = `
import ast, json, sys
for file, first, last in json.loads(sys.argv[1]):
    module = file.removeprefix("src/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    for top in ast.parse(open(file).read()).body:
        prefix, nodes = (f"xǁ{top.name}ǁ", top.body) if isinstance(top, ast.ClassDef) else ("x_", [top])
        for node in nodes:
            if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)) and node.lineno <= last and first <= node.end_lineno:
                print(f"{module}.{prefix}{node.name}__mutmut_*")
`;

/** `configure` returns the command to time. `results` is what a run keeps, and `statuses` has one for each mutant. */
const PEERS = {
  stryker: {
    aim: 0.5,
    install: ({ runner }) => `npm install --no-audit @stryker-mutator/core@9 @stryker-mutator/${runner}-runner@9`,
    results: "reports",
    configure(cwd, { runner, settings }, hunks, { jobs }) {
      const mutate = hunks.map(([file, first, last]) => `${file}:${first}-${last}`);
      const config = { testRunner: runner, coverageAnalysis: "perTest", concurrency: jobs, reporters: ["json"] };
      writeFileSync(join(cwd, "stryker.bench.json"), JSON.stringify({ ...config, ...settings, mutate }));
      return ["node_modules/.bin/stryker", "run", "stryker.bench.json"];
    },
    statuses(cwd) {
      const { files } = JSON.parse(readFileSync(join(cwd, "reports/mutation/mutation.json"), "utf8"));
      return Object.values(files).flatMap(({ mutants }) => mutants.map(({ status }) => status));
    },
  },
  mutmut: {
    aim: 0.2,
    install: () => ".venv/bin/pip install 'mutmut==3.*'",
    results: "mutants",
    async configure(cwd, row, hunks, { jobs }) {
      const settings = { source_paths: row.sources, only_mutate: [...new Set(hunks.map(([file]) => file))] };
      const lines = Object.entries({ ...settings, ...row.settings }).map(
        ([name, value]) => `${name} = ${JSON.stringify(value)}\n`,
      );
      appendFileSync(join(cwd, "pyproject.toml"), `\n[tool.mutmut]\n${lines.join("")}`);
      const { stdout } = await inDocker(cwd, row, ["python3", "-c", CHANGED_FUNCTIONS, JSON.stringify(hunks)]);
      if (stdout === "") throw new Error("No function was changed.");
      return [".venv/bin/mutmut", "run", "--max-children", String(jobs), ...new Set(stdout.trim().split("\n"))];
    },
    statuses(_cwd, stdout) {
      const names = { "🎉": "Killed", "🙁": "Survived", "🫥": "NoCoverage", "⏰": "Timeout" };
      return [...stdout.matchAll(/^(\S+) \S+__mutmut_\d+$/gm)].map(([, mark]) => names[mark] ?? mark);
    },
  },
};

/** The checkout keeps its path, since a virtual environment records it. */
function inDocker(cwd, { image, env }, command, flags = ["--network", "none"]) {
  const variables = Object.entries({ CI: "true", HOME: "/tmp", ...env }).map((pair) => `--env=${pair.join("=")}`);
  const place = ["--user", `${process.getuid()}:${process.getgid()}`, "--volume", `${cwd}:${cwd}`, "--workdir", cwd];
  return succeed(["docker", "run", "--rm", ...place, ...variables, ...flags, image, ...command]);
}

async function checkOut(cwd, row, install, { setupNetwork = "bridge" }) {
  execFileSync("git", ["clone", "--quiet", "--no-checkout", row.repository, cwd]);
  execFileSync("git", ["checkout", "--quiet", row.commit], { cwd });
  appendFileSync(join(cwd, ".git/info/exclude"), "node_modules\n.venv\n");
  await inDocker(cwd, row, ["sh", "-c", install], ["--network", setupNetwork, ...trustFlags()]);
  return cwd;
}

/** Each run of added lines, as [file, first line, last line]. */
function hunksOf(cwd, sources) {
  const git = (...args) => execFileSync("git", ["diff", "HEAD^", "HEAD", ...args], { cwd, encoding: "utf8" });
  const files = git("--name-only", "--", ...sources).match(/.+/g) ?? [];
  return files.flatMap((file) =>
    [...git("--unified=0", "--", file).matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))?/gm)]
      .map(([, first, count = 1]) => [file, Number(first), Number(first) + Number(count) - 1])
      .filter(([, first, last]) => first <= last),
  );
}

export async function preparePeer(row, options) {
  const peer = PEERS[row.peer];
  const install = `${row.install} && ${peer.install(row)}`;
  const cwd = await checkOut(join(options.scratch, `${row.commit}-peer`), row, install, options);
  const command = await peer.configure(cwd, row, hunksOf(cwd, row.sources), options);
  return async () => {
    rmSync(join(cwd, peer.results), { recursive: true, force: true });
    const { ms, stdout } = await inDocker(cwd, row, command);
    const statuses = peer.statuses(cwd, stdout);
    if (statuses.length === 0) throw new Error(`${row.peer} made no mutant.`);
    const counts = [...new Set(statuses)].map((status) => `${statuses.filter((s) => s === status).length} ${status}`);
    return { ms, message: `${statuses.length}: ${counts.join(", ")}` };
  };
}

async function prepareOurs(row, options) {
  const cwd = await checkOut(join(options.scratch, row.commit), row, row.install, options);
  // An install may write a lock file, which is no part of the change.
  execFileSync("sh", ["-c", "git checkout --quiet --force && git clean --quiet --force"], { cwd });
  const command = [
    ...[process.execPath, CLI, "--base", "HEAD^", "--gates", "project-tests,mutation", "--format", "json"],
    ...["--sandbox", "docker", "--image", row.image, "--setup", "reuse", "--jobs", String(options.jobs)],
    ...(options.setupNetwork ? ["--setup-network", options.setupNetwork] : []),
    ...(row.test ? ["--test-command", row.test] : []),
  ];
  return async () => {
    const { ms, stdout } = await succeed(command, { cwd });
    const { checks, warnings, message, durationMs } = JSON.parse(stdout).gates.find(({ gate }) => gate === "mutation");
    if (warnings.length === 0 && !checks.some(({ status }) => status === "passed"))
      throw new Error(`The mutation gate settled no mutant: ${message}`);
    return { ms: durationMs, wholeMs: ms, message };
  };
}

/**
 * Each line of `file` has a `repository` on disk, a `commit`, its `sources` folders, an `image`, an `install` command that
 * fills node_modules or .venv, and the `peer`. Stryker also needs a `runner`. Runproof's `test` command, and the peer's
 * `settings` and `env`, are optional.
 */
export async function measureMutation(file, options) {
  printTable("Mutation", [
    ...["Commit", "Peer", "The gate, s", "The whole run, s", "The peer, s", "Ratio", "Ratio of the whole run", "Aim"],
    ...["Our verdict", "The peer's mutants"],
  ]);
  for (const line of readFileSync(file, "utf8").trim().split("\n")) {
    const row = JSON.parse(line);
    const { aim } = PEERS[row.peer];
    const names = [`${basename(row.repository)} ${row.commit}`, row.peer];
    try {
      const results = await compare(await prepareOurs(row, options), await preparePeer(row, options), options.rounds);
      const seconds = (side, time) => (median(results.map((result) => result[side][time])) / 1000).toFixed(1);
      const ratio = (time) => median(results.map(({ ours, baseline }) => ours[time] / baseline.ms));
      printRow([
        ...names,
        ...[seconds("ours", "ms"), seconds("ours", "wholeMs"), seconds("baseline", "ms")],
        ...[ratio("ms").toFixed(2), ratio("wholeMs").toFixed(2), ratio("ms") <= aim ? aim : `${aim}, missed`],
        ...[results[0].ours.message, results[0].baseline.message],
      ]);
    } catch (error) {
      printRow([...names, "not measured", "", "", "", "", aim, "", ""]);
      console.error(error.message);
      process.exitCode = 1;
    }
  }
}
