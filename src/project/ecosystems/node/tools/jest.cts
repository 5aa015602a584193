import addedFlags = require("./added-flags.cjs");
import events = require("./events.cjs");

interface FileResult {
  testFilePath: string;
  failureMessage?: string | null;
  testExecError?: { message: string; stack?: string | null };
  testResults: {
    ancestorTitles: string[];
    title: string;
    status: string;
    failing?: boolean;
    failureMessages: string[];
    invocations?: number;
    location?: { line: number } | null;
  }[];
}

const write = events.claim();
addedFlags.remove();

export = class JestReporter {
  onTestResult(_test: unknown, { testFilePath: file, testResults, testExecError, failureMessage }: FileResult): void {
    for (const { ancestorTitles, title, status, failing, failureMessages, invocations = 1, location } of testResults) {
      const [stack] = failureMessages;
      write({
        event: "test",
        file,
        suite: ancestorTitles,
        name: title,
        status: status === "failed" ? "failed" : status === "passed" && !failing ? "passed" : "skipped",
        flaky: invocations > 1,
        message: stack?.split(/\n\s+at /, 1)[0],
        stack,
        line: location?.line,
      });
    }
    if (testExecError === undefined) return;
    const message = testExecError.message || failureMessage?.replace(/^.*Test suite failed to run.*/, "");
    write({ event: "fault", file, message, stack: `${testExecError.stack ?? ""}\n${failureMessage ?? ""}` });
  }

  onRunComplete(): void {
    write({ event: "end" });
  }
};
