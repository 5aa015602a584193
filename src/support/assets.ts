import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

// This file and each bundle lie two folders below the package root. The path is split at run time, because the
// bundler would copy whatever a literal path points at.
const folder = join(dirname(fileURLToPath(import.meta.url)), ..."../../dist/assets".split("/"));
const texts = new Map<string, string>();

/** The path of a file that `scripts/bundle.js` ships beside the bundles. */
export function assetPath(name: string): string {
  return join(folder, name);
}

export function readAsset(name: string): string {
  const text = texts.get(name) ?? readFileSync(assetPath(name), "utf8");
  texts.set(name, text);
  return text;
}

export function version(): string {
  return readAsset("version").trim();
}
