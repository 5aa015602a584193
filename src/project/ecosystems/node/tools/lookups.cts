import transpile = require("./transpile.cjs");

interface Lookup {
  specifier: string;
  /** A file to resolve it from, in place of the importer. */
  from?: string;
}

/** The folders from which a block may import. */
const folders = JSON.parse(process.env.RUNPROOF_IMPORTS ?? "[]") as string[];

/** The other ways to find what Node did not. */
export = function lookupsFor(specifier: string, importer: string): Lookup[] {
  if (importer.includes("/node_modules/")) return [];
  const others = /^[./]/.test(specifier) ? transpile.candidatesFor(specifier) : [];
  const places = /\/block-\d+\.[cm]js$/.test(importer) ? folders : [];
  return [
    ...others.map((other) => ({ specifier: other })),
    ...places.flatMap((folder) =>
      [specifier, ...others].map((other) => ({ specifier: other, from: `${folder}/_.js` })),
    ),
  ];
};
