import { languageOf } from "../../languages/languages.js";
import { lineFinder } from "../../support/lines.js";

// A closing mark is optional everywhere, so that no text is read twice.
const quoted = (mark: string): string => String.raw`${mark}[^${mark}\\\n]*(?:\\[^][^${mark}\\\n]*)*${mark}?`;
const FENCE = String.raw`^[ \t]*\x60{3,}[\w+#-]*[ \t]*$`;
const REGEX = String.raw`(?<=(?:[(=,:!&|?[;]|return) ?)/(?![/*])(?:\\.|\[[^\]\n]{0,80}\]|[^/\\\n[]){1,200}/`;
const TEMPLATE = String.raw`\x60[^\x60\\]*(?:\\[^][^\x60\\]*)*\x60?`;
const TRIPLE = String.raw`"""[^]*?(?:(?<!\\)"""|(?![^]))|'''[^]*?(?:(?<!\\)'''|(?![^]))`;
const BLOCK_COMMENT = String.raw`/\*[^]*?(?:\*/|(?![^]))`;

const tokens = (...kinds: string[]): RegExp => new RegExp([FENCE, ...kinds, quoted('"'), quoted("'")].join("|"), "gm");
const PYTHON = tokens("#.*", TRIPLE);
const C_LIKE = tokens("//.*", BLOCK_COMMENT, REGEX, TRIPLE, TEMPLATE);

/** Whether the lines that lie within strings and comments can be told in this language. */
export function knowsLiterals(tag: string): boolean {
  return languageOf(tag) !== undefined || /^(go|java|kt|kotlin|swift|scala|dart)$/.test(tag);
}

/** The lines that start within a string or comment. Not a parser's work, since the code in question does not parse. */
export function linesInLiterals(code: string, tag: string): Set<number> {
  const lines = new Set<number>();
  const lineAt = lineFinder(code);
  for (const { 0: token, index } of code.matchAll(languageOf(tag)?.name === "Python" ? PYTHON : C_LIKE)) {
    if (!token.includes("\n")) continue;
    const [first, last] = [lineAt(index), lineAt(index + token.length)];
    for (let line = first + 1; line <= last; line++) lines.add(line);
  }
  return lines;
}
