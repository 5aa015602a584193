import { posix } from "node:path";
import type { Codebase } from "../change/change.js";
import type { Config, ProjectConfig } from "../config/config.js";
import { planOf } from "./configure.js";
import { type Detector, ECOSYSTEMS, type Site } from "./detect.js";
import { unknown } from "./ecosystems/others.js";
import { folderPath, upFrom } from "./files.js";
import type { Plan, Project } from "./plan.js";
import type { Projects } from "./projects.js";

/** The project whose setup a command gets. */
export interface Host {
  project: Project;
  plan: Plan;
}

/** For each of the commands that run in a folder. One that names no tool stays with the command before it. */
export async function hostsOf(
  commands: readonly string[],
  folder: string,
  codebase: Codebase,
  projects: Projects,
  config: Config,
): Promise<Host[]> {
  const detector = await projects.detectorOf(codebase.head);
  const entries = new Map(config.projects?.map((entry) => [folderPath(entry.root ?? "."), entry]));
  const above = detector.sitesAbove(posix.join(folder, "file"));
  const root = upFrom(folder).find((parent) => entries.has(parent)) ?? above[0]?.root ?? ".";
  const given = entries.get(root) ?? {};
  const setup = config.projectOverrides.setup ?? given.setup;
  const all = [setup, ...commands].join("\n");
  const present = above.filter((site) => site.root === root);

  const hostAt = async ({ ecosystem }: Site, entry: ProjectConfig): Promise<Host> => {
    const planOn: Project["planOn"] = async (tree) =>
      planOf((await projects.detectorOf(tree)).files, root, ecosystem, entry, config);
    const project = { id: folderPath(posix.join(codebase.prefix, root)), codebase, planOn };
    return { project, plan: (await planOn(codebase.head)) as Plan };
  };
  if (present.length === 0 && !setup) {
    const host = await hostAt(detector.siteAt(root)(unknown), {
      image: await imageFor(all, detector, config),
      ...given,
    });
    return commands.map(() => host);
  }
  let site = (await detector.sitesAt(root, all))[0] as Site;
  return Promise.all(
    commands.map((command) => {
      site = [site, ...present].find(({ ecosystem }) => present.length > 0 && ecosystem.command.test(command)) ?? site;
      return hostAt(site, given);
    }),
  );
}

/** With no project, only the commands tell which tools are wanted. */
async function imageFor(commands: string, { files }: Detector, { namedImages }: Config): Promise<string | undefined> {
  const ecosystem = ECOSYSTEMS.find(({ command }) => command.test(commands));
  if (ecosystem === undefined) return namedImages.node ?? namedImages.python;
  return (ecosystem.runtime && namedImages[ecosystem.runtime]) ?? (await ecosystem.recipe(files, ".", false)).image;
}
