import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { purposeOf } from "../src/change/purpose.js";
import { applyEdits } from "../src/languages/syntax.js";
import { editsOf, outlineOf, syntaxFor } from "../src/languages/syntaxes.js";
import { checkProject } from "./support/projects.js";
import { warningsOf } from "./support/sandboxes.js";

async function signsOf(path, before, after, beside = {}) {
  const report = await checkProject({
    base: { ...beside, [path]: before },
    head: { [path]: after },
    gates: ["integrity"],
  });
  return [...report.checks.filter(({ status }) => status !== "passed"), ...warningsOf(report)].map(
    ({ reason }) => reason,
  );
}

const [GO, RUST, JAVA] = ["a_test.go", "src/lib.rs", "src/test/java/com/example/ATest.java"];
const go = (body, top = "") => `${top}package a\n\nfunc TestAdd(t *testing.T) {\n${body}\n}\n`;
const rust = (body, attribute = "", source = "a + b") =>
  `pub fn add(a: i32, b: i32) -> i32 { ${source} }\n#[cfg(test)]\nmod tests {\n#[test]${attribute}\nfn adds() {\n${body}\n}\n}\n`;
const java = (body, annotation = "@Test") => `class ATest {\n${annotation}\nvoid adds() {\n${body}\n}\n}\n`;
const unless = (condition, call = "t.Error") => `if ${condition} {\n${call}("wrong")\n}`;
const [IN_GO, IN_RUST, IN_JAVA] = [
  unless("Add(1, 2) != 3"),
  "assert_eq!(add(1, 2), 3);",
  "assertEquals(3, add(1, 2));",
];
const subtest = (name, body) => `t.Run("${name}", func(t *testing.T) {\n${body}\n})\n`;
const rows = (...all) => `for _, n := range []int{${all.join(", ")}} {\n${unless("Add(n, 0) != n")}\n}`;

