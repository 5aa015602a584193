import { closest, distance } from "fastest-levenshtein";

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

export function firstLine(text: string): string {
  return text.trim().split("\n", 1)[0] ?? "";
}

export function lastLine(text: string): string {
  return text.trim().split("\n").at(-1) ?? "";
}

export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function keepEnd(text: string, length: number): string {
  return text.length <= length ? text : `…${text.slice(1 - length).replace(/^[\udc00-\udfff]/, "")}`;
}

/** The remedy for an unknown word: the likely one if there is one, else all of them. */
export function suggest(word: string, known: readonly string[]): string {
  const nearest = closest(word, known);
  const isNear = distance(word, nearest) <= Math.max(2, nearest.length / 3);
  return isNear ? `Did you mean "${nearest}"?` : `Use one of: ${known.join(", ")}.`;
}

/** A letter dropped, added or swapped within the word. `user` and `users`, or `data` and `date`, are two names. */
export function isMisspelling(name: string, word: string): boolean {
  if (word.length < 5 || name[0] !== word[0] || /\d/.test(name + word)) return false;
  if (name.length !== word.length) return distance(name, word) === 1 && name.at(-1) === word.at(-1);
  const sorted = (text: string): string => text.split("").sort().join("");
  return distance(name, word) === 2 && sorted(name) === sorted(word);
}

/** A text as a part of a regular expression. */
export function literally(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** Matches any of some names, where it stands as a whole word. */
export function anyWordOf(names: Iterable<string>): RegExp {
  const alternatives = [...names].map(literally).join("|");
  return alternatives === "" ? /(?!)/ : RegExp(`(?<![\\w$])(?:${alternatives})(?![\\w$])`);
}
