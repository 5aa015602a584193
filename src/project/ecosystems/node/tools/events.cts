// Writes a run's events. See project/results/protocol.ts.
import fs = require("node:fs");
import util = require("node:util");
import type { Event, TestEvent } from "../../../results/protocol.js" with { "resolution-mode": "import" };

const MAX_TEXT_LENGTH = 8000;
// Tests replace these.
const { openSync, writeSync } = fs;
const { stringify } = JSON;
const { now } = Date;

function writerTo(path: string | undefined): (event: Event) => void {
  const descriptor = path === undefined ? undefined : openSync(path, "a");
  const shortened = (_key: string, value: unknown): unknown =>
    typeof value === "string" && value.length > MAX_TEXT_LENGTH
      ? `${value.slice(0, MAX_TEXT_LENGTH / 2)}\n…\n${value.slice(-MAX_TEXT_LENGTH / 2)}`
      : value;
  return (event) => {
    if (descriptor !== undefined) writeSync(descriptor, `${stringify(event, shortened)}\n`);
  };
}

export = {
  writerTo,
  now,

  /** For the run's own file, which the preload names in RUNPROOF_EVENTS. Child processes do not learn it. */
  claim(): (event: Event) => void {
    const path = process.env.RUNPROOF_EVENTS;
    delete process.env.RUNPROOF_EVENTS;
    return writerTo(path);
  },

  describe(error: unknown): Pick<TestEvent, "message" | "stack"> {
    const { name, message, stack } = Object(error) as Partial<Record<keyof Error, unknown>>;
    // An object that came from another process may have no `toString`.
    if (typeof message !== "string") return { message: typeof error === "string" ? error : util.inspect(error) };
    return {
      message: typeof name === "string" && !message.startsWith(name) ? `${name}: ${message}` : message,
      stack: typeof stack === "string" ? stack : undefined,
    };
  },
};
