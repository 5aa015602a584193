export const id = 538;
export const ids = [538];
export const modules = {

/***/ 9494:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ planOf)
/* harmony export */ });
/* unused harmony export textValues */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _support_shell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7373);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(531);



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
    const around = (install) => (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .script */ .K$)(recipe.before, install, recipe.after) || undefined;
    const build = given.build === undefined ? undefined : (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .asStep */ .N9)(given.build);
    return {
        root,
        image: flags.image ?? given.image ?? (ecosystem.runtime && namedImages[ecosystem.runtime]) ?? recipe.image,
        prelude: (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .script */ .K$)(recipe.prelude, (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .exportsOf */ .v1)(textValues(given.env))),
        setup: setup === undefined
            ? {
                folder: recipe.installFolder ?? root,
                script: around(recipe.install),
                offlineScript: recipe.offlineInstall && around(recipe.offlineInstall),
                inputs: recipe.installBuilds ? undefined : ecosystem.inputs,
            }
            : {
                folder: root,
                script: around(reuse || setup === "" ? undefined : (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .asStep */ .N9)(setup)),
                inputs: reuse ? /$^/ : undefined,
                reuse,
            },
        build: build ?? recipe.build,
        forImport: (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .script */ .K$)(recipe.link, build ?? recipe.buildForImport) || undefined,
        test: test === undefined ? recipe.test : (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .asStep */ .N9)(test),
        remedy: `Add these inputs, or the same under \`projects\` in the config:\n${ecosystem.example}`,
        junit: given.test?.junit && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(given.test.junit),
        timeoutMs: (given.test?.timeout ?? _plan_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_TIMEOUT */ .c) * 1000,
        network: given.network ?? false,
    };
}


/***/ }),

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

