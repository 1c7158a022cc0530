import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { newFolder } from "./measure.js";

/** Starts the built service anew, reads `paths` in turn and then the first again, and asks for /health all the while. */
export async function whileReading(home, paths) {
  const args = ["dist/cli.js", "serve", newFolder(), "--home", home, "--port", "0", "--json"];
  const child = spawn(process.execPath, args, {
    env: { SELFSAME_TOKEN: "t" },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(child, "exit");
  try {
    const [said] = await Promise.race([once(child.stdout, "data"), ended]);
    const { url } = JSON.parse(said);
    async function timed(path) {
      const began = performance.now();
      const response = await fetch(url + path, { headers: { authorization: "Bearer t" } });
      if (!response.ok) throw new Error(`${path} answered ${response.status}`);
      await response.body.pipeTo(new WritableStream());
      return performance.now() - began;
    }
    async function read() {
      const first = await timed(paths[0]);
      const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"));
      for (const path of paths.slice(1)) await timed(path);
      return { first, again: await timed(paths[0]), peak: (Number(kilobytes) * 1024) / 1e6 };
    }
    // The first request loads this process's client.
    await timed("/health");
    const reading = read();
    let health = 0;
    while (!(await Promise.race([reading, sleep(20)]))) health = Math.max(health, await timed("/health"));
    return { ...(await reading), health };
  } finally {
    child.kill();
    await ended;
  }
}
