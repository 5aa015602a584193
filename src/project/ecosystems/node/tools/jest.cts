import type { TestEvent } from "../../../results/protocol.js" with { "resolution-mode": "import" };
import addedFlags = require("./added-flags.cjs");
import events = require("./events.cjs");

interface CaseResult {
  ancestorTitles: string[];
  title: string;
  status: string;
  failing?: boolean;
  failureMessages: string[];
  invocations?: number;
  duration?: number | null;
  location?: { line: number } | null;
}

interface FileResult {
  testFilePath: string;
  failureMessage?: string | null;
  testExecError?: { message: string; stack?: string | null };
  testResults: CaseResult[];
}

const write = events.claim();
addedFlags.remove();

function eventOf(file: string, result: CaseResult): TestEvent {
  const { ancestorTitles, title, status, failing, failureMessages, invocations = 1, duration, location } = result;
  const [stack] = failureMessages;
  return {
    file,
    suite: ancestorTitles,
    name: title,
    status: status === "failed" ? "failed" : status === "passed" && !failing ? "passed" : "skipped",
    flaky: invocations > 1,
    durationMs: duration ?? undefined,
    message: stack?.split(/\n\s+at /, 1)[0],
    stack,
    line: location?.line,
  };
}

export = class JestReporter {
  onTestCaseStart({ path: file }: { path: string }, { ancestorTitles, title }: CaseResult): void {
    write({ event: "begin", time: events.now(), file, suite: ancestorTitles, name: title });
  }

  onTestCaseResult({ path }: { path: string }, result: CaseResult): void {
    write({ event: "early", ...eventOf(path, result) });
  }

  onTestResult(_test: unknown, { testFilePath: file, testResults, testExecError, failureMessage }: FileResult): void {
    for (const result of testResults) write({ event: "test", ...eventOf(file, result) });
    if (testExecError === undefined) return;
    const message = testExecError.message || failureMessage?.replace(/^.*Test suite failed to run.*/, "");
    write({ event: "fault", file, message, stack: `${testExecError.stack ?? ""}\n${failureMessage ?? ""}` });
  }

  onRunComplete(): void {
    write({ event: "end" });
  }
};
