// Answers a job of project/smoke/load-protocol.ts.
import childProcess = require("node:child_process");
import fs = require("node:fs");
import path = require("node:path");
import readline = require("node:readline");
import type { Readable } from "node:stream";
import type { LoadAnswer, LoadJob, LoadOutcome } from "../../../smoke/load-protocol.js" with {
  "resolution-mode": "import",
};

type Batch = LoadJob["batches"][number];

const jobFile = process.argv[2] ?? "";
const job = JSON.parse(fs.readFileSync(jobFile, "utf8")) as LoadJob;

function say(answer: LoadAnswer): void {
  fs.appendFileSync(path.join(process.env.RUNPROOF_ROOT ?? "", "results", "load"), `${JSON.stringify(answer)}\n`);
}

/** The outcomes of one fresh process. All but the last are `loaded`. */
async function* attempt({ env, requests }: Batch): AsyncGenerator<LoadOutcome> {
  const args = ["--enable-source-maps", path.join(__dirname, "load-modules.cjs"), jobFile];
  const child = childProcess.spawn(process.execPath, args, {
    env: { ...env, ...process.env },
    stdio: ["pipe", "ignore", "ignore", "pipe"],
  });
  child.stdin?.on("error", () => undefined).end(JSON.stringify(requests));
  const lines = readline.createInterface(child.stdio[3] as Readable)[Symbol.asyncIterator]();
  try {
    for (let left = requests.length; left > 0; left--) {
      const late = new Promise<undefined>((resolve) => setTimeout(() => resolve(undefined), job.requestMs).unref());
      const next = await Promise.race([lines.next(), late]);
      const outcome: LoadOutcome =
        next?.done === false ? (JSON.parse(next.value) as LoadOutcome) : { end: next ? "crashed" : "hung" };
      yield outcome;
      if (outcome.end !== "loaded") return;
    }
  } finally {
    child.kill("SIGKILL");
  }
}

async function main(): Promise<void> {
  const deadline = Date.now() + job.totalMs;
  say({ version: process.versions.node });
  for (const { env, requests: pending } of job.batches) {
    while (pending.length > 0) {
      let isFirst = true;
      for await (const outcome of attempt({ env, requests: [...pending] })) {
        // An earlier module may be the cause, also by what it left running.
        if (isFirst || outcome.end === "loaded") say({ ...outcome, id: pending.shift()?.id ?? -1 });
        if (Date.now() > deadline) return;
        isFirst = false;
      }
    }
  }
}

void main().then(() => process.exit(0));
