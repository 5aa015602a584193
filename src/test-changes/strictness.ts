// Which of two assertions lets more through.
import { type Assertion, numberOf } from "../languages/syntax.js";

const RANKS = { weak: 0, partial: 1, exact: 2 };
const FALSE_VALUE = /^([Ff]alse|None|null|undefined|0|""|\[ \]|\{ \})$/;
const EITHER = / (or|\|\||else|\?) /;

export function isLooser(old: Assertion, now: Assertion): boolean {
  if (old.bound && now.bound) return old.bound.kind === now.bound.kind && now.bound.slack > old.bound.slack;
  // A bound that the old value does not meet is a new expectation.
  const value = old.strength === "exact" ? numberOf(old.expected) : undefined;
  if (value !== undefined && /^(above|below)$/.test(now.bound?.kind ?? "") && !isWithin(value, now.bound)) return false;
  // `assert not errors` is another way to write `assert errors == []`.
  if (now.truth !== undefined && (now.truth ? /^true$/i : FALSE_VALUE).test(old.expected)) return false;
  // The opposite claim is a new expectation, and no wider one.
  const isNegative = ({ key }: Assertion): boolean => /\bnot\b|[Nn]ot[A-Z]|^assert !/.test(key);
  const [first, second] = [old, now].map(({ key }) => key.replace(/(\. )?not |Un(?=defined)/g, "").toLowerCase());
  if (first === second || (isNegative(old) !== isNegative(now) && old.strength !== "exact")) return false;
  return RANKS[now.strength] < RANKS[old.strength];
}

function isWithin(value: number, bound: Assertion["bound"]): boolean {
  return bound !== undefined && (bound.kind === "above" ? -value : value) < bound.slack;
}

const has = (tokens: string, part: string): boolean => part !== "" && ` ${tokens} `.includes(` ${part} `);

/** Also where the value is a part of its subject, as in `re.match(pattern, value)`, or a call gains an argument. */
export function isAbout({ subject }: Assertion, value: string): boolean {
  return subject === value || has(subject, value);
}

/** Whether one assertion says what another said, and perhaps more, as a comparison of a whole does of its parts. */
export function implies(now: Assertion, old: Assertion): boolean {
  if (now.flaw !== undefined || EITHER.test(now.key)) return false;
  // A value that is looked into is there.
  if (old.strength === "weak" && now.strength !== "weak" && has(now.key, old.subject)) return true;
  const whole = old.subject.replace(/^len | \. (length|size)$/g, "");
  const isOfWhole = now.strength === "exact" && (whole === now.subject || isPart(whole, now.subject));
  if (isOfWhole && (whole !== old.subject || old.strength !== "exact")) return true;
  if (now.expected === old.expected && now.subject === old.subject) return !isLooser(old, now);
  if (has(now.key, old.key)) return true;
  const isJoined = isOfWhole || has(now.subject, old.subject) || old.expected.length > 2;
  const isWider = now.subject === old.subject && isLooser(old, now);
  return isJoined && !isWider && has(now.expected, old.expected) && now.expected !== old.expected;
}

function isPart(part: string, whole: string): boolean {
  return part.startsWith(`${whole} . `) || part.startsWith(`${whole} [ `);
}
