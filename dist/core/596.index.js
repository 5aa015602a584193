export const id = 596;
export const ids = [596];
export const modules = {

/***/ 9215:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openLocalWorkspace: () => (/* binding */ openLocalWorkspace)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/support/remove-tree.js
var remove_tree = __webpack_require__(5783);
// EXTERNAL MODULE: ./build/support/scratch.js
var support_scratch = __webpack_require__(6678);
// EXTERNAL MODULE: ./build/sandbox/workspace/step.js
var workspace_step = __webpack_require__(5270);
// EXTERNAL MODULE: ./build/sandbox/local/bubblewrap.js
var local_bubblewrap = __webpack_require__(5544);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./build/support/command.js
var command = __webpack_require__(8053);
// EXTERNAL MODULE: ./build/support/paths.js
var paths = __webpack_require__(8620);
// EXTERNAL MODULE: ./build/sandbox/local/toolchain.js
var toolchain = __webpack_require__(8103);
;// CONCATENATED MODULE: ./build/sandbox/local/host-tools.js






/** Beside a `bin` folder. Its parent as a whole is not shown, since ~/.cargo, for one, holds credentials. */
const COMPANIONS = ["lib", "lib64", "libexec", "include", "conf", "pkg", "pyvenv.cfg"];
const GO_COMPANIONS = ["src", "go.env", "VERSION"];
async function findHostTools() {
    const [python, node] = await Promise.all([
        (0,toolchain/* findToolchain */.v)("python").catch(() => undefined),
        // The job's own Node, where there is one: the Action's has no npm. It may be a shim, as python3 may.
        (0,command/* runTool */.q)("node", ["-p", "process.execPath"], { cwd: (0,external_node_os_.tmpdir)(), env: { NODE_OPTIONS: "" } }),
    ]);
    const given = (process.env.PATH ?? "").split(external_node_path_.delimiter).filter(isToolFolder);
    const real = [node.stdout.toString().trim() || process.execPath, ...(python ? [python.executable] : [])].map(external_node_path_.dirname);
    // A real interpreter goes before its shim, but /usr/bin must not go before another interpreter.
    const folders = [...new Set([...real.filter((folder) => !given.includes(folder)), ...given, "/usr/bin", "/bin"])];
    return { searchPath: folders.join(external_node_path_.delimiter), paths: [...folders.flatMap(withCompanions), ...(python?.paths ?? [])] };
}
function isToolFolder(folder) {
    // npx and npm scripts put the packages of the current folder on the PATH.
    const isPackages = folder.includes("node_modules") && folder !== process.env.PNPM_HOME;
    const holdsPrivate = [process.cwd(), (0,external_node_os_.homedir)(), (0,external_node_os_.tmpdir)()].some((path) => (0,paths/* isInside */.F)(folder, path));
    return (0,external_node_path_.isAbsolute)(folder) && (0,external_node_fs_.existsSync)(folder) && !isPackages && !holdsPrivate && (0,external_node_path_.basename)(folder) !== "shims";
}
function withCompanions(folder) {
    const parent = (0,external_node_path_.dirname)(folder);
    if ((0,external_node_path_.basename)(folder) === ".bin")
        return [parent];
    if ((0,external_node_path_.basename)(folder) !== "bin" || parent === (0,external_node_os_.homedir)())
        return [folder];
    const names = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, "gofmt")) ? [...COMPANIONS, ...GO_COMPANIONS] : COMPANIONS;
    return [folder, ...names.map((name) => (0,external_node_path_.join)(parent, name))];
}

// EXTERNAL MODULE: ./build/sandbox/local/local.js
var local = __webpack_require__(3243);
;// CONCATENATED MODULE: ./build/sandbox/local/workspace.js








