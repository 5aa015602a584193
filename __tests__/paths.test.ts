import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fence, folderWith, jsonLines } from "./support/files.js";
import { checkHere, checksOf } from "./support/sandboxes.js";

const BROKEN = fence("js", "const = 'é€';");
const read = (files, paths = Object.keys(files), options = {}) =>
  checkHere({ cwd: folderWith(files), paths, ...options });
const placesOf = (report) => checksOf(report).map(({ subject, file, line }) => [subject, file, line]);

test("a record's failure is on the record's line, with its own lines in the excerpt", async () => {
  const records = [{ id: 7, content: BROKEN, other: true }, { response: `Text\n\n${BROKEN}` }];
  const report = await read({
    "a.JSONL": `\n${jsonLines(records)}\n`,
    "b.json": JSON.stringify(records.slice(1), null, 2),
  });
  expect(placesOf(report)).toEqual([
    ["7", "a.JSONL", 2],
    ["a.JSONL:3", "a.JSONL", 3],
    ["b.json", "b.json", 3],
  ]);
  expect(checksOf(report)[1].excerpt).toEqual({ firstLine: 4, faultLine: 4, lines: ["const = 'é€';"] });
});

test("records that share an id are judged apart", async () => {
  const report = await read({
    "a.jsonl": jsonLines(["x", "x#2", "x"].map((id) => ({ id, content: id === "x" ? BROKEN : "" }))),
  });
  expect(report.subjects.map(({ id, status }) => [id, status])).toEqual([
    ["x", "failed"],
    ["x#2", "skipped"],
    ["x#3", "failed"],
  ]);
});

test("a glob gives each file once, in order, less the excluded", async () => {
  const files = {
    "b/2.md": BROKEN,
    "a/1.txt": BROKEN,
    "vendor/3.md": BROKEN,
    "node_modules/4.md": BROKEN,
    "[x].md": BROKEN,
  };
  const report = await read(files, ["[x].md", "**/*.{md,txt}"], { config: { exclude: ["vendor/**"] } });
  expect(report.subjects.map(({ id }) => id)).toEqual(["[x].md", "a/1.txt", "b/2.md"]);
});

test.each([
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${BROKEN}`)],
  ["UTF-16", Buffer.from(`\uFEFF${BROKEN}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${BROKEN}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(BROKEN.replace("€", "\x80"), "latin1")],
])("reads %s", async (_name, bytes) => {
  expect(checksOf(await read({ "a.md": bytes }))).toMatchObject([{ line: 2, excerpt: { lines: ["const = 'é€';"] } }]);
});

test.each([
  [{}, ["gone.md"], "gone.md does not exist"],
  [{}, ["*.md"], "No file matches *.md"],
  [{ "out/a.md": "" }, ["out"], "out is a folder with no source file"],
  [{ "a.png": "\x89PNG\0" }, undefined, "a.png is not a text file"],
  [{ "a.jsonl": "\n" }, undefined, "a.jsonl holds no responses"],
  [{ "a.jsonl": '{"content": ""}\n{"content": ' }, undefined, "a.jsonl:2: this is not valid JSON"],
  [{ "a.json": '[\n{"content": ""},\n{oops}]' }, undefined, "a.json:3: this is not valid JSON"],
  [{ "a.json": '[\n{"content": ""},\n{"text": ""}]' }, undefined, 'a.json:3: the record has no "content"'],
  [{ "a.jsonl": '{"content": "", "tests": 1}' }, undefined, 'a.jsonl:1: "tests" is not a string'],
])("refuses %j %j", async (files, paths, message) => {
  await expect(read(files, paths)).rejects.toMatchObject({
    name: "RunproofError",
    message: expect.stringContaining(message),
  });
});

test.each([0, 2])("reads an array with the indent %i that was saved as JSON Lines", async (indent) => {
  const records = ["a", "b"].map((id) => ({ id, content: BROKEN }));
  expect((await read({ "a.jsonl": JSON.stringify(records, null, indent) })).subjects).toMatchObject([
    { id: "a" },
    { id: "b" },
  ]);
});

test("reads JSON Lines that were joined from files saved in different ways", async () => {
  const line = `${JSON.stringify({ content: BROKEN })}\n`;
  const marked = Buffer.from(`\uFEFF${line}`);
  for (const last of [marked, Buffer.from(line.replace("€", "\x80"), "latin1")]) {
    const checks = checksOf(await read({ "a.jsonl": Buffer.concat([marked, last]) }));
    expect(checks.map(({ excerpt }) => excerpt.lines)).toEqual([["const = 'é€';"], ["const = 'é€';"]]);
  }
});

const THROWS = fence("js", "null.a;");
const chat = (message, finish = "stop") => ({ id: "chatcmpl-1", choices: [{ message, finish_reason: finish }] });
const claude = (text, ending = "end_turn") => ({
  id: "msg_1",
  content: [
    { type: "thinking", thinking: BROKEN },
    { type: "text", text: "Here:" },
    { type: "text", text },
    { type: "tool_use" },
  ],
  stop_reason: ending,
});
const responses = (content, more = {}) => ({
  id: "resp_1",
  error: null,
  output: [{ type: "reasoning" }, { type: "message", content }],
  ...more,
});

