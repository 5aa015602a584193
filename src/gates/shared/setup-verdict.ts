import { posix } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Codebase } from "../../change/change.js";
import { readText } from "../../change/line-diff.js";
import type { SyntaxFault } from "../../languages/language.js";
import type { RegistryFault } from "../../project/ecosystems/setup-output.js";
import { upFrom } from "../../project/files.js";
import { DEFAULT_TIMEOUT, type Lock, type Plan, type Project } from "../../project/plan.js";
import type { Projects } from "../../project/projects.js";
import { limitReached } from "../../project/results/limits.js";
import type { Position } from "../../project/results/locator.js";
import {
  causeIn,
  imageAskedFor,
  isLockStale,
  isManifestWrong,
  isRegistryDown,
  missingDependency,
  registryFaultIn,
} from "../../project/setup-failure.js";
import { errored, failed, inconclusive } from "../../report/verdict.js";
import type { Ending } from "../../sandbox/workspace/workspace.js";
import { withLineFeeds } from "../../support/lines.js";
import { NOT_FOUND } from "../../support/shell.js";
import { type Note, warning } from "../note.js";
import { lackOfBuild } from "./lack-of-build.js";

const NAME = "setup";
const DECLARES_DEPENDENCIES =
  /^(package\.json|pyproject\.toml|setup\.(py|cfg)|Pipfile|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|.*\.txt)$/;

const RUN_AGAIN = "Run it again. Where only the job can reach it, set `setup: reuse`.";
const REGISTRY_MESSAGES: Record<RegistryFault, string> = {
  login:
    "A package registry wants a login, and no secret enters the sandbox.\nInstall in an earlier step, and set `setup: reuse`.",
  certificate: "A package registry has a certificate that the setup does not trust.",
  "web-page": `A package registry answered with a web page, such as a proxy's.\n${RUN_AGAIN}`,
  hang: `A package registry did not answer the setup in time.\n${RUN_AGAIN}`,
  down: `A package registry did not answer the setup.\n${RUN_AGAIN}`,
};

/** By what the tool printed, the variable that it reads. */
function certificateAdvice(output: string): string {
  const variable = /CERTIFICATE_VERIFY_FAILED/.test(output)
    ? "REQUESTS_CA_BUNDLE"
    : /x509|PKIX|tls: |peer certificate|SSL certificate|verification failed/.test(output)
      ? "SSL_CERT_FILE"
      : "NODE_EXTRA_CA_CERTS";
  return `Name the file with its authority in the job's \`${variable}\`.`;
}

export function registryDown(ending: Ending): Note {
  const output = stripVTControlCharacters(ending.output).trim();
  const fault = registryFaultIn(output) ?? "down";
  const message = REGISTRY_MESSAGES[fault] + (fault === "certificate" ? `\n${certificateAdvice(output)}` : "");
  return { name: NAME, result: errored("registry-down", message), output };
}

const updateAdvice = ({ update }: Lock): string => `Run \`${update}\`, and commit the lock file.`;

/** For an install that left its lock file aside. */
export function staleLockNote(lock: Lock): Note {
  const problem = `${posix.basename(lock.file)} is out of date, as it is on the base, so the install did not keep to it.`;
  const result = warning("stale-lock", `${problem} ${updateAdvice(lock)}`);
  return { name: NAME, at: { file: lock.file, line: 1 }, isQuoted: false, result };
}

/** The input that mends a setup which the change did not break. */
function remedyFor(
  output: string,
  { image, usualInstall, setup, timeoutMs, toolchain }: Plan,
  { stoppedBy, exitCode }: Ending,
): string {
  if (stoppedBy === "time")
    return `Set \`test.timeout: ${2 * Math.max(timeoutMs / 1000, DEFAULT_TIMEOUT)}\` under \`projects\` in the config.`;
  const asked = imageAskedFor(output);
  if (asked !== undefined) return `Set \`image: ${asked}\`${asked === image ? " and `sandbox: docker`" : ""}.`;
  if (toolchain && exitCode === NOT_FOUND)
    return `Install that program where Runproof runs, or set \`sandbox: docker\` and \`image: ${image}\`.`;
  const missing = missingDependency(output);
  const install = `${image.startsWith("python") ? " in `.venv`" : ""} in an earlier step`;
  if (missing !== undefined) {
    const ifPrivate = usualInstall
      ? `install${install} and set \`setup: reuse\``
      : "keep a copy of it in the repository";
    return `Correct the version of \`${missing}\` in the manifest. If it is private, ${ifPrivate}.`;
  }
  if (usualInstall === undefined || setup.reuse)
    return "No input mends that: it has to be corrected in the project, or in your `setup`.";
  if (/\bERESOLVE\b/.test(output)) return `Set \`setup: ${usualInstall} --legacy-peer-deps\`.`;
  return `Install${install}, as with \`${usualInstall}\`, and set \`setup: reuse\`.`;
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
  const lack = lackOfBuild(output);
  if (lack) return { name: NAME, result: lack, output };
  const { stoppedBy, exitCode } = failure;
  const how = stoppedBy
    ? limitReached(stoppedBy, Math.max(plan.timeoutMs, DEFAULT_TIMEOUT * 1000))
    : `exited with code ${String(exitCode)}`;
  const missing = missingDependency(output);
  const broken = await brokenManifest(codebase, plan.root);
  const at = missing === undefined ? broken?.at : await whereAdded(missing, codebase);
  const lock = isLockStale(output) ? plan.setup.lock : undefined;
  const cause = broken
    ? `This file does not parse: ${broken.message}`
    : lock
      ? `${posix.basename(lock.file)} does not match the manifest. ${updateAdvice(lock)}`
      : stoppedBy === null && causeIn(output);
  const problem =
    missing === undefined
      ? `The setup ${how}.${cause ? ` ${cause.replace(/\.?$/, ".")}` : ""}`
      : `The registry has no \`${missing}\` of the version that is asked for.`;
  const remedy = remedyFor(output, plan, failure);
  const theirs = { name: NAME, result: failed("setup-failed", problem), at, output };

  const { base } = codebase;
  const basePlan = base && (await planOn(base));
  if (!base || !basePlan) {
    if (at ?? isManifestWrong(output)) return theirs;
    return { name: NAME, result: inconclusive("needs-setup", `${problem} ${remedy}`), output };
  }
  const before = (await projects.install(basePlan, base, codebase)).failure;
  if (before && isRegistryDown(before.output)) return registryDown(before);
  if (before === undefined || (at && missingDependency(before.output) === undefined)) return theirs;
  return {
    name: NAME,
    result: inconclusive("fails-on-base", `${problem} It fails on the base too. ${remedy}`),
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
