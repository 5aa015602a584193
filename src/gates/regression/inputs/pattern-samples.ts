// Texts that a regular expression matches, or just fails to.
import { type AST, RegExpParser } from "@eslint-community/regexpp";
import type { Dice } from "./dice.js";

const ALPHABET = Array.from("abzAZ109_ \t\n\r!\"#$%&'()*+,-./:;<=>?@[\\]^`{|}~é\u00a0");
const MAX_REPEATS = 300;
const MAX_LENGTH = 400;

export type Sampler = (dice: Dice) => string;

function sequenceOf({ elements }: AST.Alternative): Sampler {
  const parts = elements.map(samplerOf);
  return (dice) => parts.map((part) => part(dice)).join("");
}

function choiceOf(alternatives: readonly AST.Alternative[]): Sampler {
  const samplers = alternatives.map(sequenceOf);
  return (dice) => dice.anyOf(samplers)?.(dice) ?? "";
}

function repeatsOf({ min, max, element }: AST.Quantifier): Sampler {
  const counts = [min, min + 1, ...(max === Infinity ? [min + 2] : max > 1 ? [max, max + 1] : [])];
  const part = samplerOf(element);
  return (dice) => {
    const count = Math.min(dice.anyOf(counts) ?? 0, max + 1, MAX_REPEATS);
    let text = "";
    for (let done = 0; done < count && text.length < MAX_LENGTH; done++) text += part(dice);
    return text;
  };
}

function samplerOf(node: AST.Element): Sampler {
  switch (node.type) {
    case "Character":
      return () => String.fromCodePoint(node.value);
    case "Group":
    case "CapturingGroup":
      return choiceOf(node.alternatives);
    case "Quantifier":
      return repeatsOf(node);
    case "CharacterClass":
    case "CharacterSet": {
      // One character against one class cannot take long, whoever wrote it.
      const members = [...new Set([...ALPHABET, ...Array.from(node.raw)])].filter((each) =>
        RegExp(node.raw).test(each),
      );
      return (dice) => (dice.oneIn(2) ? members[0] : dice.anyOf(members)) ?? "";
    }
    default:
      return () => "";
  }
}

/** In JavaScript's syntax or Python's. Undefined where it is neither. */
export function patternSamplerOf(source: string): Sampler | undefined {
  try {
    const plain = source.replace(/^\(\?[a-zL]+\)/, "").replace(/\(\?P<\w+>/g, "(");
    return choiceOf(new RegExpParser().parsePattern(plain).alternatives);
  } catch {
    return undefined;
  }
}
