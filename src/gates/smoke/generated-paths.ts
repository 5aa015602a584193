import { posix } from "node:path";
import ignore from "ignore";
import { type Files, upFrom } from "../../project/files.js";

const BUILT =
  /(^|\/)(dist|build|_*generated_*|\.[a-z][\w-]*)(\/|$)|[._](gen|generated|pb2(_grpc)?)(\.\w+)?$|(^|\/)_version$/;

/** Whether a path that the tree lacks is one that a build, a generator or each developer supplies. */
export async function isSuppliedLater(stem: string, files: Files): Promise<boolean> {
  if (BUILT.test(stem)) return true;
  for (const folder of upFrom(posix.dirname(stem))) {
    const path = posix.relative(folder, stem);
    if (!ignore.isPathValid(path)) continue;
    const rules = ignore().add(await files.text(folder, ".gitignore"));
    if (["", "/", ".py", ".js", ".ts", ".json"].some((end) => rules.ignores(path + end))) return true;
  }
  return false;
}
