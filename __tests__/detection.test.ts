import { describe, expect, test } from "vitest";
import { readFolder } from "../src/change/folders.js";
import { resolveConfig } from "../src/config/resolve.js";
import { Projects } from "../src/project/projects.js";
import { folderWith } from "./support/files.js";
import { manifest, unitTest } from "./support/projects.js";

/** The plans for a change to `changed`, by project. */
async function plansFor(files, changed = ["x.json"], file = {}, settings = {}) {
  const folder = folderWith({ "x.c": "", ...files });
  const codebase = await readFolder(folder, "");
  const change = { ...codebase, base: codebase.head, files: changed.map((path) => ({ path, status: "modified" })) };
  const projects = await new Projects(resolveConfig(file, settings), folder, undefined).touchedBy(change);
  return Promise.all(projects.map(({ planOn }) => planOn(codebase.head)));
}

const NODE = { "package.json": manifest("vitest", { devDependencies: { vitest: "4" } }) };
const PYTEST = { "tests/test_a.py": "def test_a():\n    pass\n" };
const node = (more) => ({ "package.json": manifest("jest", { devDependencies: { jest: "30" }, ...more }) });
const python = (pyproject) => ({ ...PYTEST, "pyproject.toml": pyproject });

// prettier-ignore
test.each([
  [NODE, "node:24"],
  [{ ...NODE, ".nvmrc": "v20.11.1\n" }, "node:20.11.1"],
  [{ ...NODE, ".nvmrc": "lts/iron" }, "node:iron"],
  [{ ...NODE, ".nvmrc": "lts/*" }, "node:24"],
  [{ ...NODE, ".nvmrc": "--privileged" }, "node:24"],
  [{ ...NODE, ".tool-versions": "ruby 3\nnodejs 22.1.0\n" }, "node:22.1.0"],
  [node({ engines: { node: ">=18" } }), "node:24"],
  [node({ engines: { node: "^18 || ^20" } }), "node:20"],
  [node({ engines: { node: "22.3.0" } }), "node:22"],
  [python(""), "python:3.13"],
  [{ ...python(""), ".python-version": "3.10.4\n" }, "python:3.10"],
  [python('project.requires-python = ">=3.9, <3.12, !=3.10.*"'), "python:3.11"],
  [python('project.requires-python = "==3.10.*"'), "python:3.10"],
  [python('project.requires-python = "~=3.9.2"'), "python:3.9"],
  [python('project.requires-python = ">=3.14"'), "python:3.14"],
])("the image comes from the declared version: %j", async (files, image) => {
  expect(await plansFor(files)).toMatchObject([{ image }]);
});

// prettier-ignore
test.each([
  [NODE, "npm install", "npm run test"],
  [{ ...NODE, "package-lock.json": "" }, "npm ci", "npm run test"],
  [{ ...NODE, "pnpm-lock.yaml": "lockfileVersion: '6.0'" }, /pnpm@8[^]*pnpm install --frozen-lockfile/, "pnpm run test"],
  [{ ...NODE, "yarn.lock": "" }, "yarn install --frozen-lockfile", "yarn run test"],
  [{ ...NODE, "yarn.lock": "__metadata:" }, /cli-dist@4[^]*yarn install --immutable/, "yarn run test"],
  [{ ...node({ scripts: {} }), "a.test.js": "" }, "npm install", "jest"],
  [python('[build-system]\n[project.optional-dependencies]\ndev = ["pytest"]\ndocs = ["sphinx"]'), "pip install -e '.[dev]' pytest", "python -m pytest"],
  [python('[dependency-groups]\ndev = ["ruff"]\ntest = ["a", { include-group = "b" }]\nb = ["c>1"]'), "pip install a 'c>1' pytest", "python -m pytest"],
  [python('[tool.poetry.group.dev.dependencies]\nfreezegun = "*"'), "poetry install --no-root", "python -m pytest"],
  [{ ...PYTEST, "requirements.txt": "", "requirements/test.txt": "", "requirements/docs.txt": "" }, "pip install -r requirements.txt -r requirements/test.txt pytest", "python -m pytest"],
  [{ ...python('project.optional-dependencies.test = ["pytest"]'), "uv.lock": "" }, "uv sync --extra test", "python -m pytest"],
  [{ "setup.py": "", "tests/test_a.py": unitTest("pass") }, "pip install -e .\n", "python -m unittest discover -s tests"],
  [{ "setup.py": 'EXTRAS = {"tests": ["pytz"]}\nsetup(extras_require=EXTRAS)', "test_a.py": unitTest("pass") }, "pip install -e '.[tests]'", "python -m unittest"],
  [{ "setup.py": 'setup(cmdclass={"test": T}, extras_require={"dev": []})', "test_a.py": unitTest("pass") }, "pip install -e '.[dev]'", "python -m unittest"],
  [{ "setup.py": '_more = {"dev": []}\nsetup(cmdclass={"test": T}, extras_require=_more)\ncmdclass["test"] = T', "test_a.py": unitTest("pass") }, "pip install -e '.[dev]'", "python -m unittest"],
  [{ "setup.py": "", "setup.cfg": "[aliases]\ntest = x\n[options.extras_require]\ndev = a", "test_a.py": unitTest("pass") }, "pip install -e '.[dev]'", "python -m unittest"],
  [{ "setup.py": "", "a/test_a.py": unitTest("pass"), "b/test_b.py": unitTest("pass") }, "pytest", "python -m pytest"],
  [{ "setup.py": "", "test_a.py": unitTest("pass"), "test_b.py": "class TestB(object):\n    pass\n" }, "pytest", "python -m pytest"],
  [{ "pytest.ini": "[pytest]\npython_files = check_*.py\n", "check_a.py": "" }, "pytest", "python -m pytest"],
  [{ ...python(""), "plugin/pyproject.toml": "[tool.ruff]", "app/pyproject.toml": "[project]" }, "pytest", "errors '--ignore=app'"],
])("the commands are detected: %j", async (files, setup, command) => {
  const [plan] = await plansFor(files);
  expect(plan.test).not.toContain("plugin");
  expect(plan.setup.script).toMatch(setup);
  expect(plan.test).toContain(command);
});

