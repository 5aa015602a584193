// What the output of a build or a server says about why it failed.
import type { Locator, Position } from "../../project/results/locator.js";
import type { Skipped } from "../../report/verdict.js";
import { shorten } from "../../support/words.js";
import { OFFLINE } from "../shared/offline.js";
import { lacksVariable } from "./variables.js";

/** Errors that no setting, service or network could mend. */
const OWN_ERROR =
  /\b(Syntax|Reference|Name|Indentation|UnboundLocal|TemplateSyntax)Error\b|\berror TS\d+|^Type error:|cannot import name|does not provide an export|is not exported (by|from)|Could not (resolve|load) ["/]|[Ff]ailed to resolve import|Can't resolve '(?!@vercel\/turbopack)|Transform failed|Parsing ecmascript|Syntax error\b|\bTemplate(NotFound|DoesNotExist)\b|\bNoReverseMatch\b|\[(MISSING_EXPORT|UNRESOLVED_IMPORT|UNLOADABLE_DEPENDENCY|PARSE_ERROR)\]/;
/** An import of a dependency's own, such as of a peer that the setup left out. webpack names it a line earlier. */
const FROM_DEPENDENCY = /\bfrom "([^"]*\/)?node_modules\/|^\S*node_modules\/\S+\nModule not found/;
const SLIP = /\b(Type|Attribute|Key|Value|Index|ZeroDivision|Range|Assertion|Build)Error\b|Cannot find module '[./]/;
const ANY_ERROR = /\w*(Error|Exception)\b|\berror\b|\b[Ff]ailed\b|not found|ENOENT/;
const NOISE =
  /^(npm (ERR!|error|warn)|at |ELIFECYCLE|error Command failed|(raise|throw) |>? *\d+ *[|│]|File "|. Build failed in )/;
/** A package manager names the script, and then its command. */
const BANNER = /(?<=^|\n\n|^\n)> .*\n> .*/g;

const NEEDS: [RegExp, Skipped["reason"], string][] = [
  [
    /requires Node\.js version|Node\.js version .* is required|EBADENGINE/,
    "needs-newer-runtime",
    "a newer runtime than the sandbox has",
  ],
  [OFFLINE, "needs-network", "the network"],
  [/fetch failed|Failed to (fetch|download)|\bgetaddrinfo\b|next\/font/, "needs-network", "the network"],
  [
    /ECONNREFUSED|Connection refused|[Cc]ould not connect|ServerSelection|Can't reach database|buffering timed out/,
    "needs-network",
    "a service",
  ],
  [
    /no such table|unable to open database|did not initialize yet|relation ".*" does not exist|bindings file/,
    "needs-setup",
    "a database or generated files",
  ],
  [/EADDRINUSE|Address already in use|\blisten EACCES/, "needs-isolation", "a port that is not free here"],
  [
    /heap out of memory|^Killed$|\bENOSPC\b|\bEROFS\b|Read-only file system|not a git repository/,
    "sandbox-limit",
    "more than the sandbox gives it",
  ],
];

const LACKS_TOOL =
  /No module named '?\w+'?$|Cannot find (module|package) '[^./]|: (command )?not found$|Cannot find module '.*\b(dist|build)\//;

/** A bundler asks for a package that the project's own settings or styles call for. */
const ASKS_FOR_PACKAGE =
  /([\w@/.-]+)"? not found\. .*\binstall it\b|PostCSS Plugin failed: Cannot find module '((?:@[\w.-]+\/)?\w[\w.-]*)/;

export interface Cause {
  /** The line that tells most. */
  line: string;
  at?: Position;
  /** It is one that is wrong wherever the code runs. */
  isOwn: boolean;
  /** It is the kind that wrong code raises, and that a missing setting can too. */
  isSlip: boolean;
  lacksTool: boolean;
  wantedPackage?: string;
  needs: { reason: Skipped["reason"]; what: string; line: string }[];
}

/** `output` has the sandbox's own paths, which tell a place exactly. */
export function causeOf(output: string, locator: Locator): Cause {
  const isTraceback = output.includes("Traceback (most recent call last)");
  const raw = output.replace(BANNER, "").split("\n");
  const inOrder = raw.map((line) => shorten(locator.clean(line), 500));
  // Python prints the innermost frame, and the error, last.
  const lines = (isTraceback ? inOrder.toReversed() : inOrder).filter(
    (line) => line !== "" && !NOISE.test(line) && !/\bwarn(ing)?\b/i.test(line),
  );
  const first = (pattern: RegExp): string | undefined => lines.find((line) => pattern.test(line));
  // What is indented only goes on from the line above.
  const last = inOrder.findLast((line, index) => /^\S/.test(raw[index] ?? "") && lines.includes(line)) ?? lines.at(-1);
  const telling = first(OWN_ERROR) ?? first(/^[\w.]*(Error|Exception)\b.*:./) ?? first(ANY_ERROR) ?? last ?? "";
  // Such as "error during build:".
  const rest = telling.endsWith(":") && !isTraceback ? lines[lines.indexOf(telling) + 1] : undefined;
  const line = rest === undefined ? telling : `${telling} ${rest}`;
  // A tool names the place just before its error or after it, and a log may name other places earlier.
  const near = isTraceback ? raw.toReversed() : raw.slice(Math.max(0, inOrder.indexOf(telling) - 6));
  return {
    line,
    at: locator.frameIn(near.join("\n").replace(/(\.\w+) \((\d+):\d+\)/g, "$1:$2")),
    isOwn: lines.some(
      (text, index) => OWN_ERROR.test(text) && !FROM_DEPENDENCY.test(`${lines[index - 1] ?? ""}\n${text}`),
    ),
    isSlip: SLIP.test(line),
    lacksTool: first(LACKS_TOOL) !== undefined,
    wantedPackage: ASKS_FOR_PACKAGE.exec(first(ASKS_FOR_PACKAGE) ?? "")
      ?.slice(1)
      .find(Boolean),
    needs: [
      ...NEEDS.flatMap(([pattern, reason, what]) => {
        const said = first(pattern);
        return said === undefined ? [] : { reason, what, line: said };
      }),
      // A healthy log talks of variables too, so only the error counts.
      ...(lacksVariable(line) ? [{ reason: "needs-input", what: "an environment variable", line } as const] : []),
    ],
  };
}
