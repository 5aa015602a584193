import type { Language } from "../language.js";
import { diagnoseJavaScript, undefinedName } from "./diagnose.js";
import { excuseJavaScript } from "./excerpts.js";
import { readJavaScript } from "./snippet.js";

/** JavaScript, and TypeScript, which is turned into it. */
export const javascript: Language = {
  runtime: "node",
  // Node would size its heap by the machine or the container, and so differently in each sandbox.
  harness: { asset: "harness.cjs", flags: [], memoryFlags: ({ memoryMb }) => [`--max-old-space-size=${memoryMb}`] },
  read: readJavaScript,
  undefinedName,
  diagnose: diagnoseJavaScript,
  readsSettings: /\bprocess\.(argv(?!\[1\])|env)\b|\bparseArgs\b/,
  excuse: (snippet, fault) => Promise.resolve(excuseJavaScript(snippet, fault)),
};
