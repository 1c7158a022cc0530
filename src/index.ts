export { compare } from "./library/compare.js";
export { replay, report, run } from "./library/runs.js";
export { serveTarget } from "./library/serve-target.js";
