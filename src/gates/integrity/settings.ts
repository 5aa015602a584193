import type { Node } from "@babel/types";
import { parse as parseJson } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import { walk } from "../../languages/javascript/walk.js";
import { chainOf, JavaScriptFile } from "../../languages/javascript/syntax/javascript-file.js";

/** A config file's values, by the path of their keys. A list has no part in a path. */
export type Settings = Map<string, string[]>;

function add(settings: Settings, path: string, value: string): void {
  settings.set(path, [...(settings.get(path) ?? []), value]);
}

function flatten(value: unknown, settings: Settings = new Map(), path = ""): Settings {
  if (Array.isArray(value)) for (const item of value) flatten(item, settings, path);
  else if (typeof value === "object" && value !== null)
    for (const [key, item] of Object.entries(value)) flatten(item, settings, `${path}/${key}`);
  else add(settings, path, String(value));
  return settings;
}

function fromScript(file: string, text: string): Settings | undefined {
  const source = JavaScriptFile.of(file, text);
  if ("unread" in source) return undefined;
  const settings: Settings = new Map();
  const paths = new Map<Node, string>();
  walk(source.program, (node, key, parent) => {
    const outer = (parent && paths.get(parent)) ?? "";
    const name =
      parent?.type === "ObjectProperty" &&
      (parent.key.type === "StringLiteral" ? parent.key.value : chainOf(parent.key)[0]?.name);
    const path = name && key === "value" ? `${outer}/${name}` : outer;
    paths.set(node, path);
    if (/^(String|Numeric|Boolean)Literal$/.test(node.type) && key !== "key")
      add(settings, path, String((node as { value: unknown }).value));
  });
  return settings;
}

function fromIni(text: string): Settings {
  const settings: Settings = new Map();
  let [section, key] = ["", ""];
  for (const line of text.split("\n").filter((candidate) => !/^\s*([#;]|$)/.test(candidate))) {
    const [, heading, name, value] = /^\[(.*)\]|^([\w-]+) *[=:](.*)/.exec(line) ?? [];
    [section, key] = [heading ?? section, name ?? key];
    if (heading === undefined && (value ?? line).trim() !== "")
      add(settings, `/${section}/${key}`, (value ?? line).trim());
  }
  return settings;
}

/** Undefined if it does not parse. */
export function settingsOf(file: string, text: string): Settings | undefined {
  try {
    if (/\.[cm]?[jt]s$/.test(file)) return fromScript(file, text);
    if (/\.(ini|cfg)$|coveragerc$/.test(file)) return fromIni(text);
    return flatten(
      file.endsWith(".toml")
        ? parseToml(text)
        : /\.ya?ml$/.test(file)
          ? parseYaml(text, { logLevel: "error" })
          : parseJson(text),
    );
  } catch {
    return undefined;
  }
}
