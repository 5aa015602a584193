import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { PistonClient } from "../../src/index.js";
import { openPiston } from "../../src/sandbox/piston/piston.js";
import { PistonServer } from "../../src/sandbox/piston/server.js";
import { endpointOf } from "../../src/sandbox/piston/endpoint.js";
import { call } from "../../src/sandbox/piston/transport.js";
import { fence } from "../support/files.js";
import { runAction, startGitHub } from "../support/github.js";
import { startPiston } from "../support/piston.js";
import { cli, cliReport } from "../support/processes.js";
import { pullRequest } from "../support/repository.js";
import { checkRows, fails, passes } from "../support/sandboxes.js";

async function piston(options?) {
  const server = await startPiston(options);
  onTestFinished(server.close);
  return server;
}

const on = ({ url }) => ({ options: { pistonUrl: url }, env: {} });
const judge = async (server, tag = "py", code = "print(1)", options?) =>
  (await checkRows(on(server), [["block", tag, code]], options)).block;
const sent = ({ requests }, name) => requests.filter((request) => request.name === name);
const answering = (reply) => (name) => (name === "execute" ? reply : undefined);
const killed = (status) => [200, { run: { stdout: "", stderr: "", code: null, signal: "SIGKILL", status } }];
const limited = (setting) => ({
  status: "inconclusive",
  reason: "sandbox-limit",
  message: expect.stringContaining(setting),
});
const error = (message) => ({ status: "error", message: expect.stringContaining(message) });

describe("a stock server", () => {
  test("is waited for, and gets each missing runtime once", async () => {
    const reserved = await startPiston();
    await reserved.close();
    const rows = ["py", "ts", "py", "js"].map((tag, index) => [
      `${index}`,
      tag,
      tag === "py" ? "print(1)" : "new Map();",
    ]);
    const checks = checkRows(on(reserved), rows, { jobs: 4 });
    await sleep(1000);
    const server = await piston({ installed: [], port: Number(new URL(reserved.url).port) });
    expect(Object.values(await checks)).toMatchObject([passes, passes, passes, passes]);
    expect(
      sent(server, "packages")
        .map(({ body }) => JSON.parse(body).language)
        .sort(),
    ).toEqual(["node", "python"]);
    expect(new Set(sent(server, "execute").map(({ body }) => JSON.parse(body).language))).toEqual(
      new Set(["python", "javascript"]),
    );
  });

  test("that another job has just set up is used", async () => {
    const server = await piston();
    server.intercept = (name) => (name === "runtimes" && sent(server, "packages").length === 0 ? [200, []] : undefined);
    expect(await judge(server)).toMatchObject(passes);
  });

  test("teaches its time limits by refusing, once each", async () => {
    const server = await piston();
    await checkRows(
      on(server),
      [
        ["a", "py", "print(1)"],
        ["b", "py", "print(2)"],
      ],
      { jobs: 1 },
    );
    const limits = sent(server, "execute")
      .map(({ body }) => JSON.parse(body))
      .map((job) => [job.run_timeout === 3000, job.run_cpu_time === 3000]);
    expect(limits).toEqual([
      [false, false],
      [true, false],
      [true, true],
      [true, true],
    ]);
  });

  test("is blamed, by its setting, when its time limit ends a block", async () => {
    expect(await judge(await piston(), "py", "while True: pass")).toMatchObject(limited("PISTON_RUN_TIMEOUT"));
  });

  test("is blamed for a file over its limit", async () => {
    expect(await judge(await piston(), "py", "open('a', 'wb').write(bytes(20 << 20))")).toMatchObject(
      limited("PISTON_MAX_FILE_SIZE"),
    );
  });

  test("takes a long block, and says when one is too long", async () => {
    const server = await piston();
    expect(await judge(server, "py", "print('one more line')\n".repeat(10_000))).toMatchObject(passes);
    expect(await judge(server, "py", `print("${randomBytes(100_000).toString("hex")}")`)).toMatchObject(
      limited("100 KiB"),
    );
  });

  test.each([
    [
      "js",
      "const noise = () => Array.from({ length: 3000 }, () => String.fromCodePoint(0x4e00 + Math.random() * 20000 | 0)).join('');\nconsole.log(noise()); console.error(noise());\nthrow new Error(noise());",
    ],
    [
      "py",
      "import random; noise = lambda: ''.join(chr(random.randrange(0x20000, 0x2A000)) for _ in range(3000))\nprint(noise())\nraise ValueError(noise())",
    ],
  ])("gives the line of a %s error, whatever was printed", async (tag, code) => {
    expect(await judge(await piston(), tag, code)).toMatchObject(fails("runtime-error", 3));
  });

  test("from before 2024 gives the same verdicts", async () => {
    const checks = await checkRows(on(await piston({ old: true })), [
      ["good", "py", "print('x' * 5000)"],
      ["bad", "js", "\nnull.x;"],
    ]);
    expect(checks).toMatchObject({ good: passes, bad: fails("runtime-error", 2) });
  });
});

