export { RunproofError, check, extractCodeBlocks } from "./core/index.js";
