export { PistonClient, RunproofError, TestContext, TestRunner, check, evaluate, extractCodeBlocks, runGates, testRunnerGate, typescriptGate } from "./core/index.js";