describe("no reply is a pass, or the code's fault:", () => {
  test.each([
    ["the output limit", killed("OL"), limited("PISTON_OUTPUT_MAX_SIZE"), 1],
    ["a kill with no status", killed(undefined), error("gave no reason"), 1],
    ["a time-out", killed("TO"), limited("PISTON_RUN_TIMEOUT"), 1],
    [
      "a refusal of any time limit",
      [400, { message: "run_timeout cannot exceed the configured limit of 3000" }],
      error("cannot exceed"),
      2,
    ],
    ["a fault of its sandbox", killed("XX"), error("own sandbox failed"), 1],
    [
      "the word, printed",
      [200, { run: { stdout: "SMOKE_TEST_PASSED\n", stderr: "", code: 0 } }],
      error("no result"),
      1,
    ],
    ["a server error", [500, ""], error("answered 500"), 4],
    ["a rate limit", [429, {}, { "retry-after": "0" }], error("answered 429"), 6],
    ["bad JSON", [200, "<html>"], error("not the JSON"), 4],
    ["JSON of another shape", [200, { run: {} }], error("not the JSON"), 4],
    ["a redirect", [307, {}, { location: "/elsewhere" }], error("answered 307"), 1],
  ])("%s", async (_reply, reply, expected, attempts) => {
    const server = await piston();
    server.intercept = answering(reply);
    expect(await judge(server)).toMatchObject(expected);
    expect(sent(server, "execute")).toHaveLength(attempts);
  });

  test("a refused connection", async () => {
    const server = await startPiston();
    await server.close();
    const opening = openPiston({
      piston: { url: server.url, startUpMs: 300 },
      jobs: 1,
      signal: new AbortController().signal,
    });
    await expect(opening).rejects.toMatchObject({
      name: "SandboxUnavailableError",
      message: expect.stringContaining("ECONNREFUSED"),
    });
  });

  test("silence", async () => {
    const server = await piston();
    server.intercept = () => new Promise(() => {});
    await expect(call(endpointOf(server.url), { path: "/runtimes", timeoutMs: 50 }, Object)).rejects.toThrow(
      "did not answer",
    );
  });

  test("an install that drops the connection, which is not repeated", async () => {
    const server = await piston({ installed: [] });
    server.intercept = (name, request) => (name === "packages" ? request.socket.destroy() && [200, {}] : undefined);
    expect(await judge(server)).toMatchObject(error("Installing python failed"));
    expect(sent(server, "packages")).toHaveLength(1);
  });
});

test("a fault that passes is retried", async () => {
  const server = await piston();
  const faults = [
    [502, ""],
    [429, ""],
    [200, "{"],
  ];
  server.intercept = (name) => (name === "execute" ? faults.pop() : undefined);
  expect([await judge(server), faults]).toMatchObject([passes, []]);
});

test("a broken server is not asked for every block", async () => {
  const server = await piston();
  server.intercept = answering([503, ""]);
  const checks = await checkRows(
    on(server),
    Array.from({ length: 50 }, (_, index) => [`${index}`, "py", "print(1)"]),
    { jobs: 1 },
  );
  expect(new Set(Object.values(checks).map(({ status }) => status))).toEqual(new Set(["error"]));
  expect(sent(server, "execute")).toHaveLength(12);
});

