import { without } from "../../support/lists.js";
import { warning } from "../note.js";
import type { ChangedCode } from "./changed-code.js";
import type { Problem } from "./problems.js";
import { purposeOf } from "../../change/purpose.js";

/** The functions that the change presents, and that do nothing yet. One that it only moves is not new. */
export function stubProblems({ codebase, head, base, paths }: ChangedCode): Problem[] {
  const now = paths
    .filter((file) => purposeOf(file) === "shipped" || purposeOf(file) === "script")
    .flatMap((file) => head.reading.outline(file).stubs.map((stub) => ({ ...stub, file })));
  const before = (now.length > 0 ? codebase.files : []).flatMap(({ basePath: file = "" }) =>
    base?.snapshot.texts.has(file) ? base.reading.outline(file).stubs.map((stub) => ({ ...stub, file })) : [],
  );
  return without(now, before, ({ name }) => name).map(({ name, file, line }) => ({
    name: "stub",
    at: { file, line },
    result: warning("stub", `\`${name}\` is not implemented: it holds only a placeholder. Write it, or remove it.`),
  }));
}
