// Tells the recorder which of Mocha's tests is running, and has Mocha repeat its tests for mutants.
import type { EventEmitter } from "node:events";
import recorder = require("./recorder.cjs");
import Trials = require("./trials.cjs");

interface Test {
  title: string;
  file?: string;
  state?: string;
  titlePath(): string[];
  clone(): Test;
  retries(count: number): unknown;
  isPending(): boolean;
}

interface Suite {
  file?: string;
  parent?: Suite;
  tests: Test[];
}

let latest: { trials: Trials; test: Test; copy?: Test } | undefined;

/** Mocha takes a suite's tests one by one from a copy of their list. This one gives each for as long as it has trials. */
function repeatTests({ tests }: Suite): void {
  const pending = tests.filter((test) => !test.isPending());
  const shift = (): Test | undefined => {
    latest?.trials.end(latest.copy?.state === "passed");
    while (!latest?.trials.begin()) {
      const test = pending.shift();
      latest = test && { test, trials: new Trials(test.title) };
      if (!latest) return undefined;
    }
    latest.copy = latest.test.clone();
    latest.copy.retries(0);
    return latest.copy;
  };
  tests.slice = () => Object.assign([], { shift });
}

export = function followMocha(runner: EventEmitter): void {
  if (!recorder.isRecording) return;
  runner.on("test", (test: Test) =>
    recorder.enter({ file: test.file, suite: test.titlePath().slice(0, -1), name: test.title }),
  );
  // A process that a hook starts may serve the tests of other files.
  runner.on("suite", ({ file }: Suite) => recorder.enter({ file }, {}));
  runner.on("suite end", ({ parent }: Suite) => recorder.enter({ file: parent?.file }, {}));
  if (!Trials.areWanted) return;
  runner.on("suite", repeatTests);
  // A mutant may have left a server open.
  runner.on("end", () => setImmediate(() => process.exit(0)));
  // A hook that fails ends its suite.
  runner.on("suite end", () => {
    latest?.trials.end(false);
    latest = undefined;
  });
};
