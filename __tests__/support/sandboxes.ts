import { expect, inject } from "vitest";
import { check } from "../../src/index.js";
import { fence, pathWith } from "./files.js";

const { missing } = inject("machine");

export const NO_BUBBLEWRAP = { bwrap: "echo 'bwrap: No permissions to create a new namespace' >&2; exit 1" };
export const NO_DOCKER = { docker: "echo 'Cannot connect to the Docker daemon' >&2; exit 1" };

const named = (name, why) => ({ name, skip: Boolean(why), title: why ? `${name} (skipped: ${why})` : name });

export const docker = {
  ...named("docker", missing.docker),
  options: { sandbox: "docker" },
  flags: ["--sandbox", "docker"],
  env: {},
};
export const bubblewrap = {
  ...named("bubblewrap", missing.bubblewrap),
  options: { sandbox: "local" },
  flags: ["--sandbox", "local"],
  env: {},
};
export const unconfined = { ...bubblewrap, ...named("unconfined"), env: { PATH: pathWith(NO_BUBBLEWRAP) } };
export const sandboxes = [docker, bubblewrap, unconfined];

export async function checkIn({ options, env }, more) {
  const { PATH } = process.env;
  Object.assign(process.env, env);
  try {
    return await check({ gates: ["test-runner"], ...options, ...more });
  } finally {
    process.env.PATH = PATH;
  }
}

/** In the host's own sandbox, which every machine has. */
export const checkHere = (options) => checkIn(bubblewrap, options);

export const checksOf = (report) => report.gates.flatMap(({ checks }) => checks);
export const warningsOf = (report) => report.gates.flatMap(({ warnings }) => warnings);

/** Judges rows of [name, tag, code] in one run, and gives each row's check by name. Lines count within the code. */
export async function checkRows(sandbox, rows, options = {}) {
  const responses = rows.map(([id, tag, code]) => ({ id, content: fence(tag, code) }));
  const checks = checksOf(await checkIn(sandbox, { responses, ...options }));
  return Object.fromEntries(checks.map((found) => [found.subject, { ...found, line: found.line - 1 }]));
}

export const passes = { status: "passed" };
export const fails = (reason, line?, message?) => ({
  status: "failed",
  reason,
  ...(line && { line }),
  ...(message && { message: expect.stringContaining(message) }),
});
export const unjudged = (reason) => ({ status: "inconclusive", reason });
