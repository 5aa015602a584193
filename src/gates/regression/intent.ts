// Which differences the change seems to mean. Most are meant, so this decides whether the gate is worth reading.
import { keysIn, type Value } from "../../languages/inputs/value.js";
import type { Outcome } from "../../project/inputs/protocol.js";
import { blanksIn, hasNewBlank, hasUnfilledMessage } from "./blanks.js";
import type { Baseline, Difference } from "./compare.js";
import { originalOf, type Trial } from "./inputs/plan.js";
import { goesAgainst, hasLikeInput, hasLikeResult, type Proof, proofOf, textsIn } from "./proofs.js";
import { routineOf, type Spot } from "./spots.js";
import { tellingSpots } from "./suspects.js";

interface Evidence {
  baselines: readonly Baseline[];
  /** The spots of each test that is known to need the change, though it may not have been seen on both sides. */
  proofs: readonly ReadonlySet<number>[];
  /** The spots that run before any test. */
  atLoad: ReadonlySet<number>;
  /** The names that neither the old code nor the old tests hold. */
  newNames: ReadonlySet<string>;
  /** The words that the change writes as texts, and the old code does not. */
  newWords: ReadonlySet<string>;
  spots: ReadonlyMap<number, Spot>;
  /** Of the function that a site calls. */
  nameAt: (site: number) => string;
}

const endsAt = ({ spots }: Proof, ran: readonly Spot[]): boolean => [...spots].at(-1) === ran.at(-1)?.id;

export class Intent {
  /** The tests that need the change: all, and those that expect another result or a new error of the old interface. */
  private readonly proofs: Record<"all" | "ofResults" | "ofErrors", Proof[]>;
  /** The spots that run in tests whose results stay the same. */
  private readonly harmless: ReadonlySet<number>;
  private readonly usualBlanks: ReadonlySet<string>;

  constructor(private readonly evidence: Evidence) {
    const { baselines, proofs, spots, atLoad } = evidence;
    const proofsAmong = (isOne: (baseline: Baseline) => boolean): Proof[] =>
      baselines.filter(isOne).map((baseline) => proofOf(baseline, evidence.nameAt));
    const keyOf = (proof: Proof): string =>
      [...proof.spots]
        .filter((id) => spots.get(id)?.isWritten && !atLoad.has(id))
        .sort()
        .join();
    const seen = proofsAmong(({ showsChange }) => showsChange);
    // Where a test was seen on both sides, more is known of it than the `proof` gate tells.
    const seenKeys = new Set(seen.map(keyOf));
    const unseen = proofs.map((own) => ({ spots: own })).filter((proof) => !seenKeys.has(keyOf(proof)));
    this.proofs = {
      all: [...unseen, ...seen],
      ofResults: [...unseen, ...proofsAmong((each) => each.showsOtherResult && !this.usesNewName(each.recorded))],
      ofErrors: proofsAmong(({ showsNewError }) => showsNewError),
    };
    this.harmless = new Set(baselines.flatMap(({ showsChange, recorded }) => (showsChange ? [] : recorded.reached)));
    this.usualBlanks = new Set(
      baselines.flatMap(({ recorded }) =>
        recorded.steps.flatMap((step) => ("text" in step ? blanksIn(step.text) : [])),
      ),
    );
  }

  /** `ran` are the spots that the input ran. */
  means(difference: Difference, trial: Trial, ran: readonly Spot[]): boolean {
    const [{ kind, differsUnvaried }, { from, input }] = [difference, trial];
    const telling = tellingSpots(ran).filter(({ id }) => !this.evidence.atLoad.has(id));
    const doubtful = telling.filter(({ id, isWritten }) => isWritten && !this.harmless.has(id));
    const needed = doubtful.length > 0 ? doubtful : telling;
    const isProvenBy = (proofs: readonly Proof[], isApt: (proof: Proof) => boolean = () => true): boolean =>
      differsUnvaried || proofs.some((proof) => needed.every((spot) => this.runs(proof, spot)) && isApt(proof));
    if (kind === "hang") return differsUnvaried;
    if (kind === "message") return differsUnvaried || !hasUnfilledMessage(difference, [from.test.steps, input.value]);
    if (kind === "crash") return isProvenBy(this.proofs.ofErrors, (proof) => endsAt(proof, ran));
    const given = keysIn([[input.key ?? "", input.value ?? null]]);
    if (this.usesNewName(from.test) || given.some((key) => this.evidence.newNames.has(key))) return true;
    if (kind === "refusal") return ran.at(-1)?.refuses !== undefined || isProvenBy(this.proofs.all);
    // The error may have been caught, and turned into a result.
    if (ran.some(({ isWritten, refuses }) => isWritten && refuses === "always") || this.givesNewWord(trial))
      return true;
    if (hasNewBlank(difference, input.value, this.usualBlanks)) return false;
    // A test says nothing of a zone or a form that it does not use.
    if (trial.counts === "alike") return differsUnvaried;
    if (
      this.proofs.all.some(
        (proof) => telling.some((spot) => this.runs(proof, spot)) && hasLikeResult(proof, difference),
      )
    )
      return true;
    return isProvenBy(
      this.proofs.ofResults,
      (proof) => hasLikeInput(proof, trial) && !goesAgainst(proof, difference, from.call.name),
    );
  }

  /** All that read one constant count as one spot. */
  private runs({ spots }: Proof, spot: Spot): boolean {
    const isBeside = (other?: Spot): boolean => other !== undefined && routineOf(other) === routineOf(spot);
    return spots.has(spot.id) || (!spot.isWritten && [...spots].some((id) => isBeside(this.evidence.spots.get(id))));
  }

  /** A change that spells out a word means something by it. */
  private givesNewWord(trial: Trial): boolean {
    const wordsIn = (value?: Value): string[] => textsIn([value], " ").split(/\W+/);
    const old = wordsIn(originalOf(trial));
    return wordsIn(trial.input.value).some((word) => this.evidence.newWords.has(word) && !old.includes(word));
  }

  private usesNewName({ steps }: Outcome): boolean {
    const { newNames, nameAt } = this.evidence;
    const names = steps.flatMap((step) => ("args" in step ? [nameAt(step.site), ...keysIn(step.args)] : []));
    return names.some((name) => newNames.has(name));
  }
}
