import { printable } from "../report/render/parts.js";

/** For standard error. A message can quote a file name, so no line of it starts with untrusted text. */
export function asMessage(text: string): string {
  return `${printable(text).replace(/^/gm, "runproof: ")}\n`;
}
