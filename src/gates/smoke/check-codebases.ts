import { posix } from "node:path";
import { CHANGE_ID, type Codebase } from "../../change/change.js";
import { purposeOf } from "../../change/purpose.js";
import { isOtherLanguage } from "../../languages/languages.js";
import { hasSyntax } from "../../languages/syntaxes.js";
import { folderPath } from "../../project/files.js";
import { checksOf } from "../../report/report.js";
import { passed, skipped } from "../../report/verdict.js";
import { checkIds } from "../../support/unique-ids.js";
import { plural } from "../../support/words.js";
import { type GateContext, type GateOutput, joinOutputs } from "../gate.js";
import { type Note, outputOf } from "../note.js";
import { checkCompiled, type CompiledResult } from "./check-compiled.js";
import { checkProject, type ProjectResult } from "./check-project.js";
import { triedFiles, unloadedScripts } from "./tried-files.js";
import type { Problems } from "./problems.js";
import { readCodebase } from "./read-codebase.js";
import { sentenceOf } from "./sentence.js";

const NAME = "smoke";
const MAX_PROBLEMS = 100;

export async function checkCodebases(codebases: readonly Codebase[], context: GateContext): Promise<GateOutput> {
  const nextId = checkIds(NAME);
  const outputs: GateOutput[] = [];
  for (const [done, codebase] of codebases.entries()) {
    context.onProgress({ gate: NAME, done, total: codebases.length });
    outputs.push(await checkCodebase(codebase, nextId, context));
  }
  // One folder's result is no headline for a batch.
  return { ...joinOutputs(outputs), sentences: outputs.length === 1 ? outputs[0]?.sentences : undefined };
}

async function checkCodebase(
  codebase: Codebase,
  nextId: (subject: string) => string,
  context: GateContext,
): Promise<GateOutput> {
  const { problems, data, languages } = await readCodebase(codebase, context);
  const results: ProjectResult[] = [];
  for (const { touched, code, findings } of languages)
    for (const project of touched) results.push(await checkProject(project, { code, findings, problems }, context));
  const compiled = await checkCompiled(codebase, problems, context);
  const builds = withoutRepeats(
    compiled.flatMap(({ notes: own }) => own),
    codebase,
    context,
  );

  const loaded = new Set(results.flatMap(({ loads }) => [...loads.keys()]));
  const onlyRead = languages
    .flatMap(({ parsed }) => parsed)
    .filter((path) => !loaded.has(path) && !problems.failsIn(path));
  const parsed = onlyRead.length + data.parsed;
  const read: Note[] =
    parsed > 0
      ? [
          {
            name: "syntax",
            result: passed(
              `${plural(parsed, "file")} ${parsed === 1 ? "parses, and was" : "parse, and were"} only read.`,
            ),
          },
        ]
      : [];
  const notes = [
    ...withoutRepeats(worstOf(problems), codebase, context),
    ...withoutRepeats(
      results.flatMap((result) => notesOf(result, problems)),
      codebase,
      context,
    ),
    ...languages.flatMap((language) => language.notes),
    ...builds,
    ...otherLanguages(codebase, new Set(compiled.flatMap(({ paths }) => paths))),
    ...ignoredSources(codebase),
    ...read,
  ];
  const subjects = await subjectsOf(codebase, results, compiled, context);
  const output = await outputOf(notes, codebase, ({ at }) => {
    const subject = subjects(at?.file);
    return { id: nextId(subject), subject };
  });
  const last = output.checks.at(-1);
  if (last && read.length > 0) last.ranNoCode = true;

  const unparsed = problems.all.filter(
    ({ name, at, result }) =>
      name === "syntax" && result.status === "failed" && !data.problems.some((own) => own.at === at),
  );
  const named = (paths: string[]): string[] => paths.map((path) => codebase.prefix + path);
  const scripts = named(unloadedScripts(results));
  return {
    ...output,
    sentences: {
      builds: sentenceOf(results, builds, unparsed.length, codebase.base !== undefined),
      noTests: (await anyHasTests(codebase, context)) ? undefined : "No tests.",
    },
    filesRun: { tried: named(triedFiles(codebase, results, compiled)), changed: scripts, unloaded: scripts },
  };
}

