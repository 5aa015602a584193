// Tells a block in another language, or in none, from broken code.
import type { Runtime } from "../../../sandbox/sandbox.js";
import { lineText, type Spot } from "./unit.js";

const SHELL_COMMAND =
  /^\s*(?:\$ +\w|(?:sudo|pip3?|pipx|uv|conda|poetry|npm|npx|yarn|pnpm|bun|deno|node|tsc|python[\d.]*|pytest|git|cd|mkdir|touch|chmod|ssh|scp|curl|wget|brew|apt|apt-get|docker) +[\w.~/"'-]|export [A-Z_]+=|[\w./-]+(?: [\w./-]+)* --[a-z]{2})/;
const CYTHON =
  /^\s*(?:cp?def |ctypedef |(?:from [\w.]+ )?cimport |def \w+\((?:int|long|double|float)(?:\[.{0,9}\])? \w)/;

const OTHERS = [
  /^\s*(?:#include\b|using [\w. ]+;|package [\w.]+;?$|pragma |<\?php|import [\w.]+\.[A-Z*]\w*;)/,
  /^\s*(?:(?:public|private|protected|static|final) )*(?:void|int|bool|boolean|double|float|char|long|String)(?:\[\])? \*?\w+ *[(=;]/,
  /^\s*(?:public (?:class|interface) |func \w|(?:pub )?fn \w|fun \w+\(|local \w|extends \w+$|contract \w)/,
  /^\s*(?:SELECT|INSERT INTO|CREATE TABLE|DELETE FROM|ALTER TABLE|FROM|RUN) |^\s*(?:resource|provider|variable) "/,
  /^\s*(?:\\[a-z]+[{[]|=[A-Z]+\(|@startuml|graph (?:TD|LR)\b)/,
];

/** What is foreign to a runtime, and is the other's own. */
const OF_THE_OTHER: Record<Runtime, RegExp> = {
  python: /^\s*(?:(?:const|let|var) \w|(?:async )?function\b.*\(|import .* from ["']|<[a-z!])/,
  node: /^\s*(?:def \w+\(.*:\s*$|from [\w.]+ import |import [\w.]+(?: as \w+)?\s*$|class \w+(?:\(.*\))?:\s*$)/,
};

/** A keyword, an assignment or a call, however broken the rest is. */
const OWN_MARKS: Record<Runtime, RegExp> = {
  python:
    /^\s*(?:(?:def|class|import|from|for|while|if|elif|else|try|except|with|return|print|async|await|assert|raise|lambda|del)\b|[\w.[\]"', ]+(?:: *[\w[\], ]+)? *[-+*/]?=(?!==)|[\w.]+\(|[[({"'@])/,
  node: /^\s*(?:(?:const|let|var|function|class|import|export|for|while|if|switch|try|return|async|await|throw|new|interface|enum)\b|type \w+ *[=<]|[\w$.[\]"']+ *[-+*/]?=(?!==)|[\w$.]+\(|[[({"'@]|<[A-Z])|=>/,
};
const PREAMBLE = /^\s*(?:$|#|\/\/|\/?\*|import\b|from\b)/;

export function isShellCommand(spot: Spot): boolean {
  return SHELL_COMMAND.test(lineText(spot));
}

/** What a block that does not parse is instead, if it is not broken code. */
export function whatElse({ unit: { snippet, language }, line }: Spot): string | undefined {
  const lines = snippet.code.split("\n").map((text) => text.slice(0, 300));
  const fault = lines[line - 1] ?? "";
  if (language.runtime === "python" && CYTHON.test(fault)) return "This is Cython.";
  // One foreign line further down is a slip.
  const opening = [...lines.slice(0, line - 1).filter((text) => !PREAMBLE.test(text)), fault][0] ?? "";
  const isForeign = [...OTHERS, OF_THE_OTHER[language.runtime]].some((mark) => mark.test(opening));
  const definesOwn = language.runtime === "python" ? /^def \w+\(.*:/m : /^(?:export )?(?:function|const|let) \w/m;
  if (isForeign && !definesOwn.test(snippet.code)) return "This is another language than its tag says.";
  return lines.some((text) => OWN_MARKS[language.runtime].test(text))
    ? undefined
    : "This is text, or another language than its tag says.";
}
