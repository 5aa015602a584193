"use strict";
const recorder = require("./recorder.cjs");
const Trials = require("./trials.cjs");
/** Calls `observer` with each new value of a property, and the one before. */
function watch(state, key, observer) {
    let value = state[key];
    const set = (next) => {
        const previous = value;
        value = next;
        observer(next, previous);
    };
    Object.defineProperty(state, key, { get: () => value, set, configurable: true });
}
function vitestIn(scope) {
    const worker = () => scope.__vitest_worker__;
    if (!scope.__vitest_worker__)
        return undefined;
    // Before version 2, a suite without a name stands for the file.
    const isFile = ({ filepath, suite, name }) => filepath !== undefined || (!suite && name === "");
    const names = (task) => (task && !isFile(task) ? [...names(task.suite), task.name] : []);
    const isOneTest = (task) => task?.type === "test" && !task.concurrent;
    return {
        running: () => worker().current,
        owner() {
            const { filepath: file, current } = worker();
            return isOneTest(current) ? { file, suite: names(current.suite), name: current.name } : { file };
        },
        tryMutants: () => watch(worker(), "current", (test) => {
            if (!isOneTest(test) || test.fails)
                return;
            const trials = new Trials(test.name);
            // Vitest compares a counter with it before each repeat.
            const valueOf = () => {
                trials.end(test.result?.state === "pass");
                if (!trials.begin())
                    return -1;
                Object.assign(test.result ?? {}, { state: "run", errors: undefined });
                return Infinity;
            };
            Object.assign(test, { retry: 0, repeats: { valueOf } });
        }),
    };
}
function jestIn(scope) {
    const symbol = Object.getOwnPropertySymbols(scope).find(({ description }) => description === "JEST_STATE_SYMBOL");
    const state = (symbol && scope[symbol]);
    const matchers = scope[Symbol.for("$$jest-matchers-object")];
    if (!state)
        return undefined;
    const names = (block) => (block?.parent ? [...names(block.parent), block.name] : []);
    return {
        running: () => state.currentlyRunningTest ?? state,
        owner() {
            const [file, test] = [matchers?.state.testPath, state.currentlyRunningTest];
            return test && !test.concurrent ? { file, suite: names(test.parent), name: test.name } : { file };
        },
        tryMutants() {
            // Jest repeats a test for as long as it has an error.
            scope[Symbol.for("RETRY_TIMES")] = Number.MAX_SAFE_INTEGER;
            scope[Symbol.for("RETRY_IMMEDIATELY")] = true;
            const all = new Map();
            watch(state, "currentlyRunningTest", (beginning, ended) => {
                const test = beginning ?? ended;
                if (!test)
                    return;
                const trials = all.get(test) ?? new Trials(test.name);
                all.set(test, trials);
                if (beginning && !test.concurrent)
                    trials.begin();
                if (beginning)
                    return;
                trials.end(test.errors.length === 0);
                test.errors = trials.hasMore() ? ["It has more mutants to try."] : [];
            });
        },
    };
}
module.exports = function followRunningTest(scope) {
    const framework = vitestIn(scope) ?? jestIn(scope);
    if (!framework)
        return () => recorder.current;
    if (Trials.areWanted)
        framework.tryMutants();
    let running = null;
    return () => {
        const now = framework.running();
        if (now !== running)
            recorder.current = new recorder.Reach(framework.owner());
        running = now;
        return recorder.current;
    };
};
