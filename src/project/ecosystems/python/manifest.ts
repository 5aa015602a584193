import { parse as parseToml } from "smol-toml";
import * as z from "zod";
import type { Files } from "../../files.js";

const names = z.array(z.string()).catch([]);
const table = z.record(z.string(), z.unknown()).catch({});
const given = z.unknown().optional();
const section = <Shape extends z.ZodRawShape>(shape: Shape) => z.preprocess((value) => value ?? {}, z.object(shape));

const pyprojectSchema = z.object({
  "build-system": z.object({ "build-backend": z.string().optional() }).optional(),
  project: section({
    name: z.string().optional(),
    version: z.string().optional(),
    "requires-python": z.string().optional(),
    dependencies: names,
    "optional-dependencies": z.record(z.string(), names).catch({}),
  }),
  "dependency-groups": z
    .record(z.string(), z.array(z.union([z.string(), z.object({ "include-group": z.string() })])))
    .catch({}),
  tool: section({
    uv: section({ workspace: given, sources: given, conflicts: given, "dev-dependencies": names }),
    pdm: section({ "dev-dependencies": z.record(z.string(), names).catch({}) }),
    poetry: section({
      name: z.string().optional(),
      packages: given,
      extras: table,
      "package-mode": z.boolean().optional(),
      dependencies: table,
      "dev-dependencies": table,
      group: z.record(z.string(), z.object({ dependencies: table, optional: given })).catch({}),
    }),
  }),
});

export type Pyproject = z.infer<typeof pyprojectSchema> & { isBroken: boolean };

export async function pyprojectAt(files: Files, root: string): Promise<Pyproject> {
  try {
    return { ...pyprojectSchema.parse(parseToml(await files.text(root, "pyproject.toml"))), isBroken: false };
  } catch {
    return { ...pyprojectSchema.parse({}), isBroken: true };
  }
}

/** Empty if it is missing, or does not parse. */
export async function tomlAt(files: Files, folder: string, name: string): Promise<Partial<Record<string, object>>> {
  try {
    return parseToml(await files.text(folder, name)) as Record<string, object>;
  } catch {
    return {};
  }
}

export function namesOf(requirements: readonly unknown[]): string[] {
  return requirements.flatMap((spec) =>
    typeof spec === "string"
      ? (/(?<=#egg=)[\w.-]+|^\s*(?!git\+|https?:)\w[\w.-]*|[\w-]+(?=\.git\b)/.exec(spec)?.[0].trim() ?? [])
      : [],
  );
}

/** As an index and a lock file spell it. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, "-");
}

/** Of extras, groups or files: those for tests if there are any, else those for development, which are often heavy. */
export function forTests(candidates: readonly string[]): string[] {
  const named = (word: RegExp): string[] => candidates.filter((name) => word.test(name.replaceAll("_", "-")));
  const tests = named(/^(?!.*\b(docs?|e2e|integration)\b).*\btest(s|ing)?\b/);
  return tests.length > 0 ? tests : named(/\bdev(elop(ment)?)?\b/);
}

/** Those for tests or development in a setup.py or setup.cfg. They may stand in a variable, and `test` may be a command. */
function legacyExtrasIn(source: string): string[] {
  const text = source.replace(/\bcmdclass\b(\W*\{[^}]*|\[.*)/g, "");
  const holder = /extras_require *= *(?!dict\b)(\w+)/.exec(text)?.[1] ?? "extras_require";
  const definition = RegExp(`\\b${holder}\\b[^]*`).exec(text)?.[0];
  return definition?.match(/\b(tests?|testing|dev)(?=(["']\]?)? *[:=])/g) ?? [];
}

export interface Requirements {
  extras: string[];
  groups: string[];
  /** What installing the project itself, with those extras, would bring. */
  own: string[];
  /** The requirement files. */
  lists: string[];
  /** The requirements of its groups. */
  further: string[];
}

export async function requirementsOf(files: Files, root: string, pyproject: Pyproject): Promise<Requirements> {
  const {
    project,
    "dependency-groups": allGroups,
    tool: { uv },
  } = pyproject;
  const optional = project["optional-dependencies"];
  const legacy = `${await files.text(root, "setup.py")}\n${await files.text(root, "setup.cfg")}`;
  const extras = forTests([...new Set([...Object.keys(optional), ...legacyExtrasIn(legacy)])]);
  const groups = forTests(Object.keys(allGroups));
  const inGroup = (name: string, seen: string[]): string[] =>
    (seen.includes(name) ? [] : (allGroups[name] ?? [])).flatMap((item) =>
      typeof item === "string" ? item : inGroup(item["include-group"], [...seen, name]),
    );
  const lists = files.under(root).filter((path) => /^(tests?\/)?[\w-]*requirements[\w-]*(\/[\w-]+)?\.txt$/.test(path));
  const listed = new Set([...lists.filter((path) => /^requirements(\/base)?\.txt$/.test(path)), ...forTests(lists)]);
  return {
    extras,
    groups,
    own: [
      ...project.dependencies,
      ...extras.flatMap((name) => optional[name] ?? []).filter((spec) => !spec.startsWith(`${String(project.name)}[`)),
    ],
    lists: [...listed],
    further: [...groups.flatMap((name) => inGroup(name, [])), ...uv["dev-dependencies"]],
  };
}
