/** Packages that put a project's imports together with its code. */
export const BUNDLER =
  /^(vite|webpack|rollup|rolldown|esbuild|parcel|next|nuxt|astro|gatsby|expo|tsup|tsdown|unbuild|microbundle|bunchee|browserify|wrangler|electron|react-(scripts|native)|@vercel\/ncc|@[\w-]+\/(webpack|vite)|@(angular|vue|rsbuild|rspack|docusaurus)\/(cli|cli-service|core))$/;

/** Packages that stand between a project's code and Node, and resolve imports more freely than Node does. */
export const COMPILER = /^(tsx|ts-node|esm|@types\/bun|bun-types|@babel\/(cli|node|register))$/;
