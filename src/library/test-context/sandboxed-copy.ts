import { lstatSync, realpathSync } from "node:fs";
import { join, posix } from "node:path";
import pLimit from "p-limit";
import type { Codebase } from "../../change/change.js";
import type { Entry, Tree } from "../../support/tree.js";
import { diskTree } from "../../change/disk.js";
import { pathsIn } from "../../change/folders.js";
import { Git } from "../../change/git/git.js";
import { workingTree } from "../../change/git/trees.js";
import { overlay } from "../../change/overlay.js";
import { type FileDiff, textOf, type Version } from "../../change/patch.js";
import { resolveConfig } from "../../config/resolve.js";
import { parseSettings } from "../../config/settings.js";
import { type Host, hostsOf } from "../../project/hosting.js";
import { DEFAULT_TIMEOUT, type Plan } from "../../project/plan.js";
import { Projects } from "../../project/projects.js";
import { commandScript, setupScript } from "../../project/scripts.js";
import { toolFiles } from "../../project/tool-files.js";
import { limitsOf } from "../../sandbox/sandbox.js";
import { Sandboxes } from "../../sandbox/select.js";
import { RunproofError } from "../../support/errors.js";
import { once } from "../../support/memoize.js";
import { displayPath } from "../../support/paths.js";
import { newRunId } from "../../support/run-id.js";
import { commandLine, exportsOf, script } from "../../support/shell.js";
import { CopyChanges } from "./copy-changes.js";
import type { Call } from "./call.js";
import type { CheckedOptions } from "./options.js";
import { SetupError } from "./setup-error.js";
import { type Ran, timed } from "../../scoring/timed.js";

const STEP_MS = DEFAULT_TIMEOUT * 1000;

/** A copy of the files in a sandbox. It follows the host's files, and nothing goes back. */
export class SandboxedCopy {
  private readonly top: string;
  private readonly isRepository: boolean;
  /** Where commands run, from the top. */
  private readonly folder: string;
  private readonly config;
  private readonly sandboxes: Sandboxes;
  private readonly closing = new AbortController();
  private readonly inTurn = pLimit(1);
  private isSetUp = false;
  /** The host's files as they were last sent. */
  private sent = new Map<string, { entry: Entry; stamp: string }>();

  constructor(private readonly options: CheckedOptions) {
    const { sandbox, image, setup, setupNetwork, signal } = options;
    const given: Record<string, string | undefined> = { image, setupNetwork };
    const settings = parseSettings(
      (key) => given[key],
      (key) => `the option ${key}`,
    );
    const cwd = realpathSync(options.cwd);
    const top = new Git(cwd).tryTextSync("rev-parse", "--show-toplevel");
    [this.top, this.isRepository] = [top ?? cwd, top !== undefined];
    this.folder = displayPath(this.top, cwd) || ".";
    this.config = resolveConfig({}, { ...settings, setup });
    this.sandboxes = new Sandboxes({
      choice: typeof sandbox === "string" ? sandbox : "auto",
      allowUnisolated: false,
      limits: limitsOf(this.config.blocks),
      jobs: 1,
      images: this.config.images,
      setupNetwork,
      runId: newRunId(),
      signal: AbortSignal.any([this.closing.signal, ...(signal ? [signal] : [])]),
    });
    process.once("beforeExit", this.closeAtExit);
  }

  run(call: Call): Promise<Ran> {
    return this.inTurn(async () => {
      const { workspace, plan } = await this.follow();
      const { env, network = false } = this.options;
      const body = script(exportsOf({ ...env, ...call.env }), commandLine(["sh", "-c", call.command]));
      const step = {
        script: commandScript({ ...plan, network }, this.folder, body),
        network,
        timeoutMs: call.timeoutMs,
      };
      return timed(call, () => workspace.runCommand(step));
    });
  }

