import { matcherOf } from "../support/globs.js";
import { once } from "../support/memoize.js";
import type { Change, Comparison, Subject } from "./change.js";
import { descriptionOf, readDocuments } from "./documents.js";
import { readEditedFiles } from "./edited-files.js";
import { type PathContext, readPaths } from "./paths.js";
import { type ResponseRecord, validateRecord } from "./records.js";
import { subjectOf } from "./responses.js";

export interface Sources extends Omit<PathContext, "isExcluded"> {
  paths: readonly string[];
  responses: readonly ResponseRecord[];
  comparison?: Comparison;
  description?: string;
  exclude: readonly string[];
  /** For whatever does not name its own. */
  agent?: string;
}

/** Reads everything before anything runs, so that bad input is refused at once. */
export async function readChange(sources: Sources): Promise<Change> {
  const isExcluded = matcherOf(sources.exclude);
  const { comparison } = sources;
  const given = await readPaths(sources.paths, { ...sources, isExcluded });
  const compared = comparison ? [{ ...comparison, folder: comparison.root, prefix: "" }] : [];
  const codebases = [...compared, ...given.folders].map((codebase) => ({
    ...codebase,
    files: codebase.files.filter(({ path }) => !isExcluded(codebase.prefix + path)),
    excluded: codebase.files.filter(({ path }) => isExcluded(codebase.prefix + path)),
  }));
  const subjects = [
    ...(sources.description === undefined ? [] : [descriptionOf(sources.description)]),
    ...(await Promise.all(codebases.map(readDocuments))).flat(),
    ...given.subjects,
    ...sources.responses.map((record, index) =>
      subjectOf({ record: validateRecord(record, `responses[${index}]`) }, `response-${index + 1}`),
    ),
  ];
  return {
    codebases,
    editedFiles: once(async () => (await Promise.all(codebases.map(readEditedFiles))).flat()),
    agent: sources.agent,
    subjects: withUniqueIds(subjects).map((subject) => ({ ...subject, agent: subject.agent ?? sources.agent })),
  };
}

/** Several samples for one problem often share an id, and each is judged on its own. */
function withUniqueIds(subjects: readonly Subject[]): Subject[] {
  const given = new Set(subjects.map(({ id }) => id));
  const counts = new Map<string, number>();
  return subjects.map((subject) => {
    let count = (counts.get(subject.id) ?? 0) + 1;
    while (count > 1 && given.has(`${subject.id}#${count}`)) count += 1;
    counts.set(subject.id, count);
    return count === 1 ? subject : { ...subject, id: `${subject.id}#${count}` };
  });
}
