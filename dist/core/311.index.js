export const id = 311;
export const ids = [311];
export const modules = {

/***/ 2328:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ languageScript)
/* harmony export */ });
/* harmony import */ var _support_shell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7373);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2141);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(531);



/** Runs a file of tests in a workspace. `file` is its path within the build folder. */
function languageScript({ testCommand, env }, file) {
    const paths = {
        "{file}": `build/${file}`,
        "{build_dir}": "build",
        "{tools}": "tools",
    };
    const word = (text) => text
        .split(/(\{(?:file|build_dir|tools)\})/)
        .filter(Boolean)
        .map((part) => (Object.hasOwn(paths, part) ? `${_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .D}/${(0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(paths[part] ?? "")}` : (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(part)))
        .join("") || "''";
    return (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .script */ .K$)(...Object.entries(env).map(([name, value]) => (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .isPathList */ .YE)(name, value) ? (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .prepend */ .Hs)(name, word(value)) : `export ${name}=${word(value)}`), testCommand.map(word).join(" "));
}


/***/ }),

/***/ 3025:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ packagesPlan)
/* harmony export */ });
/* harmony import */ var _support_shell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7373);
/* harmony import */ var _ecosystems_python_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1274);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(531);



/** For code without a manifest: `blocks.packages`, and any of `more`. */
function packagesPlan(runtime, { images, blocks }, more = []) {
    const packages = [...blocks.packages[runtime], ...more];
    const install = runtime === "python"
        ? (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .script */ .K$)(_ecosystems_python_js__WEBPACK_IMPORTED_MODULE_0__/* .CREATE_VENV */ .fu, (0,_ecosystems_python_js__WEBPACK_IMPORTED_MODULE_0__/* .pipInstall */ .jf)(packages), _ecosystems_python_js__WEBPACK_IMPORTED_MODULE_0__/* .FINISH_VENV */ .QS)
        : packages.length > 0 && `npm install --prefix . --no-save ${(0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .commandLine */ .ay)(packages)}`;
    return {
        root: ".",
        image: images[runtime],
        setup: { folder: ".", script: install || undefined, inputs: /$^/ },
        timeoutMs: _plan_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_TIMEOUT */ .c * 1000,
        network: false,
    };
}


/***/ }),

/***/ 1311:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Projects: () => (/* binding */ Projects)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/change/roles.js
var roles = __webpack_require__(1820);
// EXTERNAL MODULE: ./build/support/errors.js
var errors = __webpack_require__(5921);
// EXTERNAL MODULE: ./build/support/memoize.js
var memoize = __webpack_require__(1520);
// EXTERNAL MODULE: ./build/support/paths.js
var paths = __webpack_require__(8620);
// EXTERNAL MODULE: ./build/support/shell.js
var shell = __webpack_require__(7373);
// EXTERNAL MODULE: ./build/project/plan.js
var project_plan = __webpack_require__(531);
;// CONCATENATED MODULE: ./build/project/configure.js



