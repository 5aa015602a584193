import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { extractCodeBlocks, runGates, testRunnerGate, typescriptGate } from "../../dist/index.js";
import { fence, folderWith, ROOT } from "../support/files.js";
import { startPiston } from "../support/piston.js";
import { cli } from "../support/processes.js";
import { repositoryWith } from "../support/repository.js";
import { checkHere } from "../support/sandboxes.js";

const GATES = ["response", "typescript", "test-runner"];
const WRONG = fence("ts", "debugger;\nconst n: number = 'a';\nJSON.parse('{');");
const RIGHT = fence("ts", "Date.now();");
const rules = (severity) => [{ name: "no-debugger", forbid: "debugger", severity }];

describe("the pipeline", () => {
  const outcomes = async (config, gates = GATES) => {
    const report = await checkHere({
      gates,
      config,
      responses: [WRONG, RIGHT].map((content, id) => ({ id, content })),
    });
    return report.gates.map(
      ({ gate, checks }) =>
        `${gate}: ${checks
          .map(({ subject, reason = "ok" }) => `${subject} ${reason}`)
          .sort()
          .join(", ")}`,
    );
  };

  test("lets every gate report, in the given order", async () => {
    expect(await outcomes({ rules: rules("fail") }, GATES.toReversed())).toEqual([
      "test-runner: 0 runtime-error, 1 ok",
      "typescript: 0 type-error, 1 ok",
      "response: 0 rule, 1 ok",
    ]);
  });

  test("ends only the subject that breaks a stop rule", async () => {
    expect(await outcomes({ rules: rules("stop") })).toEqual([
      "response: 0 rule, 1 ok",
      "typescript: 0 stopped, 1 ok",
      "test-runner: 0 stopped, 1 ok",
    ]);
  });

  test("with fail-fast, ends a response at its first failure, and not at a warning", async () => {
    expect(await outcomes({ rules: rules("warn"), "fail-fast": true })).toEqual([
      "response: 0 ok, 1 ok",
      "typescript: 0 type-error, 1 ok",
      "test-runner: 0 stopped, 1 ok",
    ]);
  });

  test("with fail-fast, ends a change as a whole", async () => {
    const repository = repositoryWith();
    repository.commit({ "a.js": "debugger;", "b.md": RIGHT });
    const report = await checkHere({
      gates: GATES,
      cwd: repository.path,
      base: "main",
      config: { rules: rules("fail"), "fail-fast": true },
    });
    expect(report).toMatchObject({
      sandboxes: [],
      gates: [{ status: "failed" }, { status: "skipped" }, { checks: [{ reason: "stopped" }] }],
    });
  });
});

test("the published schema takes the documented config, and refuses what we refuse", () => {
  const read = (path) => readFileSync(join(ROOT, path), "utf8");
  const isValid = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(read("dist/runproof.schema.json")));
  expect(isValid(parse(extractCodeBlocks(read("docs/configuration.md"))[0].code))).toBe(true);
  for (const config of [{ gate: [] }, { gates: ["tests"] }, { rules: [{ name: "a" }] }])
    expect(isValid(config)).toBe(false);
});

