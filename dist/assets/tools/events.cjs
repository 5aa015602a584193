"use strict";
// Writes a run's events. See project/results/protocol.ts.
const fs = require("node:fs");
const util = require("node:util");
const MAX_TEXT_LENGTH = 8000;
// Tests replace these.
const { openSync, writeSync } = fs;
const { stringify } = JSON;
const { now } = Date;
function writerTo(path) {
    const descriptor = path === undefined ? undefined : openSync(path, "a");
    const shortened = (_key, value) => typeof value === "string" && value.length > MAX_TEXT_LENGTH
        ? `${value.slice(0, MAX_TEXT_LENGTH / 2)}\n…\n${value.slice(-MAX_TEXT_LENGTH / 2)}`
        : value;
    return (event) => {
        if (descriptor !== undefined)
            writeSync(descriptor, `${stringify(event, shortened)}\n`);
    };
}
module.exports = {
    writerTo,
    now,
    /** For the run's own file, which the preload names in RUNPROOF_EVENTS. Child processes do not learn it. */
    claim() {
        const path = process.env.RUNPROOF_EVENTS;
        delete process.env.RUNPROOF_EVENTS;
        return writerTo(path);
    },
    describe(error) {
        const { name, message, stack } = Object(error);
        // An object that came from another process may have no `toString`.
        if (typeof message !== "string")
            return { message: typeof error === "string" ? error : util.inspect(error) };
        return {
            message: typeof name === "string" && !message.startsWith(name) ? `${name}: ${message}` : message,
            stack: typeof stack === "string" ? stack : undefined,
        };
    },
};
