import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import * as vm from "node:vm";
import { buildSync } from "esbuild";
import { expect, it } from "vitest";
import { withCodeCache } from "../../scripts/code-cache.mjs";

const { dependencies, optionalDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const installed = Object.keys({ ...dependencies, ...optionalDependencies });
const notices = readFileSync("dist/THIRD-PARTY-NOTICES.txt", "utf8");

it("installs exactly the packages that dist loads", () => {
  const entryPoints = readdirSync("dist").flatMap((name) => (name.endsWith(".js") ? `dist/${name}` : []));
  const { metafile } = buildSync({
    entryPoints,
    outdir: "unused",
    format: "esm",
    write: false,
    metafile: true,
  });
  const imported = Object.values(metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  // Bundled CommonJS goes through a helper, which esbuild does not take for an import.
  const required = entryPoints.flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/__require\(\s*"([^"]+)"/g)].map(([, path]) => path),
  );
  const loaded = [...imported, ...required]
    .filter((path) => !path.startsWith(".") && !isBuiltin(path))
    .map((path) => /^(@[^/]+\/)?[^/]+/.exec(path)?.[0]);
  // Optional peers of linkedom and of the proxy agents, for features that Selfsame does not use.
  expect(new Set(loaded)).toEqual(new Set([...installed, "canvas", "kerberos"]));
  expect(readFileSync("dist/index.d.ts", "utf8")).not.toMatch(/^import |\bfrom "|\bimport\(|<reference/m);
});

it("bundles no installed package, except SQLite's wrapper in the one file that a sandbox holds", () => {
  const bundled = [...notices.matchAll(/^(\S+) \d\S* \(.+\)$/gm)].map(([, name]) => name);
  expect(bundled.filter((name) => installed.includes(name))).toEqual(["better-sqlite3"]);
});

it("ships the licence of each bundled library", () => {
  for (const name of ["zod", "yaml", "openai", "@anthropic-ai/sdk", "better-sqlite3", "pino", "@a2a-js/sdk"])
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
