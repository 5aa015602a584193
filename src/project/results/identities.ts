import { keyOf, type TestCase, type TestRun } from "./test-run.js";

/** A name without what may be a time, an address or a random id. */
export function steadyPart(name: string): string {
  return name.replace(/[a-z\d:.-]{6,}/gi, (word) => (/\d/.test(word) ? "…" : word));
}

function shapeOf(test: TestCase): string {
  return keyOf({ ...test, suite: test.suite.map(steadyPart), name: steadyPart(test.name), occurrence: 1 });
}

/** Keeps a test's key the same in all of a project's runs, although its name may differ in each. */
export class Identities {
  private readonly keysByShape = new Map<string, Set<string>>();

  /** A test that is new takes the key of one that is gone, if only such a part of their names differs. */
  align(run: TestRun): TestRun {
    const present = new Set([...run.cases, ...run.hung].map(({ key }) => key));
    const gone = new Map<string, string[]>();
    const aligned = (test: TestCase): TestCase => {
      const shape = shapeOf(test);
      const known = this.keysByShape.get(shape) ?? new Set();
      this.keysByShape.set(shape, known);
      if (known.has(test.key)) return test;
      if (!gone.has(shape))
        gone.set(
          shape,
          [...known].filter((key) => !present.has(key)),
        );
      const key = gone.get(shape)?.shift() ?? test.key;
      known.add(key);
      return { ...test, key };
    };
    return { ...run, cases: run.cases.map(aligned), hung: run.hung.map(aligned) };
  }
}
