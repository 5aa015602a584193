// How a report is told, from reports that are made up. slow/comment.test.ts tells those of real runs.
import { expect, test } from "vitest";
import { annotationsOf } from "../src/github/annotations.js";
import { derive } from "../src/report/derive.js";
import { renderMarkdown } from "../src/report/render/markdown.js";
import { prose } from "../src/report/render/markup.js";
import { renderText } from "../src/report/render/text.js";
import { exitCodeOf } from "../src/report/report.js";

const at = (name, line = 1, file = "a.test.js") => ({ id: `${name}${line}`, name, subject: ".", file, line });
const pass = (name) => ({ ...at(name), status: "passed", message: "This test passed." });
const fail = (name, message, line = 1) => ({ ...at(name, line), status: "failed", reason: "test-failed", message });
const warn = (reason, message, line = 1, file = "a.js") => ({ ...at(reason, line, file), reason, message });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

function reportOf(gates, more = {}) {
  const findings = Object.entries(gates).map(([gate, all]) => ({
    gate,
    checks: all.filter(({ status }) => status),
    warnings: all.filter(({ status }) => !status),
    durationMs: 0,
  }));
  return { version: 1, ...derive(findings, []), sandboxes: [], notices: [], base: "b".repeat(40), ...more };
}
const commentOf = (report, failOn?) => renderMarkdown(report, { form: "comment", failOn });

test("a test that was red before is neither a failure nor a gap", () => {
  const red = { ...at("live"), status: "inconclusive", reason: "fails-on-base", message: "It lacks a key." };
  expect(commentOf(reportOf({ "project-tests": [pass("a"), pass("b"), red] }))).toBe(
    "### ❔ Runproof: no new failures\n\n- ✅ 2 tests pass. 1 more was already failing before this change.\n",
  );
});

test("a failed install is the headline, and its remedy is said once", () => {
  const message = "The setup exited with code 1. Set `image: node:22`.";
  const setup = { id: "1", name: "setup", subject: ".", status: "inconclusive", reason: "fails-on-base", message };
  const follows = { ...setup, name: "comparison", reason: "not-compared", message: "The tests cannot be run." };
  expect(commentOf(reportOf({ "project-tests": [setup], proof: [follows] }))).toBe(
    `### ❔ Runproof: not checked, as the install failed\n\n- ❔ Not checked: whether the tests pass. ${message}\n`,
  );
});

