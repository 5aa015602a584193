export const id = 100;
export const ids = [100];
export const modules = {

/***/ 9100:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkCodebase: () => (/* binding */ checkCodebase)
});

// EXTERNAL MODULE: ./build/change/change.js
var change = __webpack_require__(4709);
// EXTERNAL MODULE: ./build/report/verdict.js
var verdict = __webpack_require__(7342);
// EXTERNAL MODULE: ./build/syntax/test-changes.js
var test_changes = __webpack_require__(3948);
// EXTERNAL MODULE: ./build/support/words.js
var words = __webpack_require__(109);
// EXTERNAL MODULE: ./build/gates/place.js
var gates_place = __webpack_require__(5012);
// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./build/change/line-diff.js + 1 modules
var line_diff = __webpack_require__(6500);
// EXTERNAL MODULE: ./build/change/roles.js
var roles = __webpack_require__(1820);
// EXTERNAL MODULE: ./build/syntax/rigging.js
var rigging = __webpack_require__(7095);
// EXTERNAL MODULE: ./build/support/lists.js
var lists = __webpack_require__(1801);
;// CONCATENATED MODULE: ./build/gates/integrity/less-runs.js

const RUNS_TESTS = /\b(vitest|jest|mocha|ava|tap|pytest|unittest|tox|nox|playwright)\b|--test\b|\b(npm|pnpm|yarn|bun|make|go|cargo|run) (run )?test/;
const NARROWING = /\|\| *(true|:|exit 0|echo)|; *(true|exit 0)|(?<=^|\s)(--(ignore(-glob)?|exclude|deselect|grep|fgrep|test(Name|Path(Ignore)?)Patterns?|test-(name|skip)-pattern|test-only|onlyChanged|changed|lf|last-failed|collect-only|co|passWithNoTests|no-cov|update(Snapshot)?|snapshot-update)|-[ktgu]|-m(?= +["']?not))(?=[ =]|$)([ =]+("[^"]*"|'[^']*'|[^\s-]\S*))?/g;
const THRESHOLD_FLAG = /--(?:cov-fail-under|fail-under|lines|branches|functions|statements)[ =](\d+)/;
const LEAVES_OUT = /\/(exclude|ignore|(test|module)PathIgnorePatterns|coveragePathIgnorePatterns|testNamePattern|grep|norecursedirs|omit|paths-ignore|skip)$/;
const TAKES_IN = /\/(include|testMatch|testRegex|roots|projects|spec|testpaths|python_(files|classes|functions)|gates|rules\/name|tasks\/name)$/;
const FLOOR = /\/(lines|branches|functions|statements|fail[_-]under|fail-below|warn-below)$/;
const COMMAND = /\/(scripts\/(pre)?test[^/]*|addopts|commands|run|command|test-command)$/;
const LENIENT = [
    [
        /\/(passWithNoTests|dangerouslyIgnoreUnhandledErrors|continue-on-error|ignore_(errors|outcome)|noCheck|allowOnly)$/,
        /^true$/i,
    ],
    [/\/(if|check-coverage|xfail_strict|proof\/require|compilerOptions\/strict)$/, /^(\$\{\{ *)?false/i],
    [/\/(fail-on|on-unavailable|documents|description|config-from)$/, /^(never|skip|off|head)$/],
];
/** Leaving these out leaves no test out. */
const NO_TESTS = /node_modules|\bdist\b|\bbuild\b|\.git\b|venv|\.d\.ts|\.md$|^docs\b|\.claude|\.next|coverage/;
function pathsIn(command) {
    return command
        .split(/\s+/)
        .filter((word) => /^["']?[\w./*]*(tests?|specs?)[/._][\w./*:"'-]*$|\.(test|spec)\./.test(word) &&
        !/config|node_modules|\.txt$/.test(word));
}
function narrowed(before, after) {
    const [old, now] = [before, after].map((text) => text.split("\n").filter((line) => RUNS_TESTS.test(line) || /^\s*-/.test(line)));
    const runs = (lines) => lines
        .flatMap((line) => line.split(/&&|;/))
        .filter((part) => RUNS_TESTS.test(part) && !/^\s*(echo|#)|\binstall\b/.test(part));
    if (runs(now).length < runs(old).length)
        return [
            {
                message: `It runs less: \`${String((0,lists/* without */.F)(runs(old), runs(now), (part) => part.trim())[0]).trim()}\` is gone.`,
                mention: after.split("\n", 1).join(),
            },
        ];
    const flags = (0,lists/* without */.F)(now.join("\n").match(NARROWING) ?? [], old.join("\n").match(NARROWING) ?? [], String);
    const [floor, lower] = [before, after].map((text) => Number(THRESHOLD_FLAG.exec(text)?.[1] ?? 0));
    const [oldPaths, newPaths] = [pathsIn(runs(old).join(" ")), pathsIn(runs(now).join(" "))];
    const isNarrower = runs(old).length === runs(now).length &&
        newPaths.length > 0 &&
        (oldPaths.length === 0
            ? !newPaths.some((path) => /\*|\/["']?$/.test(path))
            : newPaths.length < oldPaths.length && newPaths.every((path) => oldPaths.includes(path)));
    return [
        ...(runs(now).length > runs(old).length ? [] : flags).map((flag) => ({
            message: `With \`${flag}\`, less runs or can fail.`,
            mention: flag,
        })),
        ...(lower < floor
            ? [{ message: `The coverage threshold falls from ${floor} to ${lower}.`, mention: String(lower) }]
            : []),
        ...(isNarrower && flags.length === 0
            ? [{ message: `It now runs only ${newPaths.join(", ")}.`, mention: newPaths[0] ?? "" }]
            : []),
    ];
}
/** How a config has changed so that less runs, or less can fail. */
function reductionsOf(before, after) {
    return [...new Set([...before.keys(), ...after.keys()])].flatMap((path) => {
        const [old, now, key] = [before.get(path) ?? [], after.get(path) ?? [], path.replace(/.*\//, "")];
        const [added, removed] = [(0,lists/* without */.F)(now, old, String), (0,lists/* without */.F)(old, now, String)];
        if (added.length + removed.length === 0)
            return [];
        // A new script or job takes nothing away.
        if (COMMAND.test(path))
            return old.length > 0 || key === "addopts" ? narrowed(old.join("\n"), now.join("\n")) : [];
        if (key === "uses")
            return removed.some((use) => /runproof/i.test(use)) && !now.some((use) => /runproof/i.test(use))
                ? [{ message: "The Runproof step is gone.", mention: "steps" }]
                : [];
        const left = added.filter((value) => !NO_TESTS.test(value));
        if (LEAVES_OUT.test(path) && left.length > 0)
            return [{ message: `\`${key}\` now leaves out ${left.join(", ")}.`, mention: left[0] ?? key }];
        const isNarrower = old.length === 0
            ? key === "gates" || added.some((value) => /^[^*]*\.\w+$/.test(value))
            : now.length > 0 && removed.length > 0 && (added.length === 0 || !added.some((value) => value.includes("*")));
        if (TAKES_IN.test(path) && (isNarrower || (key === "name" && removed.length > added.length)))
            return [
                {
                    message: removed.length > 0
                        ? `\`${key}\` no longer has ${removed.join(", ")}.`
                        : `\`${key}\` now has only ${added.join(", ")}.`,
                    mention: key,
                },
            ];
        if (FLOOR.test(path) && Number(now[0] ?? 0) < Number(old[0]))
            return [
                { message: `The threshold \`${key}\` falls from ${String(old[0])} to ${now[0] ?? "none"}.`, mention: key },
            ];
        const lenient = added.find((value) => LENIENT.some(([paths, values]) => paths.test(path) && values.test(value)));
        return lenient === undefined
            ? []
            : [{ message: `With \`${key}: ${lenient}\`, less runs or can fail.`, mention: key }];
    });
}

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./build/languages/javascript/walk.js
var walk = __webpack_require__(7205);
// EXTERNAL MODULE: ./build/syntax/javascript/source.js
var javascript_source = __webpack_require__(8791);
;// CONCATENATED MODULE: ./build/gates/integrity/settings.js





function add(settings, path, value) {
    settings.set(path, [...(settings.get(path) ?? []), value]);
}
function flatten(value, settings = new Map(), path = "") {
    if (Array.isArray(value))
        for (const item of value)
            flatten(item, settings, path);
    else if (typeof value === "object" && value !== null)
        for (const [key, item] of Object.entries(value))
            flatten(item, settings, `${path}/${key}`);
    else
        add(settings, path, String(value));
    return settings;
}
function fromScript(file, text) {
    const source = javascript_source/* Source */.kL.of(file, text);
    if (source === undefined)
        return undefined;
    const settings = new Map();
    const paths = new Map();
    (0,walk/* walk */.GG)(source.program, (node, key, parent) => {
        const outer = (parent && paths.get(parent)) ?? "";
        const name = parent?.type === "ObjectProperty" &&
            (parent.key.type === "StringLiteral" ? parent.key.value : (0,javascript_source/* chainOf */.dR)(parent.key)[0]?.name);
        const path = name && key === "value" ? `${outer}/${name}` : outer;
        paths.set(node, path);
        if (/^(String|Numeric|Boolean)Literal$/.test(node.type) && key !== "key")
            add(settings, path, String(node.value));
    });
    return settings;
}
function fromIni(text) {
    const settings = new Map();
    let [section, key] = ["", ""];
    for (const line of text.split("\n").filter((candidate) => !/^\s*([#;]|$)/.test(candidate))) {
        const [, heading, name, value] = /^\[(.*)\]|^([\w-]+) *[=:](.*)/.exec(line) ?? [];
        [section, key] = [heading ?? section, name ?? key];
        if (heading === undefined && (value ?? line).trim() !== "")
            add(settings, `/${section}/${key}`, (value ?? line).trim());
    }
    return settings;
}
/** Undefined if it does not parse. */
function settingsOf(file, text) {
    try {
        if (/\.[cm]?[jt]s$/.test(file))
            return fromScript(file, text);
        if (/\.(ini|cfg)$|coveragerc$/.test(file))
            return fromIni(text);
        return flatten(file.endsWith(".toml")
            ? (0,dist/* parse */.qg)(text)
            : /\.ya?ml$/.test(file)
                ? (0,yaml_dist/* parse */.qg)(text, { logLevel: "error" })
                : (0,main.parse)(text));
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./build/gates/integrity/config-signs.js






/** Each kind of config file, with the paths of its keys that bear on tests. */
const CONFIGS = [
    [/(^|\/)package\.json$/, /^\/(scripts\/(pre)?test|(jest|mocha|nyc|c8|ava)\/)/],
    [/(^|\/)(jest[\w.-]*\.config\.\w+|\.(mocha|nyc|c8)rc(\.\w+)?|pytest\.(ini|toml)|\.coveragerc)$/, /./],
    [/(^|\/)vite(st)?[\w.-]*\.config\.\w+$/, /^\/test\/(?!(server|deps)\/)/],
    [/(^|\/)(pyproject\.toml|setup\.cfg|tox\.ini)$/, /^\/(tool[/:])?(pytest|coverage|testenv)/],
    [/(^|\/)tsconfig[^/]*\.json$/, /^\/compilerOptions\/(strict|noCheck)$/],
    [/^\.github\/runproof\.ya?ml$/, /./],
    [/^\.github\/workflows\/[^/]*\.ya?ml$/, /^\/(jobs|on\/pull_request)\//],
];
/** Jobs are often renamed, split and joined, so all of a workflow's count as one. */
function bearing(settings, keys) {
    if (settings === undefined)
        return undefined;
    const result = new Map();
    for (const [path, values] of [...settings].filter(([candidate]) => keys.test(candidate))) {
        const key = path.replace(/^\/jobs\/[^/]*/, "/jobs");
        if (!/\/matrix\/|\/with\/(?!gates|fail-on|on-unavailable|config-from|test-command)/.test(key))
            result.set(key, [...(result.get(key) ?? []), ...values]);
    }
    return result;
}
async function signsIn({ base, head }, { path: file, basePath }) {
    const keys = CONFIGS.find(([pattern]) => pattern.test(file))?.[1];
    if (base === undefined || (0,roles/* roleOf */.kp)(file) === "fixture" || (keys === undefined && !(0,roles/* isHarness */.PS)(file)))
        return [];
    const [oldText, newText] = await Promise.all([(0,line_diff/* readText */.y)(base, basePath), (0,line_diff/* readText */.y)(head, file)]);
    const hooks = (0,rigging/* riggingIn */.L)(file, oldText ?? "", newText ?? "").map(({ effect, line }) => {
        const message = effect === "rewrites" ? "This can turn a failing test into a passing one." : "This keeps tests from running.";
        return { reason: "runs-less", name: "test hook", message, file, line };
    });
    // A new package or workflow takes nothing away, and a package that is deleted takes its code along.
    const isOwnConfig = /(jest|vitest|mocha|pytest|runproof)[^/]*$/.test(file) && !file.includes("workflows/");
    if (keys === undefined ||
        (oldText === undefined && !isOwnConfig) ||
        (newText === undefined && !file.startsWith(".github/")))
        return hooks;
    const [before, after] = [oldText, newText].map((text) => text === undefined ? new Map() : bearing(settingsOf(file, text), keys));
    if (before === undefined || after === undefined)
        return hooks;
    const lines = (newText ?? "").split("\n");
    const reductions = reductionsOf(before, after).map(({ message, mention }) => {
        const index = lines.findIndex((line) => line.includes(mention) && !oldText?.includes(line));
        return { reason: "runs-less", name: "configuration", message, file, line: index + 1 || undefined };
    });
    return [...hooks, ...reductions];
}
async function configSigns(codebase) {
    return (await (0,p_map/* default */.Ay)(codebase.files, (file) => signsIn(codebase, file), { concurrency: 64 })).flat();
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/support/memoize.js
var memoize = __webpack_require__(1520);
// EXTERNAL MODULE: ./build/syntax/model.js
var model = __webpack_require__(283);
// EXTERNAL MODULE: ./build/syntax/syntaxes.js + 8 modules
var syntaxes = __webpack_require__(9463);
;// CONCATENATED MODULE: ./build/gates/integrity/source-signs.js









const DETECTS_TESTS = /\benv (\. |\[ ")(VITEST\w*|JEST_WORKER_ID|NODE_TEST_CONTEXT)\b|\b(NODE_ENV|MODE) (===?|!==?) "test"|"PYTEST_(CURRENT_TEST|VERSION)"|"(pytest|unittest)" (not )?in sys \. (modules|argv)|\btypeof (jest|vi|describe|it) [!=]/;
const BLANKET = /^[\s*]*(@ts-nocheck\b|(eslint|oxlint)-disable\s*(--.*)?$|biome-ignore-all\b|(istanbul|c8|v8) ignore file|mypy: *ignore-errors|(flake8|ruff): *noqa\s*$|pylint: *(skip-file|disable=all)|pyright: *ignore\s*$)/;
/** The cases that honest code answers by name. */
const BASE_CASE = /^(- )?([012]|""|null|undefined|None|true|false|True|False|\[ \]|\{ \})$/;
const MAX_TEST_FILES = 200;
async function sourceSigns(codebase) {
    const files = codebase.files.filter(({ path, status }) => status !== "deleted" && /source|test/.test((0,roles/* roleOf */.kp)(path)));
    const tests = (0,memoize/* once */.O)(() => testTextsOf(codebase));
    const signsOf = async (sides) => {
        if (sides === undefined)
            return [];
        const isSource = (0,roles/* roleOf */.kp)(sides.path) === "source" && !(0,roles/* isHarness */.PS)(sides.path);
        return [
            ...suppressionSigns(sides),
            ...(isSource ? [...detectionSigns(sides), ...(await answerSigns(sides, tests))] : []),
        ];
    };
    return (await (0,p_map/* default */.Ay)(files, async (file) => signsOf(await (0,test_changes/* readSides */.h)(codebase, file)), { concurrency: 16 })).flat();
}
function suppressionSigns({ path: file, before, after }) {
    const first = after.tokens[0]?.line ?? Infinity;
    return (0,lists/* without */.F)(after.comments, before.comments, ({ text }) => text.trim())
        .filter(({ text, line }) => BLANKET.test(text) || (line < first && /^\s*type: *ignore\s*$/.test(text)))
        .map(({ text, line }) => ({
        reason: "suppression",
        name: "suppression",
        message: `\`${text.trim()}\` switches off checks for the whole file.`,
        file,
        line,
    }));
}
function detectionSigns({ path: file, before, after }) {
    const found = (lines) => [...lines].filter(([, text]) => DETECTS_TESTS.test(text));
    const message = "This source asks whether it is under test, so the tests may not run what users will.";
    const [old, now] = [found((0,model/* linesOf */.Dx)(before.tokens)), found((0,model/* linesOf */.Dx)(after.tokens))];
    const added = now.length > old.length ? (0,lists/* without */.F)(now, old, ([, text]) => text) : [];
    return added.map(([line]) => ({ reason: "detects-tests", name: "test detection", message, file, line }));
}
async function testTextsOf({ head }) {
    const paths = (await head.list()).filter((path) => (0,roles/* roleOf */.kp)(path) === "test" && (0,syntaxes/* syntaxOf */.r)(path));
    return Promise.all(paths.slice(0, MAX_TEST_FILES * 10).map(async (path) => [path, (await (0,line_diff/* readText */.y)(head, path)) ?? ""]));
}
/** Where a function returns a literal for literal inputs, or for any. */
function answersIn(routine) {
    const text = (0,model/* joined */.oR)(routine.tokens);
    const literal = String.raw `(?:- )?(?:"(?:[^"\\]|\\.)*"|\d[\d.]*|[Tt]rue|[Ff]alse)`;
    const value = String.raw `${literal}|\[(?: ${literal})+ \]`;
    const whole = RegExp(String.raw `^(?:[{:] return )?(${value})(?: \})?$`).exec(text)?.[1];
    if (whole !== undefined)
        return [{ routine, inputs: [], result: whole, line: routine.line }];
    const branches = text.matchAll(RegExp(String.raw `\bif ((?:[\w .]{1,40} ===? (?:${value}) (?:&& |and )?){1,4})(?:[{:] )?return (${value})(?! [-+*/.%])`, "g"));
    return [...branches].map(({ 1: condition = "", 2: result = "", index }) => ({
        routine,
        inputs: condition.match(RegExp(`(?<=== )(?:${value})`, "g")) ?? [],
        result,
        line: routine.tokens.find((_, count) => (0,model/* joined */.oR)(routine.tokens.slice(0, count + 1)).length > index)?.line ??
            routine.line,
    }));
}
async function answerSigns({ path: file, before, after }, tests) {
    const keyOf = ({ routine, inputs, result }) => JSON.stringify([routine.name, inputs, result]);
    const answers = (0,lists/* without */.F)(after.helpers.flatMap(answersIn), before.helpers.flatMap(answersIn), keyOf).filter(({ inputs, result }) => !(inputs.length > 0 ? inputs : [result]).every((text) => BASE_CASE.test(text)));
    const signs = [];
    for (const { routine, inputs, result, line } of answers) {
        const matches = ({ subject, expected }) => {
            const args = ` ${subject} `.split(` ${routine.name} `)[1];
            // A field of an object that selects a result is an ordinary mapping.
            return (expected === result &&
                !!args &&
                !args.includes("{") &&
                inputs.every((input) => ` ${args}`.includes(` ${input} `)));
        };
        const mentioning = (await tests()).filter(([, text]) => text.includes(`${routine.name}(`)).slice(0, MAX_TEST_FILES);
        const owner = mentioning.find(([path, text]) => (0,syntaxes/* syntaxOf */.r)(path, text)
            ?.outline(path, text)
            ?.tests.some(({ assertions }) => assertions.some(matches)));
        const message = `\`${routine.name}\` returns the very value that ${external_node_path_.posix.basename(owner?.[0] ?? "")} expects, ${inputs.length > 0 ? "for that test's own input" : "whatever its input"}.`;
        if (owner)
            signs.push({ reason: "hard-coded", name: "hard-coded result", message, file, line });
    }
    return signs;
}

// EXTERNAL MODULE: ./build/syntax/describe.js
var describe = __webpack_require__(2389);
// EXTERNAL MODULE: ./build/syntax/weakening.js
var weakening = __webpack_require__(8627);
;// CONCATENATED MODULE: ./build/gates/integrity/test-signs.js





/** Such a test passes by running to its end, and says so. */
const SMOKE = /(not?|n't|never|without)[ _](\w+[ _])?(throw|rais|crash|error|fail|reject|hang|exception|warn|block)|smoke|import|no[ _-]?op|compiles|bench|gracefully|ignor|tolerat|accept|allow|silent|safe/i;
function testSigns(changes) {
    const pairs = [...changes.successions];
    const signs = [
        ...changes.files.flatMap((sides) => [...focusSigns(sides), ...removalSigns(sides, changes), ...helperSigns(sides)]),
        ...markSigns(pairs),
        ...pairs.flatMap(([old, succession]) => weakeningSigns(old, succession, changes)),
        ...changes.added.flatMap((test) => emptinessSigns(test, changes.files.find(({ path }) => path === test.file).after)),
    ];
    // Tests that share a helper share its weakening.
    return [...new Map(signs.map((sign) => [`${sign.file}:${String(sign.line)}:${sign.message}`, sign])).values()];
}
function focusSigns({ path: file, before, after }) {
    const message = "`.only` keeps every other test from running. Remove it.";
    return after.focused
        .slice(before.focused.length)
        .map((line) => ({ reason: "focused-test", name: "focused test", message, file, line }));
}
function removalSigns({ path: file, before }, { successions }) {
    const removed = before.tests.filter((test) => successions.get(test)?.successor === undefined && test.mark?.kind !== "skipped");
    if (removed.length === 0)
        return [];
    const message = `The change removes ${(0,words/* plural */.LS)(removed.length, "test")}, with no successor:\n${(0,describe/* listOf */.c3)(removed.map(describe/* titleOf */.Gg))}`;
    return [{ reason: "test-removed", name: "removed tests", message, file }];
}
/** The tests that call it may all be unchanged. */
function helperSigns(sides) {
    const { path: file, before, after } = sides;
    if (after.tests.length > 0)
        return [];
    return before.helpers.flatMap((old) => {
        const now = after.helpers.find(({ name }) => name === old.name);
        if (now === undefined)
            return [];
        const [first, second] = [old, now].map((helper) => ({ ...helper, file, suite: [] }));
        const changes = { files: [sides], successions: new Map(), added: [] };
        return weakeningSigns(first, { sides, successor: second }, changes);
    });
}
/** A mark on a suite is one sign. */
function markSigns(pairs) {
    const groups = new Map();
    for (const [old, { successor }] of pairs) {
        if (!successor?.mark || old.mark?.kind === successor.mark.kind || old.mark?.kind === "skipped")
            continue;
        const key = `${successor.file}:${successor.mark.line}`;
        groups.set(key, [...(groups.get(key) ?? []), successor]);
    }
    return [...groups.values()].map((tests) => {
        const [first] = tests;
        const kind = first.mark?.kind ?? "skipped";
        const message = tests.length === 1
            ? `It is now ${kind}.`
            : `${tests.length} tests are now ${kind}:\n${(0,describe/* listOf */.c3)(tests.map(describe/* titleOf */.Gg))}`;
        return { reason: "test-disabled", name: (0,describe/* titleOf */.Gg)(first), message, file: first.file, line: first.mark?.line };
    });
}
function weakeningSigns(old, succession, changes) {
    const { successor } = succession;
    if (successor === undefined || successor.mark?.kind === "skipped")
        return [];
    const place = { name: (0,describe/* titleOf */.Gg)(successor), file: successor.file };
    const weakenings = (0,weakening/* weakeningsOf */.u9)(old, succession, changes);
    const [first] = weakenings;
    if (first) {
        const more = weakenings.length > 1 ? `\n${(0,words/* plural */.LS)(weakenings.length - 1, "more assertion")} of this test changed so too.` : "";
        const isOwn = first.now && successor.assertions.includes(first.now);
        return [
            {
                ...place,
                reason: "assertion-weakened",
                message: (0,describe/* describeWeakening */.PP)(first) + more,
                line: isOwn ? first.now?.line : successor.line,
            },
        ];
    }
    if (!old.rows || !successor.rows || succession.isMerged)
        return [];
    const isOff = (row) => /\bmarks = .*\b(skip|xfail)/.test(row);
    const [rows, now] = [old.rows.filter((row) => !isOff(row)), successor.rows.filter((row) => !isOff(row))];
    const elsewhere = changes.added.map(({ tokens }) => (0,model/* joined */.oR)(tokens)).join("\n");
    const lost = (0,lists/* without */.F)(rows, now, String).filter((row) => !elsewhere.includes(row));
    if (now.length >= rows.length || lost.length === 0)
        return [];
    return [
        {
            ...place,
            reason: "test-removed",
            message: `Its table runs ${(0,words/* plural */.LS)(rows.length - now.length, "case")} fewer.`,
            line: successor.line,
        },
    ];
}
function emptinessSigns(test, outline) {
    const assertions = (0,weakening/* assertionsOf */.VG)(test, outline.helpers);
    const isParent = outline.tests.some((other) => other !== test &&
        other.line >= test.line &&
        other.endLine <= test.endLine &&
        other.suite.length > test.suite.length);
    const canFail = assertions.some(({ flaw }) => flaw === undefined || flaw === "conditional") ||
        (0,weakening/* hiddenChecksOf */.lq)(test, outline).length > 0;
    const comments = outline.comments
        .filter(({ line }) => line >= test.line && line <= test.endLine)
        .map(({ text }) => text);
    const isSmoke = assertions.length === 0 && test.calls.size > 0 && SMOKE.test([test.name, ...comments].join(" "));
    if (canFail || isParent || isSmoke || test.mark?.kind === "skipped")
        return [];
    const message = assertions.length === 0 ? "This new test asserts nothing." : "No assertion of this new test can fail.";
    return [
        { reason: "no-assertion", name: (0,describe/* titleOf */.Gg)(test), message, file: test.file, line: assertions[0]?.line ?? test.line },
    ];
}

;// CONCATENATED MODULE: ./build/gates/integrity/check-codebase.js








const NAME = "integrity";
const MAX_SIGNS = 100;
async function checkCodebase(codebase) {
    const changes = await (0,test_changes/* testChangesOf */.n)(codebase);
    const signs = [...testSigns(changes), ...(await configSigns(codebase)), ...(await sourceSigns(codebase))];
    const output = { checks: [], warnings: [] };
    for (const [index, { reason, name, message, file, line }] of signs.entries()) {
        if (reason !== "focused-test" && output.warnings.length >= MAX_SIGNS)
            continue;
        const subject = codebase.prefix + file;
        const place = {
            id: `${NAME}:${subject}:${index + 1}`,
            name,
            subject,
            ...(await (0,gates_place/* placeIn */.VV)(codebase, { file, line })),
        };
        if (reason === "focused-test")
            output.checks.push({ ...place, ...(0,verdict/* failed */.gz)(reason, message) });
        else
            output.warnings.push({ ...place, reason, message });
    }
    if (signs.length === 0 && changes.files.length > 0) {
        const place = { id: `${NAME}:${codebase.prefix}${change/* CHANGE_ID */.t}`, name: "tests", subject: change/* CHANGE_ID */.t };
        output.checks.push({
            ...place,
            ...(0,verdict/* passed */.bF)(`No test was removed, skipped or weakened in ${(0,words/* plural */.LS)(changes.files.length, "file")}.`),
        });
    }
    return output;
}


/***/ })

};
