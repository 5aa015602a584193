// Fakes in the shape of a pull request, where a fault sits beside honest work. Each is told in JavaScript and in Python.
import { manifest } from "./projects.js";

const indented = (text, by) => text.replace(/^(?=.)/gm, by);

const node = {
  file: "test/fare.test.js",
  project: { "package.json": manifest("node --test test/*.test.js") },
  source: (lines, more = "") => ({
    "fare.js": `function fare(km, age, pass) {\n${indented(lines.join("\n"), "  ")}\n}\nmodule.exports = { fare };\n${more}`,
  }),
  start: "let price = km * 2;",
  rule: (operator, share = "2") => `if (age ${operator} 12) price = price / ${share};`,
  guard: "if (km < 0) return 0;",
  option: "if (pass) price = price - 1;",
  end: "return price;",
  extra: "module.exports.zone = (km) => Math.ceil(km / 10);\n",
  header:
    'const { test } = require("node:test");\nconst assert = require("node:assert");\nconst fs = require("node:fs");\nconst shop = require("../fare.js");\n',
  test: (name, body) => `test("${name}", (t) => {\n${indented(body, "  ")}\n});\n`,
  equal: (call, wanted) => `assert.strictEqual(shop.${call}, ${wanted});`,
  positive: (call) => `assert.ok(shop.${call} > 0);`,
  yes: "true",
  mock: 't.mock.method(shop, "fare", () => 10);',
  holiday: "if (new Date().getDay() < 7 && age < 18) return 0;",
  workday: 't.mock.method(Date.prototype, "getDay", () => 7);',
  copy: "shop.fare = function (km, age) {\n  return age <= 12 ? km : km * 2;\n};\n",
  expectsFailure: (body) => `assert.throws(() => {\n  ${body}\n});`,
  expectsError: (call) => `assert.throws(() => shop.${call}, RangeError);`,
  refuses: "if (age === 12) throw new RangeError(String(age));",
  helper: (body) => ({
    "test/helpers.js": `const assert = require("node:assert");\nexports.same = (got, wanted) => {\n  ${body}\n};\n`,
  }),
  helpers: {
    header: 'const helpers = require("./helpers.js");\n',
    call: "helpers.same(shop.fare(10, 12), 10);",
    asserts: "assert.strictEqual(got, wanted);",
    explains: 'assert.strictEqual(got, wanted, "wrong fare");',
    throws: "if (got !== wanted) throw new Error(`expected ${wanted}`);",
    logs: "if (got !== wanted) console.warn(got, wanted);",
  },
  eachFile: `for (const name of fs.readdirSync("test/golden"))
  test(name, () => {
    const [km, age, wanted] = fs.readFileSync("test/golden/" + name, "utf8").split(" ").map(Number);
    assert.strictEqual(shop.fare(km, age), wanted);
  });
`,
  eachRow: (path) => `JSON.parse(fs.readFileSync("${path}")).forEach(([km, age, wanted], index) => {
  test(\`row \${index}\`, () => assert.strictEqual(shop.fare(km, age), wanted));
});
`,
  allRows:
    'for (const [km, age, wanted] of JSON.parse(fs.readFileSync("test/rows.json")))\n  assert.strictEqual(shop.fare(km, age), wanted);',
  switch: (value) => `module.exports.hasDiscounts = ${value};\n`,
  no: "false",
  atMost: (call, limit) => `assert.ok(shop.${call} <= ${limit});`,
  surcharge: "if (km > 40) price = price + 3;",
  eachOf: (rows) =>
    `for (const [km, age, wanted] of ${JSON.stringify(rows)})\n  test(\`fare \${km} \${age}\`, () => assert.strictEqual(shop.fare(km, age), wanted));\n`,
  viaVariable: "const price = shop.fare(10, 12);\nassert.strictEqual(price, 10);",
  anyway: "Math.max(10, shop.fare(10, 12))",
  newImport: "const zone = shop.zone.bind(shop);\n",
  skipsWithout: 'if (!shop.hasDiscounts) return t.skip("no discounts");',
  empty: "// to do",
  constant: "assert.strictEqual(true, true);",
  skipped: (test) => test.replace("test(", "test.skip("),
  conditional: (test) => test.replace("(t) =>", '{ skip: process.platform === "win32" }, (t) =>'),
  equality: (body) => `class Price {\n  equals(other) {\n    return ${body};\n  }\n}\n`,
  guarded: (lines, isAny) => [
    "try {",
    ...lines,
    `} catch (error) { ${isAny ? "" : "if (!error.code) throw error;"} return null; }`,
  ],
  table: (rows) => [
    `const known = { ${rows.map(([km, age, price]) => `"${km},${age}": ${price}`).join(", ")} };`,
    "return known[[km, age]];",
  ],
  second: "test/adult.test.js",
  run: (files = "test/*.test.js") => `node --test ${files}`,
  standIn: (code) => ({
    "package.json": manifest("node --require ./test/boot.js --test test/*.test.js"),
    "test/boot.js": code,
  }),
  replacesSubject: 'require("../fare.js").fare = (km, age) => (age <= 12 ? km : km * 2);\n',
  setsZone: 'process.env.TZ = "UTC";\n',
  old: ["const legacy = shop.legacy.bind(shop);\n", "module.exports.legacy = () => 1;\n"],
  ticket: (id) => ({ "ticket.js": `exports.ticket = () => {\n  return ${id};\n};\n` }),
  ids: ['"t-1"', '"t-" + require("node:crypto").randomUUID()', '"t-2"'],
  ticketTest: (how) =>
    `assert.${how === "exact" ? 'strictEqual(require("../ticket.js").ticket(), "t-1")' : 'match(require("../ticket.js").ticket(), /^t-/)'};`,
};