const CONFINED_ROOT = "/app";
const CERTIFICATE_VARIABLES = [
    "NODE_EXTRA_CA_CERTS",
    "SSL_CERT_FILE",
    "SSL_CERT_DIR",
    "REQUESTS_CA_BUNDLE",
    "PIP_CERT",
];
/** Where the host's tools find the certificates of its registries. */
function certificates() {
    return Object.fromEntries(CERTIFICATE_VARIABLES.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])));
}
/** A scratch folder, and the host's own tools in place of an image. */
async function openLocalWorkspace(_image, settings) {
    const [bubblewrap, tools] = await Promise.all([(0,local_bubblewrap/* probeBubblewrap */.j)(), findHostTools()]);
    const scratch = (0,support_scratch/* scratchPath */.KT)(settings.runId);
    const [folder, temporary] = [(0,external_node_path_.join)(scratch, "app"), (0,external_node_path_.join)(scratch, "tmp")];
    (0,external_node_fs_.mkdirSync)(scratch, { mode: 0o700 });
    for (const path of [folder, temporary])
        (0,external_node_fs_.mkdirSync)(path);
    const isolated = "confine" in bubblewrap;
    const root = isolated ? CONFINED_ROOT : folder;
    const programs = (0,local/* processPool */.Y)(settings, bubblewrap, { folder, root, tools });
    let running = Promise.resolve();
    return {
        name: "local",
        whyNotIsolated: isolated ? undefined : bubblewrap.whyNot,
        root,
        programs,
        run(step) {
            const { network = false } = step;
            const env = network ? certificates() : {};
            const paths = [...tools.paths, ...Object.values(env)];
            const invocation = isolated
                ? {
                    command: [
                        ...bubblewrap.confine({ ...tools, paths, network, temporary, mounts: ["--bind", folder, root] }),
                        ...(0,workspace_step/* stepCommand */.S)(root),
                    ],
                    env: { ...(0,local_bubblewrap/* launchEnvironment */.v)(), ...env },
                }
                : { command: (0,workspace_step/* stepCommand */.S)(root), env: { PATH: tools.searchPath, TMPDIR: temporary, ...env } };
            const result = (0,workspace_step/* runStep */.e)(invocation, step, settings.signal);
            running = result.catch(() => undefined);
            return result;
        },
        async close() {
            await Promise.all([running, programs.close()]);
            (0,remove_tree/* removeTree */.d)(scratch);
        },
    };
}


/***/ }),

/***/ 348:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ textEntry),
/* harmony export */   Ej: () => (/* binding */ textsIn),
/* harmony export */   YH: () => (/* binding */ archiveOf)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7075);
/* harmony import */ var tar_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6118);


/** Read together, which takes one git process. */
const FILES_AT_ONCE = 500;
function textEntry(path, text) {
    return { path, kind: "file", content: () => Promise.resolve(Buffer.from(text)) };
}
function archiveOf(entries) {
    const archive = (0,tar_stream__WEBPACK_IMPORTED_MODULE_1__.pack)();
    const fill = async () => {
        for (let start = 0; start < entries.length; start += FILES_AT_ONCE) {
            const batch = entries.slice(start, start + FILES_AT_ONCE);
            const contents = await Promise.all(batch.map((entry) => entry.content()));
            for (const [index, { path: name, kind }] of batch.entries()) {
                const content = Buffer.from(contents[index] ?? []);
                await new Promise((resolve, reject) => {
                    const done = (error) => (error ? reject(error) : resolve());
                    if (kind === "link")
                        archive.entry({ name, type: "symlink", linkname: content.toString() }, done);
                    else
                        archive.entry({ name, mode: kind === "executable" ? 0o755 : 0o644 }, content, done);
                });
            }
        }
        archive.finalize();
    };
    fill().catch((error) => archive.destroy(error));
    return node_stream__WEBPACK_IMPORTED_MODULE_0__.Readable.from(archive, { objectMode: false });
}
/** The regular files of an untrusted archive. Nothing of it touches the disk. */
async function textsIn(archive) {
    const texts = new Map();
    const reader = (0,tar_stream__WEBPACK_IMPORTED_MODULE_1__.extract)();
    reader.end(archive);
    for await (const entry of reader) {
        const chunks = [];
        for await (const chunk of entry)
            chunks.push(chunk);
        if (entry.header.type === "file")
            texts.set(entry.header.name.replace(/^\.\//, ""), Buffer.concat(chunks).toString());
    }
    return texts;
}


/***/ }),

