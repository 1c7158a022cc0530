// Installs the real frameworks apart from our own dependencies, and runs the tests beside this file in a network
// namespace that has only loopback. Arguments go to vitest.
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const here = dirname(fileURLToPath(import.meta.url));
const source = join(here, "frameworks");

function fail(message) {
  console.error(message);
  process.exit(1);
}

const confined = ["--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"];
if (spawnSync("bwrap", [...confined, "true"]).status !== 0)
  fail("The frameworks are run only without a network, which takes Linux and bubblewrap.");

const node = process.env.NODE_24 || process.execPath;
const [major, minor] = execFileSync(node, ["-p", "process.versions.node"], { encoding: "utf8" })
  .split(".")
  .map(Number);
if (!(major === 24 ? minor >= 16 : major >= 26))
  fail(
    "OpenClaw needs Node 24.16 or a later 24. Run this under one, or set NODE_24 to the path of its `node`.",
  );
const path = [dirname(node), process.env.PATH].join(delimiter);

const pins = createHash("sha256")
  .update(readFileSync(join(source, "package-lock.json")))
  .digest("hex");
const folder = process.env.INTEROP_FOLDER || join(tmpdir(), `selfsame-interop-${process.getuid()}`);
const stamp = join(folder, "installed");
cpSync(source, folder, { recursive: true });
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== pins) {
  console.log(`Installing the frameworks, about 1 GB, in ${folder}`);
  // What npm tells its scripts of this project would apply to that one too.
  const env = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
  );
  execFileSync("npm", ["ci"], {
    cwd: folder,
    stdio: "inherit",
    env: { ...Object.fromEntries(env), PATH: path },
  });
  writeFileSync(stamp, pins);
}

const vitest = ["node_modules/vitest/vitest.mjs", "run", "--config", join(here, "vitest.config.ts")];
const env = {
  ...process.env,
  INTEROP_FOLDER: folder,
  PATH: [join(folder, "node_modules", ".bin"), path].join(delimiter),
};
const { status } = spawnSync("bwrap", [...confined, process.execPath, ...vitest, ...process.argv.slice(2)], {
  stdio: "inherit",
  env,
});
process.exit(status ?? 1);
