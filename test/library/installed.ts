import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";

/** Lays out what the package's `files` hold as npm would install it, beside this checkout's dependencies. */
export function installedIn(folder) {
  const modules = join(folder, "node_modules");
  mkdirSync(join(modules, ".bin"), { recursive: true });
  for (const name of readdirSync("node_modules").filter((one) => !one.startsWith(".") && one !== "@types"))
    symlinkSync(resolve("node_modules", name), join(modules, name));
  for (const name of ["package.json", ...JSON.parse(readFileSync("package.json", "utf8")).files])
    cpSync(name, join(modules, "selfsame", name), { recursive: true });
  symlinkSync("../selfsame/dist/cli.js", join(modules, ".bin/selfsame"));
  symlinkSync("../vitest/vitest.mjs", join(modules, ".bin/vitest"));
  return join(modules, ".bin");
}