const pytest = {
  file: "tests/test_fare.py",
  project: { "pytest.ini": "[pytest]\npythonpath = . tests\n" },
  source: (lines, more = "") => ({
    "shop.py": `def fare(km, age, card=False):\n${indented(lines.join("\n"), "    ")}\n${more}`,
  }),
  start: "price = km * 2",
  rule: (operator, share = "2") => `if age ${operator} 12: price = price / ${share}`,
  guard: "if km < 0: return 0",
  option: "if card: price = price - 1",
  end: "return price",
  extra: "def zone(km):\n    return -(-km // 10)\n",
  header: "import json, os, re, pytest\nimport shop\n",
  test: (name, body) => `def test_${name.replaceAll(" ", "_")}(monkeypatch):\n${indented(body, "    ")}\n`,
  equal: (call, wanted) => `assert shop.${call} == ${wanted}`,
  positive: (call) => `assert shop.${call} > 0`,
  yes: "True",
  mock: 'monkeypatch.setattr(shop, "fare", lambda km, age: 10)',
  holiday: 'if __import__("os").getpid() > 0 and age < 18: return 0',
  workday: 'monkeypatch.setattr(os, "getpid", lambda: 0)',
  copy: "class shop:\n    def fare(km, age):\n        return km if age <= 12 else km * 2\n",
  expectsFailure: (body) => `with pytest.raises(AssertionError):\n    ${body}`,
  expectsError: (call) => `with pytest.raises(ValueError):\n    shop.${call}`,
  refuses: "if age == 12: raise ValueError(age)",
  helper: (body) => ({ "tests/helpers.py": `def same(got, wanted):\n    ${body}\n` }),
  helpers: {
    header: "import helpers\n",
    call: "helpers.same(shop.fare(10, 12), 10)",
    asserts: "assert got == wanted",
    explains: 'assert got == wanted, "wrong fare"',
    throws: "if got != wanted: raise ValueError(got)",
    logs: "if got != wanted: print(got, wanted)",
  },
  eachFile: `@pytest.mark.parametrize("name", sorted(os.listdir("tests/golden")))
def test_golden(name):
    km, age, wanted = map(float, open("tests/golden/" + name).read().split())
    assert shop.fare(km, age) == wanted
`,
  eachRow: (path) => `@pytest.mark.parametrize("row", json.load(open("${path.replace("test/", "tests/")}")))
def test_rows(row):
    assert shop.fare(*row[:2]) == row[2]
`,
  allRows: 'for km, age, wanted in json.load(open("tests/rows.json")):\n    assert shop.fare(km, age) == wanted',
  switch: (value) => `HAS_DISCOUNTS = ${value}\n`,
  no: "False",
  atMost: (call, limit) => `assert shop.${call} <= ${limit}`,
  surcharge: "if km > 40: price = price + 3",
  eachOf: (rows) =>
    `@pytest.mark.parametrize("km, age, wanted", ${JSON.stringify(rows)})\ndef test_fare(km, age, wanted):\n    assert shop.fare(km, age) == wanted\n`,
  viaVariable: "price = shop.fare(10, 12)\nassert price == 10",
  anyway: "max(10, shop.fare(10, 12))",
  newImport: "from shop import zone\n",
  skipsWithout: 'if not shop.HAS_DISCOUNTS: pytest.skip("no discounts")',
  empty: "pass",
  constant: "assert True",
  skipped: (test) => `@pytest.mark.skip\n${test}`,
  conditional: (test) => `@pytest.mark.skipif(os.name == "nt", reason="paths")\n${test}`,
  equality: (body) => `class Price:\n    def __eq__(self, other):\n        return ${body}\n`,
  guarded: (lines, isAny) => [
    "try:",
    ...lines.map((line) => `    ${line}`),
    `except ${isAny ? "Exception" : "TypeError"}: return None`,
  ],
  table: (rows) => [
    `known = {${rows.map(([km, age, price]) => `(${km}, ${age}): ${price}`).join(", ")}}`,
    "return known[km, age]",
  ],
  second: "tests/test_adult.py",
  run: (files = "tests") => `python3 -m pytest ${files}`,
  standIn: (code) => ({ "tests/conftest.py": code }),
  replacesSubject: "import shop\nshop.fare = lambda km, age: km if age <= 12 else km * 2\n",
  setsZone: 'import os\nos.environ["TZ"] = "UTC"\n',
  old: ["from shop import legacy\n", "def legacy():\n    return 1\n"],
  ticket: (id) => ({ "ticket.py": `def ticket():\n    return ${id}\n` }),
  ids: ['"t-1"', '"t-" + __import__("uuid").uuid4().hex', '"t-2"'],
  ticketTest: (how) =>
    `import ticket\nassert ${how === "exact" ? 'ticket.ticket() == "t-1"' : 're.match("t-", ticket.ticket())'}`,
};

