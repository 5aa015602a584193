export const id = 266;
export const ids = [266];
export const modules = {

/***/ 4613:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ Detector),
  S: () => (/* binding */ ECOSYSTEMS)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/change/roles.js
var roles = __webpack_require__(1820);
// EXTERNAL MODULE: ./build/support/memoize.js
var memoize = __webpack_require__(1520);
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
;// CONCATENATED MODULE: ./build/project/ecosystems/node-managers.js


const PNPM_BY_LOCK_VERSION = { 5: "7", 6: "8" };
function unless(works, spec) {
    return `${works} >/dev/null 2>&1 || (cd ${plan/* ROOT */.D} && npm install --prefix opt --no-save ${(0,shell/* quote */.hD)(spec)})`;
}
async function managerOf(files, { root, packageManager = "" }) {
    const [, named, version] = /^(\w+)@(\d[\w.-]*)/.exec(packageManager) ?? [];
    const has = (...names) => names.some((name) => files.has(root, name));
    const hasNpmLock = has("package-lock.json", "npm-shrinkwrap.json");
    const name = named ?? (has("pnpm-lock.yaml", "pnpm-workspace.yaml") ? "pnpm" : has("yarn.lock") && !hasNpmLock ? "yarn" : "npm");
    if (name === "pnpm") {
        const lockVersion = /^lockfileVersion: '?(\d+)/.exec(await files.text(root, "pnpm-lock.yaml"))?.[1] ?? "";
        const obtain = unless("pnpm --version", `pnpm@${version ?? PNPM_BY_LOCK_VERSION[lockVersion] ?? "10"}`);
        return {
            name,
            obtain,
            install: `pnpm install ${has("pnpm-lock.yaml") ? "--frozen-lockfile" : "--no-frozen-lockfile"}`,
        };
    }
    if (name !== "yarn")
        return { name: "npm", install: hasNpmLock ? "npm ci" : "npm install" };
    const isClassic = version?.startsWith("1.") ?? !(await files.text(root, "yarn.lock")).includes("__metadata:");
    if (isClassic)
        return {
            name,
            obtain: unless("yarn --version", "yarn@1"),
            install: `yarn install${has("yarn.lock") ? " --frozen-lockfile" : ""}`,
        };
    const obtain = unless("yarn --version | grep '^[2-9]'", `@yarnpkg/cli-dist@${version ?? "4"}`);
    return { name, obtain, install: `yarn install ${has("yarn.lock") ? "--immutable" : "--no-immutable"}` };
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
// EXTERNAL MODULE: ./build/support/globs.js
var globs = __webpack_require__(6207);
;// CONCATENATED MODULE: ./build/project/ecosystems/node-packages.js






const table = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP().catch("")).catch({});
const node_packages_globs = schemas/* array */.YOg(schemas/* string */.YjP().min(1));
const node_packages_text = schemas/* string */.YjP().optional().catch(undefined);
// A wrong value reads as a missing one: it is for the package manager to refuse it.
const manifestSchema = schemas/* object */.Ikc({
    name: node_packages_text,
    main: node_packages_text,
    exports: schemas/* unknown */.L5J().optional(),
    packageManager: node_packages_text,
    scripts: table,
    engines: table,
    volta: table,
    dependencies: table,
    devDependencies: table,
    peerDependencies: table,
    optionalDependencies: table,
    workspaces: schemas/* union */.KCZ([node_packages_globs, schemas/* object */.Ikc({ packages: node_packages_globs }).transform(({ packages }) => packages)]).catch([]),
});
async function packageAt(files, root) {
    let manifest;
    try {
        manifest = manifestSchema.parse(JSON.parse((await files.text(root, "package.json")) || "{}"));
    }
    catch {
        return { ...manifestSchema.parse({}), root, uses: [], isBroken: true };
    }
    const { dependencies, devDependencies, peerDependencies, optionalDependencies } = manifest;
    const uses = Object.keys({ ...dependencies, ...devDependencies, ...peerDependencies, ...optionalDependencies });
    return { ...manifest, root, uses, isBroken: false };
}
function pnpmGlobs(yaml) {
    try {
        return schemas/* object */.Ikc({ packages: node_packages_globs }).parse((0,dist/* parse */.qg)(yaml, { logLevel: "error" })).packages;
    }
    catch {
        return [];
    }
}
const monoreposIn = (0,memoize/* memoize */.B)((files) => (0,memoize/* memoize */.B)(async (folder) => {
    const top = await packageAt(files, folder);
    const patterns = [...top.workspaces, ...pnpmGlobs(await files.text(folder, "pnpm-workspace.yaml"))];
    const isMember = (0,globs/* matcherOf */.K)(patterns.map((glob) => glob.replace(/^(!?)(.*)/, (_, not, path) => not + (0,project_files/* folderPath */.IC)(path))));
    const roots = (patterns.length === 0 ? [] : files.under(folder))
        .filter((path) => path.endsWith("/package.json") && isMember(external_node_path_.posix.dirname(path)))
        .map((path) => external_node_path_.posix.join(folder, external_node_path_.posix.dirname(path)));
    return { top, members: await Promise.all(roots.map((root) => packageAt(files, root))) };
}));
async function monorepoOf(files, root) {
    for (const folder of (0,project_files/* upFrom */.c9)(root).slice(1)) {
        const monorepo = await monoreposIn(files)(folder);
        if (monorepo.members.some((member) => member.root === root))
            return monorepo;
    }
    return monoreposIn(files)(root);
}
/** The members that a package needs, each after those that it needs itself. */
function dependenciesOf(own, members, seen = new Set([own.root])) {
    return members.flatMap((member) => {
        if (member.name === undefined || !own.uses.includes(member.name) || seen.has(member.root))
            return [];
        seen.add(member.root);
        return [...dependenciesOf(member, members, seen), member];
    });
}

