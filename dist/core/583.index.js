export const id = 583;
export const ids = [583];
export const modules = {

/***/ 5583:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkSources: () => (/* binding */ checkSources)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./build/report/verdict.js
var report_verdict = __webpack_require__(7342);
// EXTERNAL MODULE: ./build/gates/gate.js
var gate = __webpack_require__(3152);
// EXTERNAL MODULE: ./build/gates/place.js
var gates_place = __webpack_require__(5012);
// EXTERNAL MODULE: ./build/gates/strictness.js
var strictness = __webpack_require__(8153);
// EXTERNAL MODULE: ./build/support/words.js
var words = __webpack_require__(109);
// EXTERNAL MODULE: ./build/languages/javascript/compiler.js
var compiler = __webpack_require__(77);
// EXTERNAL MODULE: ./build/support/deadline.js + 1 modules
var deadline = __webpack_require__(6211);
// EXTERNAL MODULE: ./build/support/assets.js
var assets = __webpack_require__(9735);
// EXTERNAL MODULE: ./build/support/memoize.js
var memoize = __webpack_require__(1520);
;// CONCATENATED MODULE: ./build/gates/typescript/library.js



/** The compiler's `lib` files and Node's types, by path. `scripts/declarations.js` packs them. */
const declarations = (0,memoize/* once */.O)(() => JSON.parse((0,assets/* readAsset */.fs)("typescript/declarations.json")));
const parsedDeclarations = (0,memoize/* memoize */.B)((path) => parseFile(path, declarations()[path] ?? ""));
function parseFile(path, text) {
    const ts = (0,compiler/* loadCompiler */.S)();
    const options = {
        languageVersion: ts.ScriptTarget.ESNext,
        jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
        // As modules, blocks that share a program do not share their names.
        setExternalModuleIndicator: /\.d\.[cm]?ts$/.test(path)
            ? undefined
            : (file) => Object.assign(file, { externalModuleIndicator: true }),
    };
    return ts.createSourceFile(path, text, options, true);
}
/** It holds `files` and our own declarations. No import, reference or link leads to a file of the host. */
function hostOf(files) {
    const readFile = (path) => files.get(path) ?? declarations()[path];
    return {
        readFile,
        fileExists: (path) => readFile(path) !== undefined,
        getSourceFile(path) {
            const text = files.get(path);
            if (text !== undefined)
                return parseFile(path, text);
            return Object.hasOwn(declarations(), path) ? parsedDeclarations(path) : undefined;
        },
        getDefaultLibFileName: () => "/lib/lib.esnext.d.ts",
        getDefaultLibLocation: () => "/lib",
        getCurrentDirectory: () => "/",
        getCanonicalFileName: (path) => path,
        useCaseSensitiveFileNames: () => true,
        getNewLine: () => "\n",
        writeFile: () => undefined,
    };
}

;// CONCATENATED MODULE: ./build/gates/typescript/compile.js



const FILE_MS = 20_000;
const AFFECTS_OTHERS = /\bdeclare\s+(global|module)\b|\/\/\/\s*<reference\b|\bexport\s+as\s+namespace\b/;
/** One program takes a hundred blocks as fast as one. A bundle that adds to the globals gets its own. */
function compile(bundles, settings) {
    const groups = new Map();
    for (const bundle of bundles.filter(({ roots }) => roots.length > 0)) {
        const isAlone = [...bundle.files].some(([path, text]) => /\.d\.[cm]?ts$/.test(path) || AFFECTS_OTHERS.test(text));
        const key = isAlone ? bundle : hasLegacyDecorators(bundle);
        groups.set(key, [...(groups.get(key) ?? []), bundle]);
    }
    return new Map([...groups.values()].flatMap((group) => [...compileTogether(group, settings)]));
}
function hasLegacyDecorators({ files }) {
    return [...files.values()].every((text) => !/(^|[\s{(])@\w/.test(text) || (0,compiler/* usesLegacyDecorators */.i)(text));
}
function compileTogether(bundles, { dom, strict }) {
    const ts = (0,compiler/* loadCompiler */.S)();
    const files = new Map(bundles.flatMap((bundle) => [...bundle.files]));
    const options = {
        strict,
        target: ts.ScriptTarget.ESNext,
        module: ts.ModuleKind.Preserve,
        moduleDetection: ts.ModuleDetectionKind.Force,
        lib: ["esnext", ...(dom ? ["dom", "dom.iterable", "dom.asynciterable"] : [])].map((name) => `lib.${name}.d.ts`),
        types: ["node"],
        jsx: ts.JsxEmit.Preserve,
        experimentalDecorators: bundles.every(hasLegacyDecorators),
        useDefineForClassFields: false,
        allowImportingTsExtensions: true,
        allowUnreachableCode: true,
        allowUnusedLabels: true,
        noEmit: true,
    };
    const newProgram = () => ts.createProgram([...files.keys()], options, hostOf(files));
    const problems = new Map();
    let program;
    for (const path of bundles.flatMap(({ roots }) => roots)) {
        try {
            const current = (program ??= newProgram());
            const found = (0,deadline/* within */.u)(FILE_MS, () => problemsIn(current, path));
            // An interrupted checker cannot be trusted again.
            if (found === undefined)
                program = undefined;
            else
                problems.set(path, found);
        }
        catch (error) {
            if (!(error instanceof RangeError))
                throw error;
            program = undefined;
        }
    }
    return problems;
}
function problemsIn(program, path) {
    const ts = (0,compiler/* loadCompiler */.S)();
    const file = program.getSourceFile(path);
    const syntactic = program.getSyntacticDiagnostics(file);
    return (syntactic.length > 0 ? syntactic : program.getSemanticDiagnostics(file))
        .filter(({ category }) => category === ts.DiagnosticCategory.Error)
        .map(({ code, messageText, start = 0, length = 0 }) => ({
        code,
        message: ts.flattenDiagnosticMessageText(messageText, "\n"),
        // The compiler also ends a line at U+2028.
        line: file.text.slice(0, start).split("\n").length,
        offset: start,
        text: file.text.slice(start, start + length),
    }));
}

;// CONCATENATED MODULE: ./build/gates/typescript/problems.js


/** The errors that say that a name or module is not there. */
const UNKNOWN_NAME = new Set([
    2304, 2311, 2503, 2552, 2580, 2581, 2582, 2583, 2584, 2591, 2592, 2593, 2686, 2833, 2867, 2868, 18004,
]);
const UNKNOWN_MODULE = new Set([2307, 2664, 2688, 2732, 2792, 2882, 6053]);
/** Globals whose names programs also give to things of their own. */
const SHARED_NAME = /^(Node|Request|Response|Event|Comment|Text|Image|File|Element|Document|Range|Selection|Option|Location|History|Notification|Storage|Cache|Report|Credential|Plugin|Screen|Worker|Lock|Animation|Attr|Headers|Body|Transformer|Position|name|status|event|location|history|screen|open|close|closed|length|top|parent|self|origin|print|stop|focus|blur|scroll|external|crypto|module)$/;
const isMissing = ({ code }) => UNKNOWN_NAME.has(code) || UNKNOWN_MODULE.has(code);
const textOf = ({ code, message }) => `TS${code}: ${(0,words/* shorten */.ml)(message, 500)}`;
const isSame = (first, second) => first.offset === second.offset && UNKNOWN_NAME.has(first.code) === UNKNOWN_NAME.has(second.code);
/**
 * What is wrong whatever the author's settings were. Nothing says whether code is for Node or a browser, nor whether it
 * is strict, and some code compiles only with `strict` on. So a file with errors is tried the other ways too.
 */
function problemsOf(bundles, isWhole) {
    const only = (isWanted) => bundles.map(({ files, roots }) => ({ files, roots: roots.filter(isWanted) }));
    const problems = compile(bundles, { dom: false, strict: false });
    const mayNeedDom = (path) => problems.get(path)?.some(({ code }) => code >= 2000 && !UNKNOWN_MODULE.has(code)) === true;
    const forBrowser = new Set();
    for (const [path, withDom] of compile(only(mayNeedDom), { dom: true, strict: false })) {
        const solved = problems.get(path)?.filter((problem) => !withDom.some((other) => isSame(other, problem))) ?? [];
        // An excerpt's `name` or `Node` is more often its own than the browser's.
        if (!solved.some(({ code, text }) => isWhole(path) || !UNKNOWN_NAME.has(code) || !SHARED_NAME.test(text)))
            continue;
        problems.set(path, withDom);
        forBrowser.add(path);
    }
    const isSettled = (problem) => problem.code < 2000 || isMissing(problem);
    for (const dom of [false, true]) {
        const open = only((path) => forBrowser.has(path) === dom && problems.get(path)?.every(isSettled) === false);
        for (const [path, strictly] of compile(open, { dom, strict: true })) {
            const inBoth = problems.get(path)?.filter((problem) => strictly.some((other) => isSame(other, problem)));
            problems.set(path, inBoth ?? []);
        }
    }
    return problems;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/languages/javascript/parse.js
var parse = __webpack_require__(8461);
// EXTERNAL MODULE: ./build/languages/javascript/walk.js
var walk = __webpack_require__(7205);
;// CONCATENATED MODULE: ./build/gates/typescript/sources.js





/** JSX is often tagged `ts`, and `<T>x` is often not JSX. */
function extensionOf({ code, language }) {
    if (!/\/>|<\//.test(code))
        return language === "tsx" && !/<\w+>/.test(code) ? "tsx" : "ts";
    const parsed = (0,parse/* parseCode */.X)(code, language);
    return "fault" in parsed || (0,walk/* contains */.gR)(parsed.program, ({ type }) => type.startsWith("JSX")) ? "tsx" : "ts";
}
/** A subject's blocks. What one uses and another declares is imported after its last line, so no line moves. */
function sourcesOfBlocks(subject, blocks, judged, folder) {
    const outlines = blocks.map((block, index) => {
        const path = `${folder}/runproof-${index}.${extensionOf(block)}`;
        return { block, path, ...(blocks.length > 1 ? outline(parseFile(path, block.code)) : NOTHING) };
    });
    const files = new Map();
    const sources = outlines.map(({ block, path, declared, used }, index) => {
        const loans = [...used].flatMap((name) => {
            const all = declared.has(name) ? [] : outlines.filter((other) => other.declared.has(name));
            const earlier = all.filter((other) => outlines.indexOf(other) < index);
            const lender = earlier.at(-1) ?? all[0];
            return lender ? { name, lender, isCertain: all.length === 1 && earlier.length === 1 } : [];
        });
        const links = [
            ...[...declared].map((name) => `export { ${name} as __${name} };`),
            ...loans.map(({ name, lender }) => `import { __${name} as ${name} } from "${lender.path}";`),
        ];
        files.set(path, links.length === 0 ? block.code : `${block.code}\n;${links.join(" ")}`);
        const borrowed = new Map(loans.map(({ name, isCertain }) => [name, { isCertain }]));
        return { subject, block, path, borrowed, lenders: loans.map(({ lender }) => lender.block.code) };
    });
    const wanted = sources.filter(({ block }) => judged.includes(block));
    return { files, sources: wanted, roots: wanted.map(({ path }) => path) };
}
const NOTHING = { declared: new Set(), used: new Set() };
function outline(file) {
    const ts = (0,compiler/* loadCompiler */.S)();
    const [declared, used] = [new Set(), new Set()];
    // Lines added after code that does not parse would change its errors.
    if (file.parseDiagnostics?.length)
        return NOTHING;
    const pending = file.statements.map((node) => [node, true]);
    for (const [node, isTop] of pending) {
        const isName = node.parent.name === node && !ts.isShorthandPropertyAssignment(node.parent);
        if (ts.isIdentifier(node) && !isName)
            used.add(node.text);
        else if (ts.isIdentifier(node) && isTop)
            declared.add(node.text);
        const holdsTopNames = (child) => child === node.name ||
            [
                ts.isVariableDeclarationList,
                ts.isVariableDeclaration,
                ts.isBindingElement,
                ts.isImportClause,
                ts.isNamedImportBindings,
                ts.isImportSpecifier,
            ].some((is) => is(child));
        const isScope = ts.isIterationStatement(node, false) || (ts.isModuleDeclaration(node) && node.name.text === "global");
        ts.forEachChild(node, (child) => void pending.push([child, isTop && !isScope && holdsTopNames(child)]));
    }
    return { declared, used };
}
/** Whole files, which may import each other and `companions`. */
function sourcesOfFiles(subjects, companions, folder) {
    const pathOf = (file) => external_node_path_.posix.join(folder, external_node_path_.posix.join("/", file)).replace(/\.\w+$/, (end) => end.toLowerCase());
    const sources = subjects.flatMap((subject) => subject.blocks.map((block) => ({
        subject,
        block,
        path: pathOf(subject.file ?? subject.id),
        borrowed: new Map(),
        lenders: [],
    })));
    const files = new Map([
        ...[...companions].map(([file, text]) => [pathOf(file), text]),
        ...sources.map(({ path, block }) => [path, block.code]),
    ]);
    return { files, sources, roots: sources.map(({ path }) => path) };
}

// EXTERNAL MODULE: ./build/gates/typescript/typescript.js + 1 modules
var typescript = __webpack_require__(3030);
// EXTERNAL MODULE: ./build/languages/javascript/javascript.js + 7 modules
var javascript = __webpack_require__(4113);
// EXTERNAL MODULE: ./build/support/lists.js
var lists = __webpack_require__(1801);
// EXTERNAL MODULE: ./build/gates/blocks/syntax-verdict.js
var syntax_verdict = __webpack_require__(5707);
// EXTERNAL MODULE: ./build/gates/blocks/announced.js
var announced = __webpack_require__(731);
;// CONCATENATED MODULE: ./build/gates/typescript/announced.js
const SAYS_ERROR = /^\W*((type|compiler?|compile-time|compilation|ts|typescript) ?error\b|(error|wrong|bad|invalid|incorrect) *([:!,(-]|$))|[❌✗✘🚫]|\bTS\d{4}\b|not assignable|does not exist on|^\W*not allowed|\b(this|will|would|should) (\w+ ){0,4}(error|fail)|(n't|not) compile/iu;
const DENIES = /\b(no|without|avoids?|fix\w*) (\w+ ){0,2}errors?\b/i;
const SHOWS_THE_FAULT = /\b(before|wrong|incorrect|bad|broken|buggy|original|problem\w*|instead of|currently|fails?|errors?)\b|❌/i;
/** Whether the author shows an error on purpose. */
function isAnnounced(problem, source) {
    return byComment(problem, source.block.code.split("\n")) || byProse(problem, source);
}
/** On or above its line, or below it with no code after. */
function byComment({ line }, lines) {
    const commentOn = (number) => /^\s*\/\/(.*)/.exec(lines[number - 1] ?? "")?.[1] ?? "";
    const below = /^\s*($|\/\/|\})/.test(lines[line + 1] ?? "") ? commentOn(line + 1) : "";
    const trailing = /\S\s*\/\/(.*)/.exec(lines[line - 1] ?? "")?.[1] ?? "";
    return [trailing, commentOn(line - 1), below].some((comment) => SAYS_ERROR.test(comment) && !DENIES.test(comment));
}
/** Only where a later block can hold the repair: "this fixes TS2322" excuses nothing. */
function byProse({ code, message }, { block, subject: { blocks, text } }) {
    if (!blocks.some((other) => other.line > block.line && other.language === block.language))
        return false;
    const lead = text.split(/\r\n?|\n/, block.line - 1).findLast((line) => line.trim() !== "") ?? "";
    if (/\b(fix(es|ed)?|correct(ed)?|updated)\b/i.test(lead))
        return false;
    const quote = message.split("\n", 1).join().replace(/\.$/, "");
    return ((lead.length < 80 && SHOWS_THE_FAULT.test(lead) && !/\berror[ -]handl/i.test(lead)) ||
        text.includes(quote) ||
        new RegExp(`(TS|ts\\()${code}\\b`).test(text));
}

;// CONCATENATED MODULE: ./build/gates/typescript/excuses.js





/** A `return`, `await`, `break` or `super` without what encloses it, or a signature without its body. */
const CUT_OUT = new Set([1104, 1105, 1107, 1108, 1163, 2331, 2335, 2389, 2390, 2391, 2660]);
/** One thing is declared twice. */
const TWO_VERSIONS = new Set([2300, 2323, 2374, 2393, 2395, 2428, 2440, 2451, 2528, 2567, 2687, 2717]);
const LACKS_RETURN = new Set([2355, 2378]);
const FROM_A_PACKAGE = /^(describe|it|test|suite|expect|jest|vi|cy|(before|after)(Each|All)?|React|JSX|Deno|Bun|chrome|\$|jQuery)$/;
const BUILT_IN = /^interface (Array|ReadonlyArray|String|Number|Boolean|Object|Function|Date|Math|Promise|Map|Set|Error|JSON|Window|Document|\w+Constructor)\b|^(declare )?namespace (NodeJS|JSX)\b/m;
/** Types to which projects and packages add members. */
const OPEN_TYPE = /type '(Window\b|ImportMeta|Module|Navigator|typeof globalThis)/;
const OPEN_TO_PACKAGES = /'(typeof Reflect|RequestInit|Process|Console)\b/;
/** Without React's types, nothing says that `key` is no prop, or that what an element holds is its `children`. */
const JSX_ONLY = /'(key|ref|children)'|children|JSX/;
const DID_YOU_MEAN = 2551;
/** Why an error shows nothing against the code, if it does not. */
function excuseOf(problem, problems, source) {
    const excuse = missingThing(problem, source) ?? followOn(problem, problems, source);
    return excuse ?? (source.subject.kind === "source" ? undefined : asExcerpt(problem, problems, source));
}
function missingThing({ code, text, message }, { block, subject }) {
    if (UNKNOWN_MODULE.has(code)) {
        const name = /'([^']+)'/.exec(message)?.[1] ?? text;
        return /^[./]/.test(name)
            ? (0,report_verdict/* inconclusive */.Ni)("needs-file", `It imports \`${name}\`, which is not here.`)
            : (0,report_verdict/* inconclusive */.Ni)("needs-package", `It needs the package \`${name}\`.`);
    }
    if (!UNKNOWN_NAME.has(code))
        return undefined;
    if (FROM_A_PACKAGE.test(text) || /^["']/.test(text))
        return (0,report_verdict/* inconclusive */.Ni)("needs-package", `It needs a package's types, for \`${text}\`.`);
    const meant = /Did you mean '(.+?)'/.exec(message)?.[1];
    const isSlip = meant !== undefined && (0,words/* isMisspelling */.kC)(text, meant) && block.code.includes(meant);
    // A changed file may have the name from a declaration file of its repository.
    if (isSlip || (subject.kind === "source" && subject.touched === undefined))
        return undefined;
    return (0,report_verdict/* inconclusive */.Ni)("fragment", `It is an excerpt: it uses \`${text}\`, which it does not define.`);
}
/** A type that is missing is `any`. What is inferred from it, or built on it, then lacks members. */
function followOn(problem, problems, { block, lenders, path }) {
    const verdict = (0,report_verdict/* inconclusive */.Ni)("fragment", `This may follow from types that are not here (${textOf(problem)}).`);
    if (OPEN_TYPE.test(problem.message) ||
        (path.endsWith("x") && JSX_ONLY.test(problem.message) && block.code.includes("<")))
        return verdict;
    const code = [block.code, ...lenders].join("\n");
    if (isMissing(problem) || !(problems.some(isMissing) || lenders.some((text) => /^import\b/m.test(text))))
        return undefined;
    const derived = [
        ...code.matchAll(/\b(?:interface|class|type) (\w+)[^{};\n]{0,200}\b(?:extends|implements|infer)\b/g),
    ];
    const isVague = /\b(unknown|never)\b|\{\}|'any\b|: any\b|\bany[>,]|'@ts-expect-error'|'override'/.test(problem.message);
    const context = `${problem.message} ${problem.code === 2554 ? (block.code.split("\n")[problem.line - 1] ?? "") : ""}`;
    // A missing function may be a type guard, or never return.
    const lacksNarrowing = /\n {2}(Property|Type|Argument) |'[^']* \| [^']*'/.test(problem.message) && /\||\bunknown\b/.test(code);
    const isFollowOn = isVague ||
        lacksNarrowing ||
        OPEN_TO_PACKAGES.test(problem.message) ||
        derived.some(([, name]) => mentions(context, name ?? ""));
    return isFollowOn ? verdict : undefined;
}
function asExcerpt(problem, problems, source) {
    const { block, borrowed } = source;
    const lines = block.code.split("\n");
    const because = (why) => (0,report_verdict/* inconclusive */.Ni)("fragment", `${why} (${textOf(problem)})`);
    if (isAnnounced(problem, source))
        return (0,announced/* onPurpose */.C)(textOf(problem));
    if (problems.some(({ code }) => TWO_VERSIONS.has(code)))
        return because("It shows several versions of the same code.");
    if (CUT_OUT.has(problem.code) || /^(\{\s*|\w+\??: .*)$/m.test(lines.find((line) => !/^\s*(\/\/|$)/.test(line)) ?? ""))
        return because("It is an excerpt, and compiles only as part of something larger.");
    if (hasPlaceholder(problem, block.code))
        return because("A comment stands in for part of it.");
    if (BUILT_IN.test(block.code))
        return because("It adds to a built-in type, as only a global script can.");
    const words = new Set(block.code.match(/(?<![\w$.])[A-Za-z_$][\w$]*/g));
    const isOwn = (name) => new RegExp(`\\b(class|interface|type|enum|const|let|var|function) ${name}\\b|[(,] *${name}\\??:|import[^;]*\\b${name}\\b[^;]*from`).test(block.code);
    const doubtful = [...words].filter((name) => borrowed.has(name)
        ? borrowed.get(name)?.isCertain === false
        : SHARED_NAME.test(name) && problem.code !== DID_YOU_MEAN && !isOwn(name));
    const name = doubtful.find((candidate) => borrowed.has(candidate)
        ? mentions(`${problem.message} ${lines[problem.line - 1] ?? ""}`, candidate)
        : isAbout(problem, candidate, lines));
    return name === undefined ? undefined : because(`It may mean another \`${name}\` than the one that is known here.`);
}
function isAbout({ message, line }, name, lines) {
    const isType = /^[A-Z]/.test(name);
    const usesValue = new RegExp(`(?<![\\w$.])${name} *[.(]`).test(lines[line - 1] ?? "");
    return usesValue || (isType && mentions(message, name));
}
function mentions(text, name) {
    return text.match(/[\w$]+/g)?.includes(name) === true;
}
/** A body with nothing but comments, or an object with `// ...` for its other members. */
function hasPlaceholder({ code, offset }, text) {
    const after = text.slice(offset, offset + 2000);
    const isElided = /\/[/*]\s*(\.{3}|…)/.test(text);
    if (LACKS_RETURN.has(code))
        return isElided || /^[^\n]*\{\s*((\/\/[^\n]*\n|\/\*[^*]*\*\/)\s*)+\}/.test(after);
    return isElided && [2339, 2353, 2420, 2515, 2551, 2654, 2739, 2740, 2741].includes(code);
}

;// CONCATENATED MODULE: ./build/gates/typescript/verdict.js







const MAX_LISTED = 5;
const ASSIGNS_TO_IMPORT = 2632;
/** Decides which of the compiler's errors are the code's own. `old` are those that the file had before a change. */
async function judgeTypes(source, all, old) {
    const { block } = source;
    const lastLine = block.code.split("\n").length;
    const problems = all.filter((problem) => problem.line <= lastLine && !isOurDoing(problem, source));
    const unparsed = await judgeUnparsed(source, (0,lists/* without */.F)(problems, old, textOf));
    if (unparsed)
        return unparsed;
    if (block.code.trim() === "")
        return { verdict: (0,report_verdict/* skipped */.hT)("nothing-to-run", "It holds no code.") };
    if (/^\s*\/\/\s*@ts-nocheck\b/m.test(block.code) && problems.length === 0)
        return { verdict: (0,report_verdict/* inconclusive */.Ni)("types-not-checked", "It has `@ts-nocheck`, so its types were not checked.") };
    const fresh = (0,lists/* without */.F)(problems, old, textOf);
    const explained = fresh.map((problem) => ({ problem, excuse: excuseOf(problem, problems, source) }));
    const [first, ...others] = explained.filter(({ excuse }) => excuse === undefined).map(({ problem }) => problem);
    if (first) {
        const listed = others
            .slice(0, MAX_LISTED)
            .map((other) => `Line ${block.codeLine + other.line - 1}: ${textOf(other)}`);
        const rest = others.length > MAX_LISTED ? [`…and ${others.length - MAX_LISTED} more.`] : [];
        return { verdict: (0,report_verdict/* failed */.gz)("type-error", [textOf(first), ...listed, ...rest].join("\n")), line: first.line };
    }
    const open = explained.find(({ problem }) => isMissing(problem)) ?? explained[0];
    if (open?.excuse)
        return { verdict: open.excuse, line: open.problem.line };
    return { verdict: (0,report_verdict/* passed */.bF)(problems.length === 0 ? "It compiles." : "The change adds no error to those that it had.") };
}
/** What comes from how we join blocks, or from mixing Node's timers with the browser's. */
function isOurDoing({ code, text, message }, { borrowed }) {
    return (code === ASSIGNS_TO_IMPORT && borrowed.has(text)) || /'Timeout'.*'number'|'number'.*'Timeout'/.test(message);
}
async function judgeUnparsed({ block, subject, path }, [first]) {
    if (first === undefined || /\.d\.[cm]?ts$/.test(path) || !("fault" in (0,parse/* parseCode */.X)(block.code, block.language)))
        return undefined;
    const snippet = javascript.javascript.read(block.code, block.language);
    if (snippet.syntaxFault === undefined)
        return undefined;
    const unit = {
        block,
        name: "",
        role: subject.kind === "source" ? "program" : "block",
        language: javascript.javascript,
        snippet,
    };
    const { verdict, at } = await (0,syntax_verdict/* judgeSyntax */.H)(unit, snippet.syntaxFault, () => Promise.resolve(false));
    if (verdict.status !== "failed" || isMissing(first))
        return { verdict, line: at?.line };
    return { verdict: (0,report_verdict/* failed */.gz)("syntax-error", textOf(first)), line: first.line };
}

;// CONCATENATED MODULE: ./build/gates/typescript/check-sources.js









const NAME = "typescript";
/** Bounds the compiler's memory, and the time for which a signal waits. */
const SUBJECTS_TO_A_PROGRAM = 200;
async function checkSources(subjects, loose, context) {
    const texts = subjects.filter(({ kind }) => kind !== "source");
    const files = [
        sourcesOfFiles(subjects.filter(({ kind }) => kind === "source"), new Map(), "/given"),
        sourcesOfFiles(loose.subjects, loose.companions, "/changed"),
    ];
    const outputs = [];
    for (let start = 0; start === 0 || start < texts.length; start += SUBJECTS_TO_A_PROGRAM) {
        context.onProgress({ gate: NAME, done: start, total: Math.max(texts.length, 1) });
        const bundles = texts
            .slice(start, start + SUBJECTS_TO_A_PROGRAM)
            .map((subject, index) => sourcesOfBlocks(subject, subject.blocks.filter(typescript/* isCheckable */.Z), (0,strictness/* judgedBlocks */.ih)(subject), `/${index}/blocks`));
        outputs.push(...(await checkTogether([...bundles, ...(start === 0 ? files : [])], loose, context)));
        await (0,promises_.setImmediate)(undefined, { signal: context.signal });
    }
    return (0,gate/* joinOutputs */.T)(outputs);
}
async function checkTogether(bundles, loose, { config }) {
    const sources = bundles.flatMap((bundle) => bundle.sources);
    const whole = new Set(sources.filter(({ subject }) => subject.kind === "source").map(({ path }) => path));
    const problems = problemsOf(bundles, (path) => whole.has(path));
    const hasProblems = ({ id }) => sources.some(({ subject, path }) => subject.id === id && problems.get(path)?.length);
    const before = sourcesOfFiles(loose.before.filter(hasProblems), loose.companions, "/changed");
    const oldProblems = problemsOf([before], () => true);
    const judge = async (source) => {
        const found = problems.get(source.path);
        if (found === undefined)
            return { verdict: (0,report_verdict/* inconclusive */.Ni)("types-not-checked", "Its types are too much for the compiler.") };
        const { verdict, line } = await judgeTypes(source, found, oldProblems.get(source.path) ?? []);
        // Most files of a repository import a package, and nobody asked for these to be checked.
        return {
            verdict: loose.subjects.includes(source.subject) && verdict.status === "inconclusive"
                ? (0,report_verdict/* skipped */.hT)(verdict.reason, verdict.message)
                : verdict,
            line,
        };
    };
    return Promise.all(sources.map(async (source) => {
        const { subject, block } = source;
        const { verdict, line } = await judge(source);
        const excerpt = line === undefined ? undefined : (0,gates_place/* excerptOf */.zU)(block, line);
        const id = `${NAME}:${subject.id}:${subject.blocks.indexOf(block) + 1}`;
        const place = {
            id,
            name: (0,gates_place/* blockName */.pI)(subject, block),
            ...(0,gates_place/* locate */.x5)(subject, excerpt?.faultLine ?? block.line),
            excerpt,
        };
        return (0,strictness/* applyStrictness */.X5)(subject, (0,strictness/* strictnessOf */.s_)(subject, config), { ...place, ...verdict });
    }));
}


/***/ }),

/***/ 1801:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ without)
/* harmony export */ });
/** Each of `others` takes away one item with its key. */
function without(items, others, keyOf) {
    const counts = new Map();
    for (const key of others.map(keyOf))
        counts.set(key, (counts.get(key) ?? 0) + 1);
    return items.filter((item) => {
        const left = counts.get(keyOf(item)) ?? 0;
        counts.set(keyOf(item), left - 1);
        return left <= 0;
    });
}


/***/ })

};
