import { inconclusive, type Verdict } from "../../report/verdict.js";
import { lineText, type Spot } from "./judgement.js";

export function onPurpose(errorMessage: string): Verdict {
  return inconclusive("error-on-purpose", `It stops at an error that its own comment announces (${errorMessage}).`);
}

/** Whether a comment on or beside a top-level line says that the line raises an error. */
export function isAnnounced(errorName: string, spot: Spot | undefined): boolean {
  const trailing = /\S\s+(?:#|\/\/)([^"'`]*(?:\w+Error\b.*)?|[^#/]*\w)\W*$/.exec(lineText(spot))?.[1] ?? "";
  // A comment with code right below it is about that code.
  const beside = (/^\s*($|#|\/\/)/.test(lineText(spot, 2)) ? [-1, 1] : [-1]).map(
    (offset) => /^\s*(?:#|\/\/)(.*)/.exec(lineText(spot, offset))?.[1] ?? "",
  );
  const announces = (comment: string): boolean =>
    !/\b(no|not|never|without|if|unless|avoids?|fix\w*|prevents?)\b/i.test(comment.split(":", 1).join()) &&
    ((errorName !== "Error" && comment.includes(errorName)) ||
      /^\W*(throws|raises|(uncaught )?error(:|!|$))|\b(this|will|should|would) (line )?(will )?(throw|raise|fail)/i.test(
        comment,
      ));
  return [trailing, ...beside].some(announces);
}
