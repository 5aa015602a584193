// The entry point inside Piston's box. See relay-protocol.ts.
import { readFileSync, unlinkSync } from "node:fs";
import { resolve } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import type { Execution } from "../sandbox.js";
import type { Job } from "../supervisor/protocol.js";
import { watch } from "../supervisor/watch.js";
import { JOB_FILE, STREAM_END, STREAM_LENGTH, STREAM_START } from "./relay-protocol.js";

/** Gives up output first, then the end of the error's message. The verdict always fits. */
function pack(execution: Execution): string {
  let packed = "";
  for (const kept of [2000, 1000, 500, 200, 0]) {
    const end = (text: string): string => text.slice(Math.max(0, text.length - kept));
    let report =
      execution.report
        .match(/^SMOKE_TEST_.*\n/gm)
        ?.slice(0, 3)
        .join("") ?? "";
    if (kept === 0) report = report.replace(/("message":"(?:\\u....|\\[^u]|[^"\\]){80})(?:\\.|[^"\\])*/g, "$1");
    const json = JSON.stringify({
      ...execution,
      stdout: end(execution.stdout),
      stderr: end(execution.stderr),
      report,
      isCut: execution.stdout.length > kept,
    });
    packed = deflateSync(json).toString("base64");
    if (packed.length <= 2 * STREAM_LENGTH) break;
  }
  return packed;
}

const job = JSON.parse(inflateSync(Buffer.from(readFileSync(JOB_FILE, "ascii"), "base64")).toString()) as Job;
unlinkSync(JOB_FILE);
void watch({ ...job, command: [process.execPath, ...job.command] }, resolve("work")).then(({ execution }) => {
  const packed = pack(execution);
  process.stdout.write(STREAM_START + packed.slice(0, STREAM_LENGTH) + STREAM_END);
  process.stderr.write(STREAM_START + packed.slice(STREAM_LENGTH, 2 * STREAM_LENGTH) + STREAM_END);
});