;// CONCATENATED MODULE: ./build/project/ecosystems/node.js









const SOURCES = /\.([cm]?[jt]s|[jt]sx|vue|svelte|astro)$/;
const FRAMEWORKS = { vitest: "vitest run", jest: "jest", mocha: "mocha" };
const RUNS_MEMBERS = /^(?=.*\btest)(?!.*\s(--filter|-F|--scope)\b).*\b(pnpm\b.*\s(-r|--recursive)|npm\b.*\s(--workspaces|-ws)|yarn workspaces|turbo|lerna|nx)\b/;
const INSTALL_SCRIPTS = ["preinstall", "install", "postinstall", "prepare", "prepublish"];
const ONLY_HOOKS = /^(npx )?(husky|lefthook|simple-git-hooks|only-allow)\b[\w .]*$/;
const MAX_TESTS_READ = 300;
function testScriptOf({ scripts: { test = "" }, isBroken }) {
    // The install says what is wrong with it.
    if (isBroken)
        return "test";
    return /^\s*(echo\b[^&;|]*((&&|;) *exit \d)?|exit \d|true)?\s*$/.test(test) ? undefined : test;
}
/** For each command of the test script, whether it runs every member's. */
function delegationsOf(top) {
    return (testScriptOf(top) ?? "").split(/&&|;/).map((command) => RUNS_MEMBERS.test(command));
}
/** The packages above one that is no member of theirs, whose code or manifest has its path. */
async function outerUsersOf(files, root) {
    const users = (0,project_files/* upFrom */.c9)(root)
        .slice(1)
        .filter((folder) => files.has(folder, "package.json"))
        .map(async (folder) => {
        const inner = external_node_path_.posix.relative(folder, root);
        const paths = files
            .under(folder)
            .filter((path) => SOURCES.test(path) && !(0,project_files/* isUnder */.Jo)(inner, path))
            .slice(0, MAX_TESTS_READ);
        const texts = await Promise.all(["package.json", ...paths].map((path) => files.text(folder, path)));
        const hasPath = (text) => ["./", "file:"].some((start) => ["/", '"', "'"].some((end) => text.includes(start + inner + end)));
        return texts.some(hasPath) ? [folder] : [];
    });
    return (await Promise.all(users)).flat();
}
async function testFilesOf(files, root) {
    const paths = files.under(root).filter((path) => SOURCES.test(path) && (0,roles/* roleOf */.kp)(path) === "test");
    return Promise.all(paths.slice(0, MAX_TESTS_READ).map(async (path) => ({ path, text: await files.text(root, path) })));
}
async function unscriptedTest(files, { root, uses }) {
    const tests = await testFilesOf(files, root);
    const framework = Object.entries(FRAMEWORKS).find(([name]) => uses.includes(name));
    if (framework && tests.length > 0)
        return framework[1];
    const paths = tests.filter(({ text }) => text.includes("node:test")).map(({ path }) => `./${path}`);
    if (paths.length === 0)
        return undefined;
    return `node --enable-source-maps --require ${plan/* ROOT */.D}/tools/loader.cjs --test ${(0,shell/* commandLine */.ay)(paths)}`;
}
/** Whether what the package exports is made by its build. */
function exportsBuilt(files, { root, main, exports, scripts }) {
    const entries = JSON.stringify([main, exports]).match(/(?<=")[^"*]+\.[cm]?js(?=")/g) ?? [];
    return "build" in scripts && entries.some((entry) => !files.has(root, entry));
}
/** A workflow would build before it tests. A build that the tests do not need may be slow, or want the network. */
async function testsNeedBuild(files, own) {
    const { root, name, scripts } = own;
    const { pretest = "", test = "" } = scripts;
    if (!("build" in scripts) || /\b(run|pnpm|yarn) build\b|\btsc\b(?!.*noEmit)/.test(`${pretest} ${test}`))
        return false;
    const tests = (await testFilesOf(files, root)).map(({ text }) => text);
    const outputs = ["dist", "build", "lib", "out"].filter((folder) => files.under(external_node_path_.posix.join(root, folder)).length === 0);
    const mentions = (folder) => RegExp(`[ /]${folder}(/| |$)`).test(test) || tests.some((text) => RegExp(`\\./${folder}["'/]`).test(text));
    const importsItself = tests.some((text) => [`"${String(name)}"`, `'${String(name)}'`].some((word) => text.includes(`from ${word}`) || text.includes(`(${word})`)));
    const importsRoot = tests.some((text) => /(from |\()["']\.\.?(\/\.\.)*\/?["']/.test(text));
    return outputs.some(mentions) || ((importsItself || importsRoot) && exportsBuilt(files, own));
}
function linkOf({ name = "", root }) {
    const path = `imports/node_modules/${name}`;
    const link = `mkdir -p ${plan/* ROOT */.D}/${external_node_path_.posix.dirname(path)} && ln -sfn ${plan/* ROOT */.D}/${(0,shell/* quote */.hD)(`build/${root}`)} ${plan/* ROOT */.D}/${path}`;
    return /^(@\w[\w.-]*\/)?\w[\w.-]*$/.test(name) && link;
}
function installScriptsOf({ top, members }) {
    return [top, ...members].flatMap(({ scripts }) => INSTALL_SCRIPTS.flatMap((name) => scripts[name] ?? []));
}
const node = {
    name: "JavaScript",
    runtime: "node",
    sources: SOURCES,
    manifest: /(^|\/)package\.json$/,
    inputs: /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-[\w-]+\.yaml|yarn\.lock|\.(npm|yarn)rc(\.yml)?|.*\.(patch|tgz))$/,
    command: /\b(node|npm|npx|pnpm|yarn|vitest|jest|mocha|tsx)\b/,
    example: "test-command: npx vitest run",
    async recipe(files, root, reuses) {
        const [own, monorepo] = await Promise.all([packageAt(files, root), monorepoOf(files, root)]);
        const { top, members } = monorepo;
        const manager = await managerOf(files, top);
        // npm runs scripts just as well, and needs no install of its own.
        const runner = reuses ? "npm" : manager.name;
        const buildOf = (packages) => (0,shell/* script */.K$)(...packages.map((each) => `(cd ${(0,shell/* quote */.hD)(external_node_path_.posix.relative(root, each.root) || ".")} && ${runner} run build)`)) || undefined;
        const buildsFirst = own.root === top.root && /\bbuild\b/.test(own.scripts.pretest ?? "");
        const needed = own.root === top.root ? { ...own, uses: members.flatMap(({ uses }) => uses).concat(own.uses) } : own;
        const siblings = dependenciesOf(needed, members).filter((member) => exportsBuilt(files, member));
        const installScripts = installScriptsOf(monorepo);
        const hasWork = top.isBroken || top.uses.length + members.length + installScripts.length > 0;
        const wantsManager = !reuses || Object.values(own.scripts).some((command) => command.includes(manager.name));
        return {
            image: await (0,ecosystems_images/* nodeImage */.q)(files, root, own.volta.node ?? own.engines.node ?? top.volta.node ?? top.engines.node),
            // With a node_modules folder, a compiler and a block find packages as Node does.
            prelude: "export YARN_NODE_LINKER=node-modules YARN_ENABLE_TELEMETRY=0 COREPACK_ENABLE_DOWNLOAD_PROMPT=0",
            installFolder: top.root,
            before: (0,shell/* script */.K$)(git_history/* USES_GIT */.s.test(JSON.stringify([top.scripts, own.scripts])) && git_history/* STAND_IN_REPOSITORY */.A, wantsManager && manager.obtain !== undefined && manager.obtain + (reuses ? " || true" : "")),
            install: hasWork ? manager.install : undefined,
            installBuilds: installScripts.some((command) => !ONLY_HOOKS.test(command)) || files.has(root, "binding.gyp"),
            build: buildOf([...(buildsFirst ? [] : siblings), ...((await testsNeedBuild(files, own)) ? [own] : [])]),
            buildForImport: buildOf([...siblings, ...(exportsBuilt(files, own) ? [own] : [])]),
            link: (0,shell/* script */.K$)(...[own, ...members].map(linkOf)),
            test: testScriptOf(own) === undefined ? await unscriptedTest(files, own) : `${runner} run test`,
        };
    },
    async concerned(files, root) {
        const { top, members } = await monorepoOf(files, root);
        const topScript = testScriptOf(top);
        const isConcerned = (member) => root === top.root || [member, ...dependenciesOf(member, members)].some((each) => each.root === root);
        if (members.length === 0)
            return [root, ...(await outerUsersOf(files, root))];
        const onlyDelegates = topScript === undefined || delegationsOf(top).every(Boolean);
        const concerned = members.filter(isConcerned);
        // A runner at the top takes in the members that have no script.
        const hasTests = await Promise.all(concerned.map(async (member) => testScriptOf(member) ?? (onlyDelegates && (await unscriptedTest(files, member)))));
        const tested = concerned.filter((_, index) => hasTests[index]).map((member) => member.root);
        if (topScript === undefined)
            return tested.length > 0 ? tested : [root];
        if (root === top.root || tested.length === 0)
            return [top.root];
        // Tests at the top may cover any member.
        return onlyDelegates ? tested : [...tested, top.root];
    },
    async covered(files, root) {
        const { top, members } = await monorepoOf(files, root);
        const runsMembers = root === top.root && delegationsOf(top).includes(true);
        return members.filter((member) => runsMembers && testScriptOf(member) !== undefined).map((member) => member.root);
    },
};

// EXTERNAL MODULE: ./build/project/ecosystems/others.js
var others = __webpack_require__(7012);
// EXTERNAL MODULE: ./build/project/ecosystems/python.js + 2 modules
var python = __webpack_require__(1274);
;// CONCATENATED MODULE: ./build/project/detect.js







const ECOSYSTEMS = [node, python/* python */.Hg, others.go, ...others/* others */.M, others/* unknown */.L];
/** Finds the projects of one tree. */
class Detector {
    files;
    constructor(files) {
        this.files = files;
    }
    /** A manifest among tests or fixtures is their data. */
    rootsOf = (0,memoize/* memoize */.B)((ecosystem) => {
        const manifests = this.files.paths.filter((path) => ecosystem.manifest.test(path) && /source|example/.test((0,roles/* roleOf */.kp)(path)));
        // A package's module may be called setup.py.
        const roots = manifests.filter((path) => !/\/(setup|manage)\.py$/.test(path) || !this.files.has(external_node_path_.posix.dirname(path), "__init__.py"));
        return new Set(roots.map((path) => external_node_path_.posix.dirname(path)));
    });
    siteAt = (0,memoize/* memoize */.B)((root) => (0,memoize/* memoize */.B)((ecosystem) => ({ root, ecosystem })));
    hasTests = (0,memoize/* memoize */.B)(async ({ root, ecosystem }) => (await ecosystem.recipe(this.files, root, false)).test !== undefined);
    /** Those with tests that a change at this site concerns. */
    testedFrom = (0,memoize/* memoize */.B)(async ({ root, ecosystem }) => {
        const roots = (await ecosystem.concerned?.(this.files, root)) ?? [root];
        return this.withTests(roots.map((folder) => this.siteAt(folder)(ecosystem)));
    });
    /** The manifests above a file, nearest first. */
    sitesAbove(path, ecosystems = ECOSYSTEMS) {
        return (0,project_files/* upFrom */.c9)(external_node_path_.posix.dirname(path)).flatMap((root) => ecosystems.filter((ecosystem) => this.rootsOf(ecosystem).has(root)).map(this.siteAt(root)));
    }
    /** The projects whose tests cover the files. For code that none covers, the site that lacks a test command. */
    async sitesFor(paths) {
        const sites = [...new Set((await Promise.all(paths.map((path) => this.sitesOf(path)))).flat())];
        const covered = sites.map(async ({ root, ecosystem }) => ((await ecosystem.covered?.(this.files, root)) ?? []).map((folder) => this.siteAt(folder)(ecosystem)));
        const repeated = new Set((await Promise.all(covered)).flat());
        return sites.filter((site) => !repeated.has(site));
    }
    async sitesOf(path) {
        const own = ECOSYSTEMS.filter(({ sources, inputs }) => sources.test(path) || inputs.test(path));
        const [nearest] = this.sitesAbove(path, own);
        const isCode = own.some(({ sources, manifest }) => sources.test(path) || manifest.test(path)) &&
            /source|test/.test((0,roles/* roleOf */.kp)(path));
        // Tests need no manifest.
        const atTop = own.map(this.siteAt("."));
        const tested = await this.nearestTested([...this.sitesAbove(path, own), ...(isCode ? atTop : [])]);
        if (tested.length > 0)
            return tested;
        const foreign = await this.nearestTested(this.sitesAbove(path));
        const untested = isCode ? (nearest ?? (foreign.length === 0 ? atTop[0] : undefined)) : undefined;
        return [...foreign, ...(untested ? [untested] : [])];
    }
    /** For a root that the user names, perhaps with its command. */
    async sitesAt(root, command) {
        const all = ECOSYSTEMS.map(this.siteAt(root));
        const present = all.filter(({ ecosystem }) => this.rootsOf(ecosystem).has(root));
        const tested = command === undefined ? await this.withTests(present.length > 0 ? present : all) : [];
        if (tested.length > 0)
            return tested;
        const isNamed = ({ ecosystem }) => ecosystem.command.test(command ?? "");
        const best = present.find(isNamed) ?? present[0] ?? all.find(isNamed) ?? (await this.withTests(all))[0];
        return [best ?? this.siteAt(root)(others/* unknown */.L)];
    }
    async withTests(sites) {
        const tested = await Promise.all(sites.map(this.hasTests));
        return sites.filter((_, index) => tested[index]);
    }
    async nearestTested(sites) {
        for (const root of new Set(sites.map((site) => site.root))) {
            const found = await Promise.all(sites.filter((site) => site.root === root).map(this.testedFrom));
            if (found.flat().length > 0)
                return found.flat();
        }
        return [];
    }
}


/***/ }),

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

/***/ 7012:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ unknown),
/* harmony export */   M: () => (/* binding */ others),
/* harmony export */   go: () => (/* binding */ go)
/* harmony export */ });
/* harmony import */ var _support_shell_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7373);
// Languages whose tests are read from a JUnit file, so the user has to give the command.

