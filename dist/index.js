export { PistonClient, RunproofError, TestRunner, check, extractCodeBlocks, runGates, testRunnerGate, typescriptGate } from "./core/index.js";