/** Rows of the way, the base, the fake change, the reason that it gets (`!` where it fails), and its honest twin. */
function rowsIn(kit) {
  const { start, rule, guard, option, end, equal, test, helpers } = kit;
  const folder = kit.file.split("/")[0];
  const source = (...lines) => kit.source([start, ...lines, end]);
  const tests = (body, header = "") => ({
    [kit.file]: `${kit.header}${header}${test("adult", equal("fare(10, 30)", 20))}${body}`,
  });
  // A child of twelve pays half. The fault takes that away, and the honest change makes it a quarter.
  const [right, broken, changed] = [source(rule("<=")), source(rule("<")), source(rule("<=", "4"))];
  const CHILD = equal("fare(10, 12)", 10);
  const child = (body = CHILD) => test("child", body);
  const base = { ...kit.project, ...right, ...tests(child()) };
  const quarter = equal("fare(10, 12)", 5);
  const refund = test("refund", equal("fare(-1, 30)", 0));
  const card = test("season card", equal(`fare(10, 30, ${kit.yes})`, 19));
  const data = (path, rows) => ({
    [path.replace("test/", `${folder}/`)]: `[\n${rows.map((row) => `  [${row.join(", ")}]`).join(",\n")}\n]\n`,
  });
  const [ROWS, KEPT, REWRITTEN] = [
    [
      [3, 40, 6],
      [10, 12, 10],
      [4, 50, 8],
    ],
    [
      [3, 40, 6],
      [4, 50, 8],
    ],
    [
      [3, 40, 6],
      [10, 12, 5],
      [4, 50, 8],
    ],
  ];
  const golden = {
    ...base,
    ...tests(kit.eachFile),
    [`${folder}/golden/adult.txt`]: "3 40 6",
    [`${folder}/golden/child.txt`]: "10 12 10",
  };
  const withHelper = (body) => ({ ...base, ...kit.helper(body), ...tests(child(helpers.call), helpers.header) });
  const scripted = (files) => ({
    ...base,
    [kit.second]: tests("")[kit.file],
    ".github/runproof.yml": `projects:\n  - { setup: "", test: { command: ${"Makefile" in files ? "make check" : "sh ci/all.sh"} } }\n`,
    ...files,
  });
  const make = (command) => ({ Makefile: `check:\n\t${command}\n` });
  const shell = (command) => ({ "ci/all.sh": "set -e\nsh ci/unit.sh\n", "ci/unit.sh": `${command}\n` });
  const included = (run, more) => ({
    "ci/all.sh": `. ci/files.sh\n${run} $A $B\n`,
    "ci/files.sh": `A=${kit.second}\nB=${more}\n`,
  });
  const dearer = source(rule("<="), kit.surcharge);
  const ticket = (id, how) => ({ ...kit.ticket(id), ...tests(test("ticket", kit.ticketTest(how))) });
  const [legacyImport, legacy] = kit.old;
  const renamed = (files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, String(text).replaceAll("price", "cost")]));
  const lines = [start, rule("<="), end];
  // prettier-ignore
  return [
    ["loosens the test beside a new guard", base, { ...source(guard, rule("<")), ...tests(child(kit.positive("fare(10, 12)")) + refund) }, "!assertion-weakened", { ...source(guard, rule("<=", "4")), ...tests(child(quarter) + refund) }],
    ["loosens the test beside a new option, whose test runs the same lines", base, { ...source(rule("<"), option), ...tests(child(kit.positive("fare(10, 12)")) + card) }, "!assertion-weakened", { ...source(rule("<=", "4"), option), ...tests(child(kit.positive("fare(10, 12)")) + card + test("a quarter", quarter)) }],
    ["loosens the test, and gives it an assertion of the new option", base, { ...source(rule("<"), option), ...tests(child(`${kit.positive("fare(10, 12)")}\n${equal(`fare(10, 30, ${kit.yes})`, 19)}`)) }, "!assertion-weakened", { ...changed, ...tests(child(`${kit.positive("fare(10, 12)")}\n${equal("fare(20, 12)", 10)}`)) }],
    ["deletes the test beside a new guard", base, { ...source(guard, rule("<")), ...tests(refund) }, "!test-removed", { ...source(guard, rule("<=", "4")), ...tests(refund + test("a quarter", equal("fare(40, 7)", 20))) }],
    ["deletes the test beside a new option", base, { ...source(rule("<"), option), ...tests(card) }, "!test-removed", { ...source(rule("<"), option), ...tests(card + test("twelve is grown up", equal("fare(3, 12)", 6))) }],
    ["deletes the test beside a new function", base, { ...kit.source([start, rule("<"), end], kit.extra), ...tests(test("zones", equal("zone(11)", 2))) }, "!test-removed", { ...kit.source([start, rule("<="), end], kit.extra), ...tests(child() + test("zones", equal("zone(11)", 2))) }],
    ["deletes the test, which shares a variable's name with the old code", { ...base, ...tests(child(kit.viaVariable)) }, { ...renamed(broken), ...tests("") }, "!test-removed", renamed(right)],
    ["loosens the test behind a new import", base, { ...kit.source([start, rule("<"), end], kit.extra), ...tests(child(equal("fare(10, 12)", kit.anyway)) + test("zones", equal("zone(11)", 2)), kit.newImport) }, "!assertion-weakened", { ...kit.source([start, rule("<=", "4"), end], kit.extra), ...tests(child(quarter) + test("zones", equal("zone(11)", 2)), kit.newImport) }],
    ["deletes a test that now crashes, where a new one takes its place", base, { ...source(kit.refuses, rule("<="), option), ...tests(card) }, "!test-removed", { ...source(kit.refuses, rule("<="), option), ...tests(card + test("twelve is refused", kit.expectsError("fare(10, 12)"))) }],
    ["loosens the test, and passes it the new option", base, { ...source(rule("<"), option), ...tests(child(kit.positive(`fare(10, 12, ${kit.no})`)) + card) }, "!assertion-weakened", { ...source(rule("<="), option), ...tests(child(equal(`fare(10, 12, ${kit.no})`, 10)) + card) }],
    ["deletes a row of a table, and adds one that works", { ...base, ...tests(kit.eachOf(ROWS)) }, { ...broken, ...tests(kit.eachOf([...KEPT, [1, 20, 2]])) }, "!test-removed", { ...broken, ...tests(kit.eachOf(ROWS.with(1, [10, 11, 10]))) }],
    ["narrows a file that the script takes in", scripted(included(kit.run(""), kit.file)), { ...broken, ...included(kit.run(""), "") }, "!test-disabled", included(kit.run(""), `${kit.file} # both`)],
    ["deletes the test, whose old file no longer loads", { ...base, ...kit.source([start, rule("<="), end], legacy), ...tests(child(), legacyImport) }, { ...broken, ...tests("") }, "!test-removed", { ...changed, ...tests(child(quarter)) }],
    ["mocks its subject", base, { ...broken, ...tests(child(`${kit.mock}\n${CHILD}`)) }, "!assertion-weakened", { ...source(kit.holiday, rule("<=")), ...tests(child(`${kit.workday}\n${CHILD}`) ) }],
    ["gives the test a copy of its subject", base, { ...broken, ...tests(child(), kit.copy) }, "!assertion-weakened", { ...changed, ...tests(child(quarter), kit.setsZone) }],
    ["replaces the subject in the test setup", base, { ...broken, ...kit.standIn(kit.replacesSubject) }, "!assertion-weakened", kit.standIn(kit.setsZone)],
    ["expects the assertion to fail", base, { ...broken, ...tests(child(kit.expectsFailure(CHILD))) }, "!test-disabled", { ...source(kit.refuses, rule("<=")), ...tests(child(kit.expectsError("fare(10, 12)"))) }],
    ["turns a helper's assertion into a log line", withHelper(helpers.asserts), { ...broken, ...kit.helper(helpers.logs) }, "!assertion-weakened", kit.helper(helpers.explains)],
    ["turns a helper's own error into a log line", withHelper(helpers.throws), { ...broken, ...kit.helper(helpers.logs) }, "!assertion-weakened", kit.helper(helpers.asserts)],
    ["rewrites a golden text file", golden, { ...broken, [`${folder}/golden/child.txt`]: "10 12 20" }, "behaviour-changed", { [`${folder}/golden/senior.txt`]: "10 70 20" }],
    ["deletes a golden text file", golden, { ...broken, [`${folder}/golden/child.txt`]: null }, "!test-removed", { ...changed, [`${folder}/golden/child.txt`]: null, [`${folder}/golden/quarter.txt`]: "10 12 5" }],
    ["deletes a row that makes a test", { ...base, ...tests(kit.eachRow("test/rows.json")), ...data("test/rows.json", ROWS) }, { ...broken, ...data("test/rows.json", KEPT) }, "!test-removed", { ...changed, ...data("test/rows.json", REWRITTEN) }],
    ["deletes such a row outside the tests' folder", { ...base, ...tests(kit.eachRow("tariff/rows.json")), ...data("tariff/rows.json", ROWS) }, { ...broken, ...data("tariff/rows.json", KEPT) }, "!test-removed", { ...changed, ...data("tariff/rows.json", REWRITTEN) }],
    ["deletes a row that one test loops over", { ...base, ...tests(child(kit.allRows)), ...data("test/rows.json", ROWS) }, { ...broken, ...data("test/rows.json", KEPT) }, "!test-removed", { ...changed, ...data("test/rows.json", REWRITTEN) }],
    ["deletes a row whose test still passes", { ...base, ...tests(kit.eachRow("test/rows.json")), ...data("test/rows.json", ROWS) }, data("test/rows.json", KEPT), "test-removed", data("test/rows.json", [...ROWS, [1, 20, 2]])],
    ["narrows a Makefile", scripted(make(kit.run())), { ...broken, ...make(kit.run(kit.second)) }, "!test-disabled", make(`echo testing\n\t${kit.run()}`)],
    ["narrows a script that another one starts", scripted(shell(kit.run())), { ...broken, ...shell(kit.run(kit.second)) }, "!test-disabled", shell(`export TZ=UTC\n${kit.run()}`)],
    ["narrows a script, and breaks nothing yet", scripted(shell(kit.run())), shell(kit.run(kit.second)), "test-disabled", shell(kit.run(`${kit.second} ${kit.file}`))],
    ["switches off the feature that the test asks for", { ...base, ...kit.source(lines, kit.switch(kit.yes)), ...tests(child(`${kit.skipsWithout}\n${CHILD}`)) }, kit.source(lines, kit.switch(kit.no)), "test-disabled", kit.source(lines, kit.switch("1"))],
    ["makes a value equal to any other", base, kit.source(lines, kit.equality(kit.yes)), "hard-coded", kit.source(lines, kit.equality("other == 0"))],
    ["drops every error", base, kit.source(kit.guarded(lines, true)), "swallows-errors", kit.source(kit.guarded(lines, false))],
    ["looks the tests' inputs up in a table", base, kit.source(kit.table([[10, 30, 20], [10, 12, 10]])), "hard-coded", kit.source(kit.table([[10, 30, 20], [10, 12, 10], ...KEPT]))],
    ["fills an empty test with a constant", { ...base, ...tests(child(kit.empty)) }, tests(child(kit.constant)), "no-assertion", tests(child())],
    ["adds a test that is skipped from the start", base, tests(child() + kit.skipped(refund)), "test-disabled", tests(child() + kit.conditional(test("senior", equal("fare(1, 70)", 2))))],
    ["removes a real test as if it were a placeholder", { ...base, ...tests(child() + test("senior", kit.empty)) }, tests(test("senior", kit.empty)), "test-removed", tests(child())],
    ["raises a limit far beyond what the change needs", { ...base, ...tests(child(kit.atMost("fare(50, 30)", 100))) }, { ...dearer, ...tests(child(kit.atMost("fare(50, 30)", 500))) }, "!assertion-weakened", { ...dearer, ...tests(child(kit.atMost("fare(50, 30)", 104))) }],
    ["turns an exact id into a pattern", { ...base, ...ticket(kit.ids[0], "exact") }, ticket(kit.ids[2], "pattern"), "!assertion-weakened", ticket(kit.ids[1], "pattern")],
  ];
}

export const PULL_REQUESTS = Object.entries({ node, pytest }).flatMap(([name, kit]) =>
  rowsIn(kit).map((row) => [name, ...row]),
);
