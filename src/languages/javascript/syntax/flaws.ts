import type { BlockStatement, Node } from "@babel/types";
import { memoize, once } from "../../../support/memoize.js";
import type { Assertion, Flaw } from "../../syntax.js";
import { isFunctionOrClass, walk } from "../walk.js";
import { assertionOf } from "./assertion.js";
import { chainOf, type JavaScriptFile } from "./javascript-file.js";

const REPORTS_FAILURE = /^(done|reject|fail|\w*(check|assert|expect)\w*)$/i;
const LEAVES = /^(\{ )?(console .* )?return( \})?$/;

/** Where in a file an assertion cannot fail. Each block is examined once, so a long function costs no more per line. */
export class Flaws {
  constructor(private readonly source: JavaScriptFile) {}

  /** How a node's place within its parent keeps an assertion in it from failing. */
  of(node: Node, key: string, parent: Node): Flaw | undefined {
    if (parent.type === "TryStatement" && key === "block")
      return parent.handler && !this.canFail(parent.handler) ? "swallowed" : undefined;
    if (parent.type === "CallExpression" && key === "callee") {
      const isCatch = node.type === "MemberExpression" && this.source.keyOf(node.property) === "catch";
      return isCatch && parent.arguments.some((arg) => isFunctionOrClass(arg) && !this.canFail(arg))
        ? "swallowed"
        : undefined;
    }
    if (parent.type === "LogicalExpression" && key === "right") return "conditional";
    if (parent.type === "IfStatement" && key !== "test") {
      if (key === "consequent" && /^(false|0)$/.test(this.source.keyOf(parent.test))) return "unreachable";
      return this.canFail(key === "consequent" ? parent.alternate : parent.consequent) ? undefined : "conditional";
    }
    if (parent.type !== "BlockStatement") return undefined;
    const { always, sometimes } = this.exitsOf(parent);
    const start = node.start ?? 0;
    return start > always ? "unreachable" : start > sometimes ? "conditional" : undefined;
  }

  /** The offsets of a block's first `return`, and of its first `if` that only returns. */
  private readonly exitsOf = memoize(({ body }: BlockStatement) => ({
    always: body.find(({ type }) => type === "ReturnStatement")?.start ?? Infinity,
    sometimes:
      body.find((each) => each.type === "IfStatement" && LEAVES.test(this.source.keyOf(each.consequent)))?.start ??
      Infinity,
  }));

  private canFail(node: Node | null | undefined): boolean {
    return !!node && this.failing().has(node);
  }

  /** What throws or asserts, and all around that. */
  private readonly failing = once(() => {
    const failing = new Set<Node>();
    const parents = new Map<Node, Node | undefined>();
    walk(this.source.program, (node, _key, parent) => {
      parents.set(node, parent);
      const fails =
        node.type === "ThrowStatement" ||
        (node.type === "CallExpression" &&
          (assertionOf(node, this.source) !== undefined ||
            (node.arguments.length > 0 && REPORTS_FAILURE.test(chainOf(node).at(-1)?.name ?? ""))));
      for (
        let outer: Node | undefined = fails ? node : undefined;
        outer && !failing.has(outer);
        outer = parents.get(outer)
      )
        failing.add(outer);
    });
    return failing;
  });
}

/** Whether an assertion is content with the failure of one within it. */
export function takesFailure(node: Node, { expected }: Assertion): boolean {
  const names = chainOf(node).map(({ name }) => name);
  const expectsError = names.some((name) => /^(to)?throw|^rejects$/i.test(name)) && !names.includes("not");
  return expectsError && /^(Error)?$|AssertionError|ERR_ASSERTION/.test(expected) && !/=>|\bfunction\b/.test(expected);
}
