import { execFileSync } from "node:child_process";
import { createServer } from "node:http";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test, vi } from "vitest";
import { fence, writeFiles } from "../support/files.js";
import { checkProject, manifest, nodeTest, unitTest } from "../support/projects.js";
import { startRegistry } from "../support/registry.js";
import { repositoryWith } from "../support/repository.js";
import { bubblewrap, checkHere, checkIn, checksOf, docker } from "../support/sandboxes.js";

const withDependencies = (dependencies, more = {}) => manifest("node --test", { dependencies, ...more });
const APP = {
  "package.json": withDependencies({ doubler: "1" }),
  "a.test.js": nodeTest('test("doubles", () => assert.equal(require("doubler").double(2), 4));'),
};
const PYTHON_APP = {
  "requirements.txt": "doubler\n",
  "test_a.py": unitTest("def test_doubles(self):\n    assert doubler.double(2) == 4", ", doubler"),
};
const PYTHON_PASS = { "Tests › test_doubles": "passed" };
const EDIT = { "data.json": "" };

/** A build backend that needs no download, and asks git for the version. */
const BACKEND = `import os, subprocess, zipfile
def build_editable(folder, config_settings=None, metadata_directory=None):
    version = subprocess.check_output(["git", "describe", "--tags"], text=True).strip()[1:]
    name, info = f"app-{version}-py3-none-any.whl", f"app-{version}.dist-info"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("app.pth", os.path.abspath("lib"))
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\\nName: app\\nVersion: {version}\\nProvides-Extra: dev\\nRequires-Dist: doubler; extra == 'dev'\\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr(f"{info}/RECORD", "")
    return name
`;

