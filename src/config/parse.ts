import { isMap, isNode, LineCounter, parseDocument } from "yaml";
import * as z from "zod";
import { messageOf, RunproofError } from "../support/errors.js";
import { firstLine, suggest } from "../support/words.js";
import type { ConfigFile } from "./config.js";
import { configSchema } from "./schema.js";

type Path = readonly PropertyKey[];

/** `origin` says which copy of the file this is, where there are two. */
export function parseConfig(text: string, file: string, origin = ""): ConfigFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const at = (offset: number): string => `${file}:${lineCounter.linePos(offset).line}${origin}`;
  const notYaml = (problem: string, offset: number): RunproofError =>
    new RunproofError(
      `${at(offset)}: this is not valid YAML (${firstLine(problem)}).`,
      "Correct it. A glob that starts with * needs quotes.",
    );
  const [error] = document.errors;
  if (error) throw notYaml(error.message, error.pos[0]);
  let value: unknown;
  try {
    // A key with nothing after it is a key that was left out.
    value = document.toJS({ reviver: (_key, item) => item ?? undefined });
  } catch (cause) {
    throw notYaml(messageOf(cause), 0);
  }
  return validateConfig(value ?? {}, (path) => {
    const parent = document.getIn(path.slice(0, -1), true);
    const key = isMap(parent) ? parent.items.find((pair) => String(pair.key) === path.at(-1))?.key : undefined;
    const node = [key, document.getIn(path, true), parent].find(isNode);
    return at(node?.range?.[0] ?? 0);
  });
}

export function validateConfig(value: unknown, locate: (path: Path) => string): ConfigFile {
  const result = configSchema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const problems = result.error.issues.flatMap(explain);
  throw new RunproofError(
    problems.map(({ path, problem }) => `${locate(path)}: ${problem}`).join("\n"),
    "Every key is described in docs/configuration.md.",
  );
}

function explain(issue: z.core.$ZodIssue): { path: Path; problem: string }[] {
  const { path } = issue;
  const name = path.length === 0 ? "The config" : `"${path.join(".")}"`;
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({
      path: [...path, key],
      problem: `"${key}" is not a known key. ${suggest(key, keysAt(path))}`,
    }));
  }
  if (issue.code === "invalid_value") {
    const given = String(issue.input);
    return [{ path, problem: `${name} cannot be "${given}". ${suggest(given, issue.values.map(String))}` }];
  }
  return [{ path, problem: `${name} is not valid: ${issue.message.replace(/^Invalid input: /, "")}.` }];
}

function keysAt(path: Path): string[] {
  let schema: unknown = configSchema;
  for (const step of path) {
    if (schema instanceof z.ZodObject) schema = schema.shape[String(step)];
    else if (schema instanceof z.ZodArray) schema = schema.element;
    else if (schema instanceof z.ZodRecord) schema = schema.valueType;
    if (schema instanceof z.ZodOptional) schema = schema.unwrap();
  }
  return schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
}
