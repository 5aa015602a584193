import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { printRow, printTable } from "./table.js";
import { compare, median, succeed } from "./timing.js";
import {
  writeApplication,
  writeBlocks,
  writeBusySuite,
  writeFiles,
  writeModules,
  writeProject,
  writeRepository,
  writeSmallFix,
} from "./workloads.js";

const CLI = join(import.meta.dirname, "../../dist/cli.js");
const REPORT_PEAK = `--import=data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))`;

/** Runs the CLI as a user would. Only a run with the expected verdict is a measurement. */
async function runproof(cwd, args, { image, jobs, setupNetwork }, { status = "passed", nodeFlags = [] } = {}) {
  const flags = ["--image", image, "--jobs", String(jobs), ...(setupNetwork ? ["--setup-network", setupNetwork] : [])];
  const command = [process.execPath, ...nodeFlags, CLI, ...args, ...flags, "--format", "json", "--fail-on", "never"];
  const result = await succeed(command, { cwd });
  const report = JSON.parse(result.stdout);
  if (report.status !== status) throw new Error(`Runproof gave ${report.status}: ${report.message}`);
  if (report.sandboxes.some(({ isolated }) => !isolated)) throw new Error(report.notices.join(" "));
  return result;
}

function inParallel(cwd, lines, { jobs }) {
  return succeed(["xargs", "-P", String(jobs), "-L", "1", ...lines.prefix], { cwd, input: lines.each.join("\n") });
}

/** An empty environment's Python, since a version manager's shim or a package's hook would slow the baseline down. */
function bare(cwd, blocks, options) {
  execFileSync("python3", ["-m", "venv", "--without-pip", "venv"], { cwd });
  const python = join(cwd, "venv/bin/python");
  const each = blocks.map(({ tag, file }) => `"${tag === "py" ? python : process.execPath}" ${file}`);
  return () => inParallel(cwd, { prefix: ["env"], each }, options);
}

function blocksIn(sandbox, count, tags, baseline) {
  return (cwd, options) => ({
    baseline: baseline(cwd, writeBlocks(cwd, count, tags), options),
    ours: () => runproof(cwd, ["responses.jsonl", "--sandbox", sandbox], options),
  });
}

function containerEach(cwd, blocks, options) {
  const prefix = ["docker", "run", "--rm", "--network", "none", "--volume", `${cwd}:/blocks:ro`, options.image];
  const each = blocks.map(({ tag, file }) => `${tag === "py" ? "python3" : "node"} /blocks/${file}`);
  return () => inParallel(cwd, { prefix, each }, options);
}

function coldDeno(cwd, _blocks, { jobs, scratch }) {
  const env = () => ({
    ...process.env,
    DENO_DIR: mkdtempSync(join(scratch, "deno-")),
    DENO_JOBS: String(jobs),
    DENO_NO_UPDATE_CHECK: "1",
  });
  return () => succeed(["deno", "test", "--doc", "--parallel", "doc.md"], { cwd, env: env() });
}

function nothingToRun(cwd, options) {
  writeRepository(cwd, { "README.md": "# App\n", "a.js": "" }, { "README.md": "# App\n\nIt is small.\n" });
  return {
    baseline: () => succeed([process.execPath, "-e", "0"]),
    ours: () => runproof(cwd, ["--base", "main"], options, { status: "skipped" }),
    roundsFactor: 10,
  };
}

function suiteIn(sandbox) {
  return (cwd, options) => {
    execFileSync("npm", ["ci", "--no-audit"], { cwd: writeProject(cwd) });
    // The copy of what is installed counts against us.
    const args = ["--base", "main", "--gates", "project-tests", "--setup", "reuse", "--sandbox", sandbox];
    return { baseline: () => succeed(["npm", "test"], { cwd }), ours: () => runproof(cwd, args, options) };
  };
}

function fixIn(sandbox) {
  return (cwd, options) => {
    writeProject(cwd);
    const baseline = () => {
      // As on a fresh runner, and as in the sandbox, npm has no cache.
      rmSync(join(cwd, "node_modules"), { recursive: true, force: true });
      const env = { ...process.env, npm_config_cache: mkdtempSync(join(options.scratch, "npm-")) };
      return succeed(["sh", "-c", "npm ci --no-audit --no-fund && npm test"], { cwd, env });
    };
    return { baseline, ours: () => runproof(cwd, ["--base", "main", "--sandbox", sandbox], options) };
  };
}

const TEST_GATES = ["--base", "main", "--gates", "project-tests,proof", "--sandbox", "docker"];

