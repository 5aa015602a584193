import { posix } from "node:path";
import pLimit from "p-limit";
import type { Codebase } from "../change/change.js";
import type { Entry, Tree } from "../support/tree.js";
import { textEntry } from "../sandbox/workspace/archive.js";
import type { Ending, StepResult, Workspace } from "../sandbox/workspace/workspace.js";
import { DEFAULT_TIMEOUT, type Plan } from "./plan.js";
import { installedFiles } from "./reuse.js";
import { PIP_CAUSE, RESET_SCRIPT, setupScript, stepScript, withPipLog } from "./scripts.js";
import { isRegistryDown } from "./setup-failure.js";
import { toolFiles } from "./tool-files.js";

/** A tree's files, with the list of them. */
async function entriesOf(tree: Tree): Promise<Entry[]> {
  const entries = await tree.entries();
  return [
    textEntry("tools/own-files", entries.map(({ path }) => `./${path}\0`).join("")),
    ...entries.map((entry) => ({ ...entry, path: `build/${entry.path}` })),
  ];
}

interface RunOptions {
  spoils?: boolean;
  needsCompiler?: boolean;
  /** More files for the step, from the workspace's root. */
  files?: readonly Entry[];
}

/** A workspace after a project's setup. It serves every tree whose install would be the same. */
export class Installation {
  /** How the setup ended, if it failed. */
  failure?: Ending;
  /** How the full setup ended, where the project had to get by without being installed itself. */
  shortfall?: Ending;
  /** The tree whose files are in the workspace, and whether they are known to be as it has them. */
  private shown?: { tree: Tree; state: "installed" | "intact" | "restored" | "spoilt" };
  private readonly preparations = new Map<string, Promise<StepResult>>();
  private readonly inTurn = pLimit(1);

  private constructor(readonly workspace: Workspace) {}

  static async of(workspace: Workspace, plan: Plan, tree: Tree, codebase?: Codebase): Promise<Installation> {
    const installation = new Installation(workspace);
    await installation.install(plan, tree, codebase);
    return installation;
  }

  /** Runs a script in the project's root, with the tree's files. Those that `spoils` them have their work undone. */
  run(tree: Tree, plan: Plan, body: string, options: RunOptions = {}): Promise<StepResult> {
    const { spoils = false, needsCompiler = false, files = [] } = options;
    return this.inTurn(async () => {
      const own = await this.show(tree, spoils);
      return this.workspace.run({
        files: [...toolFiles(needsCompiler), ...files, ...own],
        script: stepScript(plan, body),
        network: plan.network,
        timeoutMs: plan.timeoutMs,
      });
    });
  }

  /** Makes the next step start from a clean tree. */
  spoil(): Promise<void> {
    return this.inTurn(() => {
      if (this.shown?.state === "restored") this.shown.state = "spoilt";
    });
  }

  /** Undoes all since the setup, for a caller that runs its own steps. Its first has to bring the files given. */
  startOver(tree: Tree): Promise<Entry[]> {
    return this.inTurn(() => {
      if (this.shown?.state === "restored") this.shown.state = "spoilt";
      this.preparations.clear();
      return this.show(tree, true);
    });
  }

  /** For a script that prepares something which many ask for. */
  runOnce(...[tree, plan, body, options]: Parameters<Installation["run"]>): Promise<StepResult> {
    const key = plan.root + body;
    const result = this.preparations.get(key) ?? this.run(tree, plan, body, options);
    this.preparations.set(key, result);
    return result;
  }

  /** Gives the files that the next step has to bring. */
  private async show(tree: Tree, spoils: boolean): Promise<Entry[]> {
    const { shown } = this;
    if (shown && (shown.tree !== tree || shown.state === "spoilt")) await this.reset(shown.tree);
    const own = shown?.tree === tree && ["intact", "restored"].includes(shown.state) ? [] : await entriesOf(tree);
    this.shown = { tree, state: spoils ? "spoilt" : "restored" };
    return own;
  }

  private async install(plan: Plan, tree: Tree, codebase: Codebase | undefined): Promise<void> {
    const { script, offlineScript, reuse } = plan.setup;
    if (script === undefined && !reuse) return;
    const reused = reuse && codebase ? await installedFiles(codebase, plan.root, this.workspace.root) : [];
    const timeoutMs = Math.max(plan.timeoutMs, DEFAULT_TIMEOUT * 1000);
    const attempt = (install: string, files: Entry[]): Promise<StepResult> =>
      this.workspace.run({ files, script: setupScript(plan, install), network: true, timeoutMs });
    const own = await entriesOf(tree);
    let ending = await attempt(script ?? ":", [...toolFiles(false), ...reused, ...own]);
    // Files that the setup has left alone need not be sent again.
    this.shown = { tree, state: ending.exitCode === 0 && ending.results.has("intact") ? "intact" : "installed" };
    if (ending.exitCode !== 0 && ending.output.includes("(from versions: none)") && !isRegistryDown(ending.output)) {
      const again = await attempt(withPipLog(script ?? ":"), []);
      const causes = again.output.match(RegExp(`(${PIP_CAUSE}).*\n`, "g")) ?? [];
      ending = { ...again, output: ending.output + causes.join("") };
    }
    if (ending.exitCode === 0) return;
    const getsBy =
      offlineScript !== undefined && isRegistryDown(ending.output) && (await attempt(offlineScript, [])).exitCode === 0;
    this[getsBy ? "shortfall" : "failure"] = ending;
  }

  private async reset(old: Tree): Promise<void> {
    const paths = (await old.entries()).map(({ path }) => path);
    const folders = new Set(paths.map((path) => posix.dirname(path)).filter((folder) => folder !== "."));
    const files = [
      textEntry("tools/old-files", paths.join("\0")),
      textEntry("tools/old-folders", [...folders].join("\0")),
    ];
    await this.workspace.run({ files, script: RESET_SCRIPT, timeoutMs: DEFAULT_TIMEOUT * 1000 });
  }
}
