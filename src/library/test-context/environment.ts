import { commitAt, mergeBaseWith, repositoryOf } from "../../change/git/repository.js";
import { workingChanges } from "../../change/git/working-changes.js";
import type { FileDiff, Version } from "../../change/patch.js";
import { runApart } from "../../sandbox/workspace/limited.js";
import { hostEnvironment, toolEnvironment } from "../../support/command.js";
import { messageOf, RunproofError } from "../../support/errors.js";
import { once } from "../../support/memoize.js";
import type { Call } from "./call.js";
import type { CheckedOptions } from "./options.js";
import { type Ran, timed } from "../../scoring/timed.js";

/** Where a context's commands run, and whose files its diff shows. */
export class Environment {
  /** Null where there is no commit yet. Unless it is pinned, it follows the base or HEAD. */
  private pinned?: string | null;
  private isOpen = false;

  constructor(readonly options: CheckedOptions) {}

  private readonly git = once(() => repositoryOf(this.options.cwd, "Give `cwd` a folder in one."));

  private readonly copy = once(async () => {
    this.isOpen = true;
    return new (await import("./sandboxed-copy.js")).SandboxedCopy(this.options);
  });

  /** Keeps the diff's start where it is now, so that later commits are part of the diff. */
  pin(): void {
    this.pinned = this.start() ?? null;
  }

  async run(call: Call): Promise<Ran> {
    const { cwd, sandbox, env, signal } = this.options;
    if (sandbox) return (await this.copy()).run(call);
    const variables = { ...(call.isAgent ? toolEnvironment() : hostEnvironment()), ...env, ...call.env };
    const invocation = { command: ["sh", "-c", call.command], cwd, env: variables };
    return timed(call, () => runApart(invocation, { timeoutMs: call.timeoutMs, signal })).catch((cause: unknown) => {
      signal?.throwIfAborted();
      throw new RunproofError(`No shell could start in ${cwd}: ${messageOf(cause)}`, "Check that it and `sh` exist.");
    });
  }

  changesOnHost(): FileDiff[] {
    return workingChanges(this.git(), this.pinned === undefined ? this.start() : (this.pinned ?? undefined));
  }

  async changes(): Promise<FileDiff[]> {
    const changes = this.changesOnHost();
    return this.isOpen ? (await this.copy()).withOwnChanges(changes, this.git()) : changes;
  }

  async setUp(manifests: readonly Version[]): Promise<void> {
    if (this.options.sandbox) await (await this.copy()).setUp(manifests);
  }

  async close(): Promise<void> {
    if (this.isOpen) await (await this.copy()).close();
  }

  private start(): string | undefined {
    const { base } = this.options;
    return base === undefined ? commitAt(this.git(), "HEAD") : mergeBaseWith(this.git().cwd, base).base;
  }
}
