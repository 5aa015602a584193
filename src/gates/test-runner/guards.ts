// Tells whether code stopped because the sandbox gives it no arguments, variables or files.
import type { ThrownError } from "../../languages/harness-protocol.js";
import { lineText, type Spot, type Unit } from "../shared/blocks/unit.js";

const GUARD = /^\s*(\} ?)?(if|elif|else if)\b/;
const GUARD_LINES = 6;

/** The line, and the `if` that it most likely stands under. */
function guardOf(at: Spot): string {
  const above = Array.from({ length: GUARD_LINES }, (_, distance) => lineText(at, -distance));
  return `${lineText(at)}\n${above.find((line) => GUARD.test(line)) ?? ""}`;
}

/** Whether a text reads an argument or variable, or a name to which the unit assigns one. */
function usesSetting(text: string, { language: { readsSettings }, snippet }: Unit): boolean {
  const settings = snippet.code
    .split("\n")
    .filter((line) => readsSettings.test(line))
    .flatMap((line) => /^(.*?)=/.exec(line)?.[1]?.match(/\w+/g) ?? [])
    .filter((word) => !/^(const|let|var)$/.test(word));
  return readsSettings.test(text) || text.match(/\w+/g)?.some((word) => settings.includes(word)) === true;
}

export function lacksSetting({ name, message }: ThrownError, at: Spot): boolean {
  if (/\b(throw|raise|assert)\b/.test(lineText(at))) return usesSetting(guardOf(at), at.unit);
  const isAboutAbsence = /^(Index|Key)Error$/.test(name) || /\b(undefined|None|NoneType|NaN)\b/.test(message);
  return isAboutAbsence && usesSetting(lineText(at), at.unit);
}

/** An exit can be far from its cause, as in `sys.exit(main())`, so any test of a setting counts. */
export function exitsForSetting(unit: Unit): boolean {
  const { code } = unit.snippet;
  return (
    /\b(argv|argparse|parseArgs)\b|^(import|from) (click|typer|fire|docopt)\b/m.test(code) ||
    code.split("\n").some((line) => GUARD.test(line) && usesSetting(line, unit))
  );
}

export function checksForFile(at: Spot | undefined): boolean {
  return (
    at !== undefined && /(\bnot |!)[\w.()"' /]*\b(exists|existsSync|isfile|is_file|isdir|is_dir)\(/.test(guardOf(at))
  );
}
