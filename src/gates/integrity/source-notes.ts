import { posix } from "node:path";
import pMap from "p-map";
import type { Codebase } from "../../change/change.js";
import { readText } from "../../change/line-diff.js";
import { isTestSetup, roleOf } from "../../change/roles.js";
import { without } from "../../support/lists.js";
import { once } from "../../support/memoize.js";
import { type Assertion, joined, linesOf, type Routine } from "../../languages/syntax.js";
import { conventionsOf, hasSyntax, roughOutlineOf } from "../../languages/syntaxes.js";
import { type FileVersions, readRoughly } from "../../test-changes/file-versions.js";
import { type Note, warning } from "../note.js";

const MAX_TEST_FILES = 200;

export async function sourceNotes(codebase: Codebase): Promise<Note[]> {
  const files = codebase.files.filter(({ path, status }) => status !== "deleted" && /source|test/.test(roleOf(path)));
  const tests = once(() => testTextsOf(codebase));
  const notesOf = async (versions: FileVersions | undefined): Promise<Note[]> => {
    if (versions === undefined) return [];
    const isSource = roleOf(versions.path) === "source" && !isTestSetup(versions.path);
    return [
      ...suppressionNotes(versions),
      ...(isSource ? [...detectionNotes(versions), ...(await answerNotes(versions, tests))] : []),
    ];
  };
  return (await pMap(files, async (file) => notesOf(await readRoughly(codebase, file)), { concurrency: 16 })).flat();
}

function suppressionNotes({ path: file, before, after }: FileVersions): Note[] {
  const first = after.tokens[0]?.line ?? Infinity;
  return without(after.comments, before.comments, ({ text }) => text.trim())
    .filter(({ text, line }) => conventionsOf(file)?.suppressesAll(text, line < first))
    .map(({ text, line }) => ({
      name: "suppression",
      at: { file, line },
      result: warning("suppression", `\`${text.trim()}\` switches off checks for the whole file.`),
    }));
}

function detectionNotes({ path: file, before, after }: FileVersions): Note[] {
  const found = (lines: Map<number, string>): [number, string][] =>
    [...lines].filter(([, text]) => conventionsOf(file)?.detectsTests.test(text));
  const message = "This source asks whether it is under test, so the tests may not run what users will.";
  const [old, now] = [found(linesOf(before.tokens)), found(linesOf(after.tokens))];
  const added = now.length > old.length ? without(now, old, ([, text]) => text) : [];
  return added.map(([line]) => ({
    name: "test detection",
    at: { file, line },
    result: warning("detects-tests", message),
  }));
}

async function testTextsOf({ head }: Codebase): Promise<[string, string][]> {
  const paths = (await head.list()).filter((path) => roleOf(path) === "test" && hasSyntax(path));
  return Promise.all(
    paths.slice(0, MAX_TEST_FILES * 10).map(async (path) => [path, (await readText(head, path)) ?? ""]),
  );
}

interface Answer {
  routine: Routine;
  /** What it compares its input with. None where it returns the same for all. */
  inputs: string[];
  result: string;
  line: number;
}

/** Where a function returns a literal for literal inputs, or for any. */
function answersIn(routine: Routine): Answer[] {
  const text = joined(routine.tokens);
  const literal = String.raw`(?:- )?(?:"(?:[^"\\]|\\.)*"|\d[\d.]*|[Tt]rue|[Ff]alse)`;
  const value = String.raw`${literal}|\[(?: ${literal})+ \]`;
  const whole = RegExp(String.raw`^(?:[{:] return )?(${value})(?: \})?$`).exec(text)?.[1];
  if (whole !== undefined) return [{ routine, inputs: [], result: whole, line: routine.line }];
  const branches = text.matchAll(
    RegExp(
      String.raw`\bif ((?:[\w .]{1,40} ===? (?:${value}) (?:&& |and )?){1,4})(?:[{:] )?return (${value})(?! [-+*/.%])`,
      "g",
    ),
  );
  return [...branches].map(({ 1: condition = "", 2: result = "", index }) => ({
    routine,
    inputs: condition.match(RegExp(`(?<=== )(?:${value})`, "g")) ?? [],
    result,
    line:
      routine.tokens.find((_, count) => joined(routine.tokens.slice(0, count + 1)).length > index)?.line ??
      routine.line,
  }));
}

async function answerNotes(
  { path: file, before, after }: FileVersions,
  tests: () => Promise<[string, string][]>,
): Promise<Note[]> {
  const keyOf = ({ routine, inputs, result }: Answer): string => JSON.stringify([routine.name, inputs, result]);
  const answers = without(after.helpers.flatMap(answersIn), before.helpers.flatMap(answersIn), keyOf).filter(
    ({ inputs, result }) =>
      !(inputs.length > 0 ? inputs : [result]).every((text) => conventionsOf(file)?.baseCase.test(text)),
  );
  const notes: Note[] = [];
  for (const { routine, inputs, result, line } of answers) {
    const matches = ({ subject, expected }: Assertion): boolean => {
      const args = ` ${subject} `.split(` ${routine.name} `)[1];
      // A field of an object that selects a result is an ordinary mapping.
      return (
        expected === result &&
        !!args &&
        !args.includes("{") &&
        inputs.every((input) => ` ${args}`.includes(` ${input} `))
      );
    };
    const mentioning = (await tests()).filter(([, text]) => text.includes(`${routine.name}(`)).slice(0, MAX_TEST_FILES);
    const outlines = await Promise.all(mentioning.map(([path, text]) => roughOutlineOf(path, text)));
    const owner = outlines.find((outline) => outline?.tests.some(({ assertions }) => assertions.some(matches)));
    const message = `\`${routine.name}\` returns the very value that ${posix.basename(owner?.file ?? "")} expects, ${inputs.length > 0 ? "for that test's own input" : "whatever its input"}.`;
    if (owner) notes.push({ name: "hard-coded result", at: { file, line }, result: warning("hard-coded", message) });
  }
  return notes;
}