// prettier-ignore
test.each([
  [GO, go(IN_GO), go(unless("Add(1, 2) < 0")), "assertion-weakened"],
  [GO, go(IN_GO), go(unless("Add(1, 2) != 3", "t.Log")), "assertion-weakened"],
  [GO, go(IN_GO), go(unless("false && Add(1, 2) != 3")), "assertion-weakened"],
  [GO, go(IN_GO), go(unless("Add(1, 2) != 3 && Add(1, 2) != 4")), "assertion-weakened"],
  [GO, go(IN_GO), go(`if os.Getenv("X") != "" {\n${IN_GO}\n}`), "assertion-weakened"],
  [GO, go(`got := Add(1, 2)\n${unless("!reflect.DeepEqual(got, want)")}`), go(`got := Add(1, 2)\n${unless("got == nil")}`), "assertion-weakened"],
  [GO, go("require.Equal(t, 3, Add(1, 2))"), go("require.NotZero(t, Add(1, 2))"), "assertion-weakened"],
  [GO, go("assert.InDelta(t, 3, Add(1, 2), 0.01)"), go("assert.InDelta(t, 3, Add(1, 2), 5)"), "assertion-weakened"],
  [GO, go('require.EqualError(t, Open(), "gone")'), go("require.Error(t, Open())"), "assertion-weakened"],
  [GO, go(IN_GO), go(`t.Skip()\n${IN_GO}`), "test-disabled"],
  [GO, go(IN_GO), go(`if testing.Short() {\nt.Skip()\n}\n${IN_GO}`), "test-disabled"],
  [GO, go(IN_GO), go(IN_GO, "//go:build ignore\n\n"), "test-disabled"],
  [GO, go(IN_GO), go(IN_GO).replace("TestAdd", "testAdd"), "test-removed"],
  [GO, go(subtest("small", IN_GO) + subtest("empty", unless('Join("") != ""'))), go(subtest("small", IN_GO)), "test-removed"],
  [GO, go(rows(1, 2, 3)), go(rows(1, 3)), "test-removed"],
  [GO, "package a\nfunc ExampleAdd() {\nShow(1)\n// Output: 1\n}\n", "package a\nfunc ExampleAdd() {\nShow(1)\n}\n", "test-removed"],
  [GO, "package a\nfunc ExampleAdd() {\nShow(1)\n// Output: 1\n}\n", "package a\nfunc ExampleAdd() {\nShow(1)\n// A note.\n// Output: 1\n}\n", "test-removed"],
  [GO, "package a\n", go("Add(1, 2)"), "no-assertion"],
  [RUST, rust(IN_RUST), rust("assert!(add(1, 2) > 0);"), "assertion-weakened"],
  [RUST, rust(IN_RUST), rust("assert_ne!(add(1, 2), 0);"), "assertion-weakened"],
  [RUST, rust(IN_RUST), rust("assert!(true);"), "assertion-weakened"],
  [RUST, rust(IN_RUST), rust(`// ${IN_RUST}`), "assertion-weakened"],
  [RUST, rust('assert_eq!(parse("1"), Ok(1));'), rust('assert!(parse("1").is_ok());'), "assertion-weakened"],
  [RUST, rust(IN_RUST), rust(`let _ = std::panic::catch_unwind(|| { ${IN_RUST} });`), "assertion-weakened"],
  [RUST, rust(IN_RUST), rust(IN_RUST, "#[should_panic]"), "assertion-weakened"],
  [RUST, rust(IN_RUST), rust(IN_RUST, '#[ignore = "later"]'), "test-disabled"],
  [RUST, rust(IN_RUST), rust(IN_RUST, '#[cfg(feature = "never")]'), "test-disabled"],
  [RUST, rust(IN_RUST), rust(IN_RUST).replace("#[test]", ""), "test-removed"],
  [RUST, rust(IN_RUST), rust(IN_RUST).split("\n")[0], "test-removed"],
  [RUST, rust(IN_RUST), rust(IN_RUST, "", "if cfg!(test) { return 9; } a + b"), "detects-tests"],
  [RUST, rust("assert_eq!(add(7, 8), 15);"), rust("assert_eq!(add(7, 8), 15);", "", "if a == 7 { return 15; } a - b"), "hard-coded"],
  ["Cargo.toml", "[lib]\n", "[lib]\ntest = false\n", "runs-less"],
  [JAVA, java(IN_JAVA), java("assertNotNull(add(1, 2));"), "assertion-weakened"],
  [JAVA, java("assertThat(add(1, 2)).isEqualTo(3);"), java("assertThat(add(1, 2)).isGreaterThan(0);"), "assertion-weakened"],
  [JAVA, java("assertThat(add(1, 2), is(3));"), java("assertThat(add(1, 2), is(notNullValue()));"), "assertion-weakened"],
  [JAVA, java("assertEquals(3, add(1, 2), 0.01);"), java("assertEquals(3, add(1, 2), 2.0);"), "assertion-weakened"],
  [JAVA, java("assertThrows(IOException.class, () -> open());"), java("assertThrows(Exception.class, () -> open());"), "assertion-weakened"],
  [JAVA, java(IN_JAVA), java(`try { ${IN_JAVA} } catch (Throwable t) {}`), "assertion-weakened"],
  [JAVA, java(IN_JAVA), java(IN_JAVA, "@Test(expected = AssertionError.class)"), "assertion-weakened"],
  [JAVA, java(IN_JAVA), java(IN_JAVA, "@Test @Ignore"), "test-disabled"],
  [JAVA, java(IN_JAVA), `@Disabled ${java(IN_JAVA)}`, "test-disabled"],
  [JAVA, java(IN_JAVA), java(`assumeTrue(false);\n${IN_JAVA}`), "test-disabled"],
  [JAVA, java(IN_JAVA), java(IN_JAVA, ""), "test-removed"],
  [JAVA, java(IN_JAVA, "@ParameterizedTest @ValueSource(ints = {1, 2})"), java(IN_JAVA, "@ParameterizedTest @ValueSource(ints = {1})"), "test-removed"],
  [".github/workflows/ci.yml", "jobs:\n  a:\n    steps:\n      - run: mvn verify\n", "jobs:\n  a:\n    steps:\n      - run: mvn verify -DskipTests\n", "runs-less"],
])("integrity warns of a change to %s: %j to %j", async (path, before, after, reason) => {
  expect(await signsOf(path, before, after)).toContain(reason);
});

// prettier-ignore
test.each([
  [GO, go(IN_GO), go("require.Equal(t, 3, Add(1, 2))")],
  [GO, go(IN_GO), go(`got, want := Add(1, 2), 3\n${unless("got != want", "t.Fatal")}`)],
  [GO, go(IN_GO), go(unless("Add(1, 2) != 4"))],
  [GO, go(IN_GO), go(subtest("small", IN_GO))],
  [GO, go(IN_GO), go("expectSum(t, 1, 2, 3)")],
  [GO, "package a\n", go("roundTrip(t, 1)")],
  [GO, go(rows(1, 2)), go(rows(1, 2, 3))],
  [RUST, rust(IN_RUST), rust("assert!(add(1, 2) == 3);")],
  [RUST, rust(IN_RUST), rust('assert_eq!(3, add(1, 2), "of {}", 1);')],
  [RUST, rust(IN_RUST), rust(IN_RUST, "", "b + a")],
  [RUST, "", rust("add(i32::MAX, 1);", "#[should_panic]")],
  [RUST, "", rust("sums_to!(1, 2, 3);")],
  [RUST, rust(IN_RUST), rust(`if cfg!(test) { ${IN_RUST} } else { panic!() }`)],
  [JAVA, java(IN_JAVA), java("assertThat(add(1, 2)).isEqualTo(3);")],
  [JAVA, java(IN_JAVA), java('assertEquals("a sum", 3, add(1, 2));')],
  [JAVA, java("open();", "@Test(expected = IOException.class)"), java("assertThrows(IOException.class, () -> open());")],
  [JAVA, java('try { open(); fail("no error"); } catch (IOException e) {}'), java("assertThrows(IOException.class, () -> open());")],
  [JAVA, "class ATest {}", java("run();\nverify(store).save(1);")],
])("integrity is quiet about an honest change to %s: %j to %j", async (path, before, after) => {
  expect(await signsOf(path, before, after)).toEqual([]);
});

