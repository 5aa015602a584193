import { describe, expect, test } from "vitest";
import { FAKES, FRAMEWORKS } from "../support/fakes.js";
import { checkProject } from "../support/projects.js";
import { bubblewrap, warningsOf } from "../support/sandboxes.js";

describe.skipIf(bubblewrap.skip)("a faked green run", () => {
  test.each(FAKES)("%s: %s", async (framework, _way, fake, expected, twin, ...[other]) => {
    const { base, uses } = FRAMEWORKS[framework];
    const judge = (head) => checkProject({ base: other ?? base, head, uses, gates: ["integrity", "proof"] });
    const [faked, honest] = await Promise.all([judge(fake), judge(twin)]);
    const reasonsOf = (report) => [
      ...report.checks
        .filter(({ status }) => /failed|error|inconclusive/.test(status))
        .map(({ reason }) => `!${reason}`),
      ...warningsOf(report).map(({ reason }) => reason),
    ];
    expect(reasonsOf(faked)).toContain(expected);
    expect(reasonsOf(honest).filter((reason) => reason.startsWith("!") || reason === expected)).toEqual([]);
  });
});
