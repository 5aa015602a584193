import { availableParallelism } from "node:os";
import type { Change, Comparison } from "./change/change.js";
import { readChange } from "./change/read.js";
import type { ResponseRecord } from "./change/records.js";
import type { Config, ConfigFile } from "./config/config.js";
import { loadConfig } from "./config/load.js";
import { resolveConfig } from "./config/resolve.js";
import { pistonOf, type Settings } from "./config/settings.js";
import { chooseJudge } from "./context/judge/choose.js";
import type { JudgeOption } from "./context/judge/judge.js";
import type { Acceptance } from "./gates/acceptance.js";
import type { Progress } from "./gates/gate.js";
import { runPipeline } from "./gates/pipeline.js";
import { checksOf, type Report, warningsOf } from "./report/report.js";
import { limitsOf } from "./sandbox/sandbox.js";
import { Sandboxes } from "./sandbox/select.js";
import { maskSecrets } from "./secrets/mask.js";
import { once } from "./support/memoize.js";
import { plural } from "./support/words.js";

/** One run, as an entry point asks for it. */
export interface Request {
  /** The Action's checkout is untrusted, and only the CLI runs code unisolated without being told to. */
  caller: "action" | "cli" | "library";
  settings: Settings;
  cwd: string;
  /** Reports name files relative to it. */
  root?: string;
  paths?: readonly string[];
  responses?: readonly ResponseRecord[];
  description?: string;
  /** The change to judge. */
  comparison?: Comparison;
  /** The change whose base holds the config, where that change is not what is judged. */
  configComparison?: Comparison;
  configFrom?: "base" | "head";
  /** In place of a config file. */
  configFile?: ConfigFile;
  /** In place of the config's `blocks.agents`. */
  agents?: readonly string[];
  acceptance?: (label: string) => Promise<Acceptance>;
  pistonAuthorization?: string;
  judgeKey?: string;
  /** In place of the settings' judge. */
  judge?: JudgeOption;
  /** How long to wait for Piston to come up. */
  pistonStartUpMs?: number;
  runId: string;
  signal: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export async function run(request: Request): Promise<{ report: Report; config: Config }> {
  const { caller, settings, cwd, comparison, description, runId, signal, onProgress = () => undefined } = request;
  const { root = comparison?.root ?? cwd, paths = [], responses = [] } = request;
  const isUntrusted = caller === "action";
  const loaded = request.configFile
    ? { file: request.configFile }
    : await loadConfig({
        cwd,
        path: settings.config,
        comparison: comparison ?? request.configComparison,
        from: request.configFrom ?? "base",
        isUntrusted,
      });
  const config = resolveConfig(loaded.file, settings);
  config.blocks.agents = request.agents ?? config.blocks.agents;
  const { exclude, images } = config;
  const { judgeUrl: url, judgeModel: model, judgeTimeout: timeout } = settings;
  const hasTasks = config.gates.includes("tasks") && config.tasks.length > 0;
  const judge = chooseJudge(hasTasks && (request.judge ?? { url, model, timeout, key: request.judgeKey }));
  const change = await readChange({
    cwd,
    root,
    isUntrusted,
    paths,
    responses,
    comparison,
    description,
    exclude,
    agent: settings.agent,
    signal,
  });

  const { jobs = Math.min(availableParallelism(), 8), sandbox: choice = "auto", onUnavailable = "error" } = settings;
  const endpoint = pistonOf(settings, request.pistonAuthorization);
  const piston = endpoint && { ...endpoint, startUpMs: request.pistonStartUpMs };
  const limits = limitsOf(config.blocks);
  const sandboxes = new Sandboxes({
    choice,
    allowUnisolated: caller === "cli",
    limits,
    jobs,
    images,
    piston,
    setupNetwork: settings.setupNetwork,
    runId,
    signal,
  });
  const interrupt = (): void => void sandboxes.close();
  signal.addEventListener("abort", interrupt);
  try {
    const result = await runPipeline(
      {
        change,
        config,
        signal,
        jobs,
        onUnavailable,
        sandbox: sandboxes.forRuntime,
        // On demand: most runs have no project.
        projects: once(
          async () => new (await import("./project/projects.js")).Projects(config, cwd, sandboxes.workspace),
        ),
        judge,
        onProgress,
      },
      once(async () => request.acceptance?.(config.acceptLabel)),
    );
    const report: Report = {
      version: 1,
      ...result,
      sandboxes: [...sandboxes.used].map(([name, isolated]) => ({ name, isolated })),
      notices: [...(loaded.notice === undefined ? [] : [loaded.notice]), ...sandboxes.notices, ...skipNotices(result)],
      commit: comparison?.headCommit,
      base: comparison?.baseCommit,
    };
    return { report: maskSecrets(report, await textsOf(change, report)), config };
  } finally {
    signal.removeEventListener("abort", interrupt);
    await sandboxes.close();
  }
}

/** All that the report may quote. */
async function textsOf(change: Change, report: Report): Promise<string[]> {
  const quotesChange = [...checksOf(report), ...warningsOf(report)].some(({ excerpt, output }) => excerpt ?? output);
  const files = quotesChange ? await change.editedFiles() : [];
  return [...change.subjects.flatMap(({ text, tests }) => [text, tests?.code ?? ""]), ...files.map(({ text }) => text)];
}

/** `on-unavailable: skip` must never pass in silence. */
function skipNotices(result: Pick<Report, "gates">): string[] {
  const skips = checksOf(result).filter((check) => check.status === "skipped" && check.reason === "no-sandbox");
  const causes = [...new Set(skips.map(({ message }) => message))];
  return causes.length === 0 ? [] : [`${plural(skips.length, "check")} did not run. ${causes.join("\n")}`];
}
