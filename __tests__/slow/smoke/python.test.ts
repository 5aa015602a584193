import { describe, expect, test } from "vitest";
import { bubblewrap, docker } from "../../support/sandboxes.js";
import { checkSmoke, lines, testRows } from "../../support/smoke.js";

/** A new `a.py`. With a reason, it is found on that line. */
const added = (code, found?, line?) => ({ head: { "a.py": code }, finds: found ? `${found} a.py:${line}` : [] });
const loaded = (code, outcome) => ({ head: { "a.py": code }, loads: { "a.py": outcome } });
const edited = (before, after, more = {}) => ({ base: { "a.py": before }, head: { "a.py": after }, ...more });

describe("parsing", () => {
  testRows([
    ["fails a missing colon", added("A = 1\ndef f()\n    pass\n", "failed syntax-error", 2)],
    ["fails a return outside a function", added("A = 1\nreturn A\n", "failed syntax-error", 2)],
    ["fails a test file too", { head: { "test_a.py": "def test(:\n" }, finds: "failed syntax-error test_a.py:1" }],
    ["leaves a file that was broken before", edited("print 'a'\n", "print 'b'\n")],
    ["leaves a template", { head: { "templates/a.py": "class {{ name }}:\n    pass\n" } }],
    ["leaves a template anywhere, that parses once it is filled in", added("class {{ name }}:\n    pass\n")],
    [
      "fails a fault beside a placeholder in a string",
      edited('A = str("{{ name }}")\n', 'A = str("{{ name }}"\n', { finds: "failed syntax-error a.py:1" }),
    ],
    [
      "fails a new helper of the tests",
      { head: { "tests/factories.py": "def (\n" }, finds: "failed syntax-error tests/factories.py:1" },
    ],
    ["leaves a fixture that is broken on purpose", { head: { "tests/data/invalid.py": "def (\n" } }],
    ["does not fail syntax that is newer than the sandbox's", added("type Pair[T] = tuple[T, T]\n")],
    ["loads a file with a mark and Windows line ends", loaded("\uFEFFA = 1\r\nB = A\r\n", "passed")],
    ["loads a file in Latin-1", loaded(Buffer.from("# coding: latin-1\nA = 'é'\n", "latin1"), "passed")],
  ]);
});

