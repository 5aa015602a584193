import pMap from "p-map";
import { isBinary } from "../support/decode.js";
import { withLineFeeds } from "../support/lines.js";
import type { Codebase, EditedFile, FileChange } from "./change.js";
import { diffLines, readText } from "./line-diff.js";
import { roleOf } from "./roles.js";

const BINARY =
  /\.(png|jpe?g|gif|webp|ico|pdf|zip|gz|tgz|jar|wasm|woff2?|[ot]tf|mp[34]|mov|bin|so|dll|exe|onnx|pt|parquet)$/i;

export async function readEditedFiles(codebase: Codebase): Promise<EditedFile[]> {
  const files = codebase.files.filter(({ path, status }) => status !== "deleted" && !BINARY.test(path));
  return (await pMap(files, (file) => readEditedFile(codebase, file), { concurrency: 64 })).flat();
}

async function readEditedFile({ base, head, prefix }: Codebase, { path, basePath }: FileChange): Promise<EditedFile[]> {
  const [before, text] = await Promise.all([readText(base, basePath), readText(head, path)]);
  if (text === undefined || isBinary(text)) return [];
  const after = withLineFeeds(text);
  const lines = after.split("\n");
  // Where the diff gives up, an old line must still not count as the change's own.
  const old = new Set(before?.split(/\r\n?|\n/).map((line) => line.trim()));
  const origins = before === undefined ? [] : diffLines(before, after).origins;
  const gaveUp = origins.every((origin) => origin === undefined);
  const added = lines.flatMap((line, index) =>
    origins[index] !== undefined || (gaveUp && old.has(line.trim())) ? [] : index + 1,
  );
  return before === text
    ? []
    : [{ path: prefix + path, role: roleOf(path), text: after, before, added: new Set(added) }];
}
