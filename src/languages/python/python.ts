import type { Language, Snippet } from "../language.js";
import { diagnosePython, undefinedName } from "./diagnose.js";
import { dedent, excusePython } from "./excerpts.js";
import { outlineOf } from "./outline.js";
import { isTranscript, readTranscript } from "./transcript.js";

function readPython(text: string, tag: string): Snippet {
  const flush = dedent(text);
  const { code, mayThrow } = isTranscript(flush) ? readTranscript(flush) : { code: flush, mayThrow: undefined };
  return {
    code,
    tag,
    statements: outlineOf(code),
    toPart: (index) => ({ file: `block_${index}.py`, content: code, mayThrow }),
    sourceLine: (line) => line,
  };
}

export const python: Language = {
  runtime: "python",
  harness: { asset: "harness.py", flags: () => ["-B", "-X", "utf8"] },
  read: readPython,
  undefinedName,
  diagnose: diagnosePython,
  readsSettings: /\b(argv|argparse|environ|getenv)\b/,
  excuse: excusePython,
};
