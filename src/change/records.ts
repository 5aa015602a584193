import { findNodeAtLocation, type ParseError, parseTree } from "jsonc-parser";
import { messageOf, RunproofError } from "../support/errors.js";
import { lineFinder } from "../support/lines.js";

/** One model response. Other keys decide nothing. */
export interface ResponseRecord {
  id?: string | number;
  content?: string;
  /** Another name for `content`. */
  response?: string;
  agent?: string;
  /** Of bare code and untagged fences. */
  language?: string;
  /** Source that runs after the response's code, in its scope. */
  tests?: string;
}

export interface LocatedRecord {
  record: ResponseRecord;
  line?: number;
  testsLine?: number;
}

const SHAPE = 'A record is {"id"?, "content" or "response", "agent"?, "language"?, "tests"?}.';

export function validateRecord(value: unknown, where: string): ResponseRecord {
  const refuse = (problem: string): RunproofError => new RunproofError(`${where}: ${problem}.`, SHAPE);
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw refuse("the record is not an object");
  const fields = value as Record<string, unknown>;
  const text = (key: string): string | undefined => {
    const field = fields[key] ?? undefined;
    if (field === undefined || typeof field === "string") return field;
    throw refuse(`"${key}" is not a string`);
  };
  const content = text("content") ?? text("response");
  if (content === undefined) throw refuse('the record has no "content" or "response"');
  const id = typeof fields.id === "number" ? fields.id : text("id");
  return { id, content, agent: text("agent"), language: text("language"), tests: text("tests") };
}

export function readJsonLines(text: string, name: string): LocatedRecord[] {
  return text.split(/\r\n?|\n/).flatMap((json, index) => {
    if (json.trim() === "") return [];
    const where = `${name}:${index + 1}`;
    const value = parseJson(json, () => where, "Write one JSON object on each line.");
    return { record: validateRecord(value, where), line: index + 1 };
  });
}

/** One record, or an array of them. */
export function readJson(text: string, name: string): LocatedRecord[] {
  const errors: ParseError[] = [];
  // Only for positions, which JSON.parse does not give.
  const tree = parseTree(text, errors, { disallowComments: true });
  const lineAt = lineFinder(text);
  const value = parseJson(text, () => `${name}:${lineAt(errors[0]?.offset ?? 0)}`, "Correct the JSON.");
  const nodes = tree?.type === "array" ? (tree.children ?? []) : [tree];
  return (Array.isArray(value) ? (value as unknown[]) : [value]).map((item, index) => {
    const node = nodes[index];
    const lineOf = (...keys: string[]): number =>
      lineAt(keys.map((key) => node && findNodeAtLocation(node, [key])).find(Boolean)?.offset ?? node?.offset ?? 0);
    const record = validateRecord(item, `${name}:${lineOf()}`);
    return { record, line: lineOf("content", "response"), testsLine: lineOf("tests") };
  });
}

function parseJson(json: string, where: () => string, remedy: string): unknown {
  try {
    return JSON.parse(json);
  } catch (cause) {
    // Without the part of the message that quotes the input.
    throw new RunproofError(
      `${where()}: this is not valid JSON (${messageOf(cause)
        .split(/, (?:\.\.\.)?"/, 1)
        .join()}).`,
      remedy,
      { cause },
    );
  }
}