const REUSE = "reuse";
function textValues(env = {}) {
    return Object.fromEntries(Object.entries(env).map(([name, value]) => [name, String(value)]));
}
/** A flag beats the config file, and the file beats detection. */
async function planOf(files, root, ecosystem, given, { projectOverrides: flags, namedImages }) {
    const setup = (flags.setup ?? given.setup)?.trim();
    const test = flags.testCommand ?? given.test?.command;
    const reuse = setup === REUSE;
    const recipe = await ecosystem.recipe(files, root, reuse);
    const around = (install) => (0,shell/* script */.K$)(recipe.before, install, recipe.after) || undefined;
    const build = given.build === undefined ? undefined : (0,shell/* asStep */.N9)(given.build);
    return {
        root,
        image: flags.image ?? given.image ?? (ecosystem.runtime && namedImages[ecosystem.runtime]) ?? recipe.image,
        prelude: (0,shell/* script */.K$)(recipe.prelude, (0,shell/* exportsOf */.v1)(textValues(given.env))),
        setup: setup === undefined
            ? {
                folder: recipe.installFolder ?? root,
                script: around(recipe.install),
                offlineScript: recipe.offlineInstall && around(recipe.offlineInstall),
                inputs: recipe.installBuilds ? undefined : ecosystem.inputs,
            }
            : {
                folder: root,
                script: around(reuse || setup === "" ? undefined : (0,shell/* asStep */.N9)(setup)),
                inputs: reuse ? /$^/ : undefined,
                reuse,
            },
        build: build ?? recipe.build,
        forImport: (0,shell/* script */.K$)(recipe.link, build ?? recipe.buildForImport) || undefined,
        test: test === undefined ? recipe.test : (0,shell/* asStep */.N9)(test),
        remedy: `Add these inputs, or the same under \`projects\` in the config:\n${ecosystem.example}`,
        junit: given.test?.junit && external_node_path_.posix.normalize(given.test.junit),
        timeoutMs: (given.test?.timeout ?? project_plan/* DEFAULT_TIMEOUT */.c) * 1000,
        network: given.network ?? false,
    };
}

// EXTERNAL MODULE: ./build/project/detect.js + 4 modules
var detect = __webpack_require__(7106);
// EXTERNAL MODULE: ./build/project/files.js
var project_files = __webpack_require__(4989);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./build/sandbox/workspace/archive.js
var archive = __webpack_require__(348);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./build/change/disk.js
var disk = __webpack_require__(6088);
;// CONCATENATED MODULE: ./build/project/reuse.js





