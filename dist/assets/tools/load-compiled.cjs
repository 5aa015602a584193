"use strict";
// Loads what the project would give to a bundler, from the CommonJS that Runproof has compiled it to.
const Module = require("node:module");
const path = require("node:path");
const url = require("node:url");
/** A style sheet, an image or a component: it has every member, as a CSS module does. */
const ASSET = new Proxy(() => "", { get: (_target, key) => (key === "__esModule" ? false : () => "") });
const IS_ASSET = /\.(?!([cm]?js|json|node)$)(css|s[ac]ss|less|svg|png|jpe?g|gif|webp|woff2?|vue|svelte|html|mdx?)$|\?\w+$/;
module.exports = function compiledLoader(top, modules) {
    const loaded = new Map();
    return function load(file) {
        const [filename, compiled] = [path.join(top, file), modules[file]];
        const native = Module.createRequire(filename);
        if (compiled === undefined)
            return /\.([cm]?js|json|node)$/.test(file) ? native(filename) : ASSET;
        const known = loaded.get(file);
        if (known)
            return known.exports;
        const module = Object.assign(new Module(filename), { filename });
        loaded.set(file, module);
        const env = { MODE: "development", DEV: true, PROD: false, BASE_URL: "/", ...process.env };
        const importMeta = { url: url.pathToFileURL(filename).href, filename, dirname: path.dirname(filename), env };
        Object.assign(module, {
            importMeta: { ...importMeta, glob: () => ({}) },
            paths: native.resolve.paths("any") ?? [],
            require(specifier) {
                const own = compiled.files[specifier];
                if (IS_ASSET.test(specifier) || specifier === "server-only")
                    return ASSET;
                return own === undefined ? native(specifier) : load(own);
            },
        });
        // On the first line, so that no line moves. As a block, so that the file can declare its own `__dirname`.
        const [code = "", map = ""] = compiled.code.split(/(?=\/\/# sourceMappingURL=data:.*$)/);
        module._compile(`"use strict";const __importMeta = module.importMeta;{${code}\n}\n${map}`, filename, "commonjs");
        return module.exports;
    };
};
