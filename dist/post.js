import { loadAction } from "./core/index.js";

await (await loadAction()).post();
