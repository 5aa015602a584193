import type { Problem } from "./compile.js";
import type { BlockFile } from "./sources.js";

const SAYS_ERROR =
  /^\W*((type|compiler?|compile-time|compilation|ts|typescript) ?error\b|(error|wrong|bad|invalid|incorrect) *([:!,(-]|$))|[❌✗✘🚫]|\bTS\d{4}\b|not assignable|does not exist on|^\W*not allowed|\b(this|will|would|should) (\w+ ){0,4}(error|fail)|(n't|not) compile/iu;
const DENIES = /\b(no|without|avoids?|fix\w*) (\w+ ){0,2}errors?\b/i;
const SHOWS_THE_FAULT =
  /\b(before|wrong|incorrect|bad|broken|buggy|original|problem\w*|instead of|currently|fails?|errors?)\b|❌/i;

/** Whether the author shows an error on purpose. */
export function isAnnounced(problem: Problem, source: BlockFile): boolean {
  return byComment(problem, source.block.code.split("\n")) || byProse(problem, source);
}

/** On or above its line, or below it with no code after. */
function byComment({ line }: Problem, lines: readonly string[]): boolean {
  const commentOn = (number: number): string => /^\s*\/\/(.*)/.exec(lines[number - 1] ?? "")?.[1] ?? "";
  const below = /^\s*($|\/\/|\})/.test(lines[line + 1] ?? "") ? commentOn(line + 1) : "";
  const trailing = /\S\s*\/\/(.*)/.exec(lines[line - 1] ?? "")?.[1] ?? "";
  return [trailing, commentOn(line - 1), below].some((comment) => SAYS_ERROR.test(comment) && !DENIES.test(comment));
}

/** Only where a later block can hold the repair: "this fixes TS2322" excuses nothing. */
function byProse({ code, message }: Problem, { block, subject: { blocks, text } }: BlockFile): boolean {
  if (!blocks.some((other) => other.line > block.line && other.language === block.language)) return false;
  const lead = text.split(/\r\n?|\n/, block.line - 1).findLast((line) => line.trim() !== "") ?? "";
  if (/\b(fix(es|ed)?|correct(ed)?|updated)\b/i.test(lead)) return false;
  const quote = message.split("\n", 1).join().replace(/\.$/, "");
  return (
    (lead.length < 80 && SHOWS_THE_FAULT.test(lead) && !/\berror[ -]handl/i.test(lead)) ||
    text.includes(quote) ||
    new RegExp(`(TS|ts\\()${code}\\b`).test(text)
  );
}