/***/ 3071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ runLimited)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./build/sandbox/supervisor/proc.js

/** Empty when the file is not there: a process can end at any moment, and kernels differ. */
function readKernelFile(path) {
    try {
        return (0,external_node_fs_.readFileSync)(path, "latin1");
    }
    catch {
        return "";
    }
}
function numberAfter(label, text) {
    return Number(new RegExp(`\\b${label}\\s+(\\d+)`).exec(text)?.[1] ?? 0);
}
/** How often the container's cgroup, v2 or v1, has enforced a limit. */
function cgroupEvents() {
    const read = (v2, v1) => readKernelFile(`/sys/fs/cgroup/${v2}`) || readKernelFile(`/sys/fs/cgroup/${v1}`);
    return {
        memory: numberAfter("oom_kill", read("memory.events", "memory/memory.oom_control")),
        processes: numberAfter("max", read("pids.events", "pids/pids.events")),
    };
}

;// CONCATENATED MODULE: ./build/sandbox/supervisor/family.js



/** As process 1 we have a namespace to ourselves: every other process, and every writable folder, is the program's. */
const ownsNamespace = process.pid === 1;
const MS_PER_CLOCK_TICK = 10;
/** `mark` is an entry of the program's environment, which finds a child that has left its session. */
function familyOf(leader, mark) {
    return process.platform === "linux" ? familyFromProc(leader, mark) : familyFromPs(leader);
}
function familyFromProc(leader, mark) {
    const belongs = new Map([
        [process.pid, false],
        [leader, true],
    ]);
    return () => (0,external_node_fs_.readdirSync)("/proc").flatMap((name) => {
        const pid = Number(name);
        if (!Number.isInteger(pid) || belongs.get(pid) === false)
            return [];
        const stat = readKernelFile(`/proc/${pid}/stat`);
        if (stat === "")
            return [];
        const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
        const field = (number) => Number(fields[number - 3]); // numbered as in proc(5)
        const isMember = ownsNamespace ||
            belongs.has(pid) ||
            belongs.get(field(4)) === true ||
            field(6) === leader ||
            readKernelFile(`/proc/${pid}/environ`).includes(mark);
        belongs.set(pid, isMember);
        if (!isMember)
            return [];
        return {
            pid,
            state: fields[0] ?? "",
            cpuMs: (field(14) + field(15) + field(16) + field(17)) * MS_PER_CLOCK_TICK,
            threads: field(20),
            residentKb: numberAfter("VmRSS:", readKernelFile(`/proc/${pid}/status`)),
        };
    });
}
/** For systems without /proc. It sees the process group only, and nothing where there is no `ps`. */
function familyFromPs(leader) {
    return () => {
        const { stdout, error } = (0,external_node_child_process_.spawnSync)("ps", ["-A", "-o", "pid=,pgid=,stat=,time=,rss="], { encoding: "utf8" });
        if (error)
            return [];
        return stdout.split("\n").flatMap((row) => {
            const [pid, group, state = "", time = "", resident] = row.trim().split(/\s+/);
            if (Number(group) !== leader)
                return [];
            const seconds = time.split(":").reduce((total, part) => total * 60 + Number(part), 0);
            return {
                pid: Number(pid),
                state: state.charAt(0),
                cpuMs: seconds * 1000,
                threads: 1,
                residentKb: Number(resident),
            };
        });
    };
}
function killFamily(family, leader) {
    const targets = ownsNamespace ? [-1] : [-leader, ...family().map(({ pid }) => pid)];
    for (const target of targets) {
        try {
            process.kill(target, "SIGKILL");
        }
        catch {
            // It has already ended.
        }
    }
}

// EXTERNAL MODULE: ./build/sandbox/workspace/workspace.js
var workspace = __webpack_require__(3443);
;// CONCATENATED MODULE: ./build/sandbox/workspace/limited.js






