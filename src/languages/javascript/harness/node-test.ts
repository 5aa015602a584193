import type { ThrownError } from "../../harness-protocol.js";
import { describe, isError } from "./channel.js";

interface TestEvent {
  type: string;
  data: { name: string; skip?: unknown; todo?: unknown; details?: { type?: string; error?: Error } };
}

/** Follows a program's own `node:test` cases, as their reporter. */
export class NodeTests {
  counts: { passed: number; skipped: number } | undefined;

  constructor(private readonly onFailure: (error: ThrownError) => void) {}

  /** Node takes an async generator for a reporter. */
  readonly reporter = this.report.bind(this);

  private async *report(events: AsyncIterable<TestEvent>): AsyncGenerator<string> {
    this.counts = { passed: 0, skipped: 0 };
    for await (const { type, data } of events) {
      if (type !== "test:pass" && type !== "test:fail") continue;
      if ((data.skip ?? data.todo) !== undefined) this.counts.skipped += 1;
      else if (type === "test:fail") this.fail(data);
      else if (data.details?.type !== "suite") this.counts.passed += 1;
      yield "";
    }
  }

  private fail({ name, details }: TestEvent["data"]): void {
    const error = describe(isError(details?.error?.cause) ? details.error.cause : details?.error);
    this.onFailure({ ...error, message: `${error.message.trimEnd()} (in the test "${name.slice(0, 80)}")` });
  }
}
