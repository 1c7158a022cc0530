import { spawn } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { onTestFinished } from "vitest";
import { folderWith } from "../helpers/cli.js";
import { installedIn } from "../library/installed.js";
import { blocksOf, commandsOf } from "./page.js";

/**
 * A reader of a guide, in a copy of the examples with the package installed. Blocks that start with a file's name are
 * saved, after `adapt`; `steps` are the `sh` blocks, in order, and `shown` are the commands of the `console` blocks.
 */
export function follow(name, env, adapt = (text) => text) {
  const cwd = folderWith({ "package.json": '{ "type": "module" }' });
  cpSync("examples", cwd, { recursive: true });
  const PATH = [installedIn(cwd), process.env.PATH].join(delimiter);
  const blocks = blocksOf(readFileSync(`docs/guides/${name}.md`, "utf8"));
  for (const { file, text } of blocks) if (file) writeFileSync(join(cwd, file), adapt(text));

  const step = (commands) => () => {
    const child = spawn("bash", ["-ec", adapt(commands)], {
      cwd,
      detached: true,
      env: { PATH, HOME: cwd, ...env },
    });
    let output = "";
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (chunk) => {
        output += chunk;
      });
    const ended = new Promise((done) => child.on("close", (code) => done({ code, output })));
    onTestFinished(async () => {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
      await ended;
    });
    return ended;
  };
  const steps = blocks.filter(({ language }) => language === "sh").map(({ text }) => step(text));
  const shown = blocks
    .filter(({ language }) => language === "console")
    .map(({ text }) =>
      step(
        commandsOf(text)
          .map(({ command }) => command)
          .join("\n"),
      ),
    );
  return { steps, shown, read: (file) => readFileSync(join(cwd, file), "utf8") };
}
