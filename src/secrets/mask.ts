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
  for (const secret of [...texts].flatMap(secretsAndPartners)) {
    for (const part of secret.split(/[\s"',]+|\\[rn]/))
      for (let end = PIECE_LENGTH; end <= part.length; end++) pieces.add(part.slice(end - PIECE_LENGTH, end));
  }
  // Only as a whole: they may be made of ordinary words.
  const whole = [...new Set(known)]
    .filter(({ length }) => length >= PIECE_LENGTH)
    .sort((first, second) => second.length - first.length);
  if (pieces.size + whole.length === 0) return value;
  const withoutKnown = (text: string): string => whole.reduce((rest, secret) => rest.replaceAll(secret, MASK), text);
  return mapStrings(value, (text) => withoutPieces(withoutKnown(text), pieces)) as Value;
}

const SECRET_NAME = /KEY|TOKEN|SECRET|PASSW|CREDENTIAL|AUTHORIZATION/i;

/** The values of those variables whose names say that they are secret. */
export function secretValuesOf(env: Record<string, string | number | boolean | undefined>): string[] {
  return Object.entries(env).flatMap(([name, value = ""]) => (SECRET_NAME.test(name) ? String(value) : []));
}

/** The same, for variables that a text sets as a .env or YAML file does. Too eager to fail a check by. */
export function secretValuesIn(text: string): string[] {
  const settings = text.matchAll(
    /^[ \t-]{0,20}(?:export )?([A-Z\d_]{3,60})(?:=|: )["']?([^\s"'$(][^\s"'(]{7,400})["']?\r?$/gm,
  );
  return [...settings].flatMap(([, name = "", value]) => secretValuesOf({ [name]: value }));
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
