import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { removeTree } from "../../src/support/remove-tree.js";

/** Tells a tier's tests where they may write, and why any of them have to be skipped. Returns the clean-up. */
export function provideMachine(project, missing) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "rp-tests-")));
  project.provide("machine", { missing, scratch });
  return () => removeTree(scratch);
}

/** The quick tier skips nothing. */
export default function setup(project) {
  return provideMachine(project, {});
}
