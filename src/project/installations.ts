import { createHash } from "node:crypto";
import type { Codebase } from "../change/change.js";
import type { Workspace } from "../sandbox/workspace/workspace.js";
import { SandboxUnavailableError } from "../support/errors.js";
import { memoize } from "../support/memoize.js";
import type { Tree } from "../support/tree.js";
import type { SetupCache } from "./cache/setup-cache.js";
import { Installation } from "./installation.js";
import type { Plan } from "./plan.js";
import { reusedImage } from "./reuse.js";

async function hashFiles(tree: Tree, pattern: RegExp): Promise<string> {
  const paths = (await tree.list()).filter((path) => pattern.test(path)).sort();
  const contents = await Promise.all(paths.map((path) => tree.read(path)));
  const hash = createHash("sha256").update(JSON.stringify(paths));
  for (const content of contents) hash.update(content ?? "").update("\0");
  return hash.digest("hex");
}

export interface Listener {
  onStep: (step: string) => void;
  /** A setup has its files, and the host has nothing to do until it ends. */
  onWaiting: () => void;
}

/** The installs of a run: one for each set of manifests, and more only where a setup reads files that differ. */
export class Installations {
  private readonly made = memoize<Codebase | undefined, (key: string) => Promise<Installation>[]>(() =>
    memoize(() => []),
  );
  private readonly hashOf = memoize((tree: Tree) => memoize((pattern: string) => hashFiles(tree, RegExp(pattern))));

  constructor(
    private readonly openWorkspace: (image: string) => Promise<Workspace>,
    private readonly cache: SetupCache | undefined,
    private readonly listener: Listener,
  ) {}

  async for(plan: Plan, tree: Tree, codebase?: Codebase): Promise<Installation> {
    const { image, prelude, setup } = plan;
    const key = JSON.stringify([image, setup, setup.script && prelude, await this.hashOf(tree)(setup.inputs.source)]);
    const candidates = this.made(codebase)(key);
    // The loop also reaches those that are added while it waits.
    for (const candidate of candidates) if (await (await candidate).serves(tree)) return candidate;
    const installation = this.make(key, plan, tree, codebase);
    candidates.push(installation);
    return installation;
  }

  private async make(key: string, plan: Plan, tree: Tree, codebase: Codebase | undefined): Promise<Installation> {
    this.listener.onStep("installing");
    const workspace = await this.open((codebase && (await reusedImage(codebase, plan))) ?? plan.image, plan);
    const isWorthKeeping = codebase !== undefined && plan.setup.script !== undefined && !plan.setup.reuse;
    const cached = isWorthKeeping ? await this.cache?.placeFor(key, codebase, workspace) : undefined;
    const wasLockStale = (): Promise<boolean> => this.isLockStaleOnBase(plan, tree, codebase);
    return Installation.of(workspace, plan, tree, { codebase, cached, wasLockStale, onSent: this.listener.onWaiting });
  }

  private open(image: string, { generalImage = image }: Plan): Promise<Workspace> {
    return this.openWorkspace(image).catch((error: unknown) => {
      if (generalImage === image || !(error instanceof SandboxUnavailableError)) throw error;
      return this.openWorkspace(generalImage);
    });
  }

  /** For a tree whose own lock file is out of date. */
  private async isLockStaleOnBase(plan: Plan, tree: Tree, codebase: Codebase | undefined): Promise<boolean> {
    const base = codebase?.base;
    if (base === undefined) return false;
    const [own, old] = await Promise.all([tree, base].map((side) => this.hashOf(side)(plan.setup.inputs.source)));
    return own === old || (await this.for(plan, base, codebase)).isUnlocked;
  }
}
