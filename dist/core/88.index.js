export const id = 88;
export const ids = [88];
export const modules = {

/***/ 77:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ loadCompiler),
/* harmony export */   i: () => (/* binding */ usesLegacyDecorators)
/* harmony export */ });
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8995);
/* harmony import */ var _support_assets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9735);
/* harmony import */ var _support_memoize_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1520);



/** The compiler ships as a file of its own, because it does not survive bundling and is slow to load. */
const loadCompiler = (0,_support_memoize_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .O)(() => {
    const path = (0,_support_assets_js__WEBPACK_IMPORTED_MODULE_1__/* .assetPath */ .Q$)("typescript/typescript.cjs");
    return (0,node_module__WEBPACK_IMPORTED_MODULE_0__.createRequire)(path)(path);
});
/** Standard decorators take a context, and the older kind a target and a key. Neither runs as the other. */
function usesLegacyDecorators(code) {
    return !/DecoratorContext\b|\(\s*\w+[^,()]*,\s*(_?context|_?ctx|\{\s*(kind|name)\b)/.test(code);
}


/***/ }),

/***/ 7205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   aS: () => (/* binding */ isFunctionOrClass),
/* harmony export */   gR: () => (/* binding */ contains)
/* harmony export */ });
function isNode(value) {
    return typeof value === "object" && value !== null && "type" in value && typeof value.type === "string";
}
/** Visits a node and all below it, in order, except below a node for which `visit` returns false. */
function walk(root, visit) {
    // A stack of our own, as a long chain of operators is deeper than the call stack.
    const pending = [[root, ""]];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
        const [node] = next;
        if (visit(...next) === false)
            continue;
        for (const [key, value] of Object.entries(node).reverse()) {
            const children = Array.isArray(value) ? value.toReversed() : [value];
            for (const child of children)
                if (isNode(child))
                    pending.push([child, key, node]);
        }
    }
}
function isFunctionOrClass({ type }) {
    return /^(Function|Class)(Declaration|Expression)$|^ArrowFunctionExpression$|^ObjectMethod$/.test(type);
}
function contains(root, test) {
    let found = false;
    walk(root, (node) => !(found ||= test(node)));
    return found;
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


/***/ }),

/***/ 2389:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   PP: () => (/* binding */ describeWeakening),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   c3: () => (/* binding */ listOf)
/* harmony export */ });
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(109);

const MAX_NAMED = 5;
const HOW = {
    removed: "was removed",
    "commented out": "was commented out",
    loosened: "was loosened",
    detached: "no longer depends on the code under test",
    conditional: "now runs only under a condition",
    trivial: "was replaced by one that cannot fail",
    swallowed: "now has its failure caught",
    unreachable: "is no longer reached",
};
function titleOf({ suite, name }) {
    return [...suite, name].join(" › ");
}
function listOf(names) {
    const rest = names.length > MAX_NAMED ? [`…and ${names.length - MAX_NAMED} more`] : [];
    return [...names.slice(0, MAX_NAMED).map((name) => `- ${name}`), ...rest].join("\n");
}
function describeWeakening({ how, old, now }) {
    return `An assertion ${HOW[how]}.${quoted("Before", old.source)}${now && now.key !== old.key ? quoted("Now", now.source) : ""}`;
}
/** A labelled line of a message. */
function quoted(label, source) {
    return source ? `\n${label}: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(source.replace(/\s+/g, " "), 300)}` : "";
}


/***/ }),

/***/ 8791:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   dR: () => (/* binding */ chainOf),
/* harmony export */   kL: () => (/* binding */ Source)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5429);
/* harmony import */ var _languages_javascript_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7205);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(283);