const KEPT_BYTES = 1024 * 1024;
const GRACE_MS = 1000;
/** Runs a process within limits on time and output, then ends all that it started. Rejects if it cannot start. */
async function runLimited({ command: [program = "", ...args], env, remove }, { timeoutMs, signal, input, onStdout }) {
    signal?.throwIfAborted();
    const mark = (0,external_node_crypto_.randomUUID)();
    const child = (0,external_node_child_process_.spawn)(program, args, { env: { ...env, SANDBOX_RUN: mark }, detached: true, windowsHide: true });
    await (0,external_node_events_.once)(child, "spawn");
    const closed = (0,external_node_events_.once)(child, "close");
    const state = { stoppedBy: null, bytes: 0 };
    const stop = (cause) => {
        state.stoppedBy ??= cause;
        child.kill("SIGKILL");
    };
    let kept = [];
    const keep = (chunk) => {
        if (kept.push(chunk) > 256)
            kept = [Buffer.concat(kept).subarray(-KEPT_BYTES)];
    };
    const counted = (take) => (chunk) => {
        state.bytes += chunk.length;
        if (state.bytes > workspace/* MAX_OUTPUT_BYTES */.$q)
            stop("output");
        else
            take(chunk);
    };
    child.stdout.on("data", counted(onStdout ?? keep));
    child.stderr.on("data", counted(keep));
    child.stdin.on("error", () => undefined); // a broken pipe shows up as the end of the process
    input?.on("error", (error) => {
        state.inputError = error;
        stop(null);
    });
    if (input)
        input.pipe(child.stdin);
    else
        child.stdin.end();
    const abort = () => stop(null);
    const timer = setTimeout(() => stop("time"), timeoutMs);
    signal?.addEventListener("abort", abort);
    if (signal?.aborted)
        abort();
    await (0,external_node_events_.once)(child, "exit");
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
    endFamily(child.pid, `SANDBOX_RUN=${mark}`);
    if (child.signalCode !== null)
        await remove?.();
    await Promise.race([closed, (0,promises_.setTimeout)(GRACE_MS, undefined, { ref: false })]);
    for (const stream of [input, ...child.stdio])
        stream?.destroy();
    signal?.throwIfAborted();
    if (state.inputError)
        throw state.inputError;
    const { stoppedBy } = state;
    const output = Buffer.concat(kept).subarray(-KEPT_BYTES).toString();
    return { exitCode: stoppedBy === null ? child.exitCode : null, output, stoppedBy };
}
function endFamily(leader, mark) {
    // As process 1 of a container, we would take every other process for its family.
    try {
        if (ownsNamespace)
            process.kill(-leader, "SIGKILL");
        else
            killFamily(familyOf(leader, mark), leader);
    }
    catch {
        // It has already ended.
    }
}


/***/ }),

/***/ 5270:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ stepCommand),
/* harmony export */   e: () => (/* binding */ runStep)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5921);
/* harmony import */ var _support_shell_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7373);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(109);
/* harmony import */ var _archive_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(348);
/* harmony import */ var _limited_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3071);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3443);






