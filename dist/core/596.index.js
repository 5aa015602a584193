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
var step = __webpack_require__(5270);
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
        (0,command/* runTool */.qI)("node", ["-p", "process.execPath"], { cwd: (0,external_node_os_.tmpdir)(), env: { NODE_OPTIONS: "" } }),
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
    const steps = new step/* Steps */.g(root, (command, { network = false }) => {
        const env = network ? certificates() : {};
        if (!isolated)
            return { command, env: { PATH: tools.searchPath, TMPDIR: temporary, ...env } };
        const paths = [...tools.paths, ...Object.values(env)];
        const confined = bubblewrap.confine({ ...tools, paths, network, temporary, mounts: ["--bind", folder, root] });
        return { command: [...confined, ...command], env: { ...(0,local_bubblewrap/* launchEnvironment */.v)(), ...env } };
    }, settings.signal);
    return {
        name: "local",
        whyNotIsolated: isolated ? undefined : bubblewrap.whyNot,
        root,
        programs,
        run: steps.run,
        runCommand: steps.runCommand,
        async close() {
            await Promise.all([steps.idle, programs.close()]);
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

/***/ 5270:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ Steps)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5921);
/* harmony import */ var _support_shell_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7373);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(109);
/* harmony import */ var _archive_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(348);
/* harmony import */ var _limited_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3071);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3443);






// Files come in as an archive on standard input, and results leave as one on standard output. So a step needs no
// mount of the host's, and an image needs only `sh` and `tar`.
const START = `
cd "$1" && rm -rf results && mkdir -p build home results && tar -xmf - || exit 125
${_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT_VARIABLE */ .U4}=$1 HOME=$1/home sh step.sh </dev/null`;
const MEMORY_EVENTS = "cat /sys/fs/cgroup/memory.events /sys/fs/cgroup/memory/memory.oom_control";
const OUT_OF_MEMORY = /\boom_kill [1-9]/;
const WITH_RESULTS = `${START} >&2
code=$?
mkdir -p results && echo $code >results/.exit
${MEMORY_EVENTS} >results/.memory 2>/dev/null
tar -cf - -C results .`;
/** Without it, an exit code is the sandbox's own. */
const END_MARK = "runproof-step-ended";
const WITH_STREAMS = `${START}
code=$?
echo ${END_MARK} $(${MEMORY_EVENTS} 2>/dev/null) >&2
exit $code`;
/** Runs the steps of one workspace. */
class Steps {
    root;
    launch;
    signal;
    /** Settles when the latest step has ended. */
    idle = Promise.resolve();
    constructor(root, launch, signal) {
        this.root = root;
        this.launch = launch;
        this.signal = signal;
    }
    run = async (step) => {
        const invocation = this.launch(["sh", "-c", WITH_RESULTS, "step", this.root], step);
        const chunks = [];
        const { output, ...ending } = await this.watch((0,_limited_js__WEBPACK_IMPORTED_MODULE_3__/* .runLimited */ .O)(invocation, { ...this.conditionsOf(step), onStdout: (chunk) => chunks.push(chunk) }));
        if (ending.stoppedBy !== null)
            return { ...ending, output, results: new Map() };
        const results = await (0,_archive_js__WEBPACK_IMPORTED_MODULE_2__/* .textsIn */ .Ej)(Buffer.concat(chunks)).catch(() => new Map());
        const exitCode = Number.parseInt(results.get(".exit") ?? "");
        if (Number.isNaN(exitCode))
            throw brokeDown((0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .lastLine */ .fM)(output) || `it ended with code ${String(ending.exitCode)}`);
        const ranOut = exitCode !== 0 && invocation.hasOwnCgroup && OUT_OF_MEMORY.test(results.get(".memory") ?? "");
        return { exitCode, output, stoppedBy: ranOut ? "memory" : null, results };
    };
    runCommand = async (step) => {
        const invocation = this.launch(["sh", "-c", WITH_STREAMS, "step", this.root], step);
        const ending = await this.watch((0,_limited_js__WEBPACK_IMPORTED_MODULE_3__/* .runApart */ .e)(invocation, this.conditionsOf(step)));
        const { exitCode, stderr, stoppedBy } = ending;
        if (stoppedBy !== null)
            return ending;
        const mark = stderr.lastIndexOf(END_MARK);
        if (mark === -1)
            throw brokeDown((0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .lastLine */ .fM)(stderr) || `it ended with code ${exitCode}`);
        const ranOut = exitCode !== 0 && invocation.hasOwnCgroup && OUT_OF_MEMORY.test(stderr.slice(mark));
        return { ...ending, stderr: stderr.slice(0, mark), stoppedBy: ranOut ? "memory" : null };
    };
    conditionsOf(step) {
        const { files = [], script: text, network, timeoutMs } = step;
        const input = (0,_archive_js__WEBPACK_IMPORTED_MODULE_2__/* .archiveOf */ .YH)([...files, (0,_archive_js__WEBPACK_IMPORTED_MODULE_2__/* .textEntry */ .C5)("step.sh", (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .script */ .K$)(network && (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .exportsOf */ .v1)(proxies()), text))]);
        return { timeoutMs, signal: this.signal, input };
    }
    watch(running) {
        this.idle = running.catch(() => undefined);
        return running.catch((error) => {
            throw error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunproofError */ .i9 || this.signal.aborted ? error : brokeDown((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
        });
    }
}
function brokeDown(cause) {
    return new _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunproofError */ .i9(`The sandbox broke down: ${cause}`, "Run `runproof doctor`. An image needs `sh` and `tar`.");
}
/** A proxy with a password in its address stays outside. */
function proxies() {
    const given = Object.entries(process.env).filter(([name]) => /^(https?|no)_proxy$/i.test(name));
    return Object.fromEntries(given.flatMap(([name, value]) => (value && !value.includes("@") ? [[name, value]] : [])));
}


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
