import { createHash, randomUUID } from "node:crypto";
import { access, constants, mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import type { Workspace } from "../../sandbox/workspace/workspace.js";
import { messageOf } from "../../support/errors.js";
import type { Tree } from "../../support/tree.js";
import { fits, type Footprint } from "../footprint.js";
import { DEFAULT_TIMEOUT } from "../plan.js";
import { PACK_SETUP, UNPACK_SETUP } from "./scripts.js";

const timeoutMs = DEFAULT_TIMEOUT * 1000;
const KEPT_UNUSED_MS = 7 * 24 * 60 * 60 * 1000;
const OWN_FILE = /^[\da-f]{64}-/;

const paths = z.array(z.string());
const footprintSchema = z.object({
  touched: z.array(z.tuple([z.string(), z.string().nullable()])),
  listed: paths,
  children: paths,
  tests: paths,
}) satisfies z.ZodType<Footprint>;

/**
 * The saved results of one setup for one change: each an archive, with its footprint beside it. The archive is
 * untrusted, and only a sandbox opens it. A cache that does not work costs time, and changes no verdict.
 */
export class CachedSetup {
  constructor(
    private readonly folder: string,
    private readonly name: string,
    private readonly onNotice: (notice: string) => void,
  ) {}

  /** Undefined where the workspace is still empty. */
  async restore(workspace: Workspace, tree: Tree): Promise<Footprint | undefined> {
    const names = await readdir(this.folder).catch(() => []);
    for (const name of names.filter((each) => each.startsWith(this.name) && each.endsWith(".json"))) {
      const path = join(this.folder, name.slice(0, -".json".length));
      const footprint = await footprintAt(path);
      const from = `${path}.tar`;
      if (!footprint || !(await isReadable(from)) || !(await fits(footprint, tree))) continue;
      const now = new Date();
      await Promise.allSettled([from, `${path}.json`].map((used) => utimes(used, now, now)));
      if ((await workspace.pipe({ script: UNPACK_SETUP, timeoutMs, from })).exitCode === 0) return footprint;
      this.onNotice("An install in `cache-dir` is damaged, or was made for another runtime. The setup ran again.");
    }
    return undefined;
  }

  async save(workspace: Workspace, footprint: Footprint): Promise<void> {
    const text = JSON.stringify(footprint);
    const path = join(this.folder, `${this.name}-${createHash("sha256").update(text).digest("hex").slice(0, 16)}`);
    const unfinished = `${path}.${randomUUID()}`;
    try {
      await mkdir(this.folder, { recursive: true });
      await writeFile(join(this.folder, ".gitignore"), "*\n");
      const packed = await workspace.pipe({ script: PACK_SETUP, timeoutMs, to: unfinished });
      if (packed.exitCode !== 0) throw new Error("the sandbox could not read all that the setup wrote");
      await rename(unfinished, `${path}.tar`);
      await writeFile(`${path}.json`, text);
      await this.removeUnused();
    } catch (error) {
      this.onNotice(`The install was not kept in \`cache-dir\`: ${messageOf(error)}.`);
      await rm(unfinished, { force: true }).catch(() => undefined);
    }
  }

  private async removeUnused(): Promise<void> {
    for (const name of (await readdir(this.folder)).filter((each) => OWN_FILE.test(each))) {
      const path = join(this.folder, name);
      const stats = await stat(path).catch(() => undefined);
      if (stats && Date.now() - stats.mtimeMs > KEPT_UNUSED_MS) await rm(path, { force: true });
    }
  }
}

function isReadable(path: string): Promise<boolean> {
  return access(path, constants.R_OK).then(
    () => true,
    () => false,
  );
}

async function footprintAt(path: string): Promise<Footprint | undefined> {
  try {
    return footprintSchema.parse(JSON.parse(await readFile(`${path}.json`, "utf8")));
  } catch {
    return undefined;
  }
}
