import { Readable } from "node:stream";
import { extract, pack } from "tar-stream";
import type { Entry } from "../../support/tree.js";

/** Read together, which takes one git process. */
const FILES_AT_ONCE = 500;
const CHUNK_BYTES = 128 * 1024;

export function textEntry(path: string, text: string): Entry {
  return { path, kind: "file", content: () => Promise.resolve(Buffer.from(text)) };
}

export function archiveOf(entries: readonly Entry[]): Readable {
  const archive = pack();
  const fill = async (): Promise<void> => {
    for (let start = 0; start < entries.length; start += FILES_AT_ONCE) {
      const batch = entries.slice(start, start + FILES_AT_ONCE);
      const contents = await Promise.all(batch.map((entry) => entry.content()));
      for (const [index, { path: name, kind }] of batch.entries()) {
        const content = Buffer.from(contents[index] ?? []);
        await new Promise<void>((resolve, reject) => {
          const done = (error?: Error | null): void => (error ? reject(error) : resolve());
          if (kind === "link") archive.entry({ name, type: "symlink", linkname: content.toString() }, done);
          else archive.entry({ name, mode: kind === "executable" ? 0o755 : 0o644 }, content, done);
        });
      }
    }
    archive.finalize();
  };
  fill().catch((error: unknown) => archive.destroy(error as Error));
  return Readable.from(inLargeChunks(archive as AsyncIterable<Buffer>), { objectMode: false });
}

/** Each write to a pipe costs a call of the system, and a small file is three chunks. */
async function* inLargeChunks(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let [held, size]: [Buffer[], number] = [[], 0];
  for await (const chunk of chunks) {
    held.push(chunk);
    size += chunk.length;
    if (size < CHUNK_BYTES) continue;
    yield Buffer.concat(held);
    [held, size] = [[], 0];
  }
  yield Buffer.concat(held);
}

/** The regular files of an untrusted archive. Nothing of it touches the disk. */
export async function textsIn(archive: Buffer): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  const reader = extract();
  reader.end(archive);
  for await (const entry of reader) {
    const chunks: Buffer[] = [];
    for await (const chunk of entry) chunks.push(chunk as Buffer);
    if (entry.header.type === "file")
      texts.set(entry.header.name.replace(/^\.\//, ""), Buffer.concat(chunks).toString());
  }
  return texts;
}
