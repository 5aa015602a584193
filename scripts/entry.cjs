// The bundler's one entry, so that the library, the CLI and the Action share a single copy of the core, and each loads
// only its own part of it.
/* global __webpack_require__ */
exports.loadCli = () => import("../build/cli.js");
exports.loadAction = () => import("../build/action.js");
exports.loadLibrary = () => {
  // A CommonJS bundle loads the chunks at once, and only its promise comes later.
  void import("../build/index.js");
  return __webpack_require__(require.resolveWeak("../build/index.js"));
};
