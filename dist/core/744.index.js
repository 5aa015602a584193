export const id = 744;
export const ids = [744];
export const modules = {

/***/ 4071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ STAND_IN_REPOSITORY),
/* harmony export */   s: () => (/* binding */ USES_GIT)
/* harmony export */ });
/** The checkout's `.git` never enters a sandbox. Tools that ask git for a version, or install hooks, get this one. */
const STAND_IN_REPOSITORY = `
(cd "$RUNPROOF_ROOT/build" && git init -q && git add -A && git -c user.name=runproof -c user.email= commit -qm copy &&
  git tag v999.0.0) >/dev/null 2>&1 ||
  export SETUPTOOLS_SCM_PRETEND_VERSION=999.0.0 PDM_BUILD_SCM_VERSION=999.0.0 POETRY_DYNAMIC_VERSIONING_BYPASS=999.0.0`;
const USES_GIT = /setuptools[-_](scm|git)|hatch-vcs|versioneer|versioningit|dynamic-versioning|\bpbr\b|source *= *"(scm|vcs)"|"[^"\n]*\b(git [a-z]|husky|lefthook|simple-git-hooks)/;


/***/ }),

/***/ 4422:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ pythonImage),
/* harmony export */   q: () => (/* binding */ nodeImage)
/* harmony export */ });
/* harmony import */ var semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8011);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4989);


