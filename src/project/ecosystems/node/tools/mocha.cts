import type { EventEmitter } from "node:events";
import addedFlags = require("./added-flags.cjs");
import events = require("./events.cjs");
import loadFilesApart = require("./mocha-loading.cjs");
import followMocha = require("./mocha-probes.cjs");
import selection = require("./selection.cjs");

interface Runnable {
  type: string;
  title: string;
  duration?: number;
  file?: string;
  parent?: { file?: string };
  titlePath(): string[];
  currentRetry(): number;
}

interface Suite {
  suites: Suite[];
  tests: Runnable[];
  bail(stops: boolean): unknown;
}

const write = events.claim();
addedFlags.remove();
loadFilesApart((file, error) => write({ event: "fault", file, ...events.describe(error) }));

/** Leaves the selected tests, of which no failure stops the rest, and counts them. Any file may hold a root hook, so all are loaded. */
function prepare(suite: Suite): number {
  suite.bail(false);
  suite.tests = suite.tests.filter(({ file = "", title }) => selection.includes(file) && selection.includesName(title));
  return suite.suites.reduce((count, child) => count + prepare(child), suite.tests.length);
}

export = function MochaReporter(runner: EventEmitter & { suite: Suite }): void {
  write({ event: "plan", count: prepare(runner.suite) });
  followMocha(runner);
  runner.on("test", (test: Runnable) => {
    write({
      event: "begin",
      time: events.now(),
      file: test.file,
      suite: test.titlePath().slice(0, -1),
      name: test.title,
    });
  });
  const seen = new Set<Runnable>();
  const recorder = (status: "passed" | "failed" | "skipped") => (test: Runnable, error?: unknown) => {
    const file = test.file ?? test.parent?.file;
    const details = status === "failed" ? events.describe(error) : {};
    const titles = test.titlePath();
    // A test that has passed can still fail, by a late error.
    if (test.type !== "test" || seen.has(test)) {
      if (status === "failed")
        write({ event: "fault", file, ...details, message: `${titles.join(" ")}: ${details.message ?? ""}` });
      return;
    }
    seen.add(test);
    const outcome = { status, flaky: test.currentRetry() > 0, durationMs: test.duration, ...details };
    write({ event: "test", file, suite: titles.slice(0, -1), name: titles.at(-1) ?? "", ...outcome });
  };
  runner.on("pass", recorder("passed")).on("fail", recorder("failed")).on("pending", recorder("skipped"));
  runner.once("end", () => write({ event: "end" }));
};
