import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { limitsOf } from "../../src/sandbox/sandbox.js";
import { familyFromPs } from "../../src/sandbox/supervisor/family.js";
import { Meter } from "../../src/sandbox/supervisor/meter.js";

/** Samples a process that gets `share` of a processor, until the meter stops it. */
function stopOf(state, share) {
  const meter = new Meter(limitsOf({ timeout: 1, memoryMb: 512 }));
  for (let wallMs = 100; ; wallMs += 100) {
    const cause = meter.sample([{ pid: 0, state, cpuMs: wallMs * share, threads: 1, residentKb: 1 }], wallMs);
    if (cause) return { cause, wallMs };
  }
}

test.each([
  ["stops a busy program at its limit", "R", 1, { cause: "cpu", wallMs: 1000 }],
  ["stops an idle one as waiting", "S", 0, { cause: "waiting", wallMs: 1000 }],
  ["does not charge for time in the queue", "R", 0.25, { cause: "cpu", wallMs: 4000 }],
  ["does not charge twice for two processors", "R", 2, { cause: "cpu", wallMs: 1000 }],
  ["blames the machine when it gives too little", "R", 0.01, { cause: "starved", wallMs: 10_000 }],
])("the meter %s", (_promise, state, share, expected) => {
  expect(stopOf(state, share)).toEqual(expected);
});

test("ps finds a process group where there is no /proc", async () => {
  const child = spawn("sleep", ["60"], { detached: true });
  onTestFinished(() => void child.kill());
  await once(child, "spawn");
  expect(familyFromPs(child.pid)()).toMatchObject([{ pid: child.pid, cpuMs: expect.closeTo(0, -3) }]);
});
