import { parse as parseToml } from "smol-toml";
import * as z from "zod";
import type { Files } from "../../files.js";

const names = z.array(z.string()).catch([]);
const table = z.record(z.string(), z.unknown()).catch({});
const section = <Shape extends z.ZodRawShape>(shape: Shape) => z.preprocess((value) => value ?? {}, z.object(shape));

const pyprojectSchema = z.object({
  "build-system": z.unknown().optional(),
  project: section({
    name: z.string().optional(),
    "requires-python": z.string().optional(),
    dependencies: names,
    "optional-dependencies": z.record(z.string(), names).catch({}),
  }),
  "dependency-groups": z
    .record(z.string(), z.array(z.union([z.string(), z.object({ "include-group": z.string() })])))
    .catch({}),
  tool: section({
    uv: section({ workspace: z.unknown().optional(), "dev-dependencies": names }),
    poetry: section({
      "package-mode": z.boolean().optional(),
      dependencies: table,
      "dev-dependencies": table,
      group: z.record(z.string(), z.object({ dependencies: table })).catch({}),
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

/** Of extras, groups or files: those for tests if there are any, else those for development, which are often heavy. */
export function forTests(candidates: readonly string[]): string[] {
  const named = (word: RegExp): string[] => candidates.filter((name) => word.test(name.replaceAll("_", "-")));
  const tests = named(/^(?!.*\b(docs?|e2e|integration)\b).*\btest(s|ing)?\b/);
  return tests.length > 0 ? tests : named(/\bdev(elop(ment)?)?\b/);
}

export interface Requirements {
  extras: string[];
  groups: string[];
  /** What installing the project itself, with those extras, would bring. */
  own: string[];
  /** Arguments for pip, beyond that. */
  further: string[];
}

export async function requirementsOf(files: Files, root: string, pyproject: Pyproject): Promise<Requirements> {
  const {
    project,
    "dependency-groups": allGroups,
    tool: { uv, poetry },
  } = pyproject;
  const optional = project["optional-dependencies"];
  const legacy = `${await files.text(root, "setup.py")}\n${await files.text(root, "setup.cfg")}`;
  const legacyExtras =
    legacy.slice(legacy.indexOf("extras_require")).match(/\b(tests?|testing|dev)(?=["']? *[:=])/g) ?? [];
  const extras = forTests([...new Set([...Object.keys(optional), ...legacyExtras])]);
  const groups = forTests(Object.keys(allGroups));
  const inGroup = (name: string, seen: string[]): string[] =>
    (seen.includes(name) ? [] : (allGroups[name] ?? [])).flatMap((item) =>
      typeof item === "string" ? item : inGroup(item["include-group"], [...seen, name]),
    );
  const poetryGroups = forTests(Object.keys(poetry.group)).map((name) => poetry.group[name]?.dependencies);
  const lists = files.under(root).filter((path) => /^(tests?\/)?[\w-]*requirements[\w-]*(\/[\w-]+)?\.txt$/.test(path));
  const listed = new Set([...lists.filter((path) => /^requirements(\/base)?\.txt$/.test(path)), ...forTests(lists)]);
  return {
    extras,
    groups,
    own: [
      ...project.dependencies,
      ...extras.flatMap((name) => optional[name] ?? []).filter((spec) => !spec.startsWith(`${String(project.name)}[`)),
      ...Object.keys(poetry.dependencies).filter((name) => name !== "python"),
    ],
    further: [
      ...[...listed].flatMap((path) => ["-r", path]),
      ...groups.flatMap((name) => inGroup(name, [])),
      ...uv["dev-dependencies"],
      ...[poetry["dev-dependencies"], ...poetryGroups].flatMap((group) => Object.keys(group ?? {})),
    ],
  };
}
