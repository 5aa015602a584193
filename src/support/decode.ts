/** Text as editors and shells save it: UTF-8, UTF-16 with a byte order mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // As a stream, because some versions of Node otherwise decode it as Latin-1.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

export function isBinary(text: string): boolean {
  return text.slice(0, 8000).includes("\0");
}
