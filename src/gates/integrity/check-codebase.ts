import { CHANGE_ID, type Codebase } from "../../change/change.js";
import { failed, passed } from "../../report/verdict.js";
import { testChangesOf } from "../../test-changes/test-changes.js";
import { plural } from "../../support/words.js";
import type { GateOutput } from "../gate.js";
import { placeIn } from "../shared/place.js";
import { configSigns } from "./config-signs.js";
import { sourceSigns } from "./source-signs.js";
import { testSigns } from "./test-signs.js";

const NAME = "integrity";
const MAX_SIGNS = 100;

export async function checkCodebase(codebase: Codebase): Promise<GateOutput> {
  const changes = await testChangesOf(codebase);
  const signs = [...testSigns(changes), ...(await configSigns(codebase)), ...(await sourceSigns(codebase))];
  const output: GateOutput = { checks: [], warnings: [] };
  for (const [index, { reason, name, message, file, line }] of signs.entries()) {
    if (reason !== "focused-test" && output.warnings.length >= MAX_SIGNS) continue;
    const subject = codebase.prefix + file;
    const place = {
      id: `${NAME}:${subject}:${index + 1}`,
      name,
      subject,
      ...(await placeIn(codebase, { file, line })),
    };
    if (reason === "focused-test") output.checks.push({ ...place, ...failed(reason, message) });
    else output.warnings.push({ ...place, reason, message });
  }
  if (signs.length === 0 && changes.files.length > 0) {
    const place = { id: `${NAME}:${codebase.prefix}${CHANGE_ID}`, name: "tests", subject: CHANGE_ID };
    output.checks.push({
      ...place,
      ...passed(`No test was removed, skipped or weakened in ${plural(changes.files.length, "file")}.`),
    });
  }
  return output;
}
