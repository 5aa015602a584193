import { loadAll } from "js-yaml";
import { parse as parseJson, type ParseError, printParseErrorCode } from "jsonc-parser";
import pMap from "p-map";
import { parse as parseToml, TomlError } from "smol-toml";
import { parseAllDocuments } from "yaml";
import type { Codebase, FileChange } from "../../change/change.js";
import { readText } from "../../change/line-diff.js";
import type { SyntaxFault } from "../../languages/language.js";
import { lineFinder, withLineFeeds } from "../../support/lines.js";
import { firstLine } from "../../support/words.js";
import type { Problem } from "./problems.js";
import { purposeOf } from "./purpose.js";
import { syntaxProblem } from "./syntax-problem.js";

type Parser = (text: string) => SyntaxFault | undefined;

/** Their tools take comments and trailing commas. */
const WITH_COMMENTS =
  /\.jsonc$|(^|\/)(\.[^/]+\/.*|\.[^/]*|[tj]sconfig[^/]*|(biome|deno|turbo|nx|typedoc|tslint|cspell|renovate|wrangler|pyrightconfig|appsettings[^/]*|api-extractor|language-configuration))\.json$/;

function jsonParser(isLenient: boolean): Parser {
  return (text) => {
    const errors: ParseError[] = [];
    parseJson(text, errors, {
      disallowComments: !isLenient,
      allowTrailingComma: isLenient,
      allowEmptyContent: isLenient,
    });
    const [first] = errors;
    const message =
      first && printParseErrorCode(first.error).replace(/(?<=.)[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
    return first && { message: message ?? "", line: lineFinder(text)(first.offset) };
  };
}

/** Tools differ in how strictly they read YAML, so a fault counts where a strict and a lenient parser both see one. */
const yaml: Parser = (text) => {
  try {
    loadAll(text, undefined, { json: true });
    return undefined;
  } catch {
    const [error] = parseAllDocuments(text, { uniqueKeys: false }).flatMap(({ errors }) => errors);
    return (
      error && { message: firstLine(error.message).replace(/ at line \d.*/, ""), line: error.linePos?.[0].line ?? 1 }
    );
  }
};

const toml: Parser = (text) => {
  try {
    parseToml(text, { integersAsBigInt: "asNeeded" });
    return undefined;
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return { message: firstLine(error.message), line: error.line };
  }
};

/** The strictest first. */
function parsersFor(path: string): Parser[] {
  if (/\.jsonc?$/.test(path)) return [...(WITH_COMMENTS.test(path) ? [] : [jsonParser(false)]), jsonParser(true)];
  return /\.ya?ml$/.test(path) ? [yaml] : path.endsWith(".toml") ? [toml] : [];
}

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
  const fault = parser(withLineFeeds(text));
  return fault ? syntaxProblem(path, withLineFeeds(text), fault, !isNew) : "parses";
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
