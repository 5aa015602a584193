import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runAction, startGitHub } from "../support/github.js";
import { pullRequest } from "../support/repository.js";

const LABEL = "runproof: accepted";
const [EARLY, PUSHED, LATE, LATER] = ["09", "10", "11", "12"].map((hour) => `2026-01-01T${hour}:00:00Z`);
const FOCUSED = { "a.test.js": 'test.only("a", () => expect(f()).toBe(1));' };

async function judge({
  labels = [LABEL],
  by = "reviewer",
  type = "User",
  at = LATE,
  sha = undefined,
  head = {},
  base = {},
  refuses = /$^/,
  ...event
}) {
  const [github, change] = [await startGitHub(), pullRequest({ base, head: { ...FOCUSED, ...head } })];
  const labelled = (login, time) =>
    labels.map((name) => ({ event: "labeled", label: { name }, actor: { login, type }, created_at: time }));
  const answers = {
    "octo/app/pulls/7": {
      body: event.body ?? "",
      user: { login: "author" },
      labels: labels.map((name) => ({ name })),
      head: { sha: sha ?? change.headSha, ref: "fix", repo: { full_name: "fork/app" } },
    },
    "octo/app/issues/7/events": [...labelled("reviewer", EARLY), { event: "renamed" }, ...labelled(by, at)],
    [`octo/app/collaborators/${by}/permission`]: { permission: by === "triager" ? "read" : "write" },
    "fork/app/activity": [{ after: change.headSha, timestamp: PUSHED }],
  };
  github.intercept = (_method, path) => {
    const answer = answers[path.replace("/api/v3/repos/", "")];
    return refuses.test(path) ? [403, { message: "Resource not accessible by integration" }] : answer && [200, answer];
  };
  const result = await runAction(github, change, { inputs: { gates: "integrity" }, updatedAt: LATER, ...event });
  return { code: result.code, ...JSON.parse(readFileSync(result.outputs["report-file"], "utf8")).gates[0] };
}

test.each([
  ["after the push, by the branch's activity", {}],
  ["after the event that is run again", { updatedAt: PUSHED, refuses: /activity/ }],
  ["in this very event", { more: { action: "labeled", label: { name: LABEL } }, refuses: /activity/ }],
  ["under the base's name for it", { labels: ["ok"], base: { ".github/runproof.yml": "accept-label: ok" } }],
])("a reviewer's label accepts a failure, when it was added %s", async (_when, setting) => {
  expect(await judge(setting)).toMatchObject({
    code: 0,
    checks: [],
    warnings: [{ reason: "focused-test", accepted: true, message: expect.stringMatching(/^Accepted by reviewer/) }],
  });
});

test.each([
  ["no label", { labels: [] }, "can add the label"],
  ["the description's word", { labels: [], body: LABEL }, "can add the label"],
  [
    "a name that the change chooses",
    { labels: ["bug"], head: { ".github/runproof.yml": "accept-label: bug" } },
    "can add the label",
  ],
  ["the author's label", { by: "author" }, "the author added it"],
  ["one from someone who cannot write", { by: "triager" }, "write access"],
  ["a bot's", { type: "Bot" }, "write access"],
  ["one from before the push", { at: EARLY }, "after the latest push"],
  ["one from the second of the push", { at: PUSHED }, "after the latest push"],
  [
    "an old one, when another label is added",
    { at: EARLY, more: { action: "labeled", label: { name: "bug" } } },
    "after the latest push",
  ],
  ["one for a newer commit", { sha: "0".repeat(40) }, "newer commit"],
  ["one that GitHub does not confirm", { refuses: /permission/ }, "GitHub did not say"],
])("%s accepts nothing", async (_what, setting, why) => {
  expect(await judge(setting)).toMatchObject({
    code: 1,
    checks: [{ status: "failed", message: expect.stringContaining(why) }],
  });
});
