// The test that an input came from, written out with the input in it.
import { isWithin, mentions } from "../../languages/inputs/test-map.js";
import { isPlain, isPosition, type Member, partsOf, type Value } from "../../languages/inputs/value.js";
import type { Span } from "../../languages/probes/code-map.js";
import { tokensWithin } from "../../languages/syntax.js";
import type { Site, TestFile } from "./instrumented-tests.js";
import type { Suspect } from "./suspects.js";

/** A made value keeps the test's own text: the call may fill it, and a date depends on the zone that it is made in. */
function isWrittenAnew(value: Value): boolean {
  return isPlain(value) && !partsOf(value).some((part) => typeof part === "object" && part?.kind === "made");
}

/** A guise may be made of the argument itself, of which only the test has a source. */
function withSource(value: Value | undefined, written: Span | undefined, text: string): Value | undefined {
  if (typeof value !== "object" || value?.kind !== "made" || written === undefined) return value;
  const source = text.slice(written.from, written.to);
  const named = (item: Value): Value =>
    typeof item === "object" && item?.kind === "other" && item.isFunction ? { ...item, source } : item;
  return { ...value, items: value.items.map(named) };
}

/** The call's arguments with the input among them. Those that came from a table are written out too. */
function argumentsOf({ from: { step, call, file }, input }: Suspect, standIn?: string): string {
  const varied = input.key;
  const given = withSource(input.value, call.written.get(varied), file.text);
  const others = step.args.flatMap((arg): Member[] =>
    arg[0] !== varied ? [arg] : given === undefined ? [] : [[varied, given]],
  );
  const added: Member[] = given === undefined || others.some(([key]) => key === varied) ? [] : [[varied, given]];
  const all = [...others, ...added].sort(([one], [other]) => Number(isPosition(other)) - Number(isPosition(one)));
  return all
    .map(([key, value]) => {
      const written = key === varied || isWrittenAnew(value) ? undefined : call.written.get(key);
      const own = written ? file.text.slice(written.from, written.to) : file.map.notation.literal(value);
      return `${isPosition(key) ? "" : `${key}=`}${key === varied ? (standIn ?? own) : own}`;
    })
    .join(", ");
}

export class Scene {
  private readonly file: TestFile;

  constructor(
    private readonly suspect: Suspect,
    /** A name to write in place of the varied value. */
    private readonly standIn?: string,
  ) {
    this.file = suspect.from.file;
  }

  /** With the input in it, and without its first line's indent. */
  sourceOf({ file, span }: Site): string {
    const { list } = this.suspect.from.call;
    const { text } = file;
    const source =
      file === this.file && isWithin(list, span)
        ? text.slice(span.from, list.from) + argumentsOf(this.suspect, this.standIn) + text.slice(list.to, span.to)
        : text.slice(span.from, span.to);
    return source.replaceAll("\r", "");
  }

  /** A call, before and after an assertion among its arguments. */
  around({ from, to }: Span, call: Span): [string, string] {
    const [whole, assertion] = [this.sourceOf({ file: this.file, span: call }), this.file.text.slice(from, to)];
    const [before = "", ...rest] = whole.split(assertion.replaceAll("\r", ""));
    const after = rest.join("");
    // A statement cannot be the body of an arrow function.
    return /=>\s*$/.test(before)
      ? [`await ${before}{ `, ` }${after};`]
      : [`await ${before}`, `${after.replace(/^;/, "")};`];
  }

  /** The statements of the test that a part of it needs: the varied call's, and those that share a name with a later one. */
  statementsFor(target: Span): string[] {
    const { file } = this;
    const { statements, looks, calls, tokens, tests } = file.map;
    const { call } = this.suspect.from;
    const start = tests.find((test) => isWithin(target, test))?.from ?? 0;
    const earlier = statements.filter(
      (each) => each.from >= start && each.to <= target.from && isWithin(target, each.block),
    );
    const namesIn = ({ from, to }: Span): string[] =>
      tokensWithin(tokens, from, to)
        .filter(
          ({ kind, from: at }, index, all) => kind === "name" && all[index - 1]?.text !== "." && !this.isWrittenOut(at),
        )
        .map(({ text }) => text);
    const needed = new Set(namesIn(target));
    const kept: string[] = [];
    for (const statement of earlier.toReversed()) {
      const look = looks.find((each) => each.from === statement.from);
      // Of an assertion, only a call can have an effect.
      const span = look ? look.operands.find((operand) => calls.some((each) => isWithin(each, operand))) : statement;
      const names = span ? namesIn(span).filter((name) => !look || this.isLocal(name, earlier)) : [];
      if (!span || !(isWithin(call, span) || names.some((name) => needed.has(name) && this.isLocal(name, earlier))))
        continue;
      for (const name of names) needed.add(name);
      kept.unshift(this.sourceOf({ file, span }).replaceAll(`\n${indentOf(file.text, span)}`, "\n"));
    }
    return kept.flatMap((source) => source.split("\n"));
  }

  private isWrittenOut(offset: number): boolean {
    const { call, step } = this.suspect.from;
    return step.args.some(([key, value]) => {
      const span = call.written.get(key);
      return span && isWrittenAnew(value) && span.from <= offset && offset < span.to;
    });
  }

  /** Whether the test binds it: as a parameter, or before the `=` of a statement. */
  private isLocal(name: string, statements: readonly Span[]): boolean {
    const { text, map } = this.file;
    const targetsOf = ({ from, to }: Span): string =>
      /^(?:(?:async )?(?:def|class|function) \w+|import .*|from .*|[^=(]*(?==[^=>]))/.exec(text.slice(from, to))?.[0] ??
      "";
    const parameters = map.tests.find((test) => isWithin(this.suspect.from.call, test))?.parameters ?? [];
    return [...parameters, ...statements.map(targetsOf)].some((source) => mentions(source, name));
  }
}

function indentOf(text: string, { from }: Span): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", from) + 1, from))?.[0] ?? "";
}
