import { plural } from "../support/words.js";
import type { Annotation } from "./annotations.js";
import type { CheckAnnotation, RepositoryApi } from "./api.js";
import { withRetries } from "./retries.js";

const PER_REQUEST = 50;
/** A job's token may make 1,000 requests an hour, and a page with more would hardly load. */
const MAX_ANNOTATIONS = 1000;

/** Shows the annotations that the step has no room for. It is neutral: the step's own result is the verdict. */
export async function postCheckRun(
  api: RepositoryApi,
  { name, sha }: { name: string; sha: string },
  left: readonly Annotation[],
  signal: AbortSignal,
): Promise<void> {
  const all = left.flatMap(({ file, startLine: line = 1, level, title, message }): CheckAnnotation[] =>
    file === undefined
      ? []
      : [
          {
            path: file,
            start_line: line,
            end_line: line,
            annotation_level: level === "error" ? "failure" : level,
            title,
            message: message || title,
          },
        ],
  );
  const shown = all.slice(0, MAX_ANNOTATIONS);
  const rest = all.length > shown.length ? ` Another ${all.length - shown.length} are only in the report.` : "";
  const text = {
    title: plural(shown.length, "more annotation"),
    summary: `The Runproof step could not show these here. It has the verdict.${rest}`,
  };
  let id: number | undefined;
  for (let start = 0; start < shown.length; start += PER_REQUEST) {
    const [output, known] = [{ ...text, annotations: shown.slice(start, start + PER_REQUEST) }, id];
    if (known === undefined) id = await withRetries(() => api.createCheckRun(name, sha, output), signal);
    else await withRetries(() => api.addToCheckRun(known, output), signal);
  }
}
