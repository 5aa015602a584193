import { createRequire } from "node:module";
import type * as Ruff from "@astral-sh/ruff-wasm-nodejs";
import { assetPath } from "../../../support/assets.js";
import { memoize, once } from "../../../support/memoize.js";

const NEWEST = "3.14";
const KNOWN_VERSION = /^3\.([7-9]|1[0-4])$/;

/** An undefined name, one in `__all__`, and a local that is read before it is set. */
const NAME_RULES = ["F821", "F822", "F823"];
/** What parses, and the compiler then refuses, such as a `return` outside a function. */
const COMPILER_RULES = ["F404", "F622", "F701", "F702", "F704", "F706", "F707", "PLE0117", "PLE0118", "PLE1142"];

/** It ships as a file of its own, because it looks for its WebAssembly beside itself. */
const loadRuff = once(() => {
  const path = assetPath("ruff/ruff_wasm.cjs");
  return createRequire(path)(path) as typeof Ruff;
});

const workspaceFor = memoize((version: string) => {
  const { Workspace, PositionEncoding } = loadRuff();
  const settings = {
    "target-version": `py${version.replace(".", "")}`,
    lint: { select: [...NAME_RULES, ...COMPILER_RULES] },
  };
  return new Workspace(settings, PositionEncoding.Utf16);
});

export interface Lint {
  isSyntax: boolean;
  code: string;
  message: string;
  line: number;
  /** From 0. */
  column: number;
}

/** It honours `# noqa`, and an `except NameError`. */
export function lint(text: string, version = NEWEST): Lint[] {
  const found = workspaceFor(KNOWN_VERSION.test(version) ? version : NEWEST).check(text) as Ruff.Diagnostic[];
  return found
    .map(({ code, message, start_location: { row, column } }) => ({
      isSyntax: !NAME_RULES.includes(code ?? ""),
      code: code ?? "",
      message,
      line: row,
      column: column - 1,
    }))
    .sort((first, second) => first.line - second.line);
}
