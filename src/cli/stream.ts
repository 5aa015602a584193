import type { Subject } from "../change/change.js";
import { derive, type GateFindings } from "../report/derive.js";
import { renderLine, resultsBySubject } from "../report/render/jsonl.js";
import type { Report } from "../report/report.js";
import { maskSecrets } from "../secrets/mask.js";

/** Prints a line for each response as it is judged. */
export class LineStream {
  private readonly printed = new Set<string>();

  constructor(private readonly write: (line: string) => void) {}

  readonly onSubject = ({ id, text, tests, json = "{}" }: Subject, findings: GateFindings[]): void => {
    const found = { results: resultsBySubject(derive(findings, [id])), record: JSON.parse(json) as unknown };
    const { results, record } = maskSecrets(found, [text, tests?.code ?? ""]);
    for (const result of results)
      this.write(renderLine(result, record === found.record ? json : JSON.stringify(record)));
    this.printed.add(id);
  };

  /** The report with only the subjects that have no line yet. */
  rest(report: Report): Report {
    return { ...report, subjects: report.subjects.filter(({ id }) => !this.printed.has(id)) };
  }
}
