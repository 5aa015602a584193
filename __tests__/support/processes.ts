import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ROOT } from "./files.js";

// The tests may themselves run in a workflow, or with colour forced.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(GITHUB_|INPUT_|RUNNER_|(FORCE|NO)_COLOR)/.test(name),
);

/** Starts a script of the bundle. `input: null` leaves its standard input open. */
export function start(script, args = [], { cwd = ROOT, env = {}, input = "" } = {}) {
  const child = spawn(process.execPath, [join(ROOT, script), ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env },
  });
  if (input !== null) child.stdin.end(input);
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { child, result: ended.then(([stdout, stderr, [code]]) => ({ stdout, stderr, code })) };
}

export const cli = (args, options?) => start("dist/cli.js", args, options).result;

export async function cliReport(args, options?) {
  const { stdout, stderr, code } = await cli([...args, "--format", "json"], options);
  if (stdout === "") throw new Error(`The CLI printed no report: ${stderr}`);
  return { ...JSON.parse(stdout), code };
}

/** The host sees the processes of containers too. */
export function processesNamed(name) {
  return execFileSync("ps", ["-A", "-o", "args="], { encoding: "utf8" })
    .split("\n")
    .filter((line) => line.includes(name));
}

export function containersWith(filter) {
  return execFileSync("docker", ["ps", "--all", "--quiet", "--filter", filter], { encoding: "utf8" })
    .split("\n")
    .filter(Boolean);
}
