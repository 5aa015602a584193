import { shorten } from "../../support/words.js";
import { type Bundle, compile, type Problem, type Problems } from "./compile.js";

/** The errors that say that a name or module is not there. */
export const UNKNOWN_NAME = new Set([
  2304, 2311, 2503, 2552, 2580, 2581, 2582, 2583, 2584, 2591, 2592, 2593, 2686, 2833, 2867, 2868, 18004,
]);
export const UNKNOWN_MODULE = new Set([2307, 2664, 2688, 2732, 2792, 2882, 6053]);

/** Globals whose names programs also give to things of their own. */
export const SHARED_NAME =
  /^(Node|Request|Response|Event|Comment|Text|Image|File|Element|Document|Range|Selection|Option|Location|History|Notification|Storage|Cache|Report|Credential|Plugin|Screen|Worker|Lock|Animation|Attr|Headers|Body|Transformer|Position|name|status|event|location|history|screen|open|close|closed|length|top|parent|self|origin|print|stop|focus|blur|scroll|external|crypto|module)$/;

export const isMissing = ({ code }: Problem): boolean => UNKNOWN_NAME.has(code) || UNKNOWN_MODULE.has(code);

export const textOf = ({ code, message }: Problem): string => `TS${code}: ${shorten(message, 500)}`;

const isSame = (first: Problem, second: Problem): boolean =>
  first.offset === second.offset && UNKNOWN_NAME.has(first.code) === UNKNOWN_NAME.has(second.code);

/**
 * What is wrong whatever the author's settings were. Nothing says whether code is for Node or a browser, nor whether it
 * is strict, and some code compiles only with `strict` on. So a file with errors is tried the other ways too.
 */
export function problemsOf(bundles: readonly Bundle[], isWhole: (path: string) => boolean): Problems {
  const only = (isWanted: (path: string) => boolean): Bundle[] =>
    bundles.map(({ files, roots }) => ({ files, roots: roots.filter(isWanted) }));
  const problems = compile(bundles, { dom: false, strict: false });

  const mayNeedDom = (path: string): boolean =>
    problems.get(path)?.some(({ code }) => code >= 2000 && !UNKNOWN_MODULE.has(code)) === true;
  const forBrowser = new Set<string>();
  for (const [path, withDom] of compile(only(mayNeedDom), { dom: true, strict: false })) {
    const solved = problems.get(path)?.filter((problem) => !withDom.some((other) => isSame(other, problem))) ?? [];
    // An excerpt's `name` or `Node` is more often its own than the browser's.
    if (!solved.some(({ code, text }) => isWhole(path) || !UNKNOWN_NAME.has(code) || !SHARED_NAME.test(text))) continue;
    problems.set(path, withDom);
    forBrowser.add(path);
  }

  const isSettled = (problem: Problem): boolean => problem.code < 2000 || isMissing(problem);
  for (const dom of [false, true]) {
    const open = only((path) => forBrowser.has(path) === dom && problems.get(path)?.every(isSettled) === false);
    for (const [path, strictly] of compile(open, { dom, strict: true })) {
      const inBoth = problems.get(path)?.filter((problem) => strictly.some((other) => isSame(other, problem)));
      problems.set(path, inBoth ?? []);
    }
  }
  return problems;
}