describe("names and imports", () => {
  const user = lines("from prices import net", "def bill(n):", "    return net(n)");
  const prices = "def net(n):\n    return n\n";
  testRows([
    ["fails a name in a function that nothing runs", added("def f():\n    return totl\n", "failed undefined-name", 2)],
    [
      "fails a forgotten import once, however often it is used",
      added("def f(a):\n    json.dumps(a)\n    json.loads(a)\n", "failed undefined-name", 2),
    ],
    [
      "fails a use of an import that the change removes",
      edited("import re\ndef f():\n    re.compile('')\n", "def f():\n    re.compile('')\n", {
        finds: "failed undefined-name a.py:2",
      }),
    ],
    ["leaves a name that was undefined before", edited("def f():\n    olde\n", "A = 1\ndef f():\n    olde\n")],
    ["leaves a name that is tried", added("try:\n    unicode\nexcept NameError:\n    pass\n")],
    ["leaves a name that a star may give", added("from os.path import *\ndef f():\n    return join('a')\n")],
    ["leaves a quoted type", added("from typing import List\nclass A:\n    orders: List['Purchase'] = []\n")],
    [
      "only warns of a type that is never looked up",
      added("from __future__ import annotations\ndef f(a: Basket):\n    return a\n", "warning undefined-name", 2),
    ],
    ["fails a name in a formatted string", added("def f():\n    return f'é {labl}'\n", "failed undefined-name", 2)],
    ["leaves another version's name", added("import sys\nif sys.version_info[0] < 3:\n    text = basestring\n")],
    [
      "fails an importer of a module at the top that is renamed",
      {
        base: { "sums.py": "ONE = 1\n", "main.py": "def f():\n    from sums import ONE\n    return ONE\n" },
        head: { "sums.py": null, "arithmetic.py": "ONE = 1\n" },
        finds: "failed broken-import main.py:2",
      },
    ],
    [
      "fails an importer of a module at the top that moves into a folder",
      {
        base: { "tolls.py": "ONE = 1\n", "main.py": "import tolls\n" },
        head: { "tolls.py": null, "roads/tolls.py": "ONE = 1\n" },
        finds: "failed broken-import main.py:1",
      },
    ],
    [
      "leaves an import that now finds the standard library's module",
      { base: { "shlex.py": "", "main.py": "import shlex\n" }, head: { "shlex.py": null } },
    ],
    [
      "leaves an import of a module that git ignores from now on",
      { base: { "keys.py": "", "main.py": "import keys\n" }, head: { "keys.py": null, ".gitignore": "keys.py\n" } },
    ],
    ["leaves gettext's name", added("def f():\n    return _('a')\n")],
    [
      "fails an import of a missing module inside a function",
      {
        base: { "shop/__init__.py": "" },
        head: { "shop/a.py": "def f():\n    from .taxes import rate\n    return rate\n" },
        finds: "failed broken-import shop/a.py:2",
      },
    ],
    [
      "fails an import of a name that the module lacks",
      {
        base: { "rates.py": "LOW = 1\n" },
        head: { "a.py": "import os\nfrom rates import HIGHEST\n" },
        finds: "failed broken-import a.py:2",
      },
    ],
    [
      "fails an importer that a rename leaves behind",
      {
        base: { "prices.py": prices, "user.py": user },
        head: { "prices.py": prices.replace("net", "net_price") },
        finds: "failed broken-import user.py:1",
      },
    ],
    [
      "takes a module from the program's top before one of its name beside the importer",
      {
        base: { "auth.py": "def current():\n    return 1\n", "routes/auth.py": "" },
        head: { "routes/users.py": "def me():\n    from auth import current\n    return current()\n" },
      },
    ],
    [
      "fails an importer that a moved file leaves behind",
      {
        base: { "till/__init__.py": "", "till/coins.py": "ONE = 1\n", "till/user.py": "from till.coins import ONE\n" },
        head: { "till/coins.py": null, "till/money.py": "ONE = 1\n" },
        finds: "failed broken-import till/user.py:1",
      },
    ],
    [
      "warns of a caller that a new parameter leaves behind",
      {
        base: { "prices.py": prices.replace("net", "gross"), "user.py": user.replaceAll("net", "gross") },
        head: { "prices.py": "def gross(n, rate):\n    return n * rate\n" },
        finds: "warning stale-call user.py:3",
      },
    ],
    [
      "leaves a caller where the new parameter has a default",
      {
        base: { "prices.py": prices.replace("net", "tare"), "user.py": user.replaceAll("net", "tare") },
        head: { "prices.py": "def tare(n, rate=1):\n    return n * rate\n" },
      },
    ],
    [
      "warns of a new call that does not fit a new function",
      added(
        "def check(a, b, *, c=1):\n    return a\ndef f():\n    check(1, 2, c=3)\n    check(1)\n",
        "warning stale-call",
        5,
      ),
    ],
    [
      "warns of a method that its class lacks",
      added("class Cart:\n    def total(self):\n        return self.add_up()\n", "warning broken-import", 3),
    ],
    ["leaves a guarded import", added("try:\n    from .absent import x\nexcept ImportError:\n    x = None\n")],
    ["leaves an import for types", added("import typing\nif typing.TYPE_CHECKING:\n    from .absent import X\n")],
    [
      "leaves a module that git ignores, taken from its package",
      {
        head: { ".gitignore": "own.py\n", "site3/__init__.py": "", "site3/a.py": "from site3 import own\n" },
        loads: { "site3/a.py": "needs-file" },
      },
    ],
    [
      "leaves a module that git ignores",
      { head: { ".gitignore": "local.py\n", "site2/__init__.py": "", "site2/a.py": "from .local import KEY\n" } },
    ],
  ]);
});

describe("packages", () => {
  const pyproject = lines(
    ...["[project]", 'name = "shop"', 'dependencies = ["PyYAML", "orbitals"]'],
    ...["[dependency-groups]", 'dev = ["fakery"]'],
  );
  testRows(
    [
      ["warns of one that is not declared", added("def f():\n    import arrowz\n", "warning undeclared-package", 2)],
      ["warns of one for development", added("def f():\n    import fakery\n", "warning development-package", 2)],
      ["lets a test use that one", { head: { "test_a.py": "import fakery\n" } }],
      [
        "lets a test import a module that it writes",
        { head: { "test_a.py": 'def test(tmp_path):\n    (tmp_path / "made.py").touch()\n    import made\n' } },
      ],
      ["knows one by the name that it is imported by", added("def f():\n    import yaml\n")],
      ["does not blame one that is declared and absent here", loaded("import orbitals\n", "needs-package")],
      [
        "warns of a file that stands in for a declared one",
        {
          head: { "orbitals.py": "def spin():\n    return 1\n", "a.py": "import orbitals\n" },
          finds: "warning shadowed-package orbitals.py:1",
        },
      ],
    ],
    { base: { "pyproject.toml": pyproject } },
  );

  test.each([
    ["hub", ["warning undeclared-package a.py:3"]],
    ["hub[fast]>=1", []],
  ])("counts what a declared one depends on, and only the extras that `%s` asks for", async (requirement, finds) => {
    const installed = (name, ...requires) => ({
      [`.venv/lib/python3.0/site-packages/${name}.py`]: "",
      [`.venv/lib/python3.0/site-packages/${name}-1.dist-info/RECORD`]: `${name}.py,,`,
      [`.venv/lib/python3.0/site-packages/${name}-1.dist-info/METADATA`]: lines(`Name: ${name}`, ...requires),
    });
    const head = {
      ...installed("hub", "Requires-Dist: spoke (>=1)", "Requires-Dist: turbo; extra == 'fast'"),
      ...installed("spoke"),
      ...installed("turbo"),
      ".venv/pyvenv.cfg": "",
      "a.py": "import hub\nimport spoke\nimport turbo\n",
    };
    const base = { ".gitignore": ".venv\n", "requirements.txt": requirement };
    const { findings, outcomes } = await checkSmoke({ base, head, setup: "reuse" });
    expect([findings, outcomes.load]).toEqual([finds, "passed"]);
  });

  test("fails one that is not declared, where loading stops at it", async () => {
    const { findings } = await checkSmoke({
      base: { "requirements.txt": "" },
      head: { "a.py": "import os\nimport arrowz\n" },
    });
    expect(findings).toEqual(["failed undeclared-package a.py:2"]);
  });
});

