import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parseConfig } from "../src/config/parse.js";
import { configSchema } from "../src/config/schema.js";
import { kebabCase, SETTING_KEYS } from "../src/config/settings.js";
import { extractCodeBlocks } from "../src/index.js";
import { REASONS } from "../src/report/verdict.js";
import { ROOT } from "./support/files.js";
import { ACTION } from "./support/github.js";

const read = (page) => readFileSync(join(ROOT, page), "utf8");

test("every reason is documented, and no other", () => {
  const documented = read("docs/verdicts.md").match(/(?<=^\| `)[a-z-]+(?=`)/gm);
  expect(new Set(documented)).toEqual(new Set(Object.values(REASONS).flat()));
});

test("every flag, input and output is documented", () => {
  const flags = SETTING_KEYS.map(kebabCase);
  for (const flag of flags) expect(read("docs/cli.md")).toContain(`\`--${flag}`);
  const own = Object.keys({ ...ACTION.inputs, ...ACTION.outputs }).filter((name) => !flags.includes(name));
  for (const name of own) expect(read("docs/action.md")).toContain(`\`${name}\``);
});

test("the documented config is valid, and has every key", () => {
  const [{ code }] = extractCodeBlocks(read("docs/configuration.md"));
  expect(Object.keys(parseConfig(code, "example")).sort()).toEqual(Object.keys(configSchema.shape).sort());
});

test.each([
  "README.md",
  "CONTRIBUTING.md",
  "SECURITY.md",
  ...readdirSync(join(ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? [`docs/${name}`] : [])),
])("%s links to files that exist", (page) => {
  const targets = read(page).match(/(?<=\]\(|<img src=")(?!https:)[^)#"]+/g) ?? [];
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});
