// What is special about the default images, and about choosing another.
import { describe, expect, test } from "vitest";
import { checkProject, unitTest } from "../support/projects.js";
import { checkRows, docker, passes } from "../support/sandboxes.js";

/** Python that sets `compiled` to the files that importing asyncio had to compile. */
const IMPORT_ASYNCIO = `import sys
compiled = []
sys.addaudithook(lambda event, args: event == "compile" and str(args[1]).endswith(".py") and compiled.append(args[1]))
__import__("async" + "io")`;

describe.skipIf(docker.skip)(`in ${docker.title}`, () => {
  const versions = (python) => [
    ["js", "js", 'console.assert(process.version.startsWith("v24."));'],
    ["py", "py", `import sys\nassert ${python}`],
  ];

  test("blocks run on Node 24 and Python 3.13", async () => {
    expect(await checkRows(docker, versions("sys.version_info[:2] == (3, 13)"))).toMatchObject({
      js: passes,
      py: passes,
    });
  });

  test("`image` replaces the image of every language", async () => {
    const rows = versions('__import__("shutil").which("node")');
    expect(await checkRows(docker, rows, { image: "node:24" })).toMatchObject({ js: passes, py: passes });
  });

  test("`image` replaces a project's image", async () => {
    const head = {
      "tox.ini": "",
      "test_a.py": unitTest('def test_t(self):\n    assert shutil.which("node")', ", shutil"),
    };
    expect((await checkProject({ head, sandbox: docker, image: "node:24" })).status).toBe("passed");
  });

  test("a block does not compile the standard modules that an earlier one had to, nor see its changes to them", async () => {
    const rows = [
      ["first", "py", `${IMPORT_ASYNCIO}.left = 1\nassert compiled`],
      [
        "second",
        "py",
        `${IMPORT_ASYNCIO}\nassert not compiled, compiled\nassert not hasattr(__import__("async" + "io"), "left")`,
      ],
    ];
    expect(await checkRows(docker, rows, { jobs: 1 })).toMatchObject({ first: passes, second: passes });
  });

  test("a project's tests do not compile the standard modules that its setup had to", async () => {
    const head = {
      "tox.ini": "",
      "test_a.py": `${IMPORT_ASYNCIO}\nfound = list(compiled)\n${unitTest("def test_t(self):\n    self.assertEqual(found, [])")}`,
    };
    const report = await checkProject({ head, sandbox: docker, setup: "python -c 'import asyncio'" });
    expect(report.checks).toMatchObject([passes]);
  });
});
