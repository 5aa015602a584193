import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { assetPath } from "../../support/assets.js";
import { runTool, toolEnvironment } from "../../support/command.js";
import { isInside } from "../../support/paths.js";
import { firstLine } from "../../support/words.js";
import { DISK_MB } from "../sandbox.js";

const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];
const SHARED_PATHS = [
  ...["alternatives", "ld.so.cache", "ssl/certs", "pki/tls/certs", "pki/ca-trust"].map((name) => `/etc/${name}`),
  ...["mime.types", "os-release", "protocols", "services"].map((name) => `/etc/${name}`),
  "/nix/store",
];
const NETWORK_PATHS = ["/etc/hosts", "/etc/resolv.conf", "/etc/nsswitch.conf"];

export interface Confinement {
  /** Shown read-only, beyond the system's folders. */
  paths: readonly string[];
  searchPath: string;
  /** More arguments for bubblewrap. */
  mounts?: readonly string[];
  network?: boolean;
  /** The folder that becomes /tmp. Without one, the command is a supervisor: process 1, with a small /tmp in memory. */
  temporary?: string;
}

/** `confine` gives the words that go before a command. */
export type Bubblewrap = { confine: (confinement: Confinement) => string[] } | { whyNot: string };

/** Tries a real run: the program is often installed where it may not make namespaces. */
export async function probeBubblewrap(): Promise<Bubblewrap> {
  if (process.platform !== "linux") return { whyNot: "bubblewrap needs Linux" };
  let whyNot = "";
  // Older versions cannot size a tmpfs.
  for (const size of [["--size", String(DISK_MB * 1024 * 1024)], []]) {
    const [program = "", ...args] = commandFor({ paths: [], searchPath: "/bin" }, size);
    const { exitCode, stderr } = await runTool(program, [...args, "/bin/sh", "-c", ":"]);
    if (exitCode === 0) return { confine: (confinement) => commandFor(confinement, size) };
    whyNot = firstLine(stderr);
  }
  return { whyNot };
}

/** bubblewrap hands its environment on, so it gets only what it takes to find it. */
export function launchEnvironment(): Record<string, string> {
  return { PATH: toolEnvironment().PATH ?? "" };
}

function commandFor({ paths, searchPath, mounts = [], network, temporary }: Confinement, size: string[]): string[] {
  const masks = privateFolders();
  const isVisible = (path: string): boolean =>
    SYSTEM_FOLDERS.some((folder) => isInside(folder, path)) && !masks.some((mask) => isInside(mask, path));
  const shown = [...SHARED_PATHS, ...(network ? NETWORK_PATHS : []), ...paths.filter((path) => !isVisible(path))];
  const ownFiles = network ? ["passwd", "group"] : ["passwd", "group", "hosts"];
  return [
    ["bwrap", "--unshare-all", "--unshare-user", "--uid", "65534", "--gid", "65534", "--cap-drop", "ALL"],
    ["--die-with-parent", "--new-session", "--hostname", "localhost"],
    network ? ["--share-net"] : [],
    ...SYSTEM_FOLDERS.filter((folder) => existsSync(folder)).map((folder) =>
      lstatSync(folder).isSymbolicLink() ? ["--symlink", readlinkSync(folder), folder] : ["--ro-bind", folder, folder],
    ),
    ...masks.map((folder) => ["--tmpfs", folder]),
    ["--proc", "/proc", "--dev", "/dev", "--mqueue", "/dev/mqueue", ...size, "--tmpfs", "/dev/shm"],
    temporary === undefined ? ["--as-pid-1", ...size, "--tmpfs", "/tmp"] : ["--bind", temporary, "/tmp"],
    ...ownFiles.map((name) => ["--ro-bind", assetPath(`etc/${name}`), `/etc/${name}`]),
    mounts,
    ...outermost(shown).map((path) => ["--ro-bind-try", path, path]),
    ...[...masks, "/dev", "/"].map((folder) => ["--remount-ro", folder]),
    ["--chdir", "/", "--setenv", "PATH", searchPath],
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