function failingChange(cwd, options) {
  const [passing, failing] = [writeProject(join(cwd, "passing")), writeProject(join(cwd, "failing"))];
  writeFiles(failing, { "src/clamp-1.js": "module.exports = (value) => value;\n" });
  return {
    baseline: () => runproof(passing, TEST_GATES, options),
    ours: () => runproof(failing, TEST_GATES, options, { status: "failed" }),
  };
}

/** Our side is the difference between two runs. */
function manyFiles(cwd, options) {
  const [few, many] = [0, 50_000].map((count) => writeSmallFix(join(cwd, String(count)), count));
  async function ours() {
    const [small, large] = [await runproof(few, TEST_GATES, options), await runproof(many, TEST_GATES, options)];
    return { ms: large.ms - small.ms };
  }
  const copy = (target) => succeed(["cp", "-R", "data", target], { cwd: many });
  return { ours, baseline: () => copy(mkdtempSync(join(options.scratch, "copy-"))) };
}

/** With a command that does nothing, a run is its setup. */
function warmCache(cwd, options) {
  writeApplication(cwd);
  const args = ["--base", "main", "--gates", "project-tests", "--sandbox", "docker", "--test-command", "true"];
  async function setUp(...flags) {
    const { stdout } = await runproof(cwd, [...args, ...flags], options, { status: "inconclusive" });
    return { ms: JSON.parse(stdout).gates[0].durationMs };
  }
  const cache = ["--cache-dir", join(options.scratch, "cache")];
  let warming;
  const ours = () => (warming ??= setUp(...cache)).then(() => setUp(...cache));
  return { ours, baseline: () => setUp() };
}

const imageFor = (language, { image }) => (language === "py" && image === "node:24" ? "python:3.13" : image);

function smokeIn(sandbox, language, altersCalls = false) {
  return (cwd, options) => {
    writeModules(cwd, language, altersCalls);
    const image = imageFor(language, options);
    const run = (gates) =>
      runproof(cwd, ["--base", "main", "--gates", gates, "--sandbox", sandbox], { ...options, image });
    async function ours() {
      const result = await run("project-tests,smoke");
      const { message } = JSON.parse(result.stdout).gates.at(-1);
      if (message !== "10 passed") throw new Error(`The smoke gate gave ${message}.`);
      return result;
    }
    return { baseline: () => run("project-tests"), ours };
  };
}

function coverageOf(language) {
  return (cwd, options) => {
    writeBusySuite(cwd, language);
    // An install on both sides would hide what the gate adds.
    const args = ["--base", "main", "--sandbox", "docker", "--setup", "reuse"];
    const run = (gates) =>
      runproof(cwd, [...args, "--gates", gates], { ...options, image: imageFor(language, options) });
    async function ours() {
      const result = await run("project-tests,coverage");
      const { status, message } = JSON.parse(result.stdout).gates.at(-1);
      if (status !== "passed") throw new Error(`The coverage gate gave ${message}.`);
      return result;
    }
    return { baseline: () => run("project-tests"), ours };
  };
}

const peakOf = (results) => `peak ${Math.ceil(Math.max(...results.map(({ ours }) => Number(ours.stderr))) / 1024)} MiB`;

/** One line changes in a function of so many lines, each of about 45 bytes. */
function reading(lines, baselineLines) {
  return (cwd, options) => {
    const sideOf = (count) => {
      const rows = Array.from({ length: count }, (_, n) => `  if (code === ${n}) return "label no. ${n}";\n`).join("");
      const file = (last) => ({ "label.js": `function label(code) {\n${rows}  return "${last}";\n}\n` });
      const folder = writeRepository(join(cwd, String(count)), file("unknown"), file("other"));
      const expected = { status: "skipped", nodeFlags: [REPORT_PEAK] };
      return () => runproof(folder, ["--base", "main", "--gates", "integrity"], options, expected);
    };
    return { ours: sideOf(lines), baseline: sideOf(baselineLines), remark: peakOf };
  };
}

function largeBatch(cwd, options) {
  const batchOf = (count) => {
    const folder = join(cwd, String(count));
    writeBlocks(folder, count, ["py", "py", "py", "py", "js"]);
    return () => runproof(folder, ["responses.jsonl", "--sandbox", "docker"], options, { nodeFlags: [REPORT_PEAK] });
  };
  return { baseline: batchOf(1000), ours: batchOf(10_000), remark: peakOf };
}

