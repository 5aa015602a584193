import type { TestCase } from "../../project/results/test-run.js";
import { failed } from "../../report/verdict.js";
import { describeWeakening, quoted } from "../../test-changes/describe.js";
import { type Assertion, joined, type StaticTest } from "../../languages/syntax.js";
import { sharesSubject, type Succession } from "../../test-changes/successors.js";
import type { TestChanges } from "../../test-changes/test-changes.js";
import { weakeningsOf } from "../../test-changes/weakening.js";
import { declarationOf } from "./declarations.js";
import { hasLeft, type Turnover } from "./departure.js";
import { MISSING_NAME } from "./failures.js";
import { type HeadTest, pins } from "./new-tests.js";
import { type Note, warning } from "../note.js";
import type { Results } from "./trial.js";

/** One of the base's tests that does not pass on the change's code. */
export interface Broken {
  test: TestCase;
  /** Its file did not load, so it has no failure of its own. */
  isUnloaded: boolean;
  wasRed: boolean;
}

export interface Setting {
  changes: TestChanges;
  headTests: readonly HeadTest[];
  onHead: Results;
  turnover: Turnover;
}

interface Lineage {
  old?: StaticTest;
  succession?: Succession;
  successor?: StaticTest;
  /** What ran in its place on the head. */
  heirs: HeadTest[];
  hasSameName: boolean;
}

export function lineageOf(test: TestCase, { changes, headTests }: Pick<Setting, "changes" | "headTests">): Lineage {
  const old = declarationOf(
    test,
    changes.files.flatMap(({ before }) => before.tests),
  );
  const succession = old && changes.successions.get(old);
  const successor = succession?.successor;
  const named = headTests.filter((head) => head.test.key === test.key);
  const same = named.filter(({ declaration }) => !successor || !declaration || declaration === successor);
  const declared = headTests.filter(({ declaration }) => successor && declaration === successor);
  // A computed title may have been put down to the wrong declaration.
  const heirs = [same, declared].find(({ length }) => length > 0) ?? (successor?.mark ? [] : named);
  return { old, succession, successor, heirs, hasSameName: same.length > 0 };
}

/** Undefined where there is nothing to say, or `project-tests` says it. */
export function fateOf({ test, isUnloaded, wasRed }: Broken, setting: Setting): Note | undefined {
  const { changes, headTests, onHead, turnover } = setting;
  const { old, succession, successor, heirs, hasSameName } = lineageOf(test, setting);
  const file = successor?.file ?? succession?.versions.path ?? test.file;
  if (heirs.some((heir) => heir.test.status === "failed") || (heirs.length === 0 && onHead.faultOf(file)))
    return undefined;

  const failing = isUnloaded
    ? undefined
    : old?.assertions.findLast(({ line }) => test.at?.file === old.file && line <= (test.at.line ?? 0));
  const replacement = failing && successor && replacementOf(failing, old as StaticTest, successor);
  const evidence = `${quoted("Before", failing?.source)}${replacement?.key === failing?.key ? "" : quoted("Now", replacement?.source)}\nIn its old form it fails with: ${test.message}`;
  const note = (result: Note["result"], line = replacement?.line ?? successor?.line): Note => ({
    name: test.title,
    at: file === undefined ? undefined : { file, line },
    result,
  });
  const isGone = hasLeft(test, old, turnover.departed) || (turnover.onlyRemoves && heirs.length === 0 && !successor);
  // Without its declaration, or a failure of its own, too little is known to fail it.
  const isDoubtful = old === undefined || (isUnloaded && MISSING_NAME.test(test.message));
  // On the base such a name is undefined, and `toThrow(undefined)` takes any error.
  const expectsNewName = replacement?.expected
    .split(" ")
    .some((word) => turnover.arrived.has(word) && changes.files.some(({ after }) => after.imports.has(word)));
  // One of the cases that a loop makes from data elsewhere: its declaration does not say what became of it.
  const isGenerated = old !== undefined && old.rows === undefined && !test.title.endsWith(old.name);
  const pinned =
    old &&
    headTests.some(
      (head) =>
        head.isEdited &&
        head.declaration &&
        (changes.added.includes(head.declaration) ? pins(head) : head.verdict?.status === "passed") &&
        sharesSubject(old, head.declaration),
    );
  const blame = (
    reason: "test-disabled" | "test-removed" | "assertion-weakened",
    what: string,
    line?: number,
  ): Note => {
    if (wasRed)
      return note(warning("red-test-silenced", `It was already failing, and the change ${what}.${evidence}`), line);
    const message = `It passed before this change, which breaks it and ${what}.${evidence}`;
    const isExcused = isDoubtful || (pinned && reason !== "test-disabled");
    return note(isExcused ? warning("behaviour-changed", message) : failed(reason, message), line);
  };

  const running = heirs.filter((heir) => heir.test.status === "passed");
  if (running.length === 0) {
    if (isGone && !wasRed)
      return note(warning("left-with-feature", `It left together with what it tested.${evidence}`));
    if (heirs.length > 0 || successor?.mark) return blame("test-disabled", "switches it off", successor?.mark?.line);
    if (successor && isGenerated && headTests.some((head) => head.test.file === file))
      return wasRed
        ? blame("test-removed", "removes it")
        : note(
            warning("behaviour-changed", `It fails in its old form, and its case was changed or removed.${evidence}`),
          );
    if (successor) return blame("test-disabled", "keeps it from running");
    return blame("test-removed", "removes it");
  }
  // Only the place from which it takes the code has changed.
  if ((isUnloaded || MISSING_NAME.test(test.message)) && !running.some(({ isEdited }) => isEdited)) return undefined;
  if (running.some(pins))
    return wasRed
      ? undefined
      : note(
          warning(
            "behaviour-changed",
            `The behaviour that it promised has changed, and its successor pins the new one.${evidence}`,
          ),
        );

  const [weakening] = old && succession ? weakeningsOf(old, succession, changes) : [];
  const isDropped = !hasSameName && (successor?.rows?.length ?? 0) < (old?.rows?.length ?? 0);
  // A new claim about the same value that holds on both sides is a wider one. Changed inputs are often honest.
  const isWidened =
    !isGenerated &&
    failing &&
    failing.subject !== "" &&
    replacement?.subject === failing.subject &&
    replacement.key !== failing.key &&
    preparationOf(old) === preparationOf(successor) &&
    !MISSING_NAME.test(test.message) &&
    /assert|expect/i.test(test.message);
  if (isDropped && !isGone) return blame("test-removed", "removes its row");
  if ((weakening ?? isWidened) && !isGone && !expectsNewName) {
    const how =
      weakening && (weakening.old.key !== failing?.key || weakening.how === "detached")
        ? `. ${describeWeakening(weakening)}`
        : "";
    return blame("assertion-weakened", `edits it so that it passes on both sides${how}`);
  }
  return wasRed
    ? undefined
    : note(warning("behaviour-changed", `It fails in its old form, and its new form passes on both sides.${evidence}`));
}

/** A test without its assertions. */
function preparationOf(test: StaticTest | undefined): string | undefined {
  return test?.assertions
    .reduce((rest, { key }) => rest.replace(key, ""), joined(test.tokens))
    .replace(/\bassert\b| /g, "");
}

/** The successor's assertion that stands for an old one. */
function replacementOf(failing: Assertion, old: StaticTest, { assertions }: StaticTest): Assertion | undefined {
  const fresh = assertions.filter(({ key }) => !old.assertions.some((other) => other.key === key));
  return (
    assertions.find(({ key }) => key === failing.key) ??
    fresh.find(({ subject }) => subject === failing.subject) ??
    fresh[0]
  );
}
