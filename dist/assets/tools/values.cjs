"use strict";
// Arguments as data, and results as text. See languages/inputs/value.ts.
const util = require("node:util");
const [MAX_DEPTH, MAX_ITEMS, MAX_LENGTH] = [5, 50, 2000];
const MAX_SOURCE_LENGTH = 100;
/** Writing out more would take so long that the code would seem not to end. */
const MAX_WRITTEN_ITEMS = 20_000;
const { stringify, parse } = JSON;
/** Of a sparse array. */
const HOLE = Symbol("hole");
const WHOLE_SECOND = /^[1-9].*\.000Z$/;
/** Of a map. Unlike a list, it keeps its length when it is varied. */
class Entry {
    pair;
    constructor(pair) {
        this.pair = pair;
    }
}
/** Jest gives tests an `Object` of their own. */
function isPlainObject(value) {
    if (typeof value !== "object" || value === null || util.types.isProxy(value))
        return false;
    const prototype = Object.getPrototypeOf(value);
    const isData = Object.values(Object.getOwnPropertyDescriptors(value)).every((member) => "value" in member);
    return isData && (prototype === null || Object.getPrototypeOf(prototype) === null);
}
function sourceOf(value) {
    const source = value === HOLE ? "" : attempt(() => literalOf(value));
    return source !== undefined && source.length <= MAX_SOURCE_LENGTH ? source : undefined;
}
/** Its source and its items. A time with a fraction of a second was most likely read from the clock. */
function recipeOf(value) {
    if (typeof value !== "object" || value === null || util.types.isProxy(value))
        return undefined;
    const name = Object.getPrototypeOf(value)?.constructor?.name;
    if (value instanceof Entry)
        return ["[…]", value.pair];
    if (name === "Date" && util.types.isDate(value) && WHOLE_SECOND.test(value.toJSON())) {
        const [year = 0, month = 0, ...rest] = value.toJSON().split(/\D/, 6).map(Number);
        return ["new Date(Date.UTC(…))", [year, month - 1, ...rest]];
    }
    if (name === "Map" && util.types.isMap(value) && value.size <= MAX_ITEMS)
        return ["new Map([…])", [...value].map((pair) => new Entry(pair))];
    if (name === "Set" && util.types.isSet(value) && value.size <= MAX_ITEMS)
        return ["new Set(…)", [[...value]]];
    if (name === "URL" && value instanceof URL)
        return ["new URL(…)", [value.href]];
    return Buffer.isBuffer(value) && value.length <= MAX_LENGTH
        ? ['Buffer.from(…, "latin1")', [value.toString("latin1")]]
        : undefined;
}
/** Adds to `others` the parts that are no plain data. */
function encode(value, others, hasSources = false, depth = 0) {
    if (value === null || typeof value === "boolean")
        return value;
    if (value === undefined)
        return { kind: "undefined" };
    if (typeof value === "number" && Number.isFinite(value))
        return value;
    if (typeof value === "string" && value.length <= MAX_LENGTH)
        return value;
    if (typeof value === "bigint" && String(value).length <= MAX_SOURCE_LENGTH)
        return { kind: "big", value: String(value) };
    const inner = (part) => encode(part, others, hasSources, depth + 1);
    if (depth < MAX_DEPTH && Array.isArray(value) && value.length <= MAX_ITEMS)
        return { kind: "list", items: Array.from(value, (item, index) => inner(index in value ? item : HOLE)) };
    if (depth < MAX_DEPTH && isPlainObject(value) && Object.keys(value).length <= MAX_ITEMS)
        return { kind: "object", members: Object.entries(value).map(([key, member]) => [key, inner(member)]) };
    const [recipe, items = []] = (depth < MAX_DEPTH || value instanceof Entry ? attempt(() => recipeOf(value)) : undefined) ?? [];
    if (recipe !== undefined)
        return { kind: "made", source: recipe, items: items.map(inner) };
    const source = hasSources ? sourceOf(value) : undefined;
    return { kind: "other", index: others.push(value) - 1, source, isFunction: typeof value === "function" || undefined };
}
function decode(data, others, scope) {
    if (typeof data !== "object" || data === null)
        return data;
    if ("value" in data)
        return data.kind === "big" ? BigInt(data.value) : data.value;
    if (data.kind === "made") {
        const places = data.items.map((_, index) => `items[${index}]`).join();
        const make = new scope.Function("items", `return ${data.source.replace("…", places)}`);
        return make(data.items.map((item) => decode(item, others, scope)));
    }
    if ("items" in data) {
        const items = scope.Array.from(data.items, (item) => decode(item, others, scope));
        for (const [index, item] of items.entries())
            if (item === HOLE)
                Reflect.deleteProperty(items, index);
        return items;
    }
    if (data.kind === "other")
        return others[data.index];
    if (data.kind === "undefined")
        return undefined;
    return scope.Object.fromEntries(data.members.map(([key, member]) => [key, decode(member, others, scope)]));
}
function refuseVast(value) {
    if (Array.isArray(value) && value.length > MAX_WRITTEN_ITEMS)
        throw new RangeError("It is too long.");
}
/** Throws where it has none. */
function literalOf(value, depth = 0) {
    if (typeof value === "string")
        return stringify(value);
    if (typeof value === "bigint")
        return `${value}n`;
    if (typeof value === "number" || typeof value === "boolean" || util.types.isRegExp(value))
        return String(value);
    if (value === null || value === undefined)
        return value === null ? "null" : "undefined";
    if (util.types.isDate(value))
        return `new Date(${stringify(value.toJSON())})`;
    if (depth > 2 * MAX_DEPTH)
        throw new RangeError("It is too deep.");
    refuseVast(value);
    const inner = (part) => literalOf(part, depth + 1);
    if (Array.isArray(value))
        return `[${Array.from(value, inner).join(", ")}]`;
    if (util.types.isMap(value))
        return `new Map(${inner([...value])})`;
    if (util.types.isSet(value))
        return `new Set(${inner([...value])})`;
    if (!isPlainObject(value))
        throw new TypeError("It is no plain data.");
    const members = Object.keys(value)
        .sort()
        .map((key) => `${/^[a-z_$][\w$]*$/i.test(key) ? key : stringify(key)}: ${inner(value[key])}`);
    return members.length === 0 ? "{}" : `{ ${members.join(", ")} }`;
}
function attempt(work) {
    try {
        return work();
    }
    catch {
        return undefined;
    }
}
/** Whether JSON leaves out what it holds, as of a function, a map, an error or an object with only private fields. */
function isLostInJson(value) {
    if (typeof value !== "object" || value === null)
        return typeof value === "function";
    return (!Array.isArray(value) &&
        !isPlainObject(value) &&
        (util.types.isNativeError(value) || Object.keys(value).length === 0));
}
function callsOf(mock) {
    if (typeof mock !== "function")
        return undefined;
    const { mock: { calls } = {}, isSinonProxy, args } = mock;
    if (isSinonProxy)
        return [".args", args];
    if (!Array.isArray(calls))
        return undefined;
    return "_isMockFunction" in mock
        ? [".mock.calls", calls]
        : [".mock.calls.map((call) => call.arguments)", calls.map((call) => call.arguments)];
}
function literalIn(value) {
    const text = attempt(() => literalOf(value));
    return text === undefined ? undefined : { text, isLiteral: true };
}
function textOf(value) {
    const [through, calls] = attempt(() => callsOf(value)) ?? [];
    // Nothing tells two mocks apart that were never called.
    if (through)
        return { ...textOf(calls), through, ...(calls?.length === 0 && { isOpaque: true }) };
    const literal = literalIn(value);
    if (literal)
        return literal;
    const lost = [];
    const noting = (_, part) => {
        refuseVast(part);
        if (isLostInJson(part))
            lost.push(part);
        return part;
    };
    const json = attempt(() => stringify(value, noting));
    if (json === undefined)
        return { text: `<${typeof value}>`, isLiteral: false, isOpaque: true };
    // As a literal, it has its keys in order.
    return { text: literalIn(parse(json))?.text ?? json, isLiteral: false, isOpaque: lost.length > 0 };
}
module.exports = { encode, decode, literalIn, textOf };
