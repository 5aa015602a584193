import { isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Text as editors and shells save it: UTF-8, UTF-16 with a byte order mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const isUniform = isUtf8(bytes) || getBOMEncoding(bytes)?.startsWith("utf-16");
  // A file that was appended to can hold both UTF-8 and Windows-1252 lines.
  return isUniform ? legacyHookDecode(bytes) : Array.from(linesOf(bytes), decodeLine).join("");
}

/** Statistical detectors misread text with only a few accents, which is what code is. */
function decodeLine(line: Uint8Array): string {
  return legacyHookDecode(line, isUtf8(line) ? "utf-8" : "windows-1252");
}

function* linesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0, end; start < bytes.length; start = end) {
    end = bytes.indexOf(0x0a, start) + 1 || bytes.length;
    yield bytes.subarray(start, end);
  }
}

export function isBinary(text: string): boolean {
  return text.slice(0, 8000).includes("\0");
}
