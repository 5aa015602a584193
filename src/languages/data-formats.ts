// Parses JSON, YAML and TOML.
import { loadAll } from "js-yaml";
import { parse as parseJson, type ParseError, printParseErrorCode } from "jsonc-parser";
import { parse as parseToml, TomlError } from "smol-toml";
import { parseAllDocuments } from "yaml";
import { lineFinder } from "../support/lines.js";
import { firstLine } from "../support/words.js";
import type { SyntaxFault } from "./language.js";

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
export function parsersFor(path: string): Parser[] {
  if (/\.jsonc?$/.test(path)) return [...(WITH_COMMENTS.test(path) ? [] : [jsonParser(false)]), jsonParser(true)];
  return /\.ya?ml$/.test(path) ? [yaml] : path.endsWith(".toml") ? [toml] : [];
}
