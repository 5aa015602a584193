// The texts and numbers that the changed code holds. Where it behaves differently, it is most often for one of these.
import type { Token } from "../../../languages/syntax.js";
import type { ChangedCode } from "../../../project/probes/changed-code.js";
import { differences, type Keyed, keyedPoints } from "../../../project/probes/changed-statements.js";
import { without } from "../../../support/lists.js";
import { anyWordOf } from "../../../support/words.js";
import { METADATA } from "../load-changes.js";
import { Dice } from "./dice.js";
import { patternSamplerOf, type Sampler } from "./pattern-samples.js";

const MAX_LITERALS = 60;
const MAX_FIRST = 8;
const MAX_TEXT_LENGTH = 40;
const MAX_PATTERN_LENGTH = 1000;
const SAMPLES = 3;
const WORD = /^[a-z]\w{2,}$/i;
const MESSAGE = /\w \w+ \w/;
const PATTERN = /\\|[\])][*+?{]|\[.+\]|\w\|\w/;
const TIME = /^date|Date|^(local|mk|gm|strf|strp|from)?time(stamp|zone|tuple)?$|utc|UTC|Hours$/;

/** Each list has those first that are nearest to the change. */
export interface Vocabulary {
  texts: readonly string[];
  characters: readonly string[];
  numbers: readonly number[];
  /** Of all its texts and patterns. */
  samplers: readonly Sampler[];
  /** Its variables, functions and members. */
  names: ReadonlySet<string>;
  /** Whether it names a date or a time. */
  tellsTime: boolean;
}

/** The text of a string. */
export function textOf({ kind, text }: Token): string | undefined {
  return kind === "literal" && /^"[^]*"$/.test(text) ? (JSON.parse(text) as string) : undefined;
}

function namesIn(tokens: readonly Token[]): string[] {
  return tokens.flatMap(({ kind, text }) => (kind === "name" ? text : []));
}

export interface Neighbourhood {
  /** The names in the statements that the change adds, moves or removes. */
  names: ReadonlySet<string>;
  /** The texts in them that are single words, and that the old files lack. */
  newWords: ReadonlySet<string>;
  /** First those of one side alone. Then those of these statements, of the constants they name, and of their functions. */
  tokens: readonly Token[];
}

export function neighbourhoodOf({ versions }: Pick<ChangedCode, "versions">): Neighbourhood {
  const old = versions.filter(({ before }) => before);
  const [before, after] = [
    old.flatMap((each) => keyedPoints(each.before)),
    old.flatMap((each) => keyedPoints(each.after)),
  ];
  const tokensOf = (points: readonly Keyed[]): Token[] => points.flatMap(({ tokens }) => tokens);
  const only = (side: "added" | "removed"): Keyed[] =>
    old.flatMap((each) => differences(each)[side]).filter(({ tokens }) => !METADATA.test(tokens[0]?.text ?? ""));
  const [removed, added] = [only("removed"), only("added")];
  const edited = [...added, ...removed];
  const names = new Set(namesIn(tokensOf(edited)));
  const routines = new Set(edited.flatMap(({ point }) => point.routine ?? []));
  const definesName = ({ point, tokens }: Keyed): boolean =>
    point.routine === undefined && names.has(tokens.find(({ kind }) => kind === "name")?.text ?? "");
  const tokens = [
    ...without(tokensOf(added), tokensOf(removed), ({ text }) => text),
    ...without(tokensOf(removed), tokensOf(added), ({ text }) => text),
    ...tokensOf(edited),
    ...tokensOf([...after, ...before].filter(definesName)),
    ...tokensOf(after.filter(({ point }) => routines.has(point.routine ?? ""))),
  ];
  const oldText = old.map((each) => each.before?.text).join("\n");
  const words = tokensOf(added)
    .flatMap((token) => textOf(token) ?? [])
    .filter((text) => WORD.test(text));
  return { names, newWords: new Set(words.filter((word) => !anyWordOf([word]).test(oldText))), tokens };
}

/** A string may be a pattern too. */
function samplerOf(token: Token): Sampler | undefined {
  const text = textOf(token);
  const source = text ?? /^\/(.+)\/\w*$/.exec(token.text)?.[1];
  if (!source || source.length > MAX_PATTERN_LENGTH || MESSAGE.test(source)) return undefined;
  if (text === undefined || (text.length > 1 && PATTERN.test(text))) return patternSamplerOf(source);
  return text.length <= MAX_TEXT_LENGTH ? (): string => text : undefined;
}

export function vocabularyOf(tokens: readonly Token[]): Vocabulary {
  const literals = tokens.filter(({ kind }) => kind === "literal");
  const names = namesIn(tokens);
  const distinct = [...new Map(literals.map((token) => [token.text, token])).values()];
  const samplers = distinct.slice(0, MAX_LITERALS).flatMap((token) => samplerOf(token) ?? []);
  const dice = new Dice();
  const samples = samplers.flatMap((sampler) => Array.from({ length: SAMPLES }, () => sampler(dice)));
  const first = <Item>(items: readonly Item[]): Item[] => [...new Set(items)].slice(0, MAX_FIRST);
  return {
    texts: first(samples.filter(Boolean)),
    characters: first(samples.join("").match(/[^\w\s]/gu) ?? []),
    numbers: first(distinct.map(({ text }) => Number(text.replaceAll("_", ""))).filter(Number.isFinite)),
    samplers,
    names: new Set(names),
    tellsTime: names.some((name) => TIME.test(name)),
  };
}
