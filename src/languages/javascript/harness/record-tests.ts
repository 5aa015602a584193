// What a record's tests need, beyond what a block does.
import type { ThrownError } from "../../harness-protocol.js";
import { describe } from "./channel.js";
import { load, Module } from "./loader.js";

/** Sees each failed assertion of one part, also where it is caught. Its error sets this property as it is made. */
export function watchAssertions(part: number, onFailure: (error: ThrownError) => void): void {
  const { AssertionError } = load("node:assert") as typeof import("node:assert");
  const made: Error[] = [];
  Object.defineProperty(AssertionError.prototype, "generatedMessage", {
    set(this: Error, value: unknown) {
      Object.defineProperty(this, "generatedMessage", { value, writable: true, enumerable: true, configurable: true });
      made.push(this);
    },
  });
  process.prependListener("exit", () => {
    const failure = made.map(describe).find(({ frames }) => frames[0]?.[0] === part);
    if (failure) onFailure(failure);
  });
}

/** Gives the next CommonJS file what these have exported, in its own `exports` and by name. */
export function shareExports(paths: readonly string[]): void {
  const exported = paths.map((path): unknown => load.cache[path]?.exports);
  const names = Object.assign({}, ...exported) as Record<string, unknown>;
  for (const [name, value] of Object.entries(names))
    if (!(name in globalThis)) Object.assign(globalThis, { [name]: value });
  const prototype = Module.prototype as unknown as { _compile: (this: NodeJS.Module, ...args: unknown[]) => unknown };
  const compile = prototype._compile;
  prototype._compile = function (...args) {
    prototype._compile = compile;
    const callable = exported.findLast((value) => typeof value === "function");
    this.exports = callable ?? Object.assign(this.exports as object, names);
    return compile.apply(this, args);
  };
}
