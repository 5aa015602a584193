"use strict";
// Arguments as data, and results as text. See languages/inputs/value.ts.
const util = require("node:util");
const [MAX_DEPTH, MAX_ITEMS, MAX_LENGTH] = [5, 50, 2000];
const { stringify } = JSON;
/** Jest gives tests an `Object` of their own. */
function isPlainObject(value) {
    if (typeof value !== "object" || value === null || util.types.isProxy(value))
        return false;
    const prototype = Object.getPrototypeOf(value);
    const isData = Object.values(Object.getOwnPropertyDescriptors(value)).every((member) => "value" in member);
    return isData && (prototype === null || Object.getPrototypeOf(prototype) === null);
}
/** Adds to `others` the parts that are no plain data. */
function encode(value, others, depth = 0) {
    if (value === null || typeof value === "boolean")
        return value;
    if (typeof value === "number" && Number.isFinite(value))
        return value;
    if (typeof value === "string" && value.length <= MAX_LENGTH)
        return value;
    const inner = (part) => encode(part, others, depth + 1);
    if (depth < MAX_DEPTH && Array.isArray(value) && value.length <= MAX_ITEMS)
        return { kind: "list", items: Array.from(value, inner) };
    if (depth < MAX_DEPTH && isPlainObject(value) && Object.keys(value).length <= MAX_ITEMS)
        return { kind: "object", members: Object.entries(value).map(([key, member]) => [key, inner(member)]) };
    return { kind: "other", index: others.push(value) - 1 };
}
function decode(data, others, scope) {
    if (typeof data !== "object" || data === null)
        return data;
    if ("value" in data)
        return data.value;
    if ("items" in data)
        return scope.Array.from(data.items, (item) => decode(item, others, scope));
    if (data.kind === "other")
        return others[data.index];
    return scope.Object.fromEntries(data.members.map(([key, member]) => [key, decode(member, others, scope)]));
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
function attempt(render) {
    try {
        return render();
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
function textOf(value) {
    const literal = attempt(() => literalOf(value));
    if (literal !== undefined)
        return { text: literal, isLiteral: true };
    const lost = [];
    const json = attempt(() => stringify(value, (_, part) => (isLostInJson(part) && lost.push(part), part)));
    return { text: json ?? `<${typeof value}>`, isLiteral: false, isOpaque: json === undefined || lost.length > 0 };
}
module.exports = { encode, decode, textOf };
