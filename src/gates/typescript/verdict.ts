import { javascript } from "../../languages/javascript/javascript.js";
import { parseCode } from "../../languages/javascript/parse.js";
import { failed, inconclusive, passed, skipped, type Verdict } from "../../report/verdict.js";
import { isMisspelling, shorten } from "../../support/words.js";
import { onPurpose } from "../blocks/announced.js";
import { judgeSyntax } from "../blocks/syntax-verdict.js";
import type { Problem } from "./compile.js";
import { SHARED_NAME, UNKNOWN_MODULE, UNKNOWN_NAME } from "./problems.js";
import type { Source } from "./sources.js";

export interface TypeVerdict {
  verdict: Verdict;
  /** Within the block. */
  line?: number;
}

const MAX_LISTED = 5;
/** A `return`, `await`, `break` or `super` without what encloses it, or a signature without its body. */
const CUT_OUT = new Set([1104, 1105, 1107, 1108, 1163, 2331, 2335, 2389, 2390, 2391, 2660]);
/** One thing is declared twice. */
const TWO_VERSIONS = new Set([2300, 2323, 2374, 2393, 2395, 2428, 2440, 2451, 2528, 2567, 2687, 2717]);
const LACKS_RETURN = new Set([2355, 2378]);
const ASSIGNS_TO_IMPORT = 2632;
const FROM_A_PACKAGE =
  /^(describe|it|test|suite|expect|jest|vi|cy|(before|after)(Each|All)?|React|JSX|Deno|Bun|chrome|\$|jQuery)$/;
const BUILT_IN =
  /^interface (Array|ReadonlyArray|String|Number|Boolean|Object|Function|Date|Math|Promise|Map|Set|Error|JSON|Window|Document|\w+Constructor)\b|^(declare )?namespace (NodeJS|JSX)\b/m;
