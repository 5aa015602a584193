import { findNodeAtLocation, type ParseError, parseTree } from "jsonc-parser";
import { messageOf, RunproofError } from "../support/errors.js";
import { lineFinder } from "../support/lines.js";
import { type Answer, answersIn } from "./envelopes.js";
import { MAX_JSON_DEPTH } from "./limits.js";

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
  record: ResponseRecord & Answer;
  json?: string;
  line?: number;
  testsLine?: number;
}

const SHAPE =
  'A record is {"id"?, "content" or "response", "agent"?, "language"?, "tests"?}, or what OpenAI\'s or Anthropic\'s API returns.';

/** One record for each answer that a value holds. */
export function recordsOf(value: unknown, where: string): LocatedRecord["record"][] {
  const refuse = (problem: string): RunproofError => new RunproofError(`${where}: ${problem}.`, SHAPE);
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw refuse("the record is not an object");
  const fields = value as Record<string, unknown>;
  const text = (key: string): string | undefined => {
    const field = fields[key] ?? undefined;
    if (field === undefined || typeof field === "string") return field;
    throw refuse(`"${key}" is not a string`);
  };
  const plain = fields.content ?? fields.response;
  const answers = typeof plain === "string" ? [{ content: plain }] : answersIn(fields);
  if (answers === undefined) {
    for (const key of ["content", "response"]) text(key);
    throw refuse('the record has no "content" or "response"');
  }
  // A batch's own id says nothing to the one who sent it.
  const key = typeof plain !== "string" && "custom_id" in fields ? "custom_id" : "id";
  const id = typeof fields[key] === "number" ? fields[key] : text(key);
  const own = { id, agent: text("agent"), language: text("language"), tests: text("tests") };
  return answers.map((answer) => ({ ...own, ...answer }));
}

export function readJsonLines(text: string, name: string): LocatedRecord[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    // This also drops the byte order mark of a file that was joined on.
    const json = line.trim();
    if (json === "") return [];
    const where = `${name}:${index + 1}`;
    refuseDeepNesting(json, () => where);
    const value = parseJson(json, () => where, "Write one JSON object on each line.");
    return recordsOf(value, where).map((record) => ({ record, json, line: index + 1 }));
  });
}

/** One record, or an array of them. */
export function readJson(text: string, name: string): LocatedRecord[] {
  const errors: ParseError[] = [];
  const lineAt = lineFinder(text);
  refuseDeepNesting(text, (offset) => `${name}:${lineAt(offset)}`);
  // Only for positions, which JSON.parse does not give.
  const tree = parseTree(text, errors, { disallowComments: true });
  const value = parseJson(text, () => `${name}:${lineAt(errors[0]?.offset ?? 0)}`, "Correct the JSON.");
  const nodes = tree?.type === "array" ? (tree.children ?? []) : [tree];
  return (Array.isArray(value) ? (value as unknown[]) : [value]).flatMap((item, index) => {
    const node = nodes[index];
    const lineOf = (...keys: string[]): number =>
      lineAt(keys.map((key) => node && findNodeAtLocation(node, [key])).find(Boolean)?.offset ?? node?.offset ?? 0);
    const place = {
      json: node && text.slice(node.offset, node.offset + node.length),
      line: lineOf("content", "response"),
      testsLine: lineOf("tests"),
    };
    return recordsOf(item, `${name}:${lineOf()}`).map((record) => ({ record, ...place }));
  });
}

function refuseDeepNesting(json: string, where: (offset: number) => string): void {
  let [depth, inString] = [0, false];
  for (const { 0: mark, index } of json.matchAll(/\\.|["[\]{}]/g)) {
    if (mark === '"') inString = !inString;
    else if (!inString && mark.length === 1) depth += "[{".includes(mark) ? 1 : -1;
    if (depth > MAX_JSON_DEPTH)
      throw new RunproofError(`${where(index)}: the JSON is nested more than ${MAX_JSON_DEPTH} deep.`, "Flatten it.");
  }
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
