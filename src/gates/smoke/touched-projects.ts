import { posix } from "node:path";
import type { Codebase } from "../../change/change.js";
import { LANGUAGES } from "../../languages/languages.js";
import type { Plan, Project } from "../../project/plan.js";
import type { Projects } from "../../project/projects.js";
import type { SmokeRunner } from "../../project/smoke/runner.js";
import type { Runtime } from "../../sandbox/sandbox.js";
import { memoize } from "../../support/memoize.js";

/** One project of one language that a change concerns. */
export interface TouchedProject {
  project: Project;
  /** On the head. */
  plan: Plan;
  runner: SmokeRunner;
  /** Its source files that are to be checked. */
  paths: string[];
  /** Whether the change touches anything that its build or its server may read. */
  affectsApplication: boolean;
}

/** Gathers files by the project that holds them. */
export class TouchedProjects {
  private readonly byId = new Map<string, TouchedProject>();

  constructor(
    private readonly codebase: Codebase,
    private readonly runtime: Runtime,
    readonly runner: SmokeRunner,
    readonly projects: Projects,
  ) {}

  all(): TouchedProject[] {
    return [...this.byId.values()];
  }

  async add(path: string): Promise<TouchedProject> {
    const touched = await this.inFolder(posix.dirname(path));
    if (!touched.paths.includes(path)) touched.paths.push(path);
    return touched;
  }

  async addIfGoverned(path: string): Promise<void> {
    const isGoverned = (await this.projects.around(this.codebase, path, this.runtime)) !== undefined;
    const isOwnCode = LANGUAGES.some(({ runtime, files }) => runtime === this.runtime && files.test(path));
    if (isGoverned || isOwnCode) (await this.inFolder(posix.dirname(path))).affectsApplication = true;
  }

  private readonly inFolder = memoize(async (folder: string): Promise<TouchedProject> => {
    const project = await this.projects.holding(this.codebase, posix.join(folder, "file"), this.runtime);
    const known = this.byId.get(project.id);
    if (known) return known;
    const plan = (await project.planOn(this.codebase.head)) as Plan;
    const touched = { project, plan, runner: this.runner, paths: [], affectsApplication: false };
    this.byId.set(project.id, touched);
    return touched;
  });
}
