// The test that an input came from, written out with the input in it.
import { isWithin, type Look, mentions, outermost } from "../../languages/inputs/test-map.js";
import { isPlain, isPosition, type Member, partsOf, type Value } from "../../languages/inputs/value.js";
import type { Span } from "../../languages/probes/code-map.js";
import { tokensWithin } from "../../languages/syntax.js";
import type { Site, TestFile } from "./instrumented-tests.js";
import type { Suspect } from "./suspects.js";

type Writer = (span: Span) => string;

/** Other text for a span. It may hold that of spans within it. */
interface Edit extends Span {
  by: (write: Writer) => string;
}

function edited(text: string, span: Span, edits: readonly Edit[]): string {
  let [result, copied] = ["", span.from];
  for (const edit of outermost(edits.filter((each) => isWithin(each, span)))) {
    const others = edits.filter((each) => each !== edit);
    result += text.slice(copied, edit.from) + edit.by((inner) => edited(text, inner, others));
    copied = edit.to;
  }
  return (result + text.slice(copied, span.to)).replaceAll("\r", "");
}

/** A made value keeps the test's own text: the call may fill it, and a date depends on the zone that it is made in. */
function isWrittenAnew(value: Value): boolean {
  return isPlain(value) && !partsOf(value).some((part) => typeof part === "object" && part?.kind === "made");
}

/** A guise may be made of the argument itself, of which only the test has a source. */
function withSource(value: Value | undefined, written: Span | undefined, write: Writer): Value | undefined {
  if (typeof value !== "object" || value?.kind !== "made" || written === undefined) return value;
  const source = write(written);
  const named = (item: Value): Value =>
    typeof item === "object" && item?.kind === "other" && item.isFunction ? { ...item, source } : item;
  return { ...value, items: value.items.map(named) };
}

/** The call's arguments with the input among them. Those that came from a table are written out too. */
function argumentsOf({ from: { step, call, file }, input }: Suspect, write: Writer, standIn?: string): string {
  const varied = input.key;
  if (varied === undefined) return write(call.list);
  const given = withSource(input.value, call.written.get(varied), write);
  const others = step.args.flatMap((arg): Member[] =>
    arg[0] !== varied ? [arg] : given === undefined ? [] : [[varied, given]],
  );
  const added: Member[] = given === undefined || others.some(([key]) => key === varied) ? [] : [[varied, given]];
  const all = [...others, ...added].sort(([one], [other]) => Number(isPosition(other)) - Number(isPosition(one)));
  return all
    .map(([key, value]) => {
      const written = key === varied || isWrittenAnew(value) ? undefined : call.written.get(key);
      const own = written ? write(written) : file.map.notation.literal(value);
      return `${isPosition(key) ? "" : `${key}=`}${key === varied ? (standIn ?? own) : own}`;
    })
    .join(", ");
}

export class Scene {
  private readonly file: TestFile;
  private readonly input: Edit;

  /** `standIn` is a name to write in place of the varied value. */
  constructor(
    private readonly suspect: Suspect,
    standIn?: string,
  ) {
    this.file = suspect.from.file;
    this.input = { ...suspect.from.call.list, by: (write) => argumentsOf(suspect, write, standIn) };
  }

  /** With the input in it, and without its first line's indent. */
  sourceOf({ file, span }: Site): string {
    return edited(file.text, span, file === this.file ? [this.input] : []);
  }

  /** Whether an assertion stands in a callback or a loop that the varied call does not. */
  isApart(look: Look): boolean {
    const { statements, calls } = this.file.map;
    const { call } = this.suspect.from;
    const own = statements.findLast((each) => isWithin(look, each));
    const isAfter = own !== undefined && own.from >= call.to && isWithin(call, own.block);
    const isInCallback = calls.some(({ list }) => isWithin(look, list) && !isWithin(call, list));
    return !isWithin(call, look) && (!isAfter || isInCallback);
  }

  /** A test up to `end`, or up to the varied call and an operand. Of its assertions, the operand's collects, and the rest go. */
  collecting(test: Span, end: number, operand: Span, collect: (source: string) => string): string[] {
    const { statements, calls, looks, notation } = this.file.map;
    const edits = looks.map((look): Edit => {
      const effect = this.effectOf(look);
      const by = (write: Writer): string =>
        isWithin(operand, look) ? collect(write(operand)) : effect ? write(effect) : notation.nothing;
      return { ...look, by };
    });
    const last = Math.max(operand.from, this.suspect.from.call.from);
    const body = outermost([...statements, ...calls].filter((each) => isWithin(each, test)));
    return body
      .filter(({ from, to }) => from <= last || to <= end)
      .flatMap((span) => {
        const source = this.dedented(edited(this.file.text, span, [this.input, ...edits]), span);
        if (source.replace(/;$/, "") === notation.nothing) return [];
        return ("block" in span ? source : `return ${source};`).split("\n");
      });
  }

  /** The statements of the test that a part of it needs: the varied call's, and those that share a name with a later one. */
  statementsFor(target: Span): string[] {
    const { file } = this;
    const { statements, looks, tokens, tests } = file.map;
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
      const span = look ? this.effectOf(look) : statement;
      const names = span ? namesIn(span).filter((name) => !look || this.isLocal(name, earlier)) : [];
      if (!span || !(isWithin(call, span) || names.some((name) => needed.has(name) && this.isLocal(name, earlier))))
        continue;
      for (const name of names) needed.add(name);
      kept.unshift(this.dedented(this.sourceOf({ file, span }), span));
    }
    return kept.flatMap((source) => source.split("\n"));
  }

  /** Of an assertion, only a call can have an effect. */
  private effectOf({ operands }: Look): Span | undefined {
    return operands.find((operand) => this.file.map.calls.some((each) => isWithin(each, operand)));
  }

  private dedented(source: string, { from }: Span): string {
    const { text } = this.file;
    const indent = /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", from) + 1, from))?.[0] ?? "";
    return source.replaceAll(`\n${indent}`, "\n");
  }

  private isWrittenOut(offset: number): boolean {
    const { call, step } = this.suspect.from;
    if (this.suspect.input.key === undefined) return false;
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
