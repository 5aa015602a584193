import { describe, expect, test } from "vitest";
import { runTool, runToolSync } from "../src/support/command.js";

describe.each([runTool, runToolSync])("$name", (run) => {
  test("gives a tool its input, and returns its streams and exit code", async () => {
    const { exitCode, stdout, stderr } = await run("sh", ["-c", "cat; echo no >&2; exit 3"], { input: "é" });
    expect([exitCode, String(stdout), stderr]).toEqual([3, "é", "no"]);
  });

  test.each(["/usr/bin", "/usr/bin:/dev/null"])("says that a tool is not installed on the PATH %s", async (PATH) => {
    expect(await run("absent", [], { env: { PATH } })).toMatchObject({
      exitCode: -1,
      stderr: "absent is not installed",
    });
  });

  test("does not take a missing folder for a missing tool", async () => {
    expect((await run("sh", [], { cwd: "/absent" })).stderr).toBe("sh cannot run in /absent, which does not exist");
  });
});
