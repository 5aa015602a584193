// Times real commits: every default gate, against the project's own install and test, both in Docker.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { printRow, printTable } from "./table.js";
import { compare, median, run, succeed } from "./timing.js";

const CLI = join(import.meta.dirname, "../../dist/cli.js");
const CERTIFICATE_VARIABLES = ["NODE_EXTRA_CA_CERTS", "PIP_CERT", "REQUESTS_CA_BUNDLE", "SSL_CERT_FILE"];

/** Docker's flags that let an install trust the host's certificate authorities. */
export function trustFlags() {
  const authorities = process.env.NODE_EXTRA_CA_CERTS;
  const variables = CERTIFICATE_VARIABLES.flatMap((name) => ["--env", `${name}=/ca.pem`]);
  return authorities ? ["--volume", `${authorities}:/ca.pem:ro`, ...variables] : [];
}

/** As on a fresh runner, it has no cache. Its tests get no network, and may fail. */
async function ownRun(cwd, { image, install, test }, { setupNetwork = "bridge" }) {
  const volume = `runproof-bench-${randomUUID()}`;
  const inContainer = (flags, script) => [
    ...["docker", "run", "--rm", "--volume", `${volume}:/app`, "--workdir", "/app", "--env", "CI=true", ...flags],
    ...[image, "sh", "-c", script],
  ];
  try {
    const copy = ["--network", setupNetwork, "--volume", `${cwd}:/checkout:ro`, ...trustFlags()];
    const installed = await succeed(inContainer(copy, `cp -R /checkout/. . && ${install}`));
    const tested = await run(inContainer(["--network", "none"], test));
    return { ms: installed.ms + tested.ms, code: tested.code };
  } finally {
    await run(["docker", "volume", "rm", volume]);
  }
}

async function ourRun(cwd, { image }, { setupNetwork }) {
  const flags = ["--base", "HEAD^", "--sandbox", "docker", "--image", image];
  const network = setupNetwork ? ["--setup-network", setupNetwork] : [];
  const result = await run([process.execPath, CLI, ...flags, ...network, "--format", "json"], { cwd });
  return { ms: result.ms, gates: JSON.parse(result.stdout).gates };
}

/** Each line of `file` has a `repository` on disk, a `commit`, an `image`, and its `install` and `test` commands. */
export async function measureCommits(file, options) {
  printTable("Real commits", ["Commit", "Ours", "Its own", "Ratio", "Its tests' exit code", "Verdicts"]);
  const ratios = [];
  for (const line of readFileSync(file, "utf8").trim().split("\n")) {
    const row = JSON.parse(line);
    const cwd = join(options.scratch, row.commit);
    execFileSync("git", ["clone", "--quiet", "--no-checkout", row.repository, cwd]);
    execFileSync("git", ["checkout", "--quiet", row.commit], { cwd });
    const results = await compare(
      () => ourRun(cwd, row, options),
      () => ownRun(cwd, row, options),
      options.rounds,
    );
    const seconds = (side) => (median(results.map((result) => result[side].ms)) / 1000).toFixed(1);
    const [{ ours, baseline }] = results;
    const verdicts = ours.gates.map(({ gate, message, durationMs }) => `${gate}: ${message} (${durationMs} ms)`);
    ratios.push(median(results.map((result) => result.ours.ms / result.baseline.ms)));
    const name = `${basename(row.repository)} ${row.commit}`;
    printRow([
      name,
      seconds("ours"),
      seconds("baseline"),
      ratios.at(-1).toFixed(2),
      baseline.code,
      verdicts.join("; "),
    ]);
  }
  console.log(`\nMedian ${median(ratios).toFixed(2)}, worst ${Math.max(...ratios).toFixed(2)}.`);
}
