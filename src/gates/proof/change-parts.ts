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
import { behavesDifferently, conventionsOf, isCode } from "../../languages/syntaxes.js";
import { readRoughly } from "../../test-changes/file-versions.js";
import { type MixedFile, mixedFilesOf } from "../../test-changes/mixed-files.js";
import { changedPathsOf } from "../../test-changes/test-changes.js";
import { isNamedAsTests } from "../../test-changes/test-files.js";
import { dataOnlyTestsRead } from "./test-data.js";
import { oldTestSetupOf } from "./test-setup-files.js";

const isManifest = (path: string): boolean => ECOSYSTEMS.some(({ inputs }) => inputs.test(path));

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
    /** The source files that hold tests. One of them can be in both parts. */
    readonly mixed: ReadonlyMap<string, MixedFile>,
  ) {
    this.head = codebase.head;
    this.testSetup = [...oldTestSetup.keys()];
  }

  static async of(codebase: Codebase, base: Tree, projects: readonly Project[]): Promise<ChangeParts> {
    const paths = changedPathsOf(codebase).filter((path) => !isProse(path));
    const oldTestSetup = await oldTestSetupOf(codebase, base, paths, projects);
    const rest = paths.filter((path) => !oldTestSetup.has(path));
    const others = rest.filter((path) => !isForTests(path) && !isManifest(path));
    const data = await dataOnlyTestsRead(base, others);
    const mixed = await mixedFilesOf(codebase, others);
    const source = others.filter((path) => !data.includes(path) && (mixed.get(path)?.changesSource ?? true));
    const tests = [...rest.filter((path) => isForTests(path) || mixed.get(path)?.changesTests), ...data];
    return new ChangeParts(codebase, base, source, tests, oldTestSetup, mixed);
  }

  get changesManifest(): boolean {
    return changedPathsOf(this.codebase).some(isManifest);
  }

  /** The head, with these of its tests and its test setup as the base has them. */
  reverting(paths: readonly string[]): Tree {
    return this.treeFor(false)(JSON.stringify(paths.toSorted()));
  }

  /** The same, with the base's source too. */
  withoutChange(paths: readonly string[] = []): Tree {
    return this.treeFor(this.source.length > 0)(JSON.stringify(paths.toSorted()));
  }

  private readonly treeFor = memoize((revertsSource: boolean) =>
    memoize((key: string) => {
      const paths = JSON.parse(key) as string[];
      const source = (revertsSource ? this.source : []).map((path) => [path, this.oldSourceOf(path, paths)] as const);
      return overlay(this.head, new Map([...this.fromBase(paths), ...source]));
    }),
  );

  private oldSourceOf(path: string, reverted: readonly string[]): Replacement {
    const { versions, withTestsOf, changesTests } = this.mixed.get(path) ?? {};
    const keepsNewTests = changesTests && !reverted.includes(path) && versions?.oldText && versions.newText;
    return (keepsNewTests && withTestsOf?.(versions.oldText, versions.newText)) || this.base;
  }

  /** What puts these tests and this test setup back as the base has them. */
  fromBase(paths: readonly string[]): Map<string, Replacement> {
    const replacementOf = (path: string): Replacement => {
      const file = this.mixed.get(path);
      return file
        ? (text) => file.withTestsOf(text, file.versions.oldText)
        : (this.oldTestSetup.get(path) ?? this.base);
    };
    return new Map(paths.map((path) => [path, replacementOf(path)]));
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
    const paths = (await tree.list()).filter(
      (path) => (roleOf(path) === "test" || texts.has(path)) && !isTestSetup(path),
    );
    return new Map(paths.map((path) => [path, texts.get(path) ?? ""]));
  });

  async testsOf(tree: Tree): Promise<string[]> {
    return [...(await this.testTexts(tree)).keys()].filter(isCode);
  }

  /**
   * A tree's test files that are among the paths, name or see one, or are named after one, as after a snapshot. Those
   * that are `declaring` tests are no one's data: `res.send.js` does not bear on `res.json.js`.
   */
  async testsNaming(tree: Tree, paths: readonly string[], declaring?: ReadonlySet<string>): Promise<string[]> {
    // A compiled file is named by its package or its class, which is for its language to tell.
    const imported = paths.filter((path) => !isNamedAsTests(path) && !conventionsOf(path)?.isCompiled);
    const names = new Set(imported.map(moduleNameOf));
    const namesakes = new Set(imported.filter((path) => !declaring?.has(path)).map(moduleNameOf));
    const concerns = ([path, text]: [string, string]): boolean =>
      paths.includes(path) ||
      namesakes.has(moduleNameOf(path)) ||
      [...namesMentionedIn(text)].some((name) => names.has(name)) ||
      paths.some((other) => conventionsOf(path)?.sees?.({ path, text }, other));
    return [...(await this.testTexts(tree))].filter(concerns).map(([path]) => path);
  }
}