/***/ 7538:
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
// EXTERNAL MODULE: ./build/project/configure.js
var configure = __webpack_require__(9494);
// EXTERNAL MODULE: ./build/project/detect.js + 3 modules
var detect = __webpack_require__(4613);
// EXTERNAL MODULE: ./build/project/files.js
var project_files = __webpack_require__(4989);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./build/sandbox/workspace/archive.js
var archive = __webpack_require__(348);
// EXTERNAL MODULE: ./build/project/plan.js
var project_plan = __webpack_require__(531);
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
        const tree = (0,disk/* diskTree */.cF)(top, async () => (isFolder(from) ? (0,disk/* walk */.GG)(top, undefined, from) : []));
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
            const own = await this.show(tree, spoils);
            return this.workspace.run({
                files: [...(0,tool_files/* toolFiles */.w)(needsCompiler || body.includes("loader.cjs")), ...own],
                script: (0,scripts/* stepScript */.MR)(plan, body),
                network: plan.network,
                timeoutMs: plan.timeoutMs,
            });
        });
    }
    /** Undoes all since the setup, for a caller that runs its own steps. Its first has to bring the files given. */
    startOver(tree) {
        return this.inTurn(() => {
            if (this.shown?.state === "restored")
                this.shown.state = "spoilt";
            this.preparations.clear();
            return this.show(tree, true);
        });
    }
    /** For a script that prepares something which many ask for. */
    runOnce(...[tree, plan, body, options]) {
        const key = plan.root + body;
        const result = this.preparations.get(key) ?? this.run(tree, plan, body, options);
        this.preparations.set(key, result);
        return result;
    }
    /** Gives the files that the next step has to bring. */
    async show(tree, spoils) {
        const { shown } = this;
        if (shown && (shown.tree !== tree || shown.state === "spoilt"))
            await this.reset(shown.tree);
        const own = shown?.tree === tree && shown.state === "restored" ? [] : await entriesOf(tree);
        this.shown = { tree, state: spoils ? "spoilt" : "restored" };
        return own;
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
// EXTERNAL MODULE: ./build/support/shell.js
var shell = __webpack_require__(7373);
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
                return files.under(root).length === 0 ? undefined : (0,configure/* planOf */.X)(files, root, ecosystem, given, this.config);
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

/***/ 5603:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ Suite),
  V: () => (/* binding */ stemOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/support/shell.js
var shell = __webpack_require__(7373);
// EXTERNAL MODULE: ./build/project/plan.js
var plan = __webpack_require__(531);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./build/project/results/locator.js


const FRAME = /File "(.+?)", line (\d+)|(?:at ([\w.$]+)\()?((?:file:\/\/)?\/[^\n():'"]+?\.\w+|[^\s():'"]+\.\w+)(?:\?[^\s:]*)?(?::|\(|:line )(\d+)/g;
const MAX_LINE_LENGTH = 1000;
/** Turns a sandbox's paths into the tree's. It takes a path only where that is exact, and never guesses by a file's name. */
class Locator {
    files;
    root;
    build;
    constructor(files, workspaceRoot, root) {
        this.files = files;
        this.root = root;
        this.build = `${workspaceRoot}/build/`;
    }
    /** Without colours, and with paths as the repository has them. */
    clean(text) {
        return (0,external_node_util_.stripVTControlCharacters)(text).replaceAll(`file://${this.build}`, "").replaceAll(this.build, "").trim();
    }
    /** The path from the top, also of a file that a build made. */
    pathOf(given) {
        const path = given.startsWith("file://") && URL.canParse(given) ? safelyDecoded(new URL(given).pathname) : given;
        if (path.startsWith(this.build))
            return external_node_path_.posix.normalize(path.slice(this.build.length));
        return path.startsWith("/") ? path : external_node_path_.posix.join(this.root, path);
    }
    isTracked(path) {
        return !path.startsWith("/") && this.files.has(".", path) && !path.includes("node_modules/");
    }
    /** The innermost frame in the test's own file, else the innermost in the tree. `scope` is a JUnit class name. */
    frameIn(stack, testFile, scope = "") {
        const lines = (0,external_node_util_.stripVTControlCharacters)(stack)
            .split("\n")
            .filter(({ length }) => length < MAX_LINE_LENGTH);
        const frames = [...lines.join("\n").matchAll(FRAME)].flatMap(([, python, pythonLine, method, other, line]) => {
            const file = this.resolve(python ?? other ?? "", method, scope);
            return file === undefined ? [] : { file, line: Number(pythonLine ?? line) };
        });
        return frames.find(({ file }) => file === testFile) ?? frames[0];
    }
    resolve(given, method, scope) {
        // Java names a file by its package, and Go by the import path that is the test's class name.
        if (method !== undefined) {
            const end = `/${[...method.split(".").slice(0, -2), given].join("/")}`;
            const matches = this.files.paths.filter((path) => path.endsWith(end));
            return matches.length === 1 ? matches[0] : undefined;
        }
        const parts = /^[^/]+\.go$/.test(given) ? scope.split("/") : [];
        const candidates = [...parts.map((_, index) => [...parts.slice(index), given].join("/")), given];
        return candidates.map((path) => this.pathOf(path)).find((path) => this.isTracked(path));
    }
}
function safelyDecoded(path) {
    try {
        return decodeURIComponent(path);
    }
    catch {
        return path;
    }
}

// EXTERNAL MODULE: ./build/support/globs.js
var globs = __webpack_require__(6207);
// EXTERNAL MODULE: ./build/support/words.js
var words = __webpack_require__(109);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
;// CONCATENATED MODULE: ./build/project/results/events.js

const details = { file: schemas/* string */.YjP().optional(), message: schemas/* string */.YjP().optional(), stack: schemas/* string */.YjP().optional() };
// Tests can write to these files too.
const eventSchema = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ event: schemas/* enum */.k5n(["start", "end"]) }),
    schemas/* object */.Ikc({ event: schemas/* enum */.k5n(["fault", "cut"]), ...details }),
    schemas/* object */.Ikc({ event: schemas/* literal */.euz("foreign"), message: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({
        event: schemas/* literal */.euz("test"),
        ...details,
        suite: schemas/* array */.YOg(schemas/* string */.YjP()),
        name: schemas/* string */.YjP(),
        status: schemas/* enum */.k5n(["passed", "failed", "skipped"]),
        flaky: schemas/* boolean */.zMY().optional(),
        line: schemas/* int */.Whr().optional(),
    }),
]);
function eventOf(line) {
    try {
        return eventSchema.parse(JSON.parse(line));
    }
    catch {
        return { event: "cut", message: "The report of the tests is damaged." };
    }
}
/** The events of every run of a framework, in the order in which they began. One that never ended has a `cut`. */
function eventsIn(results) {
    const runs = [...results]
        .filter(([name]) => /^[\d-]+\.jsonl$/.test(name))
        .sort(([first], [second]) => first.localeCompare(second));
    return runs.flatMap(([, text]) => {
        const events = text.split("\n").filter(Boolean).map(eventOf);
        const has = (kind) => events.some(({ event }) => event === kind);
        return has("start") && !has("end") && !has("cut") ? [...events, { event: "cut" }] : events;
    });
}

// EXTERNAL MODULE: ./node_modules/fast-xml-parser/src/xmlparser/XMLParser.js + 23 modules
var XMLParser = __webpack_require__(1143);
// EXTERNAL MODULE: ./node_modules/fast-xml-parser/src/fxp.js
var fxp = __webpack_require__(5824);
// EXTERNAL MODULE: ./build/support/errors.js
var errors = __webpack_require__(5921);
;// CONCATENATED MODULE: ./build/project/results/junit.js


const parser = new XMLParser/* default */.A({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    parseTagValue: false,
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- it also decodes numeric references
    htmlEntities: true,
    ignoreDeclaration: true,
    ignorePiTags: true,
});
function elementsOf(nodes) {
    return nodes.flatMap(({ ":@": attributes = {}, ...rest }) => Object.entries(rest).flatMap(([tag, content]) => {
        if (!Array.isArray(content))
            return [];
        const text = content.map((node) => node["#text"] ?? "").join("");
        return { tag, attributes: attributes, text, children: elementsOf(content) };
    }));
}
/** Only the cases count: the totals in attributes are often wrong. */
function readJunit(xml) {
    // Without entities of its own, a document cannot grow as it is read.
    if (xml.includes("<!ENTITY"))
        return { problem: "it declares entities" };
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    const validity = fxp/* XMLValidator */.iI.validate(xml.trimStart());
    if (validity !== true)
        return { problem: `it is not well-formed XML: ${validity.err.msg.replace(/\s+/g, " ").slice(0, 120)}` };
    try {
        const roots = elementsOf(parser.parse(xml));
        if (!roots.some(({ tag }) => /^test(suites?|case)$/.test(tag)))
            return { problem: "it has no <testsuite>" };
        return [{ event: "end" }, ...roots.flatMap((root) => eventsOf(root, []))];
    }
    catch (error) {
        return { problem: (0,errors/* messageOf */.bD)(error) };
    }
}
function eventsOf(element, suites, suiteFile) {
    const { tag, attributes, children } = element;
    const { name = "", classname, file = suiteFile, line, status = "" } = attributes;
    if (tag === "error" || tag === "failure")
        return [{ event: "fault", file, ...describe(element) }];
    if (tag !== "testcase") {
        const path = tag === "testsuite" && name !== "" ? [...suites, name] : suites;
        return children.flatMap((child) => eventsOf(child, path, file));
    }
    const child = (pattern) => children.find((candidate) => pattern.test(candidate.tag));
    const failure = child(/^(failure|error)$/);
    const isSkipped = child(/^skipped$/) ?? /^(skipped|notrun|disabled|pending)$/.test(status);
    return [
        {
            event: "test",
            file,
            suite: classname && classname !== suites.at(-1) ? [...suites, classname] : suites,
            name,
            status: (failure ?? /^(fail(ed|ure)?|error)$/.test(status)) ? "failed" : isSkipped ? "skipped" : "passed",
            flaky: child(/^(flaky|rerun)(Failure|Error)$/) !== undefined,
            line: Number(line) || undefined,
            ...(failure && describe(failure)),
        },
    ];
}
function describe({ attributes: { message = "" }, text }) {
    const lead = text
        .split(/\n\s+at /, 1)
        .join()
        .trim();
    // Some tools give every failure the same message.
    return {
        message: /^(failed|failure|error)?$/i.test(message) ? lead || message : message,
        stack: `${text}\n${message}`,
    };
}

;// CONCATENATED MODULE: ./build/project/results/test-run.js




const MAX_MESSAGE_LENGTH = 1500;
const JUNIT_FOLDER = "junit/";
/** `junit` is the configured file or glob. Without one, JUnit files count only where no framework reported. */
function testRunOf({ results, ...ending }, stage, locator, junit) {
    const own = eventsIn(results);
    const reports = junit !== undefined || !own.some(({ event }) => event === "end") ? reportsIn(results, junit) : [];
    const read = reports.flatMap(({ outcome }) => (Array.isArray(outcome) ? outcome : []));
    const events = reports.length > 0 || junit !== undefined ? [...own.filter(({ event }) => event === "cut"), ...read] : own;
    const cuts = events.flatMap((event) => (event.event === "cut" ? event : []));
    const [cut] = cuts;
    const [badReport] = reports.flatMap(({ path, outcome }) => Array.isArray(outcome) ? [] : `The JUnit file ${locator.pathOf(path)} cannot be read: ${outcome.problem}`);
    // Our own hook ends such a file, and Node then reports that as a failure of its own.
    const isEcho = (event) => event.event === "fault" && cuts.some(({ file }) => file && file === event.file);
    return {
        ...ending,
        output: locator.clean(ending.output),
        stage,
        cases: casesOf(events.filter((event) => !isEcho(event)), locator),
        isReported: events.length > 0,
        cut: cut && { message: cut.message, at: locator.frameIn(cut.stack ?? "") },
        badReport,
        foreign: own.find((event) => event.event === "foreign")?.message,
        hint: ending.exitCode === 0 ? undefined : locator.frameIn(ending.output.slice(-20_000)),
    };
}
function reportsIn(results, junit = "**") {
    const isWanted = (0,globs/* matcherOf */.K)([junit]);
    const paths = [...results.keys()]
        .filter((name) => name.startsWith(JUNIT_FOLDER))
        .map((name) => name.slice(JUNIT_FOLDER.length));
    return paths
        .filter(isWanted)
        .sort()
        .map((path) => ({ path, outcome: readJunit(results.get(JUNIT_FOLDER + path) ?? "") }));
}
function casesOf(events, locator) {
    const occurrences = new Map();
    return events.flatMap((event) => {
        if (event.event !== "test" && event.event !== "fault")
            return [];
        const isFault = event.event === "fault";
        const test = event.event === "test" ? event : { ...event, suite: [], name: "outside a test", status: "failed" };
        const { suite, name, status, flaky = false, message = "", stack = "", line } = test;
        const given = test.file === undefined ? undefined : locator.pathOf(test.file);
        const frame = status === "failed" ? locator.frameIn(stack, isFault ? undefined : given, suite.at(-1)) : undefined;
        const file = given ?? (isFault ? frame?.file : undefined);
        const identity = JSON.stringify([file, isFault, suite, locator.clean(name)]);
        const occurrence = (occurrences.get(identity) ?? 0) + 1;
        occurrences.set(identity, occurrence);
        return {
            key: `${identity}#${occurrence}`,
            file,
            title: locator.clean([...suite, name].join(" › ")),
            isFault,
            status,
            flaky,
            message: (0,words/* shorten */.ml)(locator.clean(message), MAX_MESSAGE_LENGTH),
            at: frame ?? (file !== undefined && locator.isTracked(file) ? { file, line } : undefined),
        };
    });
}

// EXTERNAL MODULE: ./build/project/scripts.js
var scripts = __webpack_require__(4982);
;// CONCATENATED MODULE: ./build/project/suite.js






const ATTACH_REPORTERS = (0,shell/* script */.K$)(`export RUNPROOF_RESULTS=${plan/* ROOT */.D}/results`, `export NODE_OPTIONS="--require \\"$RUNPROOF_ROOT/tools/preload.cjs\\" $NODE_OPTIONS"`, `export PYTHONPATH="\${PYTHONPATH:+$PYTHONPATH:}"${plan/* ROOT */.D}/tools/python`, `export RUNPROOF_NODE="$(command -v node)"`, `[ -z "$RUNPROOF_NODE" ] || ${(0,shell/* prepend */.Hs)("PATH", `${plan/* ROOT */.D}/tools/bin`)}`);
/** Only what this run wrote: a report that was committed, or left by an earlier run, proves nothing. */
function collectJunit(junit) {
    const isWanted = junit === undefined
        ? "-name '*.xml' -exec grep -qE '<test(suite|case)' {} \\;"
        : `-name ${(0,shell/* quote */.hD)(junit.replace(/.*\/|\{.*\}/g, "*"))}`;
    const copy = `for file; do to=${plan/* ROOT */.D}/results/${JUNIT_FOLDER}$file; mkdir -p "\${to%/*}" && cp "$file" "$to"; done`;
    return `find . -name node_modules -prune -o -type f -newer ${plan/* ROOT */.D}/started ${isWanted} -exec sh -c ${(0,shell/* quote */.hD)(copy)} sh {} + 2>/dev/null`;
}
function stemOf(path) {
    return external_node_path_.posix.parse(path).name;
}
/** A project's tests, on one tree. */
class Suite {
    installation;
    tree;
    plan;
    selection;
    locator;
    constructor(installation, tree, files, plan, selection) {
        this.installation = installation;
        this.tree = tree;
        this.plan = plan;
        this.selection = selection;
        this.locator = new Locator(files, installation.workspace.root, plan.root);
    }
    async buildAndTest() {
        const { installation, tree, plan } = this;
        const built = plan.build === undefined ? undefined : await installation.run(tree, plan, `set -e\n${plan.build}`);
        return built && built.exitCode !== 0 ? testRunOf(built, "build", this.locator) : this.test();
    }
    async test() {
        const { installation, tree, plan, selection } = this;
        const body = (0,shell/* script */.K$)(ATTACH_REPORTERS, selection &&
            (0,shell/* exportsOf */.v1)({ RUNPROOF_ONLY: selection.files.map(stemOf).join("/"), RUNPROOF_OWN: selection.own.join(" ") }), (0,scripts/* stamp */.iE)("started"), `(${plan.test ?? ":"}\n)`, "code=$?", collectJunit(plan.junit), "exit $code");
        return testRunOf(await installation.run(tree, plan, body), "test", this.locator, plan.junit);
    }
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
