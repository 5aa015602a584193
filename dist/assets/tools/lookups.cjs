"use strict";
const transpile = require("./transpile.cjs");
/** The folders from which a block may import. */
const folders = JSON.parse(process.env.RUNPROOF_IMPORTS ?? "[]");
module.exports = function lookupsFor(specifier, importer) {
    if (importer.includes("/node_modules/"))
        return [];
    const others = /^[./]/.test(specifier) ? transpile.candidatesFor(specifier) : [];
    const places = /\/block-\d+\.[cm]js$/.test(importer) ? folders : [];
    return [
        ...others.map((other) => ({ specifier: other })),
        ...places.flatMap((folder) => [specifier, ...others].map((other) => ({ specifier: other, from: `${folder}/_.js` }))),
    ];
};
