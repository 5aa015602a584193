import { randomBytes } from "node:crypto";
import type { Execution, Limits, Sandbox } from "../sandbox/sandbox.js";
import { readAsset } from "../support/assets.js";
import { type Ending, type Manifest, MANIFEST_FILE, PASSED, STARTED, STOPPED } from "./harness-protocol.js";
import type { Language, Snippet } from "./language.js";

export interface Observation {
  execution: Execution;
  /** Whether the harness got as far as the code. If not, the fault is ours. */
  started: boolean;
  ending?: Ending;
}

/** Runs snippets in one scope under their language's harness. The last is the main program. */
export async function observe(
  sandbox: Sandbox,
  limits: Limits,
  { runtime, harness }: Language,
  { snippets = [], probes }: { snippets?: readonly Snippet[]; probes?: string[] },
): Promise<Observation> {
  const parts = snippets.map((snippet, index) =>
    snippet.toPart(index, index === snippets.length - 1 ? "main" : "context"),
  );
  const secret = randomBytes(8).toString("hex");
  const manifest: Manifest = {
    secret,
    parts: parts.map(({ file, mixed, mayThrow, role }) => ({ file, mixed, mayThrow, role })),
    probes,
  };
  const files = {
    ...Object.fromEntries(parts.map(({ file, content }) => [file, content])),
    [harness.asset]: readAsset(harness.asset),
    [MANIFEST_FILE]: JSON.stringify(manifest),
  };
  const flags = new Set([...harness.flags(limits), ...parts.flatMap((part) => part.flags ?? [])]);
  const execution = await sandbox.run({ runtime, files, args: [...flags, harness.asset] }, limits);
  return { execution, ...readReport(execution.report, secret) };
}

function readReport(report: string, secret: string): Omit<Observation, "execution"> {
  const lines = report.split("\n");
  const after = (word: string): string | undefined =>
    lines.find((line) => line.startsWith(`${word} ${secret} `))?.slice(word.length + secret.length + 2);
  // A child process can report a failure although its parent completes.
  const json = after(STOPPED) ?? after(PASSED);
  const started = json !== undefined || after(STARTED) !== undefined;
  try {
    return { started, ending: json === undefined ? undefined : (JSON.parse(json) as Ending) };
  } catch {
    return { started }; // it was killed while it wrote
  }
}
