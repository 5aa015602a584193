import type { ThrownError } from "../../harness-protocol.js";
import { describe, isError } from "./channel.js";

interface TestEvent {
  type: string;
  data: { name: string; skip?: unknown; todo?: unknown; details?: { type?: string; error?: Error } };
}

export interface NodeTests {
  /** Undefined until `node:test` has started. */
  counts?: { passed: number; skipped: number };
  reporter: (events: AsyncIterable<TestEvent>) => AsyncGenerator<string>;
}

/** Follows a program's own `node:test` cases, as their reporter. */
export function followNodeTests(onFailure: (error: ThrownError) => void): NodeTests {
  const tests: NodeTests = {
    async *reporter(events) {
      const counts = (tests.counts = { passed: 0, skipped: 0 });
      for await (const { type, data } of events) {
        if (type !== "test:pass" && type !== "test:fail") continue;
        if ((data.skip ?? data.todo) !== undefined) counts.skipped += 1;
        else if (type === "test:fail") onFailure(failureOf(data));
        else if (data.details?.type !== "suite") counts.passed += 1;
        yield "";
      }
    },
  };
  return tests;
}

function failureOf({ name, details }: TestEvent["data"]): ThrownError {
  const error = describe(isError(details?.error?.cause) ? details.error.cause : details?.error);
  return { ...error, message: `${error.message.trimEnd()} (in the test "${name.slice(0, 80)}")` };
}
