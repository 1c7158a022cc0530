import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const common = { bundle: true, platform: "node", target: "node20", logLevel: "warning" };

rmSync("dist", { recursive: true, force: true });
await Promise.all([
  // Split, so that a command loads only what it uses.
  build({
    ...common,
    entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts", schemas: "src/library/schemas.ts" },
    outdir: "dist",
    format: "esm",
    splitting: true,
    packages: "external",
  }),
  // One file, because it is all that the sandbox holds. The launcher passes SQLite's addon by path.
  build({
    ...common,
    entryPoints: ["src/agent/main.ts"],
    outfile: "dist/agent.cjs",
    format: "cjs",
    minify: true,
    external: ["bindings"],
  }),
]);
chmodSync("dist/cli.js", 0o755);
copyFileSync("src/library/api.ts", "dist/index.d.ts");

// Made from the zod types at every build, so that they cannot fall behind.
const { schemaFiles } = await import("../dist/schemas.js");
rmSync("dist/schemas.js");
mkdirSync("schemas", { recursive: true });
for (const [name, schema] of Object.entries(schemaFiles))
  writeFileSync(`schemas/${name}`, `${JSON.stringify(schema, null, 2)}\n`);
