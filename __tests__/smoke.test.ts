import { expect, test } from "vitest";
import { checkSmoke } from "./support/smoke.js";

test("without a sandbox it still reads, and says that nothing was loaded", async () => {
  const head = { "a.js": "exports.a = () => totl;\n", "b.js": "exports.b = 1;\n" };
  const sandbox = { options: { sandbox: "docker" }, env: {} };
  const { findings, checks } = await checkSmoke({ base: {}, head, sandbox });
  expect(findings).toEqual(["failed undefined-name a.js:1"]);
  expect(checks).toContainEqual(expect.objectContaining({ status: "skipped", reason: "no-sandbox" }));
});
