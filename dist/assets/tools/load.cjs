"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
// Answers a job of project/smoke/load-protocol.ts.
const childProcess = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");
const jobFile = process.argv[2] ?? "";
const job = JSON.parse(fs.readFileSync(jobFile, "utf8"));
function say(answer) {
    fs.appendFileSync(path.join(process.env.RUNPROOF_ROOT ?? "", "results", "load"), `${JSON.stringify(answer)}\n`);
}
/** The outcomes of one fresh process. All but the last are `loaded`. */
async function* attempt({ env, requests }) {
    const args = ["--enable-source-maps", path.join(__dirname, "load-modules.cjs"), jobFile];
    const child = childProcess.spawn(process.execPath, args, {
        env: { ...env, ...process.env },
        stdio: ["pipe", "ignore", "ignore", "pipe"],
    });
    child.stdin?.on("error", () => undefined).end(JSON.stringify(requests));
    const lines = readline.createInterface(child.stdio[3])[Symbol.asyncIterator]();
    try {
        for (let left = requests.length; left > 0; left--) {
            const late = new Promise((resolve) => setTimeout(() => resolve(undefined), job.requestMs).unref());
            const next = await Promise.race([lines.next(), late]);
            const outcome = next?.done === false ? JSON.parse(next.value) : { end: next ? "crashed" : "hung" };
            yield outcome;
            if (outcome.end !== "loaded")
                return;
        }
    }
    finally {
        child.kill("SIGKILL");
    }
}
async function main() {
    const deadline = Date.now() + job.totalMs;
    say({ version: process.versions.node });
    for (const { env, requests: pending } of job.batches) {
        while (pending.length > 0) {
            let isFirst = true;
            for await (const outcome of attempt({ env, requests: [...pending] })) {
                // An earlier module may be the cause, also by what it left running.
                if (isFirst || outcome.end === "loaded")
                    say({ ...outcome, id: pending.shift()?.id ?? -1 });
                if (Date.now() > deadline)
                    return;
                isFirst = false;
            }
        }
    }
}
void main().then(() => process.exit(0));