for (const sandbox of [docker, bubblewrap]) {
  describe.skipIf(sandbox.skip)(`in ${sandbox.title}`, () => {
    let registry;
    beforeAll(async () => void (registry = await startRegistry(sandbox)));
    afterAll(() => registry.stop());

    test("the setup reaches the registry, and the tests do not", async () => {
      const probe = nodeTest(`test("reaches", () => fetch("${registry.url}/doubler"));`);
      const head = { ...APP, "b.test.js": probe };
      expect((await checkProject({ head, ...registry.options() })).outcomes).toEqual({
        doubles: "passed",
        reaches: "test-failed",
      });
      expect((await checkProject({ head, ...registry.options({ network: true }) })).status).toBe("passed");
    });

    test.each([
      ["pnpm", { "pnpm-workspace.yaml": "" }],
      ["yarn", { "package.json": withDependencies({ doubler: "1" }, { packageManager: "yarn@1.22.22" }) }],
    ])("%s is fetched, and installs", async (manager, files) => {
      const agent = nodeTest(`test("agent", () => assert.match(process.env.npm_config_user_agent, /^${manager}/));`);
      const head = { ...APP, ...files, "b.test.js": agent };
      expect((await checkProject({ head, ...registry.options() })).outcomes).toEqual({
        doubles: "passed",
        agent: "passed",
      });
    });

    test("a Python package is itself installed, with its dev extra and a version from git", async () => {
      const head = {
        "pyproject.toml": `[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n[project]\nname = "app"\ndynamic = ["version"]\noptional-dependencies.dev = ["doubler"]\n[tool.version]\nsource = "scm"\n`,
        "backend.py": BACKEND,
        "lib/app.py": "",
        "test_a.py": unitTest(
          "def test_doubles(self):\n    assert importlib.metadata.version('app')",
          ", app, doubler, importlib.metadata",
        ),
      };
      expect((await checkProject({ head, ...registry.options() })).outcomes).toEqual(PYTHON_PASS);
    });

    test.each([
      [
        "npm",
        APP,
        { "package.json": withDependencies({ doubler: "1", "made-up": "1" }) },
        { file: "package.json", line: 8 },
      ],
      ["pip", PYTHON_APP, { "requirements.txt": "doubler\nmade_up>=1\n" }, { file: "requirements.txt", line: 2 }],
    ])(
      "%s: a dependency that does not exist is the fault of the change that adds it",
      async (_name, base, head, place) => {
        const added = await checkProject({ base, head, ...registry.options() });
        expect(added.checks).toMatchObject([{ status: "failed", reason: "setup-failed", ...place }]);
        const inherited = await checkProject({ base: { ...base, ...head }, head: EDIT, ...registry.options() });
        expect(inherited.outcomes).toEqual({ setup: "fails-on-base" });
      },
    );

    describe.each([
      ["npm", APP, "NODE_EXTRA_CA_CERTS"],
      ["pip", PYTHON_APP, "PIP_CERT"],
    ])("with %s,", (_name, head, variable) => {
      const base = { "README.md": "" };

      test.each([
        ["is down", { path: "/down" }, "did not answer the setup."],
        ["wants a login", { path: "/login" }, "wants a login"],
        ["returns a web page", { path: "/page" }, "a web page"],
        ["has an unknown certificate", { isSecure: true }, "a certificate"],
      ])("a registry that %s is named, and is not the change's fault", async (_how, options, cause) => {
        expect((await checkProject({ base, head, ...registry.options(options) })).checks).toMatchObject([
          { status: "error", reason: "registry-down", message: expect.stringContaining(cause) },
        ]);
      });

      test("so is one that hangs", async () => {
        const options = registry.options({ path: "/hang" });
        Object.assign(options.config.projects[0].env, { npm_config_fetch_timeout: 300, PIP_TIMEOUT: 1 });
        expect((await checkProject({ base, head, ...options })).checks).toMatchObject([
          { reason: "registry-down", message: expect.stringContaining("in time") },
        ]);
      });

      test("the setup gets the job's certificate authority, without its key", async () => {
        // A machine's own settings would win over these.
        for (const name of [variable, "REQUESTS_CA_BUNDLE"]) vi.stubEnv(name, registry.authority);
        const install = variable === "PIP_CERT" ? "pip install doubler" : `npm install --cafile "$${variable}"`;
        const setup = `if grep -q PRIVATE "$${variable}"; then exit 1; fi; ${install}`;
        const report = await checkProject({ base, head, ...registry.options({ isSecure: true, setup }) });
        expect(report.status).toBe("passed");
      });
    });

    test("blocks get `blocks.packages`", async () => {
      const python = `${registry.url}/doubler-1.0-py3-none-any.whl`;
      const packages = { python: [python], javascript: [`${registry.url}/doubler/-/doubler-1.0.0.tgz`] };
      const blocks = [
        fence("py", "from doubler import double\nassert double(2) == 4"),
        fence("ts", 'import { double } from "doubler";\nconst n: number = double(2);') +
          fence("js", "double(1).missing();"),
        fence("js", 'require("doubler").double(1);'),
        fence("js", 'require("other");'),
      ];
      const options = { responses: blocks.map((content) => ({ content })), setupNetwork: registry.setupNetwork };
      const outcomes = async (given) =>
        checksOf(await checkIn(sandbox, { ...options, config: { blocks: { packages: given } } })).map(
          ({ status, reason }) => reason ?? status,
        );
      expect(await outcomes(packages)).toEqual(["passed", "passed", "runtime-error", "passed", "needs-package"]);
      expect((await outcomes({ python: [python.replace("1.0", "2.0")] }))[0]).toBe("sandbox-error");
    });

    test("blocks in Markdown import the project", async () => {
      const base = {
        "package.json": manifest("", {
          main: "dist/index.js",
          scripts: { build: "mkdir dist && cp index.js dist" },
          dependencies: { doubler: "1" },
        }),
        "index.js": 'exports.four = require("doubler").double(2);',
        "src/typed.ts": "export enum Size { Small }",
        "pyproject.toml": '[project]\nname = "calc"\nversion = "1"\ndependencies = ["doubler"]\n',
        "src/calc/__init__.py": "from doubler import double\n",
      };
      const blocks = [
        fence("js", 'import { four } from "app";\nconsole.assert(four === 4);'),
        fence("js", 'require("app").five();'),
        fence("js", 'import { six } from "app";'),
        fence("ts", 'import { Size } from "./src/typed";\nconsole.log(Size.Small);'),
        fence("py", "import calc\nassert calc.double(2) == 4"),
        fence("py", "from calc import triple"),
        fence("js", 'import "express";'),
      ];
      const head = { "docs/guide.md": blocks.join("\n") };
      const { checks } = await checkProject({ base, head, gates: ["test-runner"], ...registry.options() });
      expect(checks.map(({ status }) => status)).toEqual([
        "passed",
        "failed",
        "failed",
        "passed",
        "passed",
        "failed",
        "skipped",
      ]);
    });

    const noUv = inject("machine").missing.uv;

    if (sandbox !== docker)
      test.skipIf(noUv)(`uv installs a project's test group${noUv ? ` (skipped: ${noUv})` : ""}`, async () => {
        const pyproject =
          '[project]\nname = "app"\nversion = "1"\n[dependency-groups]\ntests = ["doubler"]\n[tool.uv.sources]\n';
        const head = { "pyproject.toml": pyproject, "test_a.py": PYTHON_APP["test_a.py"] };
        expect((await checkProject({ head, ...registry.options() })).outcomes).toEqual(PYTHON_PASS);
      });

    test("a package whose build backend cannot be fetched is still tested", async () => {
      const pyproject = '[build-system]\nrequires = ["no-backend"]\n[project]\nname = "calc"\nversion = "1"\n';
      const running = (body) =>
        checkProject({
          head: {
            "pyproject.toml": pyproject,
            "src/calc.py": "n = 1",
            "tests/test_a.py": unitTest(`def test_t(self):\n    ${body}`, ", calc"),
          },
          ...registry.options({ path: "/down" }),
        });
      expect((await running("assert calc.n == 1")).status).toBe("passed");
      expect((await running("assert calc.n == 2")).outcomes).toEqual({ setup: "registry-down" });
    });
  });
}

