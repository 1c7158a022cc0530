import { readFileSync } from "node:fs";
import * as vm from "node:vm";
import { expect, it } from "vitest";
import { withCodeCache } from "../../scripts/code-cache.mjs";

it("ships the licence of each bundled library", () => {
  const notices = readFileSync("dist/THIRD-PARTY-NOTICES.txt", "utf8");
  for (const name of ["zod", "yaml", "openai", "@anthropic-ai/sdk", "better-sqlite3"])
    expect(notices).toContain(readFileSync(`node_modules/${name}/LICENSE`, "utf8").trim());
});

it.each([
  ["the Node that built it", process, false],
  ["another Node", { ...process, version: "v0.0.0" }, undefined],
])("runs a bundle with bytecode under %s", (_which, process, rejected) => {
  const scripts = [];
  class Script extends vm.Script {
    constructor(...given) {
      super(...given);
      scripts.push(this);
    }
  }
  const module = {};
  const run = vm.compileFunction(withCodeCache("module.exports = () => 'é';"), [
    "require",
    "module",
    "process",
    "__filename",
  ]);
  run(() => ({ Script }), module, process, "bundle.cjs");
  expect(module.exports()).toBe("é");
  expect(scripts.map((script) => script.cachedDataRejected)).toEqual([rejected]);
});
