import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { withCodeCache } from "./code-cache.mjs";
import { recordBuild, sources } from "./fingerprint.mjs";
import { notices } from "./notices.mjs";

// `dependencies` are installed, since they load addons or files of their own. Every other library is bundled, which
// makes the install smaller and a command quicker to start.
const { dependencies, optionalDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const external = Object.keys({ ...dependencies, ...optionalDependencies });

/** A library that imports all of zod would otherwise bring its translations into every command. */
const englishOnly = {
  name: "english-only",
  setup: ({ onLoad }) =>
    onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    })),
};

const common = {
  bundle: true,
  platform: "node",
  target: "node20",
  logLevel: "warning",
  metafile: true,
  plugins: [englishOnly],
  // Names stay, for stack traces and for errors that are told apart by their class.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
};

const builtFrom = sources();
rmSync("dist", { recursive: true, force: true });
const builds = await Promise.all([
  // Split, so that a command loads only what it uses.
  build({
    ...common,
    entryPoints: {
      cli: "src/cli/main.ts",
      index: "src/index.ts",
      schemas: "src/library/schemas.ts",
      thread: "src/service/thread/main.ts",
    },
    outdir: "dist",
    format: "esm",
    splitting: true,
    external,
    // For bundled CommonJS, which requires Node's own modules.
    banner: {
      js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);',
    },
  }),
  // Apart, because grading cannot wait for an import, and few runs need it.
  build({
    ...common,
    entryPoints: ["src/checks/watch/detector.ts"],
    outfile: "dist/languages.cjs",
    format: "cjs",
    charset: "utf8",
  }),
  // One file, because it is all that the sandbox holds. The launcher passes SQLite's addon by path.
  build({
    ...common,
    entryPoints: ["src/agent/main.ts"],
    outfile: "dist/agent.cjs",
    format: "cjs",
    minify: true,
    // It has no network, so it needs no proxy.
    external: ["bindings", "http-proxy-agent", "https-proxy-agent"],
    // CommonJS has no import.meta, and createRequire takes a path as well.
    define: { "import.meta.url": "__filename" },
  }),
]);
writeFileSync("dist/agent.cjs", withCodeCache(readFileSync("dist/agent.cjs", "utf8")));
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices(builds));
chmodSync("dist/cli.js", 0o755);
copyFileSync("src/library/api.ts", "dist/index.d.ts");

// Made from the zod types at every build, so that they cannot fall behind.
const { schemaFiles } = await import("../dist/schemas.js");
rmSync("dist/schemas.js");
mkdirSync("schemas", { recursive: true });
for (const [name, schema] of Object.entries(schemaFiles))
  writeFileSync(`schemas/${name}`, `${JSON.stringify(schema, null, 2)}\n`);
recordBuild(builtFrom);