// prettier-ignore
test.each([
  ["OpenAI's chat", chat({ content: THROWS, refusal: null }), { "chatcmpl-1": "runtime-error" }],
  ["a response beside its question's keys", { id: "q", messages: [{ role: "assistant", content: BROKEN }], choices: ["A"], output: [], response: chat({ content: THROWS }) }, { q: "runtime-error" }],
  ["its several choices", { id: "c", choices: [{ message: { content: THROWS } }, { text: BROKEN }] }, { c: "runtime-error", "c#2": "syntax-error" }],
  ["its limit on tokens", chat({ content: "First" }, "length"), { "chatcmpl-1": "cut-off" }],
  ["its refusal", chat({ content: null, refusal: "No." }), { "chatcmpl-1": "refusal" }],
  ["its call of a tool", chat({ content: null, tool_calls: [] }, "tool_calls"), { "chatcmpl-1": "empty" }],
  ["Responses", responses([{ type: "output_text", text: THROWS }]), { resp_1: "runtime-error" }],
  ["incomplete Responses", responses([], { incomplete_details: { reason: "max_output_tokens" } }), { resp_1: "cut-off" }],
  ["OpenAI's batch", { id: "b", custom_id: "mine", response: { status_code: 200, body: chat({ content: THROWS }) }, error: null }, { mine: "runtime-error" }],
  ["its failed request", { custom_id: "mine", response: { status_code: 400, body: { error: { message: "Too long" } } } }, { mine: "empty" }],
  ["its expired request", { custom_id: "mine", response: null, error: { message: "Expired" } }, { mine: "empty" }],
  ["Anthropic's message", claude(THROWS), { msg_1: "runtime-error" }],
  ["its limit on tokens", claude("", "max_tokens"), { msg_1: "cut-off" }],
  ["Anthropic's batch", { custom_id: "mine", result: { type: "succeeded", message: claude(THROWS) } }, { mine: "runtime-error" }],
  ["its failed request", { custom_id: "mine", result: { type: "errored", error: { type: "error", error: { message: "Bad" } } } }, { mine: "empty" }],
  ["a conversation", { id: 1, messages: [{ role: "user", content: BROKEN }, { role: "assistant", content: THROWS }] }, { 1: "runtime-error" }],
  ["an envelope with tests", { id: 1, response: chat({ content: fence("js", "const a = 1;") }), tests: "console.assert(a === 2);" }, { 1: "test-failed" }],
])("reads %s", async (_what, value, expected) => {
  const files = { "a.jsonl": jsonLines([value]), "b.json": JSON.stringify(value, null, 2) };
  for (const name of Object.keys(files)) {
    const failures = checksOf(await read(files, [name], { gates: ["response", "test-runner"] })).filter(({ status }) => status === "failed");
    expect(Object.fromEntries(failures.map(({ subject, reason }) => [subject, reason]))).toEqual(expected);
  }
});

test.each([
  [
    "blocks",
    { "a.jsonl": jsonLines([{ content: "" }, { content: THROWS.repeat(1001) }]) },
    "a.jsonl:2: It has 1001 code blocks",
  ],
  ["length", { "a.md": "a".repeat(9 << 20) }, "a.md: It is longer than 8 MiB"],
  [
    "nested JSON",
    { "a.json": `{\n"content": "[", "a": ${"[".repeat(99_999)}` },
    "a.json:2: the JSON is nested more than 100 deep",
  ],
  ["nested Markdown", { "a.md": ">".repeat(99_999) }, "nested 100 deep"],
])("refuses input past the limit on %s", async (_limit, files, message) => {
  await expect(read(files)).rejects.toThrow(message);
});

test("refuses a huge file without reading it", async () => {
  const cwd = folderWith({ "a.jsonl": "" });
  truncateSync(join(cwd, "a.jsonl"), 300 << 20);
  await expect(checkHere({ cwd, paths: ["a.jsonl"] })).rejects.toThrow("a.jsonl is larger than 256 MiB");
});

test.each([
  ["UTF-16 from PowerShell", (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["UTF-8 with a mark and blank lines", (text) => `\uFEFF${text}\n \n`],
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
])("records and the config give the same report in %s", async (_name, save) => {
  const files = {
    "a.jsonl": jsonLines([{ id: "é", content: fence("js", "'café';") }]),
    "ci.yml": "rules:\n  - { name: a, forbid: café }\n",
  };
  const judge = async (saved) => checksOf(await read(saved, ["a.jsonl"], { config: "ci.yml", gates: ["response"] }));
  const clean = await judge(files);
  expect(clean).toMatchObject([{ subject: "é", reason: "rule" }]);
  expect(await judge(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, save(text)])))).toEqual(
    clean,
  );
});
