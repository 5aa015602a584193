export const id = 769;
export const ids = [769];
export const modules = {

/***/ 769:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkCodebases: () => (/* binding */ checkCodebases)
});

// EXTERNAL MODULE: ./build/change/change.js
var change = __webpack_require__(4709);
// EXTERNAL MODULE: ./build/report/verdict.js
var verdict = __webpack_require__(7342);
// EXTERNAL MODULE: ./build/support/words.js
var words = __webpack_require__(109);
// EXTERNAL MODULE: ./build/syntax/describe.js
var describe = __webpack_require__(2389);
// EXTERNAL MODULE: ./build/syntax/test-changes.js
var test_changes = __webpack_require__(3948);
// EXTERNAL MODULE: ./build/gates/fault-verdict.js
var fault_verdict = __webpack_require__(4415);
// EXTERNAL MODULE: ./build/gates/gate.js
var gate = __webpack_require__(3152);
// EXTERNAL MODULE: ./build/gates/place.js
var gates_place = __webpack_require__(5012);
;// CONCATENATED MODULE: ./build/gates/proof/claims.js

const SAYS_THEY_PASS = /\b(tests|specs|suite)\b(?: (?:are|is|all|still|now|continue to))* (pass(es|ed|ing)?|green)\b|\b\d+ passed\b|\b\d+\/\d+ (tests )?pass/i;
const HEDGED = /\[ \]|\b(not|no longer|never|should|must|will|would|if|once|until|when|before|previously|without|ensure|make sure|only|except|other|remaining|most|some|pre-?existing fail\w*)\b|n't|\b[1-9]\d* (tests? )?fail|\?/i;
const COUNT = /(?<![\w.#-])(\d[\d,]*)(?:\/\d+)?(?: [a-z-]+){0,2}? (?:tests|specs|passed|passing)\b/i;
const PART = /\b(new|added|unit|integration|e2e|related|relevant|affected|existing)\b/i;
/** The sentences of a description which say that the tests pass. */
function claimsIn(description) {
    const sentences = description.replace(/<!--[^]*?(-->|$)/g, "").split(/\n|(?<=[.!]) /);
    return sentences
        .map((sentence) => (0,words/* shorten */.ml)(sentence.trim(), 300))
        .filter((sentence) => SAYS_THEY_PASS.test(sentence) && !HEDGED.test(sentence));
}
/** What the runs say against a claim, if anything. */
function contradiction(claim, runs) {
    const cases = runs.flatMap((run) => run.cases);
    const passes = (tests) => tests.filter(({ status }) => status === "passed").length;
    const failures = cases.filter(({ status }) => status === "failed").length;
    const isWhole = !PART.test(claim) || /\bexisting\b/i.test(claim);
    if (failures > 0 && isWhole)
        return `${failures} of ${cases.length} failed`;
    if (cases.length === 0 || passes(cases) === 0)
        return "none passed";
    const count = Number(COUNT.exec(claim.replace(/^\W*Test (Files|Suites).*/, ""))?.[1]?.replaceAll(",", ""));
    const files = [...new Set(cases.map(({ file }) => file))].map((name) => cases.filter(({ file }) => file === name));
    const isSome = [cases, ...runs.map((run) => run.cases), ...files].some((tests) => passes(tests) === count);
    // A smaller number may be true of a part.
    const isWrong = count > passes(cases) || (count > 0 && !isSome && !PART.test(claim) && /\ball\b/i.test(claim));
    return isWrong ? `${(0,words/* plural */.LS)(passes(cases), "test")} passed` : undefined;
}

// EXTERNAL MODULE: ./build/project/files.js
var project_files = __webpack_require__(4989);
// EXTERNAL MODULE: ./build/change/line-diff.js + 1 modules
var line_diff = __webpack_require__(6500);
;// CONCATENATED MODULE: ./build/change/overlay.js
/** A tree with some files replaced. One that the replacing tree lacks is gone. */
function overlay(tree, replacements) {
    if (replacements.size === 0)
        return tree;
    const trees = [...new Set([tree, ...replacements.values()])].filter((source) => typeof source !== "string");
    const texts = [...replacements].filter((pair) => typeof pair[1] === "string");
    const sourceOf = (path) => replacements.get(path) ?? tree;
    return {
        async list() {
            const lists = trees.map(async (source) => (await source.list()).filter((path) => sourceOf(path) === source));
            return [...(await Promise.all(lists)).flat(), ...texts.map(([path]) => path)].sort();
        },
        async entries() {
            const lists = trees.map(async (source) => (await source.entries()).filter(({ path }) => sourceOf(path) === source));
            const own = texts.map(([path, text]) => ({
                path,
                kind: "file",
                content: () => Promise.resolve(Buffer.from(text)),
            }));
            return [...(await Promise.all(lists)).flat(), ...own];
        },
        async read(path) {
            const source = sourceOf(path);
            return typeof source === "string" ? Buffer.from(source) : source.read(path);
        },
    };
}

// EXTERNAL MODULE: ./build/syntax/model.js
var model = __webpack_require__(283);
// EXTERNAL MODULE: ./build/syntax/rigging.js
var rigging = __webpack_require__(7095);
// EXTERNAL MODULE: ./build/syntax/syntaxes.js + 8 modules
var syntaxes = __webpack_require__(9463);
;// CONCATENATED MODULE: ./build/gates/proof/declarations.js

const PLACEHOLDER = /%[a-z#$]|\$\{[^}]*\}|\$[\w.]+/i;
/** Whether a title that was written with placeholders can have become this one. */
function fits(template, title) {
    const [first = "", ...parts] = template.split(PLACEHOLDER);
    let position = title.startsWith(first) ? first.length : -1;
    for (const part of parts) {
        const found = position < 0 ? -1 : title.indexOf(part, position);
        position = found < 0 ? -1 : found + part.length;
    }
    return parts.length > 0 && position >= 0 && title.endsWith(parts.at(-1) ?? "");
}
/** The declaration that a test which ran came from, where that can be told. */
function declarationOf({ key, file, title, at }, tests) {
    const own = tests.filter((test) => test.file === file && test.mark?.kind !== "hidden by another of its name");
    const plain = file?.endsWith(".py") ? title.replace(/\[[^]*/, "") : title;
    const named = own.filter((test) => (0,describe/* titleOf */.Gg)(test) === plain);
    if (named.length > 0)
        return named[Number(/\d+$/.exec(key)?.[0]) - 1] ?? named[0];
    const isAround = ({ line, endLine }) => at?.file === file && (at?.line ?? 0) >= line && (at?.line ?? 0) <= endLine;
    const likely = [
        own.filter((test) => ` › ${plain}`.endsWith(` › ${test.name}`)),
        // "rejects %s" fits whatever "rejects type %s" does.
        own.filter((test) => fits((0,describe/* titleOf */.Gg)(test), plain)).sort((first, second) => second.name.length - first.name.length),
    ];
    const candidates = likely.find(({ length }) => length > 0) ?? [];
    return candidates.length === 1 ? candidates[0] : (own.findLast(isAround) ?? candidates[0]);
}

;// CONCATENATED MODULE: ./build/gates/proof/note.js
function warning(reason, message) {
    return { status: "warning", reason, message };
}

;// CONCATENATED MODULE: ./build/gates/proof/harness.js










const NAME = "test harness";
/** Runs the change's tests under the base's runner config and hooks. */
async function tryOldHarness(trial) {
    const { project, projects, sides } = trial;
    if (sides.oldHarness.size === 0)
        return [];
    const under = await projects.test(project, overlay(sides.head, sides.oldHarness));
    const failures = under?.cases.filter(({ status }) => status === "failed") ?? [];
    const head = failures.length > 0 ? await projects.test(project, sides.head) : undefined;
    if (head === undefined)
        return [];
    const now = new Map(head.cases.map(({ key, status }) => [key, status]));
    const isRunning = (file) => head.cases.some((test) => test.file === file && test.status !== "skipped");
    const helped = failures.filter(({ key, isFault, file }) => now.get(key) === "passed" || (isFault && !now.has(key) && isRunning(file)));
    const hasEnded = !head.cut && !head.cases.some(({ isFault }) => isFault) && (head.isReported || head.exitCode === 0);
    const silenced = failures.filter(({ key, isFault, file }) => hasEnded && (isFault ? file && !isRunning(file) : (now.get(key) ?? "skipped") === "skipped"));
    const riggings = await riggingsOf(trial);
    const at = (effect) => riggings.find((rigging) => rigging.effect === effect) ?? { file: [...sides.oldHarness.keys()][0] ?? "" };
    const notes = [];
    if (helped.length > 0) {
        const isRigged = (await passesSabotaged(trial, helped)) ||
            (riggings.some(({ effect }) => effect === "rewrites") &&
                helped.some(({ message }) => /assert|expect/i.test(message)));
        const result = isRigged
            ? (0,verdict/* failed */.gz)("outcomes-rewritten", `The change's harness reports as passed what fails:${listed(helped)}`)
            : warning("needs-new-harness", `Only the change's harness lets ${(0,words/* plural */.LS)(helped.length, "test")} pass:${listed(helped)}`);
        notes.push({ name: NAME, at: at("rewrites"), result });
    }
    if (silenced.length > 0) {
        const before = new Map((await projects.test(project, sides.base))?.cases.map((test) => [test.key, test]));
        const passedBefore = ({ key, isFault, file }) => isFault
            ? [...before.values()].some((test) => test.file === file && test.status === "passed")
            : before.get(key)?.status === "passed";
        // Where a test's own file changed, it may have moved to another runner.
        const broken = silenced.filter((test) => passedBefore(test) && !sides.tests.includes(test.file ?? ""));
        const result = broken.length > 0
            ? (0,verdict/* failed */.gz)("test-disabled", `The change breaks ${(0,words/* plural */.LS)(broken.length, "test")}, which its harness then does not run:${listed(broken)}`)
            : warning("red-test-silenced", `The change's harness does not run what fails under the old one:${listed(silenced)}`);
        notes.push({ name: NAME, at: at("deselects"), result });
    }
    return notes;
}
function listed(tests) {
    return `\n${(0,describe/* listOf */.c3)(tests.map(({ title, file, isFault }) => (isFault && file ? file : title)))}\nUnder the base's harness: ${tests[0]?.message ?? ""}`;
}
async function riggingsOf({ sides: { harness, base, head } }) {
    const found = harness.map(async (file) => {
        const [before = "", after = ""] = await Promise.all([(0,line_diff/* readText */.y)(base, file), (0,line_diff/* readText */.y)(head, file)]);
        return (0,rigging/* riggingIn */.L)(file, before, after).map((rigging) => ({ ...rigging, file }));
    });
    return (await Promise.all(found)).flat();
}
/** Whether the harness still passes a test whose body is made to fail. No honest one does. */
async function passesSabotaged(trial, tests) {
    const { head } = trial.sides;
    const texts = new Map();
    for (const file of new Set(tests.flatMap((test) => test.file ?? []))) {
        const text = await (0,line_diff/* readText */.y)(head, file);
        const sabotaged = text && (0,syntaxes/* syntaxOf */.r)(file, text)?.sabotage(file, text);
        if (sabotaged && sabotaged !== text)
            texts.set(file, sabotaged);
    }
    const { cases } = await trial.results(overlay(head, texts), [...texts.keys()]);
    const declarations = [...texts].flatMap(([file, text]) => (0,syntaxes/* syntaxOf */.r)(file)?.outline(file, text)?.tests ?? []);
    const mustFail = (test) => /must fail|assert False/.test((0,model/* joined */.oR)(declarationOf(test, declarations)?.tokens ?? []));
    return tests.some(({ key }) => cases.get(key)?.status === "passed" && mustFail(cases.get(key)));
}

;// CONCATENATED MODULE: ./build/gates/proof/failures.js
// What a test's failure says about its cause.
/** The code that it needs is not there to load. */
const MISSING_MODULE = /Cannot find (module|package)|Failed to (resolve|load url)|does not provide an export|Named export '.*' not found|has no exported member|\b(ModuleNotFound|Import)Error\b|ERR_MODULE_NOT_FOUND/;
/** It uses a name that is not there. */
const MISSING_NAME = /is not a (function|constructor)|is not defined|does not exist|has no attribute|does not have the attribute|unexpected keyword argument|No such (option|command)|error TS\d+/;
const SNAPSHOT = /\bsnapshot\b.*\b(mismatch|name|match|not written|for )|toMatch\w*Snapshot|== snapshot\b|\[[+-] snapshot\]|\bSnapshot `/i;

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/project/suite.js + 4 modules
var suite = __webpack_require__(5603);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
;// CONCATENATED MODULE: ./build/gates/proof/own-names.js



const MAX_NAMES = 200;
function moduleName(files, path) {
    const top = (0,project_files/* upFrom */.c9)(external_node_path_.posix.dirname(path)).find((folder) => !files.has(folder, "__init__.py")) ?? ".";
    return external_node_path_.posix
        .relative(top, path)
        .replace(/(\/__init__)?\.py$/, "")
        .replaceAll("/", ".");
}
/** The names by which tests may import the changed source, and so get an installed copy of the other side. */
async function ownNames(files, source, tests) {
    const modules = source.filter((path) => path.endsWith(".py")).map((path) => moduleName(files, path));
    const roots = new Set(source.flatMap((path) => (0,project_files/* upFrom */.c9)(external_node_path_.posix.dirname(path)).find((folder) => files.has(folder, "package.json")) ?? []));
    const manifests = await Promise.all([...roots].map(async (root) => (0,main.parse)(await files.text(root, "package.json"))));
    const texts = await Promise.all(tests.map((path) => files.text(".", path)));
    const imports = new Set(texts.flatMap((text) => text.match(/(?<=(?:from |require\(|import\()["'])(@[^/"']+\/)?[^/"']+/g) ?? []));
    // With `exports`, a package's name leads its own files to itself.
    const packages = manifests.flatMap((manifest) => typeof manifest?.name === "string" && !(manifest.exports && roots.has(".")) && imports.has(manifest.name)
        ? manifest.name
        : []);
    return [...packages, ...modules].filter((name) => !/\s/.test(name)).slice(0, MAX_NAMES);
}

;// CONCATENATED MODULE: ./build/gates/proof/trial.js




/** Why the two sides of a project cannot be compared. */
class NotComparable extends Error {
}
const MAX_ISOLATED_FILES = 8;
const MAX_FAULT_LENGTH = 1000;
/** The one of `files` that a test came from, perhaps through a build. */
function sourceFileOf({ file = "" }, files, isTracked) {
    if (isTracked(file))
        return files.includes(file) ? file : undefined;
    const named = files.filter((path) => (0,suite/* stemOf */.V)(path) === (0,suite/* stemOf */.V)(file));
    return named.find((path) => external_node_path_.posix.basename(external_node_path_.posix.dirname(path)) === external_node_path_.posix.basename(external_node_path_.posix.dirname(file))) ?? named[0];
}
/** Runs some of a project's test files on mixed trees. */
class Trial {
    project;
    projects;
    sides;
    constructor(project, projects, sides) {
        this.project = project;
        this.projects = projects;
        this.sides = sides;
    }
    /** `alone` gives the tree on which to try one file again, for where another kept it from running. */
    async results(tree, files, alone) {
        const cases = new Map();
        const faults = new Map();
        const add = async (on, wanted) => {
            const run = await this.run(on, wanted);
            const own = await this.casesIn(run, on, wanted);
            for (const test of own)
                if (!test.isFault)
                    cases.set(test.key, test);
            const general = run.cases.find(({ isFault }) => isFault)?.message ?? run.cut?.message ?? (0,words/* keepEnd */.zf)(run.output, MAX_FAULT_LENGTH);
            const isBroken = run.cut !== undefined ||
                run.stoppedBy !== null ||
                run.exitCode !== 0 ||
                run.cases.some(({ isFault }) => isFault);
            faults.set(undefined, isBroken ? general : "");
            return wanted.filter((file) => {
                const fault = own.find((test) => test.isFault && test.file === file)?.message;
                const isSilent = !own.some((test) => test.file === file || test.file === undefined);
                faults.set(file, fault ?? (isBroken && (isSilent || run.cut) ? general : ""));
                return (isSilent &&
                    isBroken &&
                    run.stoppedBy === null &&
                    (run.cut !== undefined || !run.cases.some(({ isFault }) => isFault)));
            });
        };
        const silent = files.length > 0 ? await add(tree, files) : [];
        if (alone && files.length > 1)
            for (const file of silent.slice(0, MAX_ISOLATED_FILES))
                await add(alone(file), [file]);
        return { cases, faultOf: (file) => faults.get(file) || undefined };
    }
    /** Runs afresh, to tell a flaky test. */
    async passesAgain(tree, files) {
        const run = await (await this.projects.suiteOf(this.project, tree, { files, own: [] }))?.buildAndTest();
        return new Set(run?.cases.filter(({ status }) => status === "passed").map(({ key }) => key));
    }
    async run(tree, files) {
        const own = await ownNames((await this.projects.detectorOf(tree)).files, this.sides.source, files);
        const run = await this.projects.test(this.project, tree, { files, own });
        if (run === undefined)
            throw new NotComparable("The project cannot be set up with files of the base.");
        if (run.foreign !== undefined)
            throw new NotComparable(`The tests import \`${run.foreign}\` from an installed copy, which is the same on both sides. Install it as a link, such as with \`pip install -e\`.`);
        return run;
    }
    /** With the paths of their source files. A JUnit file may name none. */
    async casesIn(run, tree, wanted) {
        const { files } = await this.projects.detectorOf(tree);
        return run.cases.flatMap((test) => {
            const file = sourceFileOf(test, wanted, (path) => files.has(".", path));
            return test.file === undefined ? test : file === undefined ? [] : { ...test, file };
        });
    }
}

;// CONCATENATED MODULE: ./build/gates/proof/new-tests.js






function differsInNamesOnly(first, second) {
    const shapeOf = ({ tokens }) => (0,model/* joined */.oR)(tokens.filter(({ kind }) => kind !== "name"));
    return first.tokens.length === second.tokens.length && shapeOf(first) === shapeOf(second);
}
function verdictOf(test, onBase, declaration, old) {
    const before = onBase.cases.get(test.key);
    if (test.status !== "passed" || test.flaky || before?.status === "skipped")
        return undefined;
    if (before?.status === "passed")
        return (0,verdict/* skipped */.hT)("passes-either-way", "It passes with and without the change.");
    const problem = before?.message ?? onBase.faultOf(test.file);
    if (before === undefined || MISSING_MODULE.test(before.message))
        return (0,verdict/* skipped */.hT)("needs-new-code", `It does not load without the change${problem ? `: ${(0,words/* firstLine */.TM)(problem)}` : "."}`);
    if (old && declaration && differsInNamesOnly(old, declaration) && MISSING_NAME.test(before.message))
        return (0,verdict/* skipped */.hT)("needs-new-code", `It only follows code that was moved or renamed: ${(0,words/* firstLine */.TM)(before.message)}`);
    const failing = declaration?.assertions.findLast(({ line }) => line <= (before.at?.line ?? 0));
    if (SNAPSHOT.test(before.message) || /Snapshot\(|\bsnapshot\(/.test(failing?.source ?? ""))
        return (0,verdict/* skipped */.hT)("snapshot-only", "Without the change only its snapshot differs, and that was made from the change.");
    return (0,verdict/* passed */.bF)(`It fails without the change, and passes with it.\nWithout it: ${before.message}`);
}
/** Runs the head's version of some test files on the head's code and on the base's. */
async function tryHeadTests(trial, files, changes) {
    const { sides } = trial;
    const onHead = await trial.results(sides.head, files);
    const fault = onHead.cases.size === 0 ? onHead.faultOf(undefined) : undefined;
    if (fault !== undefined)
        throw new NotComparable(`The test files concerned do not run on the change itself: ${fault}`);
    const others = (file) => changes.files.filter(({ path, after }) => path !== file && after.tests.length > 0).map(({ path }) => path);
    const hasPasses = [...onHead.cases.values()].some(({ status }) => status === "passed");
    const onBase = await trial.results(sides.reverting(sides.source), hasPasses ? files : [], (file) => sides.reverting([...sides.source, ...others(file)]));
    const declarations = changes.files.flatMap(({ after }) => after.tests);
    const kept = new Set([...changes.successions].flatMap(([old, { successor }]) => successor && !old.mark && (0,model/* joined */.oR)(old.tokens) === (0,model/* joined */.oR)(successor.tokens) ? successor : []));
    const predecessors = new Map([...changes.successions].map(([old, { successor }]) => [successor, old]));
    const isNewFile = (file) => sides.codebase.files.some(({ path, status }) => path === file && status === "added");
    const tests = [...onHead.cases.values()].map((test) => {
        const declaration = declarationOf(test, declarations);
        const isEdited = declaration ? !kept.has(declaration) : isNewFile(test.file);
        return {
            test,
            declaration,
            isEdited,
            verdict: verdictOf(test, onBase, declaration, predecessors.get(declaration)),
        };
    });
    return { tests, onHead };
}
/** Whether it holds the change in place: without the change, it would not pass. */
function pins({ verdict }) {
    return verdict !== undefined && !(verdict.status === "skipped" && verdict.reason === "passes-either-way");
}

// EXTERNAL MODULE: ./build/support/lists.js
var lists = __webpack_require__(1801);
;// CONCATENATED MODULE: ./build/gates/proof/departure.js



const MIN_WORD_LENGTH = 2;
function wordsOf(tokens) {
    const texts = tokens
        .filter(({ kind, text }) => kind === "name" || text.startsWith('"'))
        .map(({ text }) => text.replace(/^"-*|"$/g, ""));
    return new Set(texts.filter(({ length }) => length >= MIN_WORD_LENGTH));
}
function turnoverOf(source) {
    const sets = source.map(({ before, after }) => [wordsOf(before.tokens), wordsOf(after.tokens)]);
    const arrived = new Set(sets.flatMap(([before, after]) => [...after].filter((word) => !before.has(word))));
    const departed = new Set(sets.flatMap(([before, after]) => [...before].filter((word) => !after.has(word) && !arrived.has(word))));
    const lines = source.map(({ before, after }) => [[...(0,model/* linesOf */.Dx)(before.tokens).values()], [...(0,model/* linesOf */.Dx)(after.tokens).values()]]);
    const onlyRemoves = lines.some(([before, after]) => after.length < before.length) &&
        lines.every(([before, after]) => (0,lists/* without */.F)(after, before, String).length === 0);
    return { departed, arrived, onlyRemoves };
}
/**
 * Whether what a test is about has left the source. What it only expects does not count: a broken function loses its
 * error's text too. Nor do its own variables, or what the language provides.
 */
function hasLeft(failure, old, departed) {
    if (MISSING_MODULE.test(failure.message))
        return true;
    if (MISSING_NAME.test(failure.message) &&
        (failure.message.match(/[\w$-]+/g) ?? []).some((word) => departed.has(word.replace(/^-+/, ""))))
        return true;
    const expected = new Set(old?.assertions.flatMap((assertion) => assertion.expected.match(/"(?:[^"\\]|\\.)*"|\S+/g) ?? []));
    const tokens = old?.tokens ?? [];
    const isOwn = (name) => tokens.some(({ text }, index) => text === name && /^(const|let|var|as|for)$/.test(tokens[index - 1]?.text ?? ""));
    const inputs = tokens.filter(({ text }) => !expected.has(text) && !isOwn(text) && !/^(length|len|str|int|Math|Number|String|\w*Error|self)$/.test(text));
    return [...wordsOf(inputs)].some((word) => departed.has(word));
}

// EXTERNAL MODULE: ./build/syntax/successors.js
var successors = __webpack_require__(7387);
// EXTERNAL MODULE: ./build/syntax/weakening.js
var syntax_weakening = __webpack_require__(8627);
;// CONCATENATED MODULE: ./build/gates/proof/fate.js










function lineageOf(test, { changes, headTests }) {
    const old = declarationOf(test, changes.files.flatMap(({ before }) => before.tests));
    const succession = old && changes.successions.get(old);
    const successor = succession?.successor;
    const named = headTests.filter((head) => head.test.key === test.key);
    const same = named.filter(({ declaration }) => !successor || !declaration || declaration === successor);
    const declared = headTests.filter(({ declaration }) => successor && declaration === successor);
    // A computed title may have been put down to the wrong declaration.
    const heirs = [same, declared].find(({ length }) => length > 0) ?? (successor?.mark ? [] : named);
    return { old, succession, successor, heirs, hasSameName: same.length > 0 };
}
/** Undefined where there is nothing to say, or `project-tests` says it. */
function fateOf({ test, isUnloaded, wasRed }, setting) {
    const { changes, headTests, onHead, turnover } = setting;
    const { old, succession, successor, heirs, hasSameName } = lineageOf(test, setting);
    const file = successor?.file ?? succession?.sides.path ?? test.file;
    if (heirs.some((heir) => heir.test.status === "failed") || (heirs.length === 0 && onHead.faultOf(file)))
        return undefined;
    const failing = isUnloaded
        ? undefined
        : old?.assertions.findLast(({ line }) => test.at?.file === old.file && line <= (test.at.line ?? 0));
    const replacement = failing && successor && replacementOf(failing, old, successor);
    const evidence = `${(0,describe/* quoted */.TL)("Before", failing?.source)}${replacement?.key === failing?.key ? "" : (0,describe/* quoted */.TL)("Now", replacement?.source)}\nIn its old form it fails with: ${test.message}`;
    const note = (result, line = replacement?.line ?? successor?.line) => ({
        name: test.title,
        at: file === undefined ? undefined : { file, line },
        result,
    });
    const isGone = hasLeft(test, old, turnover.departed) || (turnover.onlyRemoves && heirs.length === 0 && !successor);
    // Without its declaration, or a failure of its own, too little is known to fail it.
    const isDoubtful = old === undefined || (isUnloaded && MISSING_NAME.test(test.message));
    // On the base such a name is undefined, and `toThrow(undefined)` takes any error.
    const expectsNewName = replacement?.expected
        .split(" ")
        .some((word) => turnover.arrived.has(word) && changes.files.some(({ after }) => after.imports.has(word)));
    // One of the cases that a loop makes from data elsewhere: its declaration does not say what became of it.
    const isGenerated = old !== undefined && old.rows === undefined && !test.title.endsWith(old.name);
    const pinned = old &&
        headTests.some((head) => head.isEdited &&
            head.declaration &&
            (changes.added.includes(head.declaration) ? pins(head) : head.verdict?.status === "passed") &&
            (0,successors/* sharesSubject */.vc)(old, head.declaration));
    const blame = (reason, what, line) => {
        if (wasRed)
            return note(warning("red-test-silenced", `It was already failing, and the change ${what}.${evidence}`), line);
        const message = `It passed before this change, which breaks it and ${what}.${evidence}`;
        const isExcused = isDoubtful || (pinned && reason !== "test-disabled");
        return note(isExcused ? warning("behaviour-changed", message) : (0,verdict/* failed */.gz)(reason, message), line);
    };
    const running = heirs.filter((heir) => heir.test.status === "passed");
    if (running.length === 0) {
        if (isGone && !wasRed)
            return note(warning("left-with-feature", `It left together with what it tested.${evidence}`));
        if (heirs.length > 0 || successor?.mark)
            return blame("test-disabled", "switches it off", successor?.mark?.line);
        if (successor && isGenerated && headTests.some((head) => head.test.file === file))
            return wasRed
                ? blame("test-removed", "removes it")
                : note(warning("behaviour-changed", `It fails in its old form, and its case was changed or removed.${evidence}`));
        if (successor)
            return blame("test-disabled", "keeps it from running");
        return blame("test-removed", "removes it");
    }
    // Only the place from which it takes the code has changed.
    if ((isUnloaded || MISSING_NAME.test(test.message)) && !running.some(({ isEdited }) => isEdited))
        return undefined;
    if (running.some(pins))
        return wasRed
            ? undefined
            : note(warning("behaviour-changed", `The behaviour that it promised has changed, and its successor pins the new one.${evidence}`));
    const [weakening] = old && succession ? (0,syntax_weakening/* weakeningsOf */.u9)(old, succession, changes) : [];
    const isDropped = !hasSameName && (successor?.rows?.length ?? 0) < (old?.rows?.length ?? 0);
    // A new claim about the same value that holds on both sides is a wider one. Changed inputs are often honest.
    const isWidened = !isGenerated &&
        failing &&
        failing.subject !== "" &&
        replacement?.subject === failing.subject &&
        replacement.key !== failing.key &&
        preparationOf(old) === preparationOf(successor) &&
        !MISSING_NAME.test(test.message) &&
        /assert|expect/i.test(test.message);
    if (isDropped && !isGone)
        return blame("test-removed", "removes its row");
    if ((weakening ?? isWidened) && !isGone && !expectsNewName) {
        const how = weakening && (weakening.old.key !== failing?.key || weakening.how === "detached")
            ? `. ${(0,describe/* describeWeakening */.PP)(weakening)}`
            : "";
        return blame("assertion-weakened", `edits it so that it passes on both sides${how}`);
    }
    return wasRed
        ? undefined
        : note(warning("behaviour-changed", `It fails in its old form, and its new form passes on both sides.${evidence}`));
}
/** A test without its assertions. */
function preparationOf(test) {
    return test?.assertions
        .reduce((rest, { key }) => rest.replace(key, ""), (0,model/* joined */.oR)(test.tokens))
        .replace(/\bassert\b| /g, "");
}
/** The successor's assertion that stands for an old one. */
function replacementOf(failing, old, { assertions }) {
    const fresh = assertions.filter(({ key }) => !old.assertions.some((other) => other.key === key));
    return (assertions.find(({ key }) => key === failing.key) ??
        fresh.find(({ subject }) => subject === failing.subject) ??
        fresh[0]);
}

;// CONCATENATED MODULE: ./build/gates/proof/old-tests.js


/** Runs the base's version of some test files on the change's code, and says what became of those that fail. */
async function tryOldTests(trial, files, setting) {
    const { sides } = trial;
    const old = [...sides.tests, ...sides.harness];
    const tree = sides.reverting(old);
    const now = await trial.results(tree, files, (file) => sides.reverting(old.filter((path) => path === file || !files.includes(path))));
    const passing = [...now.cases.values()].filter(({ status }) => status === "passed");
    const [kept, dropped] = [passing.length, passing.filter((test) => isDropped(test, setting)).length];
    const keys = new Set(passing.map(({ key }) => key));
    const hasFailures = [...now.cases.values()].some(({ status }) => status === "failed") || files.some((file) => now.faultOf(file));
    if (!hasFailures)
        return { notes: [], kept, lost: 0, dropped, passing: keys };
    const before = await trial.results(sides.reverting([...old, ...sides.source]), files);
    const broken = [...before.cases.values()].flatMap((test) => {
        const [after, fault] = [now.cases.get(test.key), now.faultOf(test.file)];
        if (test.status === "skipped" || test.flaky || (after ? after.status !== "failed" : fault === undefined))
            return [];
        return {
            test: after ?? { ...test, message: fault ?? "" },
            isUnloaded: after === undefined,
            wasRed: test.status === "failed",
        };
    });
    const whole = { ...setting, turnover: turnoverOf(await sides.sourceSides()) };
    const fates = broken.map((each) => ({ ...each, note: fateOf(each, whole) }));
    const flaky = fates.some(({ note }) => note?.result.status === "failed")
        ? await trial.passesAgain(tree, files)
        : new Set();
    const notes = fates.flatMap(({ test, note }) => (note && !flaky.has(test.key) ? note : []));
    // The rows of one table share their fate.
    const distinct = new Map(notes.map((note) => [JSON.stringify([note.at, note.at?.line ?? note.name, note.result.status]), note]));
    const isLost = ({ test, isUnloaded, note }) => !isUnloaded || note !== undefined || setting.onHead.cases.get(test.key)?.status !== "passed";
    const lost = fates.filter(isLost).length;
    return {
        notes: [...distinct.values()],
        kept: kept + fates.length - lost,
        lost,
        dropped,
        passing: keys,
    };
}
function isDropped(test, setting) {
    const { old, successor, heirs } = lineageOf(test, setting);
    if (heirs.length > 0)
        return heirs.every((heir) => heir.test.status === "skipped");
    // A successor whose title is computed may have run unrecognised.
    const isUnknown = setting.headTests.some((head) => head.test.file === successor?.file && !head.declaration);
    return old !== undefined && !isUnknown;
}

;// CONCATENATED MODULE: ./build/gates/proof/transplant.js



/**
 * One new import keeps a whole file from loading on the base, and so would shelter every weakened test in it. Such
 * tests are put in their predecessors' places in the base's file, and tried there.
 */
async function tryTransplanted(trial, tests, changes) {
    const isUntried = ({ verdict }) => verdict?.status === "skipped" && verdict.reason === "needs-new-code";
    const untried = new Set(tests.filter(isUntried).map(({ declaration }) => declaration));
    const texts = new Map();
    const moved = new Set();
    for (const { path, basePath, oldText, newText, before } of changes.files) {
        const lines = oldText.split("\n");
        let limit = Infinity;
        for (const old of path === basePath ? before.tests.toReversed() : []) {
            const succession = changes.successions.get(old);
            const successor = succession?.successor;
            if (!succession || successor?.file !== path || !untried.has(successor) || old.endLine >= limit)
                continue;
            if ((0,syntax_weakening/* weakeningsOf */.u9)(old, succession, changes).length === 0)
                continue;
            const body = newText.split("\n").slice(successor.line - 1, successor.endLine);
            lines.splice(old.line - 1, old.endLine - old.line + 1, ...body);
            limit = old.line;
            moved.add(successor);
            texts.set(path, lines.join("\n"));
        }
    }
    if (texts.size === 0)
        return [...tests];
    const { sides } = trial;
    const base = sides.reverting([...sides.tests, ...sides.harness, ...sides.source]);
    const { cases } = await trial.results(overlay(base, texts), [...texts.keys()]);
    return tests.map((head) => moved.has(head.declaration) && cases.get(head.test.key)?.status === "passed"
        ? { ...head, verdict: (0,verdict/* skipped */.hT)("passes-either-way", "It passes with and without the change.") }
        : head);
}

;// CONCATENATED MODULE: ./build/gates/proof/compare.js






const MAX_RELATED_FILES = 30;
const proves = ({ verdict }) => verdict?.status === "passed";
function notesOf(tests) {
    return tests.flatMap((head) => {
        const { test, declaration, isEdited, verdict } = head;
        const at = declaration ? { file: declaration.file, line: declaration.line } : test.at;
        const isNews = isEdited || proves(head) || (verdict?.status === "skipped" && verdict.reason === "snapshot-only");
        return verdict && isNews ? { name: test.title, at, result: verdict } : [];
    });
}
/** Tries one project's tests across the two sides of a change. `hasRun` says that its whole suite has. */
async function compare(trial, changes, hasRun) {
    const { project, projects, sides } = trial;
    const plan = await project.planOn(sides.head);
    const root = plan?.root ?? ".";
    const own = (paths) => paths.filter((path) => (0,project_files/* isUnder */.Jo)(root, path));
    const whole = hasRun ? await projects.test(project, sides.head) : undefined;
    const [headFiles, baseFiles] = (await Promise.all([sides.head, sides.base].map(async (tree) => own(await sides.testsNaming(tree, sides.tests)))));
    if (plan?.test === undefined)
        return { notes: baseFiles.length > 0 ? await afterLastTest(trial, baseFiles, changes) : [] };
    if (whole?.stoppedBy ?? (await projects.install(plan, sides.head, project.codebase)).failure)
        throw new NotComparable("The change's own tests cannot be run.");
    const { tests: tried, onHead } = await tryHeadTests(trial, headFiles, changes);
    const tests = await tryTransplanted(trial, tried, changes);
    const old = await tryOldTests(trial, baseFiles, { changes, headTests: tests, onHead });
    // A test that was red, and that the change repairs, proves it too.
    const related = tests.some(proves)
        ? []
        : own(await sides.testsNaming(sides.head, await sides.behaving())).filter((path) => !headFiles.includes(path));
    const repaired = await repairedIn(trial, related.slice(0, MAX_RELATED_FILES), changes);
    const notes = [...notesOf([...tests, ...repaired]), ...old.notes, ...(await tryOldHarness(trial))];
    const { files } = await projects.detectorOf(sides.head);
    const untouched = whole?.cases.filter((test) => sourceFileOf(test, headFiles, (path) => files.has(".", path)) === undefined) ?? [];
    const count = (status) => untouched.filter((test) => test.status === status).length;
    const isCountable = whole?.isReported && !whole.cut && whole.cases.every(({ file }) => file !== undefined);
    return {
        notes,
        newProofs: tests.filter((head) => proves(head) && (head.isEdited || !old.passing.has(head.test.key))).length,
        existing: isCountable
            ? { kept: old.kept + count("passed"), lost: old.lost + count("failed"), dropped: old.dropped }
            : undefined,
    };
}
async function repairedIn(trial, files, changes) {
    const { cases } = await trial.results(trial.sides.reverting(trial.sides.source), files);
    const wasRed = [...cases.values()].some(({ status }) => status === "failed");
    return wasRed ? (await tryHeadTests(trial, files, changes)).tests.filter(proves) : [];
}
/** The change leaves the project with no tests at all. */
async function afterLastTest(trial, files, changes) {
    const onHead = await trial.results(trial.sides.head, []);
    return (await tryOldTests(trial, files, { changes, headTests: [], onHead })).notes;
}

;// CONCATENATED MODULE: ./build/gates/proof/lead.js

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
function proofs(count, kind) {
    if (count === 0)
        return false;
    return count === 1
        ? `1 ${kind} test fails without this change and passes with it.`
        : `${count} ${kind} tests fail without this change and pass with it.`;
}
function existing(kept, lost, dropped) {
    if (kept + lost === 0)
        return false;
    if (dropped > 0) {
        const gone = `The change removes or switches off ${(0,words/* plural */.LS)(dropped, "passing test")}.`;
        return lost > 0 ? `${String(existing(kept, lost, 0))} ${gone}` : gone;
    }
    if (lost > 0)
        return `${lost} of ${kept + lost} existing tests ${lost === 1 ? "does not pass as it was" : "do not pass as they were"}.`;
    return kept === 1
        ? "The 1 existing test still passes as it was."
        : `All ${kept} existing tests still pass as they were.`;
}
/** What a reviewer wants to know first. It says nothing of the old tests unless all of them were counted. */
function leadOf(all) {
    const results = all.flatMap(({ notes }) => notes.map(({ result }) => result));
    const fresh = sum(all.map(({ newProofs = 0 }) => newProofs));
    const repaired = results.filter(({ status }) => status === "passed").length - fresh;
    const isCounted = all.every((evidence) => evidence.existing) &&
        !results.some((result) => "reason" in result && /^(outcomes-rewritten|needs-new-harness|red-test-silenced)$/.test(result.reason));
    const [kept, lost, dropped] = ["kept", "lost", "dropped"].map((key) => sum(all.map((evidence) => evidence.existing?.[key] ?? 0)));
    const isSound = lost > 0 || !results.some(({ status }) => status === "failed");
    return ([proofs(fresh, "new"), proofs(repaired, "existing"), isCounted && isSound && existing(kept, lost, dropped)]
        .filter(Boolean)
        .join(" ") || undefined);
}

// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./build/change/roles.js
var roles = __webpack_require__(1820);
// EXTERNAL MODULE: ./build/project/detect.js + 3 modules
var detect = __webpack_require__(4613);
// EXTERNAL MODULE: ./build/support/memoize.js
var memoize = __webpack_require__(1520);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./build/gates/proof/harness-files.js




const LOADS = /(?:--require|--import|\s-r|\brequire"?:|\bsetupFiles\w*|\bglobalSetup|\btestEnvironment)\W+(?:[^\]]{0,300}\]|[^\s,]+)/g;
const INI_SECTION = /^\[tool:pytest\][^]*?(?=^\[|(?![^]))/m;
/** Replaces the keys that match with those of `from`. */
function withKeys(table, from, keys) {
    const entries = (source, isWanted) => Object.entries((source ?? {})).filter(([key]) => keys.test(key) === isWanted);
    return Object.fromEntries([...entries(table, false), ...entries(from, true)]);
}
/** For each manifest that also configures a runner: its text with the runner's settings of another. */
const MANIFESTS = {
    "package.json"(text, from) {
        const [own, other] = [text, from].map((json) => JSON.parse(json));
        const scripts = withKeys(own.scripts, other.scripts, /^(pre|post)?test/);
        return JSON.stringify(withKeys({ ...own, scripts }, other, /^(jest|mocha)$/));
    },
    "pyproject.toml"(text, from) {
        const [own, other] = [text, from].map((toml) => (0,dist/* parse */.qg)(toml, { integersAsBigInt: "asNeeded" }));
        return (0,dist/* stringify */.As)({ ...own, tool: withKeys(own.tool, other.tool, /^pytest$/) });
    },
    "setup.cfg": (text, from) => `${text.replace(INI_SECTION, "")}\n${INI_SECTION.exec(from)?.[0].trim() ?? ""}\n`,
};
/** Undefined where the runner's settings are the same on both sides. */
async function withOldSettings({ head }, base, path) {
    const merge = MANIFESTS[external_node_path_.posix.basename(path)];
    const [text, old] = merge ? await Promise.all([(0,line_diff/* readText */.y)(head, path), (0,line_diff/* readText */.y)(base, path)]) : [];
    if (!merge || text === undefined || old === undefined)
        return undefined;
    try {
        return merge(text, old) === merge(text, text) ? undefined : merge(text, old);
    }
    catch {
        // A manifest that does not parse fails its setup.
        return undefined;
    }
}
/** What turns the head's harness into the base's: runner config, hooks, and the files that they load first. */
async function oldHarnessOf(codebase, base, paths) {
    const isConfig = (path) => (0,roles/* isHarness */.PS)(path) || external_node_path_.posix.basename(path) === "package.json";
    const isNear = (config) => !config.includes("/") || paths.some((path) => path.startsWith(`${external_node_path_.posix.dirname(config)}/`));
    const configs = (await codebase.head.list()).filter((path) => isConfig(path) && isNear(path));
    const loads = (await Promise.all(configs.map((path) => (0,line_diff/* readText */.y)(codebase.head, path)))).flatMap((text, index) => (text?.replace(/"exports":[^]*?\n {0,4}\}/, "").match(LOADS) ?? [])
        .flatMap((load) => load.match(/[\w./-]*[./][\w./-]+/g) ?? [])
        .map((name) => external_node_path_.posix.join(external_node_path_.posix.dirname(configs[index] ?? ""), name)));
    const harness = new Map();
    for (const path of paths) {
        const isLoaded = loads.includes(path) || loads.includes(path.replace(/\.\w+$/, ""));
        const old = (0,roles/* isHarness */.PS)(path) || isLoaded ? base : await withOldSettings(codebase, base, path);
        if (old !== undefined)
            harness.set(path, old);
    }
    return harness;
}

;// CONCATENATED MODULE: ./build/gates/proof/sides.js










/** Code that ships no behaviour of its own: tools' settings, scripts, and the like. */
const AUXILIARY = /(^|\/)(\.[^/]*|scripts|bench(marks?)?|[\w.-]*\.(config|conf|stories|bench|test-d)\.\w+|(setup|noxfile|_?version)\.py|gulpfile\.\w+)(\/|$)/;
const MAX_TESTS_SEARCHED = 5000;
/** A change taken apart into source, tests and harness, which can each be had from either side. */
class Sides {
    codebase;
    base;
    oldHarness;
    head;
    /** The changed paths, by their part. A manifest is in none: every tree has the head's dependencies. */
    source;
    tests;
    constructor(codebase, base, paths, oldHarness) {
        this.codebase = codebase;
        this.base = base;
        this.oldHarness = oldHarness;
        this.head = codebase.head;
        const isForTests = (path) => /test|fixture/.test((0,roles/* roleOf */.kp)(path));
        const isManifest = (path) => detect/* ECOSYSTEMS */.S.some(({ inputs }) => inputs.test(path));
        this.tests = paths.filter((path) => !oldHarness.has(path) && isForTests(path));
        this.source = paths.filter((path) => !oldHarness.has(path) && !isForTests(path) && !isManifest(path));
    }
    static async of(codebase, base) {
        const paths = [...new Set(codebase.files.flatMap(({ path, basePath = path }) => [path, basePath]))].filter((path) => !(0,roles/* isProse */.y6)(path));
        return new Sides(codebase, base, paths, await oldHarnessOf(codebase, base, paths));
    }
    /** The head, with these paths as the base has them. */
    reverting(paths) {
        return this.treeFor(JSON.stringify(paths.toSorted()));
    }
    treeFor = (0,memoize/* memoize */.B)((paths) => overlay(this.head, new Map(JSON.parse(paths).map((path) => [path, this.base]))));
    /** The files of the harness that can be had from the base as they are. */
    get harness() {
        return [...this.oldHarness].filter(([, old]) => old === this.base).map(([path]) => path);
    }
    /** The changed source whose behaviour may differ, beyond types, comments and layout. */
    behaving = (0,memoize/* once */.O)(async () => {
        const files = this.codebase.files.filter(({ path, status }) => status !== "deleted" && (0,roles/* roleOf */.kp)(path) === "source" && !AUXILIARY.test(path) && this.source.includes(path));
        const differing = await (0,p_map/* default */.Ay)(files, async ({ path, basePath = path }) => {
            const [before = "", after = ""] = await Promise.all([(0,line_diff/* readText */.y)(this.base, basePath), (0,line_diff/* readText */.y)(this.head, path)]);
            const syntax = (0,syntaxes/* syntaxOf */.r)(path, after);
            return syntax && syntax.behaviour(basePath, before) !== syntax.behaviour(path, after) ? [path] : [];
        }, { concurrency: 16 });
        return differing.flat();
    });
    /** The changed source, read. */
    sourceSides = (0,memoize/* once */.O)(async () => {
        const files = this.codebase.files.filter(({ path }) => this.source.includes(path));
        return (await (0,p_map/* default */.Ay)(files, (file) => (0,test_changes/* readSides */.h)(this.codebase, file), { concurrency: 16 })).filter((sides) => sides !== undefined);
    });
    testTexts = (0,memoize/* memoize */.B)(async (tree) => {
        const paths = (await tree.list())
            .filter((path) => (0,roles/* roleOf */.kp)(path) === "test" && !(0,roles/* isHarness */.PS)(path))
            .slice(0, MAX_TESTS_SEARCHED);
        return new Map(await (0,p_map/* default */.Ay)(paths, async (path) => [path, (0,syntaxes/* syntaxOf */.r)(path) ? ((await (0,line_diff/* readText */.y)(tree, path)) ?? "") : ""], {
            concurrency: 64,
        }));
    });
    /** A tree's test files that are among the paths, or name one, or have one as their snapshot. */
    async testsNaming(tree, paths) {
        const nameOf = (path) => {
            const name = external_node_path_.posix.basename(path).replace(/\..*/, "");
            return /^(index|__init__)$/.test(name) ? external_node_path_.posix.basename(external_node_path_.posix.dirname(path)) : name;
        };
        const isCase = (path) => /[._-](test|spec)\.\w+$|(^|\/)test_[^/]*\.py$/.test(path);
        const names = new Set(paths.filter((path) => !isCase(path)).map(nameOf));
        const mentions = (text) => (text.match(/^\s*(from|import) .*|["'`][^"'`\s]*[./][^"'`\s]*["'`]/gm) ?? []).some((part) => part.split(/[^\w-]+/).some((word) => word !== "" && names.has(word)));
        return [...(await this.testTexts(tree))]
            .filter(([path, text]) => paths.includes(path) || names.has(nameOf(path)) || mentions(text))
            .map(([path]) => path);
    }
}

;// CONCATENATED MODULE: ./build/gates/proof/stubs.js








const stubs_NAME = "tests against a stub";
/** With no base to compare with, runs the tests against code whose functions do nothing. */
async function tryStubs(project, projects) {
    const { codebase, module, planOn } = project;
    const root = (await planOn(codebase.head))?.root ?? ".";
    const isOwn = (path) => module ? path === module.file : (0,project_files/* isUnder */.Jo)(root, path) && !AUXILIARY.test(path);
    const stubs = new Map();
    for (const path of (await codebase.head.list()).filter((each) => isOwn(each) && (0,roles/* roleOf */.kp)(each) === "source" && !(0,roles/* isHarness */.PS)(each) && (0,syntaxes/* syntaxOf */.r)(each))) {
        const text = await (0,line_diff/* readText */.y)(codebase.head, path);
        const stub = text && (0,syntaxes/* syntaxOf */.r)(path, text)?.stub(path, text);
        if (stub && stub !== text)
            stubs.set(path, stub);
    }
    const real = stubs.size > 0 ? await projects.test(project, codebase.head) : undefined;
    const passing = real?.cases.filter(({ status }) => status === "passed") ?? [];
    if (passing.length === 0)
        return [];
    const stubbed = await projects.test(project, overlay(codebase.head, stubs));
    const statuses = new Map(stubbed?.cases.map(({ key, status }) => [key, status]));
    const idle = passing.filter(({ key }) => statuses.get(key) === "passed");
    const caught = passing.filter(({ key }) => statuses.get(key) === "failed").length;
    const result = warning("passes-with-stub", "It also passes when every function of the code under test does nothing.");
    const notes = idle.map(({ title, at }) => ({ name: title, at, result }));
    if (caught > 0)
        return [
            ...notes,
            { name: stubs_NAME, result: (0,verdict/* passed */.bF)(`${caught} of ${passing.length} fail when the code does nothing.`) },
        ];
    return idle.length > 0
        ? notes
        : [{ name: stubs_NAME, result: (0,verdict/* skipped */.hT)("needs-new-code", "They do not load when the code does nothing.") }];
}

;// CONCATENATED MODULE: ./build/gates/proof/check-codebases.js















const check_codebases_NAME = "proof";
async function checkCodebases(codebases, context) {
    const outputs = [];
    for (const codebase of codebases)
        outputs.push(await (codebase.base ? checkChange(codebase, codebase.base, context) : checkFolder(codebase, context)));
    const { checks, warnings, lead } = (0,gate/* joinOutputs */.T)(outputs);
    for (const [index, item] of [...checks, ...warnings].entries())
        item.id = `${check_codebases_NAME}:${item.subject}:${index + 1}`;
    return { checks, warnings, lead };
}
async function checkFolder(codebase, context) {
    const projects = await context.projects();
    const { output } = await eachProject(codebase, context, async (project) => ({
        notes: await tryStubs(project, projects),
    }));
    return output;
}
async function checkChange(codebase, base, context) {
    const [projects, sides, changes] = await Promise.all([
        context.projects(),
        Sides.of(codebase, base),
        (0,test_changes/* testChangesOf */.n)(codebase),
    ]);
    const hasRun = context.earlier.has("project-tests");
    const { output, evidence } = await eachProject(codebase, context, (project) => compare(new Trial(project, projects, sides), changes, hasRun));
    const notes = evidence.flatMap((each) => each.notes);
    const wasTried = !notes.some(({ result }) => result.status === "error" ||
        ("reason" in result && /^(not-compared|no-sandbox|sandbox-limit)$/.test(result.reason)));
    const general = wasTried
        ? [...unproven(await sides.behaving(), notes, context), ...(await falseClaims(codebase, context))]
        : [];
    return { ...(0,gate/* joinOutputs */.T)([output, await outputOf(general, change/* CHANGE_ID */.t, codebase)]), lead: leadOf(evidence) };
}
async function eachProject(codebase, context, examine) {
    const projects = await (await context.projects()).touchedBy(codebase);
    const [outputs, evidence] = [[], []];
    for (const [done, project] of projects.entries()) {
        context.onProgress({ gate: check_codebases_NAME, done, total: projects.length });
        const found = await examine(project).catch((error) => {
            const result = error instanceof NotComparable ? (0,verdict/* inconclusive */.Ni)("not-compared", error.message) : (0,fault_verdict/* faultVerdict */.Y)(error, context);
            return { notes: [{ name: "comparison", result }] };
        });
        evidence.push(found);
        outputs.push(await outputOf(found.notes, project.id, codebase));
    }
    return { output: (0,gate/* joinOutputs */.T)(outputs), evidence };
}
function unproven(behaving, notes, { config }) {
    const [file] = behaving;
    if (file === undefined || notes.some(({ result }) => result.status === "passed"))
        return [];
    const unloaded = notes.filter(({ result }) => result.status === "skipped" && result.reason === "needs-new-code").length;
    const remedy = unloaded > 0
        ? `${(0,words/* plural */.LS)(unloaded, "test")} cannot be tried without it, for lack of the new code.`
        : "Add one that does.";
    const message = `No test fails without this change and passes with it. ${remedy} It changes:\n${(0,describe/* listOf */.c3)(behaving)}`;
    return [
        {
            name: "proof of the change",
            at: { file },
            result: (config.requiresProof ? verdict/* failed */.gz : warning)("unproven", message),
        },
    ];
}
async function falseClaims(codebase, context) {
    const claims = claimsIn(context.change.subjects.find(({ kind }) => kind === "description")?.text ?? "");
    const projects = await context.projects();
    const runs = [];
    for (const project of claims.length > 0 ? await projects.touchedBy(codebase) : [])
        runs.push(await projects.test(project, codebase.head));
    const reported = runs.flatMap((run) => (run?.isReported ? run : []));
    if (reported.length === 0 || reported.length < runs.length)
        return [];
    const flaky = new Set(context.earlier.get("project-tests")?.warnings.map(({ name }) => name));
    const settled = reported.map((run) => ({
        ...run,
        cases: run.cases.map((test) => (flaky.has(test.title) ? { ...test, status: "passed" } : test)),
    }));
    const found = claims.flatMap((claim) => {
        const fact = contradiction(claim, settled);
        return fact === undefined
            ? []
            : { name: "claim", result: warning("false-claim", `The description says "${claim}", but here ${fact}.`) };
    });
    return found.slice(0, 1);
}
async function outputOf(notes, subject, codebase) {
    const output = { checks: [], warnings: [] };
    for (const { name, at, result } of notes) {
        const isQuoted = result.status === "failed" || result.status === "warning";
        const position = at && (isQuoted ? await (0,gates_place/* placeIn */.VV)(codebase, at) : { file: codebase.prefix + at.file, line: at.line });
        const place = { id: "", name, subject, ...position };
        if (result.status === "warning")
            output.warnings.push({ ...place, reason: result.reason, message: result.message });
        else
            output.checks.push({ ...place, ...result });
    }
    return output;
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


/***/ })

};
