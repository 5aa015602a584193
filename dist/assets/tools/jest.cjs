"use strict";
const addedFlags = require("./added-flags.cjs");
const events = require("./events.cjs");
const write = events.claim();
addedFlags.remove();
function eventOf(file, result) {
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
module.exports = class JestReporter {
    onTestCaseStart({ path: file }, { ancestorTitles, title }) {
        write({ event: "begin", time: events.now(), file, suite: ancestorTitles, name: title });
    }
    onTestCaseResult({ path }, result) {
        write({ event: "early", ...eventOf(path, result) });
    }
    onTestResult(_test, { testFilePath: file, testResults, testExecError, failureMessage }) {
        for (const result of testResults)
            write({ event: "test", ...eventOf(file, result) });
        if (testExecError === undefined)
            return;
        const message = testExecError.message || failureMessage?.replace(/^.*Test suite failed to run.*/, "");
        write({ event: "fault", file, message, stack: `${testExecError.stack ?? ""}\n${failureMessage ?? ""}` });
    }
    onRunComplete() {
        write({ event: "end" });
    }
};