const SAYS_ERROR =
  /^\W*((type|compiler?|compile-time|compilation|ts|typescript) ?)?error\b(?![ -]handl)|[❌✗✘🚫]|\bTS\d{4}\b|not (assignable|allowed)|does not exist on|\b(causes?|gives?|is|will|would|should|results? in) (\w+ ){0,3}(error|fail)|(n't|not) compile|^\W*(wrong|bad|invalid|incorrect)\b/iu;

const textOf = ({ code, message }: Problem): string => `TS${code}: ${shorten(message, 500)}`;
const isMissing = ({ code }: Problem): boolean => UNKNOWN_NAME.has(code) || UNKNOWN_MODULE.has(code);

/** Decides which of the compiler's errors are the code's own. `isJudged` says on which lines they count. */
export async function judgeTypes(
  source: Source,
  all: readonly Problem[],
  isJudged: (line: number) => boolean,
): Promise<TypeVerdict> {
  const { block, subject } = source;
  const lastLine = block.code.split("\n").length;
  const problems = all.filter((problem) => problem.line <= lastLine && !isOurDoing(problem, source));
  const unparsed = problems.length > 0 ? await judgeUnparsed(source, problems) : undefined;
  if (unparsed) return unparsed;
  if (block.code.trim() === "") return { verdict: skipped("nothing-to-run", "It holds no code.") };
  if (/^\s*\/\/\s*@ts-nocheck\b/m.test(block.code) && problems.length === 0)
    return { verdict: inconclusive("types-not-checked", "It has `@ts-nocheck`, so its types were not checked.") };

  const explained = problems
    .filter(({ line }) => isJudged(line))
    .map((problem) => ({
      problem,
      excuse:
        missingThing(problem, source) ??
        followOn(problem, problems, source) ??
        (subject.kind === "source" ? undefined : asExcerpt(problem, problems, source)),
    }));
  const [first, ...others] = explained.filter(({ excuse }) => excuse === undefined).map(({ problem }) => problem);
  if (first) {
    const listed = others
      .slice(0, MAX_LISTED)
      .map((other) => `Line ${block.codeLine + other.line - 1}: ${textOf(other)}`);
    const rest = others.length > MAX_LISTED ? [`…and ${others.length - MAX_LISTED} more.`] : [];
    return { verdict: failed("type-error", [textOf(first), ...listed, ...rest].join("\n")), line: first.line };
  }
  const open = explained.find(({ problem }) => isMissing(problem)) ?? explained[0];
  return open?.excuse ? { verdict: open.excuse, line: open.problem.line } : { verdict: passed("It compiles.") };
}

/** What comes from how we join blocks, or from mixing Node's timers with the browser's. */
function isOurDoing({ code, text, message }: Problem, { borrowed }: Source): boolean {
  return (code === ASSIGNS_TO_IMPORT && borrowed.has(text)) || /'Timeout'.*'number'|'number'.*'Timeout'/.test(message);
}

async function judgeUnparsed(
  { block, subject, path }: Source,
  [first]: readonly Problem[],
): Promise<TypeVerdict | undefined> {
  if (first === undefined || /\.d\.[cm]?ts$/.test(path) || !("fault" in parseCode(block.code, block.language)))
    return undefined;
  const snippet = javascript.read(block.code, block.language);
  if (snippet.syntaxFault === undefined) return undefined;
  const unit = {
    block,
    name: "",
    role: subject.kind === "source" ? "program" : "block",
    language: javascript,
    snippet,
  } as const;
  const { verdict, at } = await judgeSyntax(unit, snippet.syntaxFault, () => Promise.resolve(false));
  if (verdict.status !== "failed" || isMissing(first)) return { verdict, line: at?.line };
  return { verdict: failed("syntax-error", textOf(first)), line: first.line };
}

function missingThing({ code, text, message }: Problem, { block, subject }: Source): Verdict | undefined {
  if (UNKNOWN_MODULE.has(code)) {
    const name = /'([^']+)'/.exec(message)?.[1] ?? text;
    return /^[./]/.test(name)
      ? inconclusive("needs-file", `It imports \`${name}\`, which is not here.`)
      : inconclusive("needs-package", `It needs the package \`${name}\`.`);
  }
  if (!UNKNOWN_NAME.has(code)) return undefined;
  if (FROM_A_PACKAGE.test(text) || /^["']/.test(text))
    return inconclusive("needs-package", `It needs a package's types, for \`${text}\`.`);
  const meant = /Did you mean '(.+?)'/.exec(message)?.[1];
  const isSlip = meant !== undefined && isMisspelling(text, meant) && block.code.includes(meant);
  // A changed file may have the name from a declaration file of its repository.
  if (isSlip || (subject.kind === "source" && subject.touched === undefined)) return undefined;
  return inconclusive("fragment", `It is an excerpt: it uses \`${text}\`, which it does not define.`);
}

/** A type that is missing is `any`. What is inferred from it, or built on it, then lacks members. */
function followOn(problem: Problem, problems: readonly Problem[], { block, lenders }: Source): Verdict | undefined {
  const code = [block.code, ...lenders].join("\n");
  if (isMissing(problem) || !(problems.some(isMissing) || lenders.some((text) => /^import\b/m.test(text))))
    return undefined;
  const derived = [
    ...code.matchAll(/\b(?:interface|class|type) (\w+)[^{};\n]{0,200}\b(?:extends|implements|infer)\b/g),
  ];
  const isVague = /\b(unknown|never)\b|\{\}|'any\b|: any\b|\bany[>,]|'@ts-expect-error'|'override'/.test(
    problem.message,
  );
  if (!isVague && !derived.some(([, name]) => mentions(problem.message, name ?? ""))) return undefined;
  return inconclusive("fragment", `This may follow from types that are not here (${textOf(problem)}).`);
}

