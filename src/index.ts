export { replay, report, run } from "./library/runs.js";
export { serveTarget } from "./library/serve-target.js";
