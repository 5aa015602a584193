import { statSync } from "node:fs";
import { resolve } from "node:path";
import { glob, isDynamicPattern } from "tinyglobby";
import { readInput } from "../../change/limits.js";
import { decodeText } from "../../support/decode.js";
import { RunproofError } from "../../support/errors.js";
import { displayPath } from "../../support/paths.js";
import { type SavedReport, savedReportSchema } from "./schema.js";

const REMEDY = "Give the file that `--format json` prints, or that the output `report-file` names.";

export async function validateReport(value: unknown, name: string): Promise<SavedReport> {
  const { data, error } = (await savedReportSchema()).safeParse(value);
  if (data) return data;
  const [{ path, message }] = error.issues as [(typeof error.issues)[number]];
  const where = path.length > 0 ? `${path.join(".")}: ` : "";
  throw new RunproofError(
    `${name} is not a valid report (${where}${message.replace(/^Invalid input: /, "")}).`,
    REMEDY,
  );
}

/** The reports that files, globs and folders name. A folder's are all the JSON files below it. */
export async function readReports(patterns: readonly string[], cwd: string): Promise<SavedReport[]> {
  const paths = new Set((await Promise.all(patterns.map((pattern) => expand(pattern, cwd)))).flat());
  const reports: SavedReport[] = [];
  for (const path of paths) {
    const name = displayPath(cwd, path);
    reports.push(await validateReport(parse(decodeText(readInput(path, name)), name), name));
  }
  return reports;
}

function parse(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's message would quote the file.
    throw new RunproofError(`${name} is not valid JSON.`, REMEDY);
  }
}

async function expand(pattern: string, cwd: string): Promise<string[]> {
  const path = resolve(cwd, pattern);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) return [path];
  const options = { absolute: true, expandDirectories: false, followSymbolicLinks: false, caseSensitiveMatch: false };
  const found = stats
    ? await glob("**/*.json", { ...options, cwd: path })
    : await glob(isDynamicPattern(pattern) ? pattern : [], { ...options, cwd });
  if (found.length > 0) return found.sort();
  throw new RunproofError(
    `No report is at ${pattern}.`,
    "Check that the jobs which make the reports ran, and uploaded them.",
  );
}