describe("the projects that a change touches", () => {
  const member = (name, more = {}) => ({ [`packages/${name}/package.json`]: manifest("vitest", { name, ...more }) });
  const workspace = (test) => ({
    "package.json": manifest(test),
    "pnpm-workspace.yaml": "packages: ['packages/*']",
    ...member("core", { main: "dist/index.js", scripts: { build: "tsc", test: "vitest" } }),
    ...member("ui", { dependencies: { core: "workspace:*" } }),
    ...member("cli"),
    ...member("untested", { scripts: {} }),
  });
  const MIXED = { ...NODE, ...python("") };
  const APART = { "web/package.json": NODE["package.json"], "api/pyproject.toml": "", "api/test_a.py": "" };

  // prettier-ignore
  test.each([
    ["a member and its dependents", workspace("pnpm -r test"), ["packages/core/a.ts"], ["packages/core", "packages/ui"]],
    ["a member alone", workspace("pnpm -r test"), ["packages/cli/a.ts"], ["packages/cli"]],
    ["tests at the top too", workspace("vitest"), ["packages/cli/a.ts"], ["packages/cli", "."]],
    ["the top's script, once", workspace("pnpm -r test"), ["pnpm-lock.yaml", "packages/cli/a.ts"], ["."]],
    ["the top too, where `-r` is another program's flag", workspace("mocha --recursive -r ./setup.js test"), ["packages/cli/a.ts"], ["packages/cli", "."]],
    ["the top's script, where it does more than run theirs", workspace("node --test test && npm test --workspaces"), ["packages/cli/a.ts"], ["."]],
    ["a member that the top's script filters out", workspace("pnpm -r --filter ui test"), ["packages/cli/a.ts"], ["packages/cli", "."]],
    ["a member with tests and no script", { ...workspace(""), ...member("core", { scripts: {} }), "packages/core/a.test.js": "import 'node:test';" }, ["packages/core/a.ts"], ["packages/core", "packages/ui"]],
    ["a package above that imports it", { ...NODE, "a.test.js": "import './lib/a.js';", "lib/package.json": NODE["package.json"] }, ["lib/a.js"], ["lib", "."]],
    ["no package above that does not", { ...NODE, "a.test.js": "", "lib/package.json": NODE["package.json"] }, ["lib/a.js"], ["lib"]],
    ["every member", workspace(""), ["pnpm-lock.yaml"], ["packages/cli", "packages/core", "packages/ui"]],
    ["one of two folders", APART, ["api/a.py"], ["api"]],
    ["one of two languages", MIXED, ["a.py"], ["."]],
    ["both languages", MIXED, ["data.json"], [".", "."]],
    ["no fixture's manifest", { ...NODE, "test/fixtures/a/package.json": NODE["package.json"] }, ["test/fixtures/a/a.js"], ["."]],
    ["tests without a manifest", PYTEST, ["a.py"], ["."]],
    ["nothing, for a workflow beside them", APART, [".github/workflows/ci.yml"], []],
  ])("%s", async (_case, files, changed, roots) => {
    expect((await plansFor(files, changed)).map(({ root, test }) => test && root)).toEqual(roots);
  });

  test("members that need each other only for development are built in the order of their other needs", async () => {
    const built = { main: "dist/index.js", scripts: { build: "tsc", test: "vitest" } };
    const files = {
      ...workspace(""),
      ...member("cli", { ...built, devDependencies: { ui: "*" } }),
      ...member("ui", { ...built, dependencies: { cli: "*" } }),
    };
    const [plan] = await plansFor(files, ["packages/cli/a.ts"]);
    expect(plan.build.match(/(?<=cd )\S+/g)).toEqual([".", "../ui"]);
  });

  test("a member installs at the top, and builds what it depends on", async () => {
    const [plan] = await plansFor(workspace(""), ["packages/ui/a.ts"]);
    expect(plan).toMatchObject({ setup: { folder: "." }, build: "(cd ../core && pnpm run build)" });
  });

  test("code that no tests cover is listed beside those that run", async () => {
    const plans = await plansFor({ ...NODE, "go.mod": "go 1.22" }, ["a.go"]);
    expect(plans).toMatchObject([{ test: "npm run test" }, { test: undefined, image: "golang:1.22" }]);
  });

  test("a flag beats the file, and the file beats detection", async () => {
    const file = {
      projects: [{ root: "./web/", image: "node:18", setup: "make deps", test: { command: "make test", timeout: 5 } }],
    };
    const [plan] = await plansFor(APART, ["web/a.js"], file, { testCommand: "make quick" });
    expect(plan).toMatchObject({
      root: "web",
      image: "node:18",
      timeoutMs: 5000,
      test: expect.stringContaining("make quick"),
    });
    expect(plan.setup.script).toContain("make deps");
  });

  test("a root that is not there is an error", async () => {
    await expect(plansFor(APART, ["web/a.js"], { projects: [{ root: "wbe" }] })).rejects.toThrow(
      /wbe[^]*Correct its `root`/,
    );
  });
});
