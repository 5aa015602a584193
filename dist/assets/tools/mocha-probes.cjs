"use strict";
const recorder = require("./recorder.cjs");
const Trials = require("./trials.cjs");
let latest;
/** Mocha takes a suite's tests one by one from a copy of their list. This one gives each for as long as it has trials. */
function repeatTests({ tests }) {
    const pending = tests.filter((test) => !test.isPending());
    const shift = () => {
        latest?.trials.end(latest.copy?.state === "passed");
        while (!latest?.trials.begin()) {
            const test = pending.shift();
            latest = test && { test, trials: new Trials(test.title) };
            if (!latest)
                return undefined;
        }
        latest.copy = latest.test.clone();
        latest.copy.retries(0);
        return latest.copy;
    };
    tests.slice = () => Object.assign([], { shift });
}
module.exports = function followMocha(runner) {
    if (!recorder.isRecording)
        return;
    runner.on("test", (test) => recorder.enter({ file: test.file, suite: test.titlePath().slice(0, -1), name: test.title }));
    // A process that a hook starts may serve the tests of other files.
    runner.on("suite", ({ file }) => recorder.enter({ file }, {}));
    runner.on("suite end", ({ parent }) => recorder.enter({ file: parent?.file }, {}));
    if (!Trials.areWanted)
        return;
    runner.on("suite", repeatTests);
    // A mutant may have left a server open.
    runner.on("end", () => setImmediate(() => process.exit(0)));
    // A hook that fails ends its suite.
    runner.on("suite end", () => {
        latest?.trials.end(false);
        latest = undefined;
    });
};