/** Failures go first, so that the limit drops warnings. */
function worstOf({ all }: Problems): Note[] {
  if (all.length <= MAX_PROBLEMS) return all;
  const sorted = ["failed", "warning"].flatMap((status) => all.filter(({ result }) => result.status === status));
  const message = `${plural(all.length - MAX_PROBLEMS, "more finding")} had no room. Mend these to see the rest.`;
  return [...sorted.slice(0, MAX_PROBLEMS), { name: "more findings", result: skipped("not-read", message) }];
}

function ignoredSources({ files }: Codebase): Note[] {
  const paths = files
    .filter(({ path, status }) => status !== "deleted" && purposeOf(path) === "ignored")
    .flatMap(({ path }) => (hasSyntax(path) ? path : []));
  const message = `Fixtures, and vendored and generated code, are not checked. That leaves out ${plural(paths.length, "file")}, such as ${paths[0] ?? ""}.`;
  return paths.length > 0 ? [{ name: "other files", result: skipped("not-read", message) }] : [];
}

function notesOf({ modules, loads, application, obstacle }: ProjectResult, problems: Problems): Note[] {
  const own = modules.flatMap((file): Note | [] => {
    const result =
      loads.get(file) ??
      (obstacle
        ? undefined
        : skipped("already-reported", "This file was not loaded: it imports a file whose fault is reported."));
    return result && !problems.failsIn(file) ? { name: "load", at: { file }, result } : [];
  });
  return [...own, ...application, ...(obstacle ? [obstacle] : [])];
}

/** What an earlier gate has failed on the same line is said once. */
function withoutRepeats(notes: readonly Note[], { prefix }: Codebase, { earlier }: GateContext): Note[] {
  const failures = [...earlier.values()].flatMap((gate) =>
    checksOf({ gates: [gate] }).flatMap((check) => (check.status === "failed" ? { ...check, gate: gate.gate } : [])),
  );
  return notes.map((note) => {
    const { name, at, result } = note;
    const isFinding = result.status === "failed" || result.status === "warning";
    const isSame = (other: (typeof failures)[number]): boolean =>
      other.file === prefix + (at?.file ?? "") &&
      // Two parsers can stop at different lines, and the compiler lists a file's further errors in its message.
      (other.line === at?.line ||
        other.reason === "type-error" ||
        (isFinding && result.reason === "syntax-error" && other.reason !== "secret" && other.reason !== "rule"));
    const first = isFinding && result.reason !== "stub" ? failures.find(isSame) : undefined;
    return first
      ? { name, at, result: skipped("already-reported", `The ${first.gate} gate reports this fault.`) }
      : note;
  });
}

function otherLanguages({ files }: Codebase, built: ReadonlySet<string>): Note[] {
  const extensions = files
    .filter(({ path, status }) => status !== "deleted" && purposeOf(path) === "shipped" && !built.has(path))
    .map(({ path }) => posix.extname(path))
    .filter((extension) => isOtherLanguage(extension.slice(1)) || /^\.(vue|svelte|astro)$/.test(extension));
  const message = `JavaScript, TypeScript and Python files are loaded, and Go, Rust and Java projects are built. That leaves out ${plural(extensions.length, "file")}: ${[...new Set(extensions)].join(", ")}.`;
  return extensions.length > 0 ? [{ name: "other languages", result: skipped("unsupported-language", message) }] : [];
}

/** The subjects that `project-tests` has: a project, or in a folder without a manifest, a module. */
async function subjectsOf(
  codebase: Codebase,
  results: readonly ProjectResult[],
  compiled: readonly CompiledResult[],
  context: GateContext,
): Promise<(file?: string) => string> {
  const known = codebase.base ? [] : await (await context.projects()).touchedBy(codebase);
  const top = codebase.base
    ? CHANGE_ID
    : (known.find(({ module }) => !module)?.id ?? folderPath(codebase.prefix || "."));
  return (file) =>
    known.find(({ module }) => module && module.file === file)?.id ??
    results.find(
      ({ touched: { paths }, application }) =>
        file !== undefined && (paths.includes(file) || application.some(({ at }) => at?.file === file)),
    )?.touched.project.id ??
    compiled.find(({ paths }) => paths.includes(file ?? ""))?.project.id ??
    top;
}

async function anyHasTests(codebase: Codebase, context: GateContext): Promise<boolean> {
  const projects = await (await context.projects()).touchedBy(codebase);
  const plans = await Promise.all(projects.map(({ planOn }) => planOn(codebase.head)));
  return plans.some((plan) => plan?.test !== undefined);
}
