import fs = require("node:fs");
import path = require("node:path");

/** Those of the repository's own packages whose name leads to a copy in node_modules, and not to its files. */
export = function installedCopies(): string[] {
  const names = process.env.RUNPROOF_OWN?.split(" ").filter(Boolean) ?? [];
  return names.filter((name) => {
    for (let folder = process.cwd(); folder !== path.dirname(folder); folder = path.dirname(folder)) {
      const installed = path.join(folder, "node_modules", name);
      if (fs.existsSync(installed)) return fs.realpathSync(installed).includes("/node_modules/");
    }
    return false;
  });
};
