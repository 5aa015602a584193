// The steps for one project's modules that need its sandbox. They share one visit to it.
import { roleOf } from "../../change/roles.js";
import type { SyntaxFault } from "../../languages/language.js";
import { type Loaded, loadModules } from "../../project/smoke/load.js";
import type { LoadRequest } from "../../project/smoke/load-protocol.js";
import { failed } from "../../report/verdict.js";
import { warning } from "../note.js";
import { type ChangedCode, textOf } from "./changed-code.js";
import { type Installed, isOlder, wantedVersion } from "./installed.js";
import { loadVerdicts, type LoadVerdicts } from "./load.js";
import { notLoaded } from "./load-error.js";
import { type DeclaredFor, isDeclaredOutright, type PackageImport, packageProblems } from "./packages.js";
import type { Problem, Problems } from "./problems.js";
import type { TouchedProject } from "./touched-projects.js";
import { purposeOf } from "../../change/purpose.js";
import { syntaxProblem } from "./syntax-problem.js";

/** What reading has found in one language. */
export interface Findings {
  code: ChangedCode;
  /** The faults that the change brings to files, as our own parser sees them. */
  faults: ReadonlyMap<string, SyntaxFault>;
  /** The files that do not parse and are no fault of the change, each with the reason. */
  excused: ReadonlyMap<string, string>;
  imports: readonly PackageImport[];
  granted: ReadonlySet<string>;
  declaredFor: DeclaredFor;
  problems: Problems;
}

export function isLoadable(path: string, { code, faults, excused }: Findings): boolean {
  const isModule = ["shipped", "script"].includes(purposeOf(path)) && !code.reader.toolFiles.test(path);
  return (
    isModule &&
    code.head.snapshot.texts.has(path) &&
    code.reader.sources.test(path) &&
    !faults.has(path) &&
    !excused.has(path)
  );
}

export function faultProblem(path: string, fault: SyntaxFault, { code }: Findings): Problem {
  const isSure = purposeOf(path) !== "example" || roleOf(path) === "test" || code.basePathOf(path) !== undefined;
  return syntaxProblem(path, textOf(code.head, path), fault, isSure);
}

/** The imports whose package only the sandbox can tell, or whose names it can look up. */
export async function openImports(
  { paths, runner }: TouchedProject,
  { imports, declaredFor }: Findings,
): Promise<{ traced: string[]; probed: PackageImport[] }> {
  const own = imports.filter(({ file }) => paths.includes(file));
  const traced = new Set<string>();
  for (const { file, package: name } of runner.needsInventory ? own : []) {
    const declared = await declaredFor("head", file);
    if (!declared || !isDeclaredOutright(name, declared)) traced.add(name);
  }
  return {
    traced: [...traced],
    probed: own.filter(({ names, file }) => names.length > 0 && purposeOf(file) !== "test"),
  };
}

export async function checkModules(
  touched: TouchedProject,
  findings: Findings,
  head: Installed,
  base: () => Promise<Installed | undefined>,
): Promise<LoadVerdicts> {
  const { paths, runner, plan } = touched;
  const { code, faults, excused, problems } = findings;
  const loadable = paths.filter((path) => isLoadable(path, findings));
  const loading = code.head.reading.loading(loadable);
  const groups = loading.groups.map((group) => group.map((file): LoadRequest => ({ file })));
  const { traced, probed } = await openImports(touched, findings);
  const probes = new Map(
    probed
      .filter(({ file }) => loadable.includes(file) && !loading.compiled.has(file))
      .map((own) => [own, { file: own.file, specifier: own.specifier, names: own.names }]),
  );
  const parse = paths.filter((path) => code.paths.includes(path) && !excused.has(path));
  // The last group has already imported many of the packages.
  const batches = groups.map((requests, index) => ({
    requests: [...requests, ...(index === groups.length - 1 ? probes.values() : [])],
  }));
  const loaded = await loadModules(head, runner.loader, { parse, packages: traced, batches, details: loading.details });

  const isOldRuntime = loaded.version !== undefined && isOlder(loaded.version, wantedVersion(plan));
  for (const path of parse) {
    // The runtime decides, unless it is too old to know the project's syntax.
    const own = faults.get(path);
    const fault = !loaded.parsed.has(path) ? own : own || !isOldRuntime ? loaded.parsed.get(path) : undefined;
    if (fault) problems.add(faultProblem(path, isOldRuntime && own ? own : fault, findings));
  }
  const imports = findings.imports.filter(({ file }) => paths.includes(file));
  problems.add(...(await packageProblems(imports, { ...findings, runner, inventory: loaded.inventory })));
  if (loaded.version === undefined)
    return new Map(
      loadable.map((path) => [path, notLoaded("needs-program", `the sandbox cannot run it (${loaded.problem})`)]),
    );
  problems.add(...[...probes].flatMap(([own, request]) => lackProblems(own, request, loaded)));
  return loadVerdicts(groups.flat(), loaded, loading, { ...findings, loader: runner.loader, head, base, isOldRuntime });
}

/** The runtime's own modules differ by version and platform, so only an installed package is asked. */
function lackProblems(own: PackageImport, request: LoadRequest, { outcomes, inventory }: Loaded): Problem[] {
  const { file, line, specifier, isConditional, isMemberUse } = own;
  const { lacks = [], error } = outcomes.get(request) ?? {};
  const lacksModule = error?.missing === specifier && specifier !== own.package && !specifier.includes("/");
  const [name] = lacksModule ? [specifier] : lacks;
  if (name === undefined || inventory?.standard.includes(own.package)) return [];
  const message = `\`${lacksModule ? own.package : specifier}\` has no \`${name}\`. Use a name that it has.`;
  const result =
    isConditional === true || isMemberUse === true
      ? warning("broken-import", message)
      : failed("broken-import", message);
  return [{ name: "missing name", at: { file, line }, result, suspicion: { name, reason: "broken-import" } }];
}
