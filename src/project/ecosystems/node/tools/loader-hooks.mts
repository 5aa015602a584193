import type { LoadHook, ResolveHook } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import lookupsFor from "./lookups.cjs";
import transpile from "./transpile.cjs";

export const resolve: ResolveHook = async (specifier, context, next) => {
  const { parentURL = "" } = context;
  try {
    return await next(specifier, context);
  } catch (error) {
    for (const { specifier: other, from } of lookupsFor(specifier, parentURL)) {
      try {
        return await next(other, { ...context, parentURL: from === undefined ? parentURL : pathToFileURL(from).href });
      } catch {
        // The first error is the one that names what the code asked for.
      }
    }
    throw error;
  }
};

export const load: LoadHook = (url, context, next) => {
  if (!url.startsWith("file:") || !transpile.isOurs(fileURLToPath(url))) return next(url, context);
  const { format, source } = transpile.load(fileURLToPath(url));
  // Without a source, CommonJS goes through `require`, where loader.cts serves it.
  return { format, source: format === "module" ? source : undefined, shortCircuit: true };
};
