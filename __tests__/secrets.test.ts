import { generateKeyPairSync } from "node:crypto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMAT_NAMES } from "../src/report/render/formats.js";
import { findSecrets } from "../src/secrets/find.js";
import { maskSecrets } from "../src/secrets/mask.js";
import { fence } from "./support/files.js";
import { runAction, startGitHub } from "./support/github.js";
import { cli } from "./support/processes.js";
import { pullRequest } from "./support/repository.js";
import { GITHUB_TOKEN, noise } from "./support/secrets.js";

const PEM = generateKeyPairSync("rsa", { modulusLength: 1024 }).privateKey.export({ type: "pkcs8", format: "pem" });
const signed = (claims) =>
  [{ alg: "HS256" }, claims].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".") +
  `.${noise(43)}`;

test.each([
  ["a GitHub token", GITHUB_TOKEN],
  ["an AWS access key", `AKIA${noise(16, "", "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567")}`],
  ["an AWS secret key", `aws_secret_access_key = ${noise(40)}`],
  ["an OpenAI key", `key = "sk-proj-${noise(48)}"`],
  ["an Anthropic key", `sk-ant-api03-${noise(90)}`],
  ["a Stripe key", `sk_live_${noise(24)}`],
  ["a Slack token", `xoxb-5820174936-${noise(24)}`],
  ["a Google API key", `AIza${noise(35)}`],
  ["a GitHub token", `"Token:\\n${GITHUB_TOKEN}"`],
  ["a bearer token", `"Authorization": "Bearer ${noise(32)}"`],
  ["a password in a URL", `redis://:${noise(20)}@db.internal`],
  ...['os.environ["X_API_KEY"] = "§"', 'getenv("API_KEY", "§")', 'apiKey := "§"', "  api_key: §", 'TOKEN="§"'].map(
    (form) => ["a key or password", form.replace("§", noise(32))],
  ),
  ["a private key", PEM],
  ["a private key", JSON.stringify({ key: PEM })],
  ["a signed token", signed({ role: "admin" })],
  ["a password in a URL", `postgres://app:${noise(20)}@db.internal/app`],
  ["a key or password", `const apiKey = "${noise(32, "", "0123456789abcdef")}";`],
  ["a key or password", `SERVICE_API_KEY=${noise(40)}`],
])("finds %s", (kind, text) => {
  expect(findSecrets(`# first\n${text}\n`)).toMatchObject([{ kind }]);
});

test.each([
  "sk-abc123def456ghi789jkl012",
  'api_key = "123e4567-e89b-12d3-a456-426614174000"',
  "postgres://user:MyP4ssw0rd123@db:5432/app",
  "AKIAIOSFODNN7EXAMPLE",
  `ghp_${"x".repeat(36)}`,
  "ghp_1234567890abcdefghijklmnopqrstuvwxyz",
  "sk-your-openai-api-key-goes-here",
  'class="sk-fading-circle-container-wrapper"',
  `task-${noise(30)}`,
  `sk_test_${noise(24)}`,
  'api_key = "YOUR_API_KEY_GOES_HERE_123"',
  'secret = "my-very-long-signing-phrase-2024"',
  'password = "CorrectHorseBatteryStaple"',
  "const apiKey = process.env.SERVICE_API_KEY;",
  "postgres://user:password@db.internal/app",
  "postgres://app:${DATABASE_PASSWORD}@db/app",
  `const token = "0x${noise(40, "", "0123456789abcdef")}";`,
  `"integrity": "sha512-${noise(86)}=="`,
  "-----BEGIN PRIVATE KEY-----\n...\n-----END PRIVATE KEY-----",
  signed({ sub: "1234567890", name: "John Doe" }),
])("passes %s", (text) => expect(findSecrets(text)).toEqual([]));

test("any part of a secret that a report cuts is masked", () => {
  fc.assert(
    fc.property(fc.nat(28), fc.integer({ min: 8, max: 36 }), fc.string(), (start, length, around) => {
      const part = GITHUB_TOKEN.slice(4 + start, 4 + start + length);
      expect(maskSecrets([`${around}<${part}>`], [GITHUB_TOKEN])).toEqual([`${around}<[masked]>`]);
    }),
    { seed: 1 },
  );
});

test("random text beside a secret is masked with it", () => {
  const text = `client("${GITHUB_TOKEN}", "${noise(40, "other half")}")`;
  expect(maskSecrets(text)).toBe('client("ghp_[masked]", "[masked]")');
});

const LEAKY = fence("js", `const key = "${GITHUB_TOKEN}";\nconsole.log(key);\nthrow new Error(key.slice(0, 30));`);
const TELLTALE = GITHUB_TOKEN.slice(10, 20);

test.each(FORMAT_NAMES)("the format %s shows no secret, even without the response gate", async (format) => {
  const { stdout, stderr } = await cli(["-", "--sandbox", "local", "--gates", "test-runner", "--format", format], {
    input: LEAKY,
  });
  expect(stdout).toContain("ghp_[masked]");
  expect(stdout + stderr).not.toContain(TELLTALE);
});

test("the Action shows no secret anywhere", async () => {
  const github = await startGitHub();
  const change = pullRequest({ head: { "a.md": LEAKY, "key.js": `export const key = \`${PEM}\`;\n` } });
  const run = await runAction(github, change, { inputs: { gates: "response,test-runner" } });
  const files = ["report-file", "feedback-file"].map((name) => readFileSync(run.outputs[name], "utf8"));
  for (const text of [run.stdout, run.summary, github.comments[0].body, ...files]) {
    expect(text).toContain("[masked]");
    for (const secret of [TELLTALE, ...PEM.split("\n").slice(1, -3)]) expect(text).not.toContain(secret);
  }
});
