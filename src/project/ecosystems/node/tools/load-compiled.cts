// Loads what the project would give to a bundler, from the CommonJS that Runproof has compiled it to.
import Module = require("node:module");
import path = require("node:path");
import url = require("node:url");

type Modules = Partial<Record<string, { code: string; files: Partial<Record<string, string>> }>>;

interface Loading extends Module {
  _compile(source: string, file: string, format: string): void;
}

/** A style sheet, an image or a component: it has every member, as a CSS module does. */
const ASSET: object = new Proxy(() => "", { get: (_target, key) => (key === "__esModule" ? false : () => "") });
const IS_ASSET =
  /\.(?!([cm]?js|json|node)$)(css|s[ac]ss|less|svg|png|jpe?g|gif|webp|woff2?|vue|svelte|html|mdx?)$|\?\w+$/;

export = function compiledLoader(top: string, modules: Modules): (file: string) => unknown {
  const loaded = new Map<string, Module>();
  return function load(file: string): unknown {
    const [filename, compiled] = [path.join(top, file), modules[file]];
    const native = Module.createRequire(filename);
    if (compiled === undefined) return /\.([cm]?js|json|node)$/.test(file) ? native(filename) : ASSET;
    const known = loaded.get(file);
    if (known) return known.exports;

    const module = Object.assign(new Module(filename), { filename }) as Loading;
    loaded.set(file, module);
    const env = { MODE: "development", DEV: true, PROD: false, BASE_URL: "/", ...process.env };
    const importMeta = { url: url.pathToFileURL(filename).href, filename, dirname: path.dirname(filename), env };
    Object.assign(module, {
      importMeta: { ...importMeta, glob: () => ({}) },
      paths: native.resolve.paths("any") ?? [],
      require(specifier: string): unknown {
        const own = compiled.files[specifier];
        if (IS_ASSET.test(specifier) || specifier === "server-only") return ASSET;
        return own === undefined ? native(specifier) : load(own);
      },
    });
    // On the first line, so that no line moves. As a block, so that the file can declare its own `__dirname`.
    const [code = "", map = ""] = compiled.code.split(/(?=\/\/# sourceMappingURL=data:.*$)/);
    module._compile(`"use strict";const __importMeta = module.importMeta;{${code}\n}\n${map}`, filename, "commonjs");
    return module.exports;
  };
};
