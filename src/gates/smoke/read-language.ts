// What reading shows of one language of one codebase, and which projects are then to be run.
import { posix } from "node:path";
import type { Codebase } from "../../change/change.js";
import type { SyntaxFault } from "../../languages/language.js";
import { LANGUAGES } from "../../languages/languages.js";
import type { Ecosystem } from "../../project/ecosystems/ecosystem.js";
import { skipped } from "../../report/verdict.js";
import { memoize, once } from "../../support/memoize.js";
import type { GateContext } from "../gate.js";
import type { Note } from "../note.js";
import { type ChangedCode, readChangedCode, textOf } from "./changed-code.js";
import { faultProblem, type Findings } from "./check-modules.js";
import { wantedVersion } from "./installed.js";
import { lostImports } from "./lost-modules.js";
import { type DeclaredFor, newPackageImports, shadowProblems } from "./packages.js";
import type { Problems } from "./problems.js";
import { purposeOf } from "../../change/purpose.js";
import { resolveNames } from "./resolve.js";
import { stubProblems } from "./stubs.js";
import { isTemplate, mayBeBrokenOnPurpose } from "./syntax-problem.js";
import { type TouchedProject, TouchedProjects } from "./touched-projects.js";

export interface LanguageReading {
  touched: TouchedProject[];
  code: () => Promise<ChangedCode>;
  findings?: Findings;
  /** About no one project. */
  notes: Note[];
  /** The changed files that parse. */
  parsed: string[];
}

type SmokeEcosystem = Ecosystem & Required<Pick<Ecosystem, "runtime" | "smoke">>;

/** Whether reading the language's files can show anything about this change. */
async function isWorthReading({ files, head }: Codebase, { runtime, inputs }: SmokeEcosystem): Promise<boolean> {
  const isSource = (path: string): boolean => LANGUAGES.some((own) => own.runtime === runtime && own.files.test(path));
  if (files.some(({ path }) => isSource(path) || inputs.test(path))) return true;
  const mayBeImported = files.some(
    ({ status, path }) => status === "deleted" || status === "renamed" || /config[^/]*\.json$/.test(path),
  );
  return mayBeImported && (await head.list()).some(isSource);
}

export async function readLanguage(
  codebase: Codebase,
  ecosystem: SmokeEcosystem,
  problems: Problems,
  context: GateContext,
): Promise<LanguageReading> {
  const [projects, runner] = await Promise.all([context.projects(), ecosystem.smoke()]);
  const touched = new TouchedProjects(codebase, ecosystem.runtime, runner, projects);
  const code = once(() => readChangedCode(codebase, ecosystem.runtime, context));
  const read = (await isWorthReading(codebase, ecosystem))
    ? await readFiles(await code(), ecosystem, touched, problems)
    : undefined;

  // Any file of a project may be one that its build or its server reads.
  for (const { path } of codebase.files) {
    const isInput = ["shipped", "script"].includes(purposeOf(path)) || /(^|\/)templates\//.test(path);
    if (isInput && !/^\.[^/]*\//.test(path)) await touched.addIfGoverned(path);
  }
  return { touched: touched.all(), code, notes: [], parsed: [], ...read };
}

/** Why a file that does not parse is no fault of the change, if it is none. */
function excuseOf(path: string, version: string | undefined, code: ChangedCode): string | undefined {
  const before = code.base && code.basePathOf(path);
  if (before !== undefined && code.base?.reading.syntaxFault(before, version))
    return "it does not parse on the base either";
  if (isTemplate(path, textOf(code.head, path), (filled) => code.parsesAs(path, filled))) return "it is a template";
  return before === undefined && mayBeBrokenOnPurpose(path) ? "it does not parse, perhaps on purpose" : undefined;
}

async function readFiles(
  code: ChangedCode,
  { inputs }: SmokeEcosystem,
  touched: TouchedProjects,
  problems: Problems,
): Promise<{ findings: Findings; notes: Note[]; parsed: string[] }> {
  const { codebase, head } = code;
  const [faults, excused] = [new Map<string, SyntaxFault>(), new Map<string, string>()];
  for (const path of code.paths) {
    const version = purposeOf(path) === "example" ? undefined : wantedVersion((await touched.add(path)).plan);
    const fault = head.reading.syntaxFault(path, version);
    const excuse = fault && excuseOf(path, version, code);
    if (excuse) excused.set(path, excuse);
    else if (fault) faults.set(path, fault);
  }
  const broken = new Set([...faults.keys(), ...excused.keys()]);
  const parsed = code.paths.filter((path) => !broken.has(path));
  const { files } = await touched.projects.detectorOf(codebase.head);
  const resolved = await resolveNames(code, broken, files);

  const declaredIn = memoize((side: "head" | "base") =>
    memoize(async (folder: string) =>
      touched.runner.declared((await touched.projects.detectorOf(codebase[side] ?? codebase.head)).files, folder),
    ),
  );
  const declaredFor: DeclaredFor = (side, path) => declaredIn(side)(posix.dirname(path));
  const manifests = codebase.files.map(({ path }) => path).filter((path) => inputs.test(path));
  const imports = [
    ...(await lostImports(code, files)),
    ...(await newPackageImports({ ...code, paths: parsed }, manifests, declaredFor)),
  ];
  const findings = { code, faults, excused, imports, granted: resolved.granted, declaredFor, problems };

  problems.add(
    ...resolved.problems,
    ...stubProblems({ ...code, paths: parsed }),
    ...(await shadowProblems(code, declaredFor)),
  );
  for (const [path, fault] of faults)
    if (purposeOf(path) === "example") problems.add(faultProblem(path, fault, findings));
  // A run can confirm what reading found in a file that the change leaves alone.
  for (const file of [...resolved.problems.map(({ at }) => at.file), ...imports.map((own) => own.file)])
    if (purposeOf(file) !== "example") await touched.add(file);

  const unread = [
    ...code.unread.map((file) => ({ file, why: "it is longer than 1 MiB, or is not text" })),
    ...[...excused].map(([file, why]) => ({ file, why })),
  ].map(({ file, why }): Note => ({
    name: "file",
    at: { file },
    result: skipped("not-read", `This file was not checked: ${why}.`),
  }));
  return { findings, notes: [...resolved.notes, ...unread], parsed };
}
