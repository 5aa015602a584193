import type { Subject } from "../../change/change.js";
import { isShownToFail, onPurpose } from "../shared/blocks/announced.js";
import type { UnitResult, Unit, UnitWarning } from "../shared/blocks/unit.js";
import { surroundingsOf } from "../shared/blocks/surroundings.js";
import { outputWarnings } from "./compare-output.js";
import { asSkeleton } from "./placeholders.js";

/** What a run has shown, in the light of what the text says about the block. */
export function readWithText(
  result: UnitResult,
  unit: Unit,
  units: readonly Unit[],
  subject: Subject,
): UnitResult & { warnings?: UnitWarning[] } {
  const { verdict, thrown, unparsed } = result;
  if (unit.role !== "block") return result;
  const around = surroundingsOf(subject, unit.block);
  if (verdict.status === "passed") {
    return (!subject.tests && asSkeleton(unit, units)) || { ...result, warnings: outputWarnings(unit, around, result) };
  }
  const error = unparsed ? "SyntaxError" : thrown;
  const isMeant = verdict.status === "failed" && !subject.tests && error !== undefined && isShownToFail(error, around);
  return isMeant ? { ...result, verdict: onPurpose(verdict.message) } : result;
}
