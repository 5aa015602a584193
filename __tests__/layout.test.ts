// `npm run lint` holds src to these rules. A rule whose pattern matches nothing would pass in silence.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { folderWith, ROOT } from "./support/files.js";

// Rows of [the importing file, the imported file, the rule that it breaks].
const IMPORTS = [
  ["support/up", "report/a", "no-upward-import-from-support"],
  ["gates/one/up", "run/a", "no-upward-import-from-gates"],
  ["run/up", "cli/a", "no-upward-import-from-run"],
  ["cli/across", "github/a", "no-face-to-face"],
  ["gates/one/across", "gates/two/a", "no-gate-to-gate"],
  ["gates/one/to-longer-name", "gates/one-more/a", "no-gate-to-gate"],
  ["gates/one/deep/across", "gates/two/deep/a", "no-gate-to-gate"],
  ["gates/shared/across", "gates/two/a", "no-gate-to-gate"],
  ["gates/note", "gates/two/a", "no-gate-to-gate"],
  ["run/pipeline", "gates/two/a", "only-the-list-names-a-gate"],
  ["library/to-gate", "gates/two/a", "only-the-list-names-a-gate"],
  ["unlisted/down", "support/a", "no-unlisted-folder"],
  ["cli/to-unlisted", "unlisted/a", "no-unlisted-folder"],
  ["gates/one/own", "gates/one/deep/a", undefined],
  ["gates/one/to-shared", "gates/shared/a", undefined],
  ["gates/one/to-gate-type", "gates/gate", undefined],
  ["run/gates", "gates/two/a", undefined],
  ["cli/own", "cli/a", undefined],
  ["cli/down", "support/a", undefined],
];
const CIRCLE = [
  ["change/first", "change/second"],
  ["change/second", "change/first"],
];

const pathOf = (name) => `src/${name}.ts`;
let violations;

beforeAll(() => {
  const files = {};
  for (const [from, to] of [...IMPORTS, ...CIRCLE]) {
    files[pathOf(to)] ??= "export type Own = string;\n";
    // An import of only a type counts too.
    files[pathOf(from)] = `import type { Own } from "./${posix.relative(posix.dirname(from), to)}.js";\n`;
  }
  const args = ["src", "--config", join(ROOT, ".dependency-cruiser.cjs"), "--output-type", "json"];
  const { stdout } = spawnSync(process.execPath, [join(ROOT, "node_modules/.bin/depcruise"), ...args], {
    cwd: folderWith(files),
    encoding: "utf8",
  });
  ({ violations } = JSON.parse(stdout).summary);
});

const rulesBrokenIn = (isWanted) => violations.filter(({ from }) => isWanted(from)).map(({ rule }) => rule.name);

test.each(IMPORTS.filter(([, , rule]) => rule))("%s may not import %s (%s)", (from, _to, rule) => {
  expect(rulesBrokenIn((path) => path === pathOf(from))).toEqual([rule]);
});

test.each(IMPORTS.filter(([, , rule]) => !rule))("%s may import %s", (from) => {
  expect(rulesBrokenIn((path) => path === pathOf(from))).toEqual([]);
});

test("two files may not import each other", () => {
  expect(rulesBrokenIn((path) => path.startsWith("src/change/"))).toEqual(["no-circle"]);
});

test("the architecture page lists every folder, and names only files that exist", () => {
  const page = readFileSync(join(ROOT, "docs/architecture.md"), "utf8");
  const folders = readdirSync(join(ROOT, "src"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  for (const { name } of folders) expect(page).toContain(`\`${name}/\``);
  const paths = page.match(/(?<=`)[\w./-]+\.c?[jt]s(?=`)/g);
  expect(paths.filter((path) => ![ROOT, join(ROOT, "src")].some((top) => existsSync(join(top, path))))).toEqual([]);
});
