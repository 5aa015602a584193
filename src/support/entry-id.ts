import { createHash } from "node:crypto";
import type { Entry } from "./tree.js";

const computed = new WeakMap<Entry, string>();

/** The same for entries of one kind and content, whether they come from a commit or from the disk. */
export async function idOf(entry: Entry): Promise<string> {
  const id = entry.id ?? computed.get(entry) ?? blobIdOf(await entry.content());
  if (entry.id === undefined) computed.set(entry, id);
  return `${entry.kind} ${id}`;
}

export async function isSameEntry(first: Entry | undefined, second: Entry | undefined): Promise<boolean> {
  return (
    first === second || (first !== undefined && second !== undefined && (await idOf(first)) === (await idOf(second)))
  );
}

function blobIdOf(content: Uint8Array): string {
  return createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex");
}
