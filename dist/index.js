export { PistonClient, RunproofError, check, extractCodeBlocks, runGates, testRunnerGate, typescriptGate } from "./core/index.js";
