import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname } from "node:path";
import { assetPath } from "../../support/assets.js";
import { runTool, toolEnvironment } from "../../support/command.js";
import { isInside } from "../../support/paths.js";
import { firstLine } from "../../support/words.js";
import { DISK_MB } from "../sandbox.js";
import type { Toolchain } from "./toolchain.js";

const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];
const SHARED_PATHS = ["/etc/alternatives", "/etc/ld.so.cache", "/etc/ssl/certs", "/nix/store"];

/** Builds the command that runs a toolchain's interpreter confined. */
export type Confine = (toolchain: Toolchain) => string[];

/** Tries a real run: the program is often installed where it may not make namespaces. */
export async function probeBubblewrap(): Promise<{ confine: Confine } | { whyNot: string }> {
  if (process.platform !== "linux") return { whyNot: "bubblewrap needs Linux" };
  let whyNot = "";
  // Older versions cannot size a tmpfs.
  for (const size of [["--size", String(DISK_MB * 1024 * 1024)], []]) {
    const confine: Confine = (toolchain) => commandFor(toolchain, size);
    const [program = "", ...args] = confine({ executable: "/bin/sh", paths: [] });
    const { exitCode, stderr } = await runTool(program, [...args, "-c", ":"]);
    if (exitCode === 0) return { confine };
    whyNot = firstLine(stderr);
  }
  return { whyNot };
}

/** bubblewrap hands its environment on, so it gets only what it takes to find it. */
export function launchEnvironment(): Record<string, string> {
  return { PATH: toolEnvironment().PATH ?? "" };
}

function commandFor({ executable, paths }: Toolchain, size: string[]): string[] {
  const masks = privateFolders();
  const isVisible = (path: string): boolean =>
    SYSTEM_FOLDERS.some((folder) => isInside(folder, path)) && !masks.some((mask) => isInside(mask, path));
  return [
    ["bwrap", "--unshare-all", "--unshare-user", "--uid", "65534", "--gid", "65534", "--cap-drop", "ALL"],
    ["--as-pid-1", "--die-with-parent", "--new-session", "--hostname", "localhost"],
    ...SYSTEM_FOLDERS.filter((folder) => existsSync(folder)).map((folder) =>
      lstatSync(folder).isSymbolicLink() ? ["--symlink", readlinkSync(folder), folder] : ["--ro-bind", folder, folder],
    ),
    ...masks.map((folder) => ["--tmpfs", folder]),
    ["--proc", "/proc", "--dev", "/dev", "--mqueue", "/dev/mqueue"],
    [...size, "--tmpfs", "/dev/shm", ...size, "--tmpfs", "/tmp"],
    ...["passwd", "group", "hosts"].map((name) => ["--ro-bind", assetPath(`etc/${name}`), `/etc/${name}`]),
    ...outermost([...SHARED_PATHS, ...paths.filter((path) => !isVisible(path))]).map((path) => [
      "--ro-bind-try",
      path,
      path,
    ]),
    ...[...masks, "/dev", "/"].map((folder) => ["--remount-ro", folder]),
    ["--chdir", "/", "--setenv", "PATH", `${dirname(executable)}:/usr/local/bin:/usr/bin:/bin`, executable],
  ].flat();
}

/** A checkout or home under a system folder, such as /usr/src/app, would show through that folder's mount. */
function privateFolders(): string[] {
  const folders = [process.cwd(), homedir(), process.env.GITHUB_WORKSPACE ?? "", "/usr/src"]
    .filter((folder) => existsSync(folder))
    .map((folder) => realpathSync(folder));
  return outermost(folders.filter((folder) => /^\/usr\/(?!(local\/?)?(s?bin|lib\w*|share)?$)/.test(folder)));
}

function outermost(paths: readonly string[]): string[] {
  const unique = [...new Set(paths)];
  return unique.filter((path) => !unique.some((other) => other !== path && isInside(other, path)));
}
