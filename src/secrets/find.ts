export interface Secret {
  /** Such as "a GitHub token". */
  kind: string;
  /** Without the prefix that all of its kind have. */
  value: string;
  offset: number;
}

const NAMED = String.raw`(?:api[_-]?key|(?:secret|private|access)[_-]?key|secret|passw(?:or)?d|(?:auth|access|api|bot|refresh)[_-]?token|\btoken)`;

/** The first group is the secret. Each pattern starts at a fixed word or is bounded, so that its time is linear. */
const KINDS: [kind: string, pattern: RegExp, isReal?: (value: string) => boolean][] = [
  [
    "a private key",
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[rn]|["'+,]){1,40}(?:[\w-]+: .{1,80}\s{1,20}){0,3}([\w+/=]{40}[\w+/=\s\\"',]{0,8000})/dg,
    isKeyBody,
  ],
  ["an AWS access key", /\bA[KS]IA([A-Z\d]{16})\b/dg],
  ["an AWS secret key", /aws_?secret_?(?:access_?)?key["']? {0,9}[=:] {0,9}["']?([\w+/]{40})(?![\w+/])/dgi],
  ["a GitHub token", /\b(?:gh[pousr]_|github_pat_)(\w{36,255})\b/dg],
  ["a GitLab token", /\bglpat-([\w-]{20,255})/dg, isRandom],
  ["an Anthropic key", /\bsk-ant-(?:[a-z]{3,5}\d\d-)?([\w-]{20,255})/dg, isRandom],
  ["an OpenAI key", /(?<![\w-])sk-(?!ant-)(?:proj-|svcacct-|admin-)?([\w-]{20,255})/dg, isRandom],
  ["a Stripe key", /\b[sr]k_live_([a-z\d]{20,255})/dgi],
  ["a Slack token", /\bxox[abeprs]-\d{6,16}-([\w-]{20,255})/dg],
  ["a Slack webhook", /hooks\.slack\.com\/services\/T\w{6,12}\/B\w{6,12}\/(\w{20,40})/dg],
  ["a Google API key", /\bAIza([\w-]{35})(?![\w-])/dg],
  ["an npm token", /\bnpm_([A-Za-z\d]{36})\b/dg, isRandom],
  ["a PyPI token", /\bpypi-AgE([\w-]{60,400})/dg],
  ["a Hugging Face token", /\bhf_([A-Za-z]{34})\b/dg, isRandom],
  ["a Telegram token", /\b\d{8,10}:AA([\w-]{30,40})(?![\w-])/dg],
  ["a bearer token", /\bBearer (?!eyJ|\w\w_test_)([\w+/=-]{24,200})(?![\w+/=.-])/dg, isRandomWithDigits],
  ["a SendGrid key", /\bSG\.([\w-]{22}\.[\w-]{43})(?![\w-])/dg],
  ["a signed token", /(?<![\w-])eyJ[\w-]{10,400}\.(eyJ[\w-]{10,4000}\.[\w-]{30,700})/dg, isPrivateToken],
  [
    "a password in a URL",
    /:\/\/[\w.-]{0,60}:([^\s/@:'"`$<{[(]{12,100})@(?!localhost|127\.|[\w.-]{0,60}example)/dg,
    isRandom,
  ],
  [
    "a key or password",
    new RegExp(
      String.raw`${NAMED}(?:["'],|["']?\]?(?:: ?str(?:ing)?)? {0,9}(?::=|[=:])) {0,9}["'\`]((?!0x|pk_|\w\w_test_|eyJ)[\w+/=-]{20,200})["'\`]`,
      "dgi",
    ),
    isRandomWithDigits,
  ],
  [
    "a key or password",
    new RegExp(
      String.raw`^[ \t]{0,20}(?:export )?\w{0,40}${NAMED}(?:=|: )((?!0x|pk_|\w\w_test_|eyJ)[\w+/=-]{20,200})$`,
      "dgim",
    ),
    isRandomWithDigits,
  ],
];

const PLACEHOLDER_WORD =
  /example|your|placeholder|dummy|fake|sample|test|redacted|masked|change.?me|replace|insert|secret|token|p[a4@]ssw[o0]rd|x{4}|^(123e4567|550e8400)-/i;

/** The real-looking secrets in a text, each once, in order. */
export function findSecrets(text: string): Secret[] {
  // Every kind has a long word, and most code has none.
  if (!/[\w+/=-]{16}|:\/\//.test(text)) return [];
  const found = new Map<number, Secret>();
  // The `n` of an escaped line break would join the word after it.
  const spaced = text.replace(/\\[nrt](?=gh[pousr]_|github_pat_|A[KS]IA|sk[-_]|xox|AIza|glpat-|npm_|hf_)/g, "  ");
  for (const [kind, pattern, isReal] of KINDS) {
    if (spaced.search(pattern) === -1) continue;
    for (const match of spaced.matchAll(pattern)) {
      const [value = "", [offset, end] = [0, 0]] = [match[1], match.indices?.[1]];
      // A long value holds a short word by chance.
      const isSecret = !isPlaceholder(value.slice(0, 64)) && (isReal?.(value) ?? true);
      if (isSecret && !found.has(end)) found.set(end, { kind, value, offset });
    }
  }
  return [...found.values()].sort((first, second) => first.offset - second.offset);
}

function isPlaceholder(value: string): boolean {
  if (PLACEHOLDER_WORD.test(value) || new Set(value).size < 8) return true;
  // As in abcdefg, 1234567 or a1b2c3d4e5, or abc123def456.
  const lower = value.toLowerCase();
  if ((lower.match(/abc|def|ghi|jkl|xyz|123|456|789/g) ?? []).length >= 4) return true;
  return [1, 2].some((stride) => {
    let run = 0;
    for (let index = stride; index < lower.length && run < 6; index++)
      run = lower.charCodeAt(index) - lower.charCodeAt(index - stride) === 1 ? run + 1 : 0;
    return run >= 6;
  });
}

/** Random text changes between cases and digits every few characters. Words do not. */
export function isRandom(value: string): boolean {
  const pieces = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  const isWords = /^[a-z]+\d*([-_]([a-z]+\d*|\d+)){2,}$|^[A-Z]+(_[A-Z\d]+){2,}$/.test(value);
  return !isWords && pieces.join("").length < pieces.length * 3.8;
}

function isRandomWithDigits(value: string): boolean {
  return isRandom(value) && (value.match(/\d+/g) ?? []).length >= 2;
}

function isKeyBody(value: string): boolean {
  return (value.match(/[\w+/]{40,}/g) ?? []).join("").length >= 60 && !/\\?\.{3}/.test(value);
}

/** Not the sample that tutorials copy, nor a key that is made to be public. */
function isPrivateToken(value: string): boolean {
  const claims = Buffer.from(value.split(".", 1).join(), "base64url").toString();
  return !/1234567890|John Doe|example|"anon"|demo/i.test(claims);
}
