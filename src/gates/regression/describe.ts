// A difference in the terms of the test that it came from: as a sentence, and as a test to paste.
import { type Call, type Example, isWithin, type TestFunction } from "../../languages/inputs/test-map.js";
import type { ResultStep } from "../../project/inputs/protocol.js";
import { firstLine, literally, shorten } from "../../support/words.js";
import type { Difference } from "./compare.js";
import type { InstrumentedTests } from "./instrumented-tests.js";
import { partingOf } from "./parting.js";
import { Scene } from "./scene.js";
import type { Suspect } from "./suspects.js";

const MAX_CODE_LENGTH = 200;
const MAX_RESULT_LENGTH = 120;
/** Of two long results, what is shown before the place where they part. */
const LEAD_IN = 30;
const GIVEN = "given";

interface Description {
  message: string;
  test: string;
}

function quoted(source: string, length = MAX_CODE_LENGTH): string {
  return `\`${shorten(source.replace(/\s*\n\s*/g, " "), length)}\``;
}

/** Two results, each from a little before the place where they part. */
function resultsOf(before: ResultStep, after?: ResultStep): [string, string] {
  const [old, own] = [before.text, after?.text ?? ""];
  const common = partingOf(old, own).start;
  const isLong = Math.max(old.length, own.length) > MAX_RESULT_LENGTH && common > LEAD_IN;
  const shown = (text: string): string => quoted(isLong ? `…${text.slice(common - LEAD_IN)}` : text, MAX_RESULT_LENGTH);
  return [shown(old), shown(own)];
}

/** Python takes 1, 1.0 and True for equal, so only their texts tell them apart. */
function expectedOf({ before, after }: Difference): Example["result"] {
  const asNumbers = (text = ""): string => text.replace(/\.0\b/g, "").replace(/True/g, "1").replace(/False/g, "0");
  if (before === undefined || before.isCut) return undefined;
  return { ...before, isLiteral: before.isLiteral && asNumbers(before.text) !== asNumbers(after?.text) };
}

function describeAltered(suspect: Suspect, example: Example): Description {
  const { file, call } = suspect.from;
  const { notation } = file.map;
  const [site, named] = [{ file, span: call }, new Scene(suspect, GIVEN)];
  const text = notation.literal(suspect.input.value ?? null);
  const statements = [...named.statementsFor(call), notation.assignment(GIVEN, text), named.sourceOf(site)];
  const result = quoted(suspect.difference.after?.text ?? "", MAX_RESULT_LENGTH);
  return {
    message: `${quoted(new Scene(suspect).sourceOf(site))} left its argument as it was. It now changes it to ${result}.`,
    test: notation.test({ ...example, statements, actual: GIVEN, result: { text, isLiteral: true } }),
  };
}

function sentenceOf({ from, difference }: Suspect, { actual, statements }: Example, varied: string): string {
  const { kind, before, after, error = "" } = difference;
  const [old, own = ""] = before ? resultsOf(before, after) : [];
  // A name that only holds the result says less than the call.
  const assignment = new RegExp(`^(?:const |let |var )?${literally(actual)} = ([^]*?);?$`, "m");
  const assigned = assignment.exec(statements.at(-1) ?? "")?.[1];
  const expression = [actual, assigned].find((source) => source?.includes(varied));
  const was = expression
    ? `${quoted(expression)} returned${old ? ` ${old}` : ""}.`
    : `After ${quoted(varied)}, ${quoted(actual)} was ${old ?? ""}.`;
  if (kind === "hang") return `${was} It now does not end.`;
  if (after) return `${was} ${expression ? "It now returns" : "It is now"} ${own}.`;
  return `${was} ${expression ? "It" : "That"} now ${from.file.map.notation.raises} ${quoted(firstLine(error))}.`;
}

export function describe(suspect: Suspect, tests: InstrumentedTests): Description {
  const { from, difference } = suspect;
  const { file, call } = from;
  const scene = new Scene(suspect);
  const operand = (difference.before && tests.siteOf(difference.before.site)) ?? { file, span: call };
  const look = operand.file.map.looks.find((each) => isWithin(operand.span, each)) ?? file.map.looks[0];
  // The assertion may stand in a callback of the call, or of a `then` after it.
  const holdsLook = (each: Call): boolean =>
    look !== undefined && each.from === call.from && each.to >= call.to && isWithin(look, each.list);
  const holder = operand.file === file ? file.map.calls.find(holdsLook) : undefined;
  const example: Example = {
    origin: tests.siteOf(Number.parseInt(from.test.test))?.span as TestFunction | undefined,
    given: from.test.given ?? [],
    like: look ? operand.file.text.slice(look.from, look.to) : "",
    statements: operand.file === file ? scene.statementsFor(holder ?? operand.span) : [],
    around: holder && look && scene.around(look, holder),
    actual: scene.sourceOf(operand) + (difference.before?.through ?? ""),
    result: expectedOf(difference),
  };
  const { message, test } =
    difference.kind === "altered"
      ? describeAltered(suspect, example)
      : {
          message: sentenceOf(suspect, example, scene.sourceOf({ file, span: call })),
          test: file.map.notation.test(example),
        };
  const { zone } = suspect.input;
  const whole = `${file.map.notation.readable(message)} No test asserts this.`;
  if (zone === undefined) return { message: whole, test };
  return {
    message: `With \`TZ=${zone}\`, ${whole.replace(/^After/, "after")}`,
    test: `${file.map.notation.comment} Run it with TZ=${zone}.\n${test}`,
  };
}
