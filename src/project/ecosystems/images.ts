import satisfies from "semver/functions/satisfies.js";
import { type Files, upFrom } from "../files.js";

// Full images: the slim ones lack git and a compiler, which installs often need. The default comes first.
const NODE_VERSIONS = ["24", "22", "20", "18", "16", "26"];
const PYTHON_VERSIONS = ["3.13", "3.12", "3.11", "3.10", "3.9", "3.14"];

/** The nearest version file's word for a tool. */
async function pinned(files: Files, root: string, names: string[], tool: string): Promise<string> {
  for (const folder of upFrom(root)) {
    const own = await Promise.all(names.map((name) => files.text(folder, name)));
    const listed = RegExp(`^${tool} +(\\S+)`, "m").exec(await files.text(folder, ".tool-versions"))?.[1];
    const version = [...own.map((text) => /^\s*([^#\s]+)/m.exec(text)?.[1]), listed].find(Boolean);
    if (version) return version;
  }
  return "";
}

/** `fullVersion` stands for the newest release of a line. */
function firstWithin(range: string, versions: readonly string[], fullVersion: (line: string) => string): string {
  const stated = /^\D*(\d+(\.\d+)?)/.exec(range)?.[1] ?? "";
  const line = versions.find((version) => satisfies(fullVersion(version), range));
  return line ?? versions.find((version) => `${stated}.`.startsWith(`${version}.`)) ?? (versions[0] as string);
}

/** `range` is the manifest's, in npm's syntax. */
export async function nodeImage(files: Files, root: string, range = ""): Promise<string> {
  const pin = await pinned(files, root, [".nvmrc", ".node-version"], "node(?:js)?");
  const tag = /^v?(\d+(?:\.\d+){0,2})(?:\.x)*$|^lts\/([a-z]+)$/.exec(pin.toLowerCase());
  return `node:${tag?.[1] ?? tag?.[2] ?? firstWithin(range, NODE_VERSIONS, (line) => `${line}.99.0`)}`;
}

/** `specifier` is as in `requires-python`, or in Poetry's syntax. */
export async function pythonImage(files: Files, root: string, specifier = ""): Promise<string> {
  const pin = /^(?:c?python-?)?(3\.\d+)\b/.exec(await pinned(files, root, [".python-version"], "python"))?.[1];
  const range = specifier
    .replace(/!= *[\d.*]+/g, "")
    .replace(/~= *(\d+\.\d+\.)/g, "~$1")
    .replaceAll("~=", "^")
    .replaceAll("==", "")
    .replaceAll(",", " ");
  return `python:${pin ?? firstWithin(range, PYTHON_VERSIONS, (line) => `${line}.99`)}`;
}
