import { posix } from "node:path";
import { parse } from "jsonc-parser";
import { type Files, upFrom } from "../../project/files.js";

const MAX_NAMES = 200;

function moduleName(files: Files, path: string): string {
  const top = upFrom(posix.dirname(path)).find((folder) => !files.has(folder, "__init__.py")) ?? ".";
  return posix
    .relative(top, path)
    .replace(/(\/__init__)?\.py$/, "")
    .replaceAll("/", ".");
}

/** The names by which tests may import the changed source, and so get an installed copy of the other side. */
export async function ownNames(files: Files, source: readonly string[], tests: readonly string[]): Promise<string[]> {
  const modules = source.filter((path) => path.endsWith(".py")).map((path) => moduleName(files, path));
  const roots = new Set(
    source.flatMap((path) => upFrom(posix.dirname(path)).find((folder) => files.has(folder, "package.json")) ?? []),
  );
  const manifests = await Promise.all(
    [...roots].map(
      async (root) =>
        parse(await files.text(root, "package.json")) as { name?: unknown; exports?: unknown } | undefined,
    ),
  );
  const texts = await Promise.all(tests.map((path) => files.text(".", path)));
  const imports = new Set(
    texts.flatMap((text) => text.match(/(?<=(?:from |require\(|import\()["'])(@[^/"']+\/)?[^/"']+/g) ?? []),
  );
  // With `exports`, a package's name leads its own files to itself.
  const packages = manifests.flatMap((manifest) =>
    typeof manifest?.name === "string" && !(manifest.exports && roots.has(".")) && imports.has(manifest.name)
      ? manifest.name
      : [],
  );
  return [...packages, ...modules].filter((name) => !/\s/.test(name)).slice(0, MAX_NAMES);
}
