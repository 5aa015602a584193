import type { Report } from "../report.js";

/** The same JSON value, but a runner would obey `##[` anywhere in a workflow's log. */
export function withoutJsonCommands(json: string): string {
  return json.replace(/#(?=\p{Cf}*#\p{Cf}*\[)/gu, "\\u0023");
}

export function renderJson(report: Report): string {
  return `${withoutJsonCommands(JSON.stringify(report, undefined, 2))}\n`;
}
