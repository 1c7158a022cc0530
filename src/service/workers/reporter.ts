import pLimit from "p-limit";
import { BudgetSpent, type Meter } from "../../engine/budget/meter.js";
import type { Journal } from "../../engine/journal.js";
import { Stopping } from "../../engine/stopping.js";
import { keysOf } from "../../engine/task.js";
import { masked, maskedMark } from "../../result/response.js";
import type { Patch } from "./agent-state.js";
import { Fenced, type ServiceClient } from "./client.js";
import type { StateCopy } from "./state-copy.js";
import { type Assignment, type Entry, receiptSchema } from "./wire.js";

/** A worker's side of one lease: the journal and the meter of its task, over HTTP. */
export class Reporter {
  readonly stopping = new Stopping();
  readonly #inOrder = pLimit(1);
  readonly #renewal: NodeJS.Timeout;
  readonly #silence: NodeJS.Timeout;
  #sequence = 0;
  #renewing = false;

  constructor(
    private readonly client: ServiceClient,
    private readonly assignment: Assignment,
  ) {
    const { leaseMs } = assignment;
    this.#renewal = setInterval(() => void this.#renew(), leaseMs / 6);
    // Past this the work is another's, and a call made here would be paid for twice.
    this.#silence = setTimeout(
      () => this.stopping.now(new Fenced("The service was not heard in time.")),
      leaseMs,
    );
  }

  send(entry: Entry) {
    return this.#inOrder(() => this.#post("report", { sequence: ++this.#sequence, entry }));
  }

  /** Brings the copy up to date, and sends what changes in it with each entry. */
  journal(copy: StateCopy): Journal {
    const { task, state, position } = this.assignment;
    copy.receive(task.folders, state);
    const sendWithState = (entry: (patch: Patch) => Entry) =>
      copy.send(task.folders, (patch) => this.send(entry(patch)));
    // The service does not know this machine's keys, so here they are masked before the reply is scored.
    const keys = keysOf(task);
    const report = (entry: Entry) => this.send(entry);
    return {
      position: async () => position,
      started: async (start) => void (await this.send({ kind: "started", start })),
      round: (step, round, reply) => sendWithState((patch) => ({ kind: "round", step, round, reply, patch })),
      async prompts(step, prompts) {
        // One at a time, since together they may be over the limit of a request.
        for (const prompt of prompts) await report({ kind: "prompts", step, prompts: [prompt] });
      },
      respond: (step, given) =>
        sendWithState((patch) => ({
          kind: "respond",
          step,
          response: masked(given, keys, maskedMark),
          patch,
        })),
      saveState: () => sendWithState((patch) => ({ kind: "state", patch })),
      waiting: async (until) => void (await this.send({ kind: "waiting", until })),
    };
  }

  meter(): Meter {
    return {
      reserve: async (most) => {
        const { hold, spent } = await this.send({ kind: "reserve", most });
        if (spent !== null) throw new BudgetSpent(spent);
        return hold;
      },
      settle: async (hold, actual) => void (await this.send({ kind: "settle", hold, actual })),
    };
  }

  close(): void {
    clearInterval(this.#renewal);
    clearTimeout(this.#silence);
    this.stopping.now(new Fenced("The task is over."));
  }

  async #post(route: string, body: object) {
    const { stopping, assignment } = this;
    try {
      const receipt = await this.client.post(
        route,
        { ...body, lease: assignment.lease },
        receiptSchema,
        stopping.halt,
      );
      this.#silence.refresh();
      if (receipt.stop) stopping.afterThisStep(new Error("The run is stopping."));
      return receipt;
    } catch (error) {
      if (error instanceof Fenced) stopping.now(error);
      throw error;
    }
  }

  async #renew(): Promise<void> {
    if (this.#renewing) return;
    this.#renewing = true;
    await this.#post("renew", {}).catch((error: unknown) => this.stopping.now(error));
    this.#renewing = false;
  }
}