// Full images: the slim ones lack git and a compiler, which installs often need. The default comes first.
const NODE_VERSIONS = ["24", "22", "20", "18", "16", "26"];
const PYTHON_VERSIONS = ["3.13", "3.12", "3.11", "3.10", "3.9", "3.14"];
/** The nearest version file's word for a tool. */
async function pinned(files, root, names, tool) {
    for (const folder of (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .upFrom */ .c9)(root)) {
        const own = await Promise.all(names.map((name) => files.text(folder, name)));
        const listed = RegExp(`^${tool} +(\\S+)`, "m").exec(await files.text(folder, ".tool-versions"))?.[1];
        const version = [...own.map((text) => /^\s*([^#\s]+)/m.exec(text)?.[1]), listed].find(Boolean);
        if (version)
            return version;
    }
    return "";
}
/** `fullVersion` stands for the newest release of a line. */
function firstWithin(range, versions, fullVersion) {
    const stated = /^\D*(\d+(\.\d+)?)/.exec(range)?.[1] ?? "";
    const line = versions.find((version) => semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0__(fullVersion(version), range));
    return line ?? versions.find((version) => `${stated}.`.startsWith(`${version}.`)) ?? versions[0];
}
/** `range` is the manifest's, in npm's syntax. */
async function nodeImage(files, root, range = "") {
    const pin = await pinned(files, root, [".nvmrc", ".node-version"], "node(?:js)?");
    const tag = /^v?(\d+(?:\.\d+){0,2})(?:\.x)*$|^lts\/([a-z]+)$/.exec(pin.toLowerCase());
    return `node:${tag?.[1] ?? tag?.[2] ?? firstWithin(range, NODE_VERSIONS, (line) => `${line}.99.0`)}`;
}
/** `specifier` is as in `requires-python`, or in Poetry's syntax. */
async function pythonImage(files, root, specifier = "") {
    const pin = /^(?:c?python-?)?(3\.\d+)\b/.exec(await pinned(files, root, [".python-version"], "python"))?.[1];
    const range = specifier
        .replace(/!= *[\d.*]+/g, "")
        .replace(/~= *(\d+\.\d+\.)/g, "~$1")
        .replaceAll("~=", "^")
        .replaceAll("==", "")
        .replaceAll(",", " ");
    return `python:${pin ?? firstWithin(range, PYTHON_VERSIONS, (line) => `${line}.99`)}`;
}


/***/ }),

/***/ 1274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fu: () => (/* binding */ CREATE_VENV),
  QS: () => (/* binding */ FINISH_VENV),
  jf: () => (/* binding */ pipInstall),
  Hg: () => (/* binding */ python)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/support/shell.js
var shell = __webpack_require__(7373);
// EXTERNAL MODULE: ./build/project/files.js
var project_files = __webpack_require__(4989);
// EXTERNAL MODULE: ./build/project/plan.js
var plan = __webpack_require__(531);
// EXTERNAL MODULE: ./build/project/ecosystems/git-history.js
var git_history = __webpack_require__(4071);
// EXTERNAL MODULE: ./build/project/ecosystems/images.js
var ecosystems_images = __webpack_require__(4422);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
;// CONCATENATED MODULE: ./build/project/ecosystems/python-manifest.js


const names = schemas/* array */.YOg(schemas/* string */.YjP()).catch([]);
const table = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).catch({});
const section = (shape) => schemas/* preprocess */.vkY((value) => value ?? {}, schemas/* object */.Ikc(shape));
const pyprojectSchema = schemas/* object */.Ikc({
    "build-system": schemas/* unknown */.L5J().optional(),
    project: section({
        name: schemas/* string */.YjP().optional(),
        "requires-python": schemas/* string */.YjP().optional(),
        dependencies: names,
        "optional-dependencies": schemas/* record */.g1P(schemas/* string */.YjP(), names).catch({}),
    }),
    "dependency-groups": schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* object */.Ikc({ "include-group": schemas/* string */.YjP() })])))
        .catch({}),
    tool: section({
        uv: section({ workspace: schemas/* unknown */.L5J().optional(), "dev-dependencies": names }),
        poetry: section({
            "package-mode": schemas/* boolean */.zMY().optional(),
            dependencies: table,
            "dev-dependencies": table,
            group: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ dependencies: table })).catch({}),
        }),
    }),
});
async function pyprojectAt(files, root) {
    try {
        return { ...pyprojectSchema.parse((0,dist/* parse */.qg)(await files.text(root, "pyproject.toml"))), isBroken: false };
    }
    catch {
        return { ...pyprojectSchema.parse({}), isBroken: true };
    }
}
/** Of extras, groups or files: those for tests if there are any, else those for development, which are often heavy. */
function forTests(candidates) {
    const named = (word) => candidates.filter((name) => word.test(name.replaceAll("_", "-")));
    const tests = named(/^(?!.*\b(docs?|e2e|integration)\b).*\btest(s|ing)?\b/);
    return tests.length > 0 ? tests : named(/\bdev(elop(ment)?)?\b/);
}
async function requirementsOf(files, root, pyproject) {
    const { project, "dependency-groups": allGroups, tool: { uv, poetry }, } = pyproject;
    const optional = project["optional-dependencies"];
    const legacy = `${await files.text(root, "setup.py")}\n${await files.text(root, "setup.cfg")}`;
    const legacyExtras = legacy.slice(legacy.indexOf("extras_require")).match(/\b(tests?|testing|dev)(?=["']? *[:=])/g) ?? [];
    const extras = forTests([...new Set([...Object.keys(optional), ...legacyExtras])]);
    const groups = forTests(Object.keys(allGroups));
    const inGroup = (name, seen) => (seen.includes(name) ? [] : (allGroups[name] ?? [])).flatMap((item) => typeof item === "string" ? item : inGroup(item["include-group"], [...seen, name]));
    const poetryGroups = forTests(Object.keys(poetry.group)).map((name) => poetry.group[name]?.dependencies);
    const lists = files.under(root).filter((path) => /^(tests?\/)?[\w-]*requirements[\w-]*(\/[\w-]+)?\.txt$/.test(path));
    const listed = new Set([...lists.filter((path) => /^requirements(\/base)?\.txt$/.test(path)), ...forTests(lists)]);
    return {
        extras,
        groups,
        own: [
            ...project.dependencies,
            ...extras.flatMap((name) => optional[name] ?? []).filter((spec) => !spec.startsWith(`${String(project.name)}[`)),
            ...Object.keys(poetry.dependencies).filter((name) => name !== "python"),
        ],
        further: [
            ...[...listed].flatMap((path) => ["-r", path]),
            ...groups.flatMap((name) => inGroup(name, [])),
            ...uv["dev-dependencies"],
            ...[poetry["dev-dependencies"], ...poetryGroups].flatMap((group) => Object.keys(group ?? {})),
        ],
    };
}

// EXTERNAL MODULE: ./build/change/roles.js
var roles = __webpack_require__(1820);
;// CONCATENATED MODULE: ./build/project/ecosystems/python-tests.js




const TEST_FILE = /(^|\/)(test_[^/]*|[^/]*_test|tests?)\.py$/;
const PYTEST_STYLE = /^(import|from) pytest\b|^(async )?def test|^class Test\w*(\((object)?\))?:/m;
const CONFIG_FILES = ["pyproject.toml", "setup.cfg", "setup.py", "tox.ini", "requirements.txt"];
const DECLARES_PROJECT = /^\[?(project|build-system|dependency-groups|tool\.(poetry|uv|pytest))\b/m;
const MAX_TESTS_READ = 300;
/** Projects within a project, from its root. They have their own dependencies. */
async function nestedProjects(files, root) {
    const manifests = files
        .under(root)
        .filter((path) => /\/(pyproject\.toml|setup\.py)$/.test(path) && (0,roles/* roleOf */.kp)(path) !== "test");
    const texts = await Promise.all(manifests.map((path) => files.text(root, path)));
    // One that only configures a linter makes no project.
    const folders = manifests
        .filter((path, index) => path.endsWith(".py") || DECLARES_PROJECT.test(texts[index] ?? ""))
        .map((path) => external_node_path_.posix.dirname(path))
        .filter((folder) => !files.has(root, `${folder}/__init__.py`));
    return [...new Set(folders)];
}
async function testCommandOf(files, root) {
    const nested = await nestedProjects(files, root);
    const tests = files
        .under(root)
        .filter((path) => TEST_FILE.test(path) && (0,roles/* roleOf */.kp)(path) === "test" && !nested.some((folder) => (0,project_files/* isUnder */.Jo)(folder, path)));
    const read = (names) => Promise.all(names.map((name) => files.text(root, name)));
    const namesFiles = (await read([...CONFIG_FILES, "pytest.ini"])).some((text) => /^python_files\b/m.test(text));
    if (tests.length === 0 && !namesFiles)
        return undefined;
    const namesPytest = files.under(root).some((path) => /(^|\/)(conftest\.py|pytest\.(ini|toml))$/.test(path)) ||
        (await read(CONFIG_FILES)).some((text) => text.includes("pytest")) ||
        (await read(tests.slice(0, MAX_TESTS_READ))).some((text) => PYTEST_STYLE.test(text));
    const command = namesPytest ? undefined : unittestCommand(files, root, tests);
    if (command !== undefined)
        return { command, usesPytest: false };
    // By default pytest collects no tests.py.
    const named = tests.every((path) => /(^|\/)tests?\.py$/.test(path)) ? tests : [];
    const args = [...nested.map((folder) => `--ignore=${folder}`), ...named];
    return { command: `python -m pytest --continue-on-collection-errors ${(0,shell/* commandLine */.ay)(args)}`.trim(), usesPytest: true };
}
/** Undefined where unittest's discovery would miss a file. */
function unittestCommand(files, root, tests) {
    if (files.has(root, "manage.py"))
        return "python manage.py test";
    const startOf = (path) => (0,project_files/* upFrom */.c9)(external_node_path_.posix.dirname(path)).find((folder) => folder === "." || !files.has(root, `${folder}/__init__.py`));
    const [start = ".", ...others] = new Set(tests.map(startOf));
    if (others.length > 0 || tests.some((path) => !external_node_path_.posix.basename(path).startsWith("test")))
        return undefined;
    return `python -m unittest discover -s ${(0,shell/* quote */.hD)(start)}`;
}

;// CONCATENATED MODULE: ./build/project/ecosystems/python.js








const VENV_TOOL = `${plan/* ROOT */.D}/tools/python/runproof_venv.py`;
/** A reused environment's compiled packages need its own version of Python. */
const CREATE_VENV = `"$(command -v "python$(cat ${plan/* ROOT */.D}/reused/version 2>/dev/null || echo 3)" || echo python3)" ${VENV_TOOL} create`;
const FINISH_VENV = `python ${VENV_TOOL} finish`;
function pipInstall(args) {
    return args.length === 0 ? undefined : `python -m pip install ${(0,shell/* commandLine */.ay)(args)}`;
}
function withPip(files, root, pyproject, needs, pytest) {
    const { isBroken, project, tool, "build-system": buildSystem } = pyproject;
    const isPackage = (isBroken || buildSystem !== undefined || files.has(root, "setup.py")) && tool.poetry["package-mode"] !== false;
    const dependencies = pipInstall([...needs.own, ...needs.further, ...pytest]);
    if (!isPackage) {
        // Many an application has a [project] table, and cannot be built.
        const itself = project.name !== undefined && "python -m pip install --retries 0 --no-deps -e . >/dev/null 2>&1 || true";
        return { install: (0,shell/* script */.K$)(dependencies, itself) };
    }
    const itself = needs.extras.length === 0 ? "." : `.[${needs.extras.join()}]`;
    return { install: pipInstall(["-e", itself, ...needs.further, ...pytest]), offlineInstall: dependencies ?? ":" };
}
function withUv({ extras, groups }, pytest, isMember) {
    const flags = [...extras.flatMap((name) => ["--extra", name]), ...groups.flatMap((name) => ["--group", name])];
    return {
        install: (0,shell/* script */.K$)(`uv sync ${(0,shell/* commandLine */.ay)([...(isMember ? ["--all-packages"] : []), ...flags])}`, pytest.length > 0 && "python -c 'import pytest' 2>/dev/null || uv pip install pytest"),
    };
}
async function uvWorkspaceOf(files, root) {
    for (const folder of (0,project_files/* upFrom */.c9)(root))
        if ((await pyprojectAt(files, folder)).tool.uv.workspace !== undefined)
            return folder;
    return undefined;
}
const python = {
    name: "Python",
    runtime: "python",
    sources: /\.py[ix]?$/,
    manifest: /(^|\/)(pyproject\.toml|setup\.(py|cfg)|[\w-]*requirements[\w-]*\.txt|pytest\.ini|tox\.ini|manage\.py)$/,
    inputs: /(^|\/)(pyproject\.toml|setup\.(py|cfg)|uv\.(lock|toml)|\.python-version|.*(requirements|constraints).*\.(txt|in)|.*\.whl)$/,
    command: /\b(python[\d.]*|pytest|pip|uv|tox|nox|poetry|hatch|coverage)\b/,
    example: "setup: pip install -e . pytest\ntest-command: python -m pytest",
    async recipe(files, root, reuses) {
        const [pyproject, tests, workspace] = await Promise.all([
            pyprojectAt(files, root),
            testCommandOf(files, root),
            uvWorkspaceOf(files, root),
        ]);
        const needs = await requirementsOf(files, root, pyproject);
        const manifests = (await Promise.all(["pyproject.toml", "setup.py", "setup.cfg"].map((name) => files.text(root, name)))).join("\n");
        const usesUv = workspace !== undefined || files.has(root, "uv.lock") || manifests.includes("[tool.uv.sources");
        const pytest = tests?.usesPytest ? ["pytest"] : [];
        const sources = [".", ...(files.has(root, "src/__init__.py") ? [] : ["src"])];
        const { python: poetryRange } = pyproject.tool.poetry.dependencies;
        const range = pyproject.project["requires-python"] ?? /python_requires *= *["']?([^"'\n]+)/.exec(manifests)?.[1];
        return {
            image: await (0,ecosystems_images/* pythonImage */.a)(files, root, range ?? (typeof poetryRange === "string" ? poetryRange : "")),
            prelude: (0,shell/* script */.K$)(`export VIRTUAL_ENV=${plan/* ROOT */.D}/venv UV_PROJECT_ENVIRONMENT=${plan/* ROOT */.D}/venv`, 
            // Ahead of a copy of the project that the job has installed.
            ...(reuses ? sources : []).map((folder) => (0,shell/* prepend */.Hs)("PYTHONPATH", `${plan/* ROOT */.D}/${(0,shell/* quote */.hD)(external_node_path_.posix.join("build", root, folder))}`))),
            before: (0,shell/* script */.K$)(CREATE_VENV, git_history/* USES_GIT */.s.test(manifests) && git_history/* STAND_IN_REPOSITORY */.A, usesUv && !reuses && `uv --version >/dev/null 2>&1 || python -m pip install --target ${plan/* ROOT */.D}/opt uv`),
            ...(usesUv ? withUv(needs, pytest, workspace !== undefined) : withPip(files, root, pyproject, needs, pytest)),
            after: `${FINISH_VENV} ${(0,shell/* commandLine */.ay)(sources)}`,
            installBuilds: files.under(root).some((path) => /\.(pyx|c|cc|cpp|rs|proto)$/.test(path)),
            test: tests?.command,
        };
    },
    async concerned(files, root) {
        const top = await uvWorkspaceOf(files, root);
        return top === undefined
            ? [root]
            : [top, ...(await nestedProjects(files, top)).map((folder) => external_node_path_.posix.join(top, folder))];
    },
};


/***/ }),

/***/ 1744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   packagesSandbox: () => (/* binding */ packagesSandbox),
/* harmony export */   projectSandbox: () => (/* binding */ projectSandbox)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7975);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5921);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(109);
/* harmony import */ var _packages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3025);
// Sandboxes in which a block can import a project, or the config's packages.