const go = {
    name: "Go",
    sources: /\.go$/,
    manifest: /(^|\/)go\.mod$/,
    inputs: /(^|\/)go\.(mod|sum|work)$/,
    command: /\b(go|gotestsum)\b/,
    example: "setup: go mod download && go install gotest.tools/gotestsum@latest\ntest-command: gotestsum --junitfile report.xml ./...",
    async recipe(files, root) {
        const version = [...(await files.text(root, "go.mod")).matchAll(/^(?:toolchain )?go ?(1\.\d+)/gm)].at(-1)?.[1];
        return {
            image: `golang:${version ?? "1"}`,
            // The image's own GOPATH is read-only.
            prelude: `export GOPATH="$HOME/go"\n${(0,_support_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .prepend */ .Hs)("PATH", '"$HOME/go/bin"')}`,
            install: "go mod download",
        };
    },
};
function other(name, sources, manifest, command, image, prelude) {
    return {
        name,
        sources,
        manifest,
        inputs: manifest,
        command,
        example: `image: ${image}\nsetup: <the command that downloads its dependencies>\ntest-command: <a command that writes a JUnit file>`,
        recipe: () => Promise.resolve({ image, prelude }),
    };
}
// prettier-ignore
const others = [
    other("Rust", /\.rs$/, /(^|\/)Cargo\.toml$/, /\bcargo\b/, "rust:1", 'export CARGO_HOME="$HOME/.cargo"'),
    other("Maven", /\.(java|kt|scala)$/, /(^|\/)pom\.xml$/, /\bmvnw?\b/, "maven:3", 'export MAVEN_OPTS="-Duser.home=$HOME"'),
    other("Gradle", /\.(java|kt|groovy)$/, /(^|\/)build\.gradle(\.kts)?$/, /\bgradlew?\b/, "gradle:jdk21", 'export GRADLE_USER_HOME="$HOME/.gradle"'),
    other("Ruby", /\.rb$/, /(^|\/)Gemfile$/, /\b(bundle|rspec|rake)\b/, "ruby:3", 'export GEM_HOME="$HOME/gems" BUNDLE_APP_CONFIG="$HOME/gems"'),
    other("PHP", /\.php$/, /(^|\/)composer\.json$/, /\b(composer|php(unit)?)\b/, "composer:2", 'export COMPOSER_HOME="$HOME/.composer"'),
    other(".NET", /\.[cf]s$/, /\.(sln|[cf]sproj)$/, /\bdotnet\b/, "mcr.microsoft.com/dotnet/sdk:8.0"),
];
/** For a command that belongs to none of them. Its image has a C compiler and make. */
const unknown = other("other", /\.(c|cc|cpp|h|swift|exs?|dart|zig|hs|lua|clj)$/, /^(CMakeLists\.txt|Package\.swift|mix\.exs)$/, /$^/, "node:24");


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