/** Files in which an installer writes the checkout's own path. */
const HOLDS_PATHS = /(^|\/)(\.?bin\/[^/]+|[^/]+\.(pth|egg-link)|__editable__[^/]*\.py|\.modules\.yaml)$/;
/** Copies of what the job has installed: each package's node_modules, and a virtual environment. */
async function installedFiles({ folder, head }, root, workspaceRoot) {
    const top = (0,external_node_fs_.realpathSync)(folder);
    const isFolder = (path) => (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(top, path), { throwIfNoEntry: false })?.isDirectory() === true;
    const copy = async (from, to) => {
        const tree = (0,disk/* diskTree */.c)(top, async () => (isFolder(from) ? (0,disk/* walk */.G)(top, undefined, from) : []));
        return (await tree.entries()).map((entry) => relocated({ ...entry, path: to + entry.path.slice(from.length) }, top, workspaceRoot));
    };
    const packages = (await head.list())
        .filter((path) => external_node_path_.posix.basename(path) === "package.json")
        .map((path) => external_node_path_.posix.dirname(path));
    const modules = [...new Set([...(0,project_files/* upFrom */.c9)(root), ...packages])].map((parent) => external_node_path_.posix.join(parent, "node_modules"));
    const copies = modules.map((path) => copy(path, `build/${path}`));
    const venv = (0,project_files/* upFrom */.c9)(root)
        .flatMap((parent) => [".venv", "venv"].map((name) => external_node_path_.posix.join(parent, name)))
        .find((path) => isFolder(`${path}/lib`) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(top, path, "pyvenv.cfg")));
    const library = venv && (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(top, venv, "lib")).find((name) => /^python3\.\d+$/.test(name));
    if (venv && library) {
        copies.push(copy(`${venv}/lib/${library}/site-packages`, "reused/site-packages"), copy(`${venv}/bin`, "reused/bin").then((entries) => entries.filter(({ kind }) => kind === "executable")), Promise.resolve([(0,archive/* textEntry */.C5)("reused/version", library.slice("python".length))]));
    }
    return (await Promise.all(copies)).flat();
}
function relocated(entry, checkout, workspaceRoot) {
    if (entry.kind !== "link" && !HOLDS_PATHS.test(entry.path))
        return entry;
    return {
        ...entry,
        async content() {
            const bytes = Buffer.from(await entry.content());
            if (bytes.includes(0))
                return bytes;
            const text = bytes.toString().replace(/^#!.*\/bin\/python[\d.]*/, "#!/usr/bin/env python");
            return Buffer.from(text.replaceAll(checkout, () => `${workspaceRoot}/build`));
        },
    };
}

// EXTERNAL MODULE: ./build/project/scripts.js
var scripts = __webpack_require__(4982);
// EXTERNAL MODULE: ./build/project/setup-failure.js
var setup_failure = __webpack_require__(9352);
// EXTERNAL MODULE: ./build/project/tool-files.js
var tool_files = __webpack_require__(1452);
;// CONCATENATED MODULE: ./build/project/installation.js








async function entriesOf(tree) {
    return (await tree.entries()).map((entry) => ({ ...entry, path: `build/${entry.path}` }));
}
/** A workspace after a project's setup. It serves every tree whose install would be the same. */
class Installation {
    workspace;
    /** How the setup ended, if it failed. */
    failure;
    /** How the full setup ended, where the project had to get by without being installed itself. */
    shortfall;
    /** The tree whose files are in the workspace, and whether they are known to be as it has them. */
    shown;
    preparations = new Map();
    inTurn = (0,p_limit/* default */.A)(1);
    constructor(workspace) {
        this.workspace = workspace;
    }
    static async of(workspace, plan, tree, codebase) {
        const installation = new Installation(workspace);
        await installation.install(plan, tree, codebase);
        return installation;
    }
    /** Runs a script in the project's root, with the tree's files. Those that `spoils` them have their work undone. */
    run(tree, plan, body, { spoils = false, needsCompiler = false } = {}) {
        return this.inTurn(async () => {
            const { shown } = this;
            if (shown && (shown.tree !== tree || shown.state === "spoilt"))
                await this.reset(shown.tree);
            const own = shown?.tree === tree && shown.state === "restored" ? [] : await entriesOf(tree);
            this.shown = { tree, state: spoils ? "spoilt" : "restored" };
            return this.workspace.run({
                files: [...(0,tool_files/* toolFiles */.w)(needsCompiler || body.includes("loader.cjs")), ...own],
                script: (0,scripts/* stepScript */.MR)(plan, body),
                network: plan.network,
                timeoutMs: plan.timeoutMs,
            });
        });
    }
    /** For a script that prepares something which many ask for. */
    runOnce(...[tree, plan, body, options]) {
        const key = plan.root + body;
        const result = this.preparations.get(key) ?? this.run(tree, plan, body, options);
        this.preparations.set(key, result);
        return result;
    }
    async install(plan, tree, codebase) {
        const { script, offlineScript, reuse } = plan.setup;
        if (script === undefined && !reuse)
            return;
        const reused = reuse && codebase ? await installedFiles(codebase, plan.root, this.workspace.root) : [];
        const timeoutMs = Math.max(plan.timeoutMs, project_plan/* DEFAULT_TIMEOUT */.c * 1000);
        const attempt = (install, files) => this.workspace.run({ files, script: (0,scripts/* setupScript */.XL)(plan, install), network: true, timeoutMs });
        let ending = await attempt(script ?? ":", [...(0,tool_files/* toolFiles */.w)(false), ...reused, ...(await entriesOf(tree))]);
        this.shown = { tree, state: "installed" };
        if (ending.exitCode !== 0 && ending.output.includes("(from versions: none)") && !(0,setup_failure/* isRegistryDown */.Am)(ending.output)) {
            const again = await attempt((0,scripts/* withPipLog */._2)(script ?? ":"), []);
            ending = { ...again, output: ending.output + (again.output.match(/Could not fetch URL.*\n/g) ?? []).join("") };
        }
        if (ending.exitCode === 0)
            return;
        const getsBy = offlineScript !== undefined && (0,setup_failure/* isRegistryDown */.Am)(ending.output) && (await attempt(offlineScript, [])).exitCode === 0;
        this[getsBy ? "shortfall" : "failure"] = ending;
    }
    async reset(old) {
        const paths = (await old.entries()).map(({ path }) => path);
        const folders = new Set(paths.map((path) => external_node_path_.posix.dirname(path)).filter((folder) => folder !== "."));
        const files = [
            (0,archive/* textEntry */.C5)("tools/old-files", paths.join("\0")),
            (0,archive/* textEntry */.C5)("tools/old-folders", [...folders].join("\0")),
        ];
        await this.workspace.run({ files, script: scripts/* RESET_SCRIPT */.cU, timeoutMs: project_plan/* DEFAULT_TIMEOUT */.c * 1000 });
    }
}

// EXTERNAL MODULE: ./build/languages/languages.js
var languages_languages = __webpack_require__(1479);
// EXTERNAL MODULE: ./build/project/language-script.js
var language_script = __webpack_require__(2328);
// EXTERNAL MODULE: ./build/project/languages.js
var project_languages = __webpack_require__(2141);
// EXTERNAL MODULE: ./build/project/packages.js
var project_packages = __webpack_require__(3025);
;// CONCATENATED MODULE: ./build/project/modules.js








const NO_MODULE = /(^|\/)(__init__\.py|__main__\.py)$|\.(d|config)\.[cm]?[jt]s$/;
const NEEDS_PYTEST = /^(import|from) pytest\b|^\s*def test\w*\((?!(self)?\))/m;
/** Other extensions of the shipped languages. */
const KIN = {
    ".mjs": ".js",
    ".cjs": ".js",
    ".jsx": ".js",
    ".mts": ".ts",
    ".cts": ".ts",
    ".tsx": ".ts",
};
function sourceOf(path, languages) {
    for (const language of languages) {
        const [before = "", after = ""] = (0,project_languages/* testFileOf */.kK)("\0", language).split("\0");
        const text = before.includes("/") || path.startsWith(before) ? path : external_node_path_.posix.basename(path);
        if (text.startsWith(before) && text.endsWith(after) && text.length > before.length + after.length)
            return [{ path, language, name: external_node_path_.posix.basename(text.slice(before.length, -after.length)), isTest: true }];
    }
    const { name, ext } = external_node_path_.posix.parse(path);
    const language = languages.find(({ extension }) => extension === ext) ?? languages.find(({ extension }) => extension === KIN[ext]);
    const tested = /^(.+)[._](test|spec)$/.exec(name)?.[1];
    if (language && tested !== undefined)
        return [{ path, language, name: tested, isTest: true }];
    const isModule = (language ?? (0,languages_languages/* isOtherLanguage */.ze)(ext.slice(1))) && /source|example/.test((0,roles/* roleOf */.kp)(path)) && !NO_MODULE.test(path);
    return isModule ? [{ path, language, name, isTest: false }] : [];
}
/** The module of that name, beside the test if there are several. */
function moduleOf(test, modules) {
    const named = modules.filter(({ name, language }) => name === test.name && language && test.language && (0,project_languages/* runtimeOf */.GV)(language) === (0,project_languages/* runtimeOf */.GV)(test.language));
    const isNear = ({ path }) => external_node_path_.posix.dirname(path) === external_node_path_.posix.dirname(test.path).replace(/(^|\/)(tests?|__tests__)$|^test_/, "") ||
        external_node_path_.posix.dirname(path) === external_node_path_.posix.dirname(test.path);
    return named.find(isNear) ?? (named.length === 1 ? named[0] : undefined);
}
/** The files of a folder that no manifest governs: each module with its tests, or with none. */
async function modulesOf(codebase, files, paths, config) {
    // The user's own come first.
    const languages = [...(0,project_languages/* resolveLanguages */.c2)(config.languages).values()].reverse();
    const sources = paths.flatMap((path) => sourceOf(path, languages));
    const [tests, modules] = [sources.filter(({ isTest }) => isTest), sources.filter(({ isTest }) => !isTest)];
    const texts = await Promise.all(tests.filter(({ path }) => path.endsWith(".py")).map(({ path }) => files.text(".", path)));
    const wantsPytest = texts.some((text) => NEEDS_PYTEST.test(text)) || paths.some((path) => path.endsWith("conftest.py"));
    const { setup } = config.projectOverrides;
    const project = ({ path, name, language }, test) => {
        const runtime = language ? (0,project_languages/* runtimeOf */.GV)(language) : "node";
        const plan = (0,project_packages/* packagesPlan */.v)(runtime, config, runtime === "python" && wantsPytest ? ["pytest"] : []);
        const reuse = setup === "reuse";
        const remedy = language
            ? `Write them in ${(0,project_languages/* testFileOf */.kK)(name, language)}.`
            : "Add its language under `languages` in the config.";
        return {
            id: codebase.prefix + path,
            codebase,
            module: { file: path, name },
            planOn: () => Promise.resolve({
                ...plan,
                setup: {
                    ...plan.setup,
                    reuse,
                    script: (0,shell/* script */.K$)(plan.setup.script, setup !== undefined && !reuse && (0,shell/* asStep */.N9)(setup)) || undefined,
                },
                test: test?.language &&
                    (0,shell/* script */.K$)(runtime === "python" &&
                        (0,shell/* prepend */.Hs)("PYTHONPATH", `${project_plan/* ROOT */.D}/${(0,shell/* quote */.hD)(external_node_path_.posix.join("build", external_node_path_.posix.dirname(path)))}`), (0,language_script/* languageScript */.U)(test.language, test.path)),
                remedy,
            }),
        };
    };
    const pairs = tests.map((test) => ({ test, module: moduleOf(test, modules) }));
    const untested = modules.filter((module) => !pairs.some((pair) => pair.module === module));
    return [
        ...pairs.map(({ test, module }) => project(module ?? test, test)),
        ...untested.map((module) => project(module)),
    ];
}

// EXTERNAL MODULE: ./build/project/suite.js + 4 modules
var suite = __webpack_require__(5603);
;// CONCATENATED MODULE: ./build/project/projects.js












/** The projects of a run, and their installs. Each is made once, whichever gates ask. */
class Projects {
    config;
    cwd;
    openWorkspace;
    installations = new Map();
    runs = new Map();
    numbers = new Map();
    constructor(config, cwd, openWorkspace) {
        this.config = config;
        this.cwd = cwd;
        this.openWorkspace = openWorkspace;
    }
    detectorOf = (0,memoize/* memoize */.B)(async (tree) => new detect/* Detector */.N(await project_files/* Files */.sv.of(tree)));
    /** Those whose tests the change concerns, with any that lack a test command. */
    touchedBy = (0,memoize/* memoize */.B)((codebase) => this.findTouched(codebase));
    /** Each combination runs once. Undefined where the tree has no such tests, or cannot be installed. */
    test(project, tree, selection) {
        const key = JSON.stringify([this.numberOf(project), this.numberOf(tree), selection?.files.toSorted()]);
        const run = this.runs.get(key) ?? this.suiteOf(project, tree, selection).then((suite) => suite?.buildAndTest());
        this.runs.set(key, run);
        return run;
    }
    /** For a run that is to be repeated. */
    async suiteOf({ codebase, planOn }, tree, selection) {
        const plan = await planOn(tree);
        const installation = plan?.test === undefined ? undefined : await this.install(plan, tree, codebase);
        if (!plan || !installation || installation.failure)
            return undefined;
        return new suite/* Suite */.l(installation, tree, (await this.detectorOf(tree)).files, plan, selection);
    }
    async findTouched(codebase) {
        const paths = codebase.files
            .flatMap(({ path, basePath }) => [path, basePath ?? path])
            .filter((path) => !(0,roles/* isProse */.y6)(path));
        if (paths.length === 0)
            return [];
        const detector = await this.detectorOf(codebase.head);
        const given = this.givenIn(codebase, detector.files);
        if (given) {
            // A file outside them all may be one that they share.
            const isShared = paths.some((path) => !given.some(({ root }) => (0,project_files/* isUnder */.Jo)(root, path)));
            const touched = given.filter(({ root }) => isShared || paths.some((path) => (0,project_files/* isUnder */.Jo)(root, path)));
            const command = (entry) => this.config.projectOverrides.testCommand ?? entry.test?.command;
            const projects = touched.map(async (entry) => (await detector.sitesAt(entry.root, command(entry))).map((site) => this.projectAt(codebase, site, entry)));
            return (await Promise.all(projects)).flat();
        }
        const isLoose = (path) => !codebase.base && detector.sitesAbove(path).length === 0;
        const owned = paths.filter((path) => !isLoose(path) && (codebase.base ?? (0,roles/* roleOf */.kp)(path) !== "example"));
        return [
            ...(await detector.sitesFor(owned)).map((site) => this.projectAt(codebase, site, {})),
            ...(await modulesOf(codebase, detector.files, [...new Set(paths.filter(isLoose))], this.config)),
        ];
    }
    /** The project that holds a file, with or without tests. */
    async around(codebase, path, runtime) {
        const detector = await this.detectorOf(codebase.head);
        const [site] = detector.sitesAbove(path, detect/* ECOSYSTEMS */.S.filter((ecosystem) => ecosystem.runtime === runtime));
        if (site === undefined)
            return undefined;
        const given = this.givenIn(codebase, detector.files)?.filter(({ root }) => (0,project_files/* isUnder */.Jo)(root, site.root)) ?? [];
        const [nearest] = given.toSorted((first, second) => second.root.length - first.root.length);
        return this.projectAt(codebase, nearest ? detector.siteAt(nearest.root)(site.ecosystem) : site, nearest ?? {});
    }
    /** Throws `SandboxUnavailableError`. A setup that fails is in the result. */
    async install(plan, tree, codebase) {
        const { image, prelude, setup } = plan;
        const inputs = setup.inputs ? await hashOf(tree, setup.inputs) : this.numberOf(tree);
        const key = JSON.stringify([codebase && this.numberOf(codebase), image, setup, setup.script && prelude, inputs]);
        const installation = this.installations.get(key) ??
            this.openWorkspace(image).then((workspace) => Installation.of(workspace, plan, tree, codebase));
        this.installations.set(key, installation);
        return installation;
    }
    numberOf(thing) {
        if (!this.numbers.has(thing))
            this.numbers.set(thing, this.numbers.size);
        return this.numbers.get(thing);
    }
    /** The config's projects, or the current folder where only a test command is given. */
    givenIn({ folder, base }, files) {
        const { projects, projectOverrides } = this.config;
        const here = base && (0,paths/* isInside */.F)(folder, this.cwd) ? (0,paths/* displayPath */.G)(folder, this.cwd) : "";
        const entries = projects ?? (projectOverrides.testCommand === undefined ? undefined : [{ root: here }]);
        const given = entries?.map((entry) => ({ ...entry, root: (0,project_files/* folderPath */.IC)(entry.root ?? ".") }));
        const absent = given?.find(({ root }) => files.under(root).length === 0);
        if (absent)
            throw new errors/* RunproofError */.i9(`The project ${absent.root} has no files in ${folder}.`, "Correct its `root` in the config.");
        return given;
    }
    projectAt(codebase, { root, ecosystem }, given) {
        return {
            id: (0,project_files/* folderPath */.IC)(external_node_path_.posix.join(codebase.prefix, root)),
            codebase,
            planOn: async (tree) => {
                const { files } = await this.detectorOf(tree);
                return files.under(root).length === 0 ? undefined : planOf(files, root, ecosystem, given, this.config);
            },
        };
    }
}
async function hashOf(tree, pattern) {
    const paths = (await tree.list()).filter((path) => pattern.test(path)).sort();
    const contents = await Promise.all(paths.map((path) => tree.read(path)));
    const hash = (0,external_node_crypto_.createHash)("sha256").update(JSON.stringify(paths));
    for (const content of contents)
        hash.update(content ?? "").update("\0");
    return hash.digest("hex");
}


/***/ }),

