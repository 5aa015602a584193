// A difference in the terms of the test that it came from: as a sentence, and as a test to paste.
import { type Example, isWithin, type TestFunction } from "../../languages/inputs/test-map.js";
import { firstLine, literally, shorten } from "../../support/words.js";
import { othersLike } from "./additions.js";
import { collectingTestOf } from "./collecting-test.js";
import type { Difference } from "./compare.js";
import type { Trial } from "./inputs/plan.js";
import type { InstrumentedTests } from "./instrumented-tests.js";
import { partingOf } from "./parting.js";
import { Scene } from "./scene.js";
import type { Suspect } from "./suspects.js";

const MAX_CODE_LENGTH = 200;
const MAX_RESULT_LENGTH = 120;
/** Of two long results, what is shown before the place where they part. */
const LEAD_IN = 30;
const ALTERNATIVES = new Intl.ListFormat("en", { type: "disjunction" });
const GIVEN = "given";

interface Description {
  message: string;
  test: string;
}

function quoted(source: string, length = MAX_CODE_LENGTH): string {
  return `\`${shorten(source.replace(/\s*\n\s*/g, " "), length)}\``;
}

/** Two results, each from a little before the place where they part. */
function resultsOf(old: string, own = ""): [string, string] {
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

function describeMessage({ from, difference: { error, oldError = "" } }: Suspect, example: Example): Description {
  const { notation } = from.file.map;
  const [old, own] = resultsOf(oldError, error);
  const { statements, actual } = notation.catching(example.actual);
  const result = { text: notation.literal(oldError.replace(/^.*?: /, "")), isLiteral: true };
  return {
    message: `${quoted(example.actual)} failed with ${old}. It now fails with ${own}.`,
    test: notation.test({ ...example, statements: [...example.statements, ...statements], actual, result }),
  };
}

function sentenceOf({ from, difference }: Suspect, { actual, statements }: Example, varied: string): string {
  const { kind, before, after, error = "" } = difference;
  const [old, own = ""] = before ? resultsOf(before.text, after?.text) : [];
  // A name that only holds the result says less than the call.
  const assignment = new RegExp(`^(?:const |let |var )?${literally(actual)} = ([^]*?);?$`, "m");
  const assigned = assignment.exec(statements.at(-1) ?? "")?.[1];
  const expression = [actual, assigned].find((source) => source?.includes(varied));
  const was = expression
    ? `${quoted(expression)} returned${old ? ` ${old}` : ""}.`
    : `After ${quoted(varied)}, ${quoted(actual)} was ${old ?? ""}.`;
  if (kind === "hang") return `${was} It now does not end.`;
  if (kind === "unreached") return `${was} The test no longer gets that value.`;
  if (after) return `${was} ${expression ? "It now returns" : "It is now"} ${own}.`;
  return `${was} ${expression ? "It" : "That"} now ${from.file.map.notation.raises} ${quoted(firstLine(error))}.`;
}

/** A test that shows what no longer runs can only be written from statements of the test itself. */
export function canDescribe({ kind, before }: Difference, { from }: Trial, tests: InstrumentedTests): boolean {
  return kind !== "unreached" || isOwn(before?.site, from, tests);
}

function isOwn(site: number | undefined, { test, step }: Trial["from"], tests: InstrumentedTests): boolean {
  return site !== undefined && [site, step.site].every((each) => tests.isInTest(test.test, each));
}

function describeInOneZone(suspect: Suspect, tests: InstrumentedTests): Description {
  const { from, difference } = suspect;
  const [{ file, call, attempt }, { kind, before }] = [from, difference];
  const scene = new Scene(suspect);
  const operand = (before && tests.siteOf(before.site)) ?? { file, span: attempt ?? call };
  const look = operand.file.map.looks.find((each) => isWithin(operand.span, each));
  const like = look ?? attempt?.assertion ?? operand.file.map.looks.find(({ operands }) => operands.length > 0);
  const example: Example = {
    origin: tests.testOf(from.test.test)?.span as TestFunction | undefined,
    given: from.test.given ?? [],
    like: like ? operand.file.text.slice(like.from, like.to) : "",
    statements: operand.file === file ? scene.statementsFor(operand.span) : [],
    actual: scene.sourceOf(operand) + (before?.through ?? ""),
    result: expectedOf(difference),
  };
  if (kind === "altered") return describeAltered(suspect, example);
  if (kind === "message") return describeMessage(suspect, example);
  const message = sentenceOf(suspect, example, scene.sourceOf({ file, span: call }));
  const isApart = look !== undefined && (kind === "unreached" || scene.isApart(look));
  const isCollected = isApart && before !== undefined && isOwn(before.site, from, tests);
  const steps = isCollected ? collectingTestOf(suspect, before, tests) : undefined;
  return { message, test: file.map.notation.test({ ...example, ...steps }) };
}

export function describe(suspect: Suspect, confirmed: readonly Suspect[], tests: InstrumentedTests): Description {
  const { file } = suspect.from;
  const { message, test } = describeInOneZone(suspect, tests);
  const { zone } = suspect.input;
  const additions = othersLike(suspect, confirmed).map(({ addition }) => quoted(file.map.notation.literal(addition)));
  const others = additions.length > 0 ? ` Inputs that add ${ALTERNATIVES.format(additions)} differ too.` : "";
  const whole = `${file.map.notation.readable(message)}${others} No test asserts this.`;
  if (zone === undefined) return { message: whole, test };
  return {
    message: `With \`TZ=${zone}\`, ${whole.replace(/^After/, "after")}`,
    test: `${file.map.notation.comment} Run it with TZ=${zone}.\n${test}`,
  };
}
