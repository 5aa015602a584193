import { writeSync } from "node:fs";
import { inspect, types } from "node:util";
import { type Ending, type Frame, PASSED, STARTED, STOPPED, type ThrownError } from "../../harness-protocol.js";

import { CHECK_HOOK } from "./hooks.js";

const REPORT_DESCRIPTOR = 3;
const MAX_MESSAGE = 600;
const MAX_FRAMES = 6;

// The code under test may replace these.
const { stringify } = JSON;
const NativeError = Error;

/** The harness's line to the host. Only the first ending counts. */
export class Channel {
  private hasEnded = false;

  constructor(private readonly secret: string) {
    this.write(STARTED, {});
  }

  end(ending: Ending): void {
    if (!this.hasEnded) this.write(ending.end === "completed" ? PASSED : STOPPED, ending);
    this.hasEnded = true;
  }

  private write(word: string, value: object): void {
    writeSync(REPORT_DESCRIPTOR, `\n${word} ${this.secret} ${stringify(value)}\n`);
  }
}

function framesIn(stack: string): Frame[] {
  const frames = [...stack.matchAll(/block-(\d+)\.[cm]js:(\d+)(?::(\d+))?/g)].map(
    ([, part, line, column = 1]): Frame => [Number(part), Number(line), Number(column) - 1],
  );
  return frames.length > MAX_FRAMES ? [...frames.slice(0, MAX_FRAMES - 1), ...frames.slice(-1)] : frames;
}

export function currentFrames(): Frame[] {
  return framesIn(new NativeError().stack ?? "");
}

export function isError(value: unknown): value is Error {
  return types.isNativeError(value) || value instanceof NativeError;
}

export function describe(thrown: unknown): ThrownError {
  if (!isError(thrown)) return { name: "Uncaught", message: inspect(thrown).slice(0, MAX_MESSAGE), frames: [] };
  // What the code wraps in an error of its own is still what is missing.
  if (isError(thrown.cause) && "code" in thrown.cause && /^ENOENT$|MODULE_NOT_FOUND$/.test(String(thrown.cause.code)))
    return describe(thrown.cause);
  const { name, message, code, stack }: { name: unknown; message: unknown; code?: unknown; stack?: unknown } = thrown;
  return {
    name: String(name === "Error" ? thrown.constructor.name : name).slice(0, 80),
    // A failed assertion quotes its own source.
    message: String(message).replaceAll(`,${CHECK_HOOK}`, "").slice(0, MAX_MESSAGE),
    code: typeof code === "string" ? code.slice(0, 80) : undefined,
    frames: framesIn(String(stack)),
  };
}

/** A syntax error from loading a file, as opposed to one that running code threw, as `JSON.parse` does. */
export function isLoadError(thrown: unknown): boolean {
  const stack = isError(thrown) && thrown.name === "SyntaxError" ? (thrown.stack ?? "") : "";
  if (/does not provide an export|Named export/.test(stack)) return false;
  return /^\s+at .*node:internal\/(modules|vm)/.test(/^\s+at .*/m.exec(stack)?.[0] ?? "");
}
