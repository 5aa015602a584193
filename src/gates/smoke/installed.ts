import type { Codebase } from "../../change/change.js";
import type { Files } from "../../project/files.js";
import type { Installation } from "../../project/installation.js";
import type { Plan, Project } from "../../project/plan.js";
import type { Projects } from "../../project/projects.js";
import { Locator } from "../../project/results/locator.js";
import { RunproofError } from "../../support/errors.js";
import type { Tree } from "../../support/tree.js";

/** A project on one side of a change, installed. */
export interface Installed {
  installation: Installation;
  tree: Tree;
  plan: Plan;
  files: Files;
  locator: Locator;
}

export async function installOn(tree: Tree, plan: Plan, codebase: Codebase, projects: Projects): Promise<Installed> {
  const installation = await projects.install(plan, tree, codebase);
  const { files } = await projects.detectorOf(tree);
  return { installation, tree, plan, files, locator: new Locator(files, installation.workspace.root, plan.root) };
}

/** Undefined where there is no base, it lacks the project, or that cannot be installed. */
export async function installBase({ codebase, planOn }: Project, projects: Projects): Promise<Installed | undefined> {
  const plan = codebase.base && (await planOn(codebase.base));
  try {
    const installed = codebase.base && plan && (await installOn(codebase.base, plan, codebase, projects));
    return installed?.installation.failure ? undefined : installed;
  } catch (error) {
    // Such as an image that only the base names.
    if (error instanceof RunproofError) return undefined;
    throw error;
  }
}

/** That of an official image's tag, such as 3.13. */
export function wantedVersion({ image }: Plan): string | undefined {
  return /^(?:node|python):(\d+(?:\.\d+)?)/.exec(image)?.[1];
}

export function isOlder(version: string, wanted = version): boolean {
  return version.localeCompare(wanted, "en", { numeric: true }) < 0;
}
