import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import type { Change } from "../change/change.js";
import { recordNotices } from "../change/record-notices.js";
import { shardOf } from "../change/shard.js";
import type { Config } from "../config/config.js";
import { pistonOf, shardNamed } from "../config/settings.js";
import type { SetupCache } from "../project/cache/setup-cache.js";
import { derive, skipNotices } from "../report/derive.js";
import { checksOf, type Report, warningsOf } from "../report/report.js";
import { leadOf } from "../report/sentences.js";
import { totalsOf } from "../report/totals.js";
import { limitsOf } from "../sandbox/sandbox.js";
import { Sandboxes } from "../sandbox/select.js";
import { chooseJudge } from "../scoring/judge/choose.js";
import { maskSecrets } from "../secrets/mask.js";
import { RunproofError } from "../support/errors.js";
import { once } from "../support/memoize.js";
import { batchOf } from "./batch.js";
import { timeLimitOf } from "./cut-short.js";
import { ReadAhead } from "./read-ahead.js";
import { runPipeline } from "./pipeline.js";
import { ProgressRelay } from "./progress.js";
import { readRequest, type Request } from "./request.js";
import { placeOfShard } from "./shard-place.js";
import { uncheckedIn } from "./unchecked.js";

interface Result {
  report: Report;
  config: Config;
}

/** A time limit, or a signal once the input is read, gives the report so far. */
export async function run(request: Request): Promise<Result> {
  const limit = timeLimitOf(request.settings.timeLimit);
  const signal = AbortSignal.any([request.signal, limit.signal]);
  const result = request.settings.apply ? runApplied(signal, request) : runUntil(signal, request);
  return result.finally(limit.clear);
}

async function runApplied(signal: AbortSignal, request: Request): Promise<Result> {
  const { judgeEdits } = await import("./applied.js");
  if (request.comparison)
    throw new RunproofError("`apply` and `base` are both given.", "Leave `base` out: the working tree is the base.");
  const { config, change, notice } = await readRequest(request);
  const { settings } = request;
  const shard = shardNamed(settings.shard);
  const own = shardOf(change, shard);
  const judged = await judgeEdits(own, request.cwd, config, async (comparison, reply) => {
    const alone = { ...settings, shard: undefined, minPassRate: undefined, groupBy: undefined, problems: undefined };
    const given = { paths: [], responses: [], description: undefined, root: undefined };
    const asked = { ...request, ...given, comparison, settings: { ...alone, agent: reply.agent } };
    return (await runUntil(signal, asked, config)).report;
  });
  const result = derive(
    judged.findings,
    own.subjects.map(({ id }) => id),
    settings.minPassRate,
  );
  const batch = batchOf(own.subjects, settings);
  const report: Report = {
    version: 1,
    ...result,
    totals: totalsOf(batch, result.subjects),
    lead: leadOf(judged.sentences),
    sentences: judged.sentences,
    unchecked: judged.unchecked,
    sandboxes: judged.sandboxes,
    notices: [
      ...(notice === undefined ? [] : [notice]),
      ...recordNotices(change.subjects),
      ...judged.notices,
      ...skipNotices(checksOf(result)),
    ],
    shard: shard && { ...shard, ...(await placeOfShard(change, own, config)), batch },
  };
  return { report: maskSecrets(report, await textsOf(change, report)), config };
}

async function runUntil(signal: AbortSignal, request: Request, known?: Config): Promise<Result> {
  const { caller, settings, cwd, comparison, runId } = request;
  const { onProgress, onStep } = new ProgressRelay(request.onProgress);
  const { config, change, notice } = await readRequest(request, known);
  const { images } = config;
  const { judgeUrl: url, judgeModel: model, judgeTimeout: timeout } = settings;
  const hasTasks = config.gates.includes("tasks") && config.tasks.length > 0;
  const judge = chooseJudge(hasTasks && (request.judge ?? { url, model, timeout, key: request.judgeKey }));
  const shard = shardNamed(settings.shard);
  const own = shardOf(change, shard);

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
  const acceptance = once(async () => (signal.aborted ? undefined : request.acceptance?.(config.acceptLabel)));
  const cacheNotices = new Set<string>();
  const readAhead = new ReadAhead();
  const interrupt = (): void => void sandboxes.close();
  signal.addEventListener("abort", interrupt);
  try {
    const { findings, sentences, filesRun, parts } = await runPipeline(
      {
        change: own,
        config,
        runId,
        signal,
        jobs,
        onUnavailable,
        sandbox: sandboxes.forRuntime,
        // On demand: most runs have no project.
        projects: once(async () => {
          const { Projects } = await import("../project/projects.js");
          return new Projects(config, cwd, sandboxes.workspace, await cacheFor(request, cacheNotices), {
            onStep,
            onWaiting: readAhead.begin,
          });
        }),
        judge,
        onProgress,
      },
      { acceptance, readAhead, onSubject: request.onSubject },
    );
    const result = derive(
      findings,
      own.subjects.map(({ id }) => id),
      settings.minPassRate,
    );
    const batch = batchOf(own.subjects, settings);
    const report: Report = {
      version: 1,
      ...result,
      totals: totalsOf(batch, result.subjects),
      lead: leadOf(sentences),
      sentences,
      ...(await uncheckedIn(own, filesRun, config.failOn, acceptance)),
      sandboxes: [...sandboxes.used].map(([name, isolated]) => ({ name, isolated })),
      notices: [
        ...[request.notice, notice].filter((each) => each !== undefined),
        ...recordNotices(change.subjects),
        ...sandboxes.notices,
        ...cacheNotices,
        // Last, as a merge finds it by its place.
        ...skipNotices(checksOf(result)),
      ],
      commit: comparison?.headCommit,
      base: comparison?.baseCommit,
      shard: shard && { ...shard, ...(await placeOfShard(change, own, config)), ...parts, batch },
    };
    return { report: maskSecrets(report, await textsOf(change, report)), config };
  } finally {
    signal.removeEventListener("abort", interrupt);
    const closing = sandboxes.close();
    // A cancelled job has only seconds to publish. Its post step removes what is left.
    if (caller !== "action" || !request.signal.aborted) await closing;
  }
}

async function cacheFor(request: Request, notices: Set<string>): Promise<SetupCache | undefined> {
  const { settings, cwd, comparison, changeName } = request;
  if (settings.cacheDir === undefined) return undefined;
  const { SetupCache } = await import("../project/cache/setup-cache.js");
  const folder = resolve(cwd, settings.cacheDir);
  return new SetupCache({ folder, comparison, changeName, onNotice: (notice) => notices.add(notice) });
}

/** All that the report may quote. */
async function textsOf(change: Change, report: Report): Promise<string[]> {
  const quotesChange =
    report.shard?.coverage ??
    report.shard?.mutation ??
    [...checksOf(report), ...warningsOf(report)].some(({ excerpt, output }) => excerpt ?? output);
  const files = quotesChange ? await change.editedFiles() : [];
  return [...change.subjects.flatMap(({ text, tests }) => [text, tests?.code ?? ""]), ...files.map(({ text }) => text)];
}
