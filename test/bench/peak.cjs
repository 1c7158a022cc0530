// Preloaded into the evaluator alone: its agents get neither its flags nor its environment.
const { readFileSync, writeFileSync } = require("node:fs");

process.on("exit", () => {
  // getrusage would count the pages of the process that forked this one.
  const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"));
  writeFileSync(process.env.PEAK_FILE, kilobytes);
});
