import type { Vocabulary } from "./vocabulary.js";

const NEAREST = 2;
const KINDS_OF_OTHERS = 24;
/** Beyond what 64 bits hold, and beyond a byte's count. */
const [LONG_NUMBER, LONG_WORD] = [20, 257];
/** Texts that code may take for another type. */
const LOOKALIKES = ["true", "False", "null", "None", "NaN", "inf", "0", "-1", "1.0", "1e3", "0x1F"];
export const CHARACTERS = [" ", "\n", "/", ".", "-", "_", "a", "Z", "0", "é", "\\", "\\n", "\\.", "%20", '"', "😀"];
export const BRACKETS = ["()", "[]", "{}", "<>", '""', "''", "``", "**", "__"] as const;

type Table = [kind: string, text: string][];

/** Those that need nothing but the text. */
export function textVariationsOf(text: string): Table {
  const letters = Array.from(text);
  return [
    ["empty", ""],
    ["first", letters[0] ?? ""],
    ["without first", letters.slice(1).join("")],
    ["without last", letters.slice(0, -1).join("")],
    ["upper", text.toUpperCase()],
    ["lower", text.toLowerCase()],
    ["twice", text + text],
    ["zero", text.replace(/\d+/, "0")],
    ["larger", text.replace(/\d+(?!.*\d)/s, "$&0")],
    ["negative", text.replace(/\d+/, "-$&")],
    ["fraction", text.replace(/\d+(?!.*\d)/s, "$&.5")],
    ["padded", text.replace(/\d+/, "0$&")],
    ["long number", text.replace(/\d(?!.*\d)/s, (digit) => digit + "1".repeat(LONG_NUMBER))],
    ["long word", text.replace(/\p{L}(?!.*\p{L})/su, (letter) => letter.repeat(LONG_WORD))],
    ["crlf", text.replaceAll("\n", "\r\n")],
    ["tab", text.replace(" ", "\t")],
    ["inherited name", text.replace(/\p{L}+/u, "constructor")],
  ];
}

/** For a word that names one of a few things. Nearly any edit makes it an unknown one, and one such is enough. */
export function ofChoice(word: string, { texts }: Vocabulary): Table {
  return [...textVariationsOf(word), ...texts.map((other): Table[number] => [`code ${other}`, other])];
}

/** `texts` are the tests' other ones. */
export function ofText(text: string, { texts, edited }: { texts: readonly string[]; edited: Vocabulary }): Table {
  const letters = Array.from(text);
  const middle = letters.length >> 1;
  const marks = [...new Set(letters.filter((letter) => /[^\p{L}\p{N}]/u.test(letter)))];
  const added = [...new Set([...CHARACTERS, ...edited.characters, ...marks])];
  return [
    ...textVariationsOf(text),
    ...edited.texts.slice(0, NEAREST).map((other, index): Table[number] => [`code ${index} ending`, text + other]),
    ...LOOKALIKES.map((other): Table[number] => [`like ${other}`, other]),
    ...marks.flatMap((mark): Table => [
      [`double ${mark}`, text.replace(mark, () => mark + mark)],
      [`without ${mark}`, text.replace(mark, "")],
      [`before ${mark}`, text.slice(0, text.lastIndexOf(mark) + mark.length)],
      [`from ${mark}`, text.slice(text.indexOf(mark))],
      [`after ${mark}`, text.slice(text.indexOf(mark)).replace(/^[^\p{L}\p{N}]+/u, "")],
      [`word before ${mark}`, text.replace(mark, () => ` a${mark}`)],
    ]),
    ...BRACKETS.flatMap((pair): Table => [
      [`word within ${pair}`, text.replace(/\p{L}+/u, (word) => Array.from(pair).join(word))],
      [`within ${pair}`, Array.from(pair).join(text)],
    ]),
    ...added.flatMap((letter): Table => [
      [`append ${letter}`, text + letter],
      [`prepend ${letter}`, letter + text],
      [`insert ${letter}`, letters.toSpliced(middle, 0, letter).join("")],
    ]),
    ...edited.texts.flatMap((other): Table => [
      [`code ${other}`, other],
      [`code appended ${other}`, text + other],
      [`first word ${other}`, text.replace(/\p{L}+/u, () => other)],
      [`last word ${other}`, text.replace(/\p{L}+(?=\P{L}*$)/u, () => other)],
    ]),
    ...texts.map((other, index): Table[number] => [`text ${index % KINDS_OF_OTHERS}`, other]),
  ];
}