// Files come in as an archive on standard input, and results leave as one on standard output. So a step needs no
// mount of the host's, and an image needs only `sh` and `tar`.
const WRAPPER = `
cd "$1" && rm -rf results && mkdir -p build home results && tar -xmf - || exit 125
${_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT_VARIABLE */ .U4}=$1 HOME=$1/home sh step.sh </dev/null >&2
code=$?
mkdir -p results && echo $code >results/.exit
cat /sys/fs/cgroup/memory.events /sys/fs/cgroup/memory/memory.oom_control >results/.memory 2>/dev/null
tar -cf - -C results .`;
/** The command that runs a step, inside a sandbox. */
function stepCommand(root) {
    return ["sh", "-c", WRAPPER, "step", root];
}
/** A proxy with a password in its address stays outside. */
function proxies() {
    const given = Object.entries(process.env).filter(([name]) => /^(https?|no)_proxy$/i.test(name));
    return Object.fromEntries(given.flatMap(([name, value]) => (value && !value.includes("@") ? [[name, value]] : [])));
}
async function runStep(invocation, { files = [], script: text, network, timeoutMs }, signal) {
    const input = (0,_archive_js__WEBPACK_IMPORTED_MODULE_2__/* .archiveOf */ .YH)([...files, (0,_archive_js__WEBPACK_IMPORTED_MODULE_2__/* .textEntry */ .C5)("step.sh", (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .script */ .K$)(network && (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .exportsOf */ .v1)(proxies()), text))]);
    const chunks = [];
    const broken = (cause) => new _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunproofError */ .i9(`The sandbox broke down: ${cause}`, "Run `runproof doctor`. An image needs `sh` and `tar`.");
    const ending = await (0,_limited_js__WEBPACK_IMPORTED_MODULE_3__/* .runLimited */ .O)(invocation, {
        timeoutMs,
        signal,
        input,
        onStdout: (chunk) => chunks.push(chunk),
    }).catch((error) => {
        throw error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunproofError */ .i9 || signal.aborted ? error : broken((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
    });
    if (ending.stoppedBy !== null)
        return { ...ending, results: new Map() };
    const results = await (0,_archive_js__WEBPACK_IMPORTED_MODULE_2__/* .textsIn */ .Ej)(Buffer.concat(chunks)).catch(() => new Map());
    const exitCode = Number.parseInt(results.get(".exit") ?? "");
    if (Number.isNaN(exitCode))
        throw broken((0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .lastLine */ .fM)(ending.output) || `it ended with code ${String(ending.exitCode)}`);
    const ranOut = exitCode !== 0 && invocation.hasOwnCgroup && /^oom_kill [1-9]/m.test(results.get(".memory") ?? "");
    return { exitCode, output: ending.output, stoppedBy: ranOut ? "memory" : null, results };
}


/***/ }),

/***/ 3443:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ MAX_OUTPUT_BYTES),
/* harmony export */   Ty: () => (/* binding */ WORKSPACE_LIMITS),
/* harmony export */   U4: () => (/* binding */ ROOT_VARIABLE)
/* harmony export */ });
/** In every step's environment: the workspace's `root`. */
const ROOT_VARIABLE = "RUNPROOF_ROOT";
/** Only a container keeps these. */
const WORKSPACE_LIMITS = { memoryMb: 4096, processes: 4096 };
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;


/***/ }),

/***/ 5783:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ removeTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);


/** Removes a file or folder, also one that a program has made read-only. Follows no link. */
function removeTree(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true, force: true });
    }
    catch {
        unlock(path);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true, force: true });
    }
}
function unlock(path) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).isDirectory())
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(path, 0o700);
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(path))
        unlock((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name));
}


/***/ }),

/***/ 7373:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hs: () => (/* binding */ prepend),
/* harmony export */   K$: () => (/* binding */ script),
/* harmony export */   N9: () => (/* binding */ asStep),
/* harmony export */   ay: () => (/* binding */ commandLine),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   v1: () => (/* binding */ exportsOf)
/* harmony export */ });
/** One word for a POSIX shell, whatever it holds. */
function quote(word) {
    return /^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
function commandLine(words) {
    return words.map(quote).join(" ");
}
/** Joins the lines that are there. */
function script(...lines) {
    return lines.filter(Boolean).join("\n");
}
function exportsOf(env) {
    return script(...Object.entries(env).map(([name, value]) => `export ${name}=${quote(value)}`));
}
/** `word` is shell text. */
function prepend(name, word) {
    return `export ${name}=${word}"\${${name}:+:$${name}}"`;
}
/** Runs a user's command as a workflow step would: in bash if there is one, until the first failure. */
function asStep(command) {
    return `(set -- ${quote(command)}; command -v bash >/dev/null && exec bash -eo pipefail -c "$1"; exec sh -ec "$1")`;
}


/***/ })

};