describe("feedback", () => {
  const feedbackOn = (input) => cli(["-", "--sandbox", "local", "--format", "feedback"], { input });

  test("gives each failure's place, code and error", async () => {
    const { stdout, code } = await feedbackOn(WRONG);
    expect(code).toBe(1);
    for (const part of [
      "# Repair 2 failures",
      "`stdin:3`",
      "TS2322",
      "> 3 | const n",
      "`stdin:4`",
      "SyntaxError",
      "> 4 | JSON.parse",
    ])
      expect(stdout).toContain(part);
  });

  test("lists a fault that two gates find once", async () => {
    expect((await feedbackOn(fence("ts", "const a = ;"))).stdout).toContain("# Repair 1 failure\n");
  });

  test("does not call what was not judged a pass", async () => {
    const { stdout } = await feedbackOn(fence("js", "unknown();"));
    expect(stdout).toMatch(/^# No failure was found[^]*1 check could not be judged/);
  });
});

describe("the library", () => {
  const [task, response] = [
    { id: "t1", title: "A task", agent: "MARS" },
    (content) => ({ content, model: "any", tokens: 1 }),
  ];
  const skip = (reason, words) => ({
    gate: "test-runner",
    passed: true,
    status: "skipped",
    reason,
    message: expect.stringContaining(words),
  });

  async function piston() {
    const server = await startPiston({ installed: [] });
    onTestFinished(server.close);
    return server;
  }

  test("testRunnerGate runs blocks on Piston", async () => {
    const options = { pistonUrl: (await piston()).url };
    expect(await testRunnerGate(response(RIGHT + fence("python", "print(1)")), task, options)).toMatchObject({
      passed: true,
      status: "passed",
      message: "2 blocks passed.",
    });
    const failure = await testRunnerGate(
      response(fence("python", `raise ValueError("${"no ".repeat(200)}")`)),
      { agent: "VENUS" },
      options,
    );
    expect(failure).toMatchObject({
      passed: false,
      reason: "runtime-error",
      message: expect.stringContaining("Python block 1, line 2: ValueError"),
    });
    expect(failure.message.length).toBeLessThan(300);
  });

  test("testRunnerGate skips another agent and a text without blocks, and asks no server", async () => {
    const server = await piston();
    const options = { pistonUrl: server.url };
    expect(await testRunnerGate(response(WRONG), { agent: "EARTH" }, options)).toMatchObject(
      skip("other-agent", "EARTH"),
    );
    expect(await testRunnerGate(response("Prose."), task, options)).toMatchObject(skip("nothing-to-run", "block"));
    expect(server.requests).toEqual([]);
  });

  test("testRunnerGate skips where its default address does not answer", async () => {
    const { fetch } = globalThis;
    const asked = [];
    // Whatever listens on this machine's port 2000 is not ours to call.
    globalThis.fetch = (url) => (asked.push(url), Promise.reject(new Error("refused")));
    onTestFinished(() => void (globalThis.fetch = fetch));
    expect(await testRunnerGate(response(WRONG), task)).toMatchObject(skip("no-sandbox", "Piston"));
    expect(asked).toEqual(["http://localhost:2000/api/v2/runtimes"]);
  });

  test("testRunnerGate installs a runtime once for calls that run side by side", async () => {
    const server = await piston();
    await Promise.all([1, 2, 3].map(() => testRunnerGate(response(RIGHT), task, { pistonUrl: server.url })));
    expect(server.requests.filter(({ name }) => name === "packages")).toHaveLength(1);
  });

  test("testRunnerGate does not skip where its key is refused", async () => {
    const server = Object.assign(await piston(), { intercept: () => [401, {}] });
    expect(await testRunnerGate(response(RIGHT), task, { pistonUrl: server.url })).toMatchObject({
      passed: false,
      status: "error",
    });
  });

  test("testRunnerGate takes other defaults", async () => {
    expect(
      await testRunnerGate(response(WRONG), { agent: "EARTH" }, { sandbox: "local", agents: "all" }),
    ).toMatchObject({ passed: false });
  });

  test("typescriptGate checks any agent's blocks", async () => {
    expect(await typescriptGate(response(WRONG), { agent: "EARTH" })).toMatchObject({
      gate: "typescript",
      passed: false,
      message: expect.stringContaining("TS2322"),
    });
    expect(await typescriptGate(response("Prose."), task)).toMatchObject({ passed: true, status: "skipped" });
  });

  test("runGates gives a result for each gate", async () => {
    const results = await runGates(task, response(WRONG), {
      sandbox: "local",
      gates: ["response-validation", "test-runner"],
      rules: rules("warn"),
    });
    expect(results).toMatchObject([
      { gate: "response", passed: true, warnings: [{ reason: "rule" }] },
      { gate: "test-runner", passed: false },
    ]);
    expect(await runGates(task, response(WRONG), { enabled: false })).toMatchObject([
      { gate: "all", passed: true, status: "skipped" },
    ]);
    await expect(runGates(task, response(RIGHT), { gates: ["typscript"] })).rejects.toThrow(
      'Did you mean "typescript"?',
    );
  });

  test("has types that compile on their own", () => {
    const folder = folderWith({
      "use.mts": `import { runGates, PistonClient } from ${JSON.stringify(join(ROOT, "dist/index.js"))};
        const [result] = await runGates({ agent: "MARS" }, { content: "" }, { "fail-fast": true });
        export const passed: boolean = result.passed && (await new PistonClient().isAvailable());
        // @ts-expect-error: a gate's name is checked
        await runGates({}, { content: "" }, { gates: ["none"] });`,
    });
    const compile = () =>
      execFileSync(
        process.execPath,
        [join(ROOT, "node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "use.mts"],
        { cwd: folder, encoding: "utf8" },
      );
    expect(compile()).toBe("");
  });
});
