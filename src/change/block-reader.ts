import type { CodeBlock } from "./block.js";

/** Reads a document's blocks. The Markdown parser is loaded only if one of the texts may have a fence. */
export async function blockReaderFor(...texts: string[]): Promise<(text: string) => CodeBlock[]> {
  if (!texts.some((text) => /```|~~~/.test(text))) return () => [];
  const { extractCodeBlocks } = await import("./code-blocks.js");
  return (text) => extractCodeBlocks(text, { dialect: "document" });
}
