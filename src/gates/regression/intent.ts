// Which differences the change seems to mean. Most are meant, so this decides whether the gate is worth reading.
import type { Member, Value } from "../../languages/inputs/value.js";
import type { Outcome } from "../../project/inputs/protocol.js";
import type { Baseline, Difference } from "./compare.js";
import type { Trial } from "./inputs/plan.js";
import type { Spot } from "./spots.js";
import { tellingSpots } from "./suspects.js";

/** What a missing value turns into. */
const BLANKS = /\b(undefined|null|None|NaN|nan)\b|\[object Object\]/g;

/** A yes, a no, or that there is no result. */
const ANSWER = /^(true|false|null|undefined|True|False|None)$/;

/** The ids of the spots that a test which needs the change runs, in the order in which each first ran. */
type Proof = ReadonlySet<number>;

interface Evidence {
  baselines: readonly Baseline[];
  /** Those that the `proof` gate found. */
  proofs: readonly Proof[];
  /** The spots that run before any test. */
  atLoad: ReadonlySet<number>;
  /** The names that neither the old code nor the old tests hold. */
  newNames: ReadonlySet<string>;
  spots: ReadonlyMap<number, Spot>;
  /** Of the function that a site calls. */
  nameAt: (site: number) => string;
}

const blanksIn = (text = ""): string[] => text.match(BLANKS) ?? [];

const endsAt = (proof: Proof, ran: readonly Spot[]): boolean => [...proof].at(-1) === ran.at(-1)?.id;

function keysIn(members: readonly Member[]): string[] {
  const within = (value: Value): string[] => {
    if (typeof value !== "object" || value === null) return [];
    return "members" in value ? keysIn(value.members) : "items" in value ? value.items.flatMap(within) : [];
  };
  return members.flatMap(([key, value]) => [key, ...within(value)]);
}

export class Intent {
  /** The tests that need the change: all, and those that expect another result or a new error of the old interface. */
  private readonly proofs: Record<"all" | "ofResults" | "ofErrors", Proof[]>;
  private readonly newResults = new Map<Proof, readonly string[]>();
  private readonly usualBlanks: ReadonlySet<string>;

  constructor(private readonly evidence: Evidence) {
    const { baselines, proofs, spots, atLoad } = evidence;
    const proofsAmong = (isOne: (baseline: Baseline) => boolean): Proof[] =>
      baselines.filter(isOne).map(({ recorded, newResults }) => {
        const proof = new Set(recorded.reached);
        this.newResults.set(proof, newResults);
        return proof;
      });
    const keyOf = (proof: Proof): string =>
      [...proof]
        .filter((id) => spots.get(id)?.isWritten && !atLoad.has(id))
        .sort()
        .join();
    const seen = proofsAmong(({ showsChange }) => showsChange);
    // Where a test was seen on both sides, more is known of it than the `proof` gate tells.
    const seenKeys = new Set(seen.map(keyOf));
    const unseen = proofs.filter((proof) => !seenKeys.has(keyOf(proof)));
    this.proofs = {
      all: [...unseen, ...seen],
      ofResults: [...unseen, ...proofsAmong((each) => each.showsOtherResult && !this.usesNewName(each.recorded))],
      ofErrors: proofsAmong(({ showsNewError }) => showsNewError),
    };
    this.usualBlanks = new Set(
      baselines.flatMap(({ recorded }) =>
        recorded.steps.flatMap((step) => ("text" in step ? blanksIn(step.text) : [])),
      ),
    );
  }

  /** `ran` are the spots that the input ran. */
  means(difference: Difference, { from, input }: Trial, ran: readonly Spot[]): boolean {
    const { kind, differsUnvaried } = difference;
    const telling = tellingSpots(ran).filter(({ id }) => !this.evidence.atLoad.has(id));
    const isProvenBy = (proofs: readonly Proof[]): boolean =>
      differsUnvaried || proofs.some((proof) => telling.every(({ id }) => proof.has(id)));
    if (kind === "hang") return differsUnvaried;
    if (kind === "crash") return isProvenBy(this.proofs.ofErrors.filter((proof) => endsAt(proof, ran)));
    const given = keysIn([[input.key, input.value ?? null]]);
    if (this.usesNewName(from.test) || given.some((key) => this.evidence.newNames.has(key))) return true;
    if (kind === "refusal") return ran.at(-1)?.mayRefuse === true || isProvenBy(this.proofs.all);
    if (this.isBlank(difference, input.value)) return false;
    return isProvenBy(this.proofs.ofResults.filter((proof) => this.mayExplain(proof, difference)));
  }

  /** A test that the change accepts more does not explain why it now accepts less, or the other way round. */
  private mayExplain(proof: Proof, { after }: Difference): boolean {
    const results = this.newResults.get(proof) ?? [];
    return !ANSWER.test(after?.text ?? "") || results.length === 0 || results.includes(after?.text ?? "");
  }

  private usesNewName({ steps }: Outcome): boolean {
    const { newNames, nameAt } = this.evidence;
    const names = steps.flatMap((step) => ("args" in step ? [nameAt(step.site), ...keysIn(step.args)] : []));
    return names.some((name) => newNames.has(name));
  }

  /** No change means an `undefined` or a `None` that no test ever sees. */
  private isBlank({ kind, before, after }: Difference, given: Value | undefined): boolean {
    const known = [...this.usualBlanks, ...blanksIn(before?.text), ...blanksIn(JSON.stringify(given))];
    return kind === "value" && given !== null && blanksIn(after?.text).some((blank) => !known.includes(blank));
  }
}
