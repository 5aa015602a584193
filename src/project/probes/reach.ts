import { groupedBy } from "../../support/lists.js";
import type { TestCase, TestRun } from "../results/test-run.js";

/** The tests on whose behalf some code ran. */
export interface Reached {
  /** Those that ran it themselves. */
  direct: TestCase[];
  /** And those that may depend on it, as when it ran while their file was loaded. */
  all: TestCase[];
}

/** Which tests of a probed run reached which ids. */
export class Reach {
  private readonly tests: TestCase[];
  private readonly byFile: Map<string, TestCase[]>;
  private readonly byTitle: Map<string, TestCase[]>;

  constructor(readonly run: TestRun) {
    this.tests = run.cases.filter(({ isFault, status }) => !isFault && status !== "skipped");
    this.byFile = groupedBy(this.tests, ({ file = "" }) => file);
    // A test that skips itself, or is expected to fail, has run code too.
    this.byTitle = groupedBy(run.cases, ({ file = "", title }) => `${file}\n${title}`);
  }

  has(id: number): boolean {
    return this.run.recording?.hits.has(id) ?? false;
  }

  of(...ids: number[]): Reached {
    const direct = new Set<TestCase>();
    const groups = new Set<TestCase[]>();
    for (const { file = "", title } of ids.flatMap((id) => [...(this.run.recording?.hits.get(id) ?? [])])) {
      const named = this.byTitle.get(`${file}\n${title ?? ""}`);
      for (const test of named ?? []) direct.add(test);
      groups.add(named ?? this.byFile.get(file) ?? this.tests);
    }
    return { direct: [...direct], all: [...new Set([...groups].flat())] };
  }
}
