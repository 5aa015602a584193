import hooks = require("node:async_hooks");
import type { Event, TestEvent } from "../../../results/protocol.js" with { "resolution-mode": "import" };
import events = require("./events.cjs");
import recorder = require("./recorder.cjs");

interface NodeTest {
  name?: string;
  parent?: NodeTest | null;
  loc?: { line?: number };
  endTime?: bigint | null;
  passed?: boolean;
  skipped?: boolean;
  isTodo?: boolean;
  error?: Error | null;
}

function pathOf({ name = "", parent }: NodeTest): string[] {
  return parent ? [...pathOf(parent), name] : [];
}

function isWithin(test: NodeTest | null | undefined, outer: NodeTest): boolean {
  return test ? test === outer || isWithin(test.parent, outer) : false;
}

function outcomeOf({ passed, skipped, isTodo, error }: NodeTest): Pick<TestEvent, "status" | "message" | "stack"> {
  if (skipped === true || isTodo === true) return { status: "skipped" };
  return passed === true ? { status: "passed" } : { status: "failed", ...events.describe(error?.cause ?? error) };
}

/**
 * Says which test of a file begins, and how those before it ended. Node's own events wait for the event loop, which an
 * endless loop never gives back. But each test is an async resource, and its function is called through that.
 */
export = function followTests(file: string, write: (event: Event) => void): void {
  const running = new Set<NodeTest>();
  const placeOf = (test: NodeTest): Pick<TestEvent, "file" | "suite" | "name" | "line"> => ({
    file,
    suite: pathOf(test).slice(0, -1),
    name: test.name ?? "",
    line: test.loc?.line,
  });
  const begin = (next: NodeTest): void => {
    for (const test of running)
      if (test.endTime && running.delete(test)) write({ event: "early", ...placeOf(test), ...outcomeOf(test) });
    running.add(next);
    const isAlone = [...running].every((test) => isWithin(next, test));
    recorder.enter(isAlone ? placeOf(next) : { file }, { file });
    write({ event: "begin", time: events.now(), ...placeOf(next) });
  };
  recorder.enter({ file });
  const { prototype } = hooks.AsyncResource;
  prototype.runInAsyncScope = new Proxy(Reflect.get(prototype, "runInAsyncScope"), {
    apply(run, resource: NodeTest, args): unknown {
      if (resource.constructor.name === "Test" && resource.parent && !resource.endTime) begin(resource);
      if (resource.constructor.name === "TestHook") recorder.enter({ file });
      return Reflect.apply(run, resource, args);
    },
  });
  process.once("exit", () => write({ event: "leave", file }));
};
