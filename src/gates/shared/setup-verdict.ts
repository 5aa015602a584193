import { posix } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Codebase } from "../../change/change.js";
import { readText } from "../../change/line-diff.js";
import type { SyntaxFault } from "../../languages/language.js";
import type { RegistryFault } from "../../project/ecosystems/setup-output.js";
import { upFrom } from "../../project/files.js";
import { DEFAULT_TIMEOUT, type Plan, type Project } from "../../project/plan.js";
import type { Projects } from "../../project/projects.js";
import { limitReached } from "../../project/results/limits.js";
import type { Position } from "../../project/results/locator.js";
import { isManifestWrong, isRegistryDown, missingDependency, registryFaultIn } from "../../project/setup-failure.js";
import { errored, failed, inconclusive } from "../../report/verdict.js";
import type { Ending } from "../../sandbox/workspace/workspace.js";
import { withLineFeeds } from "../../support/lines.js";
import type { Note } from "../note.js";

const NAME = "setup";
const DECLARES_DEPENDENCIES = /^(package\.json|pyproject\.toml|setup\.(py|cfg)|.*\.txt)$/;
const REMEDY = "Set `setup` or `image`, or install in an earlier step and set `setup: reuse`.";

const RUN_AGAIN = "Run it again. Where only the job can reach it, set `setup: reuse`.";
const REGISTRY_MESSAGES: Record<RegistryFault, string> = {
  login:
    "A package registry wants a login, and no secret enters the sandbox.\nInstall in an earlier step, and set `setup: reuse`.",
  certificate:
    "A package registry has a certificate that the setup does not trust.\nName its authority in `NODE_EXTRA_CA_CERTS`, `PIP_CERT` or `SSL_CERT_FILE`.",
  "web-page": `A package registry answered with a web page, such as a proxy's.\n${RUN_AGAIN}`,
  hang: `A package registry did not answer the setup in time.\n${RUN_AGAIN}`,
  down: `A package registry did not answer the setup.\n${RUN_AGAIN}`,
};

export function registryDown(ending: Ending): Note {
  const output = stripVTControlCharacters(ending.output).trim();
  return { name: NAME, result: errored("registry-down", REGISTRY_MESSAGES[registryFaultIn(output) ?? "down"]), output };
}

/** Whose fault a failed setup is. */
export async function setupNote(
  { codebase, planOn }: Project,
  plan: Plan,
  failure: Ending,
  projects: Projects,
): Promise<Note> {
  const output = stripVTControlCharacters(failure.output).trim();
  if (isRegistryDown(output)) return registryDown(failure);
  const { stoppedBy, exitCode } = failure;
  const how = stoppedBy
    ? limitReached(stoppedBy, Math.max(plan.timeoutMs, DEFAULT_TIMEOUT * 1000))
    : `exited with code ${String(exitCode)}`;
  const missing = missingDependency(output);
  const broken = await brokenManifest(codebase, plan.root);
  const at = missing === undefined ? broken?.at : await whereAdded(missing, codebase);
  const problem =
    missing === undefined
      ? `The setup ${how}.${broken ? ` This file does not parse: ${broken.message.replace(/\.?$/, ".")}` : ""}`
      : `The registry has no \`${missing}\` of the version that is asked for.`;
  const theirs = { name: NAME, result: failed("setup-failed", problem), at, output };

  const { base } = codebase;
  const basePlan = base && (await planOn(base));
  if (!base || !basePlan) {
    if (at ?? isManifestWrong(output)) return theirs;
    return { name: NAME, result: inconclusive("needs-setup", `${problem} ${REMEDY}`), output };
  }
  const before = (await projects.install(basePlan, base, codebase)).failure;
  if (before && isRegistryDown(before.output)) return registryDown(before);
  if (before === undefined || (at && missingDependency(before.output) === undefined)) return theirs;
  return {
    name: NAME,
    result: inconclusive("fails-on-base", `${problem} It fails on the base too. ${REMEDY}`),
    output,
  };
}

/** A manifest of the project, or of a workspace above it, that the change breaks. */
async function brokenManifest(
  { files, head, base }: Codebase,
  root: string,
): Promise<{ at: Position; message: string } | undefined> {
  const { parsersFor } = await import("../../languages/data-formats.js");
  const isManifest = (path: string): boolean =>
    DECLARES_DEPENDENCIES.test(posix.basename(path)) && upFrom(root).includes(posix.dirname(path));
  for (const { path, basePath } of files.filter((file) => isManifest(file.path))) {
    const [parse] = parsersFor(path);
    const [before, after] = await Promise.all([readText(base, basePath), readText(head, path)]);
    const faultIn = (text: string | undefined): SyntaxFault | undefined =>
      text === undefined ? undefined : parse?.(withLineFeeds(text));
    const fault = faultIn(after);
    if (fault && !faultIn(before)) return { at: { file: path, line: fault.line }, message: fault.message };
  }
  return undefined;
}

/** The line that the change adds to a manifest for a dependency. */
async function whereAdded(name: string, { files, head, base }: Codebase): Promise<Position | undefined> {
  const plain = (text: string): string => text.toLowerCase().replace(/[_.]/g, "-");
  const names = (line: string): boolean =>
    plain(line)
      .split(/[^\w@/-]+/)
      .includes(plain(name));
  for (const { path, basePath } of files.filter((file) => DECLARES_DEPENDENCIES.test(posix.basename(file.path)))) {
    const [before = "", after = ""] = await Promise.all([readText(base, basePath), readText(head, path)]);
    const line = after.split("\n").findIndex((text) => names(text) && !before.includes(text.trim())) + 1;
    if (line > 0) return { file: path, line };
  }
  return undefined;
}
