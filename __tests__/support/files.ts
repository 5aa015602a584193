import { createHash } from "node:crypto";
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, inject } from "vitest";
import { removeTree } from "../../src/support/remove-tree.js";

export const ROOT = join(import.meta.dirname, "..", "..");

// Each test file removes its own. All at once takes so long that vitest gives up waiting for its last worker.
const scratch = mkdtempSync(join(inject("machine").scratch, "f-"));
afterAll(() => removeTree(scratch));

export const fence = (tag, code) => `\`\`\`${tag}\n${code}\n\`\`\`\n`;
export const jsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

/** A file whose content is `null` is removed. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    if (content === null) rmSync(join(folder, name));
    else writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function folderWith(files = {}) {
  return writeFiles(mkdtempSync(join(scratch, "t-")), files);
}

/** A PATH on which the given shell scripts come before the real programs. */
export function pathWith(scripts) {
  const folder = folderWith(
    Object.fromEntries(Object.entries(scripts).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`])),
  );
  for (const name of Object.keys(scripts)) chmodSync(join(folder, name), 0o755);
  return `${folder}:${process.env.PATH}`;
}

/** Every file's name, content and time of change, `.git` included. */
export function fingerprint(folder) {
  return readdirSync(folder, { recursive: true })
    .sort()
    .map((name) => {
      const stats = lstatSync(join(folder, name));
      const hash =
        stats.isFile() &&
        createHash("sha1")
          .update(readFileSync(join(folder, name)))
          .digest("hex");
      return [name, hash, stats.isFile() && stats.mtimeMs];
    });
}
