import type { Check, Finding, Report } from "../report.js";
import { withoutJsonCommands } from "./json.js";

export interface SubjectResult extends Pick<Report, "status"> {
  id: string;
  checks: (Check & { gate: string })[];
  warnings: (Finding & { gate: string })[];
}

export function resultsBySubject({ subjects, gates }: Pick<Report, "subjects" | "gates">): SubjectResult[] {
  const results = new Map(
    subjects.map(({ id, status }): [string, SubjectResult] => [id, { id, status, checks: [], warnings: [] }]),
  );
  for (const { gate, checks, warnings } of gates) {
    for (const check of checks) results.get(check.subject)?.checks.push({ gate, ...check });
    for (const warning of warnings) results.get(warning.subject)?.warnings.push({ gate, ...warning });
  }
  return [...results.values()];
}

/**
 * A record's own keys stay as they are, down to the digits of a long number. All of ours are under `runproof`, and
 * `id` and `status` are at the top too, unless the record has its own.
 */
export function renderLine(result: SubjectResult, recordJson = "{}"): string {
  const record = JSON.parse(recordJson) as Record<string, unknown>;
  let own = recordJson.trim().replace(/\s*[\r\n]\s*/g, "");
  // The line of an earlier run must not keep that run's verdict.
  if ("runproof" in record) {
    if (record.status === (Object(record.runproof) as Partial<SubjectResult>).status) delete record.status;
    delete record.runproof;
    own = JSON.stringify(record);
  }
  const first = { id: "id" in record ? undefined : result.id, status: "status" in record ? undefined : result.status };
  const members = [JSON.stringify(first), own, JSON.stringify({ runproof: result })].map((json) =>
    json.slice(1, -1).trim(),
  );
  return withoutJsonCommands(`{${members.filter(Boolean).join()}}\n`);
}

export function renderJsonLines(report: Report): string {
  return resultsBySubject(report)
    .map((result) => renderLine(result))
    .join("");
}
