import type { Report } from "../report.js";

export function renderJson(report: Report): string {
  // The same JSON value, but a runner would obey `##[` anywhere in a workflow's log.
  return `${JSON.stringify(report, undefined, 2).replaceAll("##[", "#\\u0023[")}\n`;
}