test("takes the newest Node, and never Deno", async () => {
  const server = await piston();
  const runtimes = [
    ["99.0.0", "deno"],
    ["18.15.0", "node"],
    ["20.11.1", "node"],
    ["9.0.0", "node"],
  ];
  server.intercept = () => [200, runtimes.map(([version, runtime]) => ({ language: "javascript", version, runtime }))];
  expect(await new PistonServer(endpointOf(server.url)).ensure("node")).toMatchObject({ version: "20.11.1" });
});

test.each([
  ["http://127.0.0.1:2000/", "http://127.0.0.1:2000/api/v2"],
  ["https://example.com/api/v2/piston", "https://example.com/api/v2/piston"],
])("the address %s has its API at %s", (address, url) => {
  expect(endpointOf(address).url).toBe(url);
});

describe("authorisation", () => {
  async function guarded() {
    const server = await piston();
    server.intercept = (_name, { headers }) =>
      headers.authorization === "Bearer open-sesame" ? undefined : [401, { message: `no ${headers.authorization}` }];
    return server;
  }
  const input = fence("py", "print(1)");

  test("comes from the CLI's environment, and is never shown", async () => {
    const args = ["-", "--piston-url", (await guarded()).url];
    const as = (key) => ({ input, env: { RUNPROOF_PISTON_AUTHORIZATION: `Bearer ${key}` } });
    expect(await cliReport(args, as("open-sesame"))).toMatchObject({
      status: "passed",
      sandboxes: [{ name: "piston", isolated: true }],
    });
    const refused = await cli(args, as("wrong-key"));
    expect([refused.code, refused.stdout]).toEqual([
      2,
      expect.stringMatching(/401: no Bearer \[masked\][^]*piston-authorization/),
    ]);
  });

  test("comes from the Action's input", async () => {
    const inputs = { sandbox: "", "piston-url": (await guarded()).url, "piston-authorization": "Bearer open-sesame" };
    expect(
      (await runAction(await startGitHub(), pullRequest({ head: { "a.md": input } }), { inputs })).outputs.status,
    ).toBe("passed");
  });

  test("in the URL is refused without being shown", async () => {
    expect(await cli(["-", "--piston-url", "http://me:hunter2@127.0.0.1:1"])).toMatchObject({
      code: 2,
      stderr: expect.not.stringContaining("hunter2"),
    });
  });
});

describe("PistonClient", () => {
  test("runs each language on a fresh stock server", async () => {
    const client = new PistonClient((await piston({ installed: [] })).url);
    expect([await client.isAvailable(), await client.getRuntimes()]).toEqual([true, []]);
    const typescript = 'import os from "node:os";\nconsole.log(new Map<number, string>([[1, os.EOL]]).size);';
    expect(await client.executeTypeScript(typescript, 15_000)).toEqual({ stdout: "1\n", stderr: "", exitCode: 0 });
    expect(await client.executeJavaScript("process.exitCode = 3;")).toMatchObject({ exitCode: 3 });
    expect(await client.executePython("1 / 0")).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining("ZeroDivisionError"),
    });
    expect((await client.getRuntimes()).map(({ language }) => language)).toEqual(["javascript", "python"]);
  });

  test("gives -1 and the cause for what did not run to an exit", async () => {
    const server = await piston();
    const client = new PistonClient(server.url);
    const cause = (text) => ({ exitCode: -1, stderr: expect.stringContaining(text) });
    expect(await client.executePython("print('x' * 2000)")).toMatchObject(cause("PISTON_OUTPUT_MAX_SIZE"));
    expect(await client.executePython("while True: pass", 200)).toMatchObject(cause("time limit"));
    expect(await client.execute("go", "package main")).toMatchObject(cause("go-* runtime is unknown"));
    await server.close();
    expect([await client.isAvailable(), await client.getRuntimes()]).toEqual([false, []]);
    expect(await client.execute("go", "")).toMatchObject(cause("cannot be reached"));
  });

  test("reads the run after a compile that succeeded, and the compile otherwise", async () => {
    const server = await piston();
    for (const code of [0, 2]) {
      server.intercept = answering([200, { compile: { stdout: "compile", code }, run: { stdout: "run", code: 1 } }]);
      expect(await new PistonClient(server.url).execute("c", "")).toMatchObject(
        code ? { stdout: "compile", exitCode: 2 } : { stdout: "run", exitCode: 1 },
      );
    }
  });
});