/***/ 9352:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Am: () => (/* binding */ isRegistryDown),
/* harmony export */   OT: () => (/* binding */ missingDependency),
/* harmony export */   P3: () => (/* binding */ isManifestWrong)
/* harmony export */ });
// Package managers tell these apart only in what they print.
const REGISTRY_DOWN = /\b(ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ECONNRESET|ETIMEDOUT|ENETUNREACH|EHOSTUNREACH|ERR_SOCKET_TIMEOUT|ESOCKETTIMEDOUT|(E|FETCH_)(5\d\d|429))\b|NewConnectionError|ConnectTimeoutError|ReadTimeoutError|ProxyError|RemoteDisconnected|too many (5\d\d|429) error|\b(5\d\d Server Error|429 Client Error)|\b(50\d|429) \(?(Internal Server|Bad Gateway|Service Unavailable|Gateway Time|Too Many)|error sending request|\bdial tcp\b|Could not resolve host|failure in name resolution|CERTIFICATE_VERIFY_FAILED|SELF_SIGNED_CERT|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/;
const NOT_IN_REGISTRY = [
    /404 +(?:The requested resource )?'(@?[^'@]+)@.*(?:is not in|could not be found)/,
    /(\S+) is not in the npm registry/,
    /No matching version found for (@?[^\s@]+)/,
    /Couldn't find (?:package|any versions for) "(@?[^"@]+)/,
    /\/(@?[^\s/]+): Not found/,
    /(@?[^\s@]+)@npm:\S+: (?:Package not found|No candidates found)/,
    /Because (\S+) was not found in the package registry/,
    /there is no version of ([\w.-]+)/,
    /No matching distribution found for ([\w.-]+)/,
];
/** The dependency that a registry says it lacks. */
function missingDependency(output) {
    if (isRegistryDown(output))
        return undefined;
    return NOT_IN_REGISTRY.map((pattern) => pattern.exec(output)?.[1]).find(Boolean);
}
/** An answer of "not found" shows that the registry is up, whatever else was tried again. */
function isRegistryDown(output) {
    return REGISTRY_DOWN.test(output) && !/\b(E|FETCH_)404\b|\bETARGET\b|404 Client Error/.test(output);
}
/** The manifest does not parse, or the lock file does not match it. */
function isManifestWrong(output) {
    return /\b(EJSONPARSE|ERESOLVE|ERR_PNPM_(JSON_PARSE|OUTDATED_LOCKFILE)|TOMLDecodeError|ResolutionImpossible)\b|Invalid requirement|TOML parse error|are in sync|lockfile (needs to be updated|would have been modified)/.test(output);
}


