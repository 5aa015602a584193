import type { EventEmitter } from "node:events";
import addedFlags = require("./added-flags.cjs");
import events = require("./events.cjs");
import selection = require("./selection.cjs");

interface Runnable {
  type: string;
  file?: string;
  parent?: { file?: string };
  titlePath(): string[];
  currentRetry(): number;
}

interface RootSuite {
  suites?: Pick<Runnable, "file">[];
  tests?: Pick<Runnable, "file">[];
}

const write = events.claim();
addedFlags.remove();

export = function MochaReporter(runner: EventEmitter & { suite: RootSuite }): void {
  // Every file is loaded all the same, since any may hold a root hook.
  for (const kind of selection.names ? (["suites", "tests"] as const) : [])
    runner.suite[kind] = runner.suite[kind]?.filter(({ file = "" }) => selection.includes(file));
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
    const flaky = test.currentRetry() > 0;
    write({ event: "test", file, suite: titles.slice(0, -1), name: titles.at(-1) ?? "", status, flaky, ...details });
  };
  runner.on("pass", recorder("passed")).on("fail", recorder("failed")).on("pending", recorder("skipped"));
  runner.once("end", () => write({ event: "end" }));
};
