import { promises } from "node:fs";
import { join, resolve } from "node:path";
import type { Comparison } from "../change/change.js";
import { decodeText } from "../support/decode.js";
import { codeOf, messageOf, RunproofError } from "../support/errors.js";
import { displayPath, isInside } from "../support/paths.js";
import { CONFIG_PATH, type ConfigFile } from "./config.js";

export interface ConfigSource {
  cwd: string;
  /** As the user gave it. */
  path?: string;
  comparison?: Comparison;
  from: "base" | "head";
  /** Whether the change may not bring the config that judges it, even where the user names that file. */
  isUntrusted: boolean;
}

export interface LoadedConfig {
  file: ConfigFile;
  notice?: string;
}

const DEFAULT_PATHS = [CONFIG_PATH, CONFIG_PATH.replace(/yml$/, "yaml")];

async function parse(bytes: Uint8Array, name: string, origin?: string): Promise<ConfigFile> {
  // Loaded on demand: most runs have no config file.
  return (await import("./parse.js")).parseConfig(decodeText(bytes), name, origin);
}

/** A change is judged by its base's config, so that it cannot switch off its own checks. */
export async function loadConfig(source: ConfigSource): Promise<LoadedConfig> {
  const { cwd, path, comparison } = source;
  const locations =
    path === undefined ? DEFAULT_PATHS.map((name) => join(comparison?.root ?? cwd, name)) : [resolve(cwd, path)];
  const committed = comparison && (await loadCommitted(locations, comparison, source));
  if (committed) return committed;
  if (comparison && path === undefined) return { file: {} };
  for (const location of locations) {
    const bytes = await promises.readFile(location).catch((cause: unknown) => {
      if (path === undefined && ["ENOENT", "ENOTDIR"].includes(codeOf(cause) ?? "")) return undefined;
      const problem = `The config file ${displayPath(cwd, location)} cannot be read: ${messageOf(cause)}`;
      throw new RunproofError(problem, "Check its path.", { cause });
    });
    if (bytes) return { file: await parse(bytes, displayPath(cwd, location)) };
  }
  return { file: {} };
}

async function loadCommitted(
  locations: readonly string[],
  { root, base, head }: Comparison,
  { path, from, isUntrusted }: ConfigSource,
): Promise<LoadedConfig | undefined> {
  const names = locations.filter((location) => isInside(root, location)).map((location) => displayPath(root, location));
  const [baseCopy, headCopy] = await Promise.all(
    [base, head].map(async (tree) => {
      const copies = await Promise.all(names.map(async (name) => ({ name, bytes: await tree.read(name) })));
      return copies.flatMap(({ name, bytes }) => (bytes ? { name, bytes } : []))[0];
    }),
  );
  const isEdited = headCopy && (!baseCopy || decodeText(headCopy.bytes) !== decodeText(baseCopy.bytes));
  const headFile = headCopy && (isEdited || from === "head") ? await parse(headCopy.bytes, headCopy.name) : undefined;
  if (from === "head" || (!baseCopy && path !== undefined && !isUntrusted)) return headFile && { file: headFile };
  const notice = isEdited
    ? `The change edits ${headCopy.name}. That copy is valid, and applies once it is merged.`
    : undefined;
  if (!baseCopy) return headCopy && { file: {}, notice };
  try {
    return { file: await parse(baseCopy.bytes, baseCopy.name, " (on the base)"), notice };
  } catch (error) {
    if (!(error instanceof RunproofError) || !isEdited) throw error;
    // Otherwise no change could ever repair it.
    return {
      file: {},
      notice: `${baseCopy.name} is not valid on the base, so the defaults were used. The change repairs it.`,
    };
  }
}