// [the work, its baseline, the most that the ratio or the added seconds should be, how to set it up]
// prettier-ignore
const BENCHMARKS = {
  containers: ["200 small blocks, in Docker", "one `docker run --rm` each", 0.1, blocksIn("docker", 200, ["js", "py"], containerEach)],
  docker: ["200 small blocks, in Docker", "bare `node` and `python3`", 1.25, blocksIn("docker", 200, ["js", "py"], bare)],
  bubblewrap: ["200 small blocks, under bubblewrap", "bare `node` and `python3`", 1.25, blocksIn("local", 200, ["js", "py"], bare)],
  python: ["1,000 Python blocks, in Docker", "bare `python3`", 0.5, blocksIn("docker", 1000, ["py"], bare)],
  typescript: ["100 TypeScript blocks, checked and run, in Docker", "cold `deno test --doc --parallel`", 0.7, blocksIn("docker", 100, ["ts"], coldDeno)],
  nothing: ["A change with nothing to run", "`node -e 0`", 3, nothingToRun],
  suite: ["`project-tests`, 10 s and 45 MB, in Docker", "`npm test`", 1.15, suiteIn("docker")],
  "suite-local": ["The same, under bubblewrap", "`npm test`", 1.15, suiteIn("local")],
  fix: ["Every gate on a fix, with setup, in Docker", "`npm ci` and `npm test`", 1.5, fixIn("docker")],
  "fix-local": ["The same, under bubblewrap", "`npm ci` and `npm test`", 1.5, fixIn("local")],
  failing: ["`project-tests` and `proof` on a failing change, in Docker", "a passing one", 1.5, failingChange],
  files: ["What 50,000 more files add to them", "`cp -R` of those files", 3, manyFiles],
  cache: ["A setup with a warm `cache-dir`, in Docker", "a cold one", 0.25, warmCache],
  "smoke-ts": ["`smoke` on 10 TypeScript files, in Docker", "`project-tests` alone", { adds: 3 }, smokeIn("docker", "ts")],
  "smoke-py": ["`smoke` on 10 Python files, in Docker", "`project-tests` alone", { adds: 3 }, smokeIn("docker", "py")],
  "smoke-calls": ["The same, with new parameters", "`project-tests` alone", { adds: 3 }, smokeIn("docker", "py", true)],
  "coverage-js": ["`coverage` on 10 s of Node tests, in Docker", "`project-tests` alone", 1.1, coverageOf("js")],
  "coverage-py": ["`coverage` on 10 s of Python tests, in Docker", "`project-tests` alone", 1.1, coverageOf("py")],
  "long-function": ["`integrity` on a function of 3,000 lines", "one of 300", 10, reading(3000, 300)],
  "large-file": ["`integrity` on a file of 1 MB", "one of 12 KB", 2, reading(22_000, 300)],
  batch: ["10,000 responses, in Docker", "1,000 responses", 11, largeBatch],
};

export const SPEED_NAMES = Object.keys(BENCHMARKS);

export async function measureSpeed(names, options) {
  if (names.length > 0) printTable("Speed", ["Work", "Baseline", "Ours", "Baseline's", "Ratio (range)", "Aim"]);
  const certificates = process.env.NODE_EXTRA_CA_CERTS;
  for (const name of names) {
    // It triples the time that Node takes to start, which would flatter us. Only an install needs it.
    if (certificates && /^(suite|fix|failing|cache)/.test(name)) process.env.NODE_EXTRA_CA_CERTS = certificates;
    else delete process.env.NODE_EXTRA_CA_CERTS;
    const [work, baselineName, aim, setUp] = BENCHMARKS[name];
    const aimText = aim.adds ? `${aim.adds} s` : aim;
    try {
      const { ours, baseline, remark, roundsFactor = 1 } = setUp(join(options.scratch, name), options);
      const results = await compare(ours, baseline, options.rounds * roundsFactor);
      const ratios = results.map((result) => result.ours.ms / result.baseline.ms);
      const seconds = (side) => `${(median(results.map((result) => result[side].ms)) / 1000).toPrecision(3)} s`;
      const [ratio, low, high] = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map((value) =>
        value.toPrecision(3),
      );
      const added = median(results.map((result) => result.ours.ms - result.baseline.ms)) / 1000;
      const isMet = aim.adds ? added <= aim.adds : Number(ratio) <= aim;
      printRow([
        work,
        baselineName,
        [seconds("ours"), remark?.(results)].filter(Boolean).join(", "),
        seconds("baseline"),
        aim.adds ? `adds ${added.toPrecision(3)} s` : `${ratio} (${low} to ${high})`,
        isMet ? aimText : `${aimText}, missed`,
      ]);
    } catch (error) {
      printRow([work, baselineName, "not measured", "", "", aimText]);
      console.error(error.message);
      process.exitCode = 1;
    }
  }
}
