import type { Readable } from "node:stream";

/** Calls back with each line of a stream. A line over `maxLength` is dropped, so that a flood cannot fill memory. */
export function onLines(stream: Readable, maxLength: number, onLine: (line: string) => void): void {
  let pending = "";
  stream.setEncoding("utf8").on("data", (chunk: string) => {
    const [continuation = "", ...rest] = chunk.split("\n");
    pending = pending.length > maxLength ? "" : pending + continuation;
    for (const start of rest) {
      onLine(pending);
      pending = start;
    }
  });
}
