import { shorten } from "../../support/words.js";
import type { Judgement, Unit, Warning } from "../blocks/judgement.js";
import type { Surroundings } from "../blocks/surroundings.js";
import { type Claim, claimsOf } from "./stated-output.js";

/** What differs from run to run, or from machine to machine. */
const UNSTEADY =
  /\b(?:random\w*|secrets|uuid\w*|time\w*|now|today|Date|performance|thread\w*|multiprocessing|concurrent|platform|getsizeof|os|process|environ|toLocale\w*|Intl)\b|\b(?:id|hash|dir)\(/i;
const ABRIDGED = /\.\.\.|…|\[(?:Object|Array)\]|\b0x[\da-f]{6}|\b(?:etc|so on|truncated|omitted)\b/i;
const UNORDERED = /\bset\(|\{[^:]*\}/;
const TOKEN = /(?<![\p{L}\d])-?\d+(?:\.\d+)?(?:e[-+]?\d+)?|[\p{L}\d]+/giu;
const MAX_WARNINGS = 3;

/** Only words and numbers count. Quotes, brackets, spacing, letter case and further decimals do not. */
export function outputWarnings(unit: Unit, around: Surroundings, { printed = "", context = [] }: Judgement): Warning[] {
  if (printed.trim() === "" || ABRIDGED.test(printed)) return [];
  const claims = claimsOf(unit, around).filter(({ text }) => !ABRIDGED.test(text));
  const code = [...context, unit].map(({ snippet }) => snippet.code.replace(/(?:#|\/\/) .*/g, "")).join("\n");
  if (claims.length === 0 || UNSTEADY.test(code)) return [];
  const lines = printed.replace(/\n$/, "").split("\n");
  const differing = claims.flatMap(({ text, line, position }: Claim): Warning[] => {
    const actual = (context.length === 0 && position?.[1] === lines.length ? lines[position[0]] : undefined) ?? printed;
    const anyOrder = UNORDERED.test(text) || /\bset\(/.test(code) || /\{.*:/s.test(text);
    if (isWithin(text, actual, anyOrder)) return [];
    const quoted = (output: string): string =>
      (output.trim().includes("\n") ? "\n" : " ") + shorten(output.trim(), 600);
    const message = `Its output is not what the text says.\nStated:${quoted(text)}\nPrinted:${quoted(actual)}`;
    return [{ reason: "output-differs", message, at: line === undefined ? undefined : { unit, line } }];
  });
  return differing.slice(0, MAX_WARNINGS);
}

function isWithin(stated: string, actual: string, anyOrder: boolean): boolean {
  // 1,000 is one number, and [1,000] may be two.
  const readings = (text: string): string[][] =>
    [text, text.replace(/(?<=\d),(?=\d{3}\b)/g, "")].map(
      (reading) =>
        reading
          .replace(/\\[nt]/g, " ")
          .toLowerCase()
          .match(TOKEN) ?? [],
    );
  return readings(stated).some((wanted) =>
    readings(actual).some((left) =>
      wanted.every((token) => {
        const index = left.findIndex((other) => isSame(token, other));
        left.splice(anyOrder ? index : 0, anyOrder ? 1 : index + 1);
        return index !== -1;
      }),
    ),
  );
}

function isSame(stated: string, actual: string): boolean {
  if (stated === actual) return true;
  const decimals = /\.(\d+)/.exec(stated)?.[1]?.length ?? 0;
  const slack = Math.max(decimals > 0 && !/\.0$|e/.test(stated) ? 10 ** -decimals : 0, Math.abs(Number(stated)) * 1e-9);
  return /\./.test(stated + actual) && Math.abs(Number(stated) - Number(actual)) < Math.max(slack, 1e-12);
}
