import * as z from "zod";
import { textEntry } from "../../sandbox/workspace/archive.js";
import type { Tree } from "../../support/tree.js";
import { lastLine } from "../../support/words.js";
import type { Installation } from "../installation.js";
import { type Plan, ROOT } from "../plan.js";
import type { Inventory, LoadAnswer, LoadJob, LoadOutcome, LoadRequest } from "./load-protocol.js";

const REQUEST_MS = 20_000;
const TOTAL_MS = 180_000;
const JOB_FILE = "tools/load-job.json";

const names = z.array(z.string());
const text = z.string().optional();

// The code that is loaded can write to this file too.
const answerSchema = z.union([
  z.object({
    id: z.int(),
    end: z.enum(["loaded", "threw", "exited", "serves", "acts", "hung", "crashed"]),
    error: z
      .object({ name: z.string(), message: z.string(), stack: z.string(), code: text, missing: text, importer: text })
      .optional(),
    reachedOut: z.boolean().optional(),
    lacks: names.optional(),
  }),
  z.object({ parsed: z.string(), fault: z.object({ message: z.string(), line: z.int() }).optional() }),
  z.object({
    inventory: z.object({
      standard: names,
      providers: z.record(z.string(), names),
      requires: z.record(z.string(), names),
    }),
  }),
  z.object({ version: z.string() }),
]) satisfies z.ZodType<LoadAnswer>;

export interface Batch {
  env?: Record<string, string>;
  requests: readonly LoadRequest[];
}

export interface Loaded {
  /** Of the runtime. Undefined where the loader did not start; `problem` then says why. */
  version?: string;
  problem: string;
  /** A request for which no time was left has none. */
  outcomes: ReadonlyMap<LoadRequest, LoadOutcome>;
  /** For each file that the runtime parsed, its fault if it has one. */
  parsed: ReadonlyMap<string, { message: string; line: number } | undefined>;
  inventory?: Inventory;
}

function answerOf(line: string): LoadAnswer | [] {
  try {
    return answerSchema.parse(JSON.parse(line));
  } catch {
    return [];
  }
}

/** Loads modules in the sandbox, offline whatever the project's tests get. `loader` is the ecosystem's command. */
export async function loadModules(
  { installation, tree, plan }: { installation: Installation; tree: Tree; plan: Plan },
  loader: string,
  { batches, ...rest }: Pick<LoadJob, "parse" | "packages" | "details"> & { batches: readonly Batch[] },
): Promise<Loaded> {
  const all = batches.flatMap(({ requests }) => requests);
  const ids = new Map(all.map((request, id) => [request, id]));
  const job: LoadJob = {
    ...rest,
    batches: batches.map(({ env = {}, requests }) => ({
      env,
      requests: requests.map((request) => ({ ...request, id: ids.get(request) as number })),
    })),
    requestMs: REQUEST_MS,
    totalMs: TOTAL_MS,
  };
  const { results, output } = await installation.run(
    tree,
    { ...plan, network: false, timeoutMs: 2 * TOTAL_MS },
    `${loader} ${ROOT}/${JOB_FILE}`,
    { spoils: all.length > 0, files: [textEntry(JOB_FILE, JSON.stringify(job))] },
  );
  const answers = (results.get("load") ?? "").split("\n").flatMap(answerOf);
  return {
    version: answers.find((answer) => "version" in answer)?.version,
    problem: lastLine(output),
    outcomes: new Map(
      answers.flatMap((answer) => ("id" in answer && all[answer.id] ? [[all[answer.id] as LoadRequest, answer]] : [])),
    ),
    parsed: new Map(answers.flatMap((answer) => ("parsed" in answer ? [[answer.parsed, answer.fault]] : []))),
    inventory: answers.find((answer) => "inventory" in answer)?.inventory,
  };
}
