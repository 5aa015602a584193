import { bracketed } from "../groups.js";
import type { Span } from "../probes/code-map.js";
import { type Edit, type EditKind, type Outline, type StaticTest, type Syntax } from "../syntax.js";
import { loadParser } from "../tree-sitter.js";
import type { Declaration, Dialect } from "./dialect.js";
import { literalOf, mendsOf } from "./mend.js";
import { Routines } from "./routine.js";
import { Source } from "./source.js";

/** A module whose name says that its functions may check something. */
const TEST_HELPERS = "testing";

function outlineOf(file: string, source: Source, dialect: Dialect): Outline {
  const declarations = dialect.declarationsIn(source, file);
  const routines = new Routines(source, dialect, declarations);
  const tests = declarations.flatMap((declaration): StaticTest | [] => {
    const { suite, mark, rows } = declaration.test ?? {};
    return suite ? { ...routines.of(declaration), file, suite, mark, rows } : [];
  });
  const helpers = declarations.filter(({ test }) => !test).map((declaration) => routines.of(declaration));
  return {
    file,
    tokens: source.tokens,
    comments: source.tree.extras.map((comment) => ({
      text: source.sourceOf(comment).replace(/^\/[/*]|\*\/$/g, ""),
      line: source.lineAt(comment.from),
    })),
    tests,
    helpers,
    imports: new Map([...routines.checkers].map((name) => [name, TEST_HELPERS])),
    catchAlls: dialect.catchAllsIn?.(source) ?? [],
    focused: [],
    testLines: dialect.inline?.rangesIn(source).map(({ from, to }) => [source.lineAt(from), source.lineAt(to - 1)]),
  };
}

function isOutside(ranges: readonly Span[] = []): (item: { from: number }) => boolean {
  return (item) => !ranges.some(({ from, to }) => from <= item.from && item.from < to);
}

/** Each goes before the body and leaves it, so that every import is still used. */
function editsOf(kind: EditKind, file: string, source: Source, dialect: Dialect): Edit[] {
  const isSource = isOutside(dialect.inline?.rangesIn(source));
  const statementFor = (declaration: Declaration): string | false | undefined =>
    kind === "sabotage"
      ? declaration.test && dialect.failWith(literalOf("sabotaged"), declaration, source)
      : isSource(declaration.whole) && dialect.emptyReturn(declaration, source);
  return dialect.declarationsIn(source, file).flatMap((declaration) => {
    const [statement, { from }] = [statementFor(declaration), declaration.body];
    return statement ? { from, to: from + 1, by: `{ ${dialect.guarded(statement)}` } : [];
  });
}

export async function syntaxOf(dialect: Dialect): Promise<Syntax> {
  const parse = await loadParser(dialect.grammar);
  const { inline } = dialect;
  return {
    outline(file, text) {
      const source = new Source(text, parse);
      const { fault } = source;
      if (fault === undefined) return outlineOf(file, source, dialect);
      return source.isTooDeep ? fault : { ...fault, partial: outlineOf(file, source, dialect) };
    },
    behaviour(_file, text) {
      const source = new Source(text, parse);
      const isShipped = isOutside(inline?.rangesIn(source));
      return bracketed(source.tokens.filter(isShipped), source.groups().filter(isShipped));
    },
    edits: (kind, file, text) => editsOf(kind, file, new Source(text, parse), dialect),
    codeMap(file, text) {
      if (dialect.codeMap === undefined) return { unread: "its language has no probes" };
      const source = new Source(text, parse);
      return source.fault ?? dialect.codeMap(source, file);
    },
    mend(file, text, errors) {
      const source = new Source(text, parse);
      return source.isTooDeep ? [] : mendsOf(errors, source, dialect, dialect.declarationsIn(source, file));
    },
    withTestsOf: inline && ((text, donor) => inline.withTestsOf(new Source(text, parse), new Source(donor, parse))),
  };
}
