#!/usr/bin/env node
import { loadCli } from "./core/index.js";

await (await loadCli()).main();
