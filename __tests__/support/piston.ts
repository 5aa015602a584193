// A Piston server with stock settings that really runs what it is sent, under bubblewrap where that works.
// piston-server.test.ts holds it to recorded replies. It has no TypeScript, and no limit on processes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { probeBubblewrap } from "../../src/sandbox/local/bubblewrap.js";
import { findToolchain } from "../../src/sandbox/local/toolchain.js";
import { memoize, once as computeOnce } from "../../src/support/memoize.js";
import { removeTree } from "../../src/support/remove-tree.js";
import { folderWith } from "./files.js";

const PACKAGES = {
  node: {
    language: "javascript",
    version: "20.11.1",
    aliases: ["node-javascript", "node-js", "javascript", "js"],
    runtime: "node",
  },
  python: { language: "python", version: "3.12.0", aliases: ["py", "py3", "python3", "python3.12"] },
};
const STOCK = { run_timeout: 3000, run_cpu_time: 3000, output: 1024 };
const toolchainOf = memoize(findToolchain);
const bubblewrap = computeOnce(probeBubblewrap);

const refusal = (message, status = 400) => [status, { message }];
const matches = (range, version) => range === "*" || version.startsWith(range.replace(/x$/, ""));

async function boxCommand(name, folder, args) {
  const [toolchain, { confine }] = await Promise.all([toolchainOf(name), bubblewrap()]);
  // As on Piston, a shell stands between the box and the program, and files may be 10 MB long.
  const shell = ["bash", "-c", 'ulimit -f 9765; "$@"; exit $?', "run", toolchain.executable, ...args];
  if (!confine) return shell;
  const flags = confine({ paths: toolchain.paths, searchPath: "/usr/bin:/bin" })
    .slice(1)
    .filter((flag) => flag !== "--as-pid-1");
  const inBox = flags.with(flags.indexOf("--chdir") + 1, "/box/submission");
  return ["bwrap", "--bind", folder, "/box/submission", ...inBox, ...shell];
}

async function runInBox(name, { files, args = [], stdin = "", run_timeout, run_cpu_time }, limits) {
  const named = files.map((file, index) => ({ name: `file${index}.code`, encoding: "utf8", ...file }));
  const folder = folderWith(
    Object.fromEntries(named.map((file) => [file.name, Buffer.from(file.content, file.encoding)])),
  );
  const [program, ...rest] = await boxCommand(name, folder, [
    named.find(({ encoding }) => encoding === "utf8").name,
    ...args,
  ]);
  const child = spawn(program, rest, { cwd: folder, env: { PATH: process.env.PATH, HOME: "/tmp" }, detached: true });
  child.stdin.on("error", () => {}).end(stdin.endsWith("\n") ? stdin : `${stdin}\n`);

  const stage = { stdout: "", stderr: "", status: null, message: null };
  const kill = (status, message) => {
    if (stage.status === null) Object.assign(stage, { status, message });
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
  };
  for (const [stream, status] of [
    ["stdout", "OL"],
    ["stderr", "EL"],
  ]) {
    child[stream].on("data", (chunk) => {
      if (stage[stream].length + chunk.length > limits.output) kill(status, `${stream} length exceeded`);
      else if (stage.status === null) stage[stream] += chunk;
    });
  }
  // The limit on processor time is kept on the clock, which is at least as strict for one thread.
  const [wall, cpu] = [run_timeout ?? limits.run_timeout, run_cpu_time ?? 0].map((ms) => ms || Infinity);
  const timer =
    Math.min(wall, cpu) < Infinity &&
    setTimeout(kill, Math.min(wall, cpu), "TO", `Time limit exceeded${cpu < wall ? "" : " (wall clock)"}`);
  const [code] = await once(child, "close");
  clearTimeout(timer);
  removeTree(folder);
  if (/[OE]L/.test(stage.status)) stage.stderr += "Sandbox keeper received fatal signal 6\n";
  if (stage.status !== null) return { ...stage, code: null, signal: "SIGKILL" };
  return {
    ...stage,
    code,
    signal: null,
    ...(code !== 0 && { status: "RE", message: `Exited with error status ${code}` }),
  };
}

/** `old` gives the replies of servers from before 2024. `intercept` may answer in the server's place. */
export async function startPiston({ installed = ["node", "python"], limits: raised = {}, old = false, port = 0 } = {}) {
  const limits = { ...STOCK, ...raised };
  const piston = { installed: [...installed], requests: [], intercept: undefined, url: "", close: undefined };

  async function execute(job) {
    for (const key of ["language", "version"])
      if (typeof job[key] !== "string") return refusal(`${key} is required as a string`);
    if (!Array.isArray(job.files)) return refusal("files is required as an array");
    const empty = job.files.findIndex(({ content }) => typeof content !== "string");
    if (empty >= 0) return refusal(`files[${empty}].content is required as a string`);
    const name = piston.installed.find(
      (key) =>
        [PACKAGES[key].language, ...PACKAGES[key].aliases].includes(job.language) &&
        matches(job.version, PACKAGES[key].version),
    );
    if (!name) return refusal(`${job.language}-${job.version} runtime is unknown`);
    if (!job.files.some(({ encoding = "utf8" }) => encoding === "utf8"))
      return refusal("files must include at least one utf8 encoded file");
    for (const key of old ? ["run_timeout"] : ["run_timeout", "run_cpu_time"]) {
      if (job[key] && typeof job[key] !== "number") return refusal(`If specified, ${key} must be a number`);
      if (job[key] > limits[key]) return refusal(`${key} cannot exceed the configured limit of ${limits[key]}`);
      if (job[key] < 0) return refusal(`${key} must be non-negative`);
    }
    if (typeof (job.stdin ?? "") !== "string") return [400, {}];
    if (job.files.some((file) => file.name?.startsWith("../"))) return [500, ""];
    const run = await runInBox(name, job, limits);
    const oldRun = {
      stdout: run.stdout,
      stderr: run.stderr.replace(/Sandbox keeper.*\n/, ""),
      code: run.code,
      signal: run.signal,
    };
    return [200, { run: old ? oldRun : run, language: PACKAGES[name].language, version: PACKAGES[name].version }];
  }

  function install({ language, version }) {
    if (!PACKAGES[language]) return refusal(`Requested package ${language}-${version} does not exist`, 404);
    if (piston.installed.includes(language)) return refusal("Already installed", 500);
    piston.installed.push(language);
    return [200, { language, version: PACKAGES[language].version }];
  }

  function route({ method, url, headers }, body) {
    if (method === "GET" && url === "/") return [200, { message: "Piston v3.1.1" }];
    if (method === "GET" && url === "/api/v2/runtimes") return [200, piston.installed.map((name) => PACKAGES[name])];
    const handler = method === "POST" && { "/api/v2/execute": execute, "/api/v2/packages": install }[url];
    if (!handler) return refusal("Not Found", 404);
    if (!headers["content-type"]?.startsWith("application/json"))
      return refusal("requests must be of type application/json", 415);
    if (body.length > 102_400) return [400, { stack: "PayloadTooLargeError: request entity too large" }];
    try {
      return handler(JSON.parse(body));
    } catch (error) {
      return [400, { stack: error.stack }];
    }
  }

  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const name = basename(request.url);
    piston.requests.push({ name, body: body.toString(), authorization: request.headers.authorization });
    const [status, reply, headers] = (await piston.intercept?.(name, request)) ?? (await route(request, body));
    response.writeHead(status, headers).end(typeof reply === "string" ? reply : JSON.stringify(reply));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  piston.url = `http://127.0.0.1:${server.address().port}`;
  piston.close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return piston;
}
