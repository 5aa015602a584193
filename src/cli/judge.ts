import { compareWorkingTree } from "../change/git/compare.js";
import type { Settings } from "../config/settings.js";
import { FORMATS } from "../report/render/formats.js";
import { exitCodeOf } from "../report/report.js";
import { run } from "../run.js";
import { RunproofError } from "../support/errors.js";
import { newRunId } from "../support/run-id.js";
import { asMessage } from "./message.js";
import { ProgressLine } from "./progress.js";

export async function judge(
  paths: string[],
  settings: Settings,
  format: keyof typeof FORMATS,
  signal: AbortSignal,
): Promise<number> {
  if (paths.length === 0 && settings.base === undefined) {
    throw new RunproofError(
      "There is nothing to judge.",
      "Give a path, `-` for standard input, or --base. See --help.",
    );
  }
  const cwd = process.cwd();
  const comparison = settings.base === undefined ? undefined : compareWorkingTree(cwd, settings.base);
  const progress = new ProgressLine(process.stderr);
  const request = { settings, cwd, paths, comparison, signal, onProgress: progress.update };
  const { report, config } = await run({ caller: "cli", runId: newRunId(), ...request }).finally(() =>
    progress.clear(),
  );
  process.stdout.write((await FORMATS[format]())(report, { color: wantsColor() }));
  // The text format shows them itself.
  if (format !== "text") for (const notice of report.notices) process.stderr.write(asMessage(notice));
  return exitCodeOf(report.status, config.failOn);
}

function wantsColor(): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY && TERM !== "dumb";
}