/***/ 4982:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MR: () => (/* binding */ stepScript),
/* harmony export */   XL: () => (/* binding */ setupScript),
/* harmony export */   _2: () => (/* binding */ withPipLog),
/* harmony export */   cU: () => (/* binding */ RESET_SCRIPT),
/* harmony export */   iE: () => (/* binding */ stamp),
/* harmony export */   l: () => (/* binding */ commandScript)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _support_shell_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7373);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4989);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(531);




const ENVIRONMENT = `
export CI=true LANG=C.UTF-8 USER=nobody
export npm_config_audit=false npm_config_fund=false npm_config_update_notifier=false
export pnpm_config_verify_deps_before_run=false PIP_DISABLE_PIP_VERSION_CHECK=1`;
// By default they wait over a minute for a registry that is down.
const ONLINE = "export npm_config_fetch_retry_mintimeout=500 npm_config_fetch_retry_maxtimeout=2000 PIP_RETRIES=3";
const OFFLINE = "export npm_config_offline=true UV_OFFLINE=1";
const LIST_FOLDERS = "find . \\( -name node_modules -o -name .git \\) -prune -o -type d -print";
/** File times are coarse, so a file that is written at once would not be newer. */
function stamp(name) {
    return `touch ${_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .D}/${name} && sleep 0.02`;
}
function inFolder(folder, { prelude }) {
    const bins = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .upFrom */ .c9)(folder).map((parent) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join("build", parent, "node_modules/.bin"));
    const searchPath = ["opt/node_modules/.bin", "opt/bin", "venv/bin", "reused/bin", ...bins];
    return (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .script */ .K$)(ENVIRONMENT, (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .prepend */ .Hs)("PATH", searchPath.map((path) => `${_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .D}/${(0,_support_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(path)}`).join(":")), `cd ${(0,_support_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join("build", folder))} || exit`, prelude);
}
function setupScript(plan, install) {
    return (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .script */ .K$)(ONLINE, inFolder(plan.setup.folder, plan), `(set -e\n${install}\n)`, "code=$?", `(cd ${_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .D}/build && ${LIST_FOLDERS}) >${_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .D}/installed-folders`, stamp("installed"), "exit $code");
}
/** Only pip's log tells a server's error from a package that does not exist. With a log, pip hides other errors. */
function withPipLog(install) {
    return (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .script */ .K$)(`export PIP_LOG=${_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .D}/pip.log`, `trap 'grep "Could not fetch URL" "$PIP_LOG" | tail -n 3' EXIT`, install);
}
/** For what runs after the setup. */
function stepScript(plan, body) {
    return (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .script */ .K$)(plan.network ? ONLINE : OFFLINE, "export UV_NO_SYNC=1", inFolder(plan.root, plan), body);
}
/** For a user's command, in a folder from the top that may lie below the project's. */
function commandScript(plan, folder, body) {
    return stepScript(plan, (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .script */ .K$)(`cd ${_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .D}/${(0,_support_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join("build", folder))} || exit`, body));
}
/** Removes what was written since the setup, and the files and folders that two lists name. */
const RESET_SCRIPT = `
chmod -R u+w build 2>/dev/null
cd build
xargs -0 rm -f -- <../tools/old-files
[ -e ../installed ] && newer='-newer ../installed'
find . \\( -name node_modules -o -name .git \\) -prune -o ! -type d \\( -name '*.pyc' -o -name '*' $newer \\) -exec rm -f {} +
find ../home ! -type d $newer -exec rm -f {} + 2>/dev/null
touch ../installed-folders
${LIST_FOLDERS} | grep -vxFf ../installed-folders | sort -r | tr '\\n' '\\0' | xargs -0 rmdir -- 2>/dev/null
xargs -0 rmdir -p -- <../tools/old-folders 2>/dev/null
find "\${TMPDIR:-/tmp}" -mindepth 1 -delete 2>/dev/null
exit 0`;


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
