import { spawn } from "node:child_process";
import { once } from "node:events";

const KEPT_LENGTH = 64 * 1024 * 1024;

export async function run([program, ...args], { input = "", ...options } = {}) {
  const started = performance.now();
  const child = spawn(program, args, options);
  const output = { stdout: "", stderr: "" };
  for (const name of Object.keys(output))
    child[name]
      .setEncoding("utf8")
      .on("data", (chunk) => (output[name] += output[name].length < KEPT_LENGTH ? chunk : ""));
  child.stdin.on("error", () => undefined).end(input);
  const [code] = await once(child, "close");
  return { code, ...output, ms: performance.now() - started };
}

/** A command that fails is no measurement. */
export async function succeed(command, options) {
  const result = await run(command, options);
  if (result.code === 0) return result;
  throw new Error(
    `${command.join(" ").slice(0, 200)} exited with ${result.code}: ${(result.stderr || result.stdout).slice(-600)}`,
  );
}

export function median(numbers) {
  const sorted = numbers.toSorted((first, second) => first - second);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Runs both sides in each round, in turns, so that a machine's drift hits them alike. */
export async function compare(ours, baseline, rounds) {
  const results = [];
  for (let round = 0; round < rounds; round++) {
    const result = {};
    for (const [side, work] of Object.entries(round % 2 ? { ours, baseline } : { baseline, ours }))
      result[side] = await work();
    results.push(result);
  }
  return results;
}
