import { createHash } from "node:crypto";
import { type CodeMap, insertion } from "../../probes/code-map.js";

// It needs neither `require` nor `import`, so it works in any kind of module, after any build, and in a child process
// with an empty environment. A test framework may replace `process` by a copy, whose functions lead to the real one.
const CONNECT = `
var given = globalThis.process, real = given && given.cpuUsage && given.cpuUsage.constructor("return process")();
if (!real || !real.getBuiltinModule) return undefined;
var key = Symbol.for("runproof.probes"), path = (real.env.RUNPROOF_ROOT || "/app") + "/tools/probes.cjs";
if (!real[key]) Object.defineProperty(real, key, { value: real.getBuiltinModule("module").createRequire(path)(path) });
return real[key](globalThis);`;

const DISCONNECTED = "{ hit: Boolean, on: function () {}, force: function (id, forced, value) { return value; } }";

/** Of the function that gives a file its recorder. Files that are no modules share one scope. */
export function recorderNameOf(file: string): string {
  return `runproof$${createHash("sha256").update(file).digest("hex").slice(0, 6)}`;
}

/** The function comes last, so that no line moves. It is hoisted. */
export function supportOf(name: string, text: string): Pick<CodeMap, "support" | "unchecked"> {
  const connect = `self.constructor(${JSON.stringify(CONNECT)})()`;
  const declaration = `function ${name}() { var self = Object(${name}); return self.recorder || (self.recorder = ${connect}) || ${DISCONNECTED}; }`;
  return {
    support: (loadId) => [insertion(text.length, `\n// @ts-ignore\n;${declaration} ${name}().hit(${loadId});\n`)],
    unchecked: insertion(/^#![^\n]*\n/.exec(text)?.[0].length ?? 0, "// @ts-nocheck\n"),
  };
}
