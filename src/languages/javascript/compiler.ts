import { createRequire } from "node:module";
import type TypeScript from "typescript";
import { assetPath } from "../../support/assets.js";
import { once } from "../../support/memoize.js";

/** The compiler ships as a file of its own, because it does not survive bundling and is slow to load. */
export const loadCompiler = once((): typeof TypeScript => {
  const path = assetPath("typescript/typescript.cjs");
  return createRequire(path)(path) as typeof TypeScript;
});

/** Standard decorators take a context, and the older kind a target and a key. Neither runs as the other. */
export function usesLegacyDecorators(code: string): boolean {
  return !/DecoratorContext\b|\(\s*\w+[^,()]*,\s*(_?context|_?ctx|\{\s*(kind|name)\b)/.test(code);
}
