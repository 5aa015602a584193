"use strict";
const fs = require("node:fs");
const path = require("node:path");
module.exports = function installedCopies() {
    const names = process.env.RUNPROOF_OWN?.split(" ").filter(Boolean) ?? [];
    return names.filter((name) => {
        for (let folder = process.cwd(); folder !== path.dirname(folder); folder = path.dirname(folder)) {
            const installed = path.join(folder, "node_modules", name);
            if (fs.existsSync(installed))
                return fs.realpathSync(installed).includes("/node_modules/");
        }
        return false;
    });
};