function asExcerpt(problem: Problem, problems: readonly Problem[], source: Source): Verdict | undefined {
  const { block, subject, borrowed } = source;
  const lines = block.code.split("\n");
  const because = (why: string): Verdict => inconclusive("fragment", `${why} (${textOf(problem)})`);
  if (isAnnounced(problem, lines, subject.text)) return onPurpose(textOf(problem));
  if (problems.some(({ code }) => TWO_VERSIONS.has(code)))
    return because("It shows several versions of the same code.");
  if (CUT_OUT.has(problem.code) || /^(\{\s*|\w+\??: .*)$/m.test(lines.find((line) => !/^\s*(\/\/|$)/.test(line)) ?? ""))
    return because("It is an excerpt, and compiles only as part of something larger.");
  if (hasPlaceholder(problem, block.code)) return because("A comment stands in for part of it.");
  if (BUILT_IN.test(block.code)) return because("It adds to a built-in type, as only a global script can.");

  const words = new Set(block.code.match(/(?<![\w$.])[A-Za-z_$][\w$]*/g));
  const isOwn = (name: string): boolean =>
    new RegExp(`\\b(class|interface|type|enum|const|let|var|function) ${name}\\b`).test(block.code);
  const quoted = problem.message.match(/(?<=(?:type|of|'typeof) '?)\w+/gi) ?? [];
  const doubtful = [...words, ...quoted].filter((name) =>
    borrowed.has(name) ? borrowed.get(name)?.isCertain === false : SHARED_NAME.test(name) && !isOwn(name),
  );
  const name = doubtful.find((candidate) =>
    borrowed.has(candidate)
      ? mentions(`${problem.message} ${lines[problem.line - 1] ?? ""}`, candidate)
      : isAbout(problem, candidate, lines),
  );
  return name === undefined ? undefined : because(`It may mean another \`${name}\` than the one that is known here.`);
}

function isAbout({ message, line }: Problem, name: string, lines: readonly string[]): boolean {
  const isType = /^[A-Z]/.test(name);
  const usesValue = new RegExp(`(?<![\\w$.])${name} *[.(]`).test(lines[line - 1] ?? "");
  return usesValue || (isType && mentions(message, name));
}

function mentions(text: string, name: string): boolean {
  return text.match(/[\w$]+/g)?.includes(name) === true;
}

/** A body with nothing but comments, or an object with `// ...` for its other members. */
function hasPlaceholder({ code, offset }: Problem, text: string): boolean {
  const after = text.slice(offset, offset + 2000);
  const isElided = /\/[/*]\s*(\.{3}|…)/.test(text);
  if (LACKS_RETURN.has(code)) return isElided || /^[^\n]*\{\s*((\/\/[^\n]*\n|\/\*[^*]*\*\/)\s*)+\}/.test(after);
  return isElided && [2339, 2353, 2420, 2515, 2551, 2654, 2739, 2740, 2741].includes(code);
}

/** By a comment on or above its line, or one below that stands alone, or by the prose, which quotes the error. */
function isAnnounced({ line, code, message }: Problem, lines: readonly string[], wholeText: string): boolean {
  const commentOn = (number: number): string => /^\s*\/\/(.*)/.exec(lines[number - 1] ?? "")?.[1] ?? "";
  const below = /^\s*($|\/\/|\})/.test(lines[line + 1] ?? "") ? commentOn(line + 1) : "";
  const trailing = /\S\s*\/\/(.*)/.exec(lines[line - 1] ?? "")?.[1] ?? "";
  const says = (comment: string): boolean =>
    SAYS_ERROR.test(comment) && !/\b(no|without|avoids?|fix\w*) (\w+ ){0,2}errors?\b/i.test(comment);
  const quote = message.split("\n", 1).join().replace(/\.$/, "");
  return (
    [trailing, commentOn(line - 1), below].some(says) ||
    wholeText.includes(quote) ||
    new RegExp(`(TS|ts\\()${code}\\b`).test(wholeText)
  );
}
