import { isUtf8 } from "node:buffer";

/** Text as editors and shells save it: UTF-8, UTF-16 with a byte order mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  // By line, since a file that was appended to can hold both. As a stream, or some versions of Node decode Latin-1.
  const [modern, legacy] = [new TextDecoder(), new TextDecoder("windows-1252")];
  let text = "";
  for (let start = 0, end; start < bytes.length; start = end) {
    end = bytes.indexOf(0x0a, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    text += isUtf8(line) ? modern.decode(line) : legacy.decode(line, { stream: true });
  }
  return text;
}

export function isBinary(text: string): boolean {
  return text.slice(0, 8000).includes("\0");
}
