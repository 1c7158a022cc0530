import { spawn } from "node:child_process";
import { setTimeout } from "node:timers/promises";

/** A program that is started again whenever it ends, as by a user or a process manager, until `ended` says not to. */
export class Program {
  #child = null;
  #stopping = false;

  /** `ended` hears `{code, signal, output, killed}`, and gives true to leave the program down. */
  constructor([command, ...args], options, ended) {
    this.done = (async () => {
      while (!this.#stopping) {
        const child = spawn(command, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
        this.#child = child;
        this.output = "";
        this.killed = false;
        for (const stream of [child.stdout, child.stderr])
          stream.on("data", (chunk) => {
            this.output += chunk;
          });
        const [code, signal] = await new Promise((resolve) => child.on("close", (...how) => resolve(how)));
        const { output, killed } = this;
        if (this.#stopping || ended({ code, signal, output, killed })) return;
        await setTimeout(200);
      }
    })();
  }

  get pid() {
    return this.#child.pid;
  }

  /** False if it is down. */
  signal(name) {
    if (this.killed || !this.#child.kill(name)) return false;
    this.killed = name === "SIGKILL";
    return true;
  }

  /** Asks it to end. False if it had to be killed. */
  async stop() {
    this.#stopping = true;
    this.signal("SIGTERM");
    const late = setTimeout(60_000, false, { ref: false });
    const obeyed = await Promise.race([this.done.then(() => true), late]);
    this.signal("SIGKILL");
    return obeyed;
  }
}
