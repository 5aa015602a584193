import { execFileSync, spawn } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { folderWith, ROOT } from "./files.js";
import { docker } from "./sandboxes.js";

// Reads its routes from the first line of its input, and serves until that closes.
const SERVER = `
const lines = require("readline").createInterface({ input: process.stdin });
lines.on("close", () => process.exit()).once("line", (line) => {
  const { routes, tls } = JSON.parse(line);
  const serve = ({ url, headers, socket }, response) => {
    if (url.startsWith("/hang")) return;
    if (url.startsWith("/login")) return response.writeHead(401, { "www-authenticate": "Basic" }).end();
    if (url.startsWith("/page")) return response.writeHead(200, { "content-type": "text/html" }).end('<!DOCTYPE html><a href="/in/">Sign in</a>');
    const { type, body } = routes[url] ?? {};
    response.writeHead(url.startsWith("/down") ? 503 : body ? 200 : 404, { "content-type": type ?? "text/plain" });
    response.end(type === "application/json" ? body.replace("http://HOST", (socket.encrypted ? "https://" : "http://") + headers.host) : type ? body : Buffer.from(body ?? "", "base64"));
  };
  const [plain, secure] = [require("http").createServer(serve), require("https").createServer(tls, serve)];
  plain.listen(0, "127.0.0.1", () => secure.listen(0, "127.0.0.1", () => console.log(plain.address().port, secure.address().port)));
});`;

function npmRoutes(folder) {
  const own = JSON.parse(readFileSync(join(folder, "package/package.json"), "utf8"));
  const path = `/${own.name}/-/${own.name}-${own.version}.tgz`;
  const tarball = execFileSync("tar", ["-czf", "-", "package"], { cwd: folder, maxBuffer: 1 << 26 });
  const versions = {
    [own.version]: {
      ...own,
      dist: { tarball: `http://HOST${path}`, shasum: createHash("sha1").update(tarball).digest("hex") },
    },
  };
  return {
    [`/${own.name}`]: {
      type: "application/json",
      body: JSON.stringify({ name: own.name, "dist-tags": { latest: own.version }, versions }),
    },
    [path]: { body: tarball.toString("base64") },
  };
}

function ownPackage(name) {
  const folder = folderWith();
  cpSync(join(ROOT, "node_modules", name), join(folder, "package"), { recursive: true });
  return folder;
}

function wheelRoutes() {
  const [info, wheel] = ["doubler-1.0.dist-info", "doubler-1.0-py3-none-any.whl"];
  const cwd = folderWith({
    "doubler.py": "def double(n):\n    return 2 * n\n",
    [`${info}/METADATA`]: "Metadata-Version: 2.1\nName: doubler\nVersion: 1.0\n",
    [`${info}/WHEEL`]: "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    [`${info}/RECORD`]: "",
  });
  execFileSync("python3", ["-m", "zipfile", "-c", wheel, "doubler.py", info], { cwd });
  return {
    "/simple/doubler/": { type: "text/html", body: `<a href="/${wheel}">${wheel}</a>` },
    [`/${wheel}`]: { body: readFileSync(join(cwd, wheel)).toString("base64") },
  };
}

/** One file with a certificate for the loopback, and its key. */
function selfSigned() {
  const path = join(folderWith(), "authority.pem");
  const command = "req -x509 -newkey rsa:2048 -nodes -subj /CN=registry -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...command.split(" "), "-keyout", path, "-out", path], { stdio: "ignore" });
  return path;
}

/** An npm registry and a Python index on the loopback that a sandbox's setup can reach. Both have `doubler`. */
export async function startRegistry(sandbox) {
  const doubler = folderWith({
    "package/package.json": JSON.stringify({ name: "doubler", version: "1.0.0" }),
    "package/index.js": "exports.double = (n) => 2 * n;\n",
  });
  const routes = Object.assign(wheelRoutes(), ...[doubler, ownPackage("pnpm"), ownPackage("yarn")].map(npmRoutes));
  const name = `registry-${randomUUID()}`;
  const container = ["docker", "run", "--rm", "-i", "--network", "none", "--name", name, "node:24-slim"];
  const [program, ...args] = [...(sandbox === docker ? container : []), "node", "-e", SERVER];
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  const authority = selfSigned();
  const pem = readFileSync(authority, "utf8");
  child.stdin.write(`${JSON.stringify({ routes, tls: { key: pem, cert: pem } })}\n`);
  const [port, securePort] = stripVTControlCharacters(String(await once(child.stdout, "data")))
    .trim()
    .split(" ");
  const url = `http://127.0.0.1:${port}`;
  const setupNetwork = `container:${name}`;
  const envFor = (address) => ({
    npm_config_registry: address,
    YARN_REGISTRY: address,
    PIP_INDEX_URL: `${address}/simple`,
    UV_DEFAULT_INDEX: `${address}/simple`,
  });
  return {
    url,
    setupNetwork,
    authority,
    /** The options that point a project at it. */
    options: ({ path = "", isSecure = false, ...project } = {}) => ({
      sandbox,
      setupNetwork,
      config: { projects: [{ env: envFor(isSecure ? `https://127.0.0.1:${securePort}` : url + path), ...project }] },
    }),
    async stop() {
      child.stdin.end();
      await once(child, "exit");
    },
  };
}
