import { BudgetSpent } from "../../engine/budget/meter.js";
import type { Host, Task } from "../../engine/task.js";
import { present } from "../../support/errors.js";
import { newToken } from "../../support/token.js";
import { applyPatch } from "./agent-state.js";
import type { Entry, Receipt } from "./wire.js";

/** A task on the service's side. */
export interface Remote extends Host {
  task: Task;
  fenced<T>(work: () => T): T;
}

type Answer = Omit<Receipt, "stop">;

/** One worker's right to write for one task. Its token is never given again, and dies with the service. */
export class Lease {
  readonly token = newToken();
  heardAt = performance.now();
  /** Whether any step was stored under it. */
  advanced = false;
  readonly #holds = new Set<number>();
  #last = { sequence: 0, answer: Promise.resolve<Answer>({}) };

  constructor(private readonly remote: Remote) {}

  /** Applies each entry once, however often it arrives. */
  take(sequence: number, entry: Exclude<Entry, { kind: "end" }>): Promise<Answer> {
    if (sequence > this.#last.sequence) this.#last = { sequence, answer: this.#apply(entry) };
    return this.#last.answer;
  }

  /** The calls that it had in flight stay charged in full, and no longer keep others waiting. */
  forfeit(): void {
    for (const hold of this.#holds) void this.remote.budget?.meter.settle(hold, null);
    this.#holds.clear();
  }

  async #apply(entry: Exclude<Entry, { kind: "end" }>): Promise<Answer> {
    const { journal, budget, root, task, fenced } = this.remote;
    // The state goes first, as on one machine: an agent that is ahead of its journal answers from its receipts.
    if ("patch" in entry) fenced(() => applyPatch(root, task.folders, entry.patch));
    this.advanced ||= entry.kind === "round" || entry.kind === "respond";
    switch (entry.kind) {
      case "state":
        return {};
      case "started":
        await journal.started(entry.start);
        return {};
      case "round":
        await journal.round(entry.step, entry.round, entry.reply);
        return {};
      case "prompts":
        await journal.prompts(entry.step, entry.prompts);
        return {};
      case "respond":
        await journal.respond(entry.step, entry.response);
        return {};
      case "waiting":
        await journal.waiting(entry.until);
        return {};
      case "settle":
        if (this.#holds.delete(entry.hold)) await budget?.meter.settle(entry.hold, entry.actual);
        return {};
      case "reserve":
        try {
          const hold = await present(budget, "budget").meter.reserve(entry.most);
          if (hold !== null) this.#holds.add(hold);
          return { hold };
        } catch (error) {
          if (error instanceof BudgetSpent) return { spent: error.message };
          throw error;
        }
    }
  }
}