const NO_FILES = {
    list: () => Promise.resolve([]),
    entries: () => Promise.resolve([]),
    read: () => Promise.resolve(undefined),
};
function sandboxOf({ programs, root }, folders) {
    const env = { RUNPROOF_IMPORTS: JSON.stringify(folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(root, folder))) };
    const loader = ["--require", `${root}/tools/loader.cjs`];
    return {
        name: programs.name,
        whyNotIsolated: programs.whyNotIsolated,
        prepare: (runtime, limits) => programs.prepare(runtime, limits),
        run: (program, limits) => programs.run(program.runtime === "node" ? { ...program, env, args: [...loader, ...program.args] } : program, limits),
        close: () => Promise.resolve(),
    };
}
/** Undefined where there is no project, or its setup fails, which is for `project-tests` to report. */
async function projectSandbox(projects, { codebase, path }, runtime) {
    const plan = await (await projects.around(codebase, path, runtime))?.planOn(codebase.head);
    const installation = plan && (await projects.install(plan, codebase.head, codebase));
    if (!installation || installation.failure)
        return undefined;
    await installation.runOnce(codebase.head, plan, plan.forImport ?? ":", { needsCompiler: runtime === "node" });
    return sandboxOf(installation.workspace, [`build/${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)}`, `build/${plan.root}`, "imports"]);
}
async function packagesSandbox(projects, config, runtime) {
    const { failure, workspace } = await projects.install((0,_packages_js__WEBPACK_IMPORTED_MODULE_4__/* .packagesPlan */ .v)(runtime, config), NO_FILES);
    if (failure === undefined)
        return sandboxOf(workspace, ["build"]);
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RunproofError */ .i9(`\`blocks.packages\` could not be installed:\n${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .keepEnd */ .zf)((0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)(failure.output).trim(), 600)}`, "Check their names, and that the registry is up.");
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

/***/ 531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ ROOT),
/* harmony export */   c: () => (/* binding */ DEFAULT_TIMEOUT)
/* harmony export */ });
/* harmony import */ var _sandbox_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3443);

/** The workspace's root, as a word of a script. */
const ROOT = `"$${_sandbox_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT_VARIABLE */ .U4}"`;
const DEFAULT_TIMEOUT = 900;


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
