import type { Codebase } from "../../change/change.js";
import { isProse } from "../../change/roles.js";

export function changesCode({ files }: Codebase): boolean {
  return files.some(({ path }) => !isProse(path));
}
