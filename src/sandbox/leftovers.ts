import { removeTree } from "../support/remove-tree.js";
import { scratchPathsOf } from "../support/scratch.js";
import { containersOf, removeContainers, removeVolumes, volumesOf } from "./docker/engine.js";

/** Removes what a killed run left, and says how many things that was. Other runs on the machine are not touched. */
export async function removeLeftovers(runId: string): Promise<number> {
  const containers = await containersOf(runId);
  if (containers.length > 0) await removeContainers(containers);
  const volumes = await volumesOf(runId);
  if (volumes.length > 0) await removeVolumes(volumes);
  const folders = scratchPathsOf(runId);
  folders.forEach(removeTree);
  return containers.length + volumes.length + folders.length;
}
