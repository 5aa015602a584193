import type { Report } from "../report.js";
import { renderFeedback } from "./feedback.js";
import { renderJson } from "./json.js";
import { renderJunit } from "./junit.js";
import { renderMarkdown } from "./markdown.js";
import { renderText } from "./text.js";

export const FORMATS = {
  text: renderText,
  json: renderJson,
  markdown: (report) => renderMarkdown(report),
  junit: renderJunit,
  feedback: renderFeedback,
} satisfies Record<string, (report: Report, terminal: { color: boolean }) => string>;

export const FORMAT_NAMES = Object.keys(FORMATS) as (keyof typeof FORMATS)[];
