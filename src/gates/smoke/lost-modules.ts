// An import of a deleted or moved module can look like one of a package, as `import helpers` does.
import type { Files } from "../../project/files.js";
import { anyWordOf } from "../../support/words.js";
import type { ChangedCode } from "./changed-code.js";
import { stemOf } from "./dependents.js";
import { isSuppliedLater } from "./generated-paths.js";
import type { PackageImport } from "./packages.js";
import { purposeOf } from "../../change/purpose.js";

/** The imports that led to a file of the base, and now lead out of the repository. */
export async function lostImports(code: ChangedCode, files: Files): Promise<PackageImport[]> {
  const { codebase, reader, head, base, basePathOf } = code;
  const gone = codebase.files.flatMap(({ basePath }) =>
    basePath && reader.sources.test(basePath) && !head.snapshot.paths.has(basePath) ? basePath : [],
  );
  // A file that git now ignores is still there for its users.
  const lost: string[] = [];
  for (const path of gone) if (!(await isSuppliedLater(path, files))) lost.push(stemOf(path));
  if (base === undefined || lost.length === 0) return [];

  const isLost = anyWordOf(lost);
  return [...head.snapshot.texts].flatMap(([file, text]) => {
    const before = basePathOf(file) ?? "";
    const isChecked = reader.sources.test(file) && !["example", "ignored"].includes(purposeOf(file));
    if (!isChecked || !isLost.test(text) || !base.snapshot.texts.has(before)) return [];
    const own = base.reading.outline(before).imports.flatMap((old) => (old.package ? [] : old.specifier));
    return head.reading
      .outline(file)
      .imports.filter(({ specifier, isGuarded }) => !isGuarded && own.includes(specifier) && isLost.test(specifier))
      .flatMap((now) => (now.package ? { ...now, file, package: now.package, wasOwn: true } : []));
  });
}
