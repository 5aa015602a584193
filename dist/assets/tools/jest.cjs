"use strict";
const addedFlags = require("./added-flags.cjs");
const events = require("./events.cjs");
const write = events.claim();
addedFlags.remove();
module.exports = class JestReporter {
    onTestResult(_test, { testFilePath: file, testResults, testExecError, failureMessage }) {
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
        if (testExecError === undefined)
            return;
        const message = testExecError.message || failureMessage?.replace(/^.*Test suite failed to run.*/, "");
        write({ event: "fault", file, message, stack: `${testExecError.stack ?? ""}\n${failureMessage ?? ""}` });
    }
    onRunComplete() {
        write({ event: "end" });
    }
};
