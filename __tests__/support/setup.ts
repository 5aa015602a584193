import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { resolveConfig } from "../../src/config/resolve.js";
import { diagnose } from "../../src/sandbox/doctor.js";
import { limitsOf } from "../../src/sandbox/sandbox.js";
import { removeTree } from "../../src/support/remove-tree.js";

function lacking(...programs) {
  const absent = programs.find((program) => spawnSync("sh", ["-c", `command -v ${program}`]).status !== 0);
  return absent && `${absent} is not installed`;
}

/** Finds out once which sandboxes and programs work here. With RUNPROOF_REQUIRE_SANDBOXES, a missing one fails the run. */
export default async function setup(project) {
  // An image of this name, with both node and python3, spares the tests from pulling the default ones.
  const image = spawnSync("docker", ["image", "inspect", "runproof-test"]).status === 0 ? "runproof-test" : undefined;
  const { images, blocks } = resolveConfig({}, { image });
  const settings = { images, jobs: 2, runId: "setup", signal: new AbortController().signal };
  const diagnoses = await diagnose(settings, limitsOf(blocks));
  const whyNot = (name) =>
    diagnoses.map((found) => found.sandbox === name && (found.problem ?? found.whyNotIsolated)).find(Boolean);
  const missing = {
    docker: whyNot("docker"),
    bubblewrap: whyNot("local"),
    go: lacking("go", "go-junit-report"),
    uv: lacking("uv"),
    act: lacking("act"),
    actionlint: lacking("actionlint"),
  };
  for (const [name, why] of Object.entries(missing).filter(([, why]) => why)) {
    if (process.env.RUNPROOF_REQUIRE_SANDBOXES) throw new Error(`The ${name} tests cannot run: ${why}`);
    console.warn(`Skipping the ${name} tests: ${why}`);
  }
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "rp-tests-")));
  project.provide("machine", { image, missing, scratch });
  return () => removeTree(scratch);
}
