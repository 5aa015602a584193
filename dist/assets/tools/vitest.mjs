import events from "./events.cjs";
const write = events.claim();
/** `stacks` has been through the source maps. */
function describe(error) {
    const { message, stack } = events.describe(error);
    return { message, stack: error.stacks?.map(({ file, line }) => `at ${file}:${line}`).join("\n") || stack };
}
/** Early versions keep only one. */
function errorOf({ result }) {
    return result?.errors?.[0] ?? result?.error;
}
function placeOf({ file, suite, name, location }) {
    const names = (parent) => parent && parent.filepath === undefined ? [...names(parent.suite), parent.name] : [];
    return { file: file?.filepath, suite: names(suite), name, line: location?.line };
}
function outcomeOf(task) {
    const { mode, fails, result } = task;
    const error = errorOf(task);
    const state = result?.state ?? mode;
    const status = state === "fail" ? "failed" : state === "pass" && !fails ? "passed" : "skipped";
    const flaky = (result?.retryCount ?? 0) > 0;
    return { status, flaky, durationMs: result?.duration, ...(status === "failed" && error && describe(error)) };
}
function record(task, file, suite) {
    const { name, location, tasks, result } = task;
    const error = errorOf(task);
    if (tasks) {
        if (error)
            write({ event: "fault", file, ...describe(error) });
        for (const child of tasks)
            record(child, file, task.filepath === undefined ? [...suite, name] : suite);
        return;
    }
    if (result?.state === "run")
        write({ event: "cut", file, message: `"${name}" never finished.` });
    write({ event: "test", file, suite, name, line: location?.line, ...outcomeOf(task) });
}
export default class VitestReporter {
    hasEnded = false;
    /** From version 3, as are the next two. */
    onTestCaseReady({ task }) {
        write({ event: "begin", time: events.now(), ...placeOf(task) });
    }
    onTestCaseResult({ task }) {
        write({ event: "early", ...placeOf(task), ...outcomeOf(task) });
    }
    onTestRunEnd(modules, errors) {
        this.onFinished(modules.map(({ task }) => task), errors);
    }
    /** Up to version 3. */
    onFinished(files = [], errors = []) {
        if (this.hasEnded)
            return;
        this.hasEnded = true;
        for (const file of [...files].sort((first, second) => first.name.localeCompare(second.name)))
            record(file, file.filepath, []);
        for (const error of errors)
            write({ event: "fault", ...describe(error) });
        write({ event: "end" });
    }
}
