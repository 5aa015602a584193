// What two sides' outcomes say of one input.
import type { Guise } from "../../languages/inputs/guise.js";
import { ALTERED_INPUT, type Outcome, type ResultStep, visitOf } from "../../project/inputs/protocol.js";

/** The last digits of a fraction depend on the order of a sum. */
const DIGITS = 10;
const INCIDENTAL = /(?<= at |[(=@])0x[\dA-Fa-f]{6,}\b|\bid='\d+'|\/tmp\/(tmp\w+|[^\s"'/]+(?=\/))(\/pytest-\d+)?/g;
const NOTHING = /^(undefined|None)$/;
const ASSERTION = /^Assertion|\bexpect\(/;
const MISSING_ERROR = /DID NOT RAISE|not raised|Missing expected (exception|rejection)|to throw|not throw|of rejecting/;

export interface Difference {
  /**
   * A `refusal` is an error that the project raises itself, `altered` an argument that the code now changes, and
   * `unreached` an assertion to which the test no longer comes. The base returned in each case but that of a `message`,
   * where both sides refuse the input in other words.
   */
  kind: "crash" | "hang" | "refusal" | "value" | "unreached" | "altered" | "message";
  before?: ResultStep;
  after?: ResultStep;
  error?: string;
  oldError?: string;
  /** Whether the test's own input gives a new result there too. */
  differsUnvaried: boolean;
}

/** `meant` is a difference that the change seems to mean, and `moot` an input that tells nothing. */
export type Comparison = "same" | "meant" | "moot" | Difference;

interface Terms {
  counts?: Guise["counts"];
  /** Whether the varied call stands in an assertion about errors. */
  isAttempt?: boolean;
}

function resultsOf(outcome: Outcome | undefined): Map<string, ResultStep> {
  return new Map(outcome?.steps.flatMap((step) => ("text" in step ? [[visitOf(step), step]] : [])));
}

function returnsOf(outcome: Outcome | undefined): Map<string, ResultStep> {
  return new Map(outcome?.returns?.map((step) => [visitOf(step), step]));
}

const isSame = (one?: ResultStep, other?: ResultStep): boolean =>
  one?.text === other?.text || plainly(one?.text) === plainly(other?.text);

export function plainly(text: string | undefined): string | undefined {
  return text
    ?.replace(INCIDENTAL, "…")
    .replace(/\d+\.\d{11,}(e[-+]?\d+)?/g, (number) => String(Number(Number(number).toPrecision(DIGITS))));
}

function differingKeys(one: Outcome | undefined, other: Outcome | undefined): Set<string> {
  const [first, second] = [resultsOf(one), resultsOf(other)];
  const keys = [...first.keys(), ...second.keys()];
  return new Set(keys.filter((key) => !isSame(first.get(key), second.get(key))));
}

/** One test as it is written: twice on the head, and once on the base. */
export class Baseline {
  /** The results that vary from run to run. */
  private readonly unsteady: Set<string>;
  /** Those that the change alters. That is its intent, even where the intent is wrong. */
  private readonly altered: Set<string>;
  /** The same two for what calls return. */
  private readonly calls: Record<"unsteady" | "altered", Set<string>>;
  /** The results that the change alters. The base may not have come to one. */
  readonly newResults: { old?: string; own: string }[];
  /** Whether the test as it is tells the two sides apart, or could not be seen not to. */
  readonly showsChange: boolean;
  /** Whether it expects another result than the base gives, and not only one where the base has an error. */
  readonly showsOtherResult: boolean;
  /** Whether it expects an error that the base lacks. */
  readonly showsNewError: boolean;

  constructor(
    readonly recorded: Outcome,
    head: Outcome | undefined,
    private readonly base: Outcome | undefined,
  ) {
    this.unsteady = differingKeys(recorded, head ?? recorded);
    this.altered = new Set([...differingKeys(head ?? recorded, base)].filter((key) => !this.unsteady.has(key)));
    this.showsChange = this.altered.size > 0 || base?.end !== recorded.end;
    const old = resultsOf(base);
    this.newResults = [...resultsOf(recorded)].flatMap(([key, { text }]) =>
      this.altered.has(key) ? { old: old.get(key)?.text, own: text } : [],
    );
    const differingCalls = (other: Map<string, ResultStep>): Set<string> =>
      new Set([...returnsOf(recorded)].flatMap(([key, step]) => (isSame(step, other.get(key)) ? [] : key)));
    this.calls = { unsteady: differingCalls(returnsOf(head)), altered: differingCalls(returnsOf(base)) };
    const hasError = (base?.end === "crashed" || base?.end === "refused") && !ASSERTION.test(base.error ?? "");
    this.showsNewError = recorded.end === "returned" && MISSING_ERROR.test(base?.error ?? "");
    this.showsOtherResult =
      hasError || this.showsNewError ? [...this.altered].some((key) => old.has(key)) : this.showsChange;
  }

  compare(before: Outcome | undefined, after: Outcome | undefined, { counts, isAttempt }: Terms = {}): Comparison {
    if (!before || !after || !this.base || [before.end, after.end].includes("void")) return "moot";
    if (counts === "alike" && !this.isAsUnvaried(before)) return "moot";
    const comparison = this.compareRuns(before, after);
    // A test may go on to look into the error that it expects, and the run ends before that.
    if (comparison === "same" && isAttempt && after.end !== "returned") return "moot";
    return counts === "crash" && typeof comparison === "object" && comparison.kind !== "crash" ? "moot" : comparison;
  }

  /** Whether the base gave for an input what it gives for the test's own. */
  private isAsUnvaried(before: Outcome): boolean {
    const usual = new Map([...resultsOf(this.base), ...returnsOf(this.base)]);
    const own = [...resultsOf(before), ...returnsOf(before)].filter(([key]) => !this.unsteady.has(key));
    return before.end === "returned" && own.length > 0 && own.every(([key, step]) => isSame(step, usual.get(key)));
  }

  private compareRuns(before: Outcome, after: Outcome): Comparison {
    // The base has no probes, except in files that it lacks.
    if (before.reached.length > 0 || (after.end !== "hung" && before.original !== after.original)) return "moot";
    const [old, own] = [resultsOf(before), resultsOf(after)];
    const steady = [...new Set([...old.keys(), ...own.keys()])].filter((key) => !this.unsteady.has(key));
    const key = steady.find((each) => !isSame(old.get(each), own.get(each)));
    const differsUnvaried = steady.length === 0 ? this.showsChange : steady.some((each) => this.altered.has(each));
    const [was, is] = [before, after].map(({ returns }) =>
      returns?.find((each) => !this.calls.unsteady.has(visitOf(each))),
    );
    const isLookChanged = before.end === "returned" && (after.end !== "returned" || key !== undefined);
    const inLook = isLookChanged
      ? differenceOf(old.get(key ?? ""), own.get(key ?? ""), after, own.size < old.size)
      : undefined;
    // The test may look at only a part of what its call returns, or have no use for it and fail.
    const difference = inLook?.after ? inLook : (returnDifferenceOf(was, is, after) ?? inLook);
    const isAlteredCall = was !== undefined && difference?.after === is && this.calls.altered.has(visitOf(was));
    if (difference) return { ...difference, differsUnvaried: differsUnvaried || isAlteredCall };
    if (isLookChanged) return "meant";

    const isReturnSame = was !== undefined && isSame(was, is) && !NOTHING.test(was.text);
    if (before.end !== "returned") {
      const endsAlike = before.end === after.end && plainly(before.error) === plainly(after.error);
      if (!endsAlike && before.end === "refused" && after.end === "refused")
        return { kind: "message", error: after.error, oldError: before.error, differsUnvaried };
      return endsAlike && (before.end === "refused" || isReturnSame) ? "same" : "moot";
    }
    return (steady.length > 0 || isReturnSame) && !steady.some((each) => own.get(each)?.isOpaque) ? "same" : "moot";
  }
}

function returnDifferenceOf(
  before: ResultStep | undefined,
  after: ResultStep | undefined,
  { end, error, returns }: Outcome,
): Omit<Difference, "differsUnvaried"> | undefined {
  if (before && after) return isSame(before, after) ? undefined : { kind: "value", before, after };
  return before && returns?.length === 0 && end === "crashed" ? { kind: "crash", before, error } : undefined;
}

function differenceOf(
  before: ResultStep | undefined,
  after: ResultStep | undefined,
  { end, error }: Outcome,
  seesLess: boolean,
): Omit<Difference, "differsUnvaried"> | undefined {
  if (end === "hung") return { kind: "hang", before };
  if (end === "crashed") return { kind: "crash", before: after ? undefined : before, error };
  if (after?.site === ALTERED_INPUT) return before ? undefined : { kind: "altered", after };
  if (before === undefined || before.site === ALTERED_INPUT) return undefined;
  if (after) return { kind: "value", before, after };
  if (error) return { kind: end === "refused" ? "refusal" : "value", before, error };
  // Otherwise the run may only have been ended sooner, by other assertions.
  return seesLess ? { kind: "unreached", before } : undefined;
}

/** Whether a second try, which gives results at length, shows the same. */
export function isRepeatedBy(first: Difference, again: Comparison): again is Difference {
  const begins = (long: ResultStep | undefined, short: ResultStep | undefined): boolean => {
    const [start = "", whole = ""] = [
      plainly(short?.isCut ? short.text.slice(0, 200) : short?.text),
      plainly(long?.text),
    ];
    return long?.site === short?.site && (short?.isCut ? whole.startsWith(start.slice(0, 150)) : whole === start);
  };
  return (
    typeof again === "object" &&
    again.kind === first.kind &&
    begins(again.before, first.before) &&
    begins(again.after, first.after) &&
    plainly(again.error)?.slice(0, 100) === plainly(first.error)?.slice(0, 100)
  );
}
