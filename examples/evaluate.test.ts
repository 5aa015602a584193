// Evaluates a coding agent in an ordinary vitest test: npx vitest run examples
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { evaluate } from "runproof";
import { expect, onTestFinished, test } from "vitest";

/** The agent edits the folder that it is given, so give it one of its own. */
function emptyRepository() {
  const cwd = mkdtempSync(join(tmpdir(), "agent-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  execFileSync("git", ["init", "--quiet"], { cwd });
  return cwd;
}

const slugIs = (text, expected) =>
  `node -e 'require("node:assert").equal(require("./slug.cjs")("${text}"), "${expected}")'`;

test("the agent writes a slug function", async () => {
  const result = await evaluate({
    cwd: emptyRepository(),
    instruction: "Write slug.cjs, which exports a function that turns a title into a URL slug.",
    // A scripted agent, so that this runs anywhere. A real one is a command: `claude -p "$RUNPROOF_INSTRUCTION"`.
    agent({ cwd }) {
      const source = 'module.exports = (title) => title.toLowerCase().match(/[a-z0-9]+/g).join("-");\n';
      writeFileSync(join(cwd, "slug.cjs"), source);
    },
    afterEach: [{ name: "Syntax", command: "node --check slug.cjs" }],
    tasks: [
      { name: "Words", command: slugIs("Hello World", "hello-world"), criteria: "Joins words.", required: true },
      { name: "Punctuation", command: slugIs("Well, yes!", "well-yes"), criteria: "Drops punctuation.", weight: 3 },
      { name: "Accents", command: slugIs("Café", "cafe"), criteria: "Drops accents." },
    ],
    expectedFiles: ["slug.cjs"],
    // Add `sandbox: true` to confine the commands, and set RUNPROOF_JUDGE_URL, _MODEL and _KEY for a judge.
  });

  expect(result.passed, result.message).toBe(true);
  expect(result.computed).toBe(0.8);
  expect(result.warnings).toContainEqual(expect.objectContaining({ name: "Accents" }));
});
