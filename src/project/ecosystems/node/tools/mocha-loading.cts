// Mocha gives up at the first file that does not load. In a run of selected files, each then has a fault of its own.
import fs = require("node:fs");
import selection = require("./selection.cjs");

interface Mocha {
  files: string[];
  suite: { suites: unknown[] };
  loadFiles(done?: () => void): void;
  /** From version 7. */
  loadFilesAsync?(...options: unknown[]): Promise<void>;
}

const DECLARES_TESTS = /\b(describe|it|suite|test)(\.\w+)?\s*\(/;

export = function loadFilesApart(onFault: (file: string, error: unknown) => void): void {
  const main = Object.values(require.cache).find((module) => /\/mocha\/lib\/mocha\.c?js$/.test(module?.filename ?? ""));
  const prototype = (main?.exports as { prototype?: Mocha } | undefined)?.prototype;
  if (!prototype || !selection.files) return;

  /** Other tests may need a helper that failed, and an error inside a `describe` leaves that suite open. */
  function* eachFile(mocha: Mocha): Generator<(error: unknown) => void> {
    const { files, suite } = mocha;
    for (const file of files) {
      const count = suite.suites.length;
      mocha.files = [file];
      yield (error) => {
        const isApart = selection.includes(file) && DECLARES_TESTS.test(fs.readFileSync(file, "utf8"));
        if (!isApart || suite.suites.length !== count) throw error;
        onFault(file, error);
      };
    }
    mocha.files = files;
  }

  // eslint-disable-next-line @typescript-eslint/unbound-method -- each is called on its instance
  const { loadFiles, loadFilesAsync } = prototype;
  prototype.loadFiles = function (done) {
    for (const survive of eachFile(this))
      try {
        loadFiles.call(this);
      } catch (error) {
        survive(error);
      }
    done?.();
  };
  if (loadFilesAsync)
    prototype.loadFilesAsync = async function (...options) {
      for (const survive of eachFile(this)) await loadFilesAsync.apply(this, options).catch(survive);
    };
};
