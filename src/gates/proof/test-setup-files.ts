import { posix } from "node:path";
import { parse as parseToml, stringify as stringifyToml } from "smol-toml";
import type { Codebase } from "../../change/change.js";
import type { Tree } from "../../support/tree.js";
import { readText } from "../../change/line-diff.js";
import type { Replacement } from "../../change/overlay.js";
import { isTestSetup } from "../../change/roles.js";
import { joined, type Outline } from "../../languages/syntax.js";
import { readRoughly } from "../../test-changes/file-versions.js";
import type { Project } from "../../project/plan.js";
import { RUNS_TESTS } from "../../test-changes/test-commands.js";
import { commandFilesOf, scriptsRunBy } from "./test-command-files.js";

type Table = Record<string, unknown>;

const LOADS =
  /(?:--require|--import|\s-r|\brequire"?:|\bsetupFiles\w*|\bglobalSetup|\btestEnvironment)\W+(?:[^\]]{0,300}\]|[^\s,]+)/g;
const INI_SECTION = /^\[tool:pytest\][^]*?(?=^\[|(?![^]))/m;

/** Replaces the keys that match with those of `from`. */
function withKeys(table: unknown, from: unknown, keys: { test: (key: string) => boolean }): Table {
  const entries = (source: unknown, isWanted: boolean): [string, unknown][] =>
    Object.entries((source ?? {}) as Table).filter(([key]) => keys.test(key) === isWanted);
  return Object.fromEntries([...entries(table, false), ...entries(from, true)]);
}

/** For each manifest that also configures a runner: its text with the runner's settings of another. */
const MANIFESTS: Partial<Record<string, (text: string, from: string) => string>> = {
  "package.json"(text, from) {
    const [own, other] = [text, from].map((json) => JSON.parse(json) as Table) as [Table, Table];
    const runners = [own, other].flatMap(({ scripts }) =>
      scriptsRunBy("npm test", (scripts ?? {}) as Table).filter((name) =>
        RUNS_TESTS.test(String((scripts as Table)[name])),
      ),
    );
    const scripts = withKeys(own.scripts, other.scripts, {
      test: (name) => /^(pre|post)?test/.test(name) || runners.includes(name),
    });
    return JSON.stringify(withKeys({ ...own, scripts }, other, /^(jest|mocha)$/));
  },
  "pyproject.toml"(text, from) {
    const [own, other] = [text, from].map((toml) => parseToml(toml, { integersAsBigInt: "asNeeded" })) as [
      Table,
      Table,
    ];
    return stringifyToml({ ...own, tool: withKeys(own.tool, other.tool, /^pytest$/) });
  },
  "setup.cfg": (text, from) => `${text.replace(INI_SECTION, "")}\n${INI_SECTION.exec(from)?.[0].trim() ?? ""}\n`,
};

/** Undefined where the runner's settings are the same on both sides. */
async function withOldSettings({ head }: Codebase, base: Tree, path: string): Promise<string | undefined> {
  const merge = MANIFESTS[posix.basename(path)];
  const [text, old] = merge ? await Promise.all([readText(head, path), readText(base, path)]) : [];
  if (!merge || text === undefined || old === undefined) return undefined;
  try {
    return merge(text, old) === merge(text, text) ? undefined : merge(text, old);
  } catch {
    // A manifest that does not parse fails its setup.
    return undefined;
  }
}

/** A `conftest.py` without hooks in which only literals differ changes the tests' data, and not how they run. */
async function onlyChangesValues(codebase: Codebase, path: string): Promise<boolean> {
  if (posix.basename(path) !== "conftest.py") return false;
  const versions = await readRoughly(codebase, { path, basePath: path });
  const codeOf = ({ tokens }: Outline): string => joined(tokens.filter(({ kind }) => kind !== "literal"));
  return (
    !!versions &&
    !/\bpytest_|collect_ignore/.test(versions.newText) &&
    codeOf(versions.before) === codeOf(versions.after)
  );
}

/** What turns the head's test setup into the base's: runner config, hooks, what they load, and the command's scripts. */
export async function oldTestSetupOf(
  codebase: Codebase,
  base: Tree,
  paths: readonly string[],
  projects: readonly Project[],
): Promise<Map<string, Replacement>> {
  const isConfig = (path: string): boolean => isTestSetup(path) || posix.basename(path) === "package.json";
  const isNear = (config: string): boolean =>
    !config.includes("/") || paths.some((path) => path.startsWith(`${posix.dirname(config)}/`));
  const configs = (await codebase.head.list()).filter((path) => isConfig(path) && isNear(path));
  const loads = (await Promise.all(configs.map((path) => readText(codebase.head, path)))).flatMap((text, index) =>
    (text?.replace(/"exports":[^]*?\n {0,4}\}/, "").match(LOADS) ?? [])
      .flatMap((load) => load.match(/[\w./-]*[./][\w./-]+/g) ?? [])
      .map((name) => posix.join(posix.dirname(configs[index] ?? ""), name)),
  );
  for (const { planOn } of projects)
    for (const tree of [base, codebase.head]) {
      const plan = await planOn(tree);
      if (plan) loads.push(...(await commandFilesOf(tree, plan)));
    }
  const replacements = new Map<string, Replacement>();
  for (const path of paths) {
    const isLoaded = loads.includes(path) || loads.includes(path.replace(/\.\w+$/, ""));
    if (await onlyChangesValues(codebase, path)) continue;
    const old = isTestSetup(path) || isLoaded ? base : await withOldSettings(codebase, base, path);
    if (old !== undefined) replacements.set(path, old);
  }
  return replacements;
}