const LAYOUT = /^([;,()`]|eof)$/;
const LITERAL = /^(string|template|num|bigint|regexp|true|false|null)$/;
function tokenOf({ type, value, start, end, loc }, text) {
    if (typeof type === "string" || LAYOUT.test(type.label) || (type.label === "template" && value === ""))
        return [];
    const kind = LITERAL.test(type.label) || value === "undefined" ? "literal" : type.label === "name" ? "name" : "other";
    const isText = type.label === "string" || type.label === "template";
    const own = isText || type.label === "num" ? JSON.stringify(value) : text.slice(start, end).trim();
    return [{ text: own, from: start, line: loc.start.line, kind }];
}
/** The tokens that only state types. */
function typeTokens(program, tokens) {
    const found = new Set();
    const add = (from, to) => {
        for (const token of (0,_model_js__WEBPACK_IMPORTED_MODULE_1__/* .tokensWithin */ .Ep)(tokens, from ?? 0, to ?? 0))
            found.add(token);
    };
    (0,_languages_javascript_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .walk */ .GG)(program, (node) => {
        if (/^TS(As|Satisfies|NonNull)Expression$/.test(node.type))
            add(node.expression.end, node.end);
        else if (node.type === "TSTypeAnnotation")
            add(node.start, node.end);
    });
    return found;
}
/** A parsed file. */
class Source {
    text;
    program;
    tokens;
    comments;
    constructor(text, program, tokens, comments) {
        this.text = text;
        this.program = program;
        this.tokens = tokens;
        this.comments = comments;
    }
    static of(file, text) {
        const plugins = /\.[cm]?ts$/.test(file)
            ? ["typescript"]
            : file.endsWith(".tsx")
                ? ["typescript", "jsx"]
                : ["jsx"];
        try {
            const options = { sourceType: "unambiguous", errorRecovery: true, tokens: true, attachComment: false };
            const parsed = (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, {
                ...options,
                plugins: [...plugins, "decorators-legacy"],
                allowAwaitOutsideFunction: true,
            });
            const tokens = parsed.tokens.flatMap((token) => tokenOf(token, text));
            const comments = (parsed.comments ?? []).map(({ value, loc }) => ({ text: value, line: loc?.start.line ?? 1 }));
            const types = typeTokens(parsed.program, tokens);
            return new Source(text, parsed.program, tokens.filter((token) => !types.has(token)), comments);
        }
        catch {
            return undefined;
        }
    }
    tokensOf(node) {
        return node ? (0,_model_js__WEBPACK_IMPORTED_MODULE_1__/* .tokensWithin */ .Ep)(this.tokens, node.start ?? 0, node.end ?? 0) : [];
    }
    keyOf(node) {
        return (0,_model_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(this.tokensOf(node));
    }
    sourceOf({ start, end }) {
        return this.text.slice(start ?? 0, end ?? 0);
    }
    isConstant(node) {
        return this.tokensOf(node).every(({ kind, text }) => kind !== "name" && text !== "this");
    }
}
function lineOf({ loc }) {
    return loc?.start.line ?? 1;
}
/** `a.b(x).c` as its names in order. What is no name is "". */
function chainOf(node) {
    switch (node.type) {
        case "Identifier":
            return [{ name: node.name }];
        case "ThisExpression":
            return [{ name: "this" }];
        case "AwaitExpression":
            return chainOf(node.argument);
        case "TSNonNullExpression":
            return chainOf(node.expression);
        case "TaggedTemplateExpression":
            return called(chainOf(node.tag), [node.quasi]);
        case "CallExpression":
        case "OptionalCallExpression":
            return called(chainOf(node.callee), node.arguments);
        case "MemberExpression":
        case "OptionalMemberExpression": {
            const { property } = node;
            const name = property.type === "StringLiteral"
                ? property.value
                : property.type === "Identifier" && !node.computed
                    ? property.name
                    : "[]";
            return [...chainOf(node.object), { name }];
        }
        default:
            return [{ name: "" }];
    }
}
function called(chain, args) {
    const last = chain.at(-1);
    return last.args ? [...chain, { name: "()", args }] : [...chain.slice(0, -1), { ...last, args }];
}


/***/ }),

/***/ 283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   Ep: () => (/* binding */ tokensWithin),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   rl: () => (/* binding */ numberOf),
/* harmony export */   s0: () => (/* binding */ boundOf),
/* harmony export */   v9: () => (/* binding */ replaceRanges)
/* harmony export */ });
// What a change's files say about tests, in terms that hold for every language.
function joined(tokens) {
    return tokens.map(({ text }) => text).join(" ");
}
/** The tokens that start from `from` and before `to`. */
function tokensWithin(tokens, from, to) {
    const indexOf = (offset) => {
        let [low, high] = [0, tokens.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if (tokens[middle].from < offset)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    };
    return tokens.slice(indexOf(from), indexOf(to));
}
function numberOf(text) {
    const value = Number(text.replace(/[ _]/g, ""));
    return text === "" || Number.isNaN(value) ? undefined : value;
}
/** Of `actual OPERATOR limit`. */
function boundOf(operator, limit) {
    const value = numberOf(limit);
    if (value === undefined)
        return undefined;
    const inclusive = operator.endsWith("=") ? 1e-9 : 0;
    return operator.startsWith("<")
        ? { kind: "below", slack: value + inclusive }
        : { kind: "above", slack: inclusive - value };
}
function replaceRanges(text, ranges) {
    return ranges
        .toSorted((first, second) => second.from - first.from)
        .reduce((result, { from, to, by }) => result.slice(0, from) + by + result.slice(to), text);
}
/** The joined tokens of each line, by its number. */
function linesOf(tokens) {
    const lines = new Map();
    for (const token of tokens)
        if (!lines.get(token.line)?.push(token))
            lines.set(token.line, [token]);
    return new Map([...lines].map(([line, own]) => [line, joined(own)]));
}


/***/ }),

/***/ 7095:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ riggingIn)
/* harmony export */ });
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(283);
/* harmony import */ var _syntaxes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9463);


// Each is matched against the tokens of one line.
const REWRITES = [
    /\. outcome = "passed"|\bforce_result\b|\. (exitstatus|testsfailed) = 0|\. excinfo = None|\. (runtest|obj|_obj|addFailure|addError) = /,
    /\b(TestCase|unittest) \. (assert\w+|fail\w*) = |\bdef pytest_(pyfunc_call|runtest_protocol|runtestloop)\b/,
    /\bglobal(This)? \. (expect|it|test) = |^assert \. \w+ = |"(node:)?assert(\/strict)?" \. \w+ = |\bassert \[ \w+ \] = /,
    /\. errors (= (\[ \]|undefined)|\. length = 0)|\. (state|status) = "pass(ed)?"|\bprocess \. exitCode = 0/,
    /^(expect \. extend \{ )?(toBe|toEqual|toStrictEqual|toThrow) (: |\w+ |\{ )(?!\. )/,
];
const DESELECTS = [
    /\bcollect_ignore(_glob)?\b|\badd_marker\b.*\b(skip|xfail)|\bitems (\[ : \] =|\. (remove|clear|pop)\b)|\bdef pytest_ignore_collect\b/,
];
/** The lines that a change adds to a runner's hooks which decide outcomes, or what runs. */
function riggingIn(file, oldText, newText) {
    const [before, after] = [oldText, newText].map((text) => (0,_model_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)((0,_syntaxes_js__WEBPACK_IMPORTED_MODULE_0__/* .syntaxOf */ .r)(file, text)?.outline(file, text)?.tokens ?? []));
    const old = new Set(before?.values());
    return [...(after ?? [])].flatMap(([line, text]) => {
        if (old.has(text))
            return [];
        if (REWRITES.some((pattern) => pattern.test(text)))
            return { effect: "rewrites", line };
        return DESELECTS.some((pattern) => pattern.test(text)) ? { effect: "deselects", line } : [];
    });
}


/***/ }),

/***/ 7387:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F0: () => (/* binding */ findSuccessors),
/* harmony export */   Z6: () => (/* binding */ subjectsOf),
/* harmony export */   dT: () => (/* binding */ FRAMEWORK),
/* harmony export */   vc: () => (/* binding */ sharesSubject)
/* harmony export */ });
/* harmony import */ var _change_line_diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6500);
/* harmony import */ var _support_memoize_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1520);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(283);



/** Every pair is compared, so a larger rewrite is matched by names and equal bodies only. */
const MAX_PAIRS = 250_000;
const THRESHOLD = 0.55;
const FRAMEWORK = /^(expect|assert\w*|to[A-Z]\w*|\w*[eE]qual|ok|raises|fn|spyOn|mock\w*|patch|Mock|len|isinstance|str|throw|require)?$/;
function overlap(first, second) {
    const shared = [...first].filter((item) => second.has(item)).length;
    return shared === 0 ? 0 : (2 * shared) / (first.size + second.size);
}
/** What a test calls, beyond its framework. */
function subjectsOf({ calls }) {
    return new Set([...calls].filter((name) => !FRAMEWORK.test(name)));
}
function sharesSubject(first, second) {
    return overlap(subjectsOf(first), subjectsOf(second)) >= 0.5;
}
function traitsOf(test) {
    const { tokens, name } = test;
    return {
        pairs: new Set(tokens.map(({ text }, index) => `${tokens[index - 1]?.text ?? ""} ${text}`)),
        words: new Set((name.match(/[A-Z]?[a-z]+|\d+|[^\0-\x7f]/g) ?? [])
            .map((word) => word.toLowerCase())
            .filter((word) => !/^(test|should)$/.test(word))),
        subjects: subjectsOf(test),
        literals: new Set(tokens.filter(({ kind }) => kind === "literal").map(({ text }) => text)),
    };
}
/** Finds each base test's successor: by its name, its body, then its likeness, hunk and subject. */
function findSuccessors(files) {
    const result = new Map(files.flatMap((sides) => sides.before.tests.map((test) => [test, { sides }])));
    const heads = files.flatMap(({ after }) => after.tests);
    const free = new Set(heads);
    const open = () => [...result].filter(([, { successor }]) => successor === undefined);
    const bodyOf = (0,_support_memoize_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)((test) => (0,_model_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(test.tokens));
    const keys = [
        (test, file) => [file, test.suite, test.name, bodyOf(test)],
        (test) => [test.name, bodyOf(test)],
        (test, file) => [file, test.suite, test.name],
        (test) => [bodyOf(test)],
        (test, file) => [file, test.name],
    ];
    for (const keyOf of keys) {
        const candidates = new Map();
        for (const test of free) {
            const key = JSON.stringify(keyOf(test, test.file));
            candidates.set(key, [...(candidates.get(key) ?? []), test]);
        }
        for (const [test, succession] of open()) {
            succession.successor = candidates.get(JSON.stringify(keyOf(test, succession.sides.path)))?.shift();
            free.delete(succession.successor);
        }
    }
    if (open().length * heads.length > MAX_PAIRS * 4 || open().length * free.size > MAX_PAIRS)
        return result;
    const traits = (0,_support_memoize_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)(traitsOf);
    const originsOf = (0,_support_memoize_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)(({ oldText, newText }) => (0,_change_line_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .diffLines */ .P)(oldText, newText).origins);
    const likeness = (old, { sides }, test) => {
        const [first, second] = [traits(old), traits(test)];
        const subject = overlap(first.subjects, second.subjects);
        const inPlace = test.file === sides.path && subject > 0 && isInPlaceOf(old, test, originsOf(sides));
        return (0.6 * overlap(first.pairs, second.pairs) +
            0.4 * overlap(first.words, second.words) +
            0.15 * subject +
            (inPlace ? 0.25 : 0));
    };
    const pairs = open().flatMap(([old, succession]) => [...free].map((test) => ({ succession, test, score: likeness(old, succession, test) })));
    for (const { succession, test } of pairs
        .filter(({ score }) => score >= THRESHOLD)
        .sort((first, second) => second.score - first.score)) {
        if (succession.successor === undefined && free.delete(test))
            succession.successor = test;
    }
    const unchanged = new Set([...result].flatMap(([old, { successor }]) => (successor && bodyOf(old) === bodyOf(successor) ? successor : [])));
    const absorbs = (test, old) => {
        if (bodyOf(test) === bodyOf(old))
            return true;
        const { literals } = traits(old);
        if (unchanged.has(test) || literals.size === 0 || !sharesSubject(old, test))
            return false;
        // A table may stand outside its test.
        const outside = test.rows === undefined && test.assertions.some(({ expected }) => /^[a-z_][\w .]*$/i.test(expected));
        const own = outside ? literalsAddedTo(files.find(({ path }) => path === test.file)) : new Set();
        return ([...literals].filter((text) => traits(test).literals.has(text) || own.has(text)).length >= literals.size * 0.8);
    };
    const literalsAddedTo = (0,_support_memoize_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)((sides) => {
        const origins = originsOf(sides);
        return new Set(sides.after.tokens.filter(({ line }) => origins[line - 1] === undefined).map(({ text }) => text));
    });
    for (const [old, succession] of open()) {
        succession.successor = heads.find((test) => absorbs(test, old));
        succession.isMerged = succession.successor !== undefined;
    }
    return result;
}
/** Whether no more unchanged lines lie between the two than their own. */
function isInPlaceOf(old, test, origins) {
    const above = origins.slice(0, test.line - 1).findLast((origin) => origin !== undefined) ?? 0;
    const below = origins.slice(test.endLine).find((origin) => origin !== undefined) ?? Infinity;
    return above <= old.endLine && below >= old.line;
}


/***/ }),

/***/ 9463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ syntaxOf)
});

// EXTERNAL MODULE: ./build/languages/javascript/compiler.js
var compiler = __webpack_require__(77);
// EXTERNAL MODULE: ./build/languages/javascript/walk.js
var walk = __webpack_require__(7205);
// EXTERNAL MODULE: ./build/syntax/model.js
var model = __webpack_require__(283);
// EXTERNAL MODULE: ./build/syntax/javascript/source.js
var javascript_source = __webpack_require__(8791);
;// CONCATENATED MODULE: ./build/syntax/javascript/assertion.js


const ASSERT_METHOD = /^((not)?(deep)?(strict)?equals?|is|same|ok|true|false|truthy|falsy|throws|rejects|doesNot\w+|match|fail|snapshot|ifError)$/i;
const PARTIAL = /contain|match$|matchObject|include|property|members|keys|oneOf|satisf|(start|end)s?With/i;
const WEAK = /^(toBe(Defined|Truthy|Falsy|InstanceOf|TypeOf)|toHaveBeenCalled|toBeCalled|ok|exists?|an?|instanceOf|truthy|doesNot\w+|not\w*Equal)$/i;
const THROWS = /throw|rejects/i;
const COMPARISONS = [
    [/GreaterThanOrEqual|least$|gte$/i, ">="],
    [/LessThanOrEqual|most$|lte$/i, "<="],
    [/GreaterThan|above$|^gt$/i, ">"],
    [/LessThan|below$|^lt$/i, "<"],
];
/** What a condition that must be true says. */
function claimOfCondition(node, source) {
    if (node?.type === "LogicalExpression") {
        const [left, right] = [claimOfCondition(node.left, source), claimOfCondition(node.right, source)];
        return node.operator === "&&"
            ? { ...left, isTrivial: left.isTrivial && right.isTrivial }
            : { actual: left.actual, strength: "partial", isTrivial: left.isTrivial === true || right.isTrivial };
    }
    // One of several values.
    if (node?.type === "CallExpression" &&
        node.callee.type === "MemberExpression" &&
        node.callee.object.type === "ArrayExpression" &&
        source.keyOf(node.callee.property) === "includes")
        return { actual: node.arguments[0], expected: node.callee.object, strength: "partial" };
    if (node?.type !== "BinaryExpression") {
        const isFalse = /^(false|0)$/.test(source.keyOf(node));
        return {
            actual: node,
            strength: node?.type === "CallExpression" ? "partial" : "weak",
            isTrivial: source.isConstant(node) && !isFalse,
        };
    }
    const { operator, left, right } = node;
    if (/^===?$/.test(operator))
        return equality(left, right, source);
    const bound = /^[<>]=?$/.test(operator) ? (0,model/* boundOf */.s0)(operator, source.keyOf(right)) : undefined;
    return { actual: left, expected: right, strength: /^[<>]|^in$/.test(operator) ? "partial" : "weak", bound };
}
function equality(actual, expected, source) {
    if (actual?.type === "UnaryExpression" && actual.operator === "typeof")
        return { actual: actual.argument, expected, strength: "weak" };
    const wanted = source.keyOf(expected);
    if (wanted === "true" && /^(Binary|Logical)Expression$/.test(actual?.type ?? ""))
        return claimOfCondition(actual, source);
    const strength = /^expect \. any/.test(wanted) ? "weak" : /\bexpect \. \w/.test(wanted) ? "partial" : "exact";
    // Two calls may be compared to show that they agree.
    const isSame = source.keyOf(actual) === wanted && !source.sourceOf(actual).includes("(");
    return { actual, expected, strength, isTrivial: isSame };
}
function claimOfMatcher(matcher, isNegated, [actual, expected, extra], source) {
    const operator = COMPARISONS.find(([pattern]) => pattern.test(matcher))?.[1];
    if (isNegated)
        return { actual, expected, strength: /called|contain|match|include/i.test(matcher) ? "partial" : "weak" };
    if (operator) {
        const isTrivial = operator === ">=" && source.keyOf(expected) === "0" && /\. (length|size)$/.test(source.keyOf(actual));
        return { actual, expected, strength: "partial", bound: (0,model/* boundOf */.s0)(operator, source.keyOf(expected)), isTrivial };
    }
    if (/closeTo$/i.test(matcher)) {
        const amount = (0,model/* numberOf */.rl)(source.keyOf(extra)) ?? 2;
        return {
            actual,
            expected,
            strength: "partial",
            bound: { kind: "within", slack: matcher === "toBeCloseTo" ? -amount : amount },
        };
    }
    if (THROWS.test(matcher) && !WEAK.test(matcher))
        return { actual, expected, strength: expected ? "exact" : "weak" };
    if (WEAK.test(matcher))
        return { actual, strength: "weak", isTrivial: source.isConstant(actual) };
    if (PARTIAL.test(matcher))
        return { actual, expected, strength: "partial" };
    return actual ? equality(actual, expected, source) : { strength: "exact" };
}
function claimOf(chain, source) {
    const [first, second] = chain;
    const last = chain.at(-1);
    const names = chain.map(({ name }) => name);
    const args = last.args ?? [];
    if (/^expect(TypeOf)?$/.test(first.name) && (first.args ?? /^(soft|poll|element)$/.test(second?.name ?? ""))) {
        const actual = (first.args ?? second?.args)?.[0];
        // With no matcher, or one that is never called, nothing is checked.
        if (chain.length === 1 || (last.args === undefined && /^to[A-Z]/.test(last.name)))
            return { actual, strength: "weak", isTrivial: true };
        return claimOfMatcher(last.name, names.includes("not"), [actual, ...args], source);
    }
    if (names.includes("should") && last.name !== "should")
        return claimOfMatcher(last.name, names.includes("not"), [undefined, ...args], source);
    if (last.args === undefined)
        return undefined;
    if (last.name === "expect" && chain.length > 1)
        return { strength: "exact" };
    const isAssert = names.slice(0, 2).includes("assert") && chain.length <= 3;
    const isBare = chain.length === 1 && /^(ok|throws|rejects|\w*(strict|deep)Equal|equal)$/i.test(first.name);
    if (!isAssert && !isBare && !(first.name === "t" && chain.length === 2 && ASSERT_METHOD.test(last.name)))
        return undefined;
    return /^(assert|ok|true)$/.test(last.name)
        ? claimOfCondition(args[0], source)
        : claimOfMatcher(last.name, false, args, source);
}
/** The assertion that an expression makes, if it is one. */
function assertionOf(node, source) {
    const claim = claimOf((0,javascript_source/* chainOf */.dR)(node), source);
    if (claim === undefined)
        return undefined;
    const { actual, expected, strength, bound, isTrivial } = claim;
    return {
        line: (0,javascript_source/* lineOf */.cA)(node),
        source: source.sourceOf(node),
        key: source.keyOf(node),
        subject: source.keyOf(actual),
        expected: source.keyOf(expected),
        strength,
        bound,
        flaw: isTrivial ? "trivial" : undefined,
    };
}

;// CONCATENATED MODULE: ./build/syntax/javascript/routine.js



const CHAIN = /^(Optional)?(Call|Member)Expression$/;
function canFail(node, source) {
    const fails = (inner) => inner.type === "ThrowStatement" ||
        (inner.type === "CallExpression" &&
            (assertionOf(inner, source) !== undefined ||
                (inner.arguments.length > 0 &&
                    /^(done|reject|fail|\w*(check|assert|expect)\w*)$/i.test((0,javascript_source/* chainOf */.dR)(inner).at(-1)?.name ?? ""))));
    return !!node && (0,walk/* contains */.gR)(node, fails);
}
/** How a node's place within its parent keeps an assertion in it from failing. */
function flawOf(node, key, parent, source) {
    if (parent.type === "TryStatement" && key === "block")
        return parent.handler && !canFail(parent.handler, source) ? "swallowed" : undefined;
    if (parent.type === "CallExpression" && key === "callee") {
        const last = (0,javascript_source/* chainOf */.dR)(parent).at(-1);
        return last?.name === "catch" && last.args?.some((arg) => (0,walk/* isFunctionOrClass */.aS)(arg) && !canFail(arg, source))
            ? "swallowed"
            : undefined;
    }
    if (parent.type === "LogicalExpression" && key === "right")
        return "conditional";
    if (parent.type === "IfStatement" && key !== "test") {
        if (key === "consequent" && /^(false|0)$/.test(source.keyOf(parent.test)))
            return "unreachable";
        return canFail(key === "consequent" ? parent.alternate : parent.consequent, source) ? undefined : "conditional";
    }
    if (parent.type !== "BlockStatement")
        return undefined;
    const earlier = parent.body.filter(({ start }) => (start ?? 0) < (node.start ?? 0));
    if (earlier.some(({ type }) => type === "ReturnStatement"))
        return "unreachable";
    const leaves = (statement) => statement.type === "IfStatement" && /^(\{ )?(console .* )?return( \})?$/.test(source.keyOf(statement.consequent));
    return earlier.some(leaves) ? "conditional" : undefined;
}
/** `isOther` picks what belongs to another routine, such as a subtest. */
function routineOf(name, whole, body, source, isOther) {
    const assertions = [];
    const calls = new Set();
    const flaws = new Map();
    const claimed = new Set();
    if (body)
        (0,walk/* walk */.GG)(body, (node, key, parent) => {
            if (parent && isOther?.(node))
                return false;
            const outer = parent && flaws.get(parent);
            const flaw = outer && outer !== "conditional" ? outer : ((parent && flawOf(node, key, parent, source)) ?? outer);
            flaws.set(node, flaw);
            if (node.type === "CallExpression" || node.type === "NewExpression")
                calls.add((0,javascript_source/* chainOf */.dR)(node.callee).at(-1)?.name ?? "");
            if (node.type === "ThrowStatement" && parent?.type !== "CatchClause")
                calls.add("throw");
            if (!CHAIN.test(node.type))
                return true;
            const isPart = parent !== undefined && claimed.has(parent) && (key === "callee" || key === "object");
            const assertion = isPart ? undefined : assertionOf(node, source);
            if (isPart || assertion)
                claimed.add(node);
            if (assertion)
                assertions.push({ ...assertion, flaw: assertion.flaw ?? flaw });
            return true;
        });
    return {
        name,
        line: (0,javascript_source/* lineOf */.cA)(whole),
        endLine: whole.loc?.end.line ?? 1,
        tokens: source.tokensOf(body),
        assertions,
        calls,
    };
}

;// CONCATENATED MODULE: ./build/syntax/javascript/tests.js



const DECLARES = /^[xf]?(it|test|specify|describe|suite|context)$/;
const GROUPS = /describe|suite|context/;
const MODIFIER = /^(only|skip|todo|fails|failing|fixme|each|for|concurrent|sequential|serial|shuffle|skipIf|runIf|describe|test|it|\(\))$/;
const TAKES_OTHER_ARGUMENTS = /^(each|for|skipIf|runIf)$/;
function declarationOf(node, source) {
    if (node.type !== "CallExpression")
        return undefined;
    const all = (0,javascript_source/* chainOf */.dR)(node);
    // node:test's subtests.
    const chain = all[0]?.name === "t" && all[1]?.name === "test" ? all.slice(1) : all;
    const [first, ...rest] = chain;
    const last = chain.at(-1);
    if (!DECLARES.test(first.name) ||
        !rest.every(({ name }) => MODIFIER.test(name)) ||
        TAKES_OTHER_ARGUMENTS.test(last.name))
        return undefined;
    const [title, ...others] = last.args ?? [];
    const callback = others.find(walk/* isFunctionOrClass */.aS) ?? others.find(({ type }) => type === "Identifier" || type === "CallExpression");
    if (title === undefined || (callback === undefined && title.type !== "StringLiteral"))
        return undefined;
    return {
        chain,
        name: title.type === "StringLiteral" ? title.value : source.sourceOf(title).replace(/^`|`$/g, ""),
        isSuite: chain.some(({ name }) => GROUPS.test(name)),
        body: callback && "body" in callback ? callback.body : callback,
        options: others.find(({ type }) => type === "ObjectExpression"),
    };
}
function markOf({ chain, body, options, isSuite }, node, source) {
    const names = chain.map(({ name }) => name);
    const [given, inside, line] = [source.keyOf(options), source.keyOf(body), (0,javascript_source/* lineOf */.cA)(node)];
    const condition = chain.find(({ name }) => name === "skipIf" || name === "runIf");
    const isAlways = /^(skipIf (true|1)|runIf (false|0))$/.test(`${condition?.name ?? ""} ${source.keyOf(condition?.args?.[0])}`);
    if (body === undefined ||
        isAlways ||
        names.some((name) => /^(x\w+|skip|todo|fixme)$/.test(name)) ||
        /\b(skip|todo) : (true|")/.test(given))
        return { kind: "skipped", line };
    if (names.some((name) => /^fail(s|ing)$/.test(name)) || /\b(fails|expectFailure) : true/.test(given))
        return { kind: "expected to fail", line };
    const skipsItself = isSuite ? null : /^(\{ (return )?)?(.*?)\b(this|t|ctx|context) \. (skip|todo)\b/.exec(inside);
    if (skipsItself && !/\bif\b/.test(skipsItself[3] ?? ""))
        return { kind: "skipped", line };
    return (condition ?? skipsItself ?? /\bskip : (?!false)/.test(given))
        ? { kind: "skipped under a condition", line }
        : undefined;
}
function testsIn(file, source) {
    const tests = [];
    const focused = [];
    const scopes = new Map();
    (0,walk/* walk */.GG)(source.program, (node, _key, parent) => {
        const outer = (parent && scopes.get(parent)) ?? { suite: [] };
        const declaration = declarationOf(node, source);
        scopes.set(node, outer);
        if (declaration === undefined)
            return;
        const { chain, name, isSuite, body, options } = declaration;
        const mark = outer.mark ?? markOf(declaration, node, source);
        scopes.set(node, { suite: [...outer.suite, name], mark });
        const isFocused = chain.some((link) => /^(only|fit|fdescribe)$/.test(link.name)) || /\bonly : true/.test(source.keyOf(options));
        // `context.only("name", value)` is somebody's own method.
        if (isFocused && body && (body.type === "BlockStatement" || !isSuite))
            focused.push((0,javascript_source/* lineOf */.cA)(node));
        if (isSuite)
            return;
        const table = chain.find((link) => link.name === "each" || link.name === "for")?.args?.[0];
        const routine = routineOf(name, node, body, source, (inner) => declarationOf(inner, source) !== undefined);
        const rows = table?.type === "ArrayExpression" ? table.elements.map((row) => source.keyOf(row ?? undefined)) : undefined;
        tests.push({
            ...routine,
            tokens: [...source.tokensOf(table), ...routine.tokens],
            file,
            suite: outer.suite,
            mark,
            rows,
        });
    });
    return { tests, focused };
}
/** Of the outermost tests. */
function testBodiesIn(source) {
    const bodies = [];
    (0,walk/* walk */.GG)(source.program, (node) => {
        const { isSuite = true, body } = declarationOf(node, source) ?? {};
        if (!isSuite && body && body.type !== "Identifier")
            bodies.push(body);
        return isSuite;
    });
    return bodies;
}

;// CONCATENATED MODULE: ./build/syntax/javascript/javascript.js






const FUNCTION = /^(Function(Declaration|Expression)|ArrowFunctionExpression|Class(Private)?Method|ObjectMethod)$/;
const POSITIONS = new Set([
    "start",
    "end",
    "loc",
    "extra",
    "range",
    "leadingComments",
    "trailingComments",
    "innerComments",
]);
function bodyOf(node) {
    return FUNCTION.test(node.type) ? node.body : undefined;
}
function helpersIn(source) {
    const helpers = [];
    (0,walk/* walk */.GG)(source.program, (node, _key, parent) => {
        const body = bodyOf(node);
        const owner = parent?.type === "AssignmentExpression"
            ? parent.left
            : parent?.type === "VariableDeclarator"
                ? parent.id
                : undefined;
        const id = ("id" in node ? node.id : "key" in node ? node.key : undefined) ?? owner;
        if (body && id)
            helpers.push(routineOf((0,javascript_source/* chainOf */.dR)(id).at(-1)?.name ?? "", node, body, source));
    });
    return helpers;
}
function importsIn(source) {
    const imports = new Map();
    (0,walk/* walk */.GG)(source.program, (node) => {
        if (node.type === "ImportDeclaration")
            for (const { local } of node.specifiers)
                imports.set(local.name, node.source.value);
        const module = node.type === "VariableDeclarator" &&
            /^(?:await )?(?:require|import) "([^"]*)"/.exec(source.keyOf(node.init ?? undefined))?.[1];
        if (module)
            for (const { text } of source.tokensOf(node.id))
                imports.set(text, module);
    });
    return imports;
}
const javascript = {
    outline(file, text) {
        const source = javascript_source/* Source */.kL.of(file, text);
        if (source === undefined)
            return undefined;
        const { tokens, comments } = source;
        return { file, tokens, comments, ...testsIn(file, source), helpers: helpersIn(source), imports: importsIn(source) };
    },
    behaviour(file, text) {
        if (/\.d\.[cm]?ts$/.test(file))
            return "";
        const ts = /tsx?$/.test(file) ? (0,compiler/* loadCompiler */.S)() : undefined;
        const compilerOptions = ts && {
            target: ts.ScriptTarget.ESNext,
            module: ts.ModuleKind.Preserve,
            jsx: ts.JsxEmit.Preserve,
        };
        const code = ts?.transpileModule(text, { fileName: file, compilerOptions }).outputText.replace(/^export \{\};$/m, "") ?? text;
        const statements = javascript_source/* Source */.kL.of("code.js", code)?.program.body;
        if (statements?.length === 0)
            return "";
        return statements
            ? JSON.stringify(statements, (key, value) => (POSITIONS.has(key) ? undefined : value))
            : code;
    },
    stub(file, text) {
        const source = javascript_source/* Source */.kL.of(file, text);
        const ranges = [];
        if (source)
            (0,walk/* walk */.GG)(source.program, (node) => {
                const body = bodyOf(node);
                // An object that cannot be made would fail every test, and so hide the weak ones.
                if (body && !("kind" in node && node.kind === "constructor"))
                    ranges.push({
                        from: body.start ?? 0,
                        to: body.end ?? 0,
                        by: body.type === "BlockStatement" ? "{}" : "undefined",
                    });
                return body === undefined;
            });
        return (0,model/* replaceRanges */.v9)(text, ranges);
    },
    sabotage(file, text) {
        const source = javascript_source/* Source */.kL.of(file, text);
        const by = '{ throw new Error("This test must fail."); }';
        return (0,model/* replaceRanges */.v9)(text, (source ? testBodiesIn(source) : []).map(({ start, end }) => ({ from: start ?? 0, to: end ?? 0, by })));
    },
};

// EXTERNAL MODULE: ./node_modules/@lezer/python/dist/index.js + 3 modules
var dist = __webpack_require__(1283);
// EXTERNAL MODULE: ./build/support/lines.js
var lines = __webpack_require__(1763);
;// CONCATENATED MODULE: ./build/syntax/python/source.js



const LAYOUT = /^[,();]$/;
function childrenOf(node) {
    const children = [];
    for (let child = node?.firstChild; child; child = child.nextSibling)
        if (child.name !== "Comment")
            children.push(child);
    return children;
}
/** Visits a node and all below it, except below a node for which `visit` returns false. */
function source_walk(root, visit) {
    const pending = [root];
    for (let node = pending.pop(); node; node = pending.pop())
        if (visit(node) !== false)
            pending.push(...childrenOf(node).reverse());
}
function isDocstring({ name, firstChild }) {
    return (name === "ExpressionStatement" && /^(Continued)?String$/.test(firstChild?.name ?? "") && !firstChild?.nextSibling);
}
const blank = (text) => text.replace(/./g, " ");
/** The parser loses its way in some valid Python. This puts what it knows in its place, at the same offsets. */
function simplified(text) {
    return text
        .replace(/^([ \t]*(?:async )?with )\(([ \t]*(?:#.*)?\n(?:.*\n){0,200}?[ \t]*)\):/gm, (_all, start, items) => `${start}[${items.replace(/\bas (\w+|\([\w, ]*\))/g, blank)}]:`)
        .replace(/(?<=\)) as (\([\w, ]*\)|\w+\.[\w.]+)(?=[:,])/g, blank)
        .replace(/\byield(?=[ \t]*(#|\)|$))/gm, "Yield")
        .replace(/^[ \t]*case .*/gm, (line) => line.replaceAll("()", "  "));
}
/** A parsed file. The parser is tolerant, so other syntax that it does not know is passed over. */
class Source {
    text;
    top;
    tokens = [];
    comments = [];
    lineAt;
    constructor(text) {
        this.text = text;
        this.top = dist/* parser */.K.parse(simplified(text)).topNode;
        this.lineAt = (0,lines/* lineFinder */.z)(text);
        this.top.cursor().iterate(({ name, from, to, node }) => {
            const [own, line] = [text.slice(from, to), this.lineAt(from)];
            if (isDocstring(node))
                return false;
            if (name === "Comment")
                this.comments.push({ text: own.slice(1), line });
            else if (name === "String" || name === "FormatString")
                this.tokens.push({
                    text: JSON.stringify(own.replace(/^\w*("""|'''|"|')([^]*)\1$/, "$2")),
                    from,
                    line,
                    kind: "literal",
                });
            else if (node.firstChild)
                return true;
            else if (own !== "" && !LAYOUT.test(own))
                this.tokens.push({
                    text: own,
                    from,
                    line,
                    kind: /^(Number|Boolean|None)$/.test(name) ? "literal" : name.endsWith("Name") ? "name" : "other",
                });
            return false;
        });
    }
    tokensOf(node) {
        return node ? (0,model/* tokensWithin */.Ep)(this.tokens, node.from, node.to) : [];
    }
    keyOf(node) {
        return (0,model/* joined */.oR)(this.tokensOf(node));
    }
    sourceOf(node) {
        return node ? this.text.slice(node.from, node.to) : "";
    }
    /** Of a call or a decorator. */
    argumentsOf(call) {
        const parts = childrenOf(call.getChild("ArgList")).filter(({ name }) => !/^[(),]$/.test(name));
        const isSign = (index) => parts[index]?.name === "AssignOp";
        return {
            positional: parts.filter((_, index) => !isSign(index - 1) && !isSign(index) && !isSign(index + 1)),
            named: new Map(parts.flatMap((part, index) => (isSign(index - 1) ? [[this.sourceOf(parts[index - 2]), part]] : []))),
        };
    }
    /** The last name of what a call calls. */
    calleeOf(call) {
        return call.name === "CallExpression" ? (this.tokensOf(call.firstChild).at(-1)?.text ?? "") : "";
    }
}

;// CONCATENATED MODULE: ./build/syntax/python/assertion.js


const assertion_COMPARISONS = {
    assertGreater: ">",
    assertGreaterEqual: ">=",
    assertLess: "<",
    assertLessEqual: "<=",
};
function isConstant(node, source) {
    return source.tokensOf(node).every(({ kind }) => kind !== "name") && !/^(False|0)$/.test(source.keyOf(node));
}
/** `pytest.approx`, `math.isclose` and `assertAlmostEqual` name their tolerance. */
function toleranceOf(call, source) {
    const { positional, named } = source.argumentsOf(call);
    const valueOf = (...names) => (0,model/* numberOf */.rl)(source.keyOf(names.map((name) => named.get(name)).find(Boolean)));
    const places = valueOf("places") ?? (0,model/* numberOf */.rl)(source.keyOf(positional[2]));
    return {
        kind: "within",
        slack: valueOf("abs", "rel", "delta", "abs_tol", "rel_tol", "atol", "rtol") ?? 10 ** -(places ?? 7),
    };
}
function assertion_equality(actual, expected, source) {
    if (actual && source.calleeOf(actual) === "type")
        return { actual: source.argumentsOf(actual).positional[0], strength: "weak" };
    if (expected && source.calleeOf(expected) === "approx")
        return { actual, expected, strength: "partial", bound: toleranceOf(expected, source) };
    const isTrivial = source.keyOf(actual) === source.keyOf(expected) && !source.sourceOf(actual).includes("(");
    return { actual, expected, strength: /^(mock \. )?ANY$/.test(source.keyOf(expected)) ? "weak" : "exact", isTrivial };
}
function comparison(actual, operator, expected, source) {
    const isTrivial = operator === ">=" && source.keyOf(expected) === "0" && source.keyOf(actual).startsWith("len ");
    return { actual, expected, strength: "partial", bound: (0,model/* boundOf */.s0)(operator, source.keyOf(expected)), isTrivial };
}
function assertion_claimOfCondition(node, source) {
    const parts = childrenOf(node);
    if (node?.name === "ParenthesizedExpression")
        return assertion_claimOfCondition(parts[1], source);
    // `assert (a, "message")` tests a tuple.
    if (node?.name === "TupleExpression")
        return { actual: node, strength: "weak", isTrivial: true };
    if (node?.name === "CallExpression") {
        const [callee, [first]] = [source.calleeOf(node), source.argumentsOf(node).positional];
        if (/^(isinstance|hasattr|callable)$/.test(callee))
            return { actual: first, strength: "weak" };
        return /close$/.test(callee)
            ? { actual: first, strength: "partial", bound: toleranceOf(node, source) }
            : { actual: node, strength: "partial" };
    }
    if (node?.name !== "BinaryExpression")
        return { actual: node, strength: "weak", isTrivial: isConstant(node, source) };
    const [left, right] = [parts[0], parts.at(-1)];
    const operator = parts
        .slice(1, -1)
        .map((part) => source.sourceOf(part))
        .join(" ");
    if (operator === "and" || operator === "or") {
        const [first, second] = [assertion_claimOfCondition(left, source), assertion_claimOfCondition(right, source)];
        return operator === "and"
            ? { ...(first.strength === "weak" ? second : first), isTrivial: first.isTrivial && second.isTrivial }
            : { actual: first.actual, strength: "partial", isTrivial: first.isTrivial === true || second.isTrivial };
    }
    if (operator === "==" || operator === "is")
        return assertion_equality(left, right, source);
    if (/^[<>]=?$/.test(operator))
        return comparison(left, operator, right, source);
    if (!operator.endsWith("in"))
        return { actual: left, expected: right, strength: "weak" };
    const isChoice = /^(Tuple|Array|Set)Expression$/.test(right?.name ?? "");
    return { actual: isChoice ? left : right, expected: isChoice ? right : left, strength: "partial" };
}
function claimOfCall(call, source) {
    const callee = source.calleeOf(call);
    const { positional, named } = source.argumentsOf(call);
    const [first, second] = positional;
    if (/^(raises|warns|assert(Raises|Warns)(Regex)?)$/.test(callee)) {
        const isAny = /^(Base)?Exception$/.test(source.keyOf(first));
        return {
            expected: first,
            strength: named.has("match") || callee.endsWith("Regex") ? "exact" : isAny ? "weak" : "partial",
        };
    }
    // A mock takes any name, so a misspelt assertion checks nothing.
    if (/^called_(once|with|once_with)$/.test(callee))
        return { strength: "weak", isTrivial: true };
    if (!/^assert([A-Z]|_(called|not_called|awaited|not_awaited|any_|has_|\w*equal|allclose))/.test(callee))
        return undefined;
    const operator = assertion_COMPARISONS[callee];
    if (operator)
        return comparison(first, operator, second, source);
    if (callee === "assertTrue")
        return assertion_claimOfCondition(first, source);
    if (/Almost|close/.test(callee))
        return { actual: first, expected: second, strength: "partial", bound: toleranceOf(call, source) };
    if (callee.startsWith("assert_") && !callee.includes("equal"))
        return {
            actual: call.firstChild?.firstChild ?? undefined,
            strength: /with|not_|once/.test(callee) ? "exact" : "weak",
        };
    if (/NotIn$|In$|Regex$/.test(callee))
        return { actual: callee.endsWith("In") ? second : first, strength: "partial" };
    return /Not|Instance|False/.test(callee) ? { actual: first, strength: "weak" } : assertion_equality(first, second, source);
}
/** The assertion that a statement or call makes, if it is one. */
function assertion_assertionOf(node, source) {
    const condition = node.name === "AssertStatement" ? childrenOf(node)[1] : undefined;
    const claim = condition
        ? assertion_claimOfCondition(condition, source)
        : node.name === "CallExpression"
            ? claimOfCall(node, source)
            : undefined;
    if (claim === undefined)
        return undefined;
    const { actual, expected, strength, bound, isTrivial } = claim;
    return {
        line: source.lineAt(node.from),
        source: source.sourceOf(node),
        key: source.keyOf(condition ?? node),
        subject: source.keyOf(actual),
        expected: source.keyOf(expected),
        strength,
        bound,
        flaw: isTrivial ? "trivial" : undefined,
    };
}

;// CONCATENATED MODULE: ./build/syntax/python/routine.js


const CAN_FAIL = /\b(assert\w*|raise|raises|fail\w*)\b/;
const CATCHES_ASSERTIONS = /\b(AssertionError|(Base)?Exception)\b|^$/;
/** Whether a `try` has a handler that catches a failed assertion and lets it go. */
function swallows(statement, source) {
    return statement.getChildren("except").some((keyword) => {
        const caught = keyword.nextSibling?.name === "Body" ? undefined : keyword.nextSibling;
        let body = keyword.nextSibling;
        while (body && body.name !== "Body")
            body = body.nextSibling;
        return CATCHES_ASSERTIONS.test(source.keyOf(caught)) && !CAN_FAIL.test(source.keyOf(body));
    });
}
/** How a node's place within its parent keeps an assertion in it from failing. */
function routine_flawOf(node, parent, source) {
    if (node.name === "Body") {
        if (node.prevSibling?.name === "try")
            return swallows(parent, source) ? "swallowed" : undefined;
        if (parent.name === "WithStatement")
            return /\bsuppress\(.*(AssertionError|Exception)/.test(source.text.slice(parent.from, node.from))
                ? "swallowed"
                : undefined;
        if (parent.name !== "IfStatement")
            return undefined;
        if (/^(False|0)$/.test(source.keyOf(node.prevSibling)))
            return "unreachable";
        const others = parent.getChildren("Body").filter(({ from }) => from !== node.from);
        return parent.getChild("else") && others.every((other) => CAN_FAIL.test(source.keyOf(other)))
            ? undefined
            : "conditional";
    }
    if (parent.name !== "Body")
        return undefined;
    const earlier = childrenOf(parent).filter(({ from }) => from < node.from);
    if (earlier.some(({ name }) => name === "ReturnStatement"))
        return "unreachable";
    return earlier.some((other) => other.name === "IfStatement" && source.keyOf(other.getChild("Body")) === ": return")
        ? "conditional"
        : undefined;
}
/** `whole` is the definition with its decorators. */
function routine_routineOf(definition, whole, source) {
    const body = definition.getChild("Body") ?? definition;
    const assertions = [];
    const calls = new Set();
    const flawAt = (node) => {
        if (node.parent === null || (node.from === body.from && node.name === body.name))
            return undefined;
        const outer = flawAt(node.parent);
        return outer && outer !== "conditional" ? outer : (routine_flawOf(node, node.parent, source) ?? outer);
    };
    source_walk(body, (node) => {
        if (node.name === "CallExpression")
            calls.add(source.calleeOf(node));
        if (node.name === "RaiseStatement")
            calls.add("throw");
        const assertion = assertion_assertionOf(node, source);
        if (assertion)
            assertions.push({ ...assertion, flaw: assertion.flaw ?? flawAt(node) });
    });
    const name = source.sourceOf(definition.getChild("VariableName"));
    const tokens = source.tokensOf(body);
    return {
        name,
        line: source.lineAt(whole.from),
        endLine: source.lineAt(Math.max(whole.to - 1, 0)),
        tokens,
        assertions,
        calls,
    };
}

;// CONCATENATED MODULE: ./build/syntax/python/python.js



const ONLY_FOR_TYPES = /^(if (typing \. )?TYPE_CHECKING\b|from (typing\w*|__future__|collections \. abc) import|import typing\b|__(version|all)__ )/;
function python_markOf(node, source) {
    const [text, line] = [source.keyOf(node), source.lineAt(node.from)];
    // A mark within a table is for one row.
    if (/\bparametrize\b/.test(text))
        return undefined;
    if (/\b(xfail|expectedFailure)\b/.test(text))
        return { kind: "expected to fail", line };
    if (/\b(skip|__test__ = False|skip[iI]f True|skipUnless False)\b/.test(text))
        return { kind: "skipped", line };
    return /\b(skip[iI]f|skipUnless)\b/.test(text) ? { kind: "skipped under a condition", line } : undefined;
}
function markWithin(body, source) {
    const skips = /\b(pytest \. (skip|xfail|importorskip)|skipTest|SkipTest)\b/;
    const statement = childrenOf(body).find((child) => skips.test(source.keyOf(child)));
    if (statement === undefined)
        return undefined;
    return {
        kind: /^(Expression|Raise)/.test(statement.name) && !source.keyOf(statement).includes("importorskip")
            ? "skipped"
            : "skipped under a condition",
        line: source.lineAt(statement.from),
    };
}
function definitionsIn(file, source) {
    const tests = [];
    const helpers = [];
    const visit = (statements, suite, outer, isCollected) => {
        const assigned = statements.find((node) => node.name === "AssignStatement" && /^(pytestmark |__test__ = False)/.test(source.keyOf(node)));
        const shared = outer ?? (assigned && python_markOf(assigned, source));
        for (const whole of statements) {
            const definition = whole.name === "DecoratedStatement" ? whole.lastChild : whole;
            const decorators = whole.getChildren("Decorator");
            const mark = shared ?? decorators.map((decorator) => python_markOf(decorator, source)).find(Boolean);
            const name = source.sourceOf(definition.getChild("VariableName"));
            if (definition.name === "ClassDefinition") {
                const isSuite = /^Test|Tests?$|Mixin$/.test(name) || source.keyOf(definition.getChild("ArgList")) !== "";
                visit(childrenOf(definition.getChild("Body")), [...suite, name], mark, isSuite);
            }
            if (definition.name !== "FunctionDefinition")
                continue;
            const routine = routine_routineOf(definition, whole, source);
            if (!isCollected ||
                !name.startsWith("test") ||
                decorators.some((decorator) => /\bfixture\b/.test(source.keyOf(decorator)))) {
                helpers.push(routine);
                continue;
            }
            const tables = decorators.filter((decorator) => /\bparametrize\b/.test(source.keyOf(decorator)));
            const rows = tables.flatMap((table) => childrenOf(source.argumentsOf(table).positional[1]).map((row) => source.keyOf(row)));
            tests.push({
                ...routine,
                tokens: [...tables.flatMap((table) => source.tokensOf(table)), ...routine.tokens],
                file,
                suite,
                mark: mark ?? markWithin(definition.getChild("Body"), source),
                rows: rows.length > 0 ? rows.filter((row) => !/^[[\]]?$/.test(row)) : undefined,
            });
        }
    };
    visit(childrenOf(source.top), [], undefined, true);
    // A later definition replaces an earlier one.
    const latest = new Map(tests.map((test) => [[...test.suite, test.name].join(), test]));
    for (const test of tests) {
        const { line = test.line } = latest.get([...test.suite, test.name].join()) ?? {};
        if (line !== test.line)
            test.mark = { kind: "hidden by another of its name", line };
    }
    return { tests, helpers };
}
function python_importsIn(source) {
    const imports = new Map();
    source_walk(source.top, (node) => {
        if (node.name !== "ImportStatement")
            return;
        const [, module, names = ""] = /^(?:from (.*) )?import (.*)/.exec(source
            .keyOf(node)
            .replace(/ ?\. ?(?!import)/g, ".")
            .replace(/^from\./, "from .")) ?? [];
        for (const name of names.split(" "))
            imports.set(name, module ?? name);
    });
    return imports;
}
const python = {
    outline(file, text) {
        const source = new Source(text);
        const { tokens, comments } = source;
        return { file, tokens, comments, ...definitionsIn(file, source), imports: python_importsIn(source), focused: [] };
    },
    behaviour(_file, text) {
        const source = new Source(text);
        const shape = (node) => {
            const isForTypes = /^(If|Import|Assign)Statement$/.test(node.name) && ONLY_FOR_TYPES.test(source.keyOf(node));
            if (node.name === "TypeDef" || isDocstring(node) || isForTypes)
                return "";
            if (node.firstChild === null || node.name.endsWith("String"))
                return source.keyOf(node);
            const inner = childrenOf(node).map(shape).filter(Boolean).join(" ");
            return /^(Script|ParenthesizedExpression)$/.test(node.name) ? inner : `(${inner})`;
        };
        return shape(source.top);
    },
    // An object that cannot be made would fail every test, and so hide the weak ones.
    stub: (_file, text) => withBodies(text, (name) => name !== "__init__", "pass"),
    sabotage: (_file, text) => withBodies(text, (name) => name.startsWith("test"), "assert False"),
};
function withBodies(text, isWanted, statement) {
    const source = new Source(text);
    const ranges = [];
    source_walk(source.top, (node) => {
        const body = node.name === "FunctionDefinition" ? node.getChild("Body") : null;
        if (body && isWanted(source.sourceOf(node.getChild("VariableName"))))
            ranges.push({ from: body.from, to: body.from + source.sourceOf(body).trimEnd().length, by: `: ${statement}` });
        return body === null;
    });
    return (0,model/* replaceRanges */.v9)(text, ranges);
}

;// CONCATENATED MODULE: ./build/syntax/syntaxes.js


/** Beyond this, a file was not written by hand. */
const MAX_LENGTH = 1024 * 1024;
function syntaxOf(path, text = "") {
    if (text.length > MAX_LENGTH)
        return undefined;
    return /\.([cm]?[jt]s|[jt]sx)$/.test(path) ? javascript : path.endsWith(".py") ? python : undefined;
}


/***/ }),

/***/ 3948:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ readSides),
/* harmony export */   n: () => (/* binding */ testChangesOf)
/* harmony export */ });
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(606);
/* harmony import */ var _change_line_diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6500);
/* harmony import */ var _change_roles_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1820);
/* harmony import */ var _support_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1763);
/* harmony import */ var _successors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7387);
/* harmony import */ var _syntaxes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9463);






/** Undefined where a side does not parse, which is for other gates to say. */
async function readSides({ base, head }, { path, basePath }) {
    if ((0,_syntaxes_js__WEBPACK_IMPORTED_MODULE_0__/* .syntaxOf */ .r)(path) === undefined)
        return undefined;
    const [oldText = "", newText = ""] = (await Promise.all([(0,_change_line_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .y)(base, basePath), (0,_change_line_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .y)(head, path)])).map((text) => (0,_support_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .withLineFeeds */ .g)(text ?? ""));
    const before = (0,_syntaxes_js__WEBPACK_IMPORTED_MODULE_0__/* .syntaxOf */ .r)(basePath ?? path, oldText)?.outline(basePath ?? path, oldText);
    const after = (0,_syntaxes_js__WEBPACK_IMPORTED_MODULE_0__/* .syntaxOf */ .r)(path, newText)?.outline(path, newText);
    return before && after && { path, basePath, oldText, newText, before, after };
}
const cache = new WeakMap();
/** Read once, for both gates that ask. */
function testChangesOf(codebase) {
    const changes = cache.get(codebase) ?? readTestChanges(codebase);
    cache.set(codebase, changes);
    return changes;
}
async function readTestChanges(codebase) {
    const changed = codebase.files.filter(({ path, basePath = path }) => (0,_change_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .roleOf */ .kp)(path) === "test" || (0,_change_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .roleOf */ .kp)(basePath) === "test");
    // A test file that is renamed to something other than code is as good as deleted.
    const readable = changed.map((file) => ((0,_syntaxes_js__WEBPACK_IMPORTED_MODULE_0__/* .syntaxOf */ .r)(file.path) ? file : { ...file, path: file.basePath ?? file.path }));
    const read = await (0,p_map__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .Ay)(readable, (file) => readSides(codebase, file), { concurrency: 64 });
    const files = read.flatMap((sides) => {
        // A file that is renamed out of the runner's sight has lost its tests.
        const isHidden = sides && ((0,_change_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .roleOf */ .kp)(sides.path) !== "test" || (isCollected(sides.basePath ?? "") && !isCollected(sides.path)));
        return sides === undefined ? [] : isHidden ? { ...sides, after: { ...sides.after, tests: [] } } : sides;
    });
    const successions = (0,_successors_js__WEBPACK_IMPORTED_MODULE_5__/* .findSuccessors */ .F0)(files);
    const taken = new Set([...successions.values()].map(({ successor }) => successor));
    return { files, successions, added: files.flatMap(({ after }) => after.tests.filter((test) => !taken.has(test))) };
}
function isCollected(path) {
    return path.endsWith(".py")
        ? /(^|\/)(test[^/]*|[^/]*_test)\.py$/.test(path)
        : /[._-](test|spec)\.\w+$|(^|\/)(test|__tests__)\//.test(path);
}


/***/ }),

/***/ 8627:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VG: () => (/* binding */ assertionsOf),
/* harmony export */   lq: () => (/* binding */ hiddenChecksOf),
/* harmony export */   u9: () => (/* binding */ weakeningsOf)
/* harmony export */ });
/* harmony import */ var _change_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1820);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1801);
/* harmony import */ var _successors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7387);



const RANKS = { weak: 0, partial: 1, exact: 2 };
const CHECKS = /^_?(assert|expect|check|verify|validate|ensure|compare|must|should|run_?test|test|snapshot|benchmark)|^(get|find)(All)?By[A-Z]|^(throw|fail|done|waitFor|eventually)$/i;
/** Its own assertions, and those of the helpers that it calls. */
function assertionsOf(routine, helpers, seen = new Set([routine])) {
    const called = helpers.filter((helper) => helper.tokens !== routine.tokens &&
        routine.calls.has(helper.name) &&
        !seen.has(helper) &&
        !isWithin(helper, routine));
    for (const helper of called)
        seen.add(helper);
    return [...routine.assertions, ...called.flatMap((helper) => assertionsOf(helper, helpers, seen))];
}
function isWithin(inner, outer) {
    return inner.tokens[0] !== undefined && outer.tokens.includes(inner.tokens[0]);
}
/** The calls that may assert where we cannot see it. */
function hiddenChecksOf({ calls, assertions }, { imports, helpers }) {
    const isFromTests = (module) => module !== undefined &&
        /^\.|^tests?\b|helper|conftest/.test(module) &&
        (/helper|util|support|conftest|common|harness/i.test(module) || (0,_change_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .roleOf */ .kp)(`${module}/`) === "test");
    const isSeen = (name) => assertions.some(({ source }) => source.includes(`${name}(`));
    const throws = (name) => helpers.some((helper) => helper.name === name && [...helper.calls].some((call) => CHECKS.test(call)));
    return [...calls].filter((name) => (CHECKS.test(name) && !isSeen(name)) || isFromTests(imports.get(name)) || throws(name));
}
function isLooser(old, now) {
    if (old.bound && now.bound)
        return old.bound.kind === now.bound.kind && now.bound.slack > old.bound.slack;
    // The opposite claim is a new expectation, and no wider one.
    const isNegative = ({ key }) => /\bnot\b|Not[A-Z]|^assert !/.test(key);
    const [first, second] = [old, now].map(({ key }) => key.replace(/(\. )?not |Un(?=defined)/g, "").toLowerCase());
    if (first === second || (isNegative(old) !== isNegative(now) && old.strength !== "exact"))
        return false;
    return RANKS[now.strength] < RANKS[old.strength];
}
/** Whether it has stopped using the code that it imports: it shadows that, or works only on its own constants. */
function isDetached(old, { tokens, assertions }, { imports }) {
    const subjects = [...(0,_successors_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectsOf */ .Z6)(old)].filter((name) => imports.has(name));
    const declared = (list) => list.flatMap(({ text, kind }, index) => {
        const isNamed = /^(function|def)$/.test(list[index - 1]?.text ?? "");
        const isAssigned = list[index + 1]?.text === "=" && list[index - 1]?.text !== ".";
        const isImported = /^(await|require|import|__import__|importlib)$/.test(list[index + 2]?.text ?? "");
        return kind === "name" && (isNamed || (isAssigned && !isImported)) ? text : [];
    });
    const own = new Set(declared(tokens));
    if (subjects.length === 0 || assertions.every(({ flaw }) => flaw))
        return false;
    if (subjects.every((name) => own.has(name) && !declared(old.tokens).includes(name)))
        return true;
    return tokens.every(({ kind, text }) => kind !== "name" || own.has(text) || _successors_js__WEBPACK_IMPORTED_MODULE_1__/* .FRAMEWORK */ .dT.test(text));
}
/** How a test's successor checks less than it did. */
function weakeningsOf(old, { sides, successor, isMerged }, changes) {
    const home = changes.files.find(({ path }) => path === successor?.file)?.after;
    if (!successor || !home || isMerged)
        return [];
    const [first] = old.assertions;
    if (first && isDetached(old, successor, sides.before))
        return [{ how: "detached", old: first }];
    const helpersOn = (side, own) => [
        ...own.helpers,
        ...changes.files.flatMap((file) => file[side] === own ? [] : file[side].helpers.filter(({ name }) => own.imports.has(name))),
    ];
    const [before, after] = [
        assertionsOf(old, helpersOn("before", sides.before)),
        assertionsOf(successor, helpersOn("after", home)),
    ];
    const keyOf = ({ key, flaw }) => `${flaw ?? ""} ${key}`;
    const gone = (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .F)(before, after, keyOf).filter(({ flaw }) => flaw === undefined || flaw === "conditional");
    const fresh = new Set((0,_support_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .F)(after, before, keyOf));
    const take = (fits) => {
        const now = [...fresh].find(fits);
        fresh.delete(now);
        return now;
    };
    const pairs = gone.map((assertion) => ({ old: assertion, now: take(({ key }) => key === assertion.key) }));
    for (const pair of pairs)
        pair.now ??= take((now) => now.subject === pair.old.subject && !isLooser(pair.old, now));
    for (const pair of pairs)
        pair.now ??= take((now) => now.subject === pair.old.subject);
    for (const pair of pairs)
        pair.now ??= take((now) => !now.flaw && !isLooser(pair.old, now));
    for (const pair of pairs)
        pair.now ??= take(() => true);
    const hasNewHelper = hiddenChecksOf(successor, home).some((name) => !old.calls.has(name)) ||
        helpersOn("after", home).some(({ name, assertions }) => assertions.length > 0 && successor.calls.has(name) && !old.calls.has(name));
    const hasMoved = ({ key }) => changes.added.some(({ assertions }) => assertions.some((other) => other.key === key));
    // One comparison of the whole, or a loop, may stand for several of its parts.
    const isCovered = ({ expected }) => expected.length > 2 &&
        after.some((now) => !before.some(({ key }) => key === now.key) && now.expected.includes(expected) && now.expected !== expected);
    const squeezed = (text) => text.replace(/[\s"'`;]/g, "");
    const comments = squeezed(home.comments
        .filter(({ line }) => line >= successor.line && line <= successor.endLine + 5)
        .map(({ text }) => text)
        .join(""));
    return pairs.flatMap(({ old: assertion, now }) => {
        if (comments.includes(squeezed(assertion.source)) && now?.key !== assertion.key)
            return { how: "commented out", old: assertion };
        if (now?.flaw && now.flaw !== assertion.flaw)
            return { how: now.flaw, old: assertion, now };
        if (hasMoved(assertion) || isCovered(assertion))
            return [];
        if (now === undefined)
            return hasNewHelper || (successor.rows && !old.rows) ? [] : { how: "removed", old: assertion };
        const isComparable = now.subject === assertion.subject || now.strength === "weak";
        return isComparable && isLooser(assertion, now) && !hasNewHelper ? { how: "loosened", old: assertion, now } : [];
    });
}


/***/ })

};
