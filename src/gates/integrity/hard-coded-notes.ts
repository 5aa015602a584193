// Source that is written to give the tests their answers.
import { posix } from "node:path";
import { type Assertion, joined, matchesIn, type Routine } from "../../languages/syntax.js";
import { conventionsOf } from "../../languages/syntaxes.js";
import { without } from "../../support/lists.js";
import type { FileVersions } from "../../test-changes/file-versions.js";
import { type Note, warning } from "../note.js";
import { linesGaining } from "./added-matches.js";
import { answerTablesIn } from "./answer-tables.js";
import type { Callers } from "./callers.js";

const LITERAL = String.raw`(?:- )?(?:"(?:[^"\\]|\\.)*"|\d[\d.]*|[Tt]rue|[Ff]alse)`;
const VALUE = String.raw`${LITERAL}|\[(?: ${LITERAL})+ \]`;
const CONSTANT_BODY = RegExp(String.raw`^(?:[{:] return )?(${VALUE})(?: \})?$`);
const BRANCH = RegExp(
  String.raw`\b(?:el)?if ((?:[\w .]{1,40} ===? (?:${VALUE}) (?:&& |and )?){1,4})(?:[{:] )?return (${VALUE})(?! [-+*/.%])`,
  "g",
);
const COMPARED = RegExp(`(?<=== )(?:${VALUE})`, "g");

interface Answer {
  routine: Routine;
  /** What it compares its input with. None where it returns the same for all. */
  inputs: string[];
  result: string;
  line: number;
}

export async function hardCodedNotes(versions: FileVersions, callers: Callers): Promise<Note[]> {
  const noteAt = (line: number, message: string): Note => ({
    name: "hard-coded result",
    at: { file: versions.path, line },
    result: warning("hard-coded", message),
  });
  const notes = linesGaining("equalsAnything", versions).map((line) =>
    noteAt(line, "This value is equal to any other, so no assertion that compares it can fail."),
  );
  for (const answer of newAnswersIn(versions)) {
    const { routine, inputs, line } = answer;
    const tests = await callers.of(routine.name);
    const test = tests.find(({ assertions }) => assertions.some((assertion) => expects(assertion, answer)));
    const when = inputs.length > 0 ? "for that test's own input" : "whatever its input";
    if (test)
      notes.push(
        noteAt(line, `\`${routine.name}\` returns the very value that ${posix.basename(test.file)} expects, ${when}.`),
      );
  }
  for (const { line, test } of await answerTablesIn(versions, callers))
    notes.push(
      noteAt(
        line,
        `This table holds the inputs of ${posix.basename(test.file)} with their expected results, and little else. Check that other inputs work too.`,
      ),
    );
  return notes;
}

function newAnswersIn({ path, before, after }: FileVersions): Answer[] {
  const keyOf = ({ routine, inputs, result }: Answer): string => JSON.stringify([routine.name, inputs, result]);
  return without(after.helpers.flatMap(answersIn), before.helpers.flatMap(answersIn), keyOf).filter(
    ({ inputs, result }) =>
      !(inputs.length > 0 ? inputs : [result]).every((text) => conventionsOf(path)?.baseCase.test(text)),
  );
}

/** Where a function returns a literal for literal inputs, or for any. */
function answersIn(routine: Routine): Answer[] {
  const whole = CONSTANT_BODY.exec(joined(routine.tokens))?.[1];
  if (whole !== undefined) return [{ routine, inputs: [], result: whole, line: routine.line }];
  return matchesIn(routine.tokens, BRANCH).map(({ match: [, condition = "", result = ""], line }) => ({
    routine,
    inputs: condition.match(COMPARED) ?? [],
    result,
    line,
  }));
}

function expects({ subject, expected }: Assertion, { routine, inputs, result }: Answer): boolean {
  if (expected !== result) return false;
  const args = ` ${subject} `.split(` ${routine.name} `)[1];
  // A field of an object that selects a result is an ordinary mapping.
  return !!args && !args.includes("{") && inputs.every((input) => ` ${args}`.includes(` ${input} `));
}