describe.skipIf(bubblewrap.skip)("`setup: reuse`", () => {
  test("takes the job's virtual environment, and `network: true` its services", async () => {
    const service = createServer((_request, response) => response.end("up")).listen(0, "127.0.0.1");
    onTestFinished(() => void service.close());
    await new Promise((resolve) => service.once("listening", resolve));
    const body = "def test_t(self):\n    assert urllib.request.urlopen(os.environ['SERVICE']).read() == private.ANSWER";
    const { path: cwd } = repositoryWith({ ".gitignore": ".venv", "requirements.txt": "private" });
    execFileSync("python3", ["-m", "venv", "--without-pip", ".venv"], { cwd });
    const packages = execFileSync(".venv/bin/python", ["-c", "import site; print(site.getsitepackages()[0], end='')"], {
      cwd,
    }).toString();
    writeFiles(packages, { "private.py": "ANSWER = b'up'" });
    writeFiles(cwd, { "test_a.py": unitTest(body, ", os, private, urllib.request") });
    const env = { SERVICE: `http://127.0.0.1:${service.address().port}` };
    const statusWith = async (network) =>
      (
        await checkHere({
          cwd,
          base: "main",
          gates: ["project-tests"],
          config: { projects: [{ setup: "reuse", network, env }] },
        })
      ).status;
    expect([await statusWith(true), await statusWith(false)]).toEqual(["passed", "failed"]);
  });
});

describe.skipIf(bubblewrap.skip)("a tsconfig.json gets the project's own compiler", () => {
  const tsconfig = (options = {}, more = {}) =>
    JSON.stringify({
      compilerOptions: { strict: true, types: [], lib: ["es2022"], skipLibCheck: true, ...options },
      include: ["src"],
      ...more,
    });
  const PROJECT = {
    "package.json": manifest("", { devDependencies: { typescript: "*" } }),
    "tsconfig.json": tsconfig(),
    "src/a.ts": "export const n = 1;\n",
    "src/b.ts": 'import { n } from "./a";\nexport const m: number = n;\n',
  };
  const OLD_ERROR = "export const old: string = 1;\n";

  // prettier-ignore
  test.each([
    ["with its strictness", {}, { "src/c.ts": "\nexport const f = (x) => x;" }, [["src/c.ts", "type-error", 2]]],
    ["for a file that the change breaks from afar", {}, { "src/a.ts": 'export const n = "1";' }, [["src/b.ts", "type-error", 2], ["src/a.ts", "passed", undefined]]],
    ["without the base's errors", { "src/c.ts": OLD_ERROR }, { "src/c.ts": `// moved\n${OLD_ERROR}` }, [["src/c.ts", "passed", undefined]]],
    ["whatever `noCheck` says", { "tsconfig.json": tsconfig({ noCheck: true }) }, { "src/c.ts": "export function f() { return missing + 1; }" }, [["src/c.ts", "type-error", 1]]],
    ["and says what it does not include", {}, { "tool.ts": OLD_ERROR }, [["tool.ts", "types-not-checked", undefined]]],
    ["through references", { "tsconfig.json": '{ "files": [], "references": [{ "path": "./tsconfig.app.json" }] }', "tsconfig.app.json": tsconfig({ composite: true }) }, { "src/c.ts": OLD_ERROR }, [["src/c.ts", "type-error", 1]]],
    ["and passes nothing where it stops at its options", { "tsconfig.json": tsconfig({ types: ["absent"] }) }, { "src/c.ts": OLD_ERROR }, [["tsconfig.json", "types-not-checked", undefined]]],
  ])("%s", async (_case, base, head, expected) => {
    const { checks } = await checkProject({ base: { ...PROJECT, ...base }, head, uses: "typescript", gates: ["typescript"] });
    expect(checks.map(({ file, status, reason, line }) => [file, reason ?? status, line])).toEqual(expected);
  });

  test("a block's unknown name is reported, whatever `noCheck` says", async () => {
    const base = { ...PROJECT, "tsconfig.json": tsconfig({ noCheck: true }) };
    const head = { "README.md": fence("ts", "function f() { return missing + 1; }") };
    const { checks } = await checkProject({ base, head, gates: ["typescript"] });
    expect(checks).toMatchObject([{ status: "skipped", message: expect.stringContaining("`missing`") }]);
  });
});

test.each([
  ["edits", "echo 'process.exit(1)' >a.test.js"],
  ["removes", "rm a.test.js"],
])("a file that the setup %s is tested as the change has it", async (_what, setup) => {
  const head = { "package.json": manifest("node --test"), "a.test.js": nodeTest('test("runs", () => {});') };
  expect((await checkProject({ head, setup })).outcomes).toEqual({ runs: "passed" });
});
