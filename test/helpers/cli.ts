import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const cli = resolve("dist/cli.js");

/** An empty folder, with these files in it, that is removed after the test. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "selfsame-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Starts the built CLI with only PATH and `env`, so that no real key or URL can reach it. */
export function start(args, { cwd, env = {} }) {
  const child = spawn(process.execPath, [cli, ...args], {
    cwd,
    env: { PATH: process.env.PATH, SELFSAME_MAX_OUTAGE: "0s", ...env },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (chunk) => {
      output[name] += chunk;
    });
  }
  const ended = new Promise((done) => child.on("close", (code) => done({ code, ...output })));
  return { child, output, ended };
}

/** A user at a terminal in a new folder. */
export function user(files = {}, env = {}) {
  const cwd = folderWith(files);
  const selfsame = (...args) => start(args, { cwd, env }).ended;
  const stdoutOf = async (...args) => {
    const { stdout, stderr } = await selfsame(...args);
    if (stdout === "") throw new Error(`selfsame ${args.join(" ")} printed nothing: ${stderr}`);
    return stdout;
  };
  return {
    cwd,
    selfsame,
    start: (...args) => start(args, { cwd, env }),
    json: async (...args) => JSON.parse(await stdoutOf(...args, "--json")),
    rows: async (run = "latest") =>
      (await stdoutOf("export", run))
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}
