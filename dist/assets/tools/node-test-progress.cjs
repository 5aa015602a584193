"use strict";
const hooks = require("node:async_hooks");
const events = require("./events.cjs");
const recorder = require("./recorder.cjs");
function pathOf({ name = "", parent }) {
    return parent ? [...pathOf(parent), name] : [];
}
function isWithin(test, outer) {
    return test ? test === outer || isWithin(test.parent, outer) : false;
}
function outcomeOf({ passed, skipped, isTodo, error }) {
    if (skipped === true || isTodo === true)
        return { status: "skipped" };
    return passed === true ? { status: "passed" } : { status: "failed", ...events.describe(error?.cause ?? error) };
}
module.exports = function followTests(file, write) {
    const running = new Set();
    const placeOf = (test) => ({
        file,
        suite: pathOf(test).slice(0, -1),
        name: test.name ?? "",
        line: test.loc?.line,
    });
    const begin = (next) => {
        for (const test of running)
            if (test.endTime && running.delete(test))
                write({ event: "early", ...placeOf(test), ...outcomeOf(test) });
        running.add(next);
        const isAlone = [...running].every((test) => isWithin(next, test));
        recorder.enter(isAlone ? placeOf(next) : { file }, { file });
        write({ event: "begin", time: events.now(), ...placeOf(next) });
    };
    recorder.enter({ file });
    const { prototype } = hooks.AsyncResource;
    prototype.runInAsyncScope = new Proxy(Reflect.get(prototype, "runInAsyncScope"), {
        apply(run, resource, args) {
            if (resource.constructor.name === "Test" && resource.parent && !resource.endTime)
                begin(resource);
            if (resource.constructor.name === "TestHook")
                recorder.enter({ file });
            return Reflect.apply(run, resource, args);
        },
    });
    process.once("exit", () => write({ event: "leave", file }));
};
