import { existsSync } from "node:fs";
import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { RunproofError } from "../../support/errors.js";
import { firstLine } from "../../support/words.js";
import { Git } from "./git.js";

const DEPTHS = [50, 500, 5000, 2 ** 31 - 1];

/** A scratch repository that borrows a clone's objects, so that fetching more leaves the clone as it is. */
export class Mirror {
  private whyNotFetched = "";

  private constructor(
    readonly git: Git,
    private readonly url: string,
  ) {}

  static async of(clone: Git, folder: string, url: string, settings: Record<string, string>): Promise<Mirror> {
    const [objects = "", shallow = ""] = (
      await clone.text("rev-parse", "--git-path", "objects", "--git-path", "shallow")
    )
      .split("\n")
      .map((path) => resolve(clone.cwd, path));
    await mkdir(folder, { mode: 0o700 });
    // Unpacking an object that the clone has too would touch the clone's file.
    const quiet = { "gc.auto": "0", "maintenance.auto": "false", "fetch.unpackLimit": "1" };
    const git = new Git(folder, { ...settings, ...quiet }, { GIT_DIR: folder });
    await git.bytes("init", "--bare", "--quiet");
    await writeFile(join(folder, "objects", "info", "alternates"), `${objects}\n`);
    if (existsSync(shallow)) await copyFile(shallow, join(folder, "shallow"));
    return new Mirror(git, url);
  }

  /** Without a refusal, commits that have no merge base are unrelated. */
  get wasRefused(): boolean {
    return this.whyNotFetched !== "";
  }

  /** Fetches those of the commits that are missing, and says whether all are here now. */
  async obtain(...commits: string[]): Promise<boolean> {
    const found = await Promise.all(commits.map((commit) => this.git.commitOf(commit)));
    const missing = commits.filter((_, index) => found[index] === undefined);
    return missing.length === 0 || this.fetch(1, missing);
  }

  async mergeBase(first: string, second: string): Promise<string | undefined> {
    let found = await this.git.tryText("merge-base", first, second);
    for (const depth of DEPTHS) {
      if (found !== undefined || !(await this.fetch(depth, [first, second]))) break;
      found = await this.git.tryText("merge-base", first, second);
    }
    return found;
  }

  /** Of a ref on the server. */
  async tipOf(ref: string): Promise<string | undefined> {
    const { stdout, stderr } = await this.git.attempt("ls-remote", "--", this.url, ref);
    this.noteRefusal(stderr);
    return stdout
      .toString()
      .split("\n")
      .map((row) => row.split("\t"))
      .find(([, name]) => name === ref)?.[0];
  }

  /** The base of a repository's first commit. */
  emptyTree(): string {
    return this.git.bytesSync(["hash-object", "-w", "-t", "tree", "--stdin"], "").toString().trim();
  }

  /** A base that cannot be had is an error, never an empty change. */
  noBase(): RunproofError {
    return new RunproofError(
      `The base commit is not in the checkout, and could not be fetched${this.whyNotFetched}.`,
      "Give actions/checkout `fetch-depth: 0`, or give the job the permission `contents: read`.",
    );
  }

  private async fetch(depth: number, commits: string[]): Promise<boolean> {
    const { exitCode, stderr } = await this.git.attempt(
      "fetch",
      "--quiet",
      "--no-tags",
      `--depth=${depth}`,
      "--",
      this.url,
      ...commits,
    );
    if (exitCode !== 0) this.noteRefusal(stderr);
    return exitCode === 0;
  }

  private noteRefusal(stderr: string): void {
    if (stderr) this.whyNotFetched = ` (${firstLine(stderr).replace(/\/\/[^/@\s]+@/g, "//")})`;
  }
}