/***/ }),

/***/ 1452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ toolFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var _sandbox_workspace_archive_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(348);
/* harmony import */ var _support_assets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9735);




/** For a script that sets NODE_OPTIONS, and so drops our preload. */
const NODE_SHIM = `#!/bin/sh
case $NODE_OPTIONS in
*tools/preload.cjs*) ;;
*) [ -z "$RUNPROOF_RESULTS" ] || export NODE_OPTIONS="--require \\"$RUNPROOF_ROOT/tools/preload.cjs\\" $NODE_OPTIONS" ;;
esac
exec "$RUNPROOF_NODE" "$@"
`;
function asset(path) {
    return { path, kind: "file", content: () => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,_support_assets_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q$)(path)) };
}
/** Our reporters and helpers. They go in with every step, so that no earlier step can have changed them. */
function toolFiles(withCompiler) {
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,_support_assets_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q$)("tools"), { recursive: true, encoding: "utf8" }).filter((name) => /\.(py|[cm]js)$/.test(name));
    return [
        ...names.map((name) => asset(`tools/${name.replaceAll("\\", "/")}`)),
        { ...(0,_sandbox_workspace_archive_js__WEBPACK_IMPORTED_MODULE_2__/* .textEntry */ .C5)("tools/bin/node", NODE_SHIM), kind: "executable" },
        ...(withCompiler ? [asset("typescript/typescript.cjs")] : []),
    ];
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


/***/ })

};
