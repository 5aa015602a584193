#!/usr/bin/env node
require("./core/index.js").loadCli().then(({ main }) => main());
