import { resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { freePort } from "../helpers/ports.js";
import { agentsOf } from "../helpers/processes.js";
import { Program } from "./program.js";

export const leaseMs = 3000;
const tokens = { SELFSAME_TOKEN: "token-of-the-fault-test", SELFSAME_WORKER_TOKEN: "token-of-its-workers" };

/** The built CLI at work on one stored run: as a command, as a service, or as a service with a queue and two workers. */
export class Deployment {
  /** What a user would rightly call a fault of the product. */
  complaints = [];
  /** How often the user had to say `resume`. */
  resumes = 0;
  workers = [];
  #closed = false;

  constructor({ disk, folder, home, run, env, queueProgram }) {
    Object.assign(this, { disk, run, queueProgram });
    const all = { PATH: process.env.PATH, TMPDIR: disk.path, SELFSAME_HOME: home, ...tokens, ...env };
    this.options = { cwd: folder, env: all };
  }

  agents() {
    return [this.evaluator, ...this.workers].flatMap(agentsOf);
  }

  busyWorkers() {
    return this.workers.filter((worker) => agentsOf(worker).length > 0);
  }

  /** Resolves when the run is complete and graded. */
  finish(mode) {
    return mode === "cli" ? this.#resumeUntilDone() : this.#serveUntilDone(mode === "workers");
  }

  async close() {
    this.#closed = true;
    const stopped = await Promise.all([this.evaluator, ...this.workers].map((program) => program.stop()));
    if (stopped.includes(false)) this.complaints.push("A process did not end on SIGTERM.");
    await this.queue?.stop();
  }

  #selfsame(args, ended) {
    return new Program([process.execPath, resolve("dist/cli.js"), ...args], this.options, (how) => {
      const { code, signal, output, killed } = how;
      const crashed = /^\s+at .*:\d+:\d+\)?$/m.test(output) || !(killed || ended.expects(how));
      if (crashed) this.complaints.push(`${args[0]} ended with ${code ?? signal}: ${output.slice(-1500)}`);
      return ended.isFinal?.(how);
    });
  }

  #resumeUntilDone() {
    this.evaluator = this.#selfsame(["resume", this.run], {
      expects: ({ code }) => code === 0 || code === 3,
      isFinal: ({ code }) => {
        if (code !== 0) this.resumes++;
        return code === 0;
      },
    });
    return this.evaluator.done;
  }

  async #serveUntilDone(withWorkers) {
    const port = String(await freePort());
    const url = `http://127.0.0.1:${port}`;
    const queue = withWorkers ? await this.#startQueue() : [];
    // A daemon may refuse to start while its queue is down or its disk is full. Once up, it must stay up.
    const daemon = {
      expects: ({ output }) =>
        !/"msg":"(listening|ready)"/.test(output) && /--queue: .* cannot be used|disk/.test(output),
    };
    const lease = withWorkers ? ["--lease", `${leaseMs}ms`] : [];
    this.evaluator = this.#selfsame(["serve", "--port", port, ...queue, ...lease], daemon);
    for (let count = withWorkers ? 2 : 0; count > 0; count--)
      this.workers.push(this.#selfsame(["worker", "--service", url, "--concurrency", "1", ...queue], daemon));

    const api = async (path, method = "GET") => {
      if (this.evaluator.killed || !this.evaluator.output.includes('"msg":"listening"')) return null;
      const headers = { authorization: `Bearer ${tokens.SELFSAME_TOKEN}` };
      const answer = await fetch(`${url}/api/runs/${this.run}${path}`, { method, headers }).catch(() => null);
      return answer?.ok ? answer.json().catch(() => null) : null;
    };
    while (!this.#closed) {
      await setTimeout(250);
      const status = (await api("/progress"))?.status;
      if (!["complete", "incomplete", "paused"].includes(status)) continue;
      const report = await api("");
      const scores = report?.targets.flatMap((target) => target.scores);
      if (report?.status === "complete" && scores.every(({ outstanding }) => outstanding === 0)) return;
      if (await api("/resume", "POST")) this.resumes++;
    }
  }

  async #startQueue() {
    const port = String(await freePort());
    const command = [this.queueProgram, "--port", port, "--bind", "127.0.0.1", "--save", ""];
    this.queue = new Program(command, { cwd: this.options.cwd }, () => false);
    while (!this.#closed && !this.queue.output.includes("Ready to accept")) await setTimeout(20);
    return ["--queue", `redis://127.0.0.1:${port}`];
  }
}
