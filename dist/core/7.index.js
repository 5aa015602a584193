export const id = 7;
export const ids = [7];
export const modules = {

/***/ 3007:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  python: () => (/* binding */ python)
});

// EXTERNAL MODULE: ./build/report/verdict.js
var verdict = __webpack_require__(7342);
// EXTERNAL MODULE: ./build/support/words.js
var words = __webpack_require__(109);
;// CONCATENATED MODULE: ./build/languages/python/diagnose.js


const DISPLAY_MODULE = /^_?(tkinter|turtle|curses)\b/;
/** Added to the standard library after 3.9, the oldest version that we run on. */
const NEWER_NAMES = {
    asyncio: ["TaskGroup", "timeout", "Runner", "Barrier", "eager_task_factory", "QueueShutDown"],
    base64: ["z85encode", "z85decode"],
    contextlib: ["aclosing", "chdir"],
    copy: ["replace"],
    dataclasses: ["KW_ONLY"],
    datetime: ["UTC"],
    enum: ["StrEnum", "ReprEnum", "verify", "member", "nonmember"],
    functools: ["Placeholder"],
    hashlib: ["file_digest"],
    heapq: ["heapify_max", "heappush_max", "heappop_max"],
    itertools: ["batched", "pairwise"],
    math: ["cbrt", "exp2", "sumprod", "fma"],
    os: ["process_cpu_count"],
    PosixPath: ["walk", "full_match", "copy", "move"],
    random: ["binomialvariate"],
    statistics: ["correlation", "covariance", "linear_regression", "kde"],
    typing: [
        "Self",
        "Never",
        "LiteralString",
        "Required",
        "NotRequired",
        "ReadOnly",
        "TypeAlias",
        "TypeGuard",
        "TypeIs",
        "ParamSpec",
        "Concatenate",
        "TypeVarTuple",
        "Unpack",
        "override",
        "assert_never",
        "dataclass_transform",
    ],
    uuid: ["uuid6", "uuid7", "uuid8"],
    warnings: ["deprecated"],
};
function undefinedName({ name, message }) {
    return name === "NameError" ? /^name '(.+?)' is not defined/.exec(message)?.[1] : undefined;
}
function diagnosePython(thrown) {
    return byVersion(thrown.error) ?? byImport(thrown.error) ?? bySystemError(thrown) ?? bySetting(thrown);
}
function bySetting({ error: { name, message }, snippet: { code } }) {
    if (/^module '\w+' has no attribute '(startfile|windll|WinDLL|oledll|getwindowsversion|CREATE_\w+)'/.test(message))
        return (0,verdict/* inconclusive */.Ni)("needs-program", "It needs Windows.");
    if (message.includes("unsupported locale setting"))
        return (0,verdict/* inconclusive */.Ni)("needs-package", "It needs a locale.");
    if (message.includes("'ellipsis'"))
        return (0,verdict/* inconclusive */.Ni)("fragment", "It is an excerpt: `...` stands in for a value.");
    // configparser reads a missing file as an empty one.
    const lacksConfig = /^(Key|NoSection)Error$/.test(name) &&
        /ConfigParser\(/.test(code) &&
        /\.read\(/.test(code) &&
        !/\.write/.test(code);
    return lacksConfig ? (0,verdict/* inconclusive */.Ni)("needs-file", "It needs its configuration file.") : undefined;
}
function byVersion({ message }) {
    const imported = /^cannot import name '(\w+)' from '(\w+)'/.exec(message);
    const read = /^(?:module )?'(\w+)' (?:object )?has no attribute '(\w+)'/.exec(message);
    const [owner = "", name = ""] = imported ? [imported[2], imported[1]] : [read?.[1], read?.[2]];
    if (!Object.hasOwn(NEWER_NAMES, owner) || !NEWER_NAMES[owner]?.includes(name))
        return undefined;
    return (0,verdict/* inconclusive */.Ni)("needs-newer-runtime", `The sandbox's Python does not have \`${owner}.${name}\`.`);
}
function byImport({ name, message, code }) {
    if (name === "TclError" || /^(setupterm|initscr|cbreak|nocbreak|endwin)\b/.test(message))
        return (0,verdict/* inconclusive */.Ni)("needs-display", "It needs a display or a terminal.");
    if (name === "ZoneInfoNotFoundError")
        return (0,verdict/* inconclusive */.Ni)("needs-package", "It needs time zone data.");
    if (name !== "ModuleNotFoundError" && name !== "ImportError")
        return undefined;
    if (message.includes("relative import"))
        return (0,verdict/* inconclusive */.Ni)("needs-file", "It imports from a package that is not here.");
    if (message.includes("cannot open shared object"))
        return (0,verdict/* inconclusive */.Ni)("needs-package", `It needs a system library (${message}).`);
    const module = /^No module named '(.+?)'/.exec(message)?.[1];
    // The code may raise its own ImportError, to say what to install.
    if (module === undefined)
        return message.startsWith("cannot import name") ? undefined : (0,verdict/* inconclusive */.Ni)("needs-package", (0,words/* firstLine */.TM)(message));
    if (DISPLAY_MODULE.test(module))
        return (0,verdict/* inconclusive */.Ni)("needs-display", `It needs a display or a terminal, for \`${module}\`.`);
    return code === "NO_SUCH_STANDARD_MODULE"
        ? undefined
        : (0,verdict/* inconclusive */.Ni)("needs-package", `It needs the package \`${module}\`.`);
}
function bySystemError({ error: { name, message, code = "" }, faultText, snippet }) {
    const detail = `${name}: ${(0,words/* firstLine */.TM)(message)}`;
    if (name === "MemoryError")
        return (0,verdict/* failed */.gz)("memory-limit", "It asked for more memory than there is.");
    if (code === "ENOSPC")
        return (0,verdict/* failed */.gz)("disk-limit", "It filled the sandbox's disk.");
    if (name === "CalledProcessError" || (code === "ENOENT" && /\b(subprocess|Popen|check_output)\b/.test(faultText))) {
        return (0,verdict/* inconclusive */.Ni)("needs-program", `A program that it runs is missing or failed (${detail}).`);
    }
    if (/^E(ADDRNOTAVAIL|CONNREFUSED|NETUNREACH|HOSTUNREACH)$/.test(code) ||
        /^(URLError|gaierror|MissingSchema)$/.test(name)) {
        return (0,verdict/* inconclusive */.Ni)("needs-network", `It needs the network (${detail}).`);
    }
    if (code === "ENOTTY" || message.includes("Inappropriate ioctl"))
        return (0,verdict/* inconclusive */.Ni)("needs-input", "It needs a terminal.");
    const lacksDatabase = /^(no such table|unable to open database)/.test(message) && !/:memory:|create table/i.test(snippet.code);
    if (/^E(NOENT|ACCES|PERM|ROFS|NXIO)$/.test(code) || name === "FileNotFoundError" || lacksDatabase) {
        return (0,verdict/* inconclusive */.Ni)("needs-file", `It needs a file that the sandbox does not give it (${detail}).`);
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/languages/python/excerpts.js

const NEWER_SYNTAX = [
    /^\s*type \w+(\[.*\])? *=/, // 3.12
    /^\s*(async def|def|class) \w+\[/, // 3.12
    /\bf(["'])(?:(?!\1).)*\{[^{}]*\1[^{}]*\1[^{}]*\}/, // 3.12: an f-string's own quotes within it
    /^\s*except\*/, // 3.11
    /(^|[\s=(,])t["']/, // 3.14
];
const indentOf = (line) => /^[ \t]*/.exec(line)?.[0] ?? "";
const isCode = (line) => !/^\s*(#|$)/.test(line);
const indented = (code) => code.replace(/^/gm, " ");
function dedent(code) {
    const lines = code.split("\n");
    const margin = indentOf(lines.find(isCode) ?? "");
    if (!lines.filter(isCode).every((line) => line.startsWith(margin)))
        return code;
    return lines.map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line)).join("\n");
}
/** Gives `pass` to each body that is only a comment. A body with nothing at all was cut off, and is left so. */
function fillBodies(code) {
    const lines = code.split("\n");
    let header;
    return lines
        .map((line, index) => {
        if (isCode(line))
            header = /:\s*(#.*)?$/.test(line) ? line : undefined;
        if (header === undefined || isCode(line) || line.trim() === "")
            return line;
        const next = lines.find((candidate, at) => at > index && isCode(candidate)) ?? "";
        const margin = indentOf(header);
        header = undefined;
        return indentOf(next).length > margin.length ? line : `${margin}    pass`;
    })
        .join("\n");
}
function withoutPlaceholders(code) {
    const named = code.replace(/<[a-z]+(?:[-_ ][a-z]+)+>|<[A-Z_]{3,}>/g, "_");
    const elided = named.replace(/^[ \t]*(\.{3}|…).*$/gm, "#").replace(/, *(\.{3}|…)(?= *[)\]}])/g, "");
    return [...new Set([named, elided].map(fillBodies))];
}
/** The code within each of the surroundings from which it may have been cut. */
function inSurroundings(code) {
    const isSignature = code.split("\n").filter(isCode).length === 1 && /^(async def|def|class) .*[):]\s*$/m.test(code);
    return [
        code,
        `async def _():\n for _ in _:\n${indented(indented(code))}`,
        ...(/^[ \t]/.test(code.split("\n").find(isCode) ?? "") ? [`if _:\n${code}`] : []),
        `if _: pass\n${code}`,
        `try: pass\n${code}`,
        `match _:\n${indented(code)}`,
        `{\n${code}\n}`,
        `_(\n${code}\n)`,
        ...(code.trimStart().startsWith(".") ? [`(_\n${code}\n)`] : []),
        ...(/^@.*\s*$(?![^])/m.test(code) ? [`${code}\ndef _(): pass`] : []),
        ...(isSignature ? [`${code.trimEnd().replace(/:$/, "")}: pass`] : []),
    ];
}
/** Why Python that does not compile is not broken, if it is not. */
async function excusePython({ code }, { message, line }, compiles) {
    const faultText = code.split("\n")[line - 1] ?? "";
    if (message.includes("expression part cannot include a backslash") ||
        NEWER_SYNTAX.some((syntax) => syntax.test(faultText))) {
        return (0,verdict/* inconclusive */.Ni)("needs-newer-runtime", `The sandbox's Python is too old for this syntax (${message}).`);
    }
    if (/^\s*(%%?|!)\w|^(In|Out) ?\[\d+\]:/.test(faultText))
        return (0,verdict/* inconclusive */.Ni)("wrong-language", "This is for a notebook, not for Python alone.");
    if (/^Traceback \(/.test(faultText))
        return (0,verdict/* inconclusive */.Ni)("wrong-language", "This is a traceback, not code.");
    if (!(await compiles(withoutPlaceholders(code).flatMap(inSurroundings))))
        return undefined;
    return (0,verdict/* inconclusive */.Ni)("fragment", "It is an excerpt: it has placeholders, or compiles only as part of something larger.");
}

// EXTERNAL MODULE: ./node_modules/@lezer/python/dist/index.js + 3 modules
var dist = __webpack_require__(1283);
;// CONCATENATED MODULE: ./build/languages/python/outline.js

const OWN_SCOPE = /^(FunctionDefinition|ClassDefinition|LambdaExpression|\w*ComprehensionExpression)$/;
const GROUPING = /^(Tuple|Array|Parenthesized)Expression$/;
const DEFINITION = /^(FunctionDefinition|ClassDefinition|DecoratedStatement)$/;
const DOES_SOMETHING = /^(VariableName|(Call|Binary|Member)Expression|⚠|(?!Expression)\w+Statement)$/;
/** The parser is tolerant, and only names are taken from it. Whether code is valid is for Python to say. */
function outlineOf(code) {
    const statements = [];
    let line = 1;
    let counted = 0;
    for (let node = dist/* parser */.K.parse(code).topNode.firstChild; node !== null; node = node.nextSibling) {
        if (node.name === "Comment")
            continue;
        line += code.slice(counted, node.from).split("\n").length - 1;
        counted = node.from;
        statements.push({ line, source: code.slice(node.from, node.to), ...describe(node, code) });
    }
    return statements;
}
function describe(statement, code) {
    const [defines, locals, reads] = [new Set(), new Set(), new Set()];
    const seen = { depth: 0, action: false };
    statement.cursor().iterate(({ name: type, node }) => {
        if (OWN_SCOPE.test(type))
            seen.depth += 1;
        seen.action ||= DOES_SOMETHING.test(type);
        if (type === "*" && node.parent?.name === "ImportStatement")
            defines.add("*");
        if (type !== "VariableName")
            return;
        const name = code.slice(node.from, node.to);
        const role = roleOf(node, code);
        const isOwnName = ["def", "class"].includes(node.prevSibling?.name ?? "");
        const isGlobal = seen.depth - Number(isOwnName) === 0 || node.parent?.name === "ScopeStatement";
        if (role === "binds")
            (isGlobal ? defines : locals).add(name);
        if (role === "reads")
            reads.add(name);
    }, ({ name: type }) => {
        if (OWN_SCOPE.test(type))
            seen.depth -= 1;
    });
    const kind = DEFINITION.test(statement.name) ? "definition" : seen.action ? "action" : "literal";
    return { defines: [...defines], uses: [...reads].filter((name) => !locals.has(name)), kind };
}
function roleOf(name, code) {
    let node = name;
    while (node.parent && GROUPING.test(node.parent.name))
        node = node.parent;
    const [previous, next] = [node.prevSibling?.name, node.nextSibling?.name];
    const parent = node.parent?.name ?? "";
    if (parent === "ImportStatement") {
        const isBound = previous !== "." && next !== "as" && !isFollowedBy(node, "import");
        return isBound ? "binds" : "label";
    }
    if (previous === "as" || previous === "def" || previous === "class" || previous === "type")
        return "binds";
    if (parent === "ParamList")
        return previous === "AssignOp" ? "reads" : "binds";
    if (parent === "ArgList" && next === "AssignOp")
        return code[node.nextSibling?.from ?? 0] === "=" ? "label" : "binds";
    if (parent === "AssignStatement" || parent === "NamedExpression") {
        return next === "TypeDef" || isFollowedBy(node, "AssignOp") ? "binds" : "reads";
    }
    if (parent === "CapturePattern" || parent === "ScopeStatement")
        return "binds";
    if (previous === "." || parent === "KeywordPattern")
        return "label";
    return isLoopTarget(node) ? "binds" : "reads";
}
function isFollowedBy(node, name) {
    for (let sibling = node.nextSibling; sibling !== null; sibling = sibling.nextSibling)
        if (sibling.name === name)
            return true;
    return false;
}
function isLoopTarget(node) {
    let sibling = node.prevSibling;
    // Bounded, or a long list of names would take quadratic time.
    for (let step = 0; step < 20 && sibling && /^(,|\*|VariableName|TupleExpression)$/.test(sibling.name); step++) {
        sibling = sibling.prevSibling;
    }
    return sibling?.name === "for";
}

;// CONCATENATED MODULE: ./build/languages/python/transcript.js
const PROMPT = /^>>>( |$)/;
const CONTINUATION = /^\.\.\.( |$)/;
const SHOWN_ERROR = /^(Traceback \(|[\w.]*(Error|Exception|StopIteration)(:|$))/;
function isTranscript(code) {
    return PROMPT.test(code.split("\n").find((line) => !/^\s*(#|$|Python \d|Type "help")/.test(line)) ?? "");
}
/** The code of a `>>>` transcript, each line in its place, and the lines of the statements that are shown to raise. */
function readTranscript(transcript) {
    const lines = [];
    const mayThrow = [];
    let statementStart = 0;
    let inStatement = false;
    for (const line of transcript.split("\n")) {
        if (PROMPT.test(line))
            statementStart = lines.length;
        inStatement = PROMPT.test(line) || (inStatement && CONTINUATION.test(line));
        lines.push(inStatement ? line.slice(4) : "");
        if (inStatement || !SHOWN_ERROR.test(line))
            continue;
        if (/^(Syntax|Indentation|Tab)Error/.test(line))
            lines.fill("", statementStart);
        else
            mayThrow.push(statementStart + 1);
    }
    return { code: lines.join("\n"), mayThrow };
}

;// CONCATENATED MODULE: ./build/languages/python/python.js




function readPython(text, tag, role = "block") {
    const flush = role === "program" ? text : dedent(text);
    const { code, mayThrow } = role !== "program" && isTranscript(flush) ? readTranscript(flush) : { code: flush, mayThrow: undefined };
    return {
        code,
        tag,
        statements: outlineOf(code),
        toPart: (index) => ({ file: `block_${index}.py`, content: code, mayThrow, role }),
        sourceLine: (line) => line,
    };
}
const python = {
    runtime: "python",
    harness: { asset: "harness.py", flags: () => ["-B", "-X", "utf8"] },
    read: readPython,
    undefinedName: undefinedName,
    diagnose: diagnosePython,
    readsSettings: /\b(argv|argparse|environ|getenv)\b/,
    excuse: excusePython,
};


/***/ })

};
