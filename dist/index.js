export { PistonClient, RunproofError, check, extractCodeBlocks } from "./core/index.js";
