import pMap from "p-map";
import type { Codebase, FileChange } from "../../change/change.js";
import { readText } from "../../change/line-diff.js";
import { parsersFor } from "../../languages/data-formats.js";
import { withLineFeeds } from "../../support/lines.js";
import type { Problem } from "./problems.js";
import { purposeOf } from "../../change/purpose.js";
import { isTemplate, syntaxProblem } from "./syntax-problem.js";

/** A file is held to the strictest form that it had before. One that is new may be meant for another tool, and warns. */
async function checkFile(
  { head, base }: Codebase,
  { path, basePath }: FileChange,
): Promise<Problem | "parses" | undefined> {
  const [text, before] = await Promise.all([readText(head, path), readText(base, basePath)]);
  const isNew = before === undefined;
  if (text === undefined || (isNew && purposeOf(path) === "example")) return undefined;
  const parser = isNew ? parsersFor(path)[0] : parsersFor(path).find((parse) => !parse(withLineFeeds(before)));
  if (parser === undefined) return undefined;
  const now = withLineFeeds(text);
  const fault = parser(now);
  if (fault === undefined) return "parses";
  return isTemplate(path, now, (filled) => !parser(filled)) ? undefined : syntaxProblem(path, now, fault, !isNew);
}

/** Parses the changed JSON, YAML and TOML files. */
export async function checkDataFiles(codebase: Codebase): Promise<{ problems: Problem[]; parsed: number }> {
  const files = codebase.files.filter(({ path }) => parsersFor(path).length > 0 && purposeOf(path) !== "ignored");
  const results = await pMap(files, (file) => checkFile(codebase, file), { concurrency: 16 });
  return {
    problems: results.filter((result) => typeof result === "object"),
    parsed: results.filter((result) => result === "parses").length,
  };
}
