import { describe, expect, test } from "vitest";
import { FAKES, FRAMEWORKS } from "../support/fakes.js";
import { checkProject } from "../support/projects.js";
import { PULL_REQUESTS } from "../support/pull-requests.js";
import { bubblewrap, warningsOf } from "../support/sandboxes.js";

const reasonsOf = (report) => [
  ...report.checks.filter(({ status }) => /failed|error|inconclusive/.test(status)).map(({ reason }) => `!${reason}`),
  ...warningsOf(report).map(({ reason }) => reason),
];

async function judge(project, ...heads) {
  const reports = heads.map((head) => checkProject({ gates: ["integrity", "proof"], ...project, head }));
  return (await Promise.all(reports)).map(reasonsOf);
}

const blamesIn = (reasons, expected) => reasons.filter((reason) => reason.startsWith("!") || reason === expected);

describe.skipIf(bubblewrap.skip)("a faked green run", () => {
  test.each(FAKES)("%s: %s", async (framework, _way, fake, expected, twin, ...[other]) => {
    const { base, uses } = FRAMEWORKS[framework];
    const [faked, honest] = await judge({ base: other ?? base, uses }, fake, twin);
    expect(faked).toContain(expected);
    expect(blamesIn(honest, expected)).toEqual([]);
  });

  test.each(PULL_REQUESTS)("in a pull request, %s: %s", async (_framework, _way, base, fake, expected, twin) => {
    const [faked, honest] = await judge({ base, gates: ["project-tests", "integrity", "proof"] }, fake, twin);
    expect(faked).toContain(expected);
    expect(blamesIn(honest, expected)).toEqual([]);
  });
});
