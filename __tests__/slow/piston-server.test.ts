// Holds the tests' Piston server to replies that were recorded from the real one.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { startPiston } from "../support/piston.js";

const folder = process.env.RUNPROOF_PISTON_RECORDINGS;
const names = folder && existsSync(folder) ? readdirSync(folder) : [];

// Runproof never sends TypeScript or lists packages, and piston.test.ts drops a connection itself.
const recordings = names.filter((name) => !/-ts-|packages-list|index-down/.test(name));

function bodyOf({ body, bodyDescription }) {
  if (bodyDescription === undefined) return body === null || typeof body === "string" ? body : JSON.stringify(body);
  const padded = (comment) =>
    JSON.stringify({ language: "python", version: "*", files: [{ name: "main.py", content: `#${comment}` }] });
  return padded("x".repeat(Number(/\d+/.exec(bodyDescription)) - padded("").length));
}

/** Without what depends on the machine: times, paths, stack traces, and the order of two streams. */
function essence(body) {
  if (Array.isArray(body)) return body.filter(({ language }) => language !== "typescript");
  if (body.stack) return body.stack.split(":")[0];
  if (!body.run) return body;
  const { stdout, stderr, code, signal, status, message } = body.run;
  const error = /^\w*Error\b.*|^Sandbox keeper.*|Killed/m.exec(stderr)?.[0] ?? stderr;
  return { ...body, run: { stdout: stdout.replace(/ \/\S+ \['HOME.*/, ""), error, code, signal, status, message } };
}

describe.skipIf(names.length === 0)("the Piston server", () => {
  test.each(names.length ? recordings : ["recordings"])("answers as in %s", async (name) => {
    const { request, response } = JSON.parse(readFileSync(join(folder, name), "utf8"));
    const piston = await startPiston({
      installed: /fresh|runtime-unknown|package-install/.test(name) ? [] : undefined,
      limits: name.includes("cpu-cap") ? { run_timeout: 15_000 } : {},
      old: name.includes("-old-"),
    });
    onTestFinished(piston.close);
    const headers = { "content-type": request.contentType ?? "application/json" };
    const reply = await fetch(piston.url + request.path, { method: request.method, headers, body: bodyOf(request) });
    const text = await reply.text();
    expect([reply.status, essence(text && JSON.parse(text))]).toEqual([response.status, essence(response.body)]);
  });
});
