import { existsSync, lstatSync, readdirSync, realpathSync } from "node:fs";
import { join, posix } from "node:path";
import type { Codebase } from "../change/change.js";
import type { Entry } from "../support/tree.js";
import { diskTree, walk } from "../change/disk.js";
import { textEntry } from "../sandbox/workspace/archive.js";
import { upFrom } from "./files.js";

/** Files in which an installer writes the checkout's own path. */
const HOLDS_PATHS = /(^|\/)(\.?bin\/[^/]+|[^/]+\.(pth|egg-link)|__editable__[^/]*\.py|\.modules\.yaml)$/;

/** Copies of what the job has installed: each package's node_modules, and a virtual environment. */
export async function installedFiles(
  { folder, head }: Codebase,
  root: string,
  workspaceRoot: string,
): Promise<Entry[]> {
  const top = realpathSync(folder);
  const isFolder = (path: string): boolean =>
    lstatSync(join(top, path), { throwIfNoEntry: false })?.isDirectory() === true;
  const copy = async (from: string, to: string): Promise<Entry[]> => {
    const tree = diskTree(top, async () => (isFolder(from) ? walk(top, undefined, from) : []));
    return (await tree.entries()).map((entry) =>
      relocated({ ...entry, path: to + entry.path.slice(from.length) }, top, workspaceRoot),
    );
  };
  const packages = (await head.list())
    .filter((path) => posix.basename(path) === "package.json")
    .map((path) => posix.dirname(path));
  const modules = [...new Set([...upFrom(root), ...packages])].map((parent) => posix.join(parent, "node_modules"));
  const copies = modules.map((path) => copy(path, `build/${path}`));

  const venv = upFrom(root)
    .flatMap((parent) => [".venv", "venv"].map((name) => posix.join(parent, name)))
    .find((path) => isFolder(`${path}/lib`) && existsSync(join(top, path, "pyvenv.cfg")));
  const library = venv && readdirSync(join(top, venv, "lib")).find((name) => /^python3\.\d+$/.test(name));
  if (venv && library) {
    copies.push(
      copy(`${venv}/lib/${library}/site-packages`, "reused/site-packages"),
      copy(`${venv}/bin`, "reused/bin").then((entries) => entries.filter(({ kind }) => kind === "executable")),
      Promise.resolve([textEntry("reused/version", library.slice("python".length))]),
    );
  }
  return (await Promise.all(copies)).flat();
}

function relocated(entry: Entry, checkout: string, workspaceRoot: string): Entry {
  if (entry.kind !== "link" && !HOLDS_PATHS.test(entry.path)) return entry;
  return {
    ...entry,
    async content() {
      const bytes = Buffer.from(await entry.content());
      if (bytes.includes(0)) return bytes;
      const text = bytes.toString().replace(/^#!.*\/bin\/python[\d.]*/, "#!/usr/bin/env python");
      return Buffer.from(text.replaceAll(checkout, () => `${workspaceRoot}/build`));
    },
  };
}
