import events from "./events.cjs";
const write = events.claim();
/** `stacks` has been through the source maps. */
function describe(error) {
    const { message, stack } = events.describe(error);
    return { message, stack: error.stacks?.map(({ file, line }) => `at ${file}:${line}`).join("\n") || stack };
}
function record(task, file, suite) {
    const { name, mode, fails, location, tasks, result } = task;
    const [error] = result?.errors ?? [];
    if (tasks) {
        if (error)
            write({ event: "fault", file, ...describe(error) });
        for (const child of tasks)
            record(child, file, task.filepath === undefined ? [...suite, name] : suite);
        return;
    }
    const state = result?.state ?? mode;
    const status = state === "fail" ? "failed" : state === "pass" && !fails ? "passed" : "skipped";
    if (result?.state === "run")
        write({ event: "cut", file, message: `"${name}" never finished.` });
    const flaky = (result?.retryCount ?? 0) > 0;
    const details = status === "failed" && error ? describe(error) : {};
    write({ event: "test", file, suite, name, status, flaky, line: location?.line, ...details });
}
export default class VitestReporter {
    hasEnded = false;
    /** From version 3. */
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
