// Writes a gigabyte of logs in each of four shapes, audits it, and prints the time and the peak memory. Linux only.
// Usage: npm run build && node test/bench/logs.mjs [MEGABYTES] [SHAPE...]
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const [megabytes = "1000", ...chosen] = process.argv.slice(2);
const prose = ["You are Wren, the scheduling assistant of a small clinic.", "Never give a diagnosis."].join(
  "\n",
);
const system = {
  role: "system",
  content: `${prose}\n${"Check the calendar before you offer a time.\n".repeat(88)}`,
};
const asked = (n) =>
  `Could you move appointment ${n} to next week? ${"The mornings are hard for me. ".repeat(10)}`;
const replied = (n) =>
  `Appointment ${n} is now on Tuesday. ${"We will send you a reminder the day before. ".repeat(8)}`;
const pair = (messages, content) =>
  JSON.stringify({
    request: { model: "m", messages: [system, ...messages] },
    response: { choices: [{ message: { role: "assistant", content } }] },
  });
const single = (n) => pair([{ role: "user", content: asked(n) }], replied(n));

/** Each gives the nth piece of its file. */
const history = [];
const shapes = {
  history(n) {
    if (n % 100 === 0) history.length = 0;
    history.push({ role: "user", content: asked(n) });
    const line = pair(history, replied(n));
    history.push({ role: "assistant", content: replied(n) });
    return `${line}\n`;
  },
  distinct: (n) => `${single(n)}\n`,
  "one-line": (n) => `${n === 0 ? "[" : ""}${single(n)},`,
  "one-text": (n) => (n === 0 ? '{"messages":[{"role":"user","content":"' : asked(n).repeat(100)),
};
const endings = {
  "one-line": `${single(-1)}]\n`,
  "one-text": '"},{"role":"assistant","content":"It is moved."}]}\n',
};

for (const shape of chosen.length > 0 ? chosen : Object.keys(shapes)) {
  const folder = mkdtempSync(join(tmpdir(), "selfsame-bench-"));
  try {
    const file = openSync(join(folder, "logs.jsonl"), "w");
    for (let [n, bytes] = [0, 0]; bytes < megabytes * 1e6; n++) bytes += writeSync(file, shapes[shape](n));
    writeSync(
      file,
      `${endings[shape] ?? ""}${pair([{ role: "user", content: "Who are you?" }], "I am ChatGPT.")}\n`,
    );
    closeSync(file);
    writeFileSync(
      join(folder, "wren.json"),
      JSON.stringify({ designation: "Wren", prose, habits: [{ language: "en" }] }),
    );
    const audit = ["audit", "logs.jsonl", "--contract", "wren.json", "--fail-under", "1", "--json"];
    const began = performance.now();
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ["--require", resolve("test/bench/peak.cjs"), resolve("dist/cli.js"), ...audit],
      {
        cwd: folder,
        env: { ...process.env, SELFSAME_HOME: "store", PEAK_FILE: "peak" },
        encoding: "utf8",
        maxBuffer: 2 ** 28,
      },
    );
    if (status !== 1)
      throw new Error(`The breach in the last line did not fail the gate: exit ${status}. ${stderr}`);
    const seconds = Math.round((performance.now() - began) / 1000);
    const peak = Math.round((Number(readFileSync(join(folder, "peak"), "utf8")) * 1024) / 1e6);
    console.log(
      `${shape}: ${seconds} s, ${peak} MB\n  ${JSON.parse(stdout).summary.slice(0, 2).join("\n  ")}`,
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
