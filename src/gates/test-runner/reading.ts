import type { Subject } from "../../change/change.js";
import { isShownToFail, onPurpose } from "../shared/blocks/announced.js";
import type { Judgement, Unit, UnitWarning } from "../shared/blocks/judgement.js";
import { surroundingsOf } from "../shared/blocks/surroundings.js";
import { outputWarnings } from "./compare-output.js";
import { asSkeleton } from "./placeholders.js";

/** What a run has shown, in the light of what the text says about the block. */
export function readWithText(
  judgement: Judgement,
  unit: Unit,
  units: readonly Unit[],
  subject: Subject,
): Judgement & { warnings?: UnitWarning[] } {
  const { verdict, thrown, unparsed } = judgement;
  if (unit.role !== "block") return judgement;
  const around = surroundingsOf(subject, unit.block);
  if (verdict.status === "passed") {
    return (
      (!subject.tests && asSkeleton(unit, units)) || { ...judgement, warnings: outputWarnings(unit, around, judgement) }
    );
  }
  const error = unparsed ? "SyntaxError" : thrown;
  const isMeant = verdict.status === "failed" && !subject.tests && error !== undefined && isShownToFail(error, around);
  return isMeant ? { ...judgement, verdict: onPurpose(verdict.message) } : judgement;
}
