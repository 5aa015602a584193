import { createHash } from "node:crypto";
import { type Report, warningsOf } from "../report/report.js";
import type { PullRequestApi } from "./api.js";
import type { CommentMode } from "./inputs.js";

/** Hashed, so that no key can end the HTML comment. */
export function markerOf(key: string): string {
  return `<!-- runproof:${createHash("sha256").update(key).digest("hex").slice(0, 16)} -->`;
}

/** An earlier comment is updated either way, or it would go on showing an old verdict. */
export function deservesNewComment(report: Report, mode: CommentMode): boolean {
  return mode === "always" || report.status !== "skipped" || warningsOf(report).length > 0;
}

/** Lists the comments each time, so it is safe to repeat after a request whose outcome is unknown. */
export async function upsertComment(
  api: PullRequestApi,
  marker: string,
  markdown: string,
  mayCreate: boolean,
): Promise<void> {
  const marked = (await api.comments()).filter(({ body }) => body.startsWith(marker));
  // Anyone can post the marker.
  const login = marked.length > 0 ? await api.ownLogin() : "";
  const own = marked.find(({ author }) => author === login || author === `${login}[bot]`);
  const body = `${marker}\n${markdown}`;
  if (own) await api.updateComment(own.id, body);
  else if (mayCreate) await api.createComment(body);
}