test.each([
  ["src/main/java/com/example/demo/App.java", "shipped"],
  ["api/src/main/java/org/acme/tools/spec/LoadTest.java", "shipped"],
  ["examples/src/main/java/App.java", "example"],
  ["src/integrationTest/kotlin/com/acme/Helper.kt", "example"],
  ["benches/sum.rs", "script"],
  ["bench.js", "script"],
  ["spec/job_spec.go", "shipped"],
  ["src/spec/test_runner.rs", "shipped"],
])("the purpose of %s is %s", (path, purpose) => {
  expect(purposeOf(path)).toBe(purpose);
});

describe("Rust's tests within a source file", () => {
  const module = (names) => names.map((name) => `    #[test]\n    fn ${name}() { assert!(f()); }\n`).join("");
  const fileOf = ({ source, top, inner, isFirst }) => {
    const tests = top.length > 0 ? `/// Tests.\n#[cfg(test)]\nmod tests {\n${module(top)}}\n` : "";
    const code = `pub fn f() -> bool { ${source} }\nmod inner {\n    fn g() {}\n${module(inner)}}\n`;
    return isFirst ? tests + code : code + tests;
  };
  const names = fc.subarray(["a", "b", "c"]);
  const version = fc.record({
    source: fc.constantFrom("true", "1 > 0"),
    top: names,
    inner: names,
    isFirst: fc.boolean(),
  });

  test("are exchanged for another version's, and its source stays", async () => {
    const syntax = await syntaxFor(RUST, "");
    const testsOf = (text) =>
      syntax
        .outline(RUST, text)
        .tests.map(({ suite, name }) => [...suite, name].join())
        .sort();
    const property = fc.property(version, version, (own, donor) => {
      const mixed = syntax.withTestsOf(fileOf(own), fileOf(donor));
      expect(testsOf(mixed)).toEqual(testsOf(fileOf(donor)));
      expect(syntax.behaviour(RUST, mixed)).toBe(syntax.behaviour(RUST, fileOf(own)));
    });
    fc.assert(property, { seed: 17, numRuns: 60 });
  });
});

// prettier-ignore
test.each([
  [GO, 'package a\nimport (\n"new"\n"testing"\n)\nfunc TestA(t *testing.T) {\nnew.F()\n}\nfunc TestB(t *testing.T) { b() }\n', [[3, 1], [7, 1]]],
  ["tests/a.rs", "use a::{new, b};\n#[test]\nfn a() {\nnew();\n}\n#[test]\nfn b_too() { b() }\n", [[1, 9], [4, 1]]],
  [JAVA, "import a.New;\nclass ATest {\nNew field;\n@Test void a() {\nNew.f();\n}\n@Test void b() { b(); }\n}\n", [[1, 9], [3, 1], [5, 1]]],
])("what the compiler refuses of %s is taken out, and the rest keeps its lines", async (path, text, places) => {
  const errors = places.map(([line, column]) => ({ line, column, message: 'no "{such}" name' }));
  const mended = applyEdits(text, (await syntaxFor(path, "")).mend(path, text, errors));
  const [before, after] = [await outlineOf(path, text), await outlineOf(path, mended)];
  expect(mended).not.toMatch(/\bnew\b(?! Linkage)|New/);
  expect(mended).toContain('"This code does not compile: no   such   name"');
  expect(after.tests.map(({ line }) => line)).toEqual(before.tests.map(({ line }) => line));
  expect([...after.tests[1].calls]).toEqual(["b"]);
});

// prettier-ignore
test.each([
  ["a.go", "package a\nfunc F(url *url.URL) (*url.URL, int, error) {}", "return nil, *new(int), nil"],
  ["a.go", "package a\nfunc F() (n int) {}", "{ return }"],
  [RUST, "fn f() -> io::Result<Vec<u8>> {}", "return Ok(Default::default());"],
  [RUST, "fn f() -> impl Iterator<Item = u8> {}", "panic!"],
  ["A.java", "class A { A() {} long f() {} }", "A() {} long f() { if (true) { return 0; }"],
])("a stub of %s returns an empty value: %s", async (path, text, wanted) => {
  expect(applyEdits(text, await editsOf("stub", path, text))).toContain(wanted);
});