describe("stubs", () => {
  const method = (head, body) => lines(head, "    def save(self):", `        ${body}`);
  testRows([
    ["warns of one that raises", added("def export():\n    raise NotImplementedError\n", "warning stub", 1)],
    ["warns of one with a TODO", added("A = 1\ndef sync():\n    # TODO: write\n    return []\n", "warning stub", 2)],
    ["warns of a promise", added("def pay():\n    raise NotImplementedError('use cards later')\n", "warning stub", 1)],
    ["leaves a refusal", added("def pay_cash():\n    raise NotImplementedError('Use pay instead')\n")],
    ["leaves a TODO beside real work", added("def add(a, b):\n    # TODO: floats\n    return a + b\n")],
    ["leaves a base class", added(method("class BaseStore:", "raise NotImplementedError"))],
    ["leaves a protocol", added(method("import typing\nclass Store(typing.Protocol):", "...  # TODO"))],
    [
      "leaves an abstract method",
      added(method("import abc\nclass Store(abc.ABC):\n    @abc.abstractmethod", "raise NotImplementedError")),
    ],
    [
      "leaves an old one",
      edited("def old():\n    raise NotImplementedError\n", "def old():\n    raise NotImplementedError()\n"),
    ],
  ]);
});

describe.each([bubblewrap, docker])("loading in $title", (sandbox) => {
  describe.skipIf(sandbox.skip)("a module", () => {
    testRows(
      [
        ["passes", loaded("import json\nA = json.dumps(1)\n", "passed")],
        ["does not run its main block", loaded("if __name__ == '__main__':\n    1 / 0\n", "passed")],
        ["fails for its own error", added("A = {}\nB = A['b']\n", "failed runtime-error", 2)],
        [
          "fails for a definition that a library refuses",
          added("import dataclasses\n@dataclasses.dataclass\nclass A:\n    b: list = []\n", "failed runtime-error", 2),
        ],
        ["fails for a bad pattern", added("import re\nA = re.compile('(')\n", "failed runtime-error", 2)],
        [
          "fails for a new circle of imports",
          {
            base: { "a.py": "A = 1\n", "b.py": "from a import A\nB = A\n" },
            head: { "a.py": "from b import B\nA = 1\n" },
            finds: "failed broken-import b.py:1",
          },
        ],
        ["is not blamed for an old error", edited("1 / 0\n", "A = 1\n1 / 0\n", { loads: { "a.py": "fails-on-base" } })],
        ["may need a variable", loaded("import os\nKEY = os.environ['SHOP_KEY']\n", "needs-input")],
        ["may need one as a number", loaded("import os\nN = int(os.getenv('SHOP_COUNT'))\n", "needs-input")],
        ["may need arguments", loaded("import sys\nNAME = sys.argv[1]\n", "needs-input")],
        [
          "is not excused by arguments that only its main block reads",
          added(
            "import sys\nA = int('ten')\nif __name__ == '__main__':\n    print(sys.argv)\n",
            "failed runtime-error",
            2,
          ),
        ],
        [
          "is not excused by a missing argument of a function",
          added("from urllib.parse import parse_qs\nA = parse_qs()\n", "failed runtime-error", 2),
        ],
        ["may need a port", loaded("import os\nN = int(os.getenv('PORT'))\n", "needs-input")],
        ["may need data in a folder", loaded("import glob\nA = glob.glob('data/*.csv')[-1]\n", "not-loaded")],
        ["may need input", loaded("NAME = input()\n", "needs-input")],
        ["may need a file", loaded("TEXT = open('/srv/shop.ini').read()\n", "needs-file")],
        ["may need a service", loaded("import socket\nsocket.create_connection(('127.0.0.1', 9))\n", "needs-network")],
        [
          "may serve, and is not waited for",
          loaded("import http.server as h\nh.HTTPServer(('127.0.0.1', 0), None).serve_forever()\n", "waits-forever"),
        ],
        ["does not pass by exiting early", loaded("import os\nos._exit(0)\n", "not-loaded")],
      ],
      { sandbox },
    );
  });
});

test("in a build folder, only the code's own errors fail", async () => {
  const { findings } = await checkSmoke({
    head: {
      "own.py": "A = [][0]\n",
      "needy.py": "import os\nif not os.getenv('SHOP_TOKEN'):\n    raise RuntimeError('Set it')\n",
      "packaged.py": "import arrowz\n",
    },
  });
  expect(findings).toEqual(["failed runtime-error own.py:1"]);
});
