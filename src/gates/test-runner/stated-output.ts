// What a response says that a block prints.
import type { Unit } from "../shared/blocks/unit.js";
import type { Surroundings } from "../shared/blocks/surroundings.js";

export interface Claim {
  text: string;
  /** Within the block, for a comment. */
  line?: number;
  /** Which of the block's printed lines it is about, of how many, where that is known. */
  position?: [index: number, count: number];
}

const INTRODUCES = /\b(outputs?|prints?|printed|displays?|logs|results?|you(?:'ll| will| should) (?:see|get))\b/i;
const HEDGED =
  /\b(example output|sample|something|similar|like|might|may|could|vary|depend\w*|if you|if we|suppose|assum\w+|e\.g|format|approx\w*|about|around|instead|file|input|otherwise|before)\b|[~≈]/i;
const PRINT = /^(?:print|console\.log)\(/;
const ANY_PRINT = /\b(?:p?print|console\.\w+|stdout\.write)\b/g;
const TRAILING = /^.*?\);?\s*(?:#|\/\/)\s*(.*)$/;
const MARKED = /^(?:(?:expected )?outputs?|prints|logs|expected|result) *(?::|=>|->) *(.*)$/i;
const LEAD_IN = /^(?:(?:this |it )?(?:should |will )?(?:output|print|log|return|be)s? *:?|=+>?|-+>|→)? */i;
const VALUE =
  /^(?:-?\d[\d.]*(?:e[-+]?\d+)?|true|false|none|null|undefined|nan|"[^"]*"|'[^']*'|\[.*\]|\{.*\}|\(.*,.*\))(?=$|[.;]$| +[(-]|,? (?:because|since|as)\b|, an? )/i;
const EXPLANATION = / +\(.*$| +(?:-+|#|\/\/|<-+) .*$|,? (?:because|since|as|which)\b.*$/;

export function claimsOf(unit: Unit, { shown, between }: Surroundings): Claim[] {
  const isIntroduced =
    shown &&
    (shown.language === "output" || INTRODUCES.test(between)) &&
    !HEDGED.test(between) &&
    !/\b(run|execute|command|use|type|with)\W*$/i.test(between.slice(-40));
  const commands = /^[ \t]{0,20}(?:[$>]|python3?|node|npm|npx|pip3?) .*$/gm;
  return [
    ...(isIntroduced ? [{ text: shown.code.replace(commands, "") }] : []),
    ...inTranscript(unit),
    ...inComments(unit),
  ];
}

function inTranscript({ block: { code }, language }: Unit): Claim[] {
  if (language.runtime !== "python" || !/^\s*>>> /.test(code) || /Traceback|Error\b/.test(code)) return [];
  return [{ text: code.replace(/^[ \t]{0,20}(?:>>>|\.\.\.)(?: .*)?$|(?:^|\s)#.*/gm, "") }];
}

/** Only of lines that are sure to have run: those at the top level, or right under the guard for the main program. */
function inComments({ snippet: { code, statements } }: Unit): Claim[] {
  if (!/#|\/\//.test(code)) return [];
  const lines = code.split("\n");
  const prints = statements.flatMap(({ line, source }) => {
    if (PRINT.test(source)) return [line];
    const indent = /^if __name__ == .*\n\s*?( +)\S/.exec(source)?.[1];
    const direct = (text: string): boolean => indent !== undefined && text.startsWith(`${indent}print(`);
    return source.split("\n").flatMap((text, offset) => (direct(text) ? line + offset : []));
  });
  const isEachKnown =
    code.replace(/(?:#|\/\/).*/g, "").match(ANY_PRINT)?.length === prints.length && !/\\n|\bend *=/.test(code);
  return prints.flatMap((line, index): Claim[] => {
    const text = statedAt(lines, line);
    // A comment below several prints may be about them all.
    const isOwn = !prints.includes(line - 1) || TRAILING.test(lines[line - 1] ?? "");
    return text ? [{ text, line, position: isEachKnown && isOwn ? [index, prints.length] : undefined }] : [];
  });
}

function statedAt(lines: readonly string[], line: number): string | undefined {
  const commentOn = (number: number): string | undefined => /^\s*(?:#|\/\/) ?(.*)/.exec(lines[number - 1] ?? "")?.[1];
  const own = (lines[line - 1] ?? "").slice(0, 500);
  const trailing = TRAILING.exec(own)?.[1];
  // A comment with code right below it may be about that code.
  const below = /\);?\s*$/.test(own) && !/^\s*[\w$]/.test(lines[line + 1] ?? "") ? commentOn(line + 1) : undefined;
  const comment = (trailing ?? below ?? "").trim();
  if (HEDGED.test(comment) || / or /.test(comment)) return undefined;
  const marked = MARKED.exec(comment)?.[1];
  if (marked === "") {
    const rest: string[] = [];
    for (
      let next = line + (trailing ? 1 : 2);
      /^(?!.*complexity|note\b|explanation\b)\s*\S/i.test(commentOn(next) ?? "");
      next++
    )
      rest.push(commentOn(next) ?? "");
    return rest.join("\n");
  }
  if (trailing === undefined && marked === undefined) return undefined;
  const value = VALUE.exec((marked ?? comment).replace(LEAD_IN, ""))?.[0];
  // "Output: the sorted list" describes it.
  return (
    value ??
    (marked && !/^result/i.test(comment) && !/^(?:the|an?|all|each|list|array|nothing|empty)\b|<[a-z_ ]+>/i.test(marked)
      ? marked.replace(EXPLANATION, "")
      : undefined)
  );
}
