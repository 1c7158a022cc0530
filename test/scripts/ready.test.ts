import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../helpers/cli.js";

const lock = (more = {}) =>
  JSON.stringify({
    packages: {
      "": {},
      "node_modules/better-sqlite3": { version: "1.0.0" },
      "node_modules/tool": { version: "1.0.0", dev: true },
      "node_modules/for-another-system": { version: "1.0.0", optional: true },
      ...more,
    },
  });

/** Installs and rebuilds as npm would, down to leaving out the tools under NODE_ENV=production. */
const npm = `const fs = require("fs");
const [command, ...flags] = process.argv.slice(2);
fs.appendFileSync("steps", command + "\\n");
fs.writeFileSync("nodedir", process.env.npm_config_nodedir ?? "");
console.log("npm's own output");
if (process.env.FAIL === command) process.exit(1);
if (command === "ci") {
  const omit = process.env.NODE_ENV === "production" && !flags.includes("--include=dev");
  const kept = Object.entries(require("./package-lock.json").packages)
    .filter(([path, { optional, dev }]) => path && !optional && !(dev && omit));
  fs.rmSync("node_modules", { recursive: true, force: true });
  for (const [path] of kept) {
    fs.mkdirSync(path, { recursive: true });
    fs.writeFileSync(path + "/package.json", "{}");
  }
  fs.writeFileSync("node_modules/.package-lock.json", JSON.stringify({ packages: Object.fromEntries(kept) }));
}
if (!process.env.npm_config_ignore_scripts)
  fs.writeFileSync("node_modules/better-sqlite3/index.js", "module.exports = class {}");`;

const build = `import fs from "node:fs";
import { recordBuild, sources } from "./fingerprint.mjs";
const builtFrom = sources();
fs.appendFileSync("steps", "build\\n");
console.log("the build's own output");
if (process.env.FAIL === "build") process.exit(1);
fs.cpSync("src", "dist", { recursive: true });
recordBuild(builtFrom);`;

/** A clone with the real `start` script, and stand-ins for npm, the build and the CLI. */
function clone() {
  const cwd = folderWith({
    "package.json": "{}",
    "package-lock.json": lock(),
    "npm-cli.js": npm,
    "src/cli.js": "console.log(process.argv.slice(2).join()); process.exitCode = 3;",
  });
  const path = (file) => join(cwd, file);
  cpSync("scripts", path("scripts"), { recursive: true });
  const write = (file, text) => writeFileSync(path(file), text);
  const remove = (file) => rmSync(path(file), { recursive: true, force: true });
  write("scripts/build.mjs", build);
  const [, ...script] = JSON.parse(readFileSync("package.json", "utf8")).scripts.start.split(" ");
  function start(env = {}, ...args) {
    remove("steps");
    const { status, stdout, stderr } = spawnSync(process.execPath, [...script, ...args], {
      cwd,
      encoding: "utf8",
      env: { npm_execpath: path("npm-cli.js"), ...env },
    });
    const steps = existsSync(path("steps")) ? readFileSync(path("steps"), "utf8").trim().split("\n") : [];
    return { status, stdout, stderr, steps };
  }
  return { start, write, remove, path };
}

it.each([{}, { NODE_ENV: "production" }])(
  "installs and builds once, with %o, and leaves stdout to the demo",
  (env) => {
    const { start } = clone();
    const demo = { status: 3, stdout: "run,demo,--out,a b\n" };
    expect(start(env, "--out", "a b")).toMatchObject({ ...demo, steps: ["ci", "build"] });
    expect(start(env, "--out", "a b")).toEqual({ ...demo, stderr: "", steps: [] });
  },
);

const relock = (more) => (at) => at.write("package-lock.json", lock(more));

it.each([
  ["a new version is locked", relock({ "node_modules/tool": { version: "2.0.0" } }), ["ci", "build"]],
  ["a new package is locked", relock({ "node_modules/new": { version: "1.0.0" } }), ["ci", "build"]],
  ["a package is deleted", (at) => at.remove("node_modules/tool"), ["ci", "build"]],
  ["an install was cut short", (at) => at.remove("node_modules/.package-lock.json"), ["ci", "build"]],
  ["SQLite does not load", (at) => at.write("node_modules/better-sqlite3/index.js", "throw 1"), ["rebuild"]],
  ["a source is added", (at) => at.write("src/new.js", ""), ["build"]],
  ["a built file is changed", (at) => at.write("dist/cli.js", ""), ["build"]],
  ["dist is deleted", (at) => at.remove("dist"), ["build"]],
  ["only a document is changed", (at) => at.write("README.md", ""), []],
])("does what is needed and no more when %s", (_when, change, steps) => {
  const at = clone();
  at.start();
  change(at);
  expect(at.start()).toMatchObject({ stdout: "run,demo\n", steps });
});

it("runs a source as it was last edited", () => {
  const { start, write } = clone();
  start();
  write("src/cli.js", 'console.log("edited")');
  expect(start()).toMatchObject({ status: 0, stdout: "edited\n", steps: ["build"] });
});

it.each([
  [{ FAIL: "ci" }, ["ci"], "`npm ci --include=dev --include=optional` failed."],
  [{ FAIL: "build" }, ["ci", "build"], "The build failed."],
  [
    { npm_config_ignore_scripts: "true" },
    ["ci", "rebuild"],
    "npm rebuild better-sqlite3 --ignore-scripts=false",
  ],
])("stops and says why, with %o, and recovers afterwards", (env, steps, said) => {
  const { start } = clone();
  expect(start(env)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(said), steps });
  expect(start().stdout).toBe("run,demo\n");
});

it("compiles against the headers that npm is set to, when they are this Node's", () => {
  const { start, write, path } = clone();
  mkdirSync(path("headers/include/node"), { recursive: true });
  write("headers/include/node/node_version.h", `#define NODE_MODULE_VERSION ${process.versions.modules}\n`);
  start({ npm_config_nodedir: path("headers") });
  expect(readFileSync(path("nodedir"), "utf8")).toBe(path("headers"));
});
