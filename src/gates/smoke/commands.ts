// Runs a project's build and its server, on one side of a change.
import { limitReached } from "../../project/results/limits.js";
import type { Command, SmokeRunner } from "../../project/smoke/runner.js";
import { serveScript, START_SECONDS } from "../../project/smoke/serve.js";
import { exportsOf, script } from "../../support/shell.js";
import { type Cause, causeOf } from "./command-output.js";
import type { Installed } from "./installed.js";

export type Variables = Record<string, string>;

export interface Attempt {
  /** It is `undecided` where it neither worked nor failed, as at a limit. */
  end: "worked" | "failed" | "undecided";
  /** How it ended, as the rest of a sentence. */
  how: string;
  /** The server turned the request away, so none of its pages was tried. */
  isRefused?: boolean;
  output: string;
  cause: Cause;
  at?: Command["at"];
}

export interface Commands {
  build?: Command;
  start?: Command;
  startUnbuilt?: Command;
}

/** The config's commands beat those that are detected. */
export async function commandsOf(
  { plan, files }: Pick<Installed, "plan" | "files">,
  runner: SmokeRunner,
): Promise<Commands> {
  const { build, start } = plan.given ?? {};
  const detected = await runner.application(files, plan.root, plan.setup.reuse === true);
  const own = start === undefined ? detected : start ? { start: { script: start }, startUnbuilt: undefined } : {};
  return {
    start: own.start,
    startUnbuilt: own.startUnbuilt,
    build: build === undefined ? detected.build : { script: build },
  };
}

/** A variable that the config sets keeps its value. */
function withDefaults(variables: Variables): string {
  return script(
    ...Object.entries(variables).map(([name, value]) => `[ -n "$${name}" ] || ${exportsOf({ [name]: value })}`),
  );
}

export async function tryBuild(
  { installation, tree, plan, locator }: Installed,
  build: Command,
  variables: Variables,
): Promise<Attempt> {
  // With CI set, create-react-app takes its warnings for errors.
  const body = script(
    withDefaults(variables),
    "export NEXT_TELEMETRY_DISABLED=1",
    "grep -qs react-scripts package.json && CI=false",
    build.script,
  );
  const { exitCode, stoppedBy, output } = await installation.run(tree, plan, body);
  const place = { output: locator.clean(output), cause: causeOf(output, locator), at: build.at };
  if (stoppedBy) return { ...place, end: "undecided", how: limitReached(stoppedBy, plan.timeoutMs) };
  return exitCode === 0 ? { ...place, end: "worked", how: "passes" } : { ...place, end: "failed", how: "fails" };
}

export async function tryStart(
  on: Installed,
  start: Command,
  { ask }: SmokeRunner,
  variables: Variables,
): Promise<Attempt> {
  const { installation, tree, plan, locator } = on;
  const body = script(withDefaults(variables), serveScript(start.script, ask));
  const limited = { ...plan, timeoutMs: 3 * START_SECONDS * 1000 };
  const { results, output } = await installation.run(tree, limited, body, { spoils: true });
  const [, status, page = ""] = /^(\d{3})\n([^]*)/.exec(results.get("answer") ?? "") ?? [];
  const exitCode = results.get("ended")?.trim();
  const log = /Error|Exception/.test(output) ? output : `${output}\n${page.replace(/<[^>]*>/g, "\n")}`;
  const place = { output: locator.clean(log), cause: causeOf(log, locator), at: start.at };
  if (status === "400")
    return { ...place, end: "undecided", isRefused: true, how: "refuses a request for `localhost` with 400" };
  if (status !== undefined)
    return { ...place, end: Number(status) < 500 ? "worked" : "failed", how: `answers \`/\` with ${status}` };
  if (exitCode === undefined) return { ...place, end: "undecided", how: `did not answer within ${START_SECONDS} s` };
  return exitCode === "0"
    ? { ...place, end: "undecided", how: "ends without opening a port" }
    : { ...place, end: "failed", how: "crashes before it answers" };
}
