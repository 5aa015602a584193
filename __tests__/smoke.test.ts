import { expect, test } from "vitest";
import { checkSmoke } from "./support/smoke.js";

const sandbox = { options: { sandbox: "docker" }, env: {} };

test("without a sandbox it still reads, and says that nothing was loaded", async () => {
  const head = { "a.js": "exports.a = () => totl;\n", "b.js": "exports.b = 1;\n" };
  const { findings, checks } = await checkSmoke({ base: {}, head, sandbox });
  expect(findings).toEqual(["failed undefined-name a.js:1"]);
  expect(checks).toContainEqual(expect.objectContaining({ status: "skipped", reason: "no-sandbox" }));
});

test("an attribute that a decorator gives a method is not missing, where a function of that name is removed", async () => {
  const uses = "class Client:\n    def fetch(self): return 1\n\ndef count():\n    return Client().fetch.statistics\n";
  const base = { "a.py": "def statistics(): return 1\n" };
  const head = { "a.py": "def other(): return 1\n", "b.py": uses };
  expect((await checkSmoke({ base, head, sandbox })).findings).toEqual([]);
});

test("the short names of a rebuilt bundle are not looked for in the source", async () => {
  const bundle = (name) => `function ${name}(){}${"void 0;".repeat(200)}\n`;
  const users = Array.from({ length: 101 }, (_, index) => [`src/f${index}.js`, "exports.f = (e) => e;\n"]);
  const base = { ...Object.fromEntries(users), "dist/index.js": bundle("e") };
  const { checks } = await checkSmoke({ base, head: { "dist/index.js": bundle("t") }, sandbox });
  expect(checks.map(({ name }) => name)).not.toContain("names and imports");
});
