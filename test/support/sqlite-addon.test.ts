import { spawnSync } from "node:child_process";
import { cpSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../helpers/cli.js";
import { installedIn } from "../library/installed.js";

/** A project that has Selfsame installed, with this in place of SQLite's addon. */
function projectWith(addon) {
  const cwd = realpathSync(
    folderWith({ "wren.yaml": "designation: Wren", "old/standalone/wren/address.json": "{}" }),
  );
  const cli = join(installedIn(cwd), "selfsame");
  const library = join(cwd, "node_modules/better-sqlite3");
  unlinkSync(library);
  for (const name of ["package.json", "lib"])
    cpSync(join("node_modules/better-sqlite3", name), join(library, name), { recursive: true });
  if (addon) cpSync(folderWith({ "build/Release/better_sqlite3.node": addon }), library, { recursive: true });
  const env = { SELFSAME_WORKER_TOKEN: "worker-token-for-tests" };
  function selfsame(command) {
    const options = { cwd, env, encoding: "utf8", timeout: 60_000 };
    const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...command.split(" ")], options);
    return { status, stdout, stderr };
  }
  return { cwd, selfsame };
}

const running = `Node ${process.versions.node}`;
const refusal = (wrong, cwd, flag = "") => ({
  status: 2,
  stdout: "",
  stderr: `Selfsame's database library, better-sqlite3, ${wrong}. Run \`npm rebuild better-sqlite3${flag}\` in ${cwd}, and try again.\n`,
});

it.each([
  "run demo",
  "runs",
  "serve --port 0",
  "agent wren.yaml --model control:faithful --port 0",
  "agent history wren.yaml --home old",
  "worker --queue redis://127.0.0.1:1 --service http://127.0.0.1:1",
])("names both Nodes and the mend in: %s", (command) => {
  const { cwd, selfsame } = projectWith("\0node_register_module_v108\0");
  expect(selfsame(command)).toEqual(refusal(`was installed for Node 18, but this is ${running}`, cwd));
});

it("gives the module version of a Node that it does not know", () => {
  const { cwd, selfsame } = projectWith("\0node_register_module_v999\0");
  const wrong = `was installed for another Node (module version 999), but this is ${running}`;
  expect(selfsame("runs")).toEqual(refusal(wrong, cwd));
});

it("says when the install script was skipped, and still runs what needs no database", () => {
  const { cwd, selfsame } = projectWith(null);
  const wrong = `was never built for ${running}, as happens when npm skips install scripts`;
  expect(selfsame("runs")).toEqual(refusal(wrong, cwd, " --ignore-scripts=false"));
  expect(selfsame("check wren.yaml").status).toBe(0);
});

it("gives the loader's words for an addon that is damaged", () => {
  const { status, stderr } = projectWith("damaged").selfsame("runs");
  expect(status).toBe(2);
  expect(stderr).toMatch(
    /cannot be loaded by Node [\d.]+ \(.*better_sqlite3\.node.*\)\. Run `npm rebuild better-sqlite3` in/,
  );
});