  /** The host's changes, and over them what the commands have changed in the copy. */
  withOwnChanges(onHost: readonly FileDiff[], git: Git): Promise<FileDiff[]> {
    return this.inTurn(async () => {
      const { changes } = await this.follow();
      return changes.over(onHost, new Map([...this.sent].map(([path, { entry }]) => [path, entry])), git);
    });
  }

  /** Makes the copy ready. One that was set up before these changes to its manifests is set up again. */
  setUp(manifests: readonly Version[]): Promise<void> {
    return this.inTurn(async () => {
      const wasSetUp = this.isSetUp;
      const opened = await this.follow();
      if (!wasSetUp || manifests.length === 0) return;
      const texts = new Map(manifests.map((version) => [version.path, textOf(version) ?? ""]));
      const { plan } = await this.planOn(overlay(this.hostTree(), texts));
      opened.plan = plan;
      if (plan.setup.script === undefined) return;
      const step = { files: toolFiles(false), script: setupScript(plan, plan.setup.script), network: true };
      const ending = await opened.workspace.run({ ...step, timeoutMs: STEP_MS });
      if (ending.exitCode !== 0) throw new SetupError(ending);
    });
  }

  async close(): Promise<void> {
    process.off("beforeExit", this.closeAtExit);
    this.closing.abort(new RunproofError("The context is closed.", "Make a new one."));
    await this.sandboxes.close();
  }

  private readonly closeAtExit = (): void => void this.close();

  private readonly open = once(async () => {
    const head = this.hostTree();
    await this.recordAsSent(head);
    const { plan, projects, codebase } = await this.planOn(head);
    const installation = await projects.install(plan, head, codebase);
    if (installation.failure) throw new SetupError(installation.failure);
    this.isSetUp = true;
    await installation.startOver(head, plan);
    const { workspace } = installation;
    return { workspace, plan, changes: await CopyChanges.from(workspace) };
  });

  private async planOn(head: Tree): Promise<{ plan: Plan; projects: Projects; codebase: Codebase }> {
    const codebase = { folder: this.top, prefix: "", head, files: [] };
    const projects = new Projects(this.config, this.top, this.sandboxes.workspace);
    const { plan } = (await hostsOf([""], this.folder, codebase, projects, this.config))[0] as Host;
    return { plan, projects, codebase };
  }

  /** Sends what has changed on the host since the last command. */
  private async follow(): ReturnType<SandboxedCopy["open"]> {
    this.closing.signal.throwIfAborted();
    const opened = await this.open();
    const before = this.sent;
    await this.recordAsSent(this.hostTree());
    const changed = [...this.sent].filter(([path, { stamp }]) => before.get(path)?.stamp !== stamp);
    const gone = [...before.keys()].filter((path) => !this.sent.has(path));
    // Apart, as a file may have taken a folder's name.
    if (gone.length > 0) {
      const remove = (path: string): string =>
        `${commandLine(["rm", "-rf", `./${path}`])}; ${commandLine(["rmdir", "-p", `./${posix.dirname(path)}`])}`;
      await opened.workspace.run({ script: `cd build || exit\n${gone.map(remove).join("\n")}`, timeoutMs: STEP_MS });
    }
    const files = changed.map(([path, { entry }]) => ({ ...entry, path: `build/${path}` }));
    if (files.length > 0) await opened.workspace.run({ files, script: ":", timeoutMs: STEP_MS });
    return opened;
  }

  private async recordAsSent(tree: Tree): Promise<void> {
    const stampOf = (path: string): string => {
      const stats = lstatSync(join(this.top, path), { throwIfNoEntry: false });
      return [stats?.size, stats?.mode, stats?.ino, stats?.ctimeMs].join();
    };
    this.sent = new Map((await tree.entries()).map((entry) => [entry.path, { entry, stamp: stampOf(entry.path) }]));
  }

  private hostTree(): Tree {
    return this.isRepository ? workingTree(new Git(this.top)) : diskTree(this.top, () => pathsIn(this.top));
  }
}