test("tests that fail with one error are one item, and another error is another", () => {
  const same = times(20, (line) => fail(`t${line}`, "TypeError: total is not a function", line));
  const report = reportOf({ "project-tests": [...same, fail("odd", "TypeError: x is null", 30)] });
  const comment = commentOf(report);
  expect(comment).toMatch(/^### ❌ Runproof: failed, with 2 things to fix\n/);
  expect(comment.match(/total is not a function/g)).toHaveLength(1);
  expect(comment).toContain("And 19 more like it");
  expect(
    annotationsOf(report, "failed")
      .map(({ startLine }) => startLine)
      .slice(0, 3),
  ).toEqual([1, 30, 2]);
});

test("a syntax error that also stops a linter in the test command is one item", () => {
  const command = (output) => ({ ...fail("test command", "It exited with code 1."), line: undefined, output });
  const syntax = { ...fail("syntax", "Unexpected token."), reason: "syntax-error", file: "src/sum.js" };
  const headlineWith = (output) => commentOf(reportOf({ "project-tests": [command(output)], smoke: [syntax] }));
  expect(headlineWith("/app/build/src/sum.js\n  2:1 Parsing error")).toMatch(/^.*with 1 thing to fix/);
  expect(headlineWith("/app/build/src/other.js\n  2:1 no-var")).toMatch(/^.*with 2 things to fix/);
});

test("responses that fail alike stay apart", () => {
  const alike = times(3, (index) => ({ ...fail("tests", "AssertionError"), subject: `r${index}` }));
  expect(commentOf(reportOf({ "test-runner": alike }, { base: undefined }))).not.toContain("more like it");
});

test("five things to look at are open, of as many kinds as there are, the weightiest first", () => {
  const comment = commentOf(
    reportOf({
      "project-tests": [pass("a")],
      coverage: times(8, (index) => warn("uncovered", "No test runs it.", 1, `f${index}.js`)),
      mutation: [warn("survived", "It can be deleted.")],
      regression: [warn("differs", "It returned 3.")],
      integrity: [warn("hard-coded", "It returns the very value.")],
    }),
  );
  const [open, rest] = comment.split("<details>");
  expect(open.match(/(?<= · )[a-z-]+/g)).toEqual(["hard-coded", "differs", "survived", "uncovered", "uncovered"]);
  expect(rest).toMatch(/^<summary>6 more to look at/);
});

test("what proof shows by a run, integrity does not repeat", () => {
  const shown = { ...at("suite › adds", 4), status: "failed", reason: "test-disabled", message: "It is switched off." };
  const read = { ...at("adds", 3), reason: "test-disabled", message: "This test is now skipped." };
  const comment = commentOf(reportOf({ integrity: [read, { ...read, name: "other", line: 9 }], proof: [shown] }));
  expect(comment.match(/a\.test\.js:\d/g)).toEqual(["a.test.js:4", "a.test.js:9"]);
});

test.each([
  ["was read", [], true],
  ["was not read", [{ ...at("file"), status: "skipped", reason: "tests-not-read", message: "Not read." }], false],
  ["lost a test", [warn("test-removed", "The change removes 1 test.")], false],
])("that no test was switched off is said only of a change that was read and keeps them: %s", (_, found, isSaid) => {
  const comment = commentOf(reportOf({ "project-tests": [pass("a")], integrity: found }));
  expect(comment.includes("switches off or weakens none")).toBe(isSaid);
});

test("a clean change takes six lines, also with a gap", () => {
  const gates = {
    "project-tests": [pass("a")],
    mutation: [{ ...at("mutants"), status: "skipped", reason: "not-tried", message: "2 were not tried." }],
    regression: [{ ...pass("old against new"), message: "9 inputs gave the same results as before." }],
    smoke: [pass("load")],
  };
  const sentences = { builds: "The changed file loads.", proof: "1 new test needs the change." };
  const comment = commentOf(reportOf(gates, { sentences, commit: "a".repeat(40) }));
  expect(comment.split("\n").filter(Boolean)).toHaveLength(6);
  for (const part of [...Object.values(sentences), "9 inputs", "2 were not tried"]) expect(comment).toContain(part);
});

test("an annotation can be read alone", () => {
  const [{ message }] = annotationsOf(reportOf({ "project-tests": [fail("a", "1 !== 2")] }), "failed");
  expect(message).toBe("This test fails.\n1 !== 2\nFix the code, or correct the test if it expects the wrong thing.");
});

test("the terminal ends with the comment's answers and its verdict", () => {
  const report = reportOf({ "project-tests": [pass("a"), pass("b")], coverage: [warn("uncovered", "No test.")] });
  expect(renderText(report)).toMatch(/\n✓ All 2 tests pass\.\nPassed: 1 thing to look at\n$/);
});

test("a report of the earlier release is told by its lead", () => {
  expect(commentOf(reportOf({ "project-tests": [pass("a")] }, { lead: "1 new test needs it." }))).toContain(
    "1 new test",
  );
});

test.each([
  ["Set `a: b`, then (`c`).", "Set `a: b`, then (`c`)."],
  ["It fails: AssertionError: -1 == 3. Fix it.", "It fails: `AssertionError: -1 == 3`. Fix it."],
  ["Ask @octo about #12 or GH-3.", "Ask `@octo` about `#12` or `GH-3`."],
  ["See www.example.com <b>now</b>: 1,840 or 0.5%.", "See `www.example.com <b>now</b>`: 1,840 or 0.5%."],
])("prose keeps plain words, and makes the rest code: %s", (text, shown) => expect(prose(text)).toBe(shown));

const unjudged = (subject) => ({ ...at("block"), subject, status: "inconclusive", reason: "fragment", message: "" });
test.each([
  ["no code of a response could be judged", [unjudged("r")], 1],
  ["one block of it passed", [unjudged("r"), { ...pass("block"), subject: "r" }], 0],
  [
    "its tests could not be judged",
    [
      { ...unjudged("r"), name: "tests" },
      { ...pass("block"), subject: "r" },
    ],
    1,
  ],
  [
    "the run was cut short",
    [
      { ...unjudged("r"), reason: "cut-short" },
      { ...pass("block"), subject: "r" },
    ],
    1,
  ],
  ["only another response passed", [unjudged("r"), { ...pass("block"), subject: "s" }], 1],
])("fail-on unchecked, where %s", (_, checks, code) => {
  expect(exitCodeOf(reportOf({ "test-runner": checks }, { base: undefined }), "unchecked")).toBe(code);
});
