// Brings node_modules in line with package-lock.json and with the Node that runs. It imports no dependency.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

function packagesIn(lockFile) {
  try {
    return JSON.parse(readFileSync(lockFile, "utf8")).packages ?? null;
  } catch {
    return null;
  }
}

/** npm lists what it installed in a lock file of its own, once it has finished. */
function isInstalled() {
  const wanted = packagesIn("package-lock.json");
  const installed = packagesIn("node_modules/.package-lock.json");
  if (!wanted) throw new Error("package-lock.json is missing or damaged. Restore it from git.");
  if (!installed) return false;
  return Object.entries(wanted).every(([path, { version, integrity, optional }]) => {
    const found = installed[path];
    if (!found) return path === "" || optional;
    return (
      found.version === version && found.integrity === integrity && existsSync(join(path, "package.json"))
    );
  });
}

/** In a process of its own: an addon made for another Node can crash the one that loads it. */
function sqliteLoads() {
  const trial = ["-e", 'new (require("better-sqlite3"))(":memory:")'];
  // Reading a certificate bundle would double the cost.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  return spawnSync(process.execPath, trial, { env, stdio: "ignore" }).status === 0;
}

/** npm may be set to compile against another Node's headers, which would give an addon that this one cannot load. */
function headers() {
  const fits = (folder) => {
    const file = join(folder, "include", "node", "node_version.h");
    const ours = new RegExp(`#define NODE_MODULE_VERSION ${process.versions.modules}\\b`);
    return existsSync(file) && ours.test(readFileSync(file, "utf8"));
  };
  const folder = [process.env.npm_config_nodedir, dirname(dirname(process.execPath))]
    .filter(Boolean)
    .find(fits);
  return folder ? { npm_config_nodedir: folder } : {};
}

function npm(why, ...args) {
  const command = ["npm", ...args].join(" ");
  console.error(`${why} Running \`${command}\`, which takes a few minutes if SQLite has to be compiled.`);
  // Standard output belongs to the program that runs next.
  const options = { env: { ...process.env, ...headers() }, stdio: ["ignore", 2, 2] };
  const cli = process.env.npm_execpath ?? "";
  const { status } = cli.endsWith("npm-cli.js")
    ? spawnSync(process.execPath, [cli, ...args], options)
    : spawnSync(command, { ...options, shell: true });
  if (status !== 0) throw new Error(`\`${command}\` failed. docs/install.md lists what an install needs.`);
}

export function installIfNeeded() {
  // NODE_ENV=production would leave out the tools that build and test.
  if (!isInstalled())
    npm("The dependencies are missing or out of date.", "ci", "--include=dev", "--include=optional");
  if (sqliteLoads()) return;
  npm(`better-sqlite3 is not built for Node ${process.versions.node}.`, "rebuild", "better-sqlite3");
  if (sqliteLoads()) return;
  throw new Error(
    `better-sqlite3 still does not load under Node ${process.versions.node}. If npm is set to skip install scripts, ` +
      "allow this one: npm rebuild better-sqlite3 --ignore-scripts=false",
  );
}
