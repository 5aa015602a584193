import { findSecrets, isRandom } from "./find.js";

/** A piece of a secret this long is masked too, since reports cut lines and output. */
const PIECE_LENGTH = 8;
const NEAR = 600;
const MASK = "[masked]";

/** A copy of a JSON value without the secrets that it, or any of `sources`, holds, and without the `known`. */
export function maskSecrets<Value>(
  value: Value,
  sources: readonly string[] = [],
  known: readonly string[] = [],
): Value {
  const texts = new Set(sources);
  mapStrings(value, (text) => (texts.add(text), text));
  const pieces = new Set<string>();
  for (const secret of [...known, ...[...texts].flatMap(secretsAndPartners)]) {
    for (const part of secret.split(/[\s"',]+|\\[rn]/))
      for (let end = PIECE_LENGTH; end <= part.length; end++) pieces.add(part.slice(end - PIECE_LENGTH, end));
  }
  return pieces.size === 0 ? value : (mapStrings(value, (text) => withoutPieces(text, pieces)) as Value);
}

/** The values of those variables whose names say that they are secret. A path or a short word is none. */
export function secretValuesOf(env: Record<string, string | undefined>): string[] {
  return Object.entries(env).flatMap(([name, value = ""]) =>
    /KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL|AUTHORIZATION/i.test(name) && /^[^\s/].{11,}$/.test(value) ? value : [],
  );
}

/** A key's id often stands beside its secret half, which has no mark of its own and would show in the excerpt. */
function secretsAndPartners(text: string): string[] {
  return findSecrets(text).flatMap(({ value, offset }) => {
    const sides = [
      text.slice(Math.max(0, offset - NEAR), offset),
      text.slice(offset + value.length, offset + value.length + NEAR),
    ];
    return [value, ...(sides.join(" ").match(/[\w+/=-]{20,}/g) ?? []).filter(isRandom)];
  });
}

function withoutPieces(text: string, pieces: ReadonlySet<string>): string {
  let [result, copied] = ["", 0];
  for (let start = 0; start + PIECE_LENGTH <= text.length; start++) {
    if (!pieces.has(text.slice(start, start + PIECE_LENGTH))) continue;
    if (start > copied || copied === 0) result += text.slice(copied, start) + MASK;
    copied = start + PIECE_LENGTH;
  }
  return result + text.slice(copied);
}

function mapStrings(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapStrings(item, change)]));
}
