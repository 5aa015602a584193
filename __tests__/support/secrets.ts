import { createHash } from "node:crypto";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** Random-looking text, made at run time so that no scanner finds a key in this repository. */
export function noise(length, seed = "", alphabet = ALPHABET) {
  const bytes = createHash("shake256", { outputLength: length }).update(`runproof${seed}`).digest();
  return [...bytes].map((byte) => alphabet[byte % alphabet.length]).join("");
}

export const GITHUB_TOKEN = `ghp_${noise(36)}`;
