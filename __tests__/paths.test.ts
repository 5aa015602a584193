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
