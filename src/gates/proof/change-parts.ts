import pMap from "p-map";
import type { Codebase } from "../../change/change.js";
import type { Tree } from "../../support/tree.js";
import { codeTextsOf } from "../../change/code-texts.js";
import { readText } from "../../change/line-diff.js";
import { overlay, type Replacement } from "../../change/overlay.js";
import { isAuxiliary, isForTests, isTestSetup, isProse, roleOf } from "../../change/roles.js";
import { ECOSYSTEMS } from "../../project/detect.js";
import { moduleNameOf, namesMentionedIn } from "../../project/mentions.js";
import type { Project } from "../../project/plan.js";
import { memoize, once } from "../../support/memoize.js";
import { behavesDifferently, isCode } from "../../languages/syntaxes.js";
import { readRoughly } from "../../test-changes/file-versions.js";
import { isNamedAsTests } from "../../test-changes/test-files.js";
import { dataOnlyTestsRead } from "./test-data.js";
import { oldTestSetupOf } from "./test-setup-files.js";

/** A change taken apart into source, tests and test setup, which can each be had from either side. */
export class ChangeParts {
  readonly head: Tree;
  readonly testSetup: readonly string[];

  private constructor(
    readonly codebase: Codebase,
    readonly base: Tree,
    /** The changed paths, by their part. A manifest's dependencies are in none: every tree has the head's. */
    readonly source: readonly string[],
    readonly tests: readonly string[],
    private readonly oldTestSetup: ReadonlyMap<string, Replacement>,
  ) {
    this.head = codebase.head;
    this.testSetup = [...oldTestSetup.keys()];
  }

  static async of(codebase: Codebase, base: Tree, projects: readonly Project[]): Promise<ChangeParts> {
    const paths = [...new Set(codebase.files.flatMap(({ path, basePath = path }) => [path, basePath]))].filter(
      (path) => !isProse(path),
    );
    const oldTestSetup = await oldTestSetupOf(codebase, base, paths, projects);
    const rest = paths.filter((path) => !oldTestSetup.has(path));
    const others = rest.filter((path) => !isForTests(path) && !ECOSYSTEMS.some(({ inputs }) => inputs.test(path)));
    const data = await dataOnlyTestsRead(base, others);
    const source = others.filter((path) => !data.includes(path));
    return new ChangeParts(codebase, base, source, [...rest.filter(isForTests), ...data], oldTestSetup);
  }

  /** The head, with these paths as the base has them. */
  reverting(paths: readonly string[]): Tree {
    return this.treeFor(JSON.stringify(paths.toSorted()));
  }

  private readonly treeFor = memoize((paths: string) =>
    overlay(this.head, this.fromBase(JSON.parse(paths) as string[])),
  );

  /** What puts these paths back as the base has them. */
  fromBase(paths: readonly string[]): Map<string, Replacement> {
    return new Map(paths.map((path) => [path, this.oldTestSetup.get(path) ?? this.base]));
  }

  /** The changed source whose behaviour may differ, beyond types, comments and layout. */
  readonly behaving = once(async () => {
    const files = this.codebase.files.filter(
      ({ path, status }) =>
        status !== "deleted" && roleOf(path) === "source" && !isAuxiliary(path) && this.source.includes(path),
    );
    const differing = await pMap(
      files,
      async ({ path, basePath = path }) => {
        const [before = "", after = ""] = await Promise.all([readText(this.base, basePath), readText(this.head, path)]);
        return (await behavesDifferently({ file: basePath, text: before }, { file: path, text: after })) ? [path] : [];
      },
      { concurrency: 16 },
    );
    return differing.flat();
  });

  /** The changed source, read. */
  readonly sourceVersions = once(async () => {
    const files = this.codebase.files.filter(({ path }) => this.source.includes(path));
    return (await pMap(files, (file) => readRoughly(this.codebase, file), { concurrency: 16 })).filter(
      (versions) => versions !== undefined,
    );
  });

  private readonly testTexts = memoize(async (tree: Tree) => {
    const texts = await codeTextsOf(tree, "test");
    const paths = (await tree.list()).filter((path) => roleOf(path) === "test" && !isTestSetup(path));
    return new Map(paths.map((path) => [path, texts.get(path) ?? ""]));
  });

  async testsOf(tree: Tree): Promise<string[]> {
    return [...(await this.testTexts(tree)).keys()].filter(isCode);
  }

  /** A tree's test files that are among the paths, or name one, or have one as their snapshot. */
  async testsNaming(tree: Tree, paths: readonly string[]): Promise<string[]> {
    const names = new Set(paths.filter((path) => !isNamedAsTests(path)).map(moduleNameOf));
    const mentions = (text: string): boolean => [...namesMentionedIn(text)].some((name) => names.has(name));
    return [...(await this.testTexts(tree))]
      .filter(([path, text]) => paths.includes(path) || names.has(moduleNameOf(path)) || mentions(text))
      .map(([path]) => path);
  }
}
