import { expect, test } from "vitest";
import { parseConfig } from "../src/config/parse.js";
import { resolveConfig } from "../src/config/resolve.js";
import { check } from "../src/index.js";

const parse = (text) => parseConfig(text, "c.yml");

test.each(["", "# nothing yet\n", "blocks:\nexclude:\n"])("%j gives the defaults", (text) => {
  expect(resolveConfig(parse(text), {})).toMatchObject({
    failOn: "failed",
    images: { node: "node:24-slim", python: "python:3.13-slim" },
    blocks: { timeout: 15, memoryMb: 512, documents: "fail", description: "warn", agents: undefined },
  });
});

test("an option beats the file", () => {
  const file = parse("fail-on: never\nimages: { python: py }\nblocks: { timeout: 3, documents: off }");
  expect(resolveConfig(file, {})).toMatchObject({
    failOn: "never",
    images: { python: "py" },
    blocks: { timeout: 3, documents: "off" },
  });
  expect(resolveConfig(file, { failOn: "failed", image: "one", blockTimeout: 9 })).toMatchObject({
    failOn: "failed",
    images: { node: "one", python: "one" },
    blocks: { timeout: 9 },
  });
});

test.each([
  ["blocks:\n  timout: 3", 'c.yml:2: "timout" is not a known key. Did you mean "timeout"?'],
  ["gates:\n  - test-runner\n  - testrunner", 'c.yml:3: "gates.1" cannot be "testrunner". Did you mean "test-runner"?'],
  ["\nblocks: { timeout: soon }", 'c.yml:2: "blocks.timeout" is not valid: expected number'],
  ["images: { python: --privileged }", "expected an image's name"],
  ["gates: []", '"gates" is not valid'],
  ["- a", "The config is not valid"],
  ["exclude: [a\nb: 1", "this is not valid YAML"],
  ["exclude: [*.md]", "needs quotes"],
])("refuses %j", (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test.each([
  [{}, "There is nothing to judge"],
  [{ path: ["a"] }, 'Did you mean "paths"?'],
  [{ paths: "a.md" }, "is not an array"],
  [{ responses: [], jobs: 0 }, "is not valid for the option jobs"],
  [{ responses: [], config: { block: {} } }, 'Did you mean "blocks"?'],
  [{ responses: [], config: "gone.yml" }, "gone.yml cannot be read"],
  [{ responses: ["text"] }, "responses[0]: the record is not an object"],
])("check(%j) is refused", async (options, message) => {
  await expect(check(options)).rejects.toThrow(message);
});
