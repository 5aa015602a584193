import { posix } from "node:path";
import type TypeScript from "typescript";
import type { Subject } from "../../change/change.js";
import type { CodeBlock } from "../../change/block.js";
import { loadCompiler } from "../../languages/javascript/compiler.js";
import { leadsTo } from "../../languages/javascript/links.js";
import { parseCode } from "../../languages/javascript/parse.js";
import { contains } from "../../languages/javascript/walk.js";
import type { Bundle } from "./compile.js";
import { parseFile } from "./library.js";

/** A block or file, as the compiler is given it. */
export interface BlockFile {
  subject: Subject;
  block: CodeBlock;
  path: string;
  /** The names that it takes from other blocks, each with whether it is plain which block is meant. */
  borrowed: ReadonlyMap<string, { isCertain: boolean }>;
  /** The code of those blocks. */
  lenders: string[];
}

export interface BlockFiles extends Bundle {
  sources: BlockFile[];
}

/** JSX is often tagged `ts`, and `<T>x` is often not JSX. */
function extensionOf({ code, language }: CodeBlock): string {
  if (!/\/>|<\//.test(code)) return language === "tsx" && !/<\w+>/.test(code) ? "tsx" : "ts";
  const parsed = parseCode(code, language);
  return "fault" in parsed || contains(parsed.program, ({ type }) => type.startsWith("JSX")) ? "tsx" : "ts";
}

/** A subject's blocks. What one uses and another declares is imported after its last line, so no line moves. */
export function sourcesOfBlocks(
  subject: Subject,
  blocks: readonly CodeBlock[],
  toCheck: readonly CodeBlock[],
  folder: string,
): BlockFiles {
  const outlines = blocks.map((block, index) => {
    const path = `${folder}/runproof-${index}.${extensionOf(block)}`;
    return { block, path, ...(blocks.length > 1 ? outline(parseFile(path, block.code)) : NOTHING) };
  });
  const files = new Map<string, string>();
  const sources = outlines.map(({ block, path, declared, used }, index): BlockFile => {
    const loans = [...used].flatMap((name) => {
      const all = declared.has(name) ? [] : outlines.filter((other) => other.declared.has(name));
      const earlier = all.filter((other) => outlines.indexOf(other) < index);
      const lender = earlier.at(-1) ?? all[0];
      return lender ? { name, lender, isCertain: all.length === 1 && earlier.length === 1 } : [];
    });
    const links = [
      ...[...declared].map((name) => `export { ${name} as __${name} };`),
      ...loans.map(({ name, lender }) => `import { __${name} as ${name} } from "${lender.path}";`),
    ];
    files.set(path, links.length === 0 ? block.code : `${block.code}\n;${links.join(" ")}`);
    const imported = outlines.filter(
      (other) =>
        other.block.file !== undefined &&
        importsOf(block).some((specifier) => leadsTo(specifier, other.block.file ?? "")),
    );
    const borrowed = new Map(loans.map(({ name, isCertain }) => [name, { isCertain }]));
    return {
      subject,
      block,
      path,
      borrowed,
      lenders: [...loans.map(({ lender }) => lender), ...imported].map((other) => other.block.code),
    };
  });
  if (subject.kind === "response") for (const [path, text] of namedFiles(sources, folder)) files.set(path, text);
  const wanted = sources.filter(({ block }) => toCheck.includes(block));
  return { files, sources: wanted, roots: wanted.map(({ path }) => path) };
}

function importsOf({ code }: CodeBlock): string[] {
  return code.match(/(?<=from ["'])\.[^"'\n]+/g) ?? [];
}

/** For each import of a block that is named as a file, a module where the compiler looks, which stands for that block. */
function namedFiles(sources: readonly BlockFile[], folder: string): [path: string, text: string][] {
  const named = sources.filter(({ block }) => block.file !== undefined);
  const specifiers = named.length === 0 ? [] : sources.flatMap(({ block }) => importsOf(block));
  return specifiers.flatMap((specifier) => {
    const targets = named.filter(({ block }) => leadsTo(specifier, block.file ?? ""));
    const [path, target] = [posix.join(folder, specifier).replace(/(\.[jt]sx?)?$/, ".ts"), targets[0]];
    // Another subject's files lie beside this one's top folder.
    if (!target || targets.length > 1 || !path.startsWith(`/${String(folder.split("/")[1])}/`)) return [];
    const exported = /\bexport default\b/.test(target.block.code) ? ["*", "{ default }"] : ["*"];
    return [[path, exported.map((what) => `export ${what} from "${target.path}";`).join("\n")]];
  });
}

const NOTHING = { declared: new Set<string>(), used: new Set<string>() };

function outline(file: TypeScript.SourceFile): typeof NOTHING {
  const ts = loadCompiler();
  const [declared, used] = [new Set<string>(), new Set<string>()];
  // Lines added after code that does not parse would change its errors.
  if ((file as { parseDiagnostics?: unknown[] }).parseDiagnostics?.length) return NOTHING;
  const pending = file.statements.map((node): [TypeScript.Node, boolean] => [node, true]);
  for (const [node, isTop] of pending) {
    const isName = (node.parent as { name?: unknown }).name === node && !ts.isShorthandPropertyAssignment(node.parent);
    if (ts.isIdentifier(node) && !isName) used.add(node.text);
    else if (ts.isIdentifier(node) && isTop) declared.add(node.text);
    const holdsTopNames = (child: TypeScript.Node): boolean =>
      child === (node as { name?: unknown }).name ||
      [
        ts.isVariableDeclarationList,
        ts.isVariableDeclaration,
        ts.isBindingElement,
        ts.isImportClause,
        ts.isNamedImportBindings,
        ts.isImportSpecifier,
      ].some((is) => is(child));
    const isScope =
      ts.isIterationStatement(node, false) || (ts.isModuleDeclaration(node) && node.name.text === "global");
    ts.forEachChild(node, (child) => void pending.push([child, isTop && !isScope && holdsTopNames(child)]));
  }
  return { declared, used };
}

/** Whole files, which may import each other and `companions`. */
export function sourcesOfFiles(
  subjects: readonly Subject[],
  companions: ReadonlyMap<string, string>,
  folder: string,
): BlockFiles {
  const pathOf = (file: string): string =>
    posix.join(folder, posix.join("/", file)).replace(/\.\w+$/, (end) => end.toLowerCase());
  const sources = subjects.flatMap((subject) =>
    subject.blocks.map((block) => ({
      subject,
      block,
      path: pathOf(subject.file ?? subject.id),
      borrowed: new Map(),
      lenders: [],
    })),
  );
  const files = new Map([
    ...[...companions].map(([file, text]) => [pathOf(file), text] as const),
    ...sources.map(({ path, block }) => [path, block.code] as const),
  ]);
  return { files, sources, roots: sources.map(({ path }) => path) };
}
