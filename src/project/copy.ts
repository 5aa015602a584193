import { posix } from "node:path";
import { fieldsOf } from "../change/git/git.js";
import { textEntry } from "../sandbox/workspace/archive.js";
import type { Step, StepResult, Workspace } from "../sandbox/workspace/workspace.js";
import { isSameEntry } from "../support/entry-id.js";
import { script } from "../support/shell.js";
import type { Entry, Tree } from "../support/tree.js";
import { FINISH_FILES, INTACT, SWITCH_FILES } from "./copy-scripts.js";

const pathsOf = (entries: readonly Entry[]): string[] => entries.map(({ path }) => path);

function listEntry(name: string, paths: Iterable<string>): Entry {
  return textEntry(name, Array.from(paths, (path) => `./${path}\0`).join(""));
}

function below(folder: string, entries: readonly Entry[]): Entry[] {
  return entries.map((entry) => ({ ...entry, path: `${folder}/${entry.path}` }));
}

/** The project's files in a workspace. Of each tree, it sends only those that differ from what is there. */
export class Copy {
  /** The tree that is there, with whatever steps have written since. */
  private shown?: Tree;
  /** By path. A file whose content is not known has no entry. */
  private held = new Map<string, Entry | undefined>();

  constructor(private readonly workspace: Workspace) {}

  /** Has the next step undo what earlier ones wrote. */
  spoil(): void {
    this.shown = undefined;
  }

  /** Has the next step send every file again. */
  forget(): void {
    this.spoil();
    this.hold([...this.held.keys()], []);
  }

  /** Runs a step among the files of a tree. */
  async run(tree: Tree, step: Step): Promise<StepResult> {
    if (tree === this.shown) return this.workspace.run(step);
    const entries = await tree.entries();
    const isEmpty = this.held.size === 0;
    const kept: Entry[] = [];
    for (const entry of entries) {
      const held = this.held.get(entry.path);
      if (held === entry || (held && (await isSameEntry(held, entry)))) kept.push(entry);
    }
    const before = [...this.held.keys()];
    // Until the step has ended, only these are certain.
    this.shown = undefined;
    this.hold([...before, ...pathsOf(entries)], kept);

    const own = { ...step, files: [...(step.files ?? []), listEntry("tools/own-files", pathsOf(entries))] };
    const result = await (isEmpty ? this.place(entries, own) : this.replace(before, entries, own));
    if (result.stoppedBy === null) {
      this.shown = tree;
      this.hold([], entries);
    }
    return result;
  }

  /** Takes note of the files that a setup has altered, which are sent again. Gives their paths. */
  afterSetup({ results }: StepResult): string[] {
    const intact = intactIn(results);
    const altered = intact ? [...this.held.keys()].filter((path) => !intact.has(path)) : [];
    for (const path of altered) this.held.set(path, undefined);
    if (altered.length > 0) this.spoil();
    return altered;
  }

  private hold(unknown: readonly string[], known: readonly Entry[]): void {
    this.held = new Map();
    for (const path of unknown) this.held.set(path, undefined);
    for (const entry of known) this.held.set(entry.path, entry);
  }

  private place(entries: readonly Entry[], { files = [], ...step }: Step): Promise<StepResult> {
    const all = [...files, ...below("build", entries)];
    return this.workspace.run({ ...step, files: all, script: script(FINISH_FILES, step.script) });
  }

  private async replace(before: readonly string[], entries: readonly Entry[], step: Step): Promise<StepResult> {
    const isKept = (path: string): boolean => this.held.get(path) !== undefined;
    const outgoing = before.filter((path) => !isKept(path));
    const files = [
      ...(step.files ?? []),
      listEntry("switch/kept", pathsOf(entries).filter(isKept)),
      listEntry("switch/outgoing", outgoing),
      listEntry("switch/outgoing-folders", new Set(outgoing.map((path) => posix.dirname(path)))),
      ...below(
        "switch/incoming",
        entries.filter(({ path }) => !isKept(path)),
      ),
    ];
    const result = await this.workspace.run({ ...step, files, script: script(SWITCH_FILES, step.script) });
    const intact = result.stoppedBy === null && intactIn(result.results);
    if (!intact) return result;
    return this.place(
      entries.filter(({ path }) => !intact.has(path)),
      step,
    );
  }
}

function intactIn(results: StepResult["results"]): Set<string> | undefined {
  const list = results.get(INTACT);
  return list === undefined ? undefined : new Set(fieldsOf(list).map((path) => path.slice("./".length)));
}
