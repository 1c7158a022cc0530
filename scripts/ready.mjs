// node scripts/ready.mjs PROGRAM [ARGUMENT...]: installs and builds if it must, then runs PROGRAM.
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isBuilt } from "./fingerprint.mjs";
import { installIfNeeded } from "./install.mjs";

try {
  installIfNeeded();
  if (!isBuilt()) {
    console.error("Building Selfsame.");
    const { status } = spawnSync(process.execPath, ["scripts/build.mjs"], { stdio: ["ignore", 2, 2] });
    if (status !== 0) throw new Error("The build failed.");
  }
} catch (error) {
  console.error(error.message);
  process.exit(2);
}

// In this process, so that signals and the exit code are the program's own.
process.argv.splice(1, 2, resolve(process.argv[2]));
await import(pathToFileURL(process.argv[1]).href);
