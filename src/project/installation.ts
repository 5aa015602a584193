import pLimit from "p-limit";
import type { Codebase } from "../change/change.js";
import type { Ending, StepResult, Workspace } from "../sandbox/workspace/workspace.js";
import { memoize } from "../support/memoize.js";
import type { Entry, Tree } from "../support/tree.js";
import { Copy } from "./copy.js";
import { fits, type Footprint, footprintOf, NO_FOOTPRINT } from "./footprint.js";
import type { CachedSetup } from "./cache/cached-setup.js";
import { DEFAULT_TIMEOUT, type Plan } from "./plan.js";
import { installedFiles } from "./reuse.js";
import { PIP_CAUSE, setupScript, stepScript, withPipLog } from "./scripts.js";
import { isLockStale, isRegistryDown } from "./setup-failure.js";
import { toolFiles } from "./tool-files.js";

interface RunOptions {
  spoils?: boolean;
  needsCompiler?: boolean;
  /** More files for the step, from the workspace's root. */
  files?: readonly Entry[];
}

interface Origin {
  codebase?: Codebase;
  cached?: CachedSetup;
  /** Whether a lock file that is out of date was so on the base too. */
  wasLockStale: () => Promise<boolean>;
  onSent: () => void;
}

/** A workspace after a project's setup. It serves every tree whose install would be the same. */
export class Installation {
  /** How the setup ended, if it failed. */
  failure?: Ending;
  /** How the full setup ended, where the project had to get by without being installed itself. */
  shortfall?: Ending;
  /** Whether the lock file was out of date, and was left aside. */
  isUnlocked = false;
  /** Of the projects that share it, the one under which these are reported. */
  reportedFor?: string;
  /** Undefined where it holds for its own tree alone. */
  private footprint?: Footprint;
  private readonly copy: Copy;
  private readonly preparations = new Map<string, Promise<StepResult>>();
  private readonly inTurn = pLimit(1);

  private constructor(
    readonly workspace: Workspace,
    private readonly tree: Tree,
  ) {
    this.copy = new Copy(workspace);
  }

  static async of(workspace: Workspace, plan: Plan, tree: Tree, origin: Origin): Promise<Installation> {
    const { cached } = origin;
    const installation = new Installation(workspace, tree);
    installation.footprint = await cached?.restore(workspace, tree);
    if (installation.footprint) return installation;
    const footprint = await installation.install(plan, origin);
    installation.footprint = footprint;
    const { failure, shortfall, isUnlocked } = installation;
    if (footprint && !failure && !shortfall && !isUnlocked) await cached?.save(workspace, footprint);
    return installation;
  }

  /** For a tree with the same manifests. */
  readonly serves = memoize(
    async (tree: Tree) => tree === this.tree || (this.footprint !== undefined && (await fits(this.footprint, tree))),
  );

  /** Runs a script in the project's root, with the tree's files. Those that `spoils` them have their work undone. */
  run(tree: Tree, plan: Plan, body: string, options: RunOptions = {}): Promise<StepResult> {
    const { spoils = false, needsCompiler = false, files = [] } = options;
    return this.inTurn(async () => {
      const result = await this.copy.run(tree, {
        files: [...toolFiles(needsCompiler), ...files],
        script: stepScript(plan, body),
        network: plan.network,
        timeoutMs: plan.timeoutMs,
      });
      if (spoils) this.copy.spoil();
      return result;
    });
  }

  /** Makes the next step start from a clean tree. */
  spoil(): Promise<void> {
    return this.inTurn(() => {
      this.copy.spoil();
    });
  }

  /** Undoes all since the setup, for a caller that then runs its own steps. */
  async startOver(tree: Tree, plan: Plan): Promise<void> {
    this.preparations.clear();
    await this.spoil();
    await this.run(tree, { ...plan, timeoutMs: DEFAULT_TIMEOUT * 1000 }, ":", { spoils: true });
  }

  /** For a script that prepares something which many ask for. */
  runOnce(...[tree, plan, body, options]: Parameters<Installation["run"]>): Promise<StepResult> {
    const key = plan.root + body;
    const result = this.preparations.get(key) ?? this.run(tree, plan, body, options);
    this.preparations.set(key, result);
    return result;
  }

  private async install(plan: Plan, { codebase, wasLockStale, onSent }: Origin): Promise<Footprint | undefined> {
    const { offlineScript, lock, reuse, mayBuild } = plan.setup;
    let { script } = plan.setup;
    if (script === undefined && !reuse) return NO_FOOTPRINT;
    const reused = reuse && codebase ? await installedFiles(codebase, plan.root, this.workspace.root) : [];
    const timeoutMs = Math.max(plan.timeoutMs, DEFAULT_TIMEOUT * 1000);
    const attempt = (install: string, files: Entry[] = []): Promise<StepResult> =>
      this.copy.run(this.tree, { files, script: setupScript(plan, install), network: true, timeoutMs, onSent });
    let ending = await attempt(script ?? ":", [...toolFiles(false), ...reused]);
    if (ending.exitCode === 0) {
      const altered = this.copy.afterSetup(ending);
      return mayBuild ? footprintOf(this.tree, ending, altered) : NO_FOOTPRINT;
    }
    if (lock && isLockStale(ending.output) && (await wasLockStale())) {
      this.isUnlocked = true;
      script = lock.install;
      ending = await attempt(script);
    }
    if (ending.output.includes("(from versions: none)") && !isRegistryDown(ending.output)) {
      const again = await attempt(withPipLog(script ?? ":"));
      const causes = again.output.match(RegExp(`(${PIP_CAUSE}).*\n`, "g")) ?? [];
      ending = { ...again, output: ending.output + causes.join("") };
    }
    if (ending.exitCode !== 0) {
      const getsBy =
        offlineScript !== undefined && isRegistryDown(ending.output) && (await attempt(offlineScript)).exitCode === 0;
      this[getsBy ? "shortfall" : "failure"] = ending;
    }
    this.copy.forget();
    // It may have failed for a file that it did not find.
    return mayBuild ? undefined : NO_FOOTPRINT;
  }
}
